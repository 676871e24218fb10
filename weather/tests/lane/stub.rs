//! The stub wind, against figures from the JavaScript that SHADES comes from, run under Node.js.

use glam::Vec3;
use shades_contracts::stand_in::StubWind;
use shades_contracts::weather::{Storm, Wind};

use crate::{MAST, in_the_open};

/// The time, the velocity as [x, z], and the warning as [eta, dir, power].
type Row = (f64, [f64; 2], Option<[f64; 3]>);

const SEED_1_OF_90_SECONDS: &[Row] = &[
    (0.0, [4.97288, 6.26662], None),
    (3.25, [5.11398, 8.00871], Some([1.25, 1.00251, 22.36652])),
    (4.0, [5.11911, 8.41399], Some([0.5, 1.02422, 22.36652])),
    (4.75, [8.62895, 14.86165], None),
    (6.0, [15.74179, 29.1624], None),
    (7.5, [10.13388, 20.25645], None),
    (12.0, [5.53382, 12.36483], None),
    (17.25, [15.00687, 29.17321], None),
    (20.0, [8.89439, 14.77365], None),
    (33.5, [42.70226, 33.53985], None),
    (45.0, [38.69253, 39.44745], None),
    (47.75, [19.13441, 23.19797], None),
    (60.0, [24.17552, 53.96741], None),
    (75.25, [23.38218, 24.68347], Some([0.11319, 0.81246, 27.49136])),
    (89.0, [31.18403, 25.7438], None),
];
const SEED_7_OF_60_SECONDS: &[Row] = &[
    (0.0, [4.97288, 6.26662], None),
    (3.25, [5.51822, 8.64176], Some([1.25, 1.00251, 12.68728])),
    (4.0, [5.59961, 9.20376], Some([0.5, 1.02422, 12.68728])),
    (4.75, [7.66138, 13.19519], None),
    (6.0, [11.80273, 21.8651], None),
    (7.5, [8.74408, 17.47841], None),
    (12.0, [6.66673, 14.89621], None),
    (17.25, [22.79362, 44.31058], None),
    (20.0, [11.27845, 18.7336], None),
    (33.5, [24.55743, 19.28827], None),
    (45.0, [42.23909, 43.06321], None),
    (47.75, [21.63439, 26.22886], None),
];
const CALM: &[Row] = &[
    (0.0, [2.48644, 3.13331], None),
    (3.25, [2.39885, 3.7567], None),
    (20.0, [2.36969, 3.93608], None),
    (60.0, [1.41046, 3.1486], None),
];

fn check(wind: &dyn Wind, rows: &[Row]) {
    let matches =
        |got: Vec3, due: [f64; 3]| got.abs_diff_eq(due.map(|part| part as f32).into(), 2e-5);
    for &(t, [x, z], warning) in rows {
        assert!(matches(wind.sample(MAST, t), [x, 0.0, z]), "at {t} s");
        let shown = wind.gust_telegraph(t).map(|gust| Vec3::new(gust.eta, gust.dir, gust.power));
        assert_eq!(shown.is_some(), warning.is_some(), "at {t} s");
        assert!(shown.zip(warning).is_none_or(|(got, due)| matches(got, due)), "at {t} s");
    }
}

#[test]
fn the_stub_wind_is_the_original_s() {
    let stub = |seed, length| in_the_open(&Storm { seed, length, stub: true, ..Storm::default() });
    check(&*stub(1, 90.0), SEED_1_OF_90_SECONDS);
    check(&*stub(7, 60.0), SEED_7_OF_60_SECONDS);
    check(&StubWind::calm(), CALM);
}
