//! Carrying a defence to its place.

use egui::{Rect, Ui};
use glam::{Vec2, Vec3Swizzles};
use shades_contracts::player::Action;
use shades_ui::wording::capitalised;

use super::{figures, purpose};
use crate::Screen;
use crate::intent::{Handling, Intent};
use crate::job::Placing;
use crate::screens::{Job, PANEL_WIDTH, panel, prep};

/// How fast keys and sticks carry a defence, m/s.
const CARRYING_SPEED: f32 = 5.0;

/// The mouse, the keys or a stick carry the defence in hand. The yard is the only thing to choose.
pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, placing: &Placing, room: Rect) {
    screen.card(ui, "in hand", panel(screen), PANEL_WIDTH, |ui| {
        let defence = &placing.defence;
        prep::budget(screen, ui, job, &capitalised(&defence.model.name));
        ui.label(purpose(&defence.model));
        screen.aside(ui, format!("{}. The ring is its reach.", figures(defence)));
    });
    let (sight, pushed) = (job.sight, screen.asked.walk());
    let pointer = ui.input(|input| {
        let mouse = &input.pointer;
        let is_in_use = mouse.delta() != egui::Vec2::ZERO || mouse.primary_clicked();
        mouse.latest_pos().filter(|_| is_in_use && !mouse.is_decidedly_dragging())
    });
    let pointed = pointer.filter(|&at| room.contains(at)).and_then(|at| {
        let [pixel, size] =
            [at - sight.rect.min, sight.rect.size()].map(|it| Vec2::new(it.x, it.y));
        sight.camera.unproject(pixel, size).hits_ground(job.view.world)
    });
    if pushed != Vec2::ZERO {
        let right = sight.camera.axes()[0].xz().normalize_or_zero();
        let step =
            (right * pushed.x - right.perp() * pushed.y) * ui.input(|it| it.stable_dt.min(0.1));
        screen.ask(Intent::Handle(Handling::MoveTo(placing.hand() + step * CARRYING_SPEED)));
    } else if let Some(at) = pointed.filter(|at| at.xz() != placing.hand()) {
        screen.ask(Intent::Handle(Handling::MoveTo(at.xz())));
    }
    if screen.touch(ui, room, "Put it here", true).is_chosen {
        screen.ask(Intent::Handle(Handling::PutDown));
    }
    screen.on(Action::Turn, Intent::Handle(Handling::Turn));
    screen.on(Action::Cancel, Intent::Handle(Handling::PutBack));

    let keys = [
        (screen.mouse_or(format!("Mouse or {}", screen.walk_keys()), screen.walk_keys()), "carry"),
        (screen.mouse_or("Click", screen.key(Action::Confirm)), "put it here"),
        (screen.key(Action::Turn), "turn"),
        (screen.key(Action::Cancel), "put it back"),
    ];
    screen.key_strip(ui, room.left_bottom(), &keys);
}
