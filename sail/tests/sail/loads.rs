//! Corner loads: their size, and what they must not depend on.

use glam::{Quat, Vec3, vec3};
use shades_contracts::conformance::{Loads, SailBench};
use shades_contracts::core::{Footprint, GRAVITY, Rect, Solid};
use shades_contracts::sail::{Attachment, BreakCause, Fabric, Hardware, SailEvent, StaticLoad};
use shades_contracts::stand_in::SteadyWind;

use crate::{assert_within, hang, worst};

fn steady(asked: &Attachment, wind: Vec3) -> Loads {
    let (mut bench, wind) = (hang(asked), SteadyWind::of(wind));
    bench.ease_in(&wind);
    bench.run(&wind, 1.5)
}

fn causes(bench: &SailBench) -> Vec<BreakCause> {
    let cause = |event| match event {
        SailEvent::Break { cause, .. } => Some(cause),
        _ => None,
    };
    bench.sail_events().filter_map(cause).collect()
}

#[test]
fn tension_maps_to_a_mean_pull_on_posts_of_any_stiffness() {
    for (tension, pull) in [(0.6, 100.0), (1.0, 400.0), (1.4, 1000.0)] {
        let mut asked = Attachment { tension, ..SailBench::twisted() };
        asked.fixings[0].anchor.stiffness = 2e6;
        asked.fixings[1].anchor.stiffness = 5e3;
        let mean = hang(&asked).sail.corners().iter().map(|c| c.pretension).sum::<f32>() / 4.0;
        assert_within(0.01, mean, pull, "pretension");
    }
}

#[test]
fn a_steady_34_m_s_pulls_the_worst_corner_with_1_to_4_kn() {
    for bearing in [0.0f32, 45.0, 135.0, 200.0] {
        let wind = Quat::from_rotation_y(bearing.to_radians()) * Vec3::Z * 34.0;
        let load = worst(steady(&SailBench::twisted(), wind).mean);
        assert!((1000.0..=4000.0).contains(&load), "{load} N at {bearing}°");
    }
}

/// Square-on, the coefficient is a flat plate's 1.2, less what leaks through the weave.
#[test]
fn an_updraught_lifts_a_stiff_sail_as_it_would_a_flat_plate() {
    let stiff = Fabric { stiffness: 2e6, edge_stiffness: 1e6, ..Fabric::shade_cloth() };
    let asked = Attachment { fabric: stiff, tension: 1.4, mesh: 9, ..SailBench::square([3.0; 4]) };
    let sail = hang(&asked).sail;
    let lift = steady(&asked, Vec3::Y * 4.0).net_force.y + sail.mass() * GRAVITY;
    assert_within(0.02, lift, 0.5 * 1.2 * 16.0 * 1.2 * 0.95 * sail.area(), "lift");
}

#[test]
fn light_cloth_on_a_fine_mesh_outlives_a_lost_corner_at_60_m_s_and_then_stops() {
    for fabric in Fabric::built_in() {
        let mut asked = Attachment { fabric, tension: 1.4, mesh: 33, ..SailBench::twisted() };
        asked.fixings[0].hardware.rating = 2000.0;
        let mut bench = hang(&asked);
        bench.run(&SteadyWind::of(vec3(48.0, 0.0, 36.0)), 1.5);
        assert!(bench.sail.corners()[0].broken && bench.sail.is_finite());

        let travel = |bench: &mut SailBench| {
            let (mut before, mut after) = (Vec::new(), Vec::new());
            bench.sail.read_cloth(&mut before);
            bench.tick(&SteadyWind::STILL);
            bench.sail.read_cloth(&mut after);
            before.iter().zip(&after).map(|(a, b)| a.pos.distance(b.pos)).sum::<f32>()
        };
        let flogging = travel(&mut bench);
        bench.rest(6.0);
        let at_last = travel(&mut bench);
        assert!(at_last < 0.02 * flogging, "it moved {flogging} m in a tick, and then {at_last} m");
    }
}

#[test]
fn mass_and_loads_do_not_depend_on_the_mesh() {
    let [coarse, default, fine] = [9, 17, 33].map(|mesh| {
        let asked = Attachment { mesh, ..SailBench::twisted() };
        let mut bench = hang(&asked);
        let carried = -bench.rest(0.25).net_force.y;
        assert_within(0.01, carried, bench.sail.mass() * GRAVITY, "weight carried");
        (bench.sail.mass(), steady(&asked, vec3(30.0, 0.0, 16.0)).mean)
    });
    for (mass, loads) in [coarse, default] {
        assert_within(0.02, mass, fine.0, "mass");
        (0..4).for_each(|i| assert_within(0.1, loads[i], fine.1[i], "steady load"));
    }
}

