//! The boss's rules, and what a storm does to the meters and the log.

use super::venue::Venue;
use super::*;
use crate::core::{Rect, near};
use crate::player::{KnockdownCause, PlayerEvent};
use crate::sail::suite::SailBench;
use crate::weather::WeatherEvent;

pub(super) const CHECKS: &[Check<MakeCrowd>] = &[
    ("a rig is held against each rule as it hangs", rigs),
    ("a corner that is moved is held against the rules, and takes the shelter with it", moved),
    ("a rule holds only from its text", texts),
    ("each thing that happens asks its own reaction of the meters", reactions),
    ("what goes on is felt once a second", stewing),
    ("a dump is logged on the bed, and hurts only those whom it lands on", dumps),
    ("of several sails, only the one over a guest shelters or hurts them", several_sails),
];

pub(super) fn dump(mass: f32, pos: Vec3) -> SailEvent {
    SailEvent::PondDump { mass, pos }
}

fn rigs(make: MakeCrowd) -> Seen {
    // The low corners are 2.5 m up, over ground that is 5 cm up at the south-west one.
    let middle = Some(Rect { x: 0.0, z: 0.0, w: 1.0, d: 1.0 });
    let rule = |test, figure| Rule { figure, ..Rule::new("rule", test) };
    let off = |name: &str| Rule { anchors: vec![name.into()], ..rule(RuleTest::KeepOff, 0.0) };
    let south_west = Some(Rect { x: -3.0, z: 3.0, w: 2.0, d: 2.0 });
    for (rule, is_broken) in [
        (off("post"), true),
        (off("b"), true),
        (off("tree"), false),
        (rule(RuleTest::Headroom, 2.4), false),
        (Rule { area: south_west, ..rule(RuleTest::Headroom, 2.48) }, true),
        (Rule { area: middle, ..rule(RuleTest::Headroom, 2.8) }, false),
        (rule(RuleTest::MostTension, 0.95), true),
        (rule(RuleTest::MostTension, 1.0), false),
    ] {
        let mut venue =
            Venue::new(make, 1, StreetScene { rules: vec![rule.clone()], ..Venue::scene(&[]) });
        let crowd = venue.run(0.1);
        let seen = [crowd.rig_breaches()[0], crowd.log().broken_rules[0]];
        equal(&format!("{rule:?}"), seen, [is_broken; 2])?;
        let breach = is_broken.then_some(StreetEvent::Breach { rule: 0 });
        equal("what was told", venue.heard, breach.into_iter().collect())?;
    }
    Ok(())
}

fn texts(make: MakeCrowd) -> Seen {
    let rules =
        [(RuleTest::LadderWind, 10.0), (RuleTest::MostDumped, 70.0), (RuleTest::ClearSail, 5.0)];
    let rules =
        rules.map(|(test, figure)| Rule { at: 20.0, figure, ..Rule::new("rule", test) }).into();
    let scene = StreetScene { rules, ..Venue::scene(&[0.0]) };
    let mut venue = Venue::new(make, 1, scene.clone());
    // The seconds to run, the wind, whether they are on the ladder, a dump, and the rules broken by then.
    for (seconds, speed, is_on_ladder, dumped, due) in [
        (19.9, 11.0, true, 80.0, [false; 3]),
        (1.0, 11.0, false, 0.0, [false; 3]),
        (1.0, 9.0, true, 0.0, [false; 3]),
        (3.0, 11.0, true, 1.0, [true, true, false]),
        (0.2, 0.0, false, 0.0, [true; 3]),
    ] {
        (venue.wind, venue.is_on_ladder) =
            (SteadyWind { rain: 40.0, ..SteadyWind::of(Vec3::X * speed) }, is_on_ladder);
        venue.pending.push(dump(dumped, Vec3::X));
        equal("the rules broken", venue.run(seconds).log().broken_rules, due)?;
    }
    equal("the count of one rule's texts", venue.count(StreetEvent::Text { rule: 2 }), 1)?;
    let mut careful = Venue::new(make, 1, scene);
    careful.run(21.0);
    careful.pending.push(dump(60.0, Vec3::X));
    let seen = careful.run(6.0).log().broken_rules;
    equal("with little dumped and nobody under it, those", seen, [false; 3])
}

