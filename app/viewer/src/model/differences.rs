//! Two runs side by side: what was changed, and what came of it.

use shades_contracts::game::{CornerOutcome, Outcome};
use shades_files::{Change, scenario_changes};

use super::setup::Setup;
use crate::wording::{Tone, capitalised};

/// What differs between two setups, as a phrase each.
pub(crate) fn changes(before: &Setup, after: &Setup) -> Vec<String> {
    let told = |Change { path, before, after }| {
        let is_of_a_corner = path.len() > 2 && path[..2] == ["rig", "corners"];
        let name = path[if is_of_a_corner { 2 } else { 0 }..].join(" ").replace('_', " ");
        format!("{}: {before} to {after}", capitalised(&name))
    };
    let mut changes: Vec<_> =
        scenario_changes(&before.scenario, &after.scenario).into_iter().map(told).collect();
    if before.player() != after.player() {
        changes.push(format!("Player: {} to {}", before.player(), after.player()));
    } else if before.branch != after.branch || before.recording != after.recording {
        changes.push("The player did other things".into());
    }
    if before.stand_ins != after.stand_ins {
        changes.push("Other lanes are stand-ins".into());
    }
    changes
}

/// One line of the table.
#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) cells: [String; 2],
    /// The second less the first, or nothing when they read the same.
    pub(crate) change: String,
    pub(crate) tone: Tone,
}

/// Which way is better.
const MORE: f32 = 1.0;
const LESS: f32 = -1.0;
const NEITHER: f32 = 0.0;

fn tone_of(gain: f32) -> Tone {
    match gain {
        _ if gain > 0.0 => Tone::Good,
        _ if gain < 0.0 => Tone::Bad,
        _ => Tone::Plain,
    }
}

fn figures(name: String, values: [Option<f32>; 2], decimals: usize, better: f32) -> Row {
    // Rounded first, so that the change is the difference of the figures beside it.
    let scale = 10f32.powi(decimals as i32);
    let values = values.map(|value| value.map(|value| (value * scale).round() / scale));
    let cells =
        values.map(|value| value.map_or("none".into(), |value| format!("{value:.decimals$}")));
    match values {
        [Some(before), Some(after)] if cells[0] != cells[1] => {
            let change = format!("{:+.decimals$}", after - before);
            Row { name, cells, change, tone: tone_of((after - before) * better) }
        }
        _ => Row { name, cells, change: String::new(), tone: Tone::Plain },
    }
}

/// The two outcomes, figure by figure. Corners are matched by their anchors.
pub(crate) fn table(outcomes: [&Outcome; 2]) -> Vec<Row> {
    let row = |name: &str, decimals, better, of: fn(&Outcome) -> Option<f32>| {
        figures(name.into(), outcomes.map(of), decimals, better)
    };
    let mut rows = vec![
        Row {
            name: "The job".into(),
            cells: outcomes.map(|outcome| if outcome.won { "won" } else { "lost" }.into()),
            change: String::new(),
            tone: tone_of(f32::from(outcomes[1].won) - f32::from(outcomes[0].won)),
        },
        row("Garden alive, %", 0, MORE, |it| Some(100.0 * it.garden)),
        row("Shade after, %", 0, MORE, |it| Some(100.0 * it.coverage.end)),
        row("Breaks", 0, LESS, |it| Some(it.failures.len() as f32)),
        row("First break, s", 1, MORE, |it| Some(it.failures.first()?.t as f32)),
        row("Cost, $", 0, NEITHER, |it| Some(it.cost)),
    ];
    let mut anchors: Vec<&String> = Vec::new();
    for corner in outcomes.iter().rev().flat_map(|outcome| &outcome.corners) {
        if !anchors.contains(&&corner.anchor) {
            anchors.push(&corner.anchor);
        }
    }
    rows.extend(anchors.into_iter().map(|anchor| {
        let peak =
            |corner: &CornerOutcome| (corner.anchor == *anchor).then_some(corner.peak_load / 1e3);
        let peaks = outcomes.map(|outcome| outcome.corners.iter().find_map(peak));
        figures(format!("{anchor} peak, kN"), peaks, 2, NEITHER)
    }));
    rows.push(row("Heaviest pond, kg", 0, LESS, |it| Some(it.peak_pond)));
    rows.push(row("Peak wind, m/s", 1, NEITHER, |it| Some(it.peak_wind)));
    rows
}
