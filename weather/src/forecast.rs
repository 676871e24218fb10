//! What the player is told: round ranges that hold the truth, and no more.

use shades_contracts::weather::Forecast;

use crate::course::Course;
use crate::curve::Curve;

/// The least turn of the wind that is called a change, degrees.
const CHANGE: f64 = 30.0;

pub(crate) fn forecast(course: &Course, length: f64) -> Forecast {
    let Course { mean, bearing, gust, rain, hail } = course;
    let values = |curve: &Curve| -> Vec<f64> {
        curve.turning_points(length).map(|(_, value)| value).collect()
    };
    let most = |values: Vec<f64>| values.into_iter().fold(0.0, f64::max);
    let least = |values: Vec<f64>| values.into_iter().fold(f64::INFINITY, f64::min);

    let on_means = mean.turning_points(length).map(|(t, mean)| mean + gust.at(t));
    let on_gusts = gust.turning_points(length).map(|(t, gust)| gust + mean.at(t));
    let from = bearing.at(0.0);
    let turn = |to: f64| 180.0 - ((to - from).rem_euclid(360.0) - 180.0).abs();
    let furthest = values(bearing).into_iter().max_by(|a, b| turn(*a).total_cmp(&turn(*b)));
    let on_the_compass = |bearing: f64| bearing.round().rem_euclid(360.0) as f32;
    Forecast {
        wind: [least(values(mean)).floor() as f32, most(values(mean)).ceil() as f32],
        peak_gust: bracket(most(on_means.chain(on_gusts).collect()), 5.0),
        from: on_the_compass(from),
        change_to: furthest.filter(|&to| turn(to) >= CHANGE).map(on_the_compass),
        rain: bracket(most(values(rain)), 20.0),
        hail: bracket(most(values(hail)), 10.0),
    }
}

/// Multiples of `step` on either side of `truth`, neither so near that it gives the figure away.
fn bracket(truth: f64, step: f64) -> [f32; 2] {
    if truth == 0.0 {
        return [0.0; 2];
    }
    let steps = truth / step;
    [(steps - 0.2).floor().max(0.0), (steps + 0.2).ceil()].map(|count| (count * step) as f32)
}
