//! The text field.

use egui::{Align2, Frame, Id, Margin, RichText, Stroke, TextEdit, Ui, vec2};

use crate::screen::Screen;

const FIELD_HEIGHT: f32 = 28.0;
/// As many characters as a name may have, or a path needs.
const LONGEST: usize = 200;

/// A text field, as it is asked for.
pub struct Field<'a> {
    /// What a screen reader calls it.
    pub name: &'a str,
    /// What is shown while it is blank.
    pub hint: &'a str,
    pub width: f32,
    pub is_wrong: bool,
}

impl<Intent> Screen<'_, Intent> {
    /// The highlight can rest on it, and choosing it there starts the typing. Tab goes on to the next field.
    pub fn field(&self, ui: &mut Ui, field: Field<'_>, text: &mut String) {
        let colours = &self.colours;
        let (_, rect) = ui.allocate_space(vec2(field.width.max(1.0), FIELD_HEIGHT));
        let name = format!("Type: {}", field.name);
        let touch = self.touch(ui, rect, &name, false);
        let edge = Stroke::new(1.5, if field.is_wrong { colours.danger } else { colours.raised });
        let ground = colours.panel.lerp_to_gamma(egui::Color32::BLACK, 0.45);
        let frame = Frame::new()
            .fill(ground)
            .stroke(edge)
            .corner_radius(5)
            .inner_margin(Margin::symmetric(6, 1));
        let hint = RichText::new(field.hint.to_owned())
            .size(15.0)
            .color(colours.muted.gamma_multiply(0.55));
        let edit = TextEdit::singleline(text)
            .id(Id::unique(("field", field.name)))
            .hint_text(hint)
            .frame(frame)
            .align(Align2::LEFT_CENTER)
            .char_limit(LONGEST);
        let response = ui.place(rect, edit).accessible_name(field.name);
        if touch.is_chosen {
            response.request_focus();
        }
        if response.gained_focus() {
            self.focus.borrow_mut().set(Id::unique(&name));
            ui.scroll_to_rect(rect.expand(30.0), None);
        }
        if response.has_focus() || touch.is_highlighted && !ui.ctx().egui_wants_keyboard_input() {
            self.highlight(ui, rect, 5.0);
        }
    }
}
