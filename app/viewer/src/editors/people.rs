//! The fields of a party and of each guest, and people drawn as dolls.

use egui::{Ui, vec2};
use shades_contracts::core::Rect;
use shades_contracts::street::{
    Archetype, Colour, Drink, Garment, Guest, MOST_GUESTS, Party, Person, Skin, Slot,
};
use shades_ui::widgets::{DollPose, doll};

use super::form::{self, pick, rows};
use crate::model::knobs::limit;
use crate::theme;
use crate::wording::capitalised;

/// A small figure of each of `people`.
pub(super) fn dolls(ui: &mut Ui, people: impl Iterator<Item = Person>) {
    ui.horizontal_wrapped(|ui| {
        for Person { name, age, appearance, .. } in people {
            let (rect, figure) = ui.allocate_exact_size(vec2(50.0, 88.0), egui::Sense::hover());
            if !ui.is_rect_visible(rect) {
                continue;
            }
            ui.painter().rect_filled(rect, 4.0, theme::OTHER);
            doll(ui.painter(), rect.shrink(2.0), &appearance, DollPose::Figure, Drink::Sober, 0.0);
            figure.on_hover_text(format!("{name}, {age}"));
        }
    });
}

/// The guest at the `selected` place is held open.
pub(super) fn party(ui: &mut Ui, party: &mut Party, selected: Option<usize>) {
    let heading = |place, it: &Guest| (it.person.name.clone(), selected == Some(place));
    let (new, edit) = (|_: &[_]| Guest::default(), |ui: &mut Ui, _, it: &mut _| guest(ui, it));
    form::folding_list(ui, ("guest", MOST_GUESTS), &mut party.guests, new, heading, edit);
    form::line(ui, "They gather at", "Where they stand while it is dry: east, then south.", |ui| {
        form::number(ui, "Gather east", &mut party.gather.x, limit::<Rect>("x"));
        form::number(ui, "Gather south", &mut party.gather.y, limit::<Rect>("z"));
    });
    rows!(ui, party => Party {
        capacity: "The shed holds", "More than this angers the neighbours.";
        walk_speed: "Walking speed", "A sober guest's. A maggot's is 40% of it.";
        scene_chance: "Scene chance", "That a maggot makes a scene when sent. It falls to 0 for the sober.";
        scene_time: "Scene time", "How long a scene lasts.";
        patience: "Patience", "How long a messy guest stays in the shed.";
        wet_rain: "Wet rain", "The rain and hail that drive them under the sail.";
    });
}

fn guest(ui: &mut Ui, guest: &mut Guest) {
    let person = &mut guest.person;
    let (look, drink) = (&mut person.appearance.clone(), Drink::after(guest.drinks, person));
    ui.horizontal(|ui| {
        for (pose, size) in [
            (DollPose::Figure, vec2(56.0, 110.0)),
            (DollPose::Photo, vec2(64.0, 76.0)),
            (DollPose::Above, vec2(56.0, 56.0)),
        ] {
            let (_, rect) = ui.allocate_space(size);
            ui.painter().rect_filled(rect.expand(2.0), 4.0, theme::OTHER);
            doll(ui.painter(), rect, look, pose, drink, 0.0);
        }
    });
    form::text(ui, "Name", "What they are called.", &person.name)
        .into_iter()
        .for_each(|it| person.name = it);
    form::line(ui, "Kind", "Their archetype.", |ui| {
        pick(ui, "Kind", &mut person.archetype, Archetype::ALL, Archetype::name)
    });
    rows!(ui, person => Person {
        age: "Age", "In years.";
        tolerance: "Tolerance", "The drinks that leave them a maggot.";
        thirst: "Thirst", "Drinks in each minute of storm.";
    });
    rows!(ui, guest => Guest { drinks: "Has had", "The drinks that they start the storm with."; });
    form::line(ui, "Skin", "Their skin.", |ui| {
        pick(ui, "Skin", &mut look.skin, Skin::ALL, Skin::name)
    });
    for (slot, mut worn) in Slot::ALL.into_iter().zip(look.outfit()) {
        let name = capitalised(slot.name());
        ui.columns(2, |columns| {
            let garments = Garment::ALL.into_iter().filter(|garment| garment.slot() == slot);
            pick(&mut columns[0], &name, &mut worn.garment, garments, Garment::name);
            pick(
                &mut columns[1],
                &format!("{name} colour"),
                &mut worn.colour,
                Colour::ALL,
                Colour::name,
            );
        });
        if worn.garment.slot() == slot {
            look.wear(worn);
        }
    }
    guest.person.appearance = *look;
}
