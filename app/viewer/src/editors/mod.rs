//! The panels that change the scenario, whose ranges come from the contracts' table of limits, and the
//! page that changes the pack.

mod defences;
mod form;
mod keyframes;
pub(crate) mod pack;
mod people;
mod rig;
mod site;
mod storm;
mod street;
mod thing;

use egui::Ui;
use shades_contracts::game::Tuning;

use crate::dock::Pane;
use crate::model::knobs::KNOBS;
use crate::panels::{PanelContext, scrolling};
use crate::theme;

pub(crate) fn show(ui: &mut Ui, pane: Pane, context: &mut PanelContext<'_>) {
    scrolling(ui, |ui| match pane {
        Pane::Rig => rig::show(ui, context),
        Pane::Storm => storm::show(ui, context),
        Pane::Site => site::show(ui, context),
        Pane::Street => street::show(ui, context),
        _ => tuning(ui, &mut context.draft.tuning),
    });
}

/// What the pack sells, then whatever is `built_in` under another `name`.
fn stock<T: Clone>(
    sold: &[T],
    built_in: impl IntoIterator<Item = T>,
    name: fn(&T) -> &String,
) -> Vec<T> {
    let others = built_in.into_iter().filter(|it| sold.iter().all(|own| name(own) != name(it)));
    sold.iter().cloned().chain(others).collect()
}

fn tuning(ui: &mut Ui, tuning: &mut Tuning) {
    for (title, knobs) in KNOBS {
        theme::section(ui, title);
        for knob in *knobs {
            let (value, usual) = ((knob.slot)(tuning), *(knob.slot)(&mut Tuning::default()));
            form::line(ui, knob.label, knob.help, |ui| {
                form::number(ui, knob.label, value, (knob.limit)()).on_hover_text(knob.help);
                if *value != usual
                    && ui.small_button("Reset").on_hover_text(format!("Back to {usual}")).clicked()
                {
                    *value = usual;
                }
            });
        }
    }
}
