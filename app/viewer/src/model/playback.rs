//! The storm on show: its cursor, its reruns, the person at the controls, and the run pinned beside it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use shades_contracts::audio::StormSound;
use shades_contracts::game::{Game, GameError, GameView, YardPose};
use shades_game::{InputLatch, Pacer, Sample};
use shades_render::{Frame, SailFrame};

use super::playhead::Playhead;
use super::recorded::Recorded;
use super::run::{Run, Starting};
use super::setup::{Branch, Setup};
use super::story::Story;

/// A fine mesh can tick slower than real time. The storm then slows, and the window still answers.
const MOST_WORK_A_FRAME: Duration = Duration::from_millis(60);

/// The run that will replace the one on show, once it has reached the cursor.
enum Rerun {
    Starting(Starting),
    Running(Box<Run>),
}

/// A storm that is computed ahead, and can be played, scrubbed and branched.
pub struct Playback {
    run: Run,
    head: Playhead,
    /// What the yard shows in place of the head, while the run differs from a recording that has poses.
    recorded: Option<Recorded>,
    /// The tick that the head is at, or on its way to.
    cursor: u32,
    /// The last setup that was asked for, and whether its run has yet to be started.
    wanted: Setup,
    is_stale: bool,
    rerun: Option<Rerun>,
    /// Why the last rerun could not start.
    pub(crate) refusal: Option<GameError>,
    pinned: Option<(Run, Playhead)>,
    /// The tick at which a person took the controls, while they have them.
    driving: Option<u32>,
    pacer: Pacer,
    /// How far to draw from the last tick but one to the last.
    blend: f32,
    /// Whether the cursor stands still.
    pub paused: bool,
    /// Times real time.
    pub(crate) speed: f64,
}

