//! Drawing an ordinary storm.

use glam::{Vec2, Vec3, vec3};
use shades_contracts::core::limits::PLACE;
use shades_contracts::debris::{DebrisModel, DebrisSpawn, DebrisWave};
use shades_contracts::weather::{
    GUST_WARNING, Gusts, PlacedGust, RateKey, Shelter, Storm, WindKey,
};

use super::dice::{Dice, most_of};
use super::rings::Rings;
use super::site::{gap, in_the_yard};

/// A storm of `length` seconds over the sails on `rings`. With `is_full`, it throws all the debris that it may.
pub(super) fn storm(dice: &mut Dice, rings: &Rings, length: f32, is_full: bool) -> Storm {
    let mut storm = Storm { length: length.into(), stub: dice.chance(0.02), ..Storm::default() };
    storm.wind = (moments(dice, 4, length).into_iter())
        .map(|t| WindKey { t, speed: dice.within(0.0..40.0), from: dice.within(0.0..360.0) })
        .collect();
    storm.gusts = dice.chance(0.5).then(|| {
        let [power, gap] = [15.0, 1.0].map(|most| {
            let [a, b] = [(); 2].map(|()| dice.within(0.0..most));
            [a.min(b), a.max(b)]
        });
        Gusts { power, gap }
    });
    storm.placed_gusts =
        dice.up_to(1, |dice| PlacedGust { t: GUST_WARNING, power: dice.within(0.0..15.0) });
    storm.turbulence = dice.within(0.0..0.35);
    // A fast clock, so that a pond can gather in a storm of a few seconds.
    storm.rain_clock = dice.within(1.0..120.0);
    [storm.rain, storm.hail] = [(2, 400.0), (1, 80.0)].map(|(keys, most)| {
        let moments = moments(dice, keys, length).into_iter();
        moments.map(|t| RateKey { t, rate: dice.within(0.0..most) }).collect()
    });
    storm.shelters = dice.up_to(1, shelter);
    storm.gaps = dice.up_to(1, gap);

    storm.debris_models = dice.up_to(2, model);
    for (nth, model) in storm.debris_models.iter_mut().enumerate() {
        model.name = format!("model {nth}");
    }
    let models: Vec<_> = storm.models().into_iter().map(|model| model.name).collect();
    let spawns = if is_full { most_of::<Storm>("debris") } else { dice.whole(0..4) };
    storm.debris = dice.several(spawns, |dice| {
        let (t, model) = (dice.within(0.0..length).into(), dice.pick(&models));
        // Ten thousand pieces on the cloth at once would take the time of the whole soak.
        let is_aimed = dice.chance(if is_full { 0.002 } else { 0.7 });
        let (pos, velocity) = is_aimed.then(|| throw(dice, rings)).unzip();
        DebrisSpawn { t, model, pos, velocity }
    });
    storm.waves = dice.up_to(1, |dice| DebrisWave {
        t: dice.within(0.0..length / 2.0).into(),
        model: dice.pick(&models),
        count: dice.whole(1..6),
        over: dice.within(0.0..1.0).into(),
    });
    storm
}

/// Up to `most` times in order. Some fall together, which makes a step.
fn moments(dice: &mut Dice, most: u32, length: f32) -> Vec<f64> {
    let mut moments =
        dice.up_to(most, |dice| f64::from(length) * f64::from(dice.whole(0..6)) / 6.0);
    moments.sort_by(f64::total_cmp);
    moments
}

/// A start and a velocity, toward some part of a sail from any side.
fn throw(dice: &mut Dice, rings: &Rings) -> (Vec3, Vec3) {
    let aim = rings.on_the_cloth(dice);
    let way = Vec3::from([(); 3].map(|()| dice.within(-1.0..1.0))).normalize_or(vec3(0., -1., 0.));
    let fastest = if dice.is_wild() { most_of::<DebrisSpawn>("velocity") as f32 } else { 35.0 };
    let speed = dice.within(2.0..fastest);
    ((aim - way * dice.within(0.0..5.0)).map(|metres| PLACE.clamp(metres)), way * speed)
}

fn model(dice: &mut Dice) -> DebrisModel {
    let (mass, r) = (dice.within(0.5..40.0), dice.within(0.1..0.8));
    DebrisModel { mass, r, flies: dice.chance(0.2), ..DebrisModel::default() }
}

fn shelter(dice: &mut Dice) -> Shelter {
    let Vec2 { x, y: z } = in_the_yard(dice);
    let [w, d, bottom, porosity] =
        [0.1..8.0, 0.1..8.0, 0.0..1.0, 0.0..0.6].map(|it| dice.within(it));
    Shelter { x, z, w, d, bottom, top: bottom + dice.within(0.01..5.0), porosity }
}
