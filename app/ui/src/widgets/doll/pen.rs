//! Outlined shapes in a doll's own units.

use std::f32::consts::TAU;

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use shades_contracts::street::{Appearance, Colour, Worn};

use crate::widgets::paint::{SOOT, lit, rgb};

/// (across, up).
pub(super) type Point = (f32, f32);

pub(super) fn dye(worn: Worn) -> Color32 {
    rgb(worn.colour.rgb())
}

/// The colour of their top. One that matched their skin would pass for none at all.
pub(super) fn top_dye(look: &Appearance) -> Color32 {
    let apart = look.top.colour.rgb().into_iter().zip(look.skin.rgb()).map(|(a, b)| a.abs_diff(b));
    let is_earthy =
        matches!(look.top.colour, Colour::Brown | Colour::Ginger | Colour::Khaki | Colour::Blonde);
    lit(dye(look.top), if is_earthy && apart.max() < Some(60) { -0.5 } else { 0.0 })
}

pub(super) fn skin(look: &Appearance) -> Color32 {
    rgb(look.skin.rgb())
}

#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    /// Points for each unit.
    scale: f32,
    lean: Rot2,
    /// -1 draws the mirror image.
    side: f32,
    is_outlined: bool,
}

impl<'a> Pen<'a> {
    pub(super) fn new(painter: &'a Painter, origin: Pos2, scale: f32, lean: f32) -> Self {
        Self { painter, origin, scale, lean: Rot2::from_angle(lean), side: 1.0, is_outlined: true }
    }

    /// This pen, and its mirror image.
    pub(super) fn sides(&self) -> [Self; 2] {
        [*self, Self { side: -self.side, ..*self }]
    }

    /// For a print or a patch on something that has its outline already.
    pub(super) fn flat(&self) -> Self {
        Self { is_outlined: false, ..*self }
    }

    fn at(&self, (across, up): Point) -> Pos2 {
        self.origin + self.lean * vec2(across * self.side, -up) * self.scale
    }

    /// A convex shape.
    pub(super) fn shape(&self, points: &[Point], fill: Color32) {
        let width = (0.55 * self.scale).clamp(0.8, 1.8);
        let edge = if self.is_outlined { Stroke::new(width, SOOT) } else { Stroke::NONE };
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, fill, edge));
    }

    /// A box between two opposite corners.
    pub(super) fn block(&self, (left, foot): Point, (right, top): Point, fill: Color32) {
        self.shape(&[(left, foot), (right, foot), (right, top), (left, top)], fill);
    }

    pub(super) fn oval(&self, centre: Point, radii: Point, fill: Color32) {
        self.slice(centre, radii, [0.0, 23.0 / 24.0], fill);
    }

    /// The part of an oval between two shares of a turn from its right, closed by a straight line.
    pub(super) fn slice(
        &self,
        (x, y): Point,
        (wide, tall): Point,
        [from, to]: [f32; 2],
        fill: Color32,
    ) {
        let point = |step: u8| {
            let (sine, cosine) = (TAU * (from + (to - from) * f32::from(step) / 23.0)).sin_cos();
            (x + wide * cosine, y + tall * sine)
        };
        self.shape(&(0..24).map(point).collect::<Vec<_>>(), fill);
    }

    pub(super) fn line(&self, points: &[Point], width: f32, ink: Color32) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.line(points, Stroke::new(width * self.scale, ink));
    }

    /// On the ground, which does not lean.
    pub(super) fn shadow(&self) {
        let level = Self { lean: Rot2::IDENTITY, ..self.flat() };
        level.oval((0.0, 1.0), (19.0, 3.2), Color32::from_black_alpha(70));
    }
}