impl Playback {
    /// Plays from the start. It returns once the sail is hung.
    pub fn new(setup: Setup) -> Result<Self, GameError> {
        let run = Starting::new(setup.clone()).wait()?;
        Ok(Self {
            head: Playhead::near(&run, 0),
            recorded: None,
            run,
            cursor: 0,
            wanted: setup,
            is_stale: false,
            rerun: None,
            refusal: None,
            pinned: None,
            driving: None,
            pacer: Pacer::default(),
            blend: 1.0,
            paused: false,
            speed: 1.0,
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &dyn Game {
        &*self.head.game
    }

    /// Whether the yard shows a recording's poses, and not today's run.
    pub(crate) fn shows_poses(&self) -> bool {
        self.recorded.is_some()
    }

    /// The tick on show. Poses need not wait for today's run.
    fn tick(&self) -> u32 {
        if self.shows_poses() { self.cursor.min(self.run.ticks()) } else { self.head.tick() }
    }

    /// The yard on show and its wind. For all that moves in it, ask [`Playback::pose`].
    pub(crate) fn view(&self) -> GameView<'_> {
        GameView { scenario: &self.run.setup.scenario, tick: self.tick(), ..self.game().view() }
    }

    /// All that moves in the yard on show.
    pub(crate) fn pose(&self) -> &YardPose {
        self.recorded.as_ref().map_or(&self.head.pose, Recorded::pose)
    }

    /// The figures of the yard on show.
    pub(crate) fn sample(&self) -> Sample {
        let recorded = self.story().at(self.view().t()).filter(|_| self.shows_poses());
        recorded.map_or_else(|| Sample::of(&self.view()), |reading| reading.sample)
    }

    /// What is heard in the yard on show, by a listener who looks along `yaw`.
    pub(crate) fn sound(&self, yaw: f32) -> StormSound {
        let today = StormSound::of(&self.view(), yaw);
        self.recorded.as_ref().map_or(today, |recorded| recorded.sound(today, &self.view()))
    }

    /// What happens in the yard on show.
    pub(crate) fn story_of_yard(&self) -> &Story {
        if self.shows_poses() { self.story() } else { &self.run.story }
    }

    pub(crate) fn run(&self) -> &Run {
        &self.run
    }

    /// The setup that is on show, or soon will be.
    pub(crate) fn setup(&self) -> &Setup {
        &self.wanted
    }

    /// What the plots and the log tell: today's run, unless a recording says otherwise.
    pub(crate) fn story(&self) -> &Story {
        self.run.diverged.as_ref().map_or(&self.run.story, |(_, recorded)| recorded)
    }

    /// What that is compared with, and the names of the two: the other's first.
    pub(crate) fn other(&self) -> Option<(&Story, [&'static str; 2])> {
        match self.pinned() {
            Some(pinned) if self.run.diverged.is_some() => {
                Some((&pinned.story, ["Pinned", "Recorded"]))
            }
            Some(pinned) => Some((&pinned.story, ["Pinned", "Now"])),
            None => self.run.diverged.as_ref().map(|_| (&self.run.story, ["Today", "Recorded"])),
        }
    }

    pub(crate) fn pinned(&self) -> Option<&Run> {
        self.pinned.as_ref().map(|(run, _)| run)
    }

    pub(crate) fn cursor(&self) -> u32 {
        self.cursor
    }

    pub(crate) fn driving_since(&self) -> Option<u32> {
        self.driving
    }

    pub(crate) fn is_at_end(&self) -> bool {
        if self.shows_poses() { self.tick() == self.run.ticks() } else { self.head_is_at_end() }
    }

    fn head_is_at_end(&self) -> bool {
        self.run.story.ending.is_some() && self.head.tick() == self.run.computed
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.paused && !self.is_at_end()
    }

    pub(crate) fn is_rerunning(&self) -> bool {
        self.is_stale || self.rerun.is_some()
    }

    /// Whether anything is still being computed or sought.
    pub fn is_busy(&self) -> bool {
        self.is_rerunning()
            || self.run.is_computing()
            || self.head.tick() != self.cursor.min(self.run.computed)
            || self.tick() != self.cursor
            || self.pinned.as_ref().is_some_and(|(run, head)| {
                run.is_computing() || head.tick() != self.cursor.min(run.computed)
            })
    }

    /// Runs the storm again with `change` made. The old run stays on show until the new one is ready.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Setup)) {
        self.let_go();
        change(&mut self.wanted);
        self.is_stale = true;
    }

    /// Moves the cursor. The game follows in the next [`Playback::update`].
    pub fn seek(&mut self, tick: u32) {
        self.let_go();
        self.cursor = tick.min(self.wanted.scenario.storm.ticks());
    }

    /// Forgets the storm's future, and lets a person make a new one. Says whether that can be done.
    pub(crate) fn take_control(&mut self) -> bool {
        if self.driving.is_none() && !self.head_is_at_end() && !self.is_rerunning() {
            self.recorded = None;
            self.cursor = self.head.tick();
            self.run.cut(self.cursor);
            self.driving = Some(self.cursor);
        }
        self.driving.is_some()
    }

    /// Keeps what the person did, and has the bot play the rest.
    pub(crate) fn let_go(&mut self) {
        let Some(since) = self.driving.take() else { return };
        let from = self.wanted.branch.as_ref().map_or(since, |earlier| earlier.from.min(since));
        let branch = Branch { inputs: self.run.inputs.clone(), from, until: self.run.computed };
        self.wanted.branch = Some(Arc::new(branch));
        self.run.setup.branch.clone_from(&self.wanted.branch);
        if self.run.story.ending.is_none() {
            self.run.resume(self.head.game.clone());
        }
    }

    /// Keeps the run on show, to compare later ones with.
    pub(crate) fn pin(&mut self) {
        self.let_go();
        let run = self.run.twin();
        let head = Playhead::near(&run, self.cursor);
        self.pinned = Some((run, head));
    }

    pub(crate) fn unpin(&mut self) {
        self.pinned = None;
    }

    /// Collects what has been computed, and plays a frame of `seconds`.
    pub fn update(&mut self, seconds: f64, latch: &mut InputLatch) {
        self.run.collect();
        self.tend_rerun();
        self.tend_recorded();
        let deadline = Instant::now() + MOST_WORK_A_FRAME;
        let moves = self.is_playing() && !self.is_rerunning() && self.tick() == self.cursor;
        let ticks = if moves { self.pacer.ticks_for(seconds, self.speed) } else { 0 };
        if self.driving.is_some() {
            self.drive(ticks, latch, deadline);
        } else {
            self.cursor += ticks;
            if !self.is_rerunning() {
                let is_over = self.run.story.ending.is_some() && !self.shows_poses();
                self.cursor =
                    self.cursor.min(if is_over { self.run.computed } else { self.run.ticks() });
            }
            self.head.chase(&self.run, self.cursor, deadline);
        }
        // A storm that stands still shows its last tick, as its readouts do.
        self.blend = if moves && self.is_playing() { self.pacer.blend() } else { 1.0 };
        let tick = self.tick();
        if let Some(recorded) = &mut self.recorded {
            recorded.seek((f64::from(tick) - f64::from(1.0 - self.blend)).max(0.0));
        }
        if let Some((run, head)) = &mut self.pinned {
            run.collect();
            head.chase(run, tick, Instant::now() + MOST_WORK_A_FRAME);
        }
    }

    fn drive(&mut self, ticks: u32, latch: &mut InputLatch, deadline: Instant) {
        for _ in 0..ticks {
            self.head.drive(&mut self.run, latch.next_input());
            self.cursor = self.run.computed;
            if self.run.story.ending.is_some() {
                return self.let_go();
            }
            if Instant::now() > deadline {
                return;
            }
        }
    }

    fn tend_recorded(&mut self) {
        let recording = self.run.setup.recording.as_ref().filter(|_| self.run.diverged.is_some());
        self.recorded = recording.and_then(|recording| {
            let known = self.recorded.take().filter(|it| Arc::ptr_eq(&it.recording, recording));
            known.or_else(|| Recorded::of(recording))
        });
    }

    fn tend_rerun(&mut self) {
        self.rerun = match self.rerun.take() {
            Some(Rerun::Starting(starting)) => match starting.poll() {
                Ok(started) => {
                    self.refusal = started.as_ref().err().cloned();
                    started.ok().map(|run| Rerun::Running(run.into()))
                }
                // Hanging a sail cannot be cancelled, so a drag waits for it and starts no more.
                Err(starting) => return self.rerun = Some(Rerun::Starting(starting)),
            },
            other => other,
        };
        if let Some(Rerun::Running(run)) = &mut self.rerun {
            run.collect();
            if run.computed >= self.cursor || !run.is_computing() {
                self.head = Playhead::near(run, self.cursor);
                std::mem::swap(&mut self.run, run);
                self.rerun = None;
            }
        }
        if std::mem::take(&mut self.is_stale) {
            self.rerun = Some(Rerun::Starting(Starting::new(self.wanted.clone())));
        }
    }

    /// The moment to draw.
    pub(crate) fn frame(&self) -> Frame {
        let mut frame = match &self.recorded {
            Some(recorded) => recorded.frame(&self.view()),
            None => self.head.frame(self.blend),
        };
        frame.note(self.story_of_yard().entries.iter().rev().map(|entry| &entry.event));
        frame
    }

    /// The pinned run's sail at that moment.
    pub(crate) fn ghost(&self) -> Option<SailFrame> {
        self.pinned.as_ref()?.1.frame(self.blend).sail
    }
}
