//! Why a corner broke.

use egui::{RichText, Ui};
use shades_contracts::game::Failure;
use shades_contracts::sail::FailedPart;

use super::PanelContext;
use crate::action::{Action, Selected};
use crate::dock::Pane;
use crate::model::edits::Thing;
use crate::model::story::Story;
use crate::theme;
use crate::wording::{self, failed_corner, fine_clock};

pub(super) fn show(ui: &mut Ui, failure: Failure, context: &mut PanelContext<'_>) {
    let story = context.playback.story();
    if !story.failures.contains(&failure) {
        return gone(ui, story, context);
    }
    let Failure { t, corner, part, .. } = failure;
    let title = format!("{} broke at {}", failed_corner(&failure, &story.names), fine_clock(t));
    ui.label(RichText::new(title).size(15.0).color(theme::DANGER));
    ui.label(wording::what_let_go(&failure, &story.failures, &story.names));
    ui.label(wording::explanation(&failure, &story.names));
    if let Some(fake) = wording::fake(&failure, &story.failures, &story.names) {
        ui.colored_label(theme::WARNING, fake);
    }
    let anchor = story.names.anchors.get(usize::from(corner));
    ui.label(wording::conditions(&failure));
    ui.label(theme::muted(match part {
        FailedPart::Hardware => "It let go at its limit, so the storm's full pull here is higher. Try stronger hardware and compare.",
        FailedPart::Pin => "Stronger hardware will not help. A tauter sail keeps its pins longer, and a loose one can be tightened.",
        FailedPart::Fixing => "Stronger hardware will not help. Hang this corner from another anchor, or ease the load.",
    }));
    ui.horizontal_wrapped(|ui| {
        let change = ui.add(theme::main_button("Pin and change the rig"));
        if change
            .on_hover_text("Keep this run to compare with, and open the rig's editor")
            .clicked()
        {
            context.actions.extend([Action::Pin, Action::Show(Pane::Rig)]);
            let place = context.draft.site.anchors.iter().position(|it| Some(&it.id) == anchor);
            context
                .actions
                .extend(place.map(|place| Action::Select(Selected::Thing(Thing::Anchor(place)))));
        }
        if theme::button(ui, "Watch it", "Play the last seconds before it, at half speed") {
            context.actions.extend([
                Action::JumpTo(t - 2.0),
                Action::SetSpeed(0.5),
                Action::TogglePause,
            ]);
        }
    });
}

/// The run has changed since that break was chosen.
fn gone(ui: &mut Ui, story: &Story, context: &mut PanelContext<'_>) {
    ui.label("That break belonged to an earlier run.");
    match story.failures.first() {
        Some(&first) => {
            context.on_click(&ui.button("Explain this run's first break"), Action::Explain(first))
        }
        None if story.ending.is_some() => {
            _ = ui.colored_label(theme::GOOD, "In this one every corner holds.")
        }
        None => {}
    }
}
