//! Ways to pick a value: a row of choices, tabs and a slider.

use egui::{Sense, Ui, WidgetInfo, vec2};

use super::{Button, Screen};

impl<Intent> Screen<'_, Intent> {
    /// A button of this `width` for each of `all`. `prefix` starts their names, to tell them from other
    /// choices with the same words. Says whether one was chosen.
    pub fn choices<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        prefix: &str,
        width: f32,
        chosen: &mut T,
        all: &[(T, impl AsRef<str>)],
    ) -> bool {
        let mut was_chosen = false;
        for (choice, text) in all {
            let name = format!("{prefix}{}", text.as_ref());
            let button = Button::small(text.as_ref(), &name, width).selected(chosen == choice);
            if self.button(ui, button) {
                (*chosen, was_chosen) = (*choice, true);
                ui.ctx().request_repaint();
            }
        }
        was_chosen
    }

    /// A row of choices across the whole width.
    pub fn tabs<T: Copy + PartialEq>(&self, ui: &mut Ui, chosen: &mut T, all: &[(T, &str)]) {
        let gaps = ui.spacing().item_spacing.x * (all.len() - 1) as f32;
        let width = (ui.available_width() - gaps) / all.len() as f32;
        ui.horizontal(|ui| self.choices(ui, "", width, chosen, all));
    }

    /// A knob that is `share` of the way along its track, and the share that the mouse is dragging it
    /// to. Keys and gamepads cannot drag, so it needs a button at each end.
    pub fn slider(&self, ui: &mut Ui, name: &str, width: f32, share: f32) -> Option<f32> {
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, 26.0), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, share.into(), format!("{name} slider")));
        let track = rect.shrink2(vec2(8.0, 10.0));
        self.bar(ui.painter(), track, share, self.colours.accent);
        ui.painter().circle_filled(track.lerp_inside(vec2(share, 0.5)), 8.0, self.colours.text);
        let pointer = response.interact_pointer_pos()?;
        Some(egui::remap_clamp(pointer.x, track.x_range(), 0.0..=1.0))
    }
}
