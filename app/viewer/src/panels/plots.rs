//! The storm's figures through time: each corner's load against what it can hold, and the rest.

use egui::{Align, Color32, Label, Layout, RichText, Ui};
use shades_contracts::core::Lane;
use shades_contracts::game::CornerPose;

use super::chart::{AXIS_HEIGHT, Chart, Span, Stroke, points, steps};
use super::{PanelContext, scrolling};
use crate::model::story::{Reading, Story};
use crate::theme;
use crate::wording::Names;

/// What a chart's heading and the gaps round it take, in points.
const HEADING_HEIGHT: f32 = 22.0;

/// The height at which `count` charts fill the `Ui`.
fn height_for(ui: &mut Ui, count: f32) -> f32 {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    ((ui.available_height() - AXIS_HEIGHT) / count - HEADING_HEIGHT).max(28.0)
}

/// A chart for each corner, one above another. Gives the time that the mouse is pressing on.
pub(super) fn corner_loads(ui: &mut Ui, span: Span, context: &PanelContext<'_>) -> Option<f64> {
    let (story, other) = (context.playback.story(), context.playback.other());
    let grey = other.map(|(_, [name, _])| format!(" Grey: {}.", name.to_lowercase()));
    let key = format!("Loads in kN. Dashed: where it lets go.{}", grey.unwrap_or_default());
    ui.add(Label::new(theme::caption(key)).truncate());
    let (corners, names) =
        (context.playback.pose().corners(), &context.playback.story_of_yard().names);
    if corners.is_empty() {
        ui.label("No sail is rigged.");
        return None;
    }
    let (height, mut pressed) = (height_for(ui, corners.len() as f32), None);
    scrolling(ui, |ui| {
        for (index, (corner, anchor)) in corners.iter().zip(&names.anchors).enumerate() {
            corner_heading(ui, index, corner, names);
            let of = |story: &Story, name, [colour, limit_colour]: [Color32; 2], stroke: Stroke| {
                let Some(at) = story.names.corner_on(names.sails[index], anchor) else {
                    return Vec::new();
                };
                let kilo = |figures: &[f32]| figures.get(at).map_or(0.0, |newtons| newtons / 1e3);
                let limits = steps(points(story, span, |reading| kilo(&reading.limits)), span.to);
                let loads = points(story, span, |reading| kilo(&reading.sample.loads));
                vec![
                    Stroke::Dashed.curve("Limit", limit_colour, limits),
                    stroke.curve(name, colour, loads),
                ]
            };
            let mut curves = other.map_or(Vec::new(), |(other, [name, _])| {
                of(other, name, [theme::OTHER, theme::MUTED], Stroke::Thin)
            });
            let colours = [theme::corner_colour(index), theme::DANGER];
            curves.extend(of(story, "Load", colours, Stroke::Filled));
            let chart = Chart {
                unit: "kN",
                span,
                now: context.now(),
                height,
                has_time_axis: index + 1 == corners.len(),
                least_top: 0.1,
            };
            pressed = chart.show(ui, &format!("corner {index}"), curves).or(pressed);
        }
    });
    pressed
}

fn corner_heading(ui: &mut Ui, index: usize, corner: &CornerPose, names: &Names) {
    let (Some(hardware), Some(place)) = (names.hardware(index), names.place_of(index)) else {
        return;
    };
    // A recording keeps its forces to the newton.
    let fitted = if corner.limit + 1.0 < corner.rating.min(hardware.lets_go_at()) {
        "the fixing is weaker"
    } else if (corner.rating - hardware.rating).abs() < 1.0 {
        &hardware.name
    } else {
        "spare"
    };
    let reading = if corner.broken {
        RichText::new("blown").color(theme::DANGER)
    } else {
        RichText::new(format!("{:.2} of {:.1}", corner.load / 1e3, corner.limit / 1e3))
            .color(theme::strain_colour(corner.load / corner.limit))
    };
    heading(ui, reading, |ui| {
        theme::corner_badge(ui, index);
        ui.add(Label::new(place).truncate());
        ui.add(Label::new(theme::caption(fitted)).truncate());
    });
}

fn heading(ui: &mut Ui, reading: RichText, title: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(reading.monospace().size(12.0));
            ui.with_layout(Layout::left_to_right(Align::Center), title);
        });
    });
}

