//! The wind overlay: arrows of the air itself, over ground that is tinted by shelter and venturi.

use std::sync::Arc;

use egui::Color32;
use glam::Vec2;
use shades_contracts::core::Rect;
use shades_contracts::game::GameView;
use shades_contracts::weather::{Shelters, Storm, Wind};
use shades_render::{Overlay, OverlayShape};

use super::ground_marks::{OVER_GRASS, corners_of, over_ground, tile, tint};
use crate::model::setup::Setup;

/// The length of an arrow for each m/s, m.
const ARROW_SCALE: f32 = 0.07;
const SHELTERED: Color32 = Color32::from_rgb(0x28, 0x78, 0xff);
const SPED_UP: Color32 = Color32::from_rgb(0xff, 0x70, 0x18);

pub(super) struct WindField {
    /// Above the ground, m.
    pub(super) height: f32,
    /// A storm's wind without turbulence, in this yard and in an open one. Their ratio is the yard's doing.
    steady: Option<(Setup, [Arc<dyn Wind>; 2])>,
}

impl Default for WindField {
    fn default() -> Self {
        Self { height: 2.0, steady: None }
    }
}

impl WindField {
    pub(super) fn draw(&mut self, setup: &Setup, view: &GameView<'_>, marks: &mut Vec<Overlay>) {
        self.steady.take_if(|(made_for, _)| {
            !Arc::ptr_eq(&made_for.scenario, &setup.scenario)
                || made_for.stand_ins != setup.stand_ins
        });
        let (_, [here, open]) = self.steady.get_or_insert_with(|| {
            let (make, shelters) = (setup.lanes().wind, view.world.shelters());
            let steady = Storm { turbulence: 0.0, ..setup.scenario.storm.clone() };
            let bare = Storm { shelters: Vec::new(), gaps: Vec::new(), ..steady.clone() };
            let open = Shelters { ground_plane: shelters.ground_plane, ..Shelters::default() };
            (setup.clone(), [make(&steady, &shelters), make(&bare, &open)])
        });
        let (t, yard) = (view.t(), Rect::YARD);
        let mut arrows = Vec::new();
        for (column, row) in
            (0..yard.w as u8).flat_map(|column| (0..yard.d as u8).map(move |row| (column, row)))
        {
            let centre = Vec2::new(column.into(), row.into()) + 0.5 - yard.half();
            let at = over_ground(view, centre, self.height);
            let [speed, in_the_open] = [&*here, &*open].map(|wind| wind.sample(at, t).length());
            let gain = if in_the_open > 0.1 { speed / in_the_open - 1.0 } else { 0.0 };
            let opacity = (gain.abs() * 420.0).min(190.0) as u8;
            let cell = Rect { x: centre.x, z: centre.y, w: 1.0, d: 1.0 };
            let colour = tint(if gain < 0.0 { SHELTERED } else { SPED_UP }, opacity);
            marks.extend(tile(corners_of(cell, view, OVER_GRASS), colour));
            if column % 2 == 0 && row % 2 == 0 {
                let to = at + view.wind.sample(at, t) * ARROW_SCALE;
                arrows.push(
                    OverlayShape::Arrow { from: at, to, width: 1.8 }.coloured([255, 255, 255, 230]),
                );
            }
        }
        marks.extend(arrows);
    }
}
