//! Telling a pond coming down from rain running off.

use glam::Vec3;
use shades_contracts::core::{StateHasher, TICK};
use shades_contracts::game::Events;
use shades_contracts::sail::SailEvent;

use super::water::Turnover;

/// Water that leaves this much faster than it arrives is a dump, kg/s.
const DUMP_RATE: f32 = 15.0;
/// A dump is announced once it has paused for this many ticks, or gone on for that many. One that is being
/// aimed is told in shorter lengths, since it moves along the edge.
const PAUSE_TICKS: u32 = 6;
const LONGEST_TICKS: u32 = 96;
const LONGEST_AIMED_TICKS: u32 = 30;
/// Less than this is a splash that nobody need hear of, kg.
pub(super) const LEAST_DUMP: f32 = 5.0;

/// The dump under way, if any.
#[derive(Clone, Default)]
pub(super) struct Dump {
    mass: f32,
    /// Where the most came off in one tick, and how much that was.
    pos: Vec3,
    heaviest_tick: f32,
    ticks: u32,
    quiet_ticks: u32,
}

impl Dump {
    pub(super) fn is_pouring(turnover: Turnover) -> bool {
        turnover.spilled - turnover.kept > DUMP_RATE * TICK
    }

    /// Counts `mass` kg coming off at `pos`.
    pub(super) fn pour(&mut self, mass: f32, pos: Vec3) {
        self.mass += mass;
        self.quiet_ticks = 0;
        if mass > self.heaviest_tick {
            (self.heaviest_tick, self.pos) = (mass, pos);
        }
    }

    pub(super) fn end_tick(&mut self, is_aimed: bool, events: &mut Events) {
        if self.mass == 0.0 {
            return;
        }
        self.ticks += 1;
        self.quiet_ticks += 1;
        let longest = if is_aimed { LONGEST_AIMED_TICKS } else { LONGEST_TICKS };
        if self.quiet_ticks > PAUSE_TICKS || self.ticks >= longest {
            self.announce(events);
        }
    }

    /// Ends the dump that is under way.
    pub(super) fn announce(&mut self, events: &mut Events) {
        let Self { mass, pos, .. } = std::mem::take(self);
        if mass >= LEAST_DUMP {
            events.push(SailEvent::PondDump { mass, pos });
        }
    }

    pub(super) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { mass, pos, heaviest_tick, ticks, quiet_ticks } = *self;
        hasher.numbers(&[mass, heaviest_tick]);
        hasher.vector(pos);
        hasher.word(ticks);
        hasher.word(quiet_ticks);
    }
}
