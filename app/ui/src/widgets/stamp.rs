//! The rubber stamp.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use egui::emath::{Rot2, TSTransform, easing};
use egui::epaint::{RectShape, TextShape};
use egui::{Color32, Galley, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, remap_clamp, vec2};
use shades_contracts::audio::{Cue, Effect};
use shades_contracts::core::Rng;

use crate::widgets::fonts::bold_font;
use crate::widgets::host::{Host, Place, Shown, label};
use crate::widgets::memory::{keep, now, progress, recall};
use crate::widgets::paint::{SOOT, highlight, lettering, lit};

/// When each part of the stroke ends, s from its start.
const ARC: f32 = 0.35;
const HANG: f32 = 0.58;
const SLAM: f32 = 0.64;
const PRESS: f32 = 0.9;
const LIFT: f32 = 1.15;
const DUST: f32 = 1.4;
/// How far the slam throws the picture, in points.
const SHAKE: f32 = 4.0;
/// Nobody stamps straight. Radians.
const TILT: f32 = -0.075;
const TIMBER: Color32 = Color32::from_rgb(0xb0, 0x7a, 0x45);

/// What a stamp has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StampEvent {
    /// It has hit the paper.
    Landed,
    /// It has lifted, and its ink can be read.
    Inked,
}

/// Arcs in, hangs and slams, the first time that it is shown. Its ink stays.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Stamp<'a> {
    name: &'a str,
    text: &'a str,
    ink: Color32,
    size: f32,
    delay: f32,
    prompt: Option<&'a str>,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// When the stroke began, on the window's clock, s.
    began: Option<f64>,
    told: Option<StampEvent>,
}

impl<'a> Stamp<'a> {
    /// The stamp called `name`, which prints `text` in `ink`.
    pub fn new(name: &'a str, text: &'a str, ink: Color32) -> Self {
        Self { name, text, ink, size: 40.0, delay: 0.0, prompt: None }
    }

    /// With letters of this size, in points.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// It waits its turn for this many seconds, as one of several.
    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// It waits for the player to choose its place on the paper, which says `prompt`.
    pub fn on_demand(self, prompt: &'a str) -> Self {
        Self { prompt: Some(prompt), ..self }
    }

    /// Draws it. It shakes what is already on the screen, so show it last.
    pub fn show(self, ui: &Ui, host: &dyn Host, (side, within): Place) -> Shown<StampEvent> {
        let painter = ui.painter();
        let words = painter.layout_no_wrap(self.text.into(), bold_font(self.size), self.ink);
        let size = words.size() + self.size * vec2(0.75, 0.2);
        let rect = side.align_size_within_rect(size, within);
        let mut state: State = recall(ui, self.name).unwrap_or_default();
        if state.began.is_none() && self.prompt.is_none_or(|it| self.ask(ui, host, rect, it)) {
            let skipped = if host.is_calm() { SLAM } else { 0.0 };
            state.began = Some(now(ui) + f64::from(self.delay - skipped));
        }
        let Some(began) = state.began else { return Shown { rect, event: None } };
        let t = DUST * progress(ui, began, DUST.into());

        let next = match state.told {
            None if t >= SLAM => Some((StampEvent::Landed, Effect::StampSlam)),
            Some(StampEvent::Landed) if t >= PRESS => Some((StampEvent::Inked, Effect::StampInk)),
            _ => None,
        };
        let event = next.map(|(event, sound)| {
            host.cue(Cue::Effect(sound));
            ui.ctx().request_repaint();
            event
        });
        keep(ui, self.name, State { told: event.or(state.told), ..state });

        if t >= SLAM {
            imprint(painter, rect, words, self.ink);
            label(ui, rect, self.name, self.text);
        }
        if t < DUST && !host.is_calm() {
            let over_all = Painter::new(ui.ctx().clone(), ui.layer_id(), ui.ctx().content_rect());
            dust(&over_all, rect, t);
            tool(over_all, rect, self.ink, t);
            ui.ctx().transform_layer_shapes(ui.layer_id(), TSTransform::from_translation(shake(t)));
        }
        Shown { rect, event }
    }

    /// Marks out the place to stamp, and says whether it was chosen.
    fn ask(&self, ui: &Ui, host: &dyn Host, rect: Rect, prompt: &str) -> bool {
        let (touch, painter) = (host.touch(ui, rect, prompt, true), ui.painter());
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        let outline = [&corners[..], &corners[..1]].concat();
        painter.extend(Shape::dashed_line(&outline, Stroke::new(2.0, self.ink), 8.0, 6.0));
        lettering(painter, rect.center(), prompt, self.size * 0.5, self.ink);
        if touch.is_highlighted {
            highlight(painter, rect.expand(2.0), 4.0);
        }
        touch.is_chosen
    }
}

/// How far the picture is thrown at `t`: straight down by [`SHAKE`], and then less and less.
fn shake(t: f32) -> Vec2 {
    let left = if t < SLAM { 0.0 } else { remap_clamp(t, SLAM..=PRESS, 1.0..=0.0) };
    SHAKE * left * Vec2::angled(PI / 2.0 + (t - SLAM) * 75.0)
}

