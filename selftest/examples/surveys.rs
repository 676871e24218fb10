//! Plans random surveys, and checks each plan. A failure prints its seed, its gust and its survey's file.

use std::process::ExitCode;

use clap::Parser;
use rayon::prelude::*;
use shades_contracts::core::DEFAULT_MESH;
use shades_planner::{Conditions, DesignWind};
use shades_selftest::surveys::Drawn;

#[derive(Parser)]
struct Arguments {
    /// The first seed
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// How many
    #[arg(long, default_value_t = 100)]
    surveys: u32,
    /// Nodes along each side of a sail
    #[arg(long, default_value_t = DEFAULT_MESH)]
    mesh: u32,
    /// The storms that each plan searches
    #[arg(long, default_value_t = 3)]
    storms: u32,
    /// The rain, mm/h
    #[arg(long, default_value_t = Conditions::USUAL_RAIN)]
    rain: f32,
    /// Plan one survey in this many again, in more wind, in weaker soil or with a field left out
    #[arg(long, default_value_t = 4)]
    compare: u32,
    /// Print each survey, and plan nothing
    #[arg(long)]
    list: bool,
}

fn main() -> ExitCode {
    let Arguments { seed, surveys, mesh, storms, rain, compare, list } = Arguments::parse();
    let weather = Conditions { seeds: storms, rain, ..Conditions::with(DesignWind::gust(0.0)) };
    let fails = |&seed: &u32| {
        let drawn = Drawn::of(seed).with_stiffnesses();
        let soak =
            || if list { Ok(()) } else { drawn.soak(mesh, weather, seed.is_multiple_of(compare)) };
        let fault = std::panic::catch_unwind(soak).unwrap_or(Err("it panicked".into())).err();
        if list || fault.is_some() {
            println!(
                "{seed}\t{}m/s\t{}\t{}",
                drawn.gust,
                fault.as_deref().unwrap_or(""),
                drawn.file
            );
        }
        fault.is_some()
    };
    let failures = (seed..seed + surveys).into_par_iter().filter(fails).count();
    eprintln!("{failures} of {surveys} surveys failed");
    ExitCode::from(u8::from(failures > 0))
}
