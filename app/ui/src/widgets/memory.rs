//! Where each widget's animation has got to.

use egui::util::IdTypeMap;
use egui::{Context, Id, Ui};

/// Makes every widget start again: stamps fall, texts arrive and lines are typed anew.
pub fn forget(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<IdTypeMap>(shelf()));
}

fn shelf() -> Id {
    Id::unique("shades widgets")
}

/// What the widget called `name` kept in its last frame.
pub(crate) fn recall<State: Clone + 'static>(ui: &Ui, name: &str) -> Option<State> {
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<IdTypeMap>(shelf()).get_temp(Id::unique(name))
    })
}

pub(crate) fn keep<State: Clone + Send + Sync + 'static>(ui: &Ui, name: &str, state: State) {
    ui.data_mut(|data| {
        data.get_temp_mut_or_default::<IdTypeMap>(shelf()).insert_temp(Id::unique(name), state);
    });
}

/// The window's clock, s.
pub(crate) fn now(ui: &Ui) -> f64 {
    ui.input(|input| input.time)
}

/// How far through something that began at `start` and lasts `length` seconds the clock is, 0 to 1. It
/// keeps frames coming until that is over.
pub(crate) fn progress(ui: &Ui, start: f64, length: f64) -> f32 {
    let share = (now(ui) - start) / length;
    if share < 1.0 {
        ui.ctx().request_repaint();
    }
    share.clamp(0.0, 1.0) as f32
}
