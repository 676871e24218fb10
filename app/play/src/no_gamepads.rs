//! What stands in for gamepads in a build without them.

use shades_ui::input::Controls;

pub(crate) struct Gamepads;

impl Gamepads {
    pub(crate) const ARE_BUILT_IN: bool = false;

    pub(crate) fn open() -> Self {
        Self
    }

    pub(crate) fn poll(&mut self, _controls: &mut Controls, _ctx: &egui::Context) {}
}