/// A party of two at which only the reaction of this name moves the meters, by a point of aggro.
pub(super) fn minding(make: MakeCrowd, name: &str) -> Venue {
    let mut scene = Venue::scene(&[0.0, 0.0]);
    let of = |own| Shift { aggro: f32::from(own == name), ..Shift::default() };
    scene.reactions = Reactions {
        blown: of("blown"),
        repair: of("repair"),
        flogging: of("flogging"),
        dump: of("dump"),
        knockdown: of("knockdown"),
        weathered: of("weathered"),
        breach: of("breach"),
        wet: of("wet"),
        sheltered: of("sheltered"),
        scene: of("scene"),
        crowded: of("crowded"),
        hurt: of("hurt"),
        floored: of("floored"),
        drenched: of("drenched"),
        helped: of("helped"),
    };
    Venue::new(make, 1, scene)
}

/// Hangs a sail whose first corner holds 500 N, and runs it in this wind.
fn strain(venue: &mut Venue, wind: f32) {
    let mut asked = SailBench::twisted();
    asked.fixings[0].hardware.rating = 500.0;
    let mut bench = SailBench::hang(crate::sail::stand_in::sail, &asked).expect("the rig is good");
    bench.run(&SteadyWind::of(Vec3::X * wind), 1.0);
    venue.sail = bench.sail;
}

fn reactions(make: MakeCrowd) -> Seen {
    let gust = WeatherEvent::Gust { power: 5.0 }.into();
    let happenings: [(_, EventKind, _, _); 7] = [
        ("blown", BREAK.into(), 0.0, 1.0),
        ("repair", SailEvent::Repair { corner: 0 }.into(), 0.0, 1.0),
        ("dump", dump(250.0, Vec3::X * 9.0).into(), 0.0, 2.5),
        ("knockdown", PlayerEvent::Knockdown { cause: KnockdownCause::Wind }.into(), 0.0, 1.0),
        ("weathered", gust, 0.0, 1.0),
        ("weathered", gust, 40.0, 0.0),
        ("scene", StreetEvent::Scene { guest: 0 }.into(), 0.0, 1.0),
    ];
    for (name, event, wind, due) in happenings {
        let mut venue = minding(make, name);
        strain(&mut venue, wind);
        venue.pending.push(event);
        equal(&format!("the count of {name:?}"), venue.run(0.1).meters().aggro, due)?;
    }
    // With the meters at their ends, only the crowd's memory of it can move the hash.
    let [before, after] = [0, 1].map(|times| {
        let meters = Meters { vibe: 100.0, aggro: 0.0, hype: 100.0 };
        let mut venue = Venue::new(make, 1, StreetScene { meters, ..Venue::scene(&[0.0]) });
        (0..times).for_each(|_| venue.pending.push(StreetEvent::Door { guest: 0, is_in: true }));
        venue.run(0.1).state_hash()
    });
    ensure!(before != after, "that a guest has sheltered is not hashed");
    let mut venue = minding(make, "sheltered");
    venue.send(0);
    venue.run(15.0);
    venue.pending.push(StreetEvent::Door { guest: 0, is_in: true });
    equal("the count for one who shelters twice", venue.run(0.1).meters().aggro, 1.0)
}

fn stewing(make: MakeCrowd) -> Seen {
    // The reaction, the wind that the sail has had, the hail, and how often it is felt in 3 s.
    for (name, wind, hail, due, straining) in [
        ("wet", 0.0, 0.0, 0.0, 0),
        ("wet", 13.0, 1.0, 6.0, 1),
        ("wet", 40.0, 0.0, 6.0, 0),
        ("flogging", 40.0, 0.0, 3.0, 0),
        ("crowded", 0.0, 0.0, 0.0, 0),
    ] {
        let mut venue = minding(make, name);
        venue.wind.rain = 40.0;
        let before = venue.run(12.0).meters().aggro;
        venue.wind.hail = hail;
        if wind > 0.0 {
            strain(&mut venue, wind);
        }
        equal(&format!("the count of {name:?}"), venue.run(3.0).meters().aggro - before, due)?;
        equal("the calls about a straining corner", venue.calls(Trouble::Straining), straining)?;
    }
    let mut venue = minding(make, "crowded");
    (0..2).for_each(|guest| venue.send(guest));
    let before = venue.run(15.0).meters().aggro;
    equal("the count for one too many", venue.run(3.0).meters().aggro - before, 3.0)
}

