//! The checks against dullness on this job, and the storms behind each.

use egui::{Button, Label, ProgressBar, RichText, Ui, vec2};
use shades_lab::balance::{Balance, Check, Effort, Evidence, JobBalance, Role};

use super::PanelContext;
use super::on_show::rig_in_words;
use crate::action::Action;
use crate::dock::Pane;
use crate::model::checks::Checks;
use crate::model::setup::Setup;
use crate::wording::{capitalised, percent_toward};
use crate::{numbers, theme};

pub(super) struct ChecksPanel {
    first_seed: u32,
    pub(super) checks: Option<Checks>,
    /// The name of the check whose storms are listed.
    unfolded: String,
}

impl Default for ChecksPanel {
    fn default() -> Self {
        Self { first_seed: 1, checks: None, unfolded: String::new() }
    }
}

impl ChecksPanel {
    pub(super) fn is_running(&self) -> bool {
        self.checks.as_ref().is_some_and(Checks::is_running)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut PanelContext<'_>) {
        ui.horizontal_wrapped(|ui| self.buttons(ui, context));
        if !context.playback.setup().stand_ins.is_empty() {
            ui.label(theme::muted("The checks always run on the real lanes, with no stand-ins."));
        }
        if self.checks.as_ref().is_none_or(|it| it.reading.is_none()) {
            ui.label(theme::muted("Is this job dull? Bots look for its best rigs, and try to win it idle, by luck and on the cheap. A rough reading comes first, and a full one follows. Your unsaved edits count."));
        }
        let Some(checks) = &self.checks else { return };
        if checks.is_stale(context.document, context.pack) {
            ui.colored_label(theme::WARNING, "The job has changed since these checks began.");
        }
        if let Some(error) = &checks.error {
            ui.colored_label(theme::DANGER, format!("{}.", capitalised(error)));
        }
        let Some((effort, balance)) = &checks.reading else {
            if !checks.is_running() && checks.error.is_none() {
                ui.label(theme::muted("Stopped before the first reading."));
            }
            return;
        };
        let (own, shared): (Vec<_>, Vec<_>) =
            balance.checks.iter().partition(|it| it.job.is_some());
        verdict(ui, &checks.name, *effort, balance, &own);
        let mut line =
            |ui: &mut Ui, check| line(ui, check, &balance.jobs[0], &mut self.unfolded, context);
        own.into_iter().for_each(|check| line(ui, check));
        theme::section(ui, "What each skill is worth here");
        ui.label(theme::caption(
            "The game is judged on these over all its jobs, so one job need not meet them.",
        ));
        shared.into_iter().for_each(|check| line(ui, check));
    }

    fn buttons(&mut self, ui: &mut Ui, context: &mut PanelContext<'_>) {
        if let Some(checks) = self.checks.as_ref().filter(|it| it.is_running()) {
            if theme::button(ui, "Cancel", "Stop, and keep a reading that is finished") {
                checks.cancel();
            }
            let (share, step, storms) = checks.progress();
            ui.add(ProgressBar::new(share).desired_width(120.0).desired_height(8.0));
            let reading = if checks.reading.is_some() { "Full" } else { "Rough" };
            ui.label(format!("{reading} reading: {step}"));
            ui.label(theme::muted(format!("{storms} storms")));
            if !checks.is_stale(context.document, context.pack) {
                return;
            }
            ui.end_row();
        }
        if ui.add(theme::main_button("Check this job")).clicked() {
            match Checks::start(context.document, context.pack, self.first_seed) {
                Ok(checks) => {
                    self.checks = Some(checks);
                    // The cores are better spent on this than on a storm that nobody is watching.
                    context.actions.push(Action::Step(0));
                }
                Err(why) => context
                    .actions
                    .push(Action::Complain(format!("It cannot be checked yet. {why}"))),
            }
        }
        ui.label(theme::muted("from seed"));
        ui.add(numbers::field(&mut self.first_seed).range(0..=1_000_000_000))
            .accessible_name("Checks: first seed")
            .on_hover_text("Once it passes, confirm that on seeds that you have not tuned on");
    }
}

fn verdict(ui: &mut Ui, name: &str, effort: Effort, balance: &Balance, own: &[&Check]) {
    let met = own.iter().filter(|check| check.met).count();
    ui.horizontal_wrapped(|ui| {
        ui.heading(format!("{met} of {} checks are met", own.len()));
        if effort == Effort::Rough {
            theme::badge(ui, "ROUGH", theme::WARNING);
        }
    });
    let [first, last] = balance.seeds;
    let worth = match effort {
        Effort::Rough => "A share of so few can be 30 points out.",
        Effort::Full => "A share near a half is good to about 20 points.",
    };
    ui.label(theme::caption(format!(
        "{name}, on seeds {first} to {last}. {worth} Click a check for its storms."
    )));
}

