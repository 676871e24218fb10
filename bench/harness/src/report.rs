//! The results, as Markdown tables that also line up in a terminal.

use crate::rounds::{LONGER, SheetTable, StormTable};
use crate::sails::TARGETS;
use crate::sheet::Setup;

/// The mesh at which the targets are set.
pub const TARGET_MESH: u32 = 17;

/// What is measured outside the rounds.
pub struct Resources {
    /// The name of the program whose memory was measured.
    pub program: String,
    pub megabytes: f64,
    /// Storms a second on one thread and on two.
    pub sweep_rates: [f64; 2],
}

pub fn print_sheet(table: &SheetTable) {
    println!("\n## The bench sheet, {} nodes a side\n", table.judge.mesh);
    let percent = |share: f64| match share {
        ..10.0 => format!("{:.1}%", 100.0 * share),
        _ => "unstable".into(),
    };
    let rows = table.rows.iter().map(|(choice, trial)| {
        let hash = trial.hash.map(|hash| format!("hash {hash:016x}"));
        [
            choice.setup.name(),
            hash.unwrap_or_else(|| choice.setup.settings()),
            choice.substeps.to_string(),
            percent(trial.miss.settled),
            percent(trial.miss.worst) + if trial.miss.is_accurate() { "" } else { " MISSES" },
            micros(trial.tick),
            table.rapier().map_or_else(String::new, |rapier| times(rapier / trial.tick)),
        ]
    });
    let heads = [
        "Engine",
        "Setting",
        "Substeps",
        "Error, settled",
        "Worst",
        "µs a tick",
        "Speed, Rapier = 1",
    ];
    print_table(heads, 2, rows);
    println!();
    for (model, settled) in table.judge.settled() {
        let (deflection, stretch) = (settled.deflection, 100.0 * settled.stretch);
        println!("- Converged, {model}: deflection {deflection:.3} m, RMS stretch {stretch:.2}%");
    }
}

pub fn print_storms(table: &StormTable) {
    println!("\n## Whole storms\n");
    let rows = table.rows.iter().map(|row| {
        let (mesh, best) = (row.scenario.mesh, row.best);
        let milliseconds = format!("{:.0}", best.seconds * 1e3);
        [row.width.name(), best.hash.to_string(), mesh.to_string(), milliseconds, micros(best.tick)]
    });
    print_table(["Engine", "Hash", "Nodes a side", "ms a storm", "µs a tick"], 2, rows);

    println!("\n## Other sails in that storm\n");
    let square = table.sails[0].2;
    let rows = table
        .sails
        .iter()
        .map(|&(name, _, tick)| [name.into(), micros(tick), times(tick / square)]);
    print_table(["Sail", "µs a tick", "Against the square"], 1, rows);

    println!("\n## Debris in a gale\n");
    let rows = table.showers.iter().map(|(shower, tick)| {
        let [live, airborne] = [shower.live, shower.airborne].map(|mean| format!("{mean:.0}"));
        [live, airborne, shower.thrown.to_string(), shower.hits.to_string(), micros(*tick)]
    });
    print_table(["Mean live", "In the air", "Thrown", "Hits on the sail", "µs a tick"], 0, rows);
}

/// Prints each target that this run has the figures for.
pub fn print_targets(sheets: &[SheetTable], storms: Option<&(StormTable, Resources)>) {
    let mut rows = Vec::new();
    let mut add = |work: String, figure: String, target: String, is_met: bool| {
        rows.push([work, figure, target, if is_met { "met" } else { "MISSED" }.into()]);
    };

    let sheet = sheets.iter().find(|table| table.judge.mesh == TARGET_MESH);
    if let Some((sheet, rapier)) = sheet.and_then(|sheet| Some((sheet, sheet.rapier()?))) {
        let mut race =
            |work: &str, width: Setup, tick: f64, [wide, narrow]: [f64; 2], fair: bool| {
                let (speed, least) =
                    (rapier / tick, if width.has_avx512() { wide } else { narrow });
                let work = format!("{work} against Rapier's sheet ({})", width.name());
                add(work, times(speed), format!("at least {least}x"), fair && speed >= least);
            };
        for (choice, trial) in &sheet.rows {
            if matches!(choice.setup, Setup::Shades | Setup::ShadesNarrower) {
                race("The sheet", choice.setup, trial.tick, [40.0, 25.0], trial.miss.is_accurate());
            }
        }
        for row in storms.iter().flat_map(|(table, _)| &table.rows) {
            let mesh = row.scenario.mesh;
            let targets = if mesh == TARGET_MESH { [20.0, 7.5] } else { [35.0, 25.0] };
            race(&format!("A whole tick at {mesh} nodes"), row.width, row.best.tick, targets, true);
        }
    }

    if let Some((table, Resources { program, megabytes, sweep_rates: [one, two] })) = storms {
        for (name, _, tick) in &table.sails {
            for (_, most) in TARGETS.iter().filter(|target| target.0 == *name) {
                let ratio = tick / table.sails[0].2;
                add(
                    format!("{name}, against the square"),
                    times(ratio),
                    format!("at most {most}x"),
                    ratio <= *most,
                );
            }
        }
        let [none, some, many] = [0, 1, 2].map(|index| table.showers[index].1);
        let [short, long] = table.lengths.each_ref().map(|(_, seconds)| seconds);
        for (work, ratio, most) in [
            ("A tick with 220 pieces against none".into(), some / none, 2.0),
            ("A tick with 2,200 pieces against 220".into(), many / some, 12.0),
            (
                "What 2,200 pieces add against what 220 add".into(),
                (many - none) / (some - none),
                12.0,
            ),
            (format!("A storm {LONGER} times as long"), long / short, 11.0),
        ] {
            add(work, times(ratio), format!("at most {most}x"), ratio <= most);
        }
        let work = format!("Peak memory of a headless storm, in {program}");
        add(work, format!("{megabytes:.1} MB"), "under 50 MB".into(), *megabytes < 50.0);
        let work =
            format!("A sweep on two threads against one ({two:.1} and {one:.1} storms a second)");
        add(
            work,
            times(two / one),
            format!("at least {LEAST_SPEED_UP}x"),
            two / one >= LEAST_SPEED_UP,
        );
    }

    if !rows.is_empty() {
        println!("\n## Targets\n");
        print_table(["Work", "Figure", "Target", "Result"], 1, rows);
    }
}

/// What a second thread should gain.
const LEAST_SPEED_UP: f64 = 1.8;

/// `seconds` in µs, to three figures or the nearest whole one.
pub fn micros(seconds: f64) -> String {
    let micros = seconds * 1e6;
    match micros.round() as u64 {
        ..100 => format!("{micros:.1}"),
        whole @ ..1000 => whole.to_string(),
        whole => format!("{},{:03}", whole / 1000, whole % 1000),
    }
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.*}x", if ratio < 10.0 { 2 } else { 1 })
}

/// The first `texts` columns are set to the left, and the rest to the right.
fn print_table<const N: usize>(
    heads: [&str; N],
    texts: usize,
    rows: impl IntoIterator<Item = [String; N]>,
) {
    let mut rows: Vec<_> = [heads.map(String::from)].into_iter().chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let rule =
        |column: usize| "-".repeat(widths[column] - 1) + if column < texts { "-" } else { ":" };
    rows.insert(1, std::array::from_fn(rule));
    for row in rows {
        for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
            if column < texts { print!("| {cell:<width$} ") } else { print!("| {cell:>width$} ") }
        }
        println!("|");
    }
}
