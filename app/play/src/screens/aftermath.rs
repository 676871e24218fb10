//! What failed and why, then the garden and the pay.

use egui::{Align2, Rect, RichText, Ui, vec2};
use shades_campaign::definition::{Preset, Scene};
use shades_campaign::{JobVerdict, Mode, Paper};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{EventKind, Failure, GardenLosses, Outcome};
use shades_contracts::player::Action;
use shades_contracts::sail::{BreakCause, FailedPart, TENSION_RANGE};
use shades_ui::screen::{Button, bold, dollars};
use shades_ui::widgets::Stamp;
use shades_ui::wording::{self, clock, percent};

use super::{Job, PANEL_WIDTH, beside_panel, challenge, curves, panel, paperwork, stars};
use crate::Screen;
use crate::intent::Intent;

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let (outcome, room) = (job.attempt.game.outcome(), beside_panel(screen));
    let Some(verdict) = &job.attempt.verdict else { return };
    let (mut paper, scale) = (Rect::NOTHING, if screen.is_low() { 0.6 } else { 1.0 });
    screen.card(ui, "result", panel(screen), PANEL_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        paper = ui.allocate_space(vec2(ui.available_width(), 92.0 * scale)).1;
        result(screen, ui, job, verdict);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add_space(6.0);
        let is_at_stake = job.session.can_take_back();
        if is_at_stake {
            let told = "That's three strikes. Retry, and the third is taken back.";
            ui.colored_label(screen.colours.warning, told);
        }
        let is_done = outcome.won && !is_at_stake;
        let retry = Button::new("Retry with this rig").main(!is_done).shortcut(Action::Retry);
        screen.offer(ui, retry, Intent::Retry);
        challenge::other_storms(screen, ui, job);
        let (text, onward) = match awaits_sheet(job) {
            // It has no key, so that it cannot be done in passing.
            _ if is_at_stake => {
                let leave = Button::new("Leave, and lose the licence");
                return screen.offer(ui, leave, Intent::GoTo(Scene::Street));
            }
            true => ("Fill in the job sheet", Intent::Push(Mode::Paperwork(Paper::Sheet))),
            false if job.session.is_party_due() && !job.is_playtest => {
                ("Go to the party", Intent::GoTo(Scene::Street))
            }
            false => (job.way_out(), Intent::GoTo(Scene::Street)),
        };
        screen.offer(ui, Button::new(text).main(is_done).shortcut(Action::Cancel), onward);
    });
    let why = screen.card(ui, "why", (Align2::LEFT_TOP, room), 420.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        match outcome.failures.first() {
            Some(first) => {
                screen.caption(ui, &format!("First to go, at {}", clock(first.t)));
                failure(screen, ui, job, first);
                let was_fake = wording::fake(first, &outcome.failures, &job.names()).is_some();
                ui.colored_label(screen.colours.warning, tip(job, first, was_fake));
                ui.add_space(2.0);
                ui.horizontal(|ui| replays(screen, ui, &outcome));
            }
            None => all_held(screen, ui, job, &outcome),
        }
    });
    let between = room.with_min_x(why.right() + 12.0);
    let stars = stars::award(screen, ui, job, between);
    paperwork::in_aftermath::missed_tell(screen, ui, job, between.with_min_y(stars.bottom() + 8.0));
    if let Some(storm) = job.storm {
        screen.card(ui, "curves", (Align2::LEFT_BOTTOM, room), room.width(), |ui| {
            let key = RichText::new("Dashes are the limit. A cross is a break.");
            let key = key.size(14.0).color(screen.colours.muted);
            let title = format!("Loads through the storm, seed {}", job.view.scenario.storm.seed);
            screen.row(ui, |ui| screen.caption(ui, &title), key);
            curves::show(screen, ui, &storm.readings, &outcome);
        });
    }
    let (text, ink) = match outcome.won {
        true => ("GARDEN SAVED", screen.colours.good),
        false => ("GARDEN LOST", screen.colours.danger),
    };
    Stamp::new("verdict", text, ink).size(44.0 * scale).show(
        ui,
        screen,
        (Align2::CENTER_CENTER, paper),
    );
}

