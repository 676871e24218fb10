//! How much of the rain gets through the cloth that is over the bed.

use glam::Vec2;
use shades_contracts::core::Rect;
use shades_contracts::game::{Scenario, Span};
use shades_contracts::sail::{Corner, MOST_SAILS};

/// Each part of the bed is tried at this many points along a side.
const SAMPLES: u8 = 12;

/// Which sails hang over how much of the bed, as they were rigged.
#[derive(Clone, Copy)]
pub(crate) struct Drip {
    /// The share of the rain that each sail's fabric lets through.
    rain_through: [f32; MOST_SAILS],
    /// The share of the bed under each set of sails, which has a bit for each sail.
    under: [f32; 1 << MOST_SAILS],
}

impl Drip {
    /// `parts` are those of the bed that are open to the sky.
    pub(crate) fn new(scenario: &Scenario, parts: &[Rect]) -> Self {
        let mut drip = Self { rain_through: [0.0; MOST_SAILS], under: [0.0; 1 << MOST_SAILS] };
        for (share, fabric) in drip.rain_through.iter_mut().zip(scenario.rig.fabrics()) {
            *share = fabric.rain_through;
        }
        // A lone sail's fabric is the one overhead, wherever it hangs.
        if scenario.rig.sails.len() < 2 {
            drip.under[1] = 1.0;
            return drip;
        }
        let (spans, across) = (Span::each_of(scenario), f32::from(SAMPLES));
        let whole: f32 = parts.iter().map(|part| part.w * part.d).sum();
        for part in parts {
            for sample in 0..SAMPLES * SAMPLES {
                let cell = Vec2::new((sample % SAMPLES).into(), (sample / SAMPLES).into());
                let spot = part.centre() + part.half() * ((2.0 * cell + 1.0) / across - 1.0);
                let over = (0..spans.len()).filter(|&sail| spans[sail].height_at(spot).is_some());
                let set: usize = over.map(|sail| 1 << sail).sum();
                drip.under[set] += part.w * part.d / (whole * across * across);
            }
        }
        drip
    }

    /// The share of the rain that reaches the `roofed` share of the bed. Rain must pass each whole sail in
    /// turn. Whatever is roofed beyond them is taken to be under the most open of the blown ones.
    pub(crate) fn share(&self, corners: &[Corner], roofed: f32) -> f32 {
        let blown = corners.iter().filter(|it| it.broken).fold(0, |set, it| set | 1 << it.sail);
        let fabrics_of = |set: usize| {
            (0..MOST_SAILS).filter(move |sail| set >> sail & 1 == 1).map(|it| self.rain_through[it])
        };
        let (mut covered, mut through) = (0.0, 0.0);
        for (set, share) in self.under.iter().enumerate().filter(|(set, _)| set & !blown != 0) {
            covered += share;
            through += share * fabrics_of(set & !blown).product::<f32>();
        }
        match fabrics_of(blown).reduce(f32::max) {
            Some(loose) if roofed > covered => loose + (through - loose * covered) / roofed,
            _ if covered > 0.0 => through / covered,
            // Only cloth that the wind has moved is over the bed.
            _ => self.rain_through.into_iter().fold(0.0, f32::max),
        }
    }
}