#[test]
fn turning_the_rig_and_the_wind_together_changes_no_load() {
    let (turn, wind) = (Quat::from_rotation_y(37f32.to_radians()), vec3(30.0, 0.0, 8.0));
    let mut turned = SailBench::twisted();
    turned.fixings.iter_mut().for_each(|fixing| fixing.anchor.pos = turn * fixing.anchor.pos);
    let by_anchor = |asked: &Attachment, wind| {
        let ids = hang(asked).sail.corners().each_ref().map(|corner| corner.anchor.id.clone());
        let mut loads: Vec<_> = ids.into_iter().zip(steady(asked, wind).mean).collect();
        loads.sort_by(|a, b| a.0.cmp(&b.0));
        loads
    };
    for (straight, turned) in
        by_anchor(&SailBench::twisted(), wind).iter().zip(by_anchor(&turned, turn * wind))
    {
        assert_within(0.02, turned.1, straight.1, &straight.0);
    }
}

#[test]
fn a_repair_and_a_trim_do_not_jerk_the_cloth() {
    for fabric in Fabric::built_in() {
        let mut asked = Attachment { fabric, ..SailBench::square([5.5, 4.5, 5.5, 4.5]) };
        asked.fixings[0].hardware.rating = 600.0;
        let mut bench = hang(&asked);
        bench.run(&SteadyWind::of(Vec3::Y * 10.0), 0.5);
        bench.rest(5.0);
        let reach = bench.sail.corner_pos(0).unwrap().distance(bench.anchors[0]);
        assert!(reach > 4.0, "the corner hangs {reach} m from its anchor");

        bench.sail.repair(0, &Hardware::shackle(), &mut bench.events);
        let (hauling, settled) = (bench.rest(7.0).peak, bench.rest(0.5).mean);
        bench.sail.trim(0, 0.15, &mut bench.events);
        let (trimming, trimmed) = (bench.rest(2.5).peak, bench.rest(0.5).mean);
        for i in 0..4 {
            assert!(
                hauling[i] < 1.5 * settled[i],
                "hauling peaked at {hauling:?}, over {settled:?}"
            );
            assert!(
                trimming[i] < 1.5 * trimmed[i],
                "trimming peaked at {trimming:?}, over {trimmed:?}"
            );
        }
    }
}

#[test]
fn a_softer_post_spares_its_corner() {
    let load_on = |stiffness| {
        let mut asked = Attachment { mesh: 9, ..SailBench::twisted() };
        asked.fixings.iter_mut().for_each(|fixing| fixing.anchor.stiffness = stiffness);
        worst(steady(&asked, vec3(25.0, 5.0, 0.0)).mean)
    };
    let loads = [10e3, 52e3, 2e6].map(load_on);
    assert!(loads[0] < 0.95 * loads[1] && loads[1] < 0.95 * loads[2], "{loads:?}");
}

#[test]
fn a_break_names_what_brought_the_load() {
    let rig = |tension, ratings: [f32; 4]| {
        let mut asked = Attachment { tension, mesh: 9, ..SailBench::twisted() };
        asked.fixings.iter_mut().zip(ratings).for_each(|(f, rating)| f.hardware.rating = rating);
        hang(&asked)
    };
    let mut tight = rig(1.4, [1000.0, 1e6, 1e6, 1e6]);
    tight.rest(0.2);
    assert_eq!(causes(&tight), [BreakCause::Tension]);

    // Corner 3 holds with a fifth to spare, until its neighbour goes.
    let gale = SteadyWind::of(vec3(25.0, -4.0, 0.0));
    let whole = steady(&Attachment { mesh: 9, ..SailBench::twisted() }, gale.velocity).peak;
    let mut blown = rig(1.0, [0.9 * whole[0], 1e6, 1e6, 1.2 * whole[3]]);
    blown.ease_in(&gale);
    blown.run(&gale, 4.0);
    assert_eq!(causes(&blown), [BreakCause::Wind, BreakCause::Cascade]);

    let mut struck = rig(1.0, [1200.0, 1e6, 1e6, 1e6]);
    struck.throw(vec3(-0.5, 4.0, -0.5), Vec3::NEG_Y * 25.0, 0.45, 30.0);
    struck.rest(0.5);
    assert_eq!(causes(&struck), [BreakCause::Debris]);

    let mut pulled = rig(1.0, [1200.0, 1e6, 1e6, 1e6]);
    for _ in 0..60 {
        pulled.anchors[0] -= vec3(0.002, 0.0, 0.002);
        pulled.tick(&SteadyWind::STILL);
    }
    assert_eq!(causes(&pulled), [BreakCause::Sway]);
}

#[test]
fn a_sail_with_no_corner_left_blows_away_and_shades_nothing() {
    let mut asked = Attachment { mesh: 9, ..SailBench::twisted() };
    asked.fixings.iter_mut().for_each(|fixing| fixing.hardware.rating = 600.0);
    let mut bench = hang(&asked);
    bench.run(&SteadyWind::of(vec3(80.0, 8.0, 0.0)), 30.0);
    let gone = bench.sail.corner_pos(0).unwrap();
    assert!(bench.sail.is_finite() && (30.0..50.0).contains(&gone.length()), "it is at {gone}");
    bench.sail.come_to_rest(&SailBench::GROUND);
    let under_it = Rect { x: gone.x, z: gone.z, w: 8.0, d: 8.0 };
    assert_eq!(bench.sail.coverage_over(under_it, Vec3::Y, &SailBench::GROUND), 0.0);
}

