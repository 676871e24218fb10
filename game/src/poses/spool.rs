//! Making a track as a storm runs, and thinning it to stay within its budget.

use shades_contracts::game::{EventKind, Game, YardPose};
use shades_contracts::sail::SailEvent;

use super::layout::{self, Writer};
use super::reel::{self, Packed, Row};
use super::{MOST_NUMBERS, PoseTrack, Reel, meshes};

/// Ten poses a second, until a track has to be thinned.
const USUAL_EVERY: u32 = 6;
/// The most that a track's reels take. As base64 that is half of the largest file.
const MOST_BYTES: usize = 24 << 20;

/// A track that is being wound.
#[derive(Clone, Debug)]
pub(super) struct Spool {
    track: PoseTrack,
    /// The length of the whole storm.
    ticks: u32,
    /// The rows that are in no reel yet.
    loose: Vec<Row>,
    /// In all its rows, and in all its reels.
    numbers: usize,
    bytes: usize,
}

impl Spool {
    fn new(every: u32, meshes: Packed, ticks: u32) -> Self {
        let track = PoseTrack { every, meshes, reels: Vec::new() };
        Self { track, ticks, loose: Vec::new(), numbers: 0, bytes: 0 }
    }

    /// Every other pose of `track`.
    pub(super) fn thinning(track: &PoseTrack, ticks: u32) -> Self {
        let mut thinner = Self::new(track.every.saturating_mul(2), track.meshes.clone(), ticks);
        for row in track.reels.iter().flat_map(|reel| reel.poses.rows().unwrap_or_default()) {
            if thinner.is_due(layout::tick_of(&row)) {
                thinner.push(row);
            }
        }
        thinner
    }

    /// The last tick leaves the sail at rest, so the one before it is kept too, or the cloth would seem
    /// to drift there.
    fn is_due(&self, tick: u32) -> bool {
        tick.is_multiple_of(self.track.every) || tick + 1 >= self.ticks
    }

    fn push(&mut self, row: Row) {
        self.numbers += row.len();
        self.loose.push(row);
        if reel::is_full(&self.loose) {
            self.close_reel();
        }
    }

    fn close_reel(&mut self) {
        let Some(first) = self.loose.first() else { return };
        let reel = Reel { from: layout::tick_of(first), poses: Packed::of(&self.loose) };
        self.bytes += reel.poses.0.len();
        self.track.reels.push(reel);
        self.loose.clear();
    }

    /// Thins it until it has no more than these many `numbers` and `bytes`.
    fn keep_within(&mut self, numbers: usize, bytes: usize) {
        while (self.numbers > numbers || self.bytes > bytes) && self.track.every < self.ticks {
            self.close_reel();
            *self = Self::thinning(&self.track, self.ticks);
        }
    }

    pub(super) fn finish(mut self) -> PoseTrack {
        self.close_reel();
        self.track
    }
}

/// Makes a [`PoseTrack`] of a storm as it runs.
#[derive(Clone, Debug)]
pub(crate) struct PoseRecorder {
    spool: Spool,
    writer: Writer,
}

impl PoseRecorder {
    pub(crate) fn new(game: &dyn Game) -> Self {
        let view = game.view();
        let meshes = meshes::row_of(view.sail.map_or(&[], |sail| sail.meshes()));
        let spool = Spool::new(USUAL_EVERY, Packed::of(&[meshes]), view.scenario.storm.ticks());
        Self { spool, writer: Writer::default() }
    }

    /// Takes the game's pose, if one is due. So is one at a break or a repair, unless room is short.
    pub(crate) fn note(&mut self, game: &dyn Game) {
        let is_a_turn = game.events().iter().any(|event| {
            matches!(
                event.kind,
                EventKind::Sail(SailEvent::Break { .. } | SailEvent::Repair { .. })
            )
        });
        let view = game.view();
        if self.spool.is_due(view.tick) || is_a_turn && self.spool.track.every == USUAL_EVERY {
            self.spool.push(self.writer.row_of(YardPose::of(&view)));
            self.spool.keep_within(MOST_NUMBERS, MOST_BYTES);
        }
    }

    pub(crate) fn finish(self) -> PoseTrack {
        self.spool.finish()
    }
}

#[cfg(test)]
mod tests {
    use shades_contracts::core::Rng;

    use super::*;

    /// The ticks that are kept of a storm of 6,000, whose rows are a tick and 20 numbers of noise.
    fn kept(numbers: usize, bytes: usize) -> (PoseTrack, Vec<u32>) {
        let (mut spool, mut rng) = (Spool::new(USUAL_EVERY, Packed::of(&[]), 6000), Rng::new(1));
        for tick in 0..=6000 {
            if spool.is_due(tick) {
                let noise = (0..20).map(|_| rng.next_u32().cast_signed());
                spool.push([tick.cast_signed()].into_iter().chain(noise).collect());
                spool.keep_within(numbers, bytes);
            }
        }
        let track = spool.finish();
        let rows = track.reels.iter().flat_map(|reel| reel.poses.rows().unwrap());
        let ticks = rows.map(|row| layout::tick_of(&row)).collect();
        (track, ticks)
    }

    #[test]
    fn a_track_is_thinned_evenly_and_no_further_than_its_budget_asks() {
        // All 1,002 rows are 21,042 numbers, and over 80,000 bytes of noise.
        for (numbers, bytes, every) in
            [(21_042, 1 << 20, 6), (21_041, 1 << 20, 12), (1 << 20, 30_000, 24)]
        {
            let (track, ticks) = kept(numbers, bytes);
            let expected: Vec<u32> = (0..6000).step_by(every).chain([5999, 6000]).collect();
            assert_eq!((track.every as usize, ticks), (every, expected));
        }
    }

    #[test]
    fn with_no_room_at_all_it_keeps_the_start_and_the_end() {
        assert_eq!(kept(0, 0).1, [0, 5999, 6000]);
    }
}
