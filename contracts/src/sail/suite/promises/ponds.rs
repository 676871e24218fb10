//! Rain and hail on the cloth.

use super::*;
use crate::core::{Footprint, Solid, WATER_DENSITY};

pub(super) const CHECKS: &[Check<Attach>] = &[
    ("a pond is the rain that fell, lies level, and deepens its own hollow", gathers),
    ("a steep or well twisted sail sheds its rain", sheds),
    ("in time-lapse, rain runs off as it does on the real clock", time_lapse),
    ("shade cloth lets rain through and holds hail", shade_cloth),
    ("an open weave lets its share of hail through, and holds the rest", open_weave),
    ("flogging cloth throws off its hail", flings),
    ("a roof keeps the rain off the cloth under it", roofs),
    ("nearly flat waterproof cloth ponds until a corner gives, and dumps it", dumps),
    ("a broom lifts the cloth, and the pond rolls away from it and off an edge", broom),
    ("what is pouring as the storm ends, or is left on a blown sail, is told as a dump", finishes),
    ("the least rain or hail on the cloth shows in the hash", hashed),
];

const DOWNPOUR: SteadyWind = SteadyWind { rain: 150.0, ..SteadyWind::STILL };
const HAIL: SteadyWind = SteadyWind { hail: 100.0, ..SteadyWind::STILL };

/// Waterproof cloth on shackles that falls to the south by this share.
fn falling(fall: f32) -> Attachment {
    let high = 3.0 + 5.4 * fall;
    let mut asked =
        Attachment { fabric: Fabric::waterproof(), ..SailBench::square([high, high, 3.0, 3.0]) };
    asked.fixings.iter_mut().for_each(|fixing| fixing.hardware = Hardware::shackle());
    asked
}

/// After `seconds` of a downpour, on a clock that runs 40 times as fast.
fn rained_on(attach: Attach, asked: &Attachment, seconds: f64) -> Result<SailBench, String> {
    let mut bench = hang(attach, asked)?;
    bench.rain_clock = 40.0;
    bench.run(&DOWNPOUR, seconds);
    Ok(bench)
}

fn dumps_of(bench: &SailBench) -> Vec<(f32, Vec3)> {
    let dump = |event| match event {
        SailEvent::PondDump { mass, pos } => Some((mass, pos)),
        _ => None,
    };
    bench.sail_events().filter_map(dump).collect()
}

pub(super) fn books_balance(bench: &SailBench) -> Seen {
    let books = bench.sail.water_books();
    let accounted = books.held + books.through + books.spilled + books.broomed;
    near_share("the water accounted for", accounted as f32, books.caught as f32, 1e-4)
}

fn gathers(attach: Attach) -> Seen {
    let dry = middle(&hang(attach, &falling(0.0))?);
    let mut bench = rained_on(attach, &falling(0.0), 4.0)?;
    bench.rest(4.0);
    // 150 mm/h for 160 s of the rain's clock, on a sail that its pond has drawn in a little.
    let (books, area) = (bench.sail.water_books(), bench.sail.area());
    near_share("what it caught", books.caught as f32, 150.0 * 160.0 / 3600.0 * area, 0.05)?;
    let carried = -bench.rest(2.0).net_force.y / GRAVITY;
    near_share("what the anchors carry", carried, bench.sail.mass() + books.held as f32, 0.01)?;

    let (pond, nodes) = (bench.sail.pond_centroid().ok_or("there is no pond")?, cloth(&bench));
    near_share("the pond", pond.mass, books.held as f32, 0.05)?;
    let bottom = middle(&bench);
    within("the middle's fall", dry.pos.y - bottom.pos.y, 0.1..)?;
    near_point("the pond's centre", pond.pos, bottom.pos, 0.2)?;
    bench.sail.come_to_rest(&SailBench::GROUND, &[]);
    near_point("its middle, at rest,", middle(&bench).pos, bottom.pos, 0.03)?;
    let deep: Vec<_> = nodes.iter().filter(|node| node.water_depth > 0.01).collect();
    within("the count of nodes under it", deep.len(), 10..)?;
    let level = bottom.pos.y + bottom.water_depth;
    deep.iter().try_for_each(|it| near("its surface", it.pos.y + it.water_depth, level, 0.005))
}

