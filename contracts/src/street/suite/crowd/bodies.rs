//! What the wind, debris, water and a rope do to guests.

use super::scoring::{dump, minding};
use super::venue::Venue;
use super::*;
use crate::debris::{DebrisEvent, PieceId};
use crate::player::KnockdownCause;

pub(super) const CHECKS: &[Check<MakeCrowd>] = &[
    ("a guest feels the wind, and is floored for a while by a hard enough blow", blows),
    ("water drenches a guest, and a lot of it floors them", water),
    ("more hands hold more, and drunks hold worse", strength),
    ("too much pull drags a crew, and far too much floors it", dragged),
    ("a crew that loses its first guest keeps its place on the rope", thinned),
];

fn hit(guest: u8, momentum: f32) -> DebrisEvent {
    DebrisEvent::HitGuest { piece: PieceId(0), guest, momentum: Vec3::X * momentum }
}

fn blows(make: MakeCrowd) -> Seen {
    let (mut venue, party) = (minding(make, "floored"), Party::default());
    venue.wind = SteadyWind::of(Vec3::Z * 12.0);
    equal("the wind on them", venue.run(0.1).guests()[0].wind, Vec2::Y * 12.0)?;
    venue.send(0);
    venue.pending.push(hit(0, party.floor_momentum - 1.0));
    equal("after a light blow, they are", venue.run(0.1).guests()[0].doing, Doing::GoingToShed)?;
    [0, 0, 9].into_iter().for_each(|guest| venue.pending.push(hit(guest, party.floor_momentum)));
    let seen = [party.down_time - 0.1, 0.3].map(|time| venue.run(time.into()).guests()[0].doing);
    equal("after a hard one, they are", seen, [Doing::Down, Doing::GoingToShed])?;
    let told = venue.count(StreetEvent::Floored { guest: 0, cause: KnockdownCause::Debris });
    equal("the times that it was told and felt", (told, venue.crowd.meters().aggro), (1, 1.0))
}

fn water(make: MakeCrowd) -> Seen {
    let (mut venue, party) = (minding(make, "drenched"), Party::default());
    let [first, second] = [0, 1].map(|guest| venue.crowd.guests()[guest].pos);
    let over = first + (first - second).normalize() * 0.8;
    for (mass, due) in [
        (party.drench_water - 1.0, (false, false, 0.0)),
        (party.drench_water, (true, false, 1.0)),
        (party.floor_water, (true, true, 1.0)),
    ] {
        venue.pending.push(dump(mass, over));
        let crowd = venue.run(0.1);
        let guest = crowd.guests()[0];
        let seen = (guest.soaked > 0.9, guest.doing == Doing::Down, crowd.meters().aggro);
        equal(&format!("under {mass} kg, whether wet, whether down, and the reaction"), seen, due)?;
    }
    equal("how wet the other is", venue.crowd.guests()[1].soaked, 0.0)?;
    equal("how wet the first is a minute on", venue.run(60.0).guests()[0].soaked, 0.0)
}

/// Guests who have each had this share of their tolerance, all on a slack rope.
fn on_the_rope(make: MakeCrowd, drunk: &[f32]) -> Result<(Venue, Crew), String> {
    let mut venue = Venue::new(make, 1, Venue::scene(drunk));
    venue.rope = Some(RopeCall { at: Vec2::new(-5.0, 2.0), pull: Vec3::ZERO });
    (0..drunk.len()).for_each(|guest| venue.crowd.call_to_rope(guest, &mut venue.pending));
    let crew = venue.run(10.0).crew().ok_or("nobody came")?;
    Ok((venue, crew))
}

fn pull(venue: &mut Venue, newtons: f32, seconds: f64) -> Option<Crew> {
    venue.rope.iter_mut().for_each(|rope| rope.pull = Vec3::X * newtons);
    venue.run(seconds).crew()
}

fn strength(make: MakeCrowd) -> Seen {
    let Party { grip, drunk_grip, .. } = Party::default();
    for (drunk, due) in
        [(&[0.0; 3][..], 3.0), (&[1.0], drunk_grip), (&[0.0, 0.5], 1.5 + drunk_grip / 2.0)]
    {
        near(
            &format!("the strength of {drunk:?}"),
            on_the_rope(make, drunk)?.1.strength,
            due * grip,
            0.1,
        )?;
    }
    let mut venue = minding(make, "helped");
    let rope = Some(RopeCall { at: venue.crowd.guests()[0].pos.xz(), pull: Vec3::ZERO });
    for rope in [rope, None, rope] {
        venue.rope = rope;
        venue.crowd.call_to_rope(0, &mut venue.pending);
        venue.run(1.0);
    }
    let seen = (venue.count(StreetEvent::Hold { guest: 0 }), venue.crowd.meters().aggro);
    equal("the times that one took hold, and that it was felt", seen, (2, 1.0))
}

fn dragged(make: MakeCrowd) -> Seen {
    let (mut venue, Crew { pos, strength, .. }) = on_the_rope(make, &[0.0; 2])?;
    let mut moved = |share: f32, seconds| {
        let crew = pull(&mut venue, share * strength, seconds).ok_or("they let go")?;
        Ok::<_, String>(crew.pos.x - pos.x)
    };
    near("how far a pull that they stand moves them", moved(0.95, 2.0)?, 0.0, 1e-3)?;
    within("how far half as much again drags them", moved(1.5, 1.0)?, 0.5..3.0)?;
    near("that after a lull", moved(0.1, 6.0)?, 0.0, 0.01)?;
    let [first, second] = [0, 1].map(|guest| venue.crowd.guests()[guest].pos);
    within("the gap between them along the rope", (first - second).x.abs(), 0.5..1.0)?;

    equal("the crew", pull(&mut venue, 1.01 * Party::default().floor_pull * strength, 0.1), None)?;
    let floored = |guest| venue.count(StreetEvent::Floored { guest, cause: KnockdownCause::Rope });
    equal("the times that each was floored", [0, 1].map(floored), [1, 1])?;
    equal("the crew once they are up", pull(&mut venue, 0.0, 10.0), None)
}

fn thinned(make: MakeCrowd) -> Seen {
    let (mut venue, before) = on_the_rope(make, &[0.0; 2])?;
    let away = |guest: u8| venue.crowd.guests()[usize::from(guest)].pos.distance(before.pos);
    let first = u8::from(away(1) < away(0));
    venue.pending.push(hit(first, 100.0));
    let due = Crew { hands: 1, strength: before.strength / 2.0, ..before };
    equal("the crew", venue.run(0.1).crew(), Some(due))
}
