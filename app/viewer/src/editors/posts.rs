//! The part of the rig's editor that buys posts.

use egui::Ui;
use shades_contracts::sail::MOST_POSTS;

use super::{declared, form};
use crate::action::Action;
use crate::model::rigging;
use crate::panels::PanelContext;
use crate::theme;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    theme::section(ui, "Bought posts");
    let (draft, mut removed) = (&mut *context.draft, None);
    for (place, post) in draft.rig.posts.iter_mut().enumerate() {
        let (id, holds) = (post.id.clone(), draft.tuning.posts.holds_at(post.height));
        ui.push_id(("post", place), |ui| {
            ui.horizontal(|ui| {
                removed = form::remove(ui, &id).then_some(place).or(removed);
                ui.label(format!("{id}, which holds {:.1} kN", holds / 1e3));
            });
            form::line(ui, "East, south, up", "Its foot, and its height.", |ui| {
                declared::inline(ui, post, &id);
            });
        });
    }
    let told = removed.and_then(|place| rigging::remove_post(draft, place));
    context.actions.extend(told.map(Action::Tell));
    let buy = ui.add_enabled(draft.rig.posts.len() < MOST_POSTS, egui::Button::new("Buy a post"));
    let help =
        "It is paid for with the rig, and a corner can hang from it. A taller one holds less";
    if theme::explained(buy, help).clicked() {
        rigging::add_post(draft);
    }
}
