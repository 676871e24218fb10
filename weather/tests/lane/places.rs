//! Height, shelter and gaps.

use glam::Vec3;
use shades_contracts::core::{Rng, dir_from_bearing, heading};
use shades_contracts::weather::{Gap, Shelter, Shelters, Storm};

use crate::{MAST, assert_near, in_the_open, storm, westerly};

const TREE: Shelter =
    Shelter { x: 0.0, z: 0.0, w: 5.0, d: 5.0, bottom: 2.0, top: 7.0, porosity: 0.4 };
const FENCE: Shelter =
    Shelter { x: 0.0, z: 0.0, w: 0.05, d: 30.0, bottom: 0.0, top: 2.0, porosity: 0.3 };
const HOUSE: Shelter =
    Shelter { x: 0.0, z: 0.0, w: 12.0, d: 7.0, bottom: 0.0, top: 4.0, porosity: 0.0 };
const GAP: Gap =
    Gap { x: 0.0, z: 0.0, width: 3.0, length: 6.0, height: 3.0, bearing: 90.0, speed_up: 1.5 };

/// The speed at a point as a share of that in the open, in a wind from this bearing.
fn exposure(from: f32, screens: &[Shelter], gaps: &[Gap]) -> impl Fn(Vec3) -> f32 + use<> {
    let storm = storm(&[(0.0, 20.0, from)]);
    let shaped = shades_weather::wind(
        &storm,
        &Shelters { screens: screens.into(), gaps: gaps.into(), ground_plane: Vec3::ZERO },
    );
    let open = in_the_open(&storm);
    move |pos| shaped.sample(pos, 0.0).length() / open.sample(pos, 0.0).length()
}

#[test]
fn speed_grows_with_height_by_the_log_law() {
    let wind = in_the_open(&westerly());
    let at = |y| wind.sample(Vec3::Y * y, 0.0).x;
    assert_eq!(at(3.0), 20.0);
    // 20 ln(1 + y / 0.2) / ln(16).
    assert_near(at(1.0), 12.925, 1e-3);
    assert_near(at(10.0), 28.362, 1e-3);
    assert!(at(0.0) > 0.0 && at(0.0) == at(-4.0));
}

#[test]
fn on_a_slope_height_is_measured_from_the_slope() {
    let hillside = Shelters { ground_plane: Vec3::new(0.25, -1.0, 0.5), ..Shelters::default() };
    let wind = shades_weather::wind(&westerly(), &hillside);
    assert_eq!(wind.sample(Vec3::new(-8.0, -2.0, -4.0), 0.0).x, 20.0);
}

#[test]
fn a_tree_shelters_only_its_lee_whichever_way_the_wind_blows() {
    for from in [0.0, 37.0, 90.0, 225.0, 300.0] {
        let (share, downwind) = (exposure(from, &[TREE], &[]), heading(dir_from_bearing(from)));
        let aside = downwind.cross(Vec3::Y);
        assert!((0.25..0.65).contains(&share(MAST + downwind * 10.0)));
        for exposed in
            [downwind * -4.0, aside * 4.0, downwind * 10.0 + aside * 6.0, downwind * 70.0]
        {
            assert_eq!(share(MAST + exposed), 1.0, "at {exposed}, from {from}");
        }
        assert_eq!(share(Vec3::Y * 10.0 + downwind * 10.0), 1.0);
    }
}

#[test]
fn a_tree_s_shelter_is_deepest_four_heights_behind_it() {
    let share = exposure(270.0, &[TREE], &[]);
    let behind = |heights: u8| share(MAST + Vec3::X * (2.5 + 5.0 * f32::from(heights)));
    assert_eq!((0..12).min_by(|&a, &b| behind(a).total_cmp(&behind(b))), Some(4));
    assert!((0.25..0.5).contains(&behind(4)));
}

#[test]
fn a_slanting_fence_shelters_its_far_side_alone() {
    for from in [270.0, 225.0, 330.0] {
        let share = exposure(from, &[FENCE], &[]);
        for z in -14..=14 {
            assert_eq!(share(Vec3::new(-0.2, 1.0, z as f32)), 1.0, "at z = {z}, from {from}");
        }
        assert!(share(Vec3::new(3.0, 1.0, 0.0)) < 0.5);
    }
    let square_on = exposure(270.0, &[FENCE], &[]);
    assert!(square_on(Vec3::new(18.0, 1.0, 0.0)) < 0.9, "it still acts nine heights on");
    assert_eq!(exposure(0.0, &[FENCE], &[])(Vec3::new(1.0, 1.0, 0.0)), 1.0);
}

#[test]
fn shelter_has_no_steps_in_space_or_as_the_wind_turns() {
    let turning = storm(&[(0.0, 20.0, 240.0), (60.0, 20.0, 300.0)]);
    let wind =
        in_the_open(&Storm { shelters: vec![HOUSE], gaps: vec![Gap { z: 5.0, ..GAP }], ..turning });
    let mut rng = Rng::new(3);
    for _ in 0..100_000 {
        let pos = Vec3::new(rng.range(-9.0, 20.0), rng.range(0.5, 7.0), rng.range(-9.0, 9.0));
        // Half of the tries straddle the moment at which the wind lies along the walls.
        let t = if rng.below(2) == 0 { 29.999 } else { rng.unit() * 60.0 };
        let step = wind.sample(pos, t).distance(wind.sample(pos + 0.002, t + 0.002));
        assert!(step < 0.5, "2 mm and 2 ms change the wind by {step} m/s at {pos}, {t} s");
    }
}

#[test]
fn a_thousand_screens_leave_a_fifth_of_the_wind() {
    let wood: Vec<_> = (0..1000).map(|n| Shelter { x: -4.0 - n as f32 / 50.0, ..TREE }).collect();
    assert_near(exposure(270.0, &wood, &[])(MAST), 0.2, 1e-5);
}

#[test]
fn a_gap_speeds_up_the_wind_along_it_either_way() {
    let throat = Vec3::Y * 2.0;
    for (from, speed_up) in [(90.0, 1.5), (270.0, 1.5), (45.0, 1.25), (0.0, 1.0)] {
        assert_near(exposure(from, &[], &[GAP])(throat), speed_up, 1e-5);
    }
    let share = exposure(90.0, &[], &[GAP, GAP]);
    assert_near(share(throat), 1.5, 1e-5);
    assert_eq!(
        [Vec3::X * 6.1, Vec3::Z * 2.3, Vec3::Y * 2.6].map(|off| share(throat + off)),
        [1.0; 3]
    );
}
