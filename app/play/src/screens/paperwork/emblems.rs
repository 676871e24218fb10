//! The holograms and the fittings that are pictured on papers.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use shades_contracts::street::{FittingShape, Hologram};
use shades_ui::widgets::paint::{SOOT, lettering, lit, polygon};

use super::INK;

pub(super) fn hologram(painter: &Painter, centre: Pos2, radius: f32, shown: Hologram) {
    const WEDGES: u8 = 18;
    for wedge in 0..WEDGES {
        let rim = |step: f32| {
            centre + Vec2::angled(TAU * (f32::from(wedge) + step) / f32::from(WEDGES)) * radius
        };
        let sheen = egui::ecolor::Hsva::new(f32::from(wedge) / f32::from(WEDGES), 0.5, 0.92, 1.0);
        polygon(painter, [centre, rim(0.0), rim(0.55), rim(1.1)], sheen.into(), Stroke::NONE);
    }
    painter.circle_stroke(centre, radius, Stroke::new(2.0, Color32::WHITE));
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let pair = |x: f32, y: f32, size: f32| {
        for x in [-x, x] {
            painter.circle_filled(at(x, y), size * radius, INK);
        }
    };
    match shown {
        Hologram::SouthernCross => {
            let stars = [
                (0.0, -0.62, 0.24),
                (-0.52, -0.06, 0.24),
                (0.5, -0.2, 0.24),
                (0.0, 0.6, 0.26),
                (0.26, 0.16, 0.14),
            ];
            for (x, y, size) in stars {
                for ray in (0..5u8)
                    .map(|ray| Vec2::angled(TAU * f32::from(ray) / 5.0 - PI / 2.0) * size * radius)
                {
                    let points =
                        [ray, ray.rot90() * 0.33, -ray.rot90() * 0.33].map(|to| at(x, y) + to);
                    polygon(painter, points, INK, Stroke::NONE);
                }
            }
        }
        Hologram::Smiley => {
            pair(0.28, -0.25, 0.12);
            let grin = (0..=10u8).map(|step| {
                centre + Vec2::angled(PI * (0.1 + 0.08 * f32::from(step))) * 0.55 * radius
            });
            painter.line(grin.collect(), Stroke::new(0.12 * radius, INK));
        }
        Hologram::Dollar => lettering(painter, centre, "$", 1.4 * radius, INK),
        Hologram::Heart => {
            pair(0.23, -0.18, 0.28);
            polygon(
                painter,
                vec![at(-0.46, -0.02), at(0.46, -0.02), at(0.0, 0.55)],
                INK,
                Stroke::NONE,
            );
        }
    }
}

/// A fitting of this `steel`, as large as `rect` allows.
pub(super) fn fitting(painter: &Painter, rect: Rect, shape: FittingShape, steel: Color32) {
    let unit = (rect.width() / 2.0).min(rect.height() / 2.3);
    let at = |x: f32, y: f32| rect.center() + vec2(x, y) * unit;
    let arc = |(x, y): (f32, f32), radius: f32, [from, to]: [f32; 2]| {
        let turn =
            move |step: u8| Vec2::angled(TAU * (from + (to - from) * f32::from(step) / 20.0));
        (0..=20).map(move |step| at(x, y) + turn(step) * radius * unit)
    };
    // A bar that comes from `first`, bends round an arc, and goes on to `last`.
    let bent = |first: Pos2, centre, radius, turns, last: Pos2| {
        [first].into_iter().chain(arc(centre, radius, turns)).chain([last]).collect::<Vec<_>>()
    };
    let pin = vec![at(-0.72, 0.8), at(0.72, 0.8)];
    let eye = arc((0.82, 0.8), 0.15, [0.0, 1.0]).collect();
    let bars = match shape {
        FittingShape::Bow => vec![
            (pin, 0.18),
            (eye, 0.1),
            (bent(at(-0.36, 1.02), (0.0, -0.25), 0.75, [0.33, 1.17], at(0.36, 1.02)), 0.25),
        ],
        FittingShape::Dee => vec![
            (pin, 0.18),
            (eye, 0.1),
            (bent(at(-0.38, 1.02), (0.0, -0.62), 0.38, [0.5, 1.0], at(0.38, 1.02)), 0.25),
        ],
        FittingShape::Hook => vec![
            (vec![at(0.05, 0.35), at(0.42, -0.3)], 0.08),
            (arc((-0.1, 0.8), 0.24, [0.0, 1.0]).collect(), 0.14),
            (bent(at(-0.12, 0.56), (0.0, -0.52), 0.48, [0.45, 1.04], at(0.44, -0.3)), 0.22),
        ],
    };
    for (points, thickness) in bars {
        let coats = [
            (thickness * unit + 3.0, SOOT),
            (thickness * unit, steel),
            (0.25 * thickness * unit, lit(steel, 0.55)),
        ];
        coats.into_iter().for_each(|coat| _ = painter.line(points.clone(), coat));
    }
}
