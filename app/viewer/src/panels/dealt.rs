//! What a pack deals at each counter of a job, with all that is hidden from a player.

use std::sync::Arc;

use egui::{ComboBox, Ui, vec2};
use shades_campaign::Paperwork;
use shades_campaign::definition::Definition;
use shades_contracts::street::*;
use shades_ui::widgets::{DollPose, doll};

use crate::model::odds::{Odds, RUNS, odds};
use crate::wording::{self, capitalised, date, kilonewtons, percent};
use crate::{numbers, theme};

pub(crate) struct Dealt {
    /// The place of the job that was chosen.
    pub(crate) job: Option<usize>,
    seed: u32,
    /// The odds of one job of one pack. They are too slow to count in every frame.
    counted: Option<(Arc<Definition>, usize, Vec<Odds>)>,
}

impl Default for Dealt {
    fn default() -> Self {
        Self { job: None, seed: 1, counted: None }
    }
}

impl Dealt {
    /// The place of the job on show: the one that was chosen, or else the first with a bin, or with a street.
    pub(crate) fn job_in(&self, pack: &Definition) -> Option<usize> {
        let chosen = self.job.filter(|&place| place < pack.jobs.len());
        let streets = || pack.jobs.iter().map(|job| job.street.as_ref());
        let with_a_bin = streets().position(|street| street.is_some_and(|it| it.bin.is_some()));
        chosen.or(with_a_bin).or_else(|| streets().position(|street| street.is_some()))
    }

    /// `buttons` adds its own under each subject.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        pack: &Arc<Definition>,
        street: MakeStreet,
        mut buttons: impl FnMut(&mut Ui, &Subject),
    ) {
        theme::section(ui, "What the pack deals");
        let Some(place) = self.job_in(pack) else {
            ui.label("None of its jobs has a street.");
            return;
        };
        ui.horizontal(|ui| self.choices(ui, pack, place));
        let (job, rules) = (&pack.jobs[place], street(pack.content.clone()));
        let paperwork = Paperwork::open(pack, job, &*rules, self.seed, &Ledger::default());
        let Some(paperwork) = paperwork.filter(|paperwork| !paperwork.dealings.is_empty()) else {
            ui.label(theme::muted("This job has no bin, claim or gate, so nothing is dealt."));
            return;
        };

        // A drag or typing changes the pack in every frame, so its odds wait for the end.
        let is_changing = ui.ctx().dragged_id().is_some() || ui.ctx().text_edit_focused();
        self.counted.take_if(|(of, at, _)| *at != place || !(Arc::ptr_eq(of, pack) || is_changing));
        let (.., counted) =
            self.counted.get_or_insert_with(|| (pack.clone(), place, odds(pack, job, &*rules)));
        theme::section(ui, &format!("Over {RUNS} runs"));
        counted.iter().for_each(|odds| _ = ui.label(in_words(odds)));

        theme::section(ui, &format!("In run {}, on {}", self.seed, date(paperwork.today)));
        for (place, dealing) in paperwork.dealings.iter().enumerate() {
            let (subject, law) = (&dealing.subject, &paperwork.law());
            let rulings = Verdict::ALL.map(|verdict| rules.judge(subject, verdict, law));
            ui.push_id(place, |ui| {
                row(ui, subject, |ui| {
                    truth(ui, subject, &rules.flaws(subject, law), &rulings);
                    buttons(ui, subject);
                    ui.collapsing("The five verdicts", |ui| verdicts(ui, &rulings));
                });
            });
            ui.separator();
        }
    }

    fn choices(&mut self, ui: &mut Ui, pack: &Definition, now: usize) {
        let list = ComboBox::from_id_salt("dealt job").selected_text(&pack.jobs[now].name);
        let list = list.show_ui(ui, |ui| {
            for (place, job) in pack.jobs.iter().enumerate() {
                if ui.selectable_label(place == now, &job.name).clicked() {
                    self.job = Some(place);
                }
            }
        });
        list.response.accessible_name("Job to deal");
        ui.add(numbers::field(&mut self.seed).prefix("Run ")).accessible_name("Seed of the run");
        if theme::button(ui, "Deal again", "The next run") {
            self.seed = self.seed.wrapping_add(1);
        }
    }
}

