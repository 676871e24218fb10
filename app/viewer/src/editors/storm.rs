//! The storm's editor: its curves, its gusts and what it throws.

use egui::{CollapsingHeader, Color32, Ui};
use shades_contracts::debris::{DebrisSpawn, DebrisWave};
use shades_contracts::weather::{GUST_WARNING, Gusts, PlacedGust, RateKey, Storm, WindKey};
use shades_files::built_in;

use super::form::{self, rows};
use super::keyframes::Curve;
use crate::model::knobs::limit;
use crate::panels::PanelContext;
use crate::theme;
use crate::wording::fine_clock;

/// A longer list shows only this many, from just before the cursor.
const MOST_LISTED: usize = 30;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    let now = (context.now() * 10.0).round() / 10.0;
    let storm = &mut context.draft.storm;
    let built_in =
        built_in::STORMS.names().into_iter().map(|name| (format!("Built-in: {name}"), name));
    if let Some(chosen) = form::choice(ui, "Swap for a built-in storm", &storm.name, built_in)
        .and_then(built_in::storm)
    {
        *storm = chosen;
    }
    rows!(ui, storm => Storm {
        seed: "Seed", "Decides the gusts, the turbulence and how debris arrives.";
        length: "Length", "How long the storm lasts.";
    });
    if storm.stub {
        ui.checkbox(&mut storm.stub, "The test wind blows in place of this one");
    }
    ui.label(theme::caption("Drag a dot. Double-click adds one, and right-click removes it."));
    curves(ui, storm, now);

    theme::section(ui, "Placed gusts");
    placed(
        ui,
        &mut storm.placed_gusts,
        "gust",
        now,
        |gust| gust.t,
        |ui, place, gust| {
            form::number(
                ui,
                &format!("Time of gust {place}"),
                &mut gust.t,
                limit::<PlacedGust>("t"),
            );
            ui.label(theme::muted("adds"));
            form::number(
                ui,
                &format!("Power of gust {place}"),
                &mut gust.power,
                limit::<PlacedGust>("power"),
            );
        },
    );
    if add(ui, "a gust", now) {
        storm.placed_gusts.push(PlacedGust { t: now.max(GUST_WARNING), power: 10.0 });
        storm.placed_gusts.sort_by(|a, b| a.t.total_cmp(&b.t));
    }

    theme::section(ui, "Debris");
    let models: Vec<_> = storm.models().into_iter().map(|model| model.name).collect();
    placed(
        ui,
        &mut storm.debris,
        "piece",
        now,
        |spawn| spawn.t,
        |ui, place, spawn| {
            form::number(
                ui,
                &format!("Time of piece {place}"),
                &mut spawn.t,
                limit::<DebrisSpawn>("t"),
            );
            let options = models.iter().map(|name| (name.clone(), name));
            if let Some(model) =
                form::choice(ui, &format!("Kind of piece {place}"), &spawn.model, options)
            {
                spawn.model.clone_from(model);
            }
        },
    );
    if add(ui, "debris", now) {
        let place = storm.debris.partition_point(|spawn| spawn.t <= now);
        storm.debris.insert(
            place,
            DebrisSpawn { t: now, model: models[0].clone(), pos: None, velocity: None },
        );
    }

    waves(ui, &mut storm.waves, &models, now);
    drawn_gusts(ui, &mut storm.gusts);
    CollapsingHeader::new("More about the storm").show_unindented(ui, |ui| {
        if let Some(name) = form::text(ui, "Storm's name", "What the storm is called.", &storm.name) {
            storm.name = name;
        }
        rows!(ui, storm => Storm {
            turbulence: "Turbulence", "How unsteady the wind is, as a share of its mean speed.";
            roughness: "Roughness", "How rough the country upwind is. It sets how speed grows with height.";
            rain_clock: "Rain clock", "How many times faster than real time rain and hail gather.";
        });
    });
}

fn curves(ui: &mut Ui, storm: &mut Storm, now: f64) {
    let times = [now, storm.length];
    let speed = Curve::<WindKey> {
        name: "Mean wind",
        colour: theme::SKY,
        limit: limit::<WindKey>("speed"),
        least_top: 25.0,
        step: 0.5,
        is_bearing: false,
        slots: |key| (&mut key.t, &mut key.speed),
    };
    let bearing = Curve::<WindKey> {
        name: "Wind from",
        colour: theme::CORNERS[2],
        limit: limit::<WindKey>("from"),
        step: 5.0,
        is_bearing: true,
        slots: |key| (&mut key.t, &mut key.from),
        ..speed
    };
    speed.show(ui, &mut storm.wind, times, wind_at);
    bearing.show(ui, &mut storm.wind, times, wind_at);
    let falls = [
        ("Rain", theme::CORNERS[0], 100.0, &mut storm.rain),
        ("Hail", Color32::WHITE, 50.0, &mut storm.hail),
    ];
    for (name, colour, least_top, keys) in falls {
        let limit = limit::<RateKey>("rate");
        let rate = Curve::<RateKey> {
            name,
            colour,
            limit,
            least_top,
            step: 1.0,
            is_bearing: false,
            slots: |key| (&mut key.t, &mut key.rate),
        };
        rate.show(ui, keys, times, |_, t| RateKey { t, rate: 0.0 });
    }
}