/// The first break may have been mended, so the next two can be watched as well.
fn replays(screen: &Screen<'_>, ui: &mut Ui, outcome: &Outcome) {
    screen.offer(ui, Button::new("Watch the replay").wide(164.0), Intent::Push(Mode::Replay(0)));
    for (index, later) in outcome.failures.iter().enumerate().skip(1).take(2) {
        let letter = wording::corner_letter(later.corner);
        let text = format!("Then {letter}, {}", clock(later.t));
        screen.offer(ui, Button::small(&text, &text, 104.0), Intent::Push(Mode::Replay(index)));
    }
}

fn awaits_sheet(job: &Job<'_>) -> bool {
    let closing = job.attempt.paperwork.as_ref().and_then(|paperwork| paperwork.closing.as_ref());
    closing.is_some_and(|closing| closing.awaits_sheet)
}

fn result(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, verdict: &JobVerdict) {
    let outcome = &job.attempt.game.outcome();
    let (about, colours, result) = (&job.attempt.job, &screen.colours, verdict.result);
    let colour = if outcome.won { colours.good } else { colours.danger };
    if let Some((speaker, said)) = job.pack.last_word(about, outcome, &job.view.scenario.yard()) {
        let speaker = job.pack.person(speaker).map_or("", |person| &person.name);
        ui.label(format!("{speaker}: “{said}”"));
    }
    ui.add_space(4.0);
    let win_at = job.view.scenario.tuning.garden.win_at;
    let [alive, needed] = [outcome.garden, win_at].map(|it| wording::percent_toward(it, win_at));
    screen.fact(ui, &format!("Garden alive ({needed} wins)"), alive);
    screen.meter(ui, outcome.garden, colour, Some(win_at));
    let told =
        [wording::sail_down(outcome), wording::losses(&outcome.garden_losses), defences_tally(job)];
    for told in told.into_iter().flatten() {
        screen.aside(ui, told);
    }
    ui.add_space(4.0);
    paperwork::in_aftermath::pay(screen, ui, job, outcome.won);
    let is_unsigned = outcome.won && awaits_sheet(job);
    screen.fact(ui, if is_unsigned { "Pay, at least" } else { "Pay" }, dollars(result.pay));
    screen.fact(ui, "Gear", dollars(-result.cost));
    let name = if verdict.is_best && outcome.won { "Profit: your best here" } else { "Profit" };
    screen.pair(ui, bold(name, 26.0), bold(dollars(result.profit()), 26.0).color(colour));
    let is_career = job.pack.state.preset == Preset::Career && job.challenge.is_none();
    if is_career && !(verdict.is_best && outcome.won) {
        screen.aside(ui, "Only your best win here goes in the tin.");
    }
    challenge::standing(screen, ui, job);
    let earned = job.pack.achievements.iter().filter(|it| verdict.earned.contains(&it.id));
    let earned: Vec<_> = earned.map(|achievement| achievement.name.as_str()).collect();
    if !earned.is_empty() && is_career {
        ui.add_space(4.0);
        screen.caption(ui, "Earned");
        ui.label(bold(earned.join("  ·  "), 20.0).color(colours.warning));
    }
}

/// What let go, at what load against what limit, and why.
pub(super) fn failure(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, failure: &Failure) {
    ui.horizontal(|ui| {
        ui.set_min_height(32.0);
        screen.badge(ui, failure.corner.into());
        ui.label(bold(wording::failed_corner(failure, &job.names()), 26.0));
    });
    let what = wording::what_let_go(failure, &job.attempt.game.outcome().failures, &job.names());
    ui.label(format!("{what} {}", wording::explanation(failure, &job.names())));
    screen.aside(ui, wording::conditions(failure));
}