fn dumps(make: MakeCrowd) -> Seen {
    let mut venue = Venue::new(make, 1, Venue::scene(&[0.0]));
    let guest = venue.crowd.guests()[0].pos;
    for (mass, pos, due) in [
        (30.0, Vec3::X, (30.0, 0)),
        (TruthLog::SPLASH - 1.0, guest, (30.0, 0)),
        (90.0, guest + Vec3::X * 1.6, (30.0, 0)),
        (TruthLog::SPLASH, guest + Vec3::X * 1.4, (30.0, 1)),
    ] {
        venue.pending.push(dump(mass, pos));
        let log = venue.run(0.1).log();
        equal("the kg on the bed, and the count hurt,", (log.dumped_on_bed, log.hurt), due)?;
    }
    ensure!(venue.crowd.is_finite(), "it says that it is not finite");
    venue.pending.push(dump(f32::NAN, Vec3::X));
    equal("whether it is finite after a dump that is not", venue.run(0.1).is_finite(), false)
}

fn moved(make: MakeCrowd) -> Seen {
    let rule = Rule { anchors: vec!["tree".into()], ..Rule::new("gum", RuleTest::KeepOff) };
    let mut scene = StreetScene { rules: vec![rule], ..Venue::scene(&[0.0]) };
    // Under the corner that is to move, which is the one in the north-east.
    scene.party.iter_mut().for_each(|party| party.gather = Vec2::new(2.25, -2.25));
    let mut venue = Venue::new(make, 1, scene);
    let own = crate::world::Anchor::clone(&venue.sail.corners()[1].anchor);
    let pos = Vec3::new(1.0, 3.0, -1.0);
    let gum = crate::world::Anchor { id: "gum".into(), kind: "tree".into(), pos, ..own };
    let seen = |crowd: &dyn Crowd| (crowd.log().broken_rules[0], crowd.guests()[0].is_under_sail);
    equal("the breach and the shelter before", seen(venue.run(0.1)), (false, true))?;
    venue.sail.drop_pin(1, &mut Events::default());
    venue.sail.move_corner(1, &Arc::new(gum), pos);
    venue.sail.repair(1, &crate::sail::Hardware::shackle(), &mut venue.pending);
    equal("those after", seen(venue.run(0.1)), (true, false))
}

fn several_sails(make: MakeCrowd) -> Seen {
    // The triangle is nearer to where they gather. Its corners are 4 to 6.
    let ring = [(-9.0, 7.0), (-7.0, 0.5), (-3.5, 6.0)].map(|(x, z)| Vec3::new(x, 3.0, z));
    let mut triangle = SailBench::posts_at(&ring);
    triangle.fixings.iter_mut().for_each(|fixing| fixing.anchor.id += " of the triangle");
    let sails = [SailBench::twisted(), triangle];
    for (blown, hurt) in [(0, 0), (5, 1)] {
        let mut scene = Venue::scene(&[0.0]);
        (scene.reactions.flogging, scene.reactions.wet) =
            (Shift::default(), Shift { hype: 1.0, ..Shift::default() });
        let mut venue = Venue::under(&sails, make, 1, scene);
        venue.wind.rain = 40.0;
        let guest = venue.run(10.0).guests()[0];
        ensure!(guest.is_under_sail && guest.pos.x < -4.0, "they sheltered at {}", guest.pos);

        let mut asked = sails.clone();
        let mut fixings = asked.iter_mut().flat_map(|sail| &mut sail.fixings);
        fixings.nth(blown).into_iter().for_each(|fixing| fixing.hardware.rating = 1.0);
        let hung = crate::sail::stand_in::sail(&asked, &SailBench::GROUND);
        let mut bench = SailBench::of(hung.map_err(|error| error.to_string())?);
        bench.run(&SteadyWind::STILL, 0.1);
        venue.sail = bench.sail;
        let (load, limit, part, cause) = (2.0, 1.0, FailedPart::Hardware, BreakCause::Gust);
        venue.pending.push(SailEvent::Break { corner: blown as u8, load, limit, part, cause });
        equal(
            &format!("with corner {blown} blown, the count hurt"),
            venue.run(0.1).log().hurt,
            hurt,
        )?;
        let before = venue.crowd.meters().hype;
        near(
            "the seconds in the rain",
            venue.run(3.0).meters().hype - before,
            3.0 * hurt as f32,
            1e-3,
        )?;
    }
    Ok(())
}