/// A keyframe that leaves the wind as it was, so that adding one to either curve does not bend the other.
fn wind_at(keys: &[WindKey], t: f64) -> WindKey {
    let place = keys.partition_point(|key| key.t <= t);
    match (keys[..place].last(), keys.get(place)) {
        (Some(before), Some(after)) => {
            let share = ((t - before.t) / (after.t - before.t)) as f32;
            let turn = (after.from - before.from + 180.0).rem_euclid(360.0) - 180.0;
            let speed =
                ((before.speed + (after.speed - before.speed) * share) * 10.0).round() / 10.0;
            WindKey { t, speed, from: (before.from + turn * share).round().rem_euclid(360.0) }
        }
        (Some(&only), None) | (None, Some(&only)) => WindKey { t, ..only },
        (None, None) => WindKey { t, speed: 10.0, from: 180.0 },
    }
}

fn add(ui: &mut Ui, what: &str, now: f64) -> bool {
    let button = ui.button(format!("Add {what} at {}", fine_clock(now)));
    button.on_hover_text("It goes where the timeline's cursor is").clicked()
}

/// A line for each thing that is placed in time, with a button that removes it.
fn placed<T>(
    ui: &mut Ui,
    list: &mut Vec<T>,
    what: &str,
    now: f64,
    time: fn(&T) -> f64,
    mut fields: impl FnMut(&mut Ui, usize, &mut T),
) {
    let next = list.iter().position(|item| time(item) >= now).unwrap_or(list.len());
    let first = next.saturating_sub(MOST_LISTED / 2).min(list.len().saturating_sub(MOST_LISTED));
    if list.len() > MOST_LISTED {
        ui.label(theme::caption(format!(
            "The {MOST_LISTED} of {} that are nearest to the cursor",
            list.len()
        )));
    }
    let mut removed = None;
    for (place, item) in list.iter_mut().enumerate().skip(first).take(MOST_LISTED) {
        ui.push_id((what, place), |ui| {
            ui.horizontal(|ui| {
                removed =
                    form::remove(ui, &format!("{what} {}", place + 1)).then_some(place).or(removed);
                fields(ui, place + 1, item);
            })
        });
    }
    if let Some(place) = removed {
        list.remove(place);
    }
}

fn waves(ui: &mut Ui, waves: &mut Vec<DebrisWave>, models: &[String], now: f64) {
    theme::section(ui, "Waves of debris");
    let fields = |ui: &mut Ui, place, wave: &mut DebrisWave| {
        let name = |what| format!("{what} of wave {place}");
        form::number(ui, &name("Time"), &mut wave.t, limit::<DebrisWave>("t"));
        form::number(ui, &name("Size"), &mut wave.count, limit::<DebrisWave>("count"))
            .on_hover_text("How many pieces");
        form::number(ui, &name("Length"), &mut wave.over, limit::<DebrisWave>("over"))
            .on_hover_text("From the first piece to the last");
        let options = models.iter().map(|name| (name.clone(), name));
        if let Some(model) = form::choice(ui, &name("Kind"), &wave.model, options) {
            wave.model.clone_from(model);
        }
    };
    placed(ui, waves, "wave", now, |wave| wave.t, fields);
    if add(ui, "a wave", now) {
        let place = waves.partition_point(|wave| wave.t <= now);
        waves.insert(place, DebrisWave { t: now, model: models[0].clone(), count: 4, over: 1.0 });
    }
}

fn drawn_gusts(ui: &mut Ui, gusts: &mut Option<Gusts>) {
    ui.add_space(5.0);
    let mut drawn = gusts.is_some();
    if ui.checkbox(&mut drawn, "Random gusts, drawn from the seed").changed() {
        *gusts = drawn.then_some(Gusts { power: [3.0, 7.0], gap: [5.0, 10.0] });
    }
    let Some(Gusts { power, gap }) = gusts else { return };
    for (name, help, field, pair) in [
        ("Each adds", "What a gust adds to the mean wind.", "power", power),
        ("Lull between", "From one gust's end to the next warning.", "gap", gap),
    ] {
        form::line(ui, name, help, |ui| form::span(ui, name, pair, limit::<Gusts>(field)));
    }
}