fn sheds(attach: Attach) -> Seen {
    let twisted =
        Attachment { fabric: Fabric::waterproof(), ..SailBench::square([4.2, 2.4, 4.2, 2.4]) };
    for asked in [falling(0.3), twisted] {
        let bench = rained_on(attach, &asked, 10.0)?;
        let books = bench.sail.water_books();
        ensure!(bench.sail.pond_mass() < 30.0 && books.spilled > 0.8 * books.caught, "{books:?}");
        equal("what it told", bench.sail_events().next(), None)?;
        books_balance(&bench)?;
    }
    Ok(())
}

fn shade_cloth(attach: Attach) -> Seen {
    let mut bench = rained_on(attach, &SailBench::square([3.0; 4]), 5.0)?;
    let books = bench.sail.water_books();
    equal("its pond", (bench.sail.pond_mass(), bench.sail.pond_centroid()), (0.0, None))?;
    within("the share that went through", books.through / books.caught, 0.95..=1.0)?;
    bench.run(&HAIL, 3.0);
    let hail = 100.0 * 120.0 / 3600.0 * bench.sail.area();
    near_share("the hail held", bench.sail.pond_mass(), hail, 0.04)?;
    let seen = middle(&bench).hail_depth * WATER_DENSITY;
    near_share("its depth", seen, hail / bench.sail.area(), 0.2)?;
    let seen = bench.sail.pond_centroid().map_or(Vec3::NAN, |it| it.pos);
    near_point("its centre", seen, Vec3::Y * 2.8, 0.3)?;
    books_balance(&bench)
}

fn time_lapse(attach: Attach) -> Seen {
    let hung = hang(attach, &Attachment { mesh: 9, ..falling(0.3) })?;
    let held = |rain_clock| {
        let mut bench = hung.clone();
        (bench.rain_clock, bench.is_time_lapse) = (rain_clock, true);
        bench.run(&DOWNPOUR, 10.0 / f64::from(rain_clock));
        bench.sail.water_books().held as f32
    };
    near_share("the water on it", held(10.0), held(1.0), 0.05)
}

fn open_weave(attach: Attach) -> Seen {
    let fabric = Fabric { hail_through: 0.4, ..Fabric::open_weave() };
    let mut bench = hang(attach, &Attachment { fabric, mesh: 9, ..SailBench::square([3.0; 4]) })?;
    bench.rain_clock = 40.0;
    bench.run(&HAIL, 1.5);
    bench.rest(3.0);
    let (books, hail) = (bench.sail.water_books(), 100.0 * 60.0 / 3600.0 * bench.sail.area());
    near_share("the hail that went through", books.through as f32, 0.4 * hail, 0.04)?;
    near_share("the hail held", bench.sail.pond_mass(), 0.6 * hail, 0.04)?;
    books_balance(&bench)
}

fn flings(attach: Attach) -> Seen {
    let mut asked = twisted();
    asked.fixings[..2].iter_mut().for_each(|fixing| fixing.hardware.rating = 600.0);
    let mut bench = hang(attach, &asked)?;
    bench.rain_clock = 10.0;
    bench.run(&GALE, 1.0);
    bench.run(&SteadyWind { velocity: GALE.velocity, ..HAIL }, 3.0);
    let books = bench.sail.water_books();
    within("the share that it still holds", books.held / books.caught, ..0.1)?;
    books_balance(&bench)
}

fn roofs(attach: Attach) -> Seen {
    let hung = hang(attach, &SailBench::square([3.0; 4]))?;
    for weather in [DOWNPOUR, HAIL] {
        let caught = |x, bottom| {
            let (mut bench, over) = (hung.clone(), Rect { x, z: 0.0, w: 20.0, d: 20.0 });
            bench.solids.push(Solid {
                footprint: Footprint::Rect(over),
                bottom,
                top: bottom + 0.2,
            });
            bench.run(&weather, 0.1);
            bench.sail.water_books().caught as f32
        };
        for (what, x, bottom, due) in
            [("over it", 0.0, 4.0, 0.0), ("over half", 10.1, 4.0, 0.5), ("below", 0.0, 2.0, 1.0)]
        {
            let about = &format!("the share caught with a roof {what}");
            near(about, caught(x, bottom) / caught(20.0, 4.0), due, 0.06)?;
        }
    }
    Ok(())
}

