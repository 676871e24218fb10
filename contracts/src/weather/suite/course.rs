//! Keyframes, gusts and the forecast.

use super::*;
use crate::core::bearing_from_dir;
use crate::weather::{Forecast, stand_in};

pub(super) const CHECKS: &[Check<MakeWind>] = &[
    ("an empty storm is still and dry, and a stub is the stub wind", plain),
    ("keyframes are joined by straight lines, and held beyond the ends", keyframes),
    ("a bearing turns the short way round", bearings),
    ("drawn gusts fill their ranges, and differ by seed", drawn),
    ("a placed gust displaces drawn ones, and waits for another that is placed", placed),
    ("the forecast is close, tells of a change, and stops at the storm's end", forecast),
];

/// Each gust's (start of rise, power), read from its warning.
fn gusts_of(make: MakeWind, storm: &Storm) -> Vec<(f64, f32)> {
    let wind = in_the_open(make, storm);
    let mut gusts: Vec<_> = (0..storm.ticks())
        .map(seconds_at)
        .filter_map(|t| wind.gust_telegraph(t).map(|gust| (t + f64::from(gust.eta), gust.power)))
        .map(|(t, power)| ((t * 1e3).round() / 1e3, power))
        .collect();
    gusts.dedup_by(|a, b| a.0 - b.0 < 0.01);
    gusts
}

fn gusty(gap: [f32; 2], length: f64) -> Storm {
    Storm { gusts: Some(Gusts { power: [4.0, 10.0], gap }), length, ..westerly() }
}

fn plain(make: MakeWind) -> Seen {
    let wind = in_the_open(make, &Storm { turbulence: 0.3, ..Storm::default() });
    equal("its wind and rain", (wind.sample(MAST, 5.0), wind.rain_rate(5.0)), (Vec3::ZERO, 0.0))?;
    equal("its forecast", wind.forecast(), Forecast::default())?;
    let stub = Storm { stub: true, ..storm() };
    let [seen, due] = [make, stand_in::wind].map(|it| in_the_open(it, &stub).sample(MAST, 6.0));
    equal("the stub", seen, due)
}

fn keyframes(make: MakeWind) -> Seen {
    let rates = |keys: [(f64, f32); 2]| keys.map(|(t, rate)| RateKey { t, rate }).into();
    let (rain, hail) = (rates([(10.0, 20.0), (30.0, 120.0)]), rates([(20.0, 0.0), (20.0, 40.0)]));
    let northerly = keyed(&[(10.0, 6.0, 0.0), (30.0, 16.0, 0.0)]);
    let wind = in_the_open(make, &Storm { rain, hail, ..northerly });
    for (t, speed, falling) in [
        (0.0, 6.0, [20.0, 0.0]),
        (15.0, 8.5, [45.0, 0.0]),
        (20.0, 11.0, [70.0, 40.0]),
        (99.0, 16.0, [120.0, 40.0]),
    ] {
        near_point("a northerly", wind.sample(MAST, t), Vec3::Z * speed, 1e-5)?;
        equal("the rain and hail", [wind.rain_rate(t), wind.hail_rate(t)], falling)?;
    }
    Ok(())
}

fn bearings(make: MakeWind) -> Seen {
    for (from, to, half_way) in [(350.0, 30.0, 10.0), (30.0, 350.0, 10.0), (-60.0, 560.0, 250.0)] {
        let placed_gusts = vec![PlacedGust { t: 5.0, power: 3.0 }];
        let turning = keyed(&[(0.0, 9.0, from), (10.0, 9.0, to)]);
        let wind = in_the_open(make, &Storm { placed_gusts, ..turning });
        let dir = wind.prevailing(5.0).dir;
        near("the bearing half way", bearing_from_dir(dir), half_way, 1e-3)?;
        equal("the way of a gust due then", wind.gust_telegraph(4.0).map(|it| it.dir), Some(dir))?;
    }
    Ok(())
}

