//! Whether a real storm's warnings can be heard: each is rendered with its cue and without, and the two
//! are compared in the cue's own band.

use std::ops::Range;

use shades_contracts::audio::{Cue, StormSound};
use shades_contracts::conformance::SoundBench;
use shades_contracts::core::{seconds_at, ticks_in};
use shades_contracts::game::{EventKind, Game, GameError};
use shades_contracts::sail::{BreakCause, SailEvent};
use shades_contracts::weather::{GUST_LEAST_WARNING, WeatherEvent};
use shades_game::{Pilot, run_storm};
use shades_wiring::REAL;

/// Where a gust's whistle starts, and where the creaks are, Hz.
const WHISTLE: Range<f64> = 850.0..1100.0;
const CREAK: Range<f64> = 1500.0..2600.0;
/// A cue that doubles the power in its band is taken to be heard, dB.
pub const AUDIBLE: f64 = 3.0;
/// A level is taken over this long, s.
const GLIMPSE: f64 = 0.1;
/// How far before a break a creak is listened for, and the time that the lane is given to settle, s.
const LISTENS_FOR: f64 = 2.0;
const RUN_UP: f64 = 0.7;

/// The cues of each tick of a storm.
pub struct Soundtrack(Vec<Vec<Cue>>);

impl Soundtrack {
    /// Runs the rest of the storm, and listens from where the player stands.
    pub fn of(game: &mut dyn Game, pilot: &mut dyn Pilot) -> Result<Self, GameError> {
        let mut ticks = Vec::new();
        run_storm(game, pilot, |game, _| {
            let (view, events) = (game.view(), game.events().iter().map(|it| Cue::Event(it.kind)));
            let storm = Cue::Storm(StormSound::of(&view, view.camera.yaw()));
            ticks.push([storm].into_iter().chain(events).collect());
        })?;
        Ok(Self(ticks))
    }

    /// The whole of it, after `first`.
    pub fn render(&self, first: &[Cue]) -> SoundBench {
        self.0.iter().fold(SoundBench::new(REAL.audio, first), |bench, cues| bench.tick(cues))
    }

    /// For each gust, how far its whistle stands above the storm by 1.2 s before it lands, dB.
    pub fn gust_margins(&self) -> Vec<f64> {
        let lands = self
            .events()
            .filter(|(_, it)| matches!(it, EventKind::Weather(WeatherEvent::Gust { .. })));
        let deadlines =
            lands.map(|(t, _)| t - GUST_LEAST_WARNING).filter(|t| *t > GLIMPSE + RUN_UP);
        let margin = |deadline: f64| {
            self.margins(deadline - GLIMPSE..deadline, WHISTLE, |storm, is_cued| {
                storm.gust = storm.gust.filter(|_| is_cued)
            })[0]
        };
        deadlines.map(margin).collect()
    }

    /// For each break, its cause and the seconds of the two before it in which that corner's creak was heard.
    pub fn creak_times(&self) -> Vec<(BreakCause, f64)> {
        let heard_for = |(t, event): (f64, EventKind)| {
            let EventKind::Sail(SailEvent::Break { corner, cause, .. }) = event else {
                return None;
            };
            let span = (t - LISTENS_FOR).max(0.0)..t;
            // The other corners are kept quiet, so that they are neither counted for it nor against it.
            let ease = |storm: &mut StormSound, is_cued: bool| {
                let corners = (0..).zip(storm.sail.iter_mut().flat_map(|sail| &mut sail.corners));
                corners
                    .filter(|(it, _)| !is_cued || *it != corner)
                    .for_each(|(_, it)| it.share = 0.0);
            };
            let heard = self.margins(span, CREAK, ease).into_iter().filter(|it| *it >= AUDIBLE);
            Some((cause, heard.count() as f64 * GLIMPSE))
        };
        self.events().filter_map(heard_for).collect()
    }

    /// Each event, with the time at which the lane is told of it.
    fn events(&self) -> impl Iterator<Item = (f64, EventKind)> {
        (0..).zip(&self.0).flat_map(|(tick, cues)| {
            cues.iter().filter_map(move |cue| match cue {
                Cue::Event(event) => Some((seconds_at(tick), *event)),
                _ => None,
            })
        })
    }

    /// What a cue adds to `band` in each glimpse of `span`, latest first, dB. `edit` leaves it in or takes it out.
    fn margins(
        &self,
        span: Range<f64>,
        band: Range<f64>,
        edit: impl Fn(&mut StormSound, bool),
    ) -> Vec<f64> {
        let ticks = &self.0[ticks_in(span.start - RUN_UP) as usize..ticks_in(span.end) as usize];
        let [with, without] = [true, false].map(|is_cued| {
            ticks.iter().cloned().fold(SoundBench::new(REAL.audio, &[]), |bench, mut cues| {
                if let Cue::Storm(storm) = &mut cues[0] {
                    edit(storm, is_cued);
                }
                bench.tick(&cues)
            })
        });
        let glimpses = 0..((span.end - span.start) / GLIMPSE + 1e-6) as u32;
        let ends = glimpses.map(|back| seconds_at(ticks.len() as u32) - f64::from(back) * GLIMPSE);
        let level = |take: &SoundBench, end: f64| take.level(band.clone(), end - GLIMPSE..end);
        ends.map(|end| level(&with, end) - level(&without, end)).collect()
    }
}