#[test]
fn blown_cloth_lies_against_a_wall_and_not_in_it() {
    let mut asked = Attachment { mesh: 9, ..SailBench::twisted() };
    asked.fixings[..2].iter_mut().for_each(|fixing| fixing.hardware.rating = 600.0);
    let footprint = Footprint::Rect(Rect { x: 0.0, z: 3.5, w: 20.0, d: 0.1 });
    let furthest_south = |solids| {
        let (mut bench, mut nodes) = (hang(&asked), Vec::new());
        bench.solids = solids;
        let after_a_tick = |_| {
            bench.tick(&SteadyWind::of(Vec3::Z * 35.0));
            bench.sail.read_cloth(&mut nodes);
            nodes.iter().map(|node| node.pos.z).fold(f32::MIN, f32::max)
        };
        (0..180).map(after_a_tick).fold(f32::MIN, f32::max)
    };
    assert!(furthest_south(Vec::new()) > 6.0);
    assert!(furthest_south(vec![Solid { footprint, bottom: 0.0, top: 12.0 }]) < 3.45);
}

/// In a breeze the cloth barely moves, and must pull like a rigid plate: s (2.2 - s), less the weave's 5%.
/// In a gale it gives way to the wind, and must stay inside EN 1991-1-4's envelope for a monopitch canopy.
#[test]
fn a_pitched_sail_pulls_like_a_plate_in_a_breeze_and_under_the_canopy_envelope_in_a_gale() {
    let mut flatter = [f32::MIN; 2];
    for (pitch, most_down, most_up) in [
        (0.0f32, 0.2, 0.5),
        (5.0, 0.4, 0.7),
        (10.0, 0.5, 0.9),
        (15.0, 0.7, 1.1),
        (20.0, 0.8, 1.3),
        (25.0, 1.0, 1.6),
        (30.0, 1.2, 1.8),
    ] {
        // The north edge is the high one, so a northerly gets under it.
        let tilt = Quat::from_rotation_x(pitch.to_radians());
        let mut asked = SailBench::square([0.0; 4]);
        asked.fixings.iter_mut().for_each(|f| f.anchor.pos = tilt * f.anchor.pos + Vec3::Y * 5.0);
        let sail = hang(&asked).sail;
        let coefficient = |speed: f32| {
            let force = steady(&asked, Vec3::Z * speed).net_force + Vec3::Y * sail.mass() * GRAVITY;
            force.dot(tilt * Vec3::Y) / (0.5 * 1.2 * speed * speed.abs() * sail.area())
        };
        let [breeze, up, down] = [2.0, 25.0, -25.0].map(coefficient);
        let sine = libm::sinf(pitch.to_radians());
        let plate = 0.95 * sine * (2.2 - sine);
        println!("{pitch}°: plate {plate:.2}, breeze {breeze:.2}, gale up {up:.2}, down {down:.2}");
        assert!((breeze - plate).abs() < 0.02 + 0.1 * plate);
        assert!((flatter[0]..most_up).contains(&up) && (flatter[1]..most_down).contains(&down));
        flatter = [up, down];
    }
}

#[test]
fn a_crowded_pressure_acts_a_quarter_of_the_way_in_and_a_swayed_anchor_pulls() {
    let mut asked = SailBench::twisted();
    asked.fabric = Fabric { edge_curve: 0.0, stiffness: 2e6, edge_stiffness: 3e6, ..asked.fabric };
    asked.fixings.iter_mut().for_each(|fixing| fixing.anchor.pos.y = 3.0);
    let sail = hang(&asked).sail;
    let forces = |load| sail.static_shape(load).unwrap().corner_forces.unwrap();
    let weight = sail.mass() * GRAVITY;
    let places = sail.corners().each_ref().map(|corner| corner.anchor.pos);

    let crowded_toward = Some(Vec3::X);
    let lifted = forces(StaticLoad { pressure: 100.0, crowded_toward, ..StaticLoad::default() });
    let lift = lifted.iter().sum::<Vec3>().y + weight;
    assert_within(0.02, lift, 100.0 * sail.area(), "the whole lift");
    let moment = (0..4).map(|i| lifted[i].y * places[i].x).sum::<f32>();
    assert_within(0.05, moment / lift, sail.area().sqrt() / 4.0, "its arm");

    // The posts take up the 10 mm, less what the sheet's sag gives back.
    let sway = places.map(|pos| pos.with_y(0.0).normalize() * 0.01);
    let gained = forces(StaticLoad { sway, ..StaticLoad::default() })[0].length();
    let stiffness = sail.corners()[0].anchor.stiffness;
    let least = 0.01 * stiffness;
    assert!((least..least + sail.corners()[0].pretension).contains(&gained), "{gained} N");
}
