//! The yard as a recording's poses have it, for when today's run goes another way.

use std::sync::Arc;

use shades_contracts::audio::{CornerSound, SailSound, StormSound};
use shades_contracts::game::{GameView, YardPose};
use shades_game::{PoseReader, Recording};
use shades_render::Frame;

pub(super) struct Recorded {
    pub(super) recording: Arc<Recording>,
    reader: PoseReader,
    /// The last pose at or before the moment on show, and the next.
    poses: [YardPose; 2],
    /// How far the moment is from the one to the other.
    share: f32,
}

impl Recorded {
    /// At its start, if it has poses.
    pub(super) fn of(recording: &Arc<Recording>) -> Option<Self> {
        let mut reader = PoseReader::new(recording.poses.as_ref()?).ok()?;
        let poses = reader.around(0).ok()?;
        Some(Self { recording: recording.clone(), reader, poses, share: 0.0 })
    }

    /// Moves to a tick, or to between two.
    pub(super) fn seek(&mut self, to: f64) {
        let ticks = |poses: &[YardPose; 2]| poses.each_ref().map(|pose| f64::from(pose.tick));
        let [from, until] = ticks(&self.poses);
        // Every pose was read once already, when the file was opened.
        if to != from
            && !(from..until).contains(&to)
            && let Ok(poses) = self.reader.around(to as u32)
        {
            self.poses = poses;
        }
        let [from, until] = ticks(&self.poses);
        self.share = ((to - from) / (until - from).max(1.0)) as f32;
    }

    pub(super) fn pose(&self) -> &YardPose {
        &self.poses[0]
    }

    /// The sound of `view`, which is `today`'s, with the sails and the listener as they were. Poses hold
    /// nothing of what scrapes along the ground.
    pub(super) fn sound(&self, today: StormSound, view: &GameView<'_>) -> StormSound {
        let pose = self.pose();
        let corners = pose.corners().iter().map(|it| CornerSound {
            pos: it.cloth,
            share: (it.load / it.limit.max(1.0)).clamp(0.0, 2.0),
            load: it.load.clamp(0.0, it.limit.max(1.0)),
            broken: it.broken,
        });
        let sail = today.sail.zip(pose.sail.as_ref()).map(|(today, then)| SailSound {
            corners: corners.collect(),
            pond: then.pond.max(0.0),
            ..today
        });
        let ears = today.ears - view.player.state().pos + pose.player.pos;
        StormSound { sail, ears, tumbling: None, ..today }
    }

    /// The moment, in the yard of `view`. Nothing breaks or arrives before its time.
    pub(super) fn frame(&self, view: &GameView<'_>) -> Frame {
        let [before, after] = self.poses.clone().map(|pose| Frame::of(view, pose));
        after.blend(&before, 1.0 - self.share)
    }
}
