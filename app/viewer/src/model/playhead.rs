//! A game that stands at one tick of a run, and moves to any other.

use std::time::Instant;

use shades_contracts::game::{Game, YardPose};
use shades_contracts::player::Input;
use shades_render::Frame;

use super::run::{Note, Run};

pub(super) struct Playhead {
    pub(super) game: Box<dyn Game>,
    /// Of the last tick.
    pub(super) pose: YardPose,
    /// The last tick but one, and the last.
    frames: [Frame; 2],
}

impl Playhead {
    /// At the last keyframe at or before `tick`.
    pub(super) fn near(run: &Run, tick: u32) -> Self {
        let game = dyn_clone::clone_box(run.keyframe_for(tick));
        let pose = YardPose::of(&game.view());
        let frame = Frame::of(&game.view(), pose.clone());
        Self { game, pose, frames: [frame.clone(), frame] }
    }

    pub(super) fn tick(&self) -> u32 {
        self.game.view().tick
    }

    /// Moves to `tick`, or as near as `run` is known. At a fine mesh that can take longer than a frame,
    /// so it gives up at the `deadline`, and the next call carries on.
    pub(super) fn chase(&mut self, run: &Run, tick: u32, deadline: Instant) {
        // A short hop is stepped even across a keyframe, so that frames blend smoothly.
        const HOP: u32 = 8;
        let tick = tick.min(run.computed);
        if tick < self.tick() || run.keyframe_for(tick).view().tick > self.tick() + HOP {
            *self = Self::near(run, tick);
        }
        while self.tick() < tick {
            let input = run.inputs.at(self.tick() + 1);
            self.game.tick(&input).expect("a tick that ran once runs again");
            let is_late = Instant::now() > deadline;
            if is_late || tick - self.tick() < 2 {
                self.capture();
            }
            if is_late {
                return;
            }
        }
    }

    /// Adds one tick to the end of `run`, which is where this stands.
    pub(super) fn drive(&mut self, run: &mut Run, input: Input) {
        let note = Note::of_tick(&mut *self.game, input);
        match note.is_ok() {
            true => self.capture(),
            false => *self = Self::near(run, run.computed),
        }
        run.take(note);
    }

    fn capture(&mut self) {
        self.frames.swap(0, 1);
        let view = self.game.view();
        self.pose = YardPose::of(&view);
        self.frames[1] = self.frames[0].followed_by(Frame::of(&view, self.pose.clone()));
    }

    /// The moment `share` of the way from the last tick but one to the last.
    pub(super) fn frame(&self, share: f32) -> Frame {
        self.frames[0].blend(&self.frames[1], share)
    }
}
