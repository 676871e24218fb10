//! Setting a sweep up, and watching it run.

use std::sync::Arc;

use egui::{ProgressBar, Ui};
use shades_lab::Bot;
use shades_lab::sweep::{MOST_RIGS, SweepPlan};

use super::{PanelContext, sweep_results};
use crate::action::{Action, FileAction, Purpose};
use crate::model::sweep::SweepJob;
use crate::wording::{capitalised, clock};
use crate::{numbers, theme};

const TENSIONS: [f32; 5] = [0.6, 0.8, 1.0, 1.2, 1.4];

pub(crate) struct SweepPanel {
    first_seed: u32,
    seeds: u32,
    rigs: u32,
    tensions: [bool; TENSIONS.len()],
    bots: [bool; Bot::ALL.len()],
    pub(crate) job: Option<SweepJob>,
}

impl Default for SweepPanel {
    fn default() -> Self {
        Self {
            first_seed: 1,
            seeds: 100,
            rigs: 1,
            tensions: Default::default(),
            bots: Default::default(),
            job: None,
        }
    }
}

impl SweepPanel {
    pub(super) fn is_running(&self) -> bool {
        self.job.as_ref().is_some_and(SweepJob::is_running)
    }

    /// With no bot ticked, the one that plays in the yard plays here too.
    fn plan(&self, usual: Bot) -> SweepPlan {
        fn ticked<T, const N: usize>(options: [T; N], ticks: [bool; N]) -> Vec<T> {
            options
                .into_iter()
                .zip(ticks)
                .filter_map(|(option, tick)| tick.then_some(option))
                .collect()
        }
        SweepPlan {
            seeds: self.first_seed..=self.first_seed.saturating_add(self.seeds - 1),
            rigs: self.rigs,
            tensions: ticked(TENSIONS, self.tensions),
            bots: if self.bots.contains(&true) { ticked(Bot::ALL, self.bots) } else { vec![usual] },
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut PanelContext<'_>) {
        ui.add_enabled_ui(!self.is_running(), |ui| self.choices(ui));
        ui.horizontal(|ui| self.buttons(ui, context));
        if !context.playback.setup().stand_ins.is_empty() {
            ui.colored_label(
                theme::WARNING,
                "Some lanes are stand-ins, and a sweep runs on them too.",
            );
        }
        let Some(job) = &self.job else {
            ui.label(theme::muted("One storm can be luck. A sweep runs this scenario in many storms, each with other gusts and debris, and counts how often the garden lives."));
            return;
        };
        if let Some(error) = &job.error {
            ui.colored_label(theme::DANGER, capitalised(error));
        }
        if !job.rows.is_empty() {
            sweep_results::show(ui, job, context);
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let number = |ui: &mut Ui, name: &str, value: &mut u32, range, help: &str| {
            ui.label(theme::muted(name));
            ui.add(numbers::field(value).range(range))
                .accessible_name(format!("Sweep: {name}"))
                .on_hover_text(help);
            ui.add_space(6.0);
        };
        ui.horizontal_wrapped(|ui| {
            number(ui, "Seeds", &mut self.seeds, 1..=100_000, "How many different storms");
            number(ui, "starting at", &mut self.first_seed, 0..=u32::MAX, "The first storm's seed");
            let help = "Your rig, then others that the anchors and the budget allow";
            number(ui, "Rigs", &mut self.rigs, 1..=MOST_RIGS, help);
            ui.label(theme::muted("Bots"))
                .on_hover_text("With none ticked, the bot that plays in the yard");
            for (bot, tick) in Bot::ALL.into_iter().zip(&mut self.bots) {
                ui.checkbox(tick, bot.name());
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.label(theme::muted("Tensions"));
            for (tension, tick) in TENSIONS.into_iter().zip(&mut self.tensions) {
                ui.checkbox(tick, format!("{tension:.1}"));
            }
            ui.label(theme::caption("With none ticked, the rig's own"));
        });
    }

    fn buttons(&mut self, ui: &mut Ui, context: &mut PanelContext<'_>) {
        if let Some(job) = self.job.as_ref().filter(|job| job.is_running()) {
            if theme::button(ui, "Cancel", "Stop, and keep the runs that are finished") {
                job.cancel();
            }
            let (done, runs) = (job.rows.len(), job.runs());
            let left = job.time_left().map(|left| format!(", {} to go", clock(left.as_secs_f64())));
            let bar = ProgressBar::new(done as f32 / runs as f32);
            ui.add(bar.desired_width(220.0).desired_height(8.0));
            ui.label(format!("{done} of {runs} storms{}", left.unwrap_or_default()));
            return;
        }
        let setup = context.playback.setup();
        let plan = self.plan(setup.bot);
        let variants = u64::from(plan.rigs) * (plan.tensions.len().max(1) * plan.bots.len()) as u64;
        let start =
            theme::main_button(&format!("Sweep {} storms", u64::from(self.seeds) * variants));
        if ui
            .add_enabled(context.document.marks().is_empty(), start)
            .on_disabled_hover_text("Mend or undo the last edit first")
            .clicked()
        {
            match SweepJob::start(Arc::clone(&setup.scenario), &plan, setup.lanes()) {
                Ok(job) => {
                    self.job = Some(job);
                    // The cores are better spent on the sweep than on a storm that nobody is watching.
                    context.actions.push(Action::Step(0));
                }
                Err(refusal) => {
                    context.actions.push(Action::Complain(format!("{}.", capitalised(&refusal))))
                }
            }
        }
        let Some(job) = self.job.as_ref().filter(|job| !job.rows.is_empty()) else { return };
        let button = ui.button("Export CSV...").on_hover_text("A row for each run");
        context.on_click(&button, Action::File(FileAction::Choose(Purpose::SweepRows)));
        if job.rows.len() < job.runs() {
            ui.label(theme::muted(format!("Stopped after {} of {}.", job.rows.len(), job.runs())));
        }
        if job.scenario != setup.scenario {
            ui.colored_label(theme::WARNING, "The scenario has changed since this sweep.");
        }
    }
}