/// Rains on it until a corner goes, and returns the heaviest pond.
fn until_it_breaks(bench: &mut SailBench, weather: &SteadyWind) -> Result<f32, String> {
    let mut heaviest = 0.0f32;
    for _ in 0..1200 {
        bench.tick(weather);
        heaviest = heaviest.max(bench.sail.pond_mass());
        match bench.sail_events().next() {
            Some(SailEvent::Break { cause: BreakCause::Pond, .. }) => return Ok(heaviest),
            told => equal("what it told", told, None)?,
        }
    }
    Err(format!("it held, with {heaviest} kg"))
}

fn dumps(attach: Attach) -> Seen {
    for (fall, velocity) in [(0.0, Vec3::ZERO), (0.02, Vec3::Z * 10.0), (0.02, Vec3::X * 10.0)] {
        let mut bench = rained_on(attach, &falling(fall), 0.0)?;
        let weather = SteadyWind { velocity, ..DOWNPOUR };
        let heaviest = until_it_breaks(&mut bench, &weather)?;
        bench.run(&weather, 4.0);
        let dumped: f32 = dumps_of(&bench).iter().map(|dump| dump.0).sum();
        within("the pond", heaviest, 200.0..)?;
        within("the share of it that came down", dumped / heaviest, 0.7..1.3)?;
        books_balance(&bench)?;
    }
    Ok(())
}

/// Pushes up from `at` for `seconds`, and returns the kg broomed off.
pub(super) fn heave(bench: &mut SailBench, at: Vec3, seconds: f64) -> f32 {
    bench.sail.push_up(Some(Push { at, radius: 1.5 }));
    bench.run(&SteadyWind::STILL, seconds);
    bench.sail.push_up(None);
    bench.sail.water_books().broomed as f32
}

fn broom(attach: Attach) -> Seen {
    let mut water = rained_on(attach, &falling(0.0), 4.0)?;
    water.rest(2.0);
    let mut hail = hang(attach, &Attachment { fabric: Fabric::default(), ..falling(0.0) })?;
    hail.rain_clock = 40.0;
    hail.run(&HAIL, 3.0);
    for (full, way) in [(&water, Vec3::X), (&water, -Vec3::Z), (&hail, -Vec3::X)] {
        let (pond, mut bench) = (full.sail.pond_mass(), full.clone());
        equal("what a push from outside sheds", heave(&mut bench, way * -6.0, 0.2), 0.0)?;
        within("the share shed at once", heave(&mut bench, way * -1.5, 0.1) / pond, ..0.1)?;
        let shed = heave(&mut bench, way * -1.5, 3.0);
        within("the share shed", shed / pond, 0.7..1.3)?;
        bench.rest(0.5);
        let dumps = dumps_of(&bench);
        let beyond = dumps.iter().filter(|(_, pos)| pos.dot(way) > 1.5).map(|dump| dump.0);
        within("the share told at the far edge", beyond.sum::<f32>() / shed, 0.7..1.05)?;
        books_balance(&bench)?;
    }
    let mut dry = hang(attach, &falling(0.0))?;
    let before = middle(&dry).pos.y;
    heave(&mut dry, Vec3::ZERO, 0.5);
    within("how far it lifts dry cloth", middle(&dry).pos.y - before, 0.05..0.7)
}

fn finishes(attach: Attach) -> Seen {
    let finished = |mut bench: SailBench| {
        bench.sail.finish_pouring(&SailBench::GROUND, &[], &mut bench.events);
        books_balance(&bench).map(|()| dumps_of(&bench).iter().map(|dump| dump.0).sum::<f32>())
    };
    let mut bench = rained_on(attach, &Attachment { mesh: 9, ..falling(0.0) }, 4.0)?;
    equal("the dump of a pond that stays", finished(bench.clone())?, 0.0)?;
    let mut pushed = bench.clone();
    let shed = heave(&mut pushed, Vec3::X, 1.2);
    within("the share of a last push that is told", finished(pushed)? / shed, 0.8..1.01)?;
    let heaviest = until_it_breaks(&mut bench, &DOWNPOUR)?;
    within("the share that a last tick's break dumps", finished(bench)? / heaviest, 0.7..1.1)
}

/// So little falls that it moves no node.
fn hashed(attach: Attach) -> Seen {
    let hung = hang(attach, &twisted())?;
    let [dry, rain, hail] = [(0.0, 0.0), (1e-6, 0.0), (0.0, 1e-6)].map(|(rain, hail)| {
        let mut bench = hung.clone();
        bench.tick(&SteadyWind { rain, hail, ..SteadyWind::STILL });
        bench.sail.state_hash()
    });
    equal("whether rain and hail show", [rain != dry, hail != dry], [true; 2])
}
