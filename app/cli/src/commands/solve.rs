//! `shades solve`

use std::path::PathBuf;

use serde::Serialize;
use shades_contracts::core::DEFAULT_MESH;
use shades_contracts::sail::{MembraneCase, StaticShape};
use shades_files::read_case;

use crate::failure::Failure;
use crate::options::{self, Simd};
use crate::report::{Table, newtons, print, print_json};
use crate::terminal;

/// Solve a static membrane case, with the storm's own cloth elements
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  shades solve sheet.json --mesh 33

A case looks like { \"size\": [4, 3], \"stiffness\": 30000, \"poisson\": 0.3, \"pressure\": 200 }")]
pub(crate) struct Arguments {
    /// The case's file
    case: PathBuf,
    /// Nodes along each side of the sheet, 5 to 65
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MESH, value_parser = options::mesh)]
    mesh: u32,
    /// Which vector instructions to use. Both give the same bits
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    simd: Simd,
    /// Print one JSON object in place of the report
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    mesh: u32,
    centre_y: f32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    corner_forces: Vec<[f32; 3]>,
}

pub(crate) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { case, mesh, simd, json } = arguments;
    let case = read_case(&case)?;
    let solved = {
        let _spinner = terminal::spinner("Solving");
        shades_wiring::solve_case(&case, mesh, simd.into())
    };
    let shape = solved.map_err(Failure::job)?;
    if json {
        let corner_forces = shape.corner_forces.into_iter().map(Into::into).collect();
        print_json(&Report { mesh, centre_y: shape.centre_y, corner_forces })
    } else {
        print(&for_a_person(&case, mesh, &shape))
    }
}

fn for_a_person(case: &MembraneCase, mesh: u32, shape: &StaticShape) -> String {
    let [x, z] = case.size;
    let held = if case.pins.is_some() { "pinned at its corners" } else { "fixed along its edges" };
    let water =
        case.water_level.map(|level| format!(" and water up to y = {level} m")).unwrap_or_default();
    let mut text = format!(
        "A {x} x {z} m sheet {held}, under {} Pa{water}, on {mesh} nodes a side\n\nIts centre rests at y = {} m.\n",
        case.pressure,
        figure(shape.centre_y, 4)
    );
    if !shape.corner_forces.is_empty() {
        let mut table = Table::new(["Pin", ">X (east)", ">Y (up)", ">Z (south)", ">Total"]);
        for (pin, force) in
            ["-X -Z", "+X -Z", "+X +Z", "-X +Z"].into_iter().zip(&shape.corner_forces)
        {
            let [x, y, z, total] =
                [force.x, force.y, force.z, force.length()].map(|it| match force.length() {
                    ..10.0 => format!("{} N", figure(it, 0)),
                    _ => newtons(it),
                });
            table.row([&pin, &x, &y, &z, &total]);
        }
        text += &format!("\nForces on the pins\n{table}");
    }
    text
}

/// `value` to this many `places`, or to more if that would leave fewer than three figures.
fn figure(value: f32, places: usize) -> String {
    let shows_three = |places: &usize| value.abs() * 10u64.pow(*places as u32) as f32 >= 100.0;
    format!("{value:.*}", (places..12).find(shows_three).unwrap_or(places))
}
