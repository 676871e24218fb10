//! What is laid over the 3D view.

mod legend;
mod player;
mod readouts;
mod result;
mod tags;

use egui::{Align2, Pos2, TextWrapMode, Ui, Vec2};
use shades_contracts::game::{GameView, YardPose};
use shades_render::Frame;
use shades_ui::Sight;

use crate::theme;

/// Between a card and the edge of the view, in points.
const MARGIN: f32 = 10.0;

/// A 3D view to lay things over. Each of its methods shows one thing.
pub(crate) struct Hud<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) sight: Sight,
    pub(crate) view: GameView<'a>,
    pub(crate) pose: &'a YardPose,
    pub(crate) frame: &'a Frame,
}

impl Hud<'_> {
    /// An area whose `pivot` stands at `at`. The mouse passes through it to the view.
    fn area(&self, name: &str, pivot: Align2, at: Pos2) -> egui::Area {
        let area = egui::Area::new(self.ui.scope_id().with(name)).pivot(pivot).fixed_pos(at);
        area.constrain_to(self.sight.rect).interactable(false).fade_in(false)
    }

    /// A card against the edge or corner of the view that `side` names, and `inset` further in.
    pub(crate) fn card(
        &self,
        name: &str,
        side: Align2,
        inset: Vec2,
        contents: impl FnOnce(&mut Ui),
    ) {
        let at = side.pos_in_rect(&self.sight.rect.shrink(MARGIN)) + inset;
        self.area(name, side, at).show(self.ui.ctx(), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            theme::card().show(ui, contents);
        });
    }
}