/// The words in their frame, unevenly inked, with a few spatters.
fn imprint(painter: &Painter, rect: Rect, mut words: Arc<Galley>, ink: Color32) {
    let mut wear = Rng::stream(0, words.text());
    let turned = |offset: Vec2| rect.center() + Rot2::from_angle(TILT) * offset;
    let weight = rect.height() / 16.0;
    for (inset, width) in [(0.0, weight), (weight * 1.5, weight * 0.35)] {
        let half = rect.size() / 2.0 - Vec2::splat(inset);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        for side in corners.map(|(x, y)| vec2(x, y) * half).windows(2) {
            let (along, length) = ((side[1] - side[0]).normalized(), (side[1] - side[0]).length());
            let mut done = -width / 2.0;
            while done < length {
                let end = (done + wear.range(6.0, 46.0)).min(length + width / 2.0);
                let stroke = Stroke::new(width, ink.gamma_multiply(wear.range(0.68, 1.0)));
                painter.line_segment([done, end].map(|on| turned(side[0] + along * on)), stroke);
                done = end + wear.range(-3.0, 2.5).max(0.0);
            }
        }
    }
    for _ in 0..14 {
        let reach = (rect.size() / 2.0 + Vec2::splat(4.0)) * wear.range(1.0, 1.16);
        let way = Vec2::angled(wear.range(0.0, TAU));
        let at = turned(reach * way / way.abs().max_elem());
        painter.circle_filled(at, wear.range(0.4, 1.5), ink.gamma_multiply(wear.range(0.3, 0.8)));
    }
    for row in &mut Arc::make_mut(&mut words).rows {
        for vertex in &mut Arc::make_mut(&mut row.row).visuals.mesh.vertices {
            vertex.color = ink.gamma_multiply(wear.range(0.55, 1.3).min(1.0));
        }
    }
    let corner = turned(-words.size() / 2.0 - vec2(0.0, weight * 0.3));
    painter.add(TextShape::new(corner, words, ink).with_angle(TILT));
}

/// Puffs that fly out from under its edges.
fn dust(painter: &Painter, rect: Rect, t: f32) {
    let age = remap_clamp(t, SLAM..=DUST, 0.0..=1.0);
    let mut scatter = Rng::stream(0, "dust");
    for _ in (0..36).filter(|_| t >= SLAM) {
        let way = Vec2::angled(scatter.range(0.0, TAU));
        let edge = rect.center() + rect.size() / 2.0 * way / way.abs().max_elem();
        let at = edge + way * scatter.range(8.0, 48.0) * easing::cubic_out(age);
        let colour = Color32::from_rgb(0xd8, 0xc8, 0xa8).gamma_multiply(0.5 * (1.0 - age).powi(2));
        painter.circle_filled(at, scatter.range(1.5, 5.0) * (1.0 + 1.5 * age), colour);
    }
}

/// The stamp itself, and its shadow on the paper.
fn tool(mut painter: Painter, rect: Rect, ink: Color32, t: f32) {
    let part = |from: f32, to: f32| remap_clamp(t, from..=to, 0.0..=1.0);
    let (arc, lift) = (easing::cubic_out(part(0.0, ARC)), easing::quadratic_in(part(PRESS, LIFT)));
    let poised = 1.0 + 0.25 * part(ARC, HANG);
    let height = poised * (1.0 - easing::quadratic_in(part(HANG, SLAM))) + 1.5 * lift;
    let aside = vec2(190.0 * (1.0 - arc), 70.0 * (1.0 - arc) - 45.0 * (PI * arc).sin());
    let centre = rect.center() + aside - vec2(0.0, 24.0 * height);
    let (angle, scale) = (TILT + 0.45 * (1.0 - arc), 1.0 + 0.12 * height);
    painter.multiply_opacity(part(0.0, ARC / 3.0) * (1.0 - lift));

    let shadow = RectShape::filled(rect.translate(aside), 8.0, Color32::from_black_alpha(120));
    painter.add(shadow.with_blur_width(6.0 + 20.0 * height).with_angle(angle));
    // Sizes and drops are in heights of the imprint, from the middle of the block.
    let (unit, long) = (rect.height() * scale, rect.aspect_ratio() + 0.2);
    let piece = |drop: f32, size: Vec2, round: f32, colour: Color32, edge: f32| {
        let shape = Rect::from_center_size(centre + vec2(0.0, drop * unit), size * unit);
        let edge = Stroke::new(edge, SOOT);
        let shape = RectShape::new(shape, round * unit, colour, edge, egui::StrokeKind::Outside);
        painter.add(shape.with_angle_and_pivot(angle, centre));
    };
    piece(0.45, vec2(long - 0.1, 0.3), 0.06, lit(ink, -0.3), 1.5);
    piece(0.0, vec2(long, 1.05), 0.12, lit(TIMBER, -0.3), 1.5);
    piece(-0.16, vec2(long, 0.75), 0.12, TIMBER, 0.0);
    let mut grain = Rng::stream(0, "grain");
    for _ in 0..7 {
        let (drop, length) = (grain.range(-0.48, 0.16), grain.range(0.4, 0.95));
        piece(drop, vec2(long * length, 0.018), 0.0, lit(TIMBER, -0.16), 0.0);
    }
    piece(-0.2, vec2(0.8, 0.3), 0.15, Color32::from_rgb(0xe2, 0xb0, 0x4a), 1.5);
    piece(-0.5, vec2(0.42, 0.7), 0.14, lit(TIMBER, -0.5), 1.5);
    piece(-0.98, vec2(1.05, 0.72), 0.36, lit(TIMBER, -0.42), 1.5);
    let shine: Pos2 = centre + Rot2::from_angle(angle) * vec2(-0.18, -1.13) * unit;
    painter.add(Shape::ellipse_filled(shine, vec2(0.18, 0.08) * unit, lit(TIMBER, 0.1)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shake_is_four_points_at_the_slam_and_nothing_before_it_or_after_the_press() {
        let throws = [SLAM - 0.01, SLAM, PRESS].map(|t| shake(t).length().round());
        assert_eq!(throws, [0.0, 4.0, 0.0]);
    }
}
