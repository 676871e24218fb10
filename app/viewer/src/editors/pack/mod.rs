//! The pack's page: its topics, the fields of one, and beside them what the pack now deals.

mod content;
mod fields;
mod jobs;
mod topic;

use std::cell::RefCell;
use std::sync::Arc;

use egui::{CentralPanel, Label, Panel, RichText, Sense, Ui};
use shades_campaign::definition::{Definition, Metadata};
use shades_contracts::core::limits::ENTRIES;
use shades_contracts::street::{Counter, MakeStreet, Reactions, Stakes, StreetRules};

use crate::action::{Action, FileAction};
use crate::model::pack::PackDraft;
use crate::notices::told;
use crate::panels::dealt::Dealt;
use crate::panels::scrolling;
use crate::theme;
use fields::{Field, Options, fields, plain};
use topic::Topic;

/// The most entries that a list in a pack may have.
const MOST_ENTRIES: usize = ENTRIES.most as usize;
/// A pack can have thousands of problems, and the first few are enough to be going on with.
const MOST_PROBLEMS: usize = 5;

/// What the fields choose among and draw with. Each list is of ids, after what they are shown as.
struct Known<'a> {
    good: &'a Definition,
    rules: Box<dyn StreetRules>,
    people: Options<String>,
    dialogue: Options<String>,
    props: Options<String>,
    fabrics: Options<String>,
    defences: Options<String>,
}

impl<'a> Known<'a> {
    fn of(pack: &'a PackDraft, street: MakeStreet) -> Self {
        fn ids<T>(list: &[T], id: fn(&T) -> &String) -> Options<String> {
            list.iter().map(|entry| (id(entry).clone(), id(entry).clone())).collect()
        }
        let draft = pack.draft();
        Self {
            good: pack.good(),
            rules: street(pack.good().content.clone()),
            people: draft.people.iter().map(|it| (it.name.clone(), it.id.clone())).collect(),
            dialogue: ids(&draft.dialogue, |it| &it.id),
            props: ids(&draft.props, |it| &it.id),
            fabrics: ids(&draft.fabrics, |it| &it.name),
            defences: ids(&draft.defences, |it| &it.name),
        }
    }
}

#[derive(Default)]
pub(crate) struct PackEditor {
    /// Until one is chosen, it is the job that the preview deals.
    topic: Option<Topic>,
}

impl PackEditor {
    /// Has the page open on the job that the preview deals.
    pub(crate) fn forget_topic(&mut self) {
        self.topic = None;
    }

    /// Gives the draft with this frame's edits made.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        pack: &PackDraft,
        (dealt, street): (&mut Dealt, MakeStreet),
        actions: &mut Vec<Action>,
    ) -> Definition {
        let mut draft = Definition::clone(pack.draft());
        let topic = self.topic.unwrap_or(Topic::Job(dealt.job_in(&draft).unwrap_or(0)));
        let side = theme::panel().fill(theme::WELL);
        let mut chosen = None;
        Panel::left("topics").resizable(false).exact_size(180.0).frame(side).show(ui, |ui| {
            chosen = scrolling(ui, |ui| topics(ui, pack, topic));
        });
        let width = ui.available_width() * 0.36;
        Panel::right("preview").resizable(false).exact_size(width).frame(side).show(ui, |ui| {
            scrolling(ui, |ui| {
                chosen = problems(ui, pack, actions).or(chosen);
                dealt.show(ui, pack.good(), street, |_, _| {});
            });
        });
        CentralPanel::default().frame(theme::panel()).show(ui, |ui| {
            heading(ui, topic, pack, actions);
            let untold = RefCell::new(pack.problems().to_vec());
            ui.push_id(topic, |ui| {
                scrolling(ui, |ui| {
                    // Clear of the scroll bar.
                    ui.set_max_width(ui.available_width() - 6.0);
                    form(ui, topic, &Field::root(&untold), &mut draft, &Known::of(pack, street));
                })
            });
        });
        // Only now, so that a field which was being typed in has had its last frame.
        self.topic = Some(chosen.unwrap_or(topic));
        if let Some(chosen) = chosen {
            dealt.job = job_to_deal(chosen, dealt.job_in(&draft), &draft);
            ui.ctx().request_repaint();
        }
        draft
    }
}

/// A job's topic deals that job. Any other needs one that deals something: the one dealt `now` if it
/// does, or else the last.
fn job_to_deal(topic: Topic, now: Option<usize>, pack: &Definition) -> Option<usize> {
    let deals = |&place: &usize| {
        let street = pack.jobs[place].street.as_ref();
        street.is_some_and(|it| it.bin.is_some() || it.claim.is_some() || it.gate.is_some())
    };
    match topic {
        Topic::Job(place) => Some(place),
        _ => now.filter(deals).or_else(|| (0..pack.jobs.len()).rfind(deals)),
    }
}

