//! A storm being played: the player's input, the pace, and what is kept for the aftermath.

use std::collections::VecDeque;

use glam::{Vec2, Vec3Swizzles};
use shades_campaign::{Session, SessionError};
use shades_contracts::core::TICKS_PER_SECOND;
use shades_contracts::game::{Event, EventKind, Game, Phase};
use shades_contracts::player::{Action, Input, PlayerEvent, Verb};
use shades_contracts::sail::{PerCorner, SailEvent};
use shades_game::{InputLatch, InputTrack, Recorder, Sample};
use shades_render::Frame;
use shades_ui::Page;
use shades_ui::input::{Asked, Edge};

use super::{Frames, Moment, Outlook};

/// Snapshots are a second apart, and a replay starts from the oldest of this many.
const SNAPSHOTS_KEPT: usize = 4;
/// The load curves have no more points than this.
const MOST_READINGS: u32 = 600;
/// How long a break shakes the view for, s.
const JOLT_TIME: f64 = 0.4;
/// How long a peak stays on its dial, s.
const PEAKS_STAY: f64 = 2.0;
const TOP_SPEED: u32 = 3;

/// One point of the load curves.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    /// It holds the peaks since the reading before.
    pub(crate) sample: Sample,
    /// Where each corner would let go, N. A repair changes it.
    pub(crate) limits: PerCorner<f32>,
}

/// What the player has shown that they can do, so that the tutorial need not say it again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Learnt {
    pub(crate) walking: bool,
    pub(crate) bracing: bool,
    pub(crate) trimming: bool,
    pub(crate) hurrying: bool,
}

pub(crate) struct Storm {
    /// Ticks for each tick of real time.
    pub(crate) speed: u32,
    /// The radians that the player looks toward.
    pub(crate) yaw: f32,
    pub(crate) learnt: Learnt,
    pub(crate) outlook: Outlook,
    /// The break that has just happened.
    pub(crate) moment: Option<Moment>,
    pub(crate) events: Vec<Event>,
    pub(crate) readings: Vec<Reading>,
    pub(crate) recorder: Recorder,
    pub(super) inputs: InputTrack,
    /// For each break, the game a few seconds before it.
    pub(super) lead_ins: Vec<Box<dyn Game>>,
    snapshots: VecDeque<Box<dyn Game>>,
    latch: InputLatch,
    frames: Frames,
}

