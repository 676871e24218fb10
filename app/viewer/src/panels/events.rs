//! Everything that happens in the storm, in order. A click goes there.

use egui::{Align2, FontId, Label, RichText, ScrollArea, Sense, TextEdit, Ui, pos2};

use super::{PanelContext, nearest};
use crate::action::Action;
use crate::model::story::{Entry, Story, Topic};
use crate::theme;
use crate::wording::fine_clock;

/// A storm can throw ten thousand things, and laying them all out would slow every frame.
const MOST_SHOWN: usize = 200;
/// What the times take, in points.
const TIME_WIDTH: f32 = 54.0;

#[derive(Default)]
pub(super) struct Filter {
    text: String,
    only: Option<Topic>,
    /// The last event that the log scrolled to, by its tick.
    followed: Option<u32>,
}

/// What a click on an event does.
pub(super) fn go_to(entry: &Entry, story: &Story) -> Action {
    let mut failures = story.failures.iter();
    let failure =
        failures.find(|it| it.t == entry.event.t && Some(it.corner) == entry.broken_corner());
    failure.map_or(Action::JumpTo(entry.event.t), |&failure| Action::Explain(failure))
}

pub(super) fn show(ui: &mut Ui, filter: &mut Filter, context: &mut PanelContext<'_>) {
    ui.horizontal(|ui| {
        let name = |topic: Option<Topic>| topic.map_or("Everything", Topic::name);
        let choice = egui::ComboBox::from_id_salt("topic")
            .selected_text(name(filter.only))
            .show_ui(ui, |ui| {
                for topic in [None].into_iter().chain(Topic::ALL.map(Some)) {
                    ui.selectable_value(&mut filter.only, topic, name(topic));
                }
            });
        choice.response.accessible_name("Kind of event");
        let search =
            TextEdit::singleline(&mut filter.text).hint_text("Search").desired_width(f32::INFINITY);
        ui.add(search).accessible_name("Search the events");
    });
    let (story, now, sought) =
        (context.playback.story(), context.now(), filter.text.trim().to_lowercase());
    let passes = |entry: &&Entry| {
        filter.only.is_none_or(|topic| topic == entry.topic)
            && (sought.is_empty() || entry.text.to_lowercase().contains(&sought))
    };
    let entries: Vec<_> = story.entries.iter().filter(passes).collect();
    let past = entries.partition_point(|entry| entry.event.t <= now);
    if entries.is_empty() {
        let why = if story.entries.is_empty() { "Nothing happens." } else { "No event matches." };
        ui.label(theme::muted(why));
    }
    let shown = nearest(ui, MOST_SHOWN, entries.len(), past);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (place, entry) in shown.clone().zip(&entries[shown]) {
            let line = line(ui, entry, place < past);
            if place + 1 == past.max(1)
                && filter.followed.replace(entry.event.tick) != Some(entry.event.tick)
            {
                line.scroll_to_me(None);
            }
            if line.clicked() {
                context.actions.push(go_to(entry, story));
            }
        }
    });
}

fn line(ui: &mut Ui, entry: &Entry, is_past: bool) -> egui::Response {
    let fade = if is_past { 1.0 } else { 0.6 };
    let mut place = ui.available_rect_before_wrap();
    let time_at = pos2(place.min.x + TIME_WIDTH - 8.0, place.min.y + 1.0);
    let (font, ink) = (FontId::monospace(11.5), theme::MUTED.gamma_multiply(fade));
    ui.painter().text(time_at, Align2::RIGHT_TOP, fine_clock(entry.event.t), font, ink);
    place.min.x = (place.min.x + TIME_WIDTH).min(place.max.x);
    let text =
        RichText::new(&entry.text).color(theme::tone_colour(entry.tone).gamma_multiply(fade));
    let label = Label::new(text).wrap().sense(Sense::click());
    let line = ui.scope_builder(egui::UiBuilder::new().max_rect(place), |ui| ui.add(label)).inner;
    let help = if entry.topic == Topic::Breaks { "Click to see why" } else { "Click to go there" };
    line.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(help)
}
