//! Where guests go, and how fast.

use super::venue::Venue;
use super::*;

pub(super) const CHECKS: &[Check<MakeCrowd>] = &[
    ("rain drives guests under the sail, apart and off the bed, where a break hurts them", shelter),
    ("guests drink at their own thirst, and the drunker they are the slower they go", drink),
    ("the drunker a guest is, the likelier a scene", scenes),
    ("a guest walks round what lands, and waits while there is no way", reroutes),
    ("an overfull shed brings the inspector, and a messy guest wanders out", overfull),
];

fn shelter(make: MakeCrowd) -> Seen {
    let mut venue = Venue::new(make, 1, Venue::scene(&[0.0; 4]));
    equal("the shed's door", venue.crowd.shed_door(), venue.world.point_at(Vec2::new(8.25, 4.25)))?;
    let wet = Party::default().wet_rain;
    for (share, seconds, is_wet) in [(0.49, 5.0, false), (0.51, 12.0, true)] {
        (venue.wind.rain, venue.wind.hail) = (share * wet, share * wet);
        let guests = venue.run(seconds).guests().to_vec();
        for (index, guest) in guests.iter().enumerate() {
            let at = guest.pos.xz();
            let is_there = if is_wet { at.abs().max_element() < 2.5 } else { at.x < -6.0 };
            let is_apart = guests[..index].iter().all(|other| other.pos.distance(guest.pos) > 0.6);
            let is_right = is_there && is_apart && guest.is_under_sail == is_wet;
            ensure!(is_right && !venue.world.garden_bed().contains(at), "one is {guest:?}");
        }
    }
    venue.send(0);
    venue.run(15.0);
    [BREAK; 2].into_iter().for_each(|event| venue.pending.push(event));
    let log = *venue.run(0.1).log();
    let seen = (log.hurt, log.in_shed, log.witnesses);
    equal("the count hurt, in the shed and looking on", seen, (3, 1, 4))?;
    equal("the calls", [Trouble::UnderSail, Trouble::Hurt].map(|it| venue.calls(it)), [2, 1])
}

fn drink(make: MakeCrowd) -> Seen {
    let Party { walk_speed, scene_time, .. } = Party::default();
    for (drunk, pace, wait) in [(0.0, walk_speed, 0.0), (1.0, 0.4 * walk_speed, scene_time)] {
        let mut scene = Venue::scene(&[drunk]);
        scene.party.iter_mut().for_each(|party| party.scene_chance = 1.0);
        let mut venue = Venue::new(make, 1, scene);
        venue.send(0);
        let walking = venue.run(f64::from(wait) + 2.0).guests()[0];
        near("their speed", walking.speed, pace, 1e-5)?;
        near("their facing, going east,", Vec2::from_angle(walking.facing).x, 1.0, 0.01)?;
        (0..3000).find(|_| venue.run(1.0 / 60.0).log().in_shed == 1).ok_or("they never arrived")?;
        near("the time for 16.5 m", seconds_at(venue.tick) as f32, 16.5 / pace + wait, 0.1)?;
    }
    let mut scene = Venue::scene(&[0.3]);
    scene.party.iter_mut().for_each(|party| party.guests[0].person.thirst = 2.0);
    let mut venue = Venue::new(make, 1, scene);
    let stages = [0.0, 5.9, 0.2].map(|seconds| venue.run(seconds).guests()[0].drink);
    equal("after 0, 5.9 and 6.1 s, their drink", stages, [Drink::Tipsy, Drink::Tipsy, Drink::Loose])
}

fn scenes(make: MakeCrowd) -> Seen {
    [(0.0, 0.0), (0.5, 0.15), (1.0, 0.1)].into_iter().try_for_each(|(drunk, tolerance)| {
        let makes_one = |&seed: &u32| {
            let mut venue = Venue::new(make, seed, Venue::scene(&[drunk]));
            venue.send(0);
            venue.run(0.1).guests()[0].doing == Doing::MakingScene
                && venue.calls(Trouble::Scene) == 1
        };
        let share = (0..100).filter(makes_one).count() as f32 / 100.0;
        near("the share who make one", share, drunk * Party::default().scene_chance, tolerance)
    })
}

fn reroutes(make: MakeCrowd) -> Seen {
    let mut venue = Venue::new(make, 1, Venue::scene(&[0.0]));
    venue.send(0);
    equal("the end of their route", venue.run(1.0).route(0).last(), Some(&Vec2::new(8.25, 4.25)))?;
    let wall: Vec<_> =
        (-10..=10i8).map(|z| Circle { centre: Vec2::new(0.0, z.into()), radius: 0.5 }).collect();
    venue.world.set_obstacles(&wall);
    within("their x behind a wall", venue.run(20.0).guests()[0].pos.x, ..-6.0)?;
    equal("the count of re-routes", venue.count(StreetEvent::Reroute { guest: 0 }), 1)?;
    venue.world.set_obstacles(&wall[4..]);
    for _ in 0..1500 {
        let (before, after) = (venue.crowd.guests()[0].pos, venue.run(1.0 / 60.0).guests()[0]);
        ensure!(venue.world.is_walkable(after.pos.xz()), "they cut through {}", after.pos);
        within("a step", before.xz().distance(after.pos.xz()), ..after.speed / 60.0 + 1e-4)?;
    }
    equal("the count in the shed once there is a way", venue.crowd.log().in_shed, 1)
}

fn overfull(make: MakeCrowd) -> Seen {
    let mut venue = Venue::new(make, 1, Venue::scene(&[0.0, 0.0, 0.8]));
    (0..3).for_each(|guest| venue.send(guest));
    for (seconds, due) in [(30.0, (3, false)), (120.0, (2, true))] {
        let log = venue.run(seconds).log();
        equal("the count inside, and the call", (log.in_shed, log.inspector_called), due)?;
    }
    equal("the count who left", venue.count(StreetEvent::Door { guest: 2, is_in: false }), 1)?;
    within("the calls about the shed", venue.calls(Trouble::ShedFull), 2..20)?;
    let seen = [Trouble::Wandering, Trouble::Inspector].map(|it| venue.calls(it));
    equal("the other calls", seen, [1, 1])
}
