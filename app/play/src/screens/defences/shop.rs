//! The panel on which defences are bought, improved and sold.

use egui::{RichText, Ui, vec2};
use shades_contracts::debris::{Defence, LEVELS};
use shades_ui::screen::{Button, bold, dollars};
use shades_ui::wording::capitalised;

use super::{figures, purpose};
use crate::Screen;
use crate::intent::{Handling, Intent};
use crate::job::Carried;
use crate::screens::{Job, carrying, prep};

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
    prep::budget(screen, ui, job, "Defences");
    for model in job.pack.defences_for(&job.attempt.job) {
        ui.add_space(6.0);
        let first = shades_lab::upwind_of_the_bed(model, &job.view);
        let price = first.figures().cost;
        let name = format!("Buy a {}", model.name);
        let text = format!("{name}, {}", dollars(price));
        let button = Button::small(&text, &name, ui.available_width());
        let button = button.faint(price > job.spare_cash());
        screen.offer(ui, button, Intent::Handle(Handling::PickUp(Carried::Defence(first), None)));
        screen.aside(ui, purpose(model));
    }
    if !job.draft.rig.now.defences.is_empty() {
        ui.add_space(6.0);
        screen.caption(ui, "In the yard");
    }
    for (place, defence) in job.draft.rig.now.defences.iter().enumerate() {
        placed(screen, ui, job, place, defence);
    }
    ui.add_space(8.0);
    carrying::way_back(screen, ui, job);
}

fn placed(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, place: usize, defence: &Defence) {
    let (rig, prices) = (&job.draft.rig.now, &job.view.scenario.tuning.prices);
    let called = format!("{} {}", defence.model.name, place + 1);
    let figures = RichText::new(figures(defence)).size(14.0).color(screen.colours.muted);
    screen.pair(ui, bold(capitalised(&called), 19.0), figures);
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
        let mut offer = |verb: &str, text: &str, is_faint, intent| {
            let name = format!("{verb} {called}");
            screen.offer(ui, Button::small(text, &name, width).faint(is_faint), intent);
        };
        let mut better = rig.clone();
        better.defences[place].level = (defence.level + 1).min(LEVELS);
        let extra = better.cost(prices) - rig.cost(prices);
        let is_best = defence.level == LEVELS;
        let text = if is_best { "Top level".into() } else { format!("Improve {}", dollars(extra)) };
        offer("Improve", &text, is_best || extra > job.spare_cash(), Intent::SetRig(better));
        let pick_up = Handling::PickUp(Carried::Defence(defence.clone()), Some(place));
        offer("Move", "Move", false, Intent::Handle(pick_up));
        let mut without = rig.clone();
        without.sell_defence(place, prices);
        let text = format!("Sell for {}", dollars(prices.sale_of(defence.figures().cost)));
        offer("Sell", &text, false, Intent::SetRig(without));
    });
}
