//! The street in the aftermath: the tell that was missed, and what the meters made of the pay.

use egui::{Align2, Rect, Ui};
use shades_ui::screen::{bold, dollars};
use shades_ui::wording::{self, Unit};

use super::audit;
use super::papers::{self, CARD};
use crate::Screen;
use crate::screens::Job;

const WIDTH: f32 = 400.0;

/// If a fake let go, its tag with the tells ringed, at the top right of `room`.
pub(crate) fn missed_tell(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, room: Rect) {
    let bought = job.attempt.paperwork.as_ref().and_then(|paperwork| paperwork.purchase());
    let (names, failures) = (job.names(), job.attempt.game.outcome().failures);
    let found = failures.iter().find_map(|it| Some((it, wording::fake_in(it, &failures, &names)?)));
    let Some((lot, (failure, fake))) = bought.zip(found) else { return };
    screen.card(ui, "fake", (Align2::RIGHT_TOP, room), WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(bold("The bargain was a fake", 26.0).color(screen.colours.danger));
        ui.label(format!(
            "Stamped {}, it let go at {}. You missed {}.",
            Unit::Kilograms.of(fake.rating),
            Unit::Kilograms.of(failure.load),
            wording::tells(&fake.tells)
        ));
        let size = CARD * (ui.available_width() - 16.0).max(1.0) / CARD.x;
        let (_, tag) = ui.allocate_space(size + egui::Vec2::splat(16.0));
        papers::show(ui, tag.shrink(8.0), lot, &fake.tells);
    });
}

/// What went into the pay, and any strike that has just landed.
pub(crate) fn pay(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, is_won: bool) {
    let Some(paperwork) = &job.attempt.paperwork else { return };
    let Some(closing) = &paperwork.closing else { return };
    let content = &job.pack.content;
    for strike in &closing.strikes {
        let told = format!("STRIKE: {}", audit::charge(content, strike.offence));
        ui.colored_label(screen.colours.danger, told);
    }
    let vibe = closing.meters.vibe;
    if is_won && closing.awaits_sheet {
        screen.aside(ui, format!("Vibe is {vibe:.0}. The job sheet settles the pay."));
    } else if is_won {
        let factor = content.stakes.pay_factor(&closing.meters);
        let bonus = Some(paperwork.bonus()).filter(|&bonus| bonus > 0.0);
        let bonus = bonus.map(|bonus| format!(", and the gate adds {}", dollars(bonus)));
        let bonus = bonus.unwrap_or_default();
        screen.aside(ui, format!("Vibe {vibe:.0} multiplies the pay by {factor:.2}{bonus}."));
    }
}
