//! The outcome's figures, against a tally that is kept beside the game.

use super::*;
use crate::core::{REFERENCE_HEIGHT, near_share};
use crate::game::Failure;
use crate::sail::{BreakCause, FailedPart, SailEvent};
use crate::weather::suite::Blowing;

pub(super) const CHECKS: &[Check<MakeGame>] = &[
    ("each corner's figures are those of the ticks in which it held", corners),
    ("every break is a failure, with the wind, the pond and the anchor that swayed", failures),
    ("the peak wind is read 3 m above the bed, wherever its ground is", wind),
];

fn corners(make: MakeGame) -> Seen {
    let mut scenario = Scenario {
        storm: crate::weather::Storm { length: 9.0, ..Default::default() },
        ..scenario(true)
    };
    scenario.site.anchors[0].rating_hint = Some(9e4);
    let mut game = in_storm(make, scenario, LANES)?;
    let mut held = [(); 4].map(|()| Vec::new());
    for _ in 0..540 {
        let corners_of = |game: &dyn Game| {
            game.view().sail.map(|it| it.corners().to_vec()).ok_or("it has no sail")
        };
        let before = corners_of(&*game)?;
        hold(&mut *game, Input::IDLE, 1)?;
        for (index, corner) in
            corners_of(&*game)?.iter().enumerate().filter(|(at, _)| !before[*at].broken)
        {
            held[index].push((game.view().t(), corner.load, corner.force));
        }
    }
    let (outcome, sail) = (game.outcome(), game.view().sail.ok_or("it has no sail")?);
    equal("its area and mass", (outcome.sail_area, outcome.sail_mass), (sail.area(), sail.mass()))?;
    let seen = outcome.corners.iter().map(|it| it.limit).collect();
    equal("the limits", seen, vec![9e4, 1e6, 1200.0, 1e6])?;
    for ((told, corner), ticks) in outcome.corners.iter().zip(sail.corners()).zip(held) {
        let (count, last) = (ticks.len() as f32, ticks[ticks.len() - 1].0);
        let peak = ticks
            .iter()
            .fold((0.0, 0.0), |peak, it| if it.1 > peak.1 { (it.0, it.1) } else { peak });
        equal("a peak", (told.peak_at, told.peak_load), peak)?;
        let due = ticks.iter().map(|it| it.1).sum::<f32>() / count;
        near_share("a mean", told.mean_load, due, 1e-4)?;
        let due = ticks.iter().map(|it| it.2).sum::<Vec3>() / count;
        near_point("a mean force", told.mean_force, due, 0.1)?;
        let due = (corner.broken, corner.broken.then_some(last));
        equal("a break", (told.broken, told.broke_at), due)?;
        equal("a corner", (&told.anchor, told.pretension), (&corner.anchor.id, corner.pretension))?;
    }
    Ok(())
}

fn failures(make: MakeGame) -> Seen {
    let lanes = Lanes {
        wind: |_, _| Arc::new(SteadyWind { rain: 36.0, ..SteadyWind::of(Vec3::X * 40.0) }),
        ..PROBES
    };
    // The second anchor drifts east, away from the first and the last.
    for corner in [0, 1, 3] {
        let mut scenario = scenario(false);
        scenario.rig.corners[usize::from(corner)].hardware.rating = 2000.0;
        let (outcome, kinds) = sit_out(make, scenario, lanes)?;
        let [Failure { t, load, pond, .. }] = outcome.failures[..] else {
            return Err(format!("one break gave {:?}", outcome.failures));
        };
        let (limit, part, cause, swayed) =
            (2000.0, FailedPart::Hardware, BreakCause::Sway, Some(1));
        let due = Failure {
            t,
            corner,
            moved_to: None,
            load,
            limit,
            part,
            cause,
            swayed,
            wind: 40.0,
            from: 270.0,
            pond,
        };
        equal("the failure", outcome.failures[0], due)?;
        let is_kept = kinds.contains(&SailEvent::Break { corner, load, limit, part, cause }.into());
        ensure!(is_kept, "no break had its load");
        near_share("its pond", pond, t as f32 / 100.0, 1e-4)?;
        near_share("the peak pond", outcome.peak_pond, 0.05, 1e-4)?;
    }
    let lanes =
        Lanes { wind: |_, _| Arc::new(Blowing(|at: Vec3, _| Vec3::X * 20.0 * at.y)), ..LANES };
    let failures = sit_out(make, scenario(true), lanes)?.0.failures;
    let seen = failures.iter().map(|it| (it.wind, it.swayed)).collect();
    equal("the wind at the sail, with no sway,", seen, vec![(60.0, None)])
}

fn wind(make: MakeGame) -> Seen {
    let mut scenario = Scenario::default();
    (scenario.site.terrain.slope.x, scenario.site.garden_bed.x, scenario.storm.length) =
        (0.1, 10.0, 2.0);
    let lanes = Lanes {
        wind: |_, _| Arc::new(Blowing(|at, t: f64| at * (1.0 - (t as f32 - 1.0).abs()))),
        ..PROBES
    };
    let due = Vec3::new(10.0, 1.0 + REFERENCE_HEIGHT, 0.0).length();
    near("it", sit_out(make, scenario, lanes)?.0.peak_wind, due, 1e-5)
}
