//! Shackle pins that work loose.
//!
//! A pin turns when its load falls away and lets the thread slip, so what counts is how far the load falls as a share
//! of itself. A taut corner's never falls far. The game takes the cube root of that, so that no rig is left alone and
//! none is hopeless: eight times the slipping takes a pin out twice as fast.

use shades_contracts::core::{LaneState, Rng, StateHasher, TICK};
use shades_contracts::game::{Events, PIN_RATTLES, PinTuning, Scenario};
use shades_contracts::sail::{PerCorner, Sail, SailEvent};

/// What a pin's own thread holds it with, N. A breeze never shifts it.
const GRIP: f32 = 150.0;
/// The time over which slipping is averaged, s, and the least that turns a pin, 1/s.
const AVERAGED: f32 = 2.0;
const LEAST_SLIPPING: f32 = 1e-4;
/// A loose pin rattles each time that it comes this much further out.
const NOTCH: f32 = 0.025;

#[derive(Clone)]
pub(crate) struct Pins {
    /// How far out each has worked, 0 to 1.
    pub(crate) out: PerCorner<f32>,
    /// The hold on each in the last tick, N.
    seated_by: PerCorner<f32>,
    /// The shares by which that has lately fallen, added up over a second.
    slipping: PerCorner<f32>,
}

impl Pins {
    /// As they were done up by hand.
    pub(crate) fn as_rigged(corners: usize, scenario: &Scenario) -> Self {
        let PinTuning { life, loosest, .. } = scenario.tuning.pins;
        let first =
            Rng::stream(scenario.storm.seed, "game/pins").below(corners.max(1) as u32) as usize;
        let loosest = if life > 0.0 { loosest } else { 0.0 };
        let out = (0..corners)
            .map(|at| loosest * (1.0 - ((at + first) % corners) as f32 / corners as f32));
        let none = (0..corners).map(|_| 0.0).collect();
        Self { out: out.collect(), seated_by: none, slipping: none }
    }

    pub(crate) fn tighten(&mut self, corner: u8) {
        (self.out[usize::from(corner)], self.slipping[usize::from(corner)]) = (0.0, 0.0);
    }

    /// Follows the sail's step.
    pub(crate) fn work(&mut self, sail: &mut dyn Sail, tuning: &PinTuning, events: &mut Events) {
        if tuning.life == 0.0 {
            return;
        }
        let pins = self.out.iter_mut().zip(&mut self.seated_by).zip(&mut self.slipping);
        for (index, ((out, seated_by), slipping)) in pins.enumerate() {
            let corner = &sail.corners()[index];
            // A pin that has dropped stays so until the corner is re-rigged. Any other break starts afresh.
            if corner.broken != (*out == 1.0) {
                (*out, *seated_by, *slipping) = (0.0, 0.0, 0.0);
            }
            if corner.broken {
                continue;
            }
            let (hold, before) = (corner.load + GRIP, *out);
            let slip = 1.0 - hold / hold.max(*seated_by);
            *slipping += (slip - *slipping * TICK) / AVERAGED;
            *slipping *= f32::from(*slipping >= LEAST_SLIPPING);
            *out += TICK * (libm::cbrtf(*slipping) / tuning.life).min(1.0 / tuning.least_time);
            *seated_by = hold;
            if *out >= 1.0 {
                *out = 1.0;
                sail.drop_pin(index, events);
            } else if *out >= PIN_RATTLES && (*out / NOTCH) as u32 > (before / NOTCH) as u32 {
                events.push(SailEvent::Rattle {
                    corner: index as u8,
                    is_new: before < PIN_RATTLES,
                    out: *out,
                });
            }
        }
    }
}

impl LaneState for Pins {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { out, seated_by, slipping } = self;
        hasher.numbers(slipping);
        hasher.numbers(out);
        hasher.numbers(seated_by);
    }

    fn is_finite(&self) -> bool {
        self.out.iter().all(|out| out.is_finite())
    }
}