fn drawn(make: MakeWind) -> Seen {
    let gusts = gusts_of(make, &gusty([5.0, 12.0], 900.0));
    // The mean cycle is 5 s of warning and gust, and 8.5 s of gap.
    near("the count in 900 s", gusts.len() as f32, 900.0 / 13.5, 4.0)?;
    for pair in gusts.windows(2) {
        within("a gap", pair[1].0 - pair[0].0 - 5.0, 5.0..=12.0)?;
        within("a power", pair[0].1, 4.0..=10.0)?;
    }
    let reseeded = gusts_of(make, &Storm { seed: 2, ..gusty([5.0, 12.0], 90.0) });
    ensure!(reseeded[0] != gusts[0], "two seeds both open with {:?}", gusts[0]);
    let starts = gusts_of(make, &gusty([0.0, 0.0], 3600.0)).into_iter().map(|gust| gust.0);
    let every_five_seconds = (0..720).map(|nth| 1.5 + 5.0 * f64::from(nth));
    ensure!(starts.eq(every_five_seconds), "with no gap an hour's are not 5 s apart");
    Ok(())
}

fn placed(make: MakeWind) -> Seen {
    let mut storm = gusty([0.0, 0.0], 30.0);
    let drawn = gusts_of(make, &storm);
    storm.placed_gusts.push(PlacedGust { t: 14.0, power: 25.0 });
    let due = vec![drawn[0], drawn[1], (14.0, 25.0), drawn[4], drawn[5]];
    equal("the list of gusts", gusts_of(make, &storm), due)?;
    near("25 m/s on top of 20", in_the_open(make, &storm).sample(MAST, 15.0).x, 45.0, 1e-4)?;
    let placed_gusts = [11.0, 10.0, 0.5].map(|t| PlacedGust { t, power: t as f32 }).into();
    let crowded = gusts_of(make, &Storm { placed_gusts, ..westerly() });
    equal("the list from 11, 10 and 0.5 s", crowded, vec![(1.5, 0.5), (10.0, 10.0), (15.0, 11.0)])
}

fn forecast(make: MakeWind) -> Seen {
    let of = |keys: &[_]| in_the_open(make, &keyed(keys)).forecast();
    let changing = of(&[(0.0, 6.2, 315.0), (90.0, 17.5, 190.0), (200.0, 70.0, 100.0)]);
    equal("the change", (changing.from, changing.change_to), (315.0, Some(190.0)))?;
    near("the least of 6.2 to 17.5 m/s", changing.wind[0], 6.2, 2.0)?;
    near("the most", changing.wind[1], 17.5, 2.0)?;
    for (from, to, is_told) in
        [(350.0, 10.0, false), (10.0, 350.0, false), (330.0, 40.0, true), (40.0, 330.0, true)]
    {
        let told = of(&[(0.0, 6.0, from), (90.0, 6.0, to)]).change_to;
        equal(&format!("the change from {from}° to {to}°"), told, is_told.then_some(to))?;
    }
    let peaked = keyed(&[(9.0, 5.0, 0.0), (10.6, 30.0, 0.0), (11.0, 5.0, 0.0)]);
    let storm = Storm { placed_gusts: vec![PlacedGust { t: 9.0, power: 15.0 }], ..peaked };
    near("a peak in mid-gust", in_the_open(make, &storm).forecast().peak_gust[1], 50.0, 5.0)?;
    // Each truth is put at every place between two round figures.
    for truth in (1..60u8).map(f32::from) {
        let rain = vec![RateKey { t: 0.0, rate: truth }];
        let placed_gusts = vec![PlacedGust { t: 9.0, power: 4.0 }];
        let falling = keyed(&[(0.0, truth + 9.0, 0.0), (1.0, truth, 0.0)]);
        let storm = Storm { hail: rain.clone(), rain, placed_gusts, ..falling };
        let Forecast { peak_gust, rain, hail, .. } = in_the_open(make, &storm).forecast();
        for (truth, [least, most], slack) in
            [(truth + 9.0, peak_gust, 10.0), (truth, rain, 40.0), (truth, hail, 20.0)]
        {
            within("a range's foot", least, (truth - slack).max(0.0)..truth - 0.25)?;
            within("a range's top", most, truth + 0.25..truth + slack)?;
        }
    }
    Ok(())
}
