//! A job's star: gold once it is earned, and an empty outline until then.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Mesh, Painter, Pos2, Shape, Stroke, Ui, Vec2};
use shades_contracts::audio::{Cue, Effect};

use crate::widgets::host::Host;
use crate::widgets::memory::{keep, now, progress, recall};
use crate::widgets::paint::{BARE_STEEL, HI_VIS, lit};

/// How long one takes to fall into its place, and then to throw its sparks, s.
const FALL: f64 = 0.3;
const SPARKS: f64 = 0.5;

/// Paints one.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, is_earned: bool) {
    turned(painter, centre, radius, 0.0, is_earned);
}

fn turned(painter: &Painter, centre: Pos2, radius: f32, turn: f32, is_earned: bool) {
    let point = |step: u8| {
        let out = if step.is_multiple_of(2) { radius } else { 0.48 * radius };
        centre + Vec2::angled(turn - PI / 2.0 + TAU * f32::from(step) / 10.0) * out
    };
    let mut facets = Mesh::default();
    for step in (0..10).filter(|_| is_earned) {
        let facet = lit(HI_VIS, if step % 2 == 0 { 0.3 } else { -0.05 });
        [centre, point(step), point(step + 1)]
            .into_iter()
            .for_each(|at| facets.colored_vertex(at, facet));
    }
    facets.indices.extend(0..facets.vertices.len() as u32);
    painter.add(facets);
    let ink = if is_earned { HI_VIS } else { BARE_STEEL.gamma_multiply(0.7) };
    let edge = Stroke::new((radius / 12.0).max(1.2), ink);
    painter.add(Shape::closed_line((0..10).map(point).collect(), edge));
}

/// The star called `name`, which waits `delay` seconds from when it is first shown and then spins down into
/// its outline. Says whether it has landed.
pub fn award_star(
    ui: &Ui,
    host: &dyn Host,
    name: &str,
    (centre, radius): (Pos2, f32),
    delay: f64,
) -> bool {
    let (lands, was_heard) = recall(ui, name).unwrap_or((now(ui) + delay + FALL, false));
    let (fallen, flown) = (progress(ui, lands - FALL, FALL), progress(ui, lands, SPARKS));
    let has_landed = fallen >= 1.0;
    if has_landed && !was_heard {
        host.cue(Cue::Effect(Effect::ClickerClunk));
    }
    keep(ui, name, (lands, has_landed));

    let painter = Painter::new(ui.ctx().clone(), ui.layer_id(), ui.ctx().content_rect());
    star(&painter, centre, radius, has_landed);
    if host.is_calm() {
        return has_landed;
    }
    if fallen > 0.0 && !has_landed {
        let left = 1.0 - easing::quadratic_in(fallen);
        turned(&painter, centre, radius * (1.0 + 1.8 * left), -1.2 * left, true);
    }
    for spark in (0..10u8).filter(|_| has_landed && flown < 1.0) {
        let way = Vec2::angled(TAU * f32::from(spark) / 10.0) * radius;
        let ends = [flown, easing::cubic_out(flown)].map(|gone| centre + way * (1.0 + gone));
        painter.line_segment(ends, Stroke::new(3.0, HI_VIS.gamma_multiply(1.0 - flown)));
    }
    has_landed
}
