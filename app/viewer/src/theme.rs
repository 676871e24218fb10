//! The window's colours, type and spacing.

use egui::{
    Align2, Color32, CornerRadius, FontId, Frame, Margin, Pos2, Response, RichText, Stroke,
    TextStyle, Ui, vec2,
};
use shades_ui::Strain;

use crate::wording::{Tone, corner_letter};
pub(crate) use shades_ui::corner_colour;

pub(crate) const PANEL: Color32 = Color32::from_rgb(0x17, 0x1b, 0x22);
pub(crate) const WELL: Color32 = Color32::from_rgb(0x0f, 0x12, 0x17);
pub(crate) const RAISED: Color32 = Color32::from_rgb(0x2a, 0x31, 0x3c);
pub(crate) const TEXT: Color32 = Color32::from_rgb(0xe8, 0xeb, 0xef);
pub(crate) const MUTED: Color32 = Color32::from_rgb(0x9a, 0xa5, 0xb4);
pub(crate) const ACCENT: Color32 = Color32::from_rgb(0xf5, 0x85, 0x52);
pub(crate) const GOOD: Color32 = Color32::from_rgb(0x86, 0xd4, 0x8a);
pub(crate) const WARNING: Color32 = Color32::from_rgb(0xff, 0xc8, 0x50);
pub(crate) const DANGER: Color32 = Color32::from_rgb(0xff, 0x70, 0x68);

/// Whatever belongs to the run that is compared with.
pub(crate) const OTHER: Color32 = Color32::from_rgb(0x92, 0x9a, 0xa6);
pub(crate) const SKY: Color32 = Color32::from_rgb(0x7c, 0xc4, 0xe8);

pub(crate) fn apply(ctx: &egui::Context) {
    ctx.set_fonts(shades_ui::widgets::fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.style_mut_of(egui::Theme::Dark, |style| {
        let sizes = [
            (TextStyle::Small, 11.5),
            (TextStyle::Body, 13.0),
            (TextStyle::Button, 13.0),
            (TextStyle::Heading, 21.0),
        ];
        style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size.y = 21.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.tooltip_delay = 0.3;
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = PANEL;
        visuals.extreme_bg_color = WELL;
        visuals.selection.bg_fill = ACCENT;
        visuals.selection.stroke = Stroke::new(1.0, WELL);
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = TEXT;
        widgets.noninteractive.bg_stroke.color = RAISED;
        widgets.inactive.fg_stroke.color = TEXT;
        widgets.inactive.weak_bg_fill = RAISED;
        widgets.inactive.bg_fill = Color32::from_rgb(0x3a, 0x43, 0x52);
        for state in
            [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open]
        {
            state.corner_radius = CornerRadius::same(3);
        }
    });
}

/// The frame of a panel.
pub(crate) fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(10, 6))
}

/// The frame of anything laid over the 3D view.
pub(crate) fn card() -> Frame {
    Frame::new()
        .fill(WELL.gamma_multiply(0.84))
        .corner_radius(7)
        .inner_margin(Margin::symmetric(10, 7))
}

/// The frame of one thing among others in an editor.
pub(crate) fn outlined(edge: Color32) -> Frame {
    let frame = Frame::new().stroke(Stroke::new(1.0, edge)).corner_radius(6);
    frame.inner_margin(Margin::symmetric(6, 5))
}

pub(crate) fn muted(text: impl Into<String>) -> RichText {
    RichText::new(text).color(MUTED)
}

pub(crate) fn caption(text: impl Into<String>) -> RichText {
    muted(text).small()
}

/// Words of this `size`, painted with their `pivot` at `at`.
pub(crate) fn write(ui: &Ui, at: Pos2, pivot: Align2, text: &str, size: f32, ink: Color32) {
    ui.painter().text(at, pivot, text, FontId::proportional(size), ink);
}

/// The colour of a load that is this share of its limit.
pub(crate) fn strain_colour(share: f32) -> Color32 {
    match Strain::of(share) {
        Strain::Critical => DANGER,
        Strain::Hard => WARNING,
        Strain::Easy => TEXT,
    }
}

/// A letter or a key's name on a small tile.
pub(crate) fn badge(ui: &mut Ui, text: &str, fill: Color32) {
    let tile = Frame::new().fill(fill).corner_radius(4).inner_margin(Margin::symmetric(5, 1));
    tile.show(ui, |ui| ui.label(RichText::new(text).monospace().color(WELL)));
}

/// The letter of a corner, as the sail numbers them.
pub(crate) fn corner_badge(ui: &mut Ui, corner: usize) {
    badge(ui, corner_letter(corner), corner_colour(corner));
}

pub(crate) fn tone_colour(tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => TEXT,
        Tone::Good => GOOD,
        Tone::Warning => WARNING,
        Tone::Bad => DANGER,
    }
}

/// A heading within a panel.
pub(crate) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(5.0);
    ui.label(caption(title.to_uppercase()).extra_letter_spacing(0.6));
}

/// A button with a tooltip. Says whether it was clicked.
pub(crate) fn button(ui: &mut Ui, text: &str, help: &str) -> bool {
    ui.button(text).on_hover_text(help).clicked()
}

/// The button that a panel is mainly for.
pub(crate) fn main_button(text: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(text).color(WELL)).fill(ACCENT)
}

/// A tooltip that says what a control does, which is also shown while it is greyed out.
pub(crate) fn explained(response: Response, help: &str) -> Response {
    response.on_hover_text(help).on_disabled_hover_text(help)
}

/// A question that must be answered.
pub(crate) fn modal(name: &str) -> egui::Modal {
    let frame = card().fill(PANEL).stroke(Stroke::new(1.0, RAISED)).inner_margin(16);
    egui::Modal::new(egui::Id::unique(name)).frame(frame)
}

/// The sunken ground of a list.
pub(crate) fn well(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(WELL).corner_radius(5).inner_margin(3).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

/// One line of a list, which can be clicked anywhere along it.
pub(crate) fn list_line(ui: &mut Ui, selected: bool, text: impl Into<RichText>) -> Response {
    let size = vec2(ui.available_width().max(0.0), ui.spacing().interact_size.y);
    let line = egui::Button::selectable(selected, (text.into(), egui::Atom::grow()));
    ui.add(line.min_size(size).truncate())
}
