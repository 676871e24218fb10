//! The rig's editor: the corners, the cloth and the money.

use egui::{Align, CollapsingHeader, Layout, RichText, Ui};
use shades_contracts::core::Declared;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Fabric, Hardware, Rig};
use shades_contracts::street::Tell;

use super::declared::{self, without};
use super::{defences, form, stock};
use crate::action::{Action, Selected};
use crate::model::edits::{Thing, first_sail};
use crate::model::story::Story;
use crate::panels::PanelContext;
use crate::theme;
use crate::wording::{capitalised, fine_clock, percent};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    if context.draft.rig.corners.is_empty() {
        ui.label("There is no sail.");
        if ui.add(theme::main_button("Rig a sail")).clicked() {
            match first_sail(context.draft) {
                Some(corners) => context.draft.rig.corners = corners,
                None => context.actions.push(Action::Complain("A sail needs four anchors in a ring, 2 to 15 m apart. Add some in the Site panel.".into())),
            }
        }
    }
    (0..context.draft.rig.corners.len())
        .for_each(|index| _ = ui.push_id(index, |ui| corner(ui, index, context)));

    defences::show(ui, context);

    let draft = &mut *context.draft;
    theme::section(ui, "Cloth and money");
    let help = "Shade cloth lets rain through. Waterproof cloth keeps it, and can pond.";
    form::line(ui, "Cloth", help, |ui| {
        let fabrics = stock(&context.pack.good().fabrics, Fabric::built_in(), |it| &it.name);
        let fabrics = fabrics.into_iter().map(|fabric| (fabric.name.clone(), fabric));
        if let Some(fabric) = form::choice(ui, "Cloth", &draft.rig.fabric.name, fabrics) {
            draft.rig.fabric = fabric;
        }
    });
    declared::line::<Rig>(ui, "tension", |ui, field| {
        let width = (ui.available_width() - 56.0).max(20.0);
        form::slider(ui, &field.label, &mut draft.rig.tension, Rig::limit(field.key), width);
    });
    declared::except(ui, &mut draft.rig, &["fabric", "tension", "lost_on_sales"]);
    without!(draft.{site, storm}, declared::only(ui, draft, &["budget"]));
    form::line(ui, "Cost", "The hardware, the spares and the defences.", |ui| {
        let cost = draft.cost();
        ui.label(match draft.budget.map(|budget| budget - cost) {
            Some(left) if left < -0.005 => {
                RichText::new(format!("${cost}, which is ${} over", -left)).color(theme::DANGER)
            }
            Some(left) => RichText::new(format!("${cost}, with ${} left", left.max(0.0))),
            None => RichText::new(format!("${cost}")),
        });
    });
    CollapsingHeader::new("Figures of your own").show_unindented(ui, |ui| own_figures(ui, draft));
}

fn corner(ui: &mut Ui, index: usize, context: &mut PanelContext<'_>) {
    let (story, is_sound) = (context.playback.story(), context.document.marks().is_empty());
    let Scenario { site, rig, shop, .. } = &mut *context.draft;
    let id = rig.corners[index].anchor.clone();
    let place = site.anchors.iter().position(|anchor| anchor.id == id);
    let is_selected = context.selected == place.map(|place| Selected::Thing(Thing::Anchor(place)))
        && place.is_some();
    let card = theme::outlined(if is_selected { theme::ACCENT } else { theme::RAISED });
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let ring_place = story.corner_on(&id);
        ui.horizontal(|ui| {
            match ring_place {
                Some(at) => theme::corner_badge(ui, at),
                None => theme::badge(ui, "?", theme::MUTED),
            }
            let is_free = |other: &&String| {
                **other == id || rig.corners.iter().all(|it| it.anchor != **other)
            };
            let free = site.anchors.iter().map(|anchor| &anchor.id).filter(is_free);
            let name = format!("Anchor of corner {}", index + 1);
            let chosen = form::choice(ui, &name, &id, free.map(|id| (id.clone(), id)));
            if let Some(anchor) = chosen {
                rig.corners[index].anchor.clone_from(anchor);
            }
        });
        let stocked = shop.hardware.clone();
        fitting(ui, &id, &mut rig.corners[index].hardware, stocked);
        declared::except(ui, &mut rig.corners[index], &["anchor", "hardware"]);
        let fared = how_it_fared(story, ring_place.filter(|_| is_sound));
        ui.add(egui::Label::new(fared.small()).truncate());
    });
}

fn fitting(ui: &mut Ui, anchor: &str, hardware: &mut Hardware, stocked: Vec<Hardware>) {
    let told =
        |it: &Hardware| format!("{}: {} kN, ${}", capitalised(&it.name), it.rating / 1e3, it.cost);
    let line = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
        let mut is_fake = hardware.strength.is_some();
        let fake = ui.checkbox(&mut is_fake, "Fake").on_hover_text("It lets go below its stamp");
        if fake.changed() {
            hardware.strength = is_fake.then_some((hardware.rating / 4.0).max(1.0));
            hardware.tells = is_fake.then_some(Tell::Peeling).into_iter().collect();
        }
        let (name, stocked) = (format!("Hardware on {anchor}"), stocked.into_iter());
        if let Some(chosen) =
            form::choice(ui, &name, &told(hardware), stocked.map(|it| (told(&it), it)))
        {
            *hardware = chosen;
        }
    });
    if let Some(strength) = &mut hardware.strength {
        declared::row::<Hardware>(ui, "strength", strength);
        form::ticks(ui, &mut hardware.tells, Tell::ALL.map(|it| (capitalised(it.name()), it)));
    }
}

fn how_it_fared(story: &Story, corner: Option<usize>) -> RichText {
    let Some(corner) = corner else { return theme::muted("Not run yet") };
    let broke = story.failures.iter().find(|failure| usize::from(failure.corner) == corner);
    match (broke, story.outcome().and_then(|outcome| outcome.corners.get(corner))) {
        (Some(failure), _) => {
            RichText::new(format!("Broke at {}", fine_clock(failure.t))).color(theme::DANGER)
        }
        (None, Some(held)) => {
            let share = held.peak_load / held.limit;
            RichText::new(format!("Held, at up to {} of its limit", percent(share)))
                .color(if share < 0.6 { theme::MUTED } else { theme::WARNING })
        }
        (None, None) => theme::muted("Holding so far"),
    }
}

fn own_figures(ui: &mut Ui, draft: &mut Scenario) {
    let elsewhere = &["site", "storm", "budget", "shop", "rig", "tuning", "street"];
    without!(draft.{site, storm}, declared::except(ui, draft, elsewhere));
    declared::only(ui, &mut draft.rig, &["lost_on_sales"]);
    for corner in &mut draft.rig.corners {
        theme::section(ui, &format!("Hardware on {}", corner.anchor));
        ui.push_id(&corner.anchor, |ui| declared::except(ui, &mut corner.hardware, &["strength"]));
    }
    declared::only(ui, &mut draft.rig, &["fabric"]);
}
