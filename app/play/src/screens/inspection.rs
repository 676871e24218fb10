//! A close look at one anchor.

use egui::Ui;
use shades_campaign::Known;
use shades_contracts::sail::Hardware;
use shades_contracts::world::Work;
use shades_ui::screen::{Button, bold};
use shades_ui::wording::capitalised;

use super::limits::BY_EYE;
use super::paperwork::in_prep::is_only_claimed;
use super::prep::words;
use super::{Job, PANEL_WIDTH, anchors, kg, panel};
use crate::Screen;
use crate::intent::Intent;

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, id: &str) {
    let site = job.view.scenario.site_with_posts();
    let Some(anchor) = site.anchors.iter().find(|anchor| anchor.id == id) else {
        return screen.ask(Intent::Pop);
    };
    if let Some(at) = job.sight.on_screen(anchor.pos) {
        ui.painter().circle_stroke(at, 44.0, egui::Stroke::new(3.0, screen.colours.warning));
    }
    screen.card(ui, "inspection", panel(screen), PANEL_WIDTH, |ui| {
        screen.caption(ui, "Having a look");
        ui.label(bold(capitalised(id), 38.0));
        if words::named(id) != capitalised(id) {
            screen.aside(ui, format!("{}.", words::named(id)));
        }
        screen.fact(ui, "Fixed to", capitalised(&anchor.kind.replace('_', " ")));
        let height = anchor.pos.y - job.view.world.height_at(anchor.pos.x, anchor.pos.z);
        screen.fact(ui, "Height", format!("{height:.1} m"));
        let footing = if anchor.work == Work::Ladder { "The ladder" } else { "The ground" };
        screen.fact(ui, "Worked from", footing);
        screen.fact(ui, "Bends", format!("{:.0} mm under 100 kg", 1e3 * BY_EYE / anchor.stiffness));
        if anchor.tree.is_some() {
            ui.label("It moves with its tree, and will haul on the sail when it does.");
        }
        ui.add_space(4.0);
        screen.caption(ui, "What it holds");
        let known = job.session.known_of(id);
        let (verdict, is_weak) = match (known, anchor.rating_hint) {
            (_, Some(holds)) if job.is_bought(id) => {
                (format!("New steel. At this height it folds at {} kg.", kg(holds)), false)
            }
            (Some(Known::Broken), Some(holds)) => {
                (format!("It tore out at {} kg, and it would again.", kg(holds)), true)
            }
            (None, _) if is_only_claimed(job, id) => (
                "Freshly painted, so there's no telling by eye. You've been told it's solid."
                    .into(),
                true,
            ),
            (_, holds) => {
                if known.is_none() {
                    screen.ask(Intent::NoteFixing(id.into()));
                }
                soundness(holds, &job.pack.hardware)
            }
        };
        let ink = if is_weak { screen.colours.warning } else { screen.colours.good };
        ui.colored_label(ink, verdict);
        ui.add_space(6.0);
        if let Ok(pick) = job.draft.pick_of(id)
            && screen.button(ui, Button::new(&capitalised(&anchors::in_words(&pick, job))))
        {
            screen.ask(Intent::Pop);
            screen.ask(Intent::PickAnchor(id.into()));
        }
        screen.offer(ui, Button::way_out("Back"), Intent::Pop);
    });
}

/// How a fixing that holds this many newtons looks, and whether it is weaker than something on sale.
/// An eye can tell it only to the nearest 100 kg.
fn soundness(holds: Option<f32>, on_sale: &[Hardware]) -> (String, bool) {
    let stronger = on_sale.iter().filter(|it| holds.is_some_and(|holds| holds < it.lets_go_at()));
    let Some((holds, weakest)) = holds.zip(stronger.min_by(|a, b| a.rating.total_cmp(&b.rating)))
    else {
        return ("Solid. It will outlast anything you can hang off it.".into(), false);
    };
    let look = match holds {
        ..2500.0 => "Loose, and it wobbles when you lean on it.",
        ..4000.0 => "Seen better days.",
        _ => "Decent, but not bombproof.",
    };
    let least = (holds / BY_EYE).floor() * 100.0;
    let (most, name) = (least + 100.0, &weakest.name);
    (
        format!("{look} Good for {least} to {most} kg, by eye. It would go before a {name} does."),
        true,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_brackets_the_truth_and_names_the_first_fitting_that_is_wasted_on_it() {
        let (told, is_weak) = soundness(Some(2400.0), &Hardware::tiers());
        assert!(
            is_weak && told.contains("200 to 300 kg") && told.contains("before a shackle"),
            "{told}"
        );
        assert!(!soundness(Some(7000.0), &Hardware::tiers()).1);
    }
}
