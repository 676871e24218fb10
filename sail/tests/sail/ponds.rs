//! Rain and hail on the cloth.

use glam::Vec3;
use shades_contracts::conformance::SailBench;
use shades_contracts::core::{GRAVITY, TICK};
use shades_contracts::sail::{Attachment, BreakCause, Fabric, Hardware, SailEvent};
use shades_contracts::stand_in::SteadyWind;

use crate::{assert_within, hang, lowest_node};

const DOWNPOUR: SteadyWind = SteadyWind { rain: 150.0, ..SteadyWind::STILL };

/// Waterproof cloth on shackles that falls to the south by this share, in rain on a fast clock.
fn falling(fall: f32) -> Attachment {
    let high = 3.0 + 5.4 * fall;
    let mut asked =
        Attachment { fabric: Fabric::waterproof(), ..SailBench::square([high, high, 3.0, 3.0]) };
    asked.fixings.iter_mut().for_each(|fixing| fixing.hardware = Hardware::shackle());
    asked
}

fn in_fast_rain(asked: &Attachment) -> SailBench {
    let mut bench = hang(asked);
    bench.rain_clock = 40.0;
    bench
}

fn dumps(bench: &SailBench) -> Vec<(f32, Vec3)> {
    let dump = |event| match event {
        SailEvent::PondDump { mass, pos } => Some((mass, pos)),
        _ => None,
    };
    bench.sail_events().filter_map(dump).collect()
}

#[track_caller]
fn assert_books_balance(bench: &SailBench) {
    let books = bench.sail.water_books();
    let accounted = books.held + books.through + books.spilled + books.broomed;
    assert!((accounted / books.caught - 1.0).abs() < 1e-4, "{books:?}");
}

#[test]
fn nearly_flat_waterproof_cloth_ponds_until_a_corner_gives_and_dumps_it() {
    for (fall, wind) in [(0.0, Vec3::ZERO), (0.02, Vec3::Z * 10.0), (0.02, Vec3::X * 10.0)] {
        let mut bench = in_fast_rain(&falling(fall));
        let weather = SteadyWind { velocity: wind, ..DOWNPOUR };
        let (mut heaviest, mut ticks) = (0.0f32, 0);
        while !bench.sail.corners().iter().any(|corner| corner.broken) {
            bench.tick(&weather);
            heaviest = heaviest.max(bench.sail.pond_mass());
            ticks += 1;
            assert!(ticks < 1200, "at a fall of {fall} it held, with {heaviest} kg");
        }
        assert!(matches!(
            bench.sail_events().next(),
            Some(SailEvent::Break { cause: BreakCause::Pond, .. })
        ));
        bench.run(&weather, 4.0);
        let dumped: f32 = dumps(&bench).iter().map(|dump| dump.0).sum();
        assert!(
            heaviest > 200.0 && dumped > 0.7 * heaviest,
            "{dumped} kg of {heaviest} kg came down"
        );
        assert_books_balance(&bench);
    }
}

#[test]
fn at_a_steep_fall_or_a_good_twist_the_same_cloth_sheds_its_rain() {
    let twisted =
        Attachment { fabric: Fabric::waterproof(), ..SailBench::square([4.2, 2.4, 4.2, 2.4]) };
    for asked in [falling(0.3), twisted] {
        let mut bench = in_fast_rain(&asked);
        bench.run(&DOWNPOUR, 10.0);
        let books = bench.sail.water_books();
        assert!(bench.sail.pond_mass() < 30.0 && books.spilled > 0.8 * books.caught, "{books:?}");
        assert_eq!(bench.sail_events().count(), 0);
        assert_books_balance(&bench);
    }
}

#[test]
fn a_pond_is_the_rain_that_fell_and_its_weight_deepens_its_hollow() {
    let mut bench = in_fast_rain(&falling(0.0));
    let dry = lowest_node(&bench).y;
    bench.run(&DOWNPOUR, 4.0);
    bench.rest(4.0);
    // 150 mm/h for 160 s of the rain's clock, on a sail that its pond has drawn in a little.
    let books = bench.sail.water_books();
    assert_within(0.05, books.caught as f32, 150.0 * 160.0 / 3600.0 * bench.sail.area(), "caught");
    let carried = -bench.rest(2.0).net_force.y / GRAVITY;
    assert_within(0.01, carried, bench.sail.mass() + books.held as f32, "weight carried");

    let (pond, bottom) = (bench.sail.pond_centroid().unwrap(), lowest_node(&bench));
    assert!(bottom.y < dry - 0.1 && pond.pos.distance(bottom) < 0.2, "{pond:?} over {bottom}");
    let mut nodes = Vec::new();
    bench.sail.read_cloth(&mut nodes);
    let surface: Vec<_> =
        nodes.iter().filter(|n| n.water_depth > 0.01).map(|n| n.pos.y + n.water_depth).collect();
    assert!(
        surface.len() > 9 && surface.iter().all(|y| (y - surface[0]).abs() < 0.005),
        "{surface:?}"
    );
}

#[test]
fn shade_cloth_lets_rain_through_and_holds_hail() {
    let mut bench = in_fast_rain(&SailBench::square([3.0; 4]));
    bench.run(&DOWNPOUR, 5.0);
    let books = bench.sail.water_books();
    assert!(bench.sail.pond_mass() == 0.0 && books.through > 0.95 * books.caught, "{books:?}");

    bench.run(&SteadyWind { hail: 100.0, ..SteadyWind::STILL }, 3.0);
    let hail = (bench.sail.water_books().caught - books.caught) as f32;
    assert_within(0.02, bench.sail.pond_mass(), hail, "hail held");
    assert_books_balance(&bench);
}

#[test]
fn the_broom_drops_most_of_a_pond_where_it_pokes() {
    let mut bench = in_fast_rain(&falling(0.0));
    bench.run(&DOWNPOUR, 4.0);
    bench.rest(2.0);
    let pond = bench.sail.pond_centroid().unwrap();
    let mut shed = 0.0;
    for _ in 0..90 {
        shed += bench.sail.drain_pond_at(pond.node, TICK, 1.5);
        bench.tick(&SteadyWind::STILL);
    }
    bench.rest(0.5);
    assert!(shed > 0.7 * pond.mass, "it shed {shed} kg of {}", pond.mass);
    let [(mass, pos)] = dumps(&bench)[..] else { panic!("one poke gave {:?}", dumps(&bench)) };
    assert_within(0.001, mass, shed, "the dump");
    assert!(pos.distance(pond.pos) < 0.5);
    assert_books_balance(&bench);
}

#[test]
fn a_pond_grows_alike_on_any_mesh() {
    let [coarse, default] = [9, 17].map(|mesh| {
        let mut bench = in_fast_rain(&Attachment { mesh, ..falling(0.02) });
        bench.run(&DOWNPOUR, 6.0);
        (bench.sail.water_books().held as f32, bench.sail.corners()[2].load)
    });
    assert_within(0.1, coarse.0, default.0, "water held");
    assert_within(0.1, coarse.1, default.1, "load");
}
