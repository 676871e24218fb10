//! This storm's truth log, and what the pack deals, with buttons to try that in the scenario.

use egui::Ui;
use shades_contracts::street::{Guest, MOST_GUESTS, Matter, Meters, Subject, TruthLog};

use super::dealt::Dealt;
use super::{PanelContext, facts};
use crate::action::{Action, Editing};
use crate::dock::Pane;
use crate::model::rigging::corner_names;
use crate::theme;

pub(super) fn show(ui: &mut Ui, dealt: &mut Dealt, context: &mut PanelContext<'_>) {
    truth_log(ui, context);
    ui.add_space(5.0);
    let button = ui.button("Edit the pack").on_hover_text("Its odds, names, lines and prices");
    context.on_click(&button, Action::Turn(Editing::Pack));
    let (pack, street) = (context.pack.good(), context.playback.setup().lanes().street);
    dealt.show(ui, pack, street, |ui, subject| {
        if !matches!(subject.matter, Matter::Claim { .. }) {
            ui.horizontal_wrapped(|ui| try_it(ui, context, subject));
        }
    });
}

fn truth_log(ui: &mut Ui, context: &mut PanelContext<'_>) {
    let whose = if context.playback.shows_poses() { "Today's" } else { "The" };
    theme::section(ui, &format!("{whose} truth log, at the cursor"));
    let view = context.playback.game().view();
    let Some((crowd, scene)) = view.crowd.zip(view.scenario.street.as_ref()) else {
        let give = ui.button("This scenario has no street. Give it one");
        return context.on_click(&give, Action::Show(Pane::Street));
    };
    let (log, Meters { vibe, aggro, hype }) = (crowd.log(), crowd.meters());
    let broken = scene.rules.iter().zip(log.broken_rules).filter(|(_, is_broken)| *is_broken);
    let broken: Vec<_> = broken.map(|(rule, _)| rule.id.as_str()).collect();
    let called = if log.inspector_called { ". The inspector has been rung" } else { "" };
    let TruthLog { in_shed, capacity, clicker, .. } = log;
    let lines = vec![
        ("Meters", format!("Vibe {vibe:.0}, aggro {aggro:.0}, hype {hype:.0}{called}")),
        ("Corners lost", log.breaks.to_string()),
        ("Dumped on the bed", format!("{:.0} kg", log.dumped_on_bed)),
        ("Rules broken", if broken.is_empty() { "none".into() } else { broken.join(", ") }),
        ("Guests", format!("{} in all, {} hurt", log.witnesses, log.hurt)),
        ("In the shed", format!("{in_shed} of {capacity}, and the clicker reads {clicker}")),
    ];
    facts(ui, lines);
}

/// Buttons that put the subject into the scenario.
fn try_it(ui: &mut Ui, context: &mut PanelContext<'_>, subject: &Subject) {
    match &subject.matter {
        Matter::Goods { hardware, .. } => {
            let rig = &mut context.draft.rig;
            let names = corner_names(rig);
            for (corner, name) in rig.all_corners_mut().zip(names) {
                if ui.button(format!("Hang it on {name}")).clicked() {
                    corner.hardware = hardware.clone();
                }
            }
        }
        Matter::Entry { drinks } if ui.button("Let them in").clicked() => {
            let guests = &mut context
                .draft
                .street
                .get_or_insert_default()
                .party
                .get_or_insert_default()
                .guests;
            if guests.len() < MOST_GUESTS {
                guests.push(Guest { person: subject.person.clone(), drinks: *drinks });
            }
        }
        _ => {}
    }
}
