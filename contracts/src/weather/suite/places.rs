//! Height, shelter and gaps.

use super::*;
use crate::core::dir_from_bearing;

pub(super) const CHECKS: &[Check<MakeWind>] = &[
    ("speed grows with height above the ground's plane, by the log law", height),
    ("a tree shelters its lee alone, wherever it stands and whichever way the wind blows", tree),
    ("a fence shelters its far side alone, and a tighter one shelters more", fence),
    ("of a crowd of screens the near and large ones count, and never still the wind", crowd),
    ("the wind has no steps, in space or as it turns", smooth),
    ("a gap speeds up the wind along it, either way", gap),
];

const TREE: Shelter =
    Shelter { x: 0.0, z: 0.0, w: 5.0, d: 5.0, bottom: 2.0, top: 7.0, porosity: 0.4 };
const FENCE: Shelter = Shelter { w: 0.05, d: 30.0, bottom: 0.0, top: 2.0, porosity: 0.3, ..TREE };
const GAP: Gap =
    Gap { x: 2.0, z: 5.0, width: 3.0, length: 6.0, height: 3.0, bearing: 90.0, speed_up: 1.5 };

/// The speed at a point as a share of that in the open, in a wind from this bearing.
fn exposure(
    make: MakeWind,
    from: f32,
    screens: &[Shelter],
    gaps: &[Gap],
) -> impl Fn(Vec3) -> f32 + use<> {
    let storm = keyed(&[(0.0, 20.0, from)]);
    let yard = Shelters { screens: screens.into(), gaps: gaps.into(), ground_plane: Vec3::ZERO };
    let (shaped, open) = (make(&storm, &yard), in_the_open(make, &storm));
    move |pos| shaped.sample(pos, 0.0).length() / open.sample(pos, 0.0).length()
}

fn height(make: MakeWind) -> Seen {
    let wind = in_the_open(make, &westerly());
    let at = |y| wind.sample(Vec3::Y * y, 0.0).x;
    // 20 ln(1 + y / 0.2) / ln(16).
    for (y, due) in [(1.0, 12.925), (3.0, 20.0), (10.0, 28.362)] {
        near(&format!("the speed at {y} m"), at(y), due, 1e-3)?;
    }
    ensure!(at(0.0) > 0.0 && at(0.0) == at(-4.0), "it stops, or changes, under the ground");
    let hillside = Shelters { ground_plane: Vec3::new(0.25, -1.0, 0.5), ..Shelters::default() };
    let over_it = make(&westerly(), &hillside).sample(Vec3::new(-8.0, -2.0, -4.0), 0.0);
    equal("the speed 3 m over a hillside", over_it.x, 20.0)
}

fn tree(make: MakeWind) -> Seen {
    let crown = MAST + Vec3::new(-6.0, 0.0, 7.0);
    for from in [0.0, 37.0, 90.0, 225.0, 300.0] {
        let share = exposure(make, from, &[Shelter { x: crown.x, z: crown.z, ..TREE }], &[]);
        let downwind = heading(dir_from_bearing(from));
        let (aside, lee) = (downwind.cross(Vec3::Y), downwind * 10.0);
        within("the share left in its lee", share(crown + lee), 0.2..0.7)?;
        let [left, right] = [-1.5, 1.5].map(|by| share(crown + lee * 2.0 + aside * by));
        near("the share to one side of its wake, beside the other's,", left, right, 0.05)?;
        for clear in
            [downwind * -4.0, aside * 4.0, lee + aside * 6.0, lee * 9.0, lee + Vec3::Y * 7.0]
        {
            let what = &format!("from {from}°, the share at {clear} from it");
            equal(what, share(crown + clear), 1.0)?;
        }
        let under = crown.with_y(0.5) + downwind * 2.5;
        within("the share that passes under its crown", share(under), 0.9..=1.0)?;
    }
    Ok(())
}

