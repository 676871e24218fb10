//! The forecast, for storms of any shape.

use shades_contracts::weather::{RateKey, Storm};

use super::*;

#[track_caller]
fn assert_told(length: f64, wind: &[(f64, f32, f32)], hail: &[[f64; 2]], words: &[&str]) {
    let wind = wind.iter().map(|&(t, speed, from)| WindKey { t, speed, from }).collect();
    let burst = |&[from, to]: &[f64; 2]| [(from, 0.0), (from, 12.0), (to, 12.0), (to, 0.0)];
    let hail = hail.iter().flat_map(burst).map(|(t, rate)| RateKey { t, rate }).collect();
    let (mut pack, storm) = (pack(), Storm { length, wind, hail, ..Storm::default() });
    pack.scenarios.values_mut().for_each(|scenario| scenario.storm = storm.clone());
    let (name, window) = (pack.jobs[0].name.clone(), &mut open(opening(pack)));
    for label in ["Start career", &name] {
        click(window, label);
        hear_out(window);
    }
    (0..3).for_each(|_| wait_for_typing(window));
    assert!(
        shows(window, &words.join("\n")),
        "{:#?}",
        window.query_all_by_label_contains("0:00").collect::<Vec<_>>()
    );
    assert_eq!(shows(window, "Hail: "), !storm.hail.is_empty());
}

#[test]
fn the_forecast_says_what_is_coming_and_when() {
    let squall = [(0.0, 14.0, 90.0), (10.0, 14.0, 90.0), (20.0, 4.0, 90.0)];
    assert_told(60.0, &squall, &[], &["0:00  Wind from the east", "0:00  Blows hard until 0:13"]);
    let words = [
        "0:00  Steady wind from the south",
        "0:10  Hail until 0:20",
        "1:30  Hail again to the end",
    ];
    assert_told(120.0, &[(0.0, 12.0, 180.0)], &[[9.9, 20.1], [89.9, 130.0]], &words);
    let round = [(15.0, 9.0, 0.0), (30.0, 9.0, 120.0), (45.0, 9.0, 240.0), (60.2, 9.0, 350.0)];
    assert_told(120.0, &round, &[], &["from the north", "0:15  Swings right round until 1:00"]);
    let change = [(20.0, 9.0, 270.0), (30.0, 9.0, 180.0)];
    assert_told(60.0, &change, &[], &["from the west", "0:20  Swings to the south"]);
    let showers: Vec<_> =
        (1..9).map(|nth| [-0.1, 60.1].map(|t| 300.0 * f64::from(nth) + t)).collect();
    assert_told(3600.0, &[], &showers, &["5:00  Hail on and off until 41:00"]);
}
