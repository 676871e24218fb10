//! Setting up and tearing down scenes, the stack of modes, and telling the hooks of both.

use shades_contracts::game::Phase;

use super::{Lifecycle, Mode, Paper, Session, Signal};
use crate::definition::{Preset, Scene};

impl Session {
    /// Puts `mode` on top of the stack. Phases come only from the job itself.
    pub fn push(&mut self, mode: Mode) {
        if !matches!(mode, Mode::Phase(_)) {
            self.enter(mode);
        }
    }

    /// Takes the top mode off, unless it is the phase.
    pub fn pop(&mut self) {
        if !matches!(self.modes.last(), Some(Mode::Phase(_))) {
            self.exit();
        }
    }

    /// Takes off every mode but the phase.
    pub fn pop_all(&mut self) {
        (0..self.modes.len()).for_each(|_| self.pop());
    }

    pub(super) fn set_up_first_scene(&mut self) {
        let definition = self.definition.clone();
        let start = definition.map.regions.iter().find(|region| region.id == definition.map.start);
        self.attempt =
            start.filter(|_| definition.scenes.first == Scene::Yard).and_then(|region| {
                let attempt = self.new_attempt(&region.job, self.career.storm_seed(&region.job));
                attempt.map_err(|error| self.notices.push(error.to_string())).ok()
            });
        let has_no_yard = definition.scenes.first == Scene::Yard && self.attempt.is_none();
        let has_no_party = definition.scenes.first == Scene::Party && !self.can_party();
        self.set_up(if has_no_yard || has_no_party {
            Scene::Street
        } else {
            definition.scenes.first
        });
    }

    pub(super) fn set_up(&mut self, scene: Scene) {
        self.scene = scene;
        self.signal(Signal::SetUp(scene));
        let opening = match (&self.attempt, scene) {
            (Some(attempt), _) => {
                let brief = attempt.job.brief.clone();
                self.enter(Mode::Phase(Phase::Forecast));
                brief
            }
            (None, Scene::Street) if self.career.jobs.is_empty() => {
                self.definition.scenes.welcome.clone()
            }
            _ => None,
        };
        opening.into_iter().for_each(|id| self.enter(Mode::Dialogue(id)));
        if scene == Scene::Street && self.is_licence_lost() {
            self.enter(Mode::Paperwork(Paper::Licence));
        }
    }

    pub(super) fn tear_down(&mut self) {
        while !self.modes.is_empty() {
            self.exit();
        }
        let was_held_back = self.can_take_back();
        self.attempt = None;
        if was_held_back {
            self.signal_if_kept(Signal::Save);
        }
        self.signal(Signal::TearDown(self.scene));
    }

    /// Makes the job's phase the only mode.
    pub(super) fn follow_phase(&mut self) {
        while !self.modes.is_empty() {
            self.exit();
        }
        if let Some(attempt) = &self.attempt {
            self.enter(Mode::Phase(attempt.game.view().phase));
        }
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        if let Some(beneath) = self.modes.last() {
            self.signal(Signal::Mode(Lifecycle::Pause, beneath.clone()));
        }
        self.modes.push(mode.clone());
        if mode == Mode::Pause {
            self.signal(Signal::Pause);
        }
        self.signal(Signal::Mode(Lifecycle::Enter, mode));
    }

    fn exit(&mut self) {
        let Some(mode) = self.modes.pop() else { return };
        if mode == Mode::Pause {
            self.signal(Signal::Resume);
        }
        self.signal(Signal::Mode(Lifecycle::Exit, mode));
        if let Some(beneath) = self.modes.last() {
            self.signal(Signal::Mode(Lifecycle::Resume, beneath.clone()));
        }
    }

    /// A sandbox neither loads a career nor saves one. A save only ever adds, so one that would lose the
    /// licence waits until that can no longer be taken back.
    pub(super) fn signal_if_kept(&mut self, signal: Signal) {
        if self.definition.state.preset == Preset::Career && !self.can_take_back() {
            self.signal(signal);
        }
    }

    pub(super) fn signal(&mut self, signal: Signal) {
        let failures =
            self.hooks.iter_mut().filter_map(|hook| hook.hear(&signal, &mut self.career).err());
        self.notices.extend(failures);
    }
}
