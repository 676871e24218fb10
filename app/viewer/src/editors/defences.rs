//! The part of the rig's editor that places defences.

use egui::{CollapsingHeader, Label, RichText, Ui};
use glam::Vec3Swizzles;
use shades_contracts::debris::{Defence, DefenceLevel, DefenceModel};

use super::{declared, form, stock};
use crate::action::{Action, Selected};
use crate::model::defences::{place_near, refusal_of};
use crate::panels::PanelContext;
use crate::theme;
use crate::wording::capitalised;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    theme::section(ui, "Defences");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 5.0;
        for model in stock(&context.pack.good().defences, DefenceModel::built_in(), |it| &it.name) {
            let button = ui.button(format!("+ {}", capitalised(&model.name)));
            let button = button.accessible_name(format!("Add a {}", model.name));
            let help = "On the ground that was last clicked, or upwind of the bed. Then drag it";
            if button.on_hover_text(help).clicked() {
                add(&model, context);
            }
        }
    });
    let mut removed = None;
    for place in 0..context.draft.rig.defences.len() {
        let is_removed = ui.push_id(("defence", place), |ui| card(ui, place, context)).inner;
        removed = is_removed.then_some(place).or(removed);
    }
    if let Some(place) = removed {
        context.actions.extend([Action::Select(Selected::Defence(place)), Action::DeleteSelection]);
    }
}

fn add(model: &DefenceModel, context: &mut PanelContext<'_>) {
    let mut defence = shades_lab::upwind_of_the_bed(model, &context.playback.game().view());
    if let Some(Selected::Ground(at)) = context.selected {
        [defence.x, defence.z] = ((at.xz() * 10.0).round() / 10.0).into();
    }
    let place = place_near(context.draft, defence);
    context.actions.push(Action::Select(Selected::Defence(place)));
}

/// Only the selected one shows its fields. Says whether it is to be removed.
fn card(ui: &mut Ui, place: usize, context: &mut PanelContext<'_>) -> bool {
    let is_selected = context.selected == Some(Selected::Defence(place));
    let is_refused = refusal_of(place, context.document.marks()).is_some();
    let defence = &mut context.draft.rig.defences[place];
    let called = format!("{} {}", defence.model.name, place + 1);
    let edge = match (is_refused, is_selected) {
        (true, _) => theme::DANGER,
        (false, true) => theme::ACCENT,
        (false, false) => theme::RAISED,
    };
    let card = theme::outlined(edge).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        let heading = ui.horizontal(|ui| {
            let is_removed = form::remove(ui, &called);
            let name = ui.button(capitalised(&called)).on_hover_text("Select it");
            context
                .actions
                .extend(name.clicked().then_some(Action::Select(Selected::Defence(place))));
            let DefenceLevel { cost, range, .. } = defence.figures();
            let about = match is_refused {
                true => RichText::new("refused here").small().color(theme::DANGER),
                false => theme::caption(format!("${cost}, reaches {range} m")),
            };
            ui.add(Label::new(about).truncate());
            is_removed
        });
        if is_selected {
            fields(ui, defence);
        }
        heading.inner
    });
    // What has just been chosen, in the yard or by adding it, is scrolled to.
    let id = ui.scope_id().with("was selected");
    let was_selected =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), is_selected));
    if is_selected && !was_selected {
        card.response.scroll_to_me(None);
    }
    card.inner
}

fn fields(ui: &mut Ui, defence: &mut Defence) {
    declared::except(ui, defence, &["model"]);
    CollapsingHeader::new("Its figures").show_unindented(ui, |ui| {
        let place = defence.level.saturating_sub(1) as usize;
        if let Some(level) = defence.model.levels.get_mut(place) {
            declared::except(ui, level, &[]);
        }
        declared::except(ui, &mut defence.model, &[]);
    });
    ui.label(theme::caption("Drag it in the yard to move it."));
}