fn tip(job: &Job<'_>, failure: &Failure, was_fake: bool) -> &'static str {
    match (failure.part, failure.cause) {
        _ if was_fake => {
            "Every fake has a tell. Hand it back, and read the next tag before you buy."
        }
        (_, BreakCause::Pond) => {
            "Hang one side lower so that it drains, pull it tighter, or heave it off with the broom."
        }
        (FailedPart::Fixing, _) => {
            "Dearer hardware won't help here. Use another anchor, and inspect it first."
        }
        (_, BreakCause::Flogging)
            if job.view.scenario.rig.most_tension() >= *TENSION_RANGE.end() =>
        {
            "Even a taut sail works its pins loose. When one rattles, get there and tighten it."
        }
        (_, BreakCause::Flogging) => {
            "When a pin rattles, get there and tighten it. A taut sail gives you longer to do it."
        }
        (_, BreakCause::Sway) => "Leave some slack for the tree to take up, or stay off it.",
        (_, BreakCause::Tension) => "Back the tension off, or buy a stronger fitting.",
        (_, BreakCause::Debris) if !job.attempt.job.defences.is_empty() => {
            "Stand a defence upwind to catch it, or leave that corner more in hand."
        }
        (_, BreakCause::Debris) => "Leave that corner something in hand, or carry a spare.",
        _ if job.sells_more_open_cloth() => {
            "Move money here from a corner that had it easy, or catch less wind with a smaller sail or a more open cloth."
        }
        (_, BreakCause::Wind | BreakCause::Gust | BreakCause::Cascade) => {
            "Move money here from a corner that had it easy, or hang a smaller sail to catch less wind."
        }
    }
}

fn all_held(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, outcome: &Outcome) {
    ui.label(bold("Every corner held", 26.0));
    let shares = (0..).zip(&outcome.corners).map(|(place, it)| (place, it.peak_load / it.limit));
    if let Some((place, share)) = shares.max_by(|a, b| a.1.total_cmp(&b.1)) {
        let name = wording::corner_name(place, &job.names());
        ui.label(format!("{name} came closest, at {} of its limit.", percent(share)));
    }
    let fabrics = || job.view.scenario.rig.fabrics();
    let GardenLosses { hail, rain, debris, dumps, sun } = outcome.garden_losses;
    let worst = [hail, rain, debris, dumps, sun].into_iter().fold(0.0, f32::max);
    let tip = match outcome.won {
        true => "Whatever you don't spend is profit. The curves show where you could skimp.",
        _ if worst == debris => {
            "The rig was sound, but flying junk flattened the bed. Stop it upwind."
        }
        _ if worst == dumps => {
            "The rig was sound, but it emptied on to the bed. Make it drain somewhere else, or broom it that way."
        }
        _ if job.shadow_misses() => {
            "The rig was sound, but it left too much of the bed bare. Try anchors that cover more of it."
        }
        _ if worst == rain && fabrics().any(|it| it.rain_through > 0.0) => {
            "The rig was sound, but the rain came straight through this cloth."
        }
        _ if fabrics().any(|it| wording::let_through(it).is_some()) => {
            "The rig was sound, but this cloth lets sun and hail through. Cover every plant, or hang a denser one."
        }
        _ => {
            "The rig was sound, but the weather came in under it. Cover more of the side that it blows from."
        }
    };
    ui.colored_label(screen.colours.warning, tip);
}

/// How the defences did, if there were any.
fn defences_tally(job: &Job<'_>) -> Option<String> {
    job.view.scenario.rig.defences.first()?;
    let (mut thrown, mut met, mut caught) = (0, Vec::new(), 0);
    for event in &job.storm?.events {
        match event.kind {
            EventKind::Debris(DebrisEvent::Spawn { .. }) => thrown += 1,
            EventKind::Debris(DebrisEvent::Stopped { piece, held, .. }) => {
                met.extend((!met.contains(&piece)).then_some(piece));
                caught += usize::from(held);
            }
            _ => {}
        }
    }
    let slowed = met.len() - caught;
    let slowed = if slowed > 0 { format!(", and slowed {slowed}") } else { String::new() };
    Some(format!("Your defences caught {caught} of {thrown} pieces{slowed}."))
}
