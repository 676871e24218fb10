//! The conformance suites, run live, and the choice of a real lane or its stand-in.

use egui::{CollapsingHeader, RichText, Ui};
use shades_contracts::conformance::Report;
use shades_contracts::core::Lane;
use shades_ui::Worker;
use shades_wiring::suites;

use super::PanelContext;
use crate::action::Action;
use crate::theme;
use crate::wording::capitalised;

#[derive(Default)]
pub(super) struct Contracts {
    /// The stand-ins that the reports are of, once the suites have been started.
    ran_on: Option<Vec<Lane>>,
    reports: Vec<Report>,
    worker: Option<Worker<Report>>,
}

impl Contracts {
    pub(super) fn collect(&mut self) {
        self.reports.extend(std::iter::from_fn(|| self.worker.as_mut()?.poll()));
    }

    pub(super) fn is_running(&self) -> bool {
        self.worker.as_ref().is_some_and(|worker| !worker.is_done())
    }

    fn run(&mut self, stand_ins: &[Lane]) {
        let suites = suites(stand_ins);
        self.ran_on = Some(stand_ins.into());
        self.reports.clear();
        self.worker = Some(Worker::start(move |outbox| {
            _ = suites.iter().all(|suite| outbox.send(suite.run()));
        }));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: &mut PanelContext<'_>) {
        let stand_ins = &context.playback.setup().stand_ins;
        if self.ran_on.as_ref().is_some_and(|ran_on| ran_on != stand_ins) {
            self.run(stand_ins);
        }
        ui.label(theme::muted("Each lane of the simulation makes promises to the others, and a suite checks them. A stand-in is the least that keeps the basic ones: swap one in to see whether a lane is behind what you are seeing."));
        ui.horizontal(|ui| {
            if ui.add_enabled(!self.is_running(), theme::main_button("Run the suites")).clicked() {
                self.run(stand_ins);
            }
            let count = |of: fn(&Report) -> usize| self.reports.iter().map(of).sum::<usize>();
            let (made, broken) = (count(|it| it.promises.len()), count(|it| it.problems.len()));
            if self.is_running() {
                ui.label(theme::muted(format!("Running: {made} promises checked")));
            } else if self.ran_on.is_some() {
                ui.label(format!("{} of {made} promises are kept", made - broken));
            }
        });
        let suites = suites(stand_ins);
        for lane in Lane::ALL.into_iter().chain([Lane::Audio]) {
            ui.separator();
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(190.0);
                    let mut swapped = stand_ins.contains(&lane);
                    let text = format!("{}: use the stand-in", capitalised(lane.name()));
                    match lane {
                        Lane::Game => _ = ui.label("Game, which has no stand-in"),
                        Lane::Audio => _ = ui.label("Audio, which changes no storm"),
                        _ => context
                            .on_click(&ui.checkbox(&mut swapped, text), Action::SwapLane(lane)),
                    }
                });
                ui.vertical(|ui| {
                    for suite in suites.iter().filter(|suite| suite.lane == lane) {
                        let contract = suite.contract;
                        match self.reports.iter().find(|report| report.contract == contract) {
                            Some(report) => promises(ui, report),
                            None => {
                                _ = ui.label(theme::muted(format!("{contract}: not checked yet")))
                            }
                        }
                    }
                });
            });
        }
    }
}

fn promises(ui: &mut Ui, report: &Report) {
    let (made, broken) = (report.promises.len(), report.problems.len());
    let title = match broken {
        0 => RichText::new(format!("{}: all {made} kept", report.contract)).color(theme::GOOD),
        _ => RichText::new(format!("{}: {broken} of {made} broken", report.contract))
            .color(theme::DANGER),
    };
    CollapsingHeader::new(title).default_open(broken > 0).show(ui, |ui| {
        for &promise in &report.promises {
            ui.label(match report.problems.iter().find(|problem| problem.promise == promise) {
                Some(problem) => {
                    RichText::new(format!("Broken: {promise}. Seen: {}", problem.seen))
                        .color(theme::DANGER)
                }
                None => theme::muted(format!("Kept: {promise}")),
            });
        }
    });
}
