//! What a widget needs from the window that shows it.

use std::cell::RefCell;

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo};
use shades_contracts::audio::Cue;

/// Where a widget stands: against this edge or corner of this rectangle.
pub type Place = (Align2, Rect);

/// A widget, once it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Shown<Event> {
    /// Where it is.
    pub rect: Rect,
    /// What happened in this frame.
    pub event: Option<Event>,
}

/// How something that can be chosen stands in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    /// Whether a press of confirm would choose it.
    pub is_highlighted: bool,
    /// Whether it has just been chosen.
    pub is_chosen: bool,
}

/// The window that shows a widget.
pub trait Host {
    /// Makes `rect` a button called `name`, which no other on the page is called. The highlight starts
    /// on a favourite.
    fn touch(&self, ui: &Ui, rect: Rect, name: &str, is_favourite: bool) -> Touch;

    /// Plays a widget's sound.
    fn cue(&self, cue: Cue);

    /// Whether the player has asked for reduced motion.
    fn is_calm(&self) -> bool;
}

/// A host on egui's own focus, which Tab and the arrows move.
#[derive(Debug, Default)]
pub struct EguiHost {
    /// The sounds that have been asked for.
    pub cues: RefCell<Vec<Cue>>,
    /// Whether motion is reduced.
    pub is_calm: bool,
}

impl Host for EguiHost {
    fn touch(&self, ui: &Ui, rect: Rect, name: &str, _is_favourite: bool) -> Touch {
        let response = ui.interact(rect, egui::Id::unique(("widget", name)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let is_highlighted = response.has_focus() || response.hovered();
        Touch { is_highlighted, is_chosen: response.clicked() }
    }

    fn cue(&self, cue: Cue) {
        self.cues.borrow_mut().push(cue);
    }

    fn is_calm(&self) -> bool {
        self.is_calm
    }
}

/// Tells a screen reader that `rect` says `text`. `key` tells it from the other labels.
pub fn label(ui: &Ui, rect: Rect, key: impl std::hash::Hash + std::fmt::Debug, text: &str) {
    let response = ui.interact(rect, egui::Id::unique(("widget label", key)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Keeps a drag on `rect` from turning whatever is behind it.
pub(crate) fn cover(ui: &Ui, rect: Rect, name: &str) {
    ui.interact(rect, egui::Id::unique(("widget cover", name)), Sense::CLICK | Sense::DRAG);
}