/// A title, a unit, the least top of its scale, a colour and the figure itself.
type Figure = (&'static str, &'static str, f64, Color32, fn(&Reading) -> f32);

const FIGURES: [Figure; 4] = [
    ("Wind over the bed", "m/s", 5.0, theme::SKY, |reading| reading.sample.wind),
    ("Pond on the sail", "kg", 10.0, theme::corner_colour(0), |reading| reading.sample.pond),
    ("Bed in shade", "%", 100.0, theme::WARNING, |reading| 100.0 * reading.sample.coverage),
    ("Garden alive", "%", 100.0, theme::GOOD, |reading| 100.0 * reading.sample.garden),
];

const METERS: [Figure; 3] = [
    ("Vibe", "of 100", 100.0, theme::corner_colour(1), |reading| reading.meters.vibe),
    ("Aggro", "of 100", 100.0, theme::DANGER, |reading| reading.meters.aggro),
    ("Hype", "of 100", 100.0, theme::corner_colour(2), |reading| reading.meters.hype),
];

/// Gives the time that the mouse is pressing on.
pub(super) fn weather_and_garden(
    ui: &mut Ui,
    span: Span,
    context: &PanelContext<'_>,
) -> Option<f64> {
    let (story, now, mut pressed) = (context.playback.story(), context.now(), None);
    let height = height_for(ui, 5.25);
    let meters = METERS.into_iter().filter(|_| story.scenario.street.is_some());
    for (title, unit, least_top, colour, figure) in FIGURES.into_iter().chain(meters) {
        let reading = story.at(now).map_or(0.0, figure);
        heading(ui, format!("{reading:.0} {unit}").into(), |ui| _ = ui.label(title));
        let other = context.playback.other().map(|(other, [name, _])| {
            Stroke::Thin.curve(name, theme::OTHER, points(other, span, figure))
        });
        let own = Stroke::Filled.curve(title, colour, points(story, span, figure));
        let chart = Chart { unit, span, now, height, has_time_axis: false, least_top };
        pressed = chart.show(ui, title, other.into_iter().chain([own]).collect()).or(pressed);
    }
    lane_times(ui, span, context, height).or(pressed)
}

fn lane_times(ui: &mut Ui, span: Span, context: &PanelContext<'_>, height: f32) -> Option<f64> {
    const COLOURS: [Color32; Lane::ALL.len()] = [
        theme::SKY,
        theme::corner_colour(3),
        theme::GOOD,
        theme::WARNING,
        theme::corner_colour(2),
        theme::ACCENT,
        theme::MUTED,
    ];
    // The median of each stretch, since a thread that was kept waiting times the machine, not the lane.
    let median = |readings: &[Reading], lane: Lane| {
        let mut times: Vec<_> =
            readings.iter().map(|reading| reading.lane_times[lane as usize]).collect();
        times.sort_by(f32::total_cmp);
        f64::from(times.get(times.len() / 2).copied().unwrap_or_default())
    };
    let (story, now) = (&context.playback.run().story, context.now());
    let lately = story.between(now - 0.25, now);
    let total: f64 = Lane::ALL.map(|lane| median(lately, lane)).iter().sum();
    heading(ui, format!("{total:.0} µs").into(), |ui| _ = ui.label("Time per lane, each tick"));
    let readings = story.between(span.from, span.to);
    let each = readings.len().div_ceil(100).max(1);
    let curves = Lane::ALL.into_iter().zip(COLOURS).map(|(lane, colour)| {
        let point =
            |chunk: &[Reading]| [chunk[0].sample.t, median(&chunk[..chunk.len().min(7)], lane)];
        Stroke::Thin.curve(lane.name(), colour, readings.chunks(each).map(point).collect())
    });
    let chart = Chart { unit: "µs", span, now, height, has_time_axis: true, least_top: 1.0 };
    let pressed = chart.show(ui, "lane times", curves.collect());
    ui.horizontal_wrapped(|ui| {
        for (lane, colour) in Lane::ALL.into_iter().zip(COLOURS) {
            let name = ui.label(RichText::new(lane.name()).small().color(colour));
            name.on_hover_text(format!("{:.1} µs a tick", median(lately, lane)));
        }
    });
    pressed
}