/// One check, with its storms under it while it is the one that is `unfolded`.
fn line(
    ui: &mut Ui,
    check: &Check,
    job: &JobBalance,
    unfolded: &mut String,
    context: &mut PanelContext<'_>,
) {
    let is_unfolded = *unfolded == check.name;
    ui.horizontal(|ui| {
        let (word, ink) = match (check.met, &check.job) {
            (true, _) => ("met", theme::GOOD),
            (false, Some(_)) => ("MISSED", theme::DANGER),
            (false, None) => ("unclear", theme::MUTED),
        };
        cell(ui, 48.0, |ui| _ = ui.colored_label(ink, word));
        cell(ui, 215.0, |ui| {
            let name = theme::list_line(ui, is_unfolded, &check.name);
            if name.on_hover_text("List its rigs and storms").clicked() {
                *unfolded = if is_unfolded { String::new() } else { check.name.clone() };
            }
        });
        let figure = match check.unit {
            "%" => format!("{:.0}%", check.figure),
            // Adding nought turns a negative nought into a plain one.
            unit => format!("{} {unit}", (10.0 * check.figure).round() / 10.0 + 0.0),
        };
        cell(ui, 76.0, |ui| _ = ui.label(figure));
        cell(ui, 76.0, |ui| _ = ui.label(theme::muted(&check.target)));
        if let Some(storm) = job.worst_for(check).filter(|_| !check.met && check.job.is_some()) {
            let button = ui.button("Show me").accessible_name(format!("Show me: {}", check.name));
            context.on_click(
                &button.on_hover_text("Watch a storm that fails it"),
                visit(check, storm),
            );
        }
    });
    if is_unfolded || (!check.met && check.job.is_some()) {
        ui.label(theme::caption(advice(check)));
    }
    if is_unfolded {
        theme::outlined(theme::RAISED).show(ui, |ui| {
            ui.set_width(ui.available_width());
            check.roles.iter().for_each(|&role| storms(ui, check, role, job, context));
        });
    }
}

fn cell(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui(vec2(width, ui.spacing().interact_size.y), |ui| {
        ui.set_width(width);
        contents(ui);
    });
}

/// The rig of `role`, and a button for each of its storms.
fn storms(
    ui: &mut Ui,
    check: &Check,
    role: Role,
    job: &JobBalance,
    context: &mut PanelContext<'_>,
) {
    let storms: Vec<_> = job.evidence.iter().filter(|it| it.role == role).collect();
    theme::section(ui, &name_of(role));
    match storms.first() {
        None => _ = ui.label(theme::muted("None was found.")),
        Some(_) if role == Role::Random => {}
        Some(first) => {
            _ = ui.add(Label::new(theme::muted(rig_in_words(&first.scenario).join(". "))).wrap())
        }
    }
    ui.horizontal_wrapped(|ui| {
        for storm in storms {
            let (seed, score) = (storm.scenario.storm.seed, storm.score);
            let (verdict, ink) =
                if score.wins > 0 { ("won", theme::TEXT) } else { ("lost", theme::DANGER) };
            let (told, ink) = match check.job {
                _ if check.is_of_waiting() => (format!("{:.0} s", score.longest_wait), theme::TEXT),
                None => (format!("{verdict}, {}", percent_toward(score.garden, 1.0)), ink),
                Some(_) => (verdict.into(), ink),
            };
            let button = ui
                .add(Button::new(RichText::new(format!("Seed {seed}: {told}")).color(ink)).small());
            let button = button.accessible_name(format!("{}, seed {seed}: {told}", name_of(role)));
            context.on_click(&button.on_hover_text("Watch it"), visit(check, storm));
        }
    });
}

fn visit(check: &Check, storm: &Evidence) -> Action {
    let without = if let Role::Without(skill) = storm.role { Some(skill) } else { None };
    let setup = Setup { bot: storm.role.bot(), without, ..Setup::new(storm.scenario.clone()) };
    let at = if check.is_of_waiting() { storm.wait_began } else { 0.0 };
    Action::Visit { setup: setup.into(), about: name_of(storm.role), from: Pane::Checks, at }
}

fn name_of(role: Role) -> String {
    match role {
        Role::Best(0) => "The best rig found".into(),
        Role::Best(place) => format!("The best rig on anchor set {}", place + 1),
        Role::Idle => "The best idle rig".into(),
        Role::Obvious => "The obvious rig".into(),
        Role::Random => "A random legal rig".into(),
        Role::Carabiners => "The best rig on the weakest fittings".into(),
        Role::Unguarded => "The best rig with no defence".into(),
        Role::Skilled => "The bot with every skill".into(),
        Role::Without(skill) => format!("The bot without {}", skill.name()),
    }
}

/// What a miss means, and what usually mends it.
fn advice(check: &Check) -> &'static str {
    match check.roles[..] {
        _ if check.is_of_waiting() => {
            "Dead time is dull. Fill the lull with a gust, a cloudburst or debris, or shorten the pins' life in Tuning."
        }
        [Role::Idle] => {
            "Doing nothing should mostly lose. Give the pins a shorter life in Tuning, or let a pond gather."
        }
        [Role::Best(_)] => {
            "A good rig, well tended, should mostly win. Ease the storm where these were lost, or add anchors or budget."
        }
        [Role::Random] => "Prep should matter. Make the storm harder, or some anchors weaker.",
        [Role::Obvious] => {
            "The nearest anchors on plain fittings should not be the answer. Weaken one of them, or move the bed."
        }
        [Role::Carabiners] => {
            "Repairs should not replace rigging. Make a sail that is down cost more garden, with hail, or with Hail damage in Tuning."
        }
        [Role::Best(_), _, _] => {
            "There should be more than one answer. Add sound anchors round the bed, or budget for a post."
        }
        _ => {
            "It counts when the same storms go worse without it, by more than twice the standard error. Each button has the share of the garden that lived."
        }
    }
}