fn in_words(Odds { counter, sound, shares, price }: &Odds) -> String {
    let seen = shares.iter().filter(|(_, share)| *share > 0.0);
    let seen = seen.map(|(name, share)| format!("{} {name}", percent(*share)));
    let sound = (*counter != Counter::Claim).then(|| format!("{} sound", percent(*sound)));
    let price = price.map(|price| format!("${price:.0} on average"));
    let all: Vec<_> = sound.into_iter().chain(seen).chain(price).collect();
    let all = if all.is_empty() { "never true".into() } else { all.join(", ") };
    format!("{}: {all}", capitalised(counter.name()))
}

/// Who asks for what, and then whatever `more` adds.
fn row(ui: &mut Ui, subject: &Subject, more: impl FnOnce(&mut Ui)) {
    let person = &subject.person;
    let (asks, drink) = match &subject.matter {
        Matter::Claim { anchor, holds } => {
            (format!("the {anchor} holds {}", kilonewtons(*holds)), Drink::Sober)
        }
        Matter::Goods { hardware, .. } => {
            let holds = kilonewtons(hardware.lets_go_at());
            (format!("${}, and lets go at {holds}", hardware.cost), Drink::Sober)
        }
        Matter::Entry { drinks } => {
            let drink = Drink::after(*drinks, person);
            (format!("{}, {}, {}", person.archetype.name(), person.age, drink.name()), drink)
        }
    };
    ui.horizontal_top(|ui| {
        let (_, photo) = ui.allocate_space(vec2(52.0, 62.0));
        ui.painter().rect_filled(photo, 4.0, theme::OTHER);
        doll(ui.painter(), photo, &person.appearance, DollPose::Photo, drink, 0.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(format!("{}, {}: {asks}", capitalised(subject.counter().name()), person.name));
            ui.label(theme::muted(format!("“{}”", subject.patter)));
            if let Some(Papers { maker, dated, expires, .. }) = &subject.papers {
                let (dated, expires) = (date(*dated), date(*expires));
                ui.label(theme::caption(match subject.counter() {
                    Counter::Gate => format!("{maker}: born {dated}, good to {expires}"),
                    _ => format!("{maker}: {dated} to {expires}"),
                }));
            }
            more(ui);
        });
    });
}

fn truth(ui: &mut Ui, subject: &Subject, flaws: &[Flaw], rulings: &[Ruling]) {
    let claim = subject.claim.map(|is_true| if is_true { "a true claim" } else { "a false claim" });
    let stash = subject.has_stash.then_some("something to find in a search");
    let all: Vec<_> =
        flaws.iter().map(|&flaw| wording::flaw(flaw)).chain(stash).chain(claim).collect();
    let (word, ink) = match rulings.iter().any(|ruling| ruling.case == Case::AcceptedSound) {
        true => ("Sound", theme::GOOD),
        false => ("Dodgy", theme::WARNING),
    };
    let colon = if all.is_empty() { "" } else { ": " };
    ui.colored_label(ink, format!("{word}{colon}{}", all.join(", ")));
}

fn verdicts(ui: &mut Ui, rulings: &[Ruling]) {
    for Ruling { verdict, case, shift: Shift { vibe, aggro, hype }, reply, charge } in rulings {
        let strike = charge.map_or("", |charge| match charge.is_open {
            true => ", and an open strike",
            false => ", and a hidden strike",
        });
        let (verdict, case) = (capitalised(verdict.name()), case.name());
        ui.label(format!(
            "{verdict}: {case}. Vibe {vibe:+}, aggro {aggro:+}, hype {hype:+}{strike}."
        ));
        ui.label(theme::muted(format!("“{reply}”")));
    }
}