impl Storm {
    /// For a game that is about to take its first tick.
    pub(crate) fn new(game: &(dyn Game + 'static), page: Option<&dyn Page>) -> Self {
        let view = game.view();
        let to_bed = view.world.garden_bed().centre() - view.player.state().pos.xz();
        Self {
            speed: 1,
            yaw: to_bed.try_normalize().map_or(Input::IDLE.yaw, Vec2::to_angle),
            learnt: Learnt::default(),
            outlook: Outlook::new(&view, page),
            moment: None,
            events: Vec::new(),
            readings: Vec::new(),
            recorder: Recorder::new(game),
            inputs: InputTrack::default(),
            lead_ins: Vec::new(),
            snapshots: [dyn_clone::clone_box(game)].into(),
            latch: InputLatch::default(),
            frames: Frames::new(&view),
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        self.frames.blended(&self.events)
    }

    /// Each corner's greatest load in the seconds up to `t`, N.
    pub(crate) fn peaks_before(&self, t: f64) -> PerCorner<f32> {
        let so_far = &self.readings[..self.readings.partition_point(|it| it.sample.t <= t)];
        let lately = so_far.iter().rev().take_while(|it| t - it.sample.t < PEAKS_STAY);
        let peaks = lately.map(|it| it.sample).reduce(|peaks, it| peaks.keeping_peaks_of(&it));
        peaks.unwrap_or_default().loads
    }

    /// How far a break has just shaken the view by at `t`, m.
    pub(crate) fn jolt(&self, t: f64) -> f32 {
        let mut lately = self.events.iter().rev().take_while(|event| t - event.t < JOLT_TIME);
        let snap =
            lately.find(|event| matches!(event.kind, EventKind::Sail(SailEvent::Break { .. })));
        let since = snap.map_or(0.0, |snap| (t - snap.t).max(0.0));
        (0.14 * (since * 55.0).sin() * (1.0 - since / JOLT_TIME)) as f32
    }

    pub(crate) fn let_go(&mut self) {
        self.latch.release_all();
    }

    pub(crate) fn steer(&mut self, asked: &Asked) {
        for verb in Verb::ALL {
            let action = Self::action_of(verb);
            for (_, edge) in asked.edges.iter().filter(|(other, _)| *other == action) {
                match edge {
                    Edge::Down => self.latch.press(verb),
                    Edge::Up => self.latch.release(verb),
                    Edge::Repeat => {}
                }
            }
        }
        let (walk, brace) = (asked.walk(), asked.held(Action::Brace));
        self.latch.steer(walk, self.yaw, brace);
        for _ in asked.edges.iter().filter(|edge| **edge == (Action::FastForward, Edge::Down)) {
            self.speed = self.speed % TOP_SPEED + 1;
            self.moment.iter_mut().for_each(Moment::give_back);
        }
        self.learnt.walking |= walk != Vec2::ZERO;
        self.learnt.bracing |= brace;
        self.learnt.hurrying |= self.speed > 1;
    }

    pub(crate) fn action_of(verb: Verb) -> Action {
        match verb {
            Verb::Use => Action::Use,
            Verb::Ease => Action::Ease,
            Verb::Drop => Action::Drop,
        }
    }

    /// Runs the ticks that a frame of `seconds` owes.
    pub(crate) fn run(&mut self, session: &mut Session, seconds: f64) -> Result<(), SessionError> {
        self.moment = self.moment.take().and_then(|moment| moment.aged(seconds as f32));
        let was_in_a_moment = self.moment.is_some();
        let slowed = self.moment.as_ref().filter(|_| self.speed == 1).map(Moment::pace);
        let pace = slowed.map_or(self.speed.into(), f64::from);
        for to_come in self.frames.owed(seconds, pace) {
            let input = self.latch.next_input();
            session.tick(&input)?;
            let game = &*session.attempt().ok_or(SessionError::NotNow)?.game;
            self.note(game, input);
            if game.view().phase != Phase::Storm {
                break;
            }
            // The rest of a fast-forward's frame would run straight through the break.
            let has_snapped = self.moment.is_some() && !was_in_a_moment;
            self.frames.follow(&game.view(), to_come);
            self.outlook.follow(&game.view(), input);
            if has_snapped {
                self.frames = Frames::new(&game.view());
                break;
            }
        }
        Ok(())
    }

    fn note(&mut self, game: &(dyn Game + 'static), input: Input) {
        let view = game.view();
        self.inputs.set(view.tick, input);
        self.recorder.note(game, &input);
        // Nobody wants to be hurried through a break or a fall, while there is anything left to play for.
        let careful_speed = if view.is_lost() { self.speed } else { 1 };
        for event in game.events() {
            match event.kind {
                EventKind::Sail(SailEvent::Break { corner, .. }) => {
                    self.moment =
                        self.moment.take().or_else(|| Moment::of(&view, corner, self.yaw));
                    self.lead_ins.extend(self.snapshots.front().cloned());
                    self.speed = careful_speed;
                }
                EventKind::Sail(SailEvent::Trim { .. }) => self.learnt.trimming = true,
                EventKind::Player(PlayerEvent::Knockdown { .. }) => self.speed = careful_speed,
                _ => {}
            }
        }
        self.events.extend_from_slice(game.events());
        if view.tick.is_multiple_of(TICKS_PER_SECOND) {
            self.snapshots.push_back(dyn_clone::clone_box(game));
            self.snapshots.drain(..self.snapshots.len().saturating_sub(SNAPSHOTS_KEPT));
        }

        let limits = view.sail.iter().flat_map(|sail| sail.corners()).map(|it| it.limit).collect();
        let sample = Sample::of(&view);
        let ticks_each = view.scenario.storm.ticks().div_ceil(MOST_READINGS).max(1);
        match self.readings.last_mut().filter(|_| !(view.tick - 1).is_multiple_of(ticks_each)) {
            Some(last) => *last = Reading { sample: sample.keeping_peaks_of(&last.sample), limits },
            None => self.readings.push(Reading { sample, limits }),
        }
    }
}