fn fence(make: MakeWind) -> Seen {
    let behind = |metres| Vec3::new(metres, 1.0, 0.0);
    for from in [270.0, 225.0, 330.0] {
        let share = exposure(make, from, &[FENCE], &[]);
        for z in -14..=14i8 {
            equal("the share on its windward side", share(behind(-0.2).with_z(z.into())), 1.0)?;
        }
        within("the share 3 m behind it", share(behind(3.0)), 0.1..0.55)?;
    }
    equal("the share in a wind along it", exposure(make, 0.0, &[FENCE], &[])(behind(1.0)), 1.0)?;
    let square_on = |porosity| exposure(make, 270.0, &[Shelter { porosity, ..FENCE }], &[]);
    let fading = [8.0, 14.0, 18.0, 60.0].map(behind).map(square_on(0.3));
    ensure!(fading.is_sorted_by(|a, b| a < b), "ever further behind it, {fading:?} was left");
    for metres in [1.0, 8.0] {
        let left = [0.0, 0.5, 0.8, 1.0].map(|porosity| square_on(porosity)(behind(metres)));
        let is_kept = left.is_sorted_by(|a, b| a < b) && left[3] == 1.0;
        ensure!(is_kept, "ever more open, it left {left:?}");
    }
    Ok(())
}

fn crowd(make: MakeWind) -> Seen {
    let wood: Vec<_> = (0..1000).map(|n| Shelter { x: -4.0 - n as f32 / 50.0, ..TREE }).collect();
    within("the share behind a wood", exposure(make, 270.0, &wood, &[])(MAST), 0.1..0.4)?;
    // None of these is upwind, and each matters less than the tree that is.
    let (tree, aside) = (Shelter { x: -10.0, ..TREE }, Shelter { x: 10.0, ..TREE });
    for lesser in [
        Shelter { x: 14.0, ..aside },
        Shelter { w: 3.0, ..aside },
        Shelter { bottom: 4.0, ..aside },
        Shelter { porosity: 0.7, ..aside },
    ] {
        let screens = [vec![lesser; 200], vec![tree]].concat();
        let [crowded, alone] =
            [&screens[..], &[tree]].map(|it| exposure(make, 270.0, it, &[])(MAST));
        equal(&format!("among 200 of {lesser:?}, a tree's shelter"), crowded, alone)?;
    }
    Ok(())
}

fn smooth(make: MakeWind) -> Seen {
    let house = Shelter { w: 12.0, d: 7.0, top: 4.0, porosity: 0.0, ..FENCE };
    let turning = keyed(&[(0.0, 20.0, 240.0), (60.0, 20.0, 300.0)]);
    let storm = Storm { shelters: vec![house], gaps: vec![GAP], turbulence: 0.2, ..turning };
    let (wind, mut rng) = (in_the_open(make, &storm), Rng::new(3));
    for _ in 0..100_000 {
        let pos = Vec3::new(rng.range(-9.0, 20.0), rng.range(0.5, 7.0), rng.range(-9.0, 9.0));
        // Half of the tries straddle the moment at which the wind lies along the walls.
        let t = if rng.chance(0.5) { 29.9999 } else { rng.unit() * 60.0 };
        let step = wind.sample(pos, t).distance(wind.sample(pos + 0.002, t + 0.0002));
        ensure!(step < 0.5, "2 mm and 0.2 ms change it by {step} m/s at {pos} and {t} s");
    }
    Ok(())
}

fn gap(make: MakeWind) -> Seen {
    let throat = Vec3::new(GAP.x, 2.0, GAP.z);
    for (from, speed_up) in [(90.0, 1.5), (270.0, 1.5), (45.0, 1.25), (0.0, 1.0)] {
        let seen = exposure(make, from, &[], &[GAP])(throat);
        near(&format!("the gain from {from}°"), seen, speed_up, 1e-5)?;
    }
    let share = exposure(make, 90.0, &[], &[GAP, GAP]);
    for (edge, clear) in [(Vec3::X * 3.0, 2.5), (Vec3::NEG_Z * 1.5, 2.5), (Vec3::Y, 4.0)] {
        near("the gain at its edge, listed twice,", share(throat + edge), 1.5, 1e-5)?;
        within("the gain just outside", share(throat + edge * 1.2), 1.01..1.4999)?;
        equal("the gain well outside", share(throat + edge * clear), 1.0)?;
    }
    Ok(())
}
