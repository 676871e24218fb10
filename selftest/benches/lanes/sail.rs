//! The sail alone, in a uniform wind.

use std::hint::black_box;

use criterion::Criterion;
use glam::Vec3;
use shades_contracts::conformance::SailBench;
use shades_contracts::core::Rect;
use shades_contracts::sail::{Attachment, Fabric};
use shades_contracts::stand_in::SteadyWind;
use shades_wiring::REAL;

use crate::MESHES;
use crate::stretch::time_a_second;

const GALE: SteadyWind = SteadyWind::of(Vec3::new(24.0, 0.0, 18.0));
const DOWNPOUR: SteadyWind = SteadyWind { rain: 150.0, ..SteadyWind::STILL };

/// A sail and the weather that it has been in for a while.
struct Case {
    name: &'static str,
    wind: SteadyWind,
    asked: Attachment,
    /// Whether it has come to the state that its name says.
    is_ready: fn(&SailBench) -> bool,
}

fn cases() -> [Case; 4] {
    let mut weak = SailBench::twisted();
    weak.fixings[0].hardware.strength = Some(600.0);
    let level = Attachment { fabric: Fabric::waterproof(), ..SailBench::square([3.0; 4]) };
    let is_whole = |bench: &SailBench| bench.sail.corners().iter().all(|corner| !corner.broken);
    [
        Case {
            name: "calm",
            wind: SteadyWind::STILL,
            asked: SailBench::twisted(),
            is_ready: is_whole,
        },
        Case { name: "gale", wind: GALE, asked: SailBench::twisted(), is_ready: is_whole },
        Case {
            name: "flogging",
            wind: GALE,
            asked: weak,
            is_ready: |bench| bench.sail.corners().iter().any(|corner| corner.broken),
        },
        Case {
            name: "ponding",
            wind: DOWNPOUR,
            asked: level,
            is_ready: |bench| bench.sail.pond_mass() > 50.0,
        },
    ]
}

fn prepare(case: &Case, mesh: u32) -> SailBench {
    let asked = Attachment { mesh, ..case.asked.clone() };
    let mut bench = SailBench::hang(REAL.sail, &asked).expect("the sail hangs");
    bench.rain_clock = 40.0;
    bench.ease_in(&case.wind);
    bench.run(&case.wind, 4.0);
    assert!((case.is_ready)(&bench), "at {mesh} nodes the sail is not as {:?} needs it", case.name);
    bench
}

pub(crate) fn ticks(criterion: &mut Criterion) {
    for case in cases() {
        let mut group = criterion.benchmark_group(format!("sail/{}", case.name));
        for mesh in MESHES {
            time_a_second(
                &mut group,
                mesh,
                || prepare(&case, mesh),
                |bench| bench.tick(&case.wind),
            );
        }
    }
}

pub(crate) fn coverage(criterion: &mut Criterion) {
    let bed = Rect { x: 0.0, z: 0.5, w: 3.0, d: 2.0 };
    let sun = Vec3::new(-0.3, 1.0, -0.2).normalize();
    let mut group = criterion.benchmark_group("sail/coverage");
    for mesh in MESHES {
        let asked = Attachment { mesh, ..SailBench::twisted() };
        let sail = SailBench::hang(REAL.sail, &asked).expect("the sail hangs").sail;
        group.bench_function(mesh.to_string(), |bencher| {
            bencher.iter(|| sail.coverage_over(black_box(bed), black_box(sun), &SailBench::GROUND));
        });
    }
}