/// Gives the one that was clicked.
fn topics(ui: &mut Ui, pack: &PackDraft, now: Topic) -> Option<Topic> {
    let (draft, mut chosen) = (pack.draft(), None);
    let troubled: Vec<_> =
        pack.problems().iter().filter_map(|problem| Topic::holding(&problem.path, draft)).collect();
    for (title, topics) in Topic::of(draft) {
        theme::section(ui, title);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for topic in topics {
                let name = topic.about(draft).0;
                let text = match (troubled.contains(&topic), topic == now) {
                    (false, _) => RichText::new(name),
                    (true, true) => RichText::new(format!("! {name}")),
                    (true, false) => RichText::new(format!("! {name}")).color(theme::DANGER),
                };
                chosen =
                    theme::list_line(ui, topic == now, text).clicked().then_some(topic).or(chosen);
            }
        });
    }
    chosen
}

/// Gives the topic of the one that was clicked.
fn problems(ui: &mut Ui, pack: &PackDraft, actions: &mut Vec<Action>) -> Option<Topic> {
    let (problems, mut chosen) = (pack.problems(), None);
    problems.first()?;
    theme::outlined(theme::DANGER).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.label(RichText::new("The pack cannot be played yet").size(15.0).color(theme::DANGER));
        for problem in problems.iter().take(MOST_PROBLEMS) {
            let topic = Topic::holding(&problem.path, pack.draft());
            let place = topic.map_or(problem.path.clone(), |topic| topic.about(pack.draft()).0);
            let line = Label::new(format!("{place}: {}", told(problem))).sense(Sense::click());
            let line = ui.add(line).on_hover_cursor(egui::CursorIcon::PointingHand);
            chosen = topic.filter(|_| line.on_hover_text(&problem.path).clicked()).or(chosen);
        }
        if problems.len() > MOST_PROBLEMS {
            ui.label(theme::muted(format!("And {} more.", problems.len() - MOST_PROBLEMS)));
        }
        ui.horizontal(|ui| {
            actions.extend(ui.button("Undo that").clicked().then_some(Action::Undo));
            ui.label(theme::muted("Below is the last good pack."));
        });
    });
    chosen
}

fn heading(ui: &mut Ui, topic: Topic, pack: &PackDraft, actions: &mut Vec<Action>) {
    let (name, holds) = topic.about(pack.draft());
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.heading(name),
        |ui| {
            if let Topic::Job(place) = topic
                && let Some(job) = pack.draft().jobs.get(place)
                && ui.button("Open its yard and storm").clicked()
            {
                actions.push(Action::File(FileAction::OpenJob(job.id.clone())));
            }
        },
    );
    ui.label(theme::muted(holds));
}

fn form(ui: &mut Ui, topic: Topic, root: &Field<'_>, pack: &mut Definition, known: &Known<'_>) {
    let Definition { metadata, jobs, people, dialogue, content, .. } = pack;
    let (content, in_content) = (Arc::make_mut(content), root.part("lore", "", ""));
    let part = |key| in_content.part(key, "", "");
    if content.archetypes.is_empty() {
        ui.label(
            "This pack has no names, lines or rulings yet, and a job with a street needs them.",
        );
        if ui.add(theme::main_button("Start from the shipped game's")).clicked() {
            content.clone_from(&shades_files::built_in::pack().content);
        }
    }
    match topic {
        Topic::Job(place) => {
            let Some(job) = jobs.get_mut(place) else { return };
            let control = |ui: &mut Ui, at: &Field<'_>, job: &mut _| jobs::job(ui, at, job, known);
            root.part("jobs", "", "").item(place, "").show(ui, job, control);
        }
        Topic::About => root.part("metadata", "", "").show(ui, metadata, fields!(Metadata {})),
        Topic::People => root.part("people", "", "").show(ui, people, content::people(known)),
        Topic::Dialogue => {
            root.part("dialogue", "", "").show(ui, dialogue, content::dialogue(known));
        }
        Topic::Archetypes => {
            part("archetypes").show(ui, &mut content.archetypes, content::archetypes(known));
        }
        Topic::Names => content::naming(known)(ui, &in_content, content),
        Topic::Stakes => part("stakes").show(ui, &mut content.stakes, fields!(Stakes {})),
        Topic::Reactions => {
            part("reactions").show(ui, &mut content.reactions, fields!(Reactions {}));
        }
        Topic::Cues => part("lines").show(ui, &mut content.lines, content::cues()),
        Topic::Radio => part("radio").show(ui, &mut content.radio, content::radio()),
        Topic::Questions => {
            part("questions").show(ui, &mut content.questions, content::questions())
        }
        Topic::Rulings(place) => {
            part("rulings").show(ui, &mut content.rulings, content::rulings(Counter::ALL[place]));
        }
    }
}
