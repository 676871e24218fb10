//! The rig's editor: the sails, their corners and the money.

use egui::{Align, CollapsingHeader, Layout, RichText, Ui};
use shades_contracts::core::Declared;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{CORNER_COUNT, Fabric, Hardware, MOST_SAILS, Rig, RigSail};
use shades_contracts::street::Tell;

use super::declared::{self, without};
use super::{defences, form, posts, stock};
use crate::action::{Action, Selected};
use crate::model::edits::Thing;
use crate::model::rigging::{self, corner_name, corner_names};
use crate::model::story::Story;
use crate::panels::PanelContext;
use crate::theme;
use crate::wording::{capitalised, fine_clock, percent};

/// A change in the number of sails or corners. It waits until they have all been drawn.
#[derive(Clone, Copy)]
enum Edit {
    AddSail,
    AddCorner { sail: usize },
    RemoveSail(usize),
    RemoveCorner { sail: usize, corner: usize },
}

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    let (mut sails, mut edit) = (context.draft.rig.all_sails(), None);
    for (place, rigged) in sails.iter_mut().enumerate() {
        let title =
            format!("Sail {}: {} corners, {}", place + 1, rigged.corners.len(), rigged.fabric.name);
        let is_alone = context.draft.rig.sails.len() < 2;
        let body = |ui: &mut Ui| sail(ui, place, rigged, context);
        let asked = match is_alone {
            true => ui.push_id(place, body).inner,
            false => {
                let fold = CollapsingHeader::new(title).id_salt(place).default_open(true);
                fold.show_unindented(ui, body).body_returned.flatten()
            }
        };
        edit = asked.or(edit);
    }
    let add = if sails.is_empty() {
        ui.label("There is no sail.");
        ui.add(theme::main_button("Rig a sail"))
    } else {
        ui.add_space(3.0);
        let add = ui.add_enabled(sails.len() < MOST_SAILS, egui::Button::new("Add a sail"));
        theme::explained(
            add,
            "A triangle beside these, on two of the same anchors. A rig has up to four sails",
        )
    };
    let edit = add.clicked().then_some(Edit::AddSail).or(edit);
    match edit {
        Some(Edit::RemoveSail(sail)) => _ = sails.remove(sail),
        Some(Edit::RemoveCorner { sail, corner }) => _ = sails[sail].corners.remove(corner),
        _ => {}
    }
    if sails != context.draft.rig.all_sails() {
        context.draft.rig.set_sails(sails);
    }
    let added = match edit {
        Some(Edit::AddSail) => Some(rigging::add_sail(context.draft)),
        Some(Edit::AddCorner { sail }) => Some(rigging::add_corner(context.draft, sail)),
        _ => None,
    };
    context.actions.extend(added.map(|done| done.map_or_else(Action::Complain, Action::Tell)));

    posts::show(ui, context);
    defences::show(ui, context);

    let draft = &mut *context.draft;
    theme::section(ui, "Spares and money");
    declared::except(ui, &mut draft.rig, &["fabric", "tension", "lost_on_sales"]);
    without!(draft.{site, storm}, declared::only(ui, draft, &["budget"]));
    form::line(ui, "Cost", "The hardware, the spares, the posts and the defences.", |ui| {
        let cost = draft.cost();
        ui.label(match draft.budget.map(|budget| budget - cost) {
            Some(left) if left < -0.005 => {
                RichText::new(format!("${cost}, which is ${} over", -left)).color(theme::DANGER)
            }
            Some(left) => RichText::new(format!("${cost}, with ${} left", left.max(0.0))),
            None => RichText::new(format!("${cost}")),
        });
    });
    CollapsingHeader::new("Figures of your own").show_unindented(ui, |ui| own_figures(ui, draft));
}

fn sail(
    ui: &mut Ui,
    place: usize,
    sail: &mut RigSail,
    context: &mut PanelContext<'_>,
) -> Option<Edit> {
    let (is_alone, mut edit) = (context.draft.rig.sails.len() < 2, None);
    let name = if is_alone { "the sail".into() } else { format!("sail {}", place + 1) };
    let own = |what: &str| if is_alone { what.into() } else { format!("{what} of {name}") };
    for index in 0..sail.corners.len() {
        let is_removed = ui.push_id(index, |ui| {
            corner(ui, (place, sail), index, &own(&format!("corner {}", index + 1)), context)
        });
        edit =
            is_removed.inner.then_some(Edit::RemoveCorner { sail: place, corner: index }).or(edit);
    }
    ui.horizontal_wrapped(|ui| {
        let has_room = sail.corners.len() < *CORNER_COUNT.end();
        let add = ui.add_enabled(has_room, egui::Button::new("Add a corner"));
        let help = "On a free anchor that will do, or else on a new post. A sail has up to six";
        if theme::explained(add.accessible_name(format!("Add a corner to {name}")), help).clicked()
        {
            edit = Some(Edit::AddCorner { sail: place });
        }
        if ui.button(format!("Remove {name}")).clicked() {
            edit = Some(Edit::RemoveSail(place));
        }
    });
    let help = "Shade cloth lets rain through. Waterproof cloth keeps it, and can pond. Open weave \
                catches far less wind, and lets some sun and hail through.";
    form::line(ui, "Cloth", help, |ui| {
        let fabrics = stock(&context.pack.good().fabrics, Fabric::built_in(), |it| &it.name);
        let fabrics = fabrics.into_iter().map(|fabric| (fabric.name.clone(), fabric));
        if let Some(fabric) = form::choice(ui, &own("Cloth"), &sail.fabric.name, fabrics) {
            sail.fabric = fabric;
        }
    });
    declared::line::<Rig>(ui, "tension", |ui, field| {
        let width = (ui.available_width() - 56.0).max(20.0);
        form::slider(ui, &own(&field.label), &mut sail.tension, Rig::limit(field.key), width);
    });
    edit
}

/// The card of the corner that is `called` so. Says whether it is to be removed.
fn corner(
    ui: &mut Ui,
    (number, sail): (usize, &mut RigSail),
    index: usize,
    called: &str,
    context: &PanelContext<'_>,
) -> bool {
    let (story, is_sound) = (context.playback.story(), context.document.marks().is_empty());
    let Scenario { site, rig, shop, .. } = &*context.draft;
    let id = sail.corners[index].anchor.clone();
    let place = site.anchors.iter().position(|anchor| anchor.id == id);
    let is_selected = context.selected == place.map(|place| Selected::Thing(Thing::Anchor(place)))
        && place.is_some();
    let (card, mut is_removed) =
        (theme::outlined(if is_selected { theme::ACCENT } else { theme::RAISED }), false);
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let ring_place = story.names.corner_on(number, &id);
        ui.horizontal(|ui| {
            match ring_place {
                Some(at) => theme::corner_badge(ui, at),
                None => theme::badge(ui, "?", theme::MUTED),
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                is_removed = sail.corners.len() > *CORNER_COUNT.start() && form::remove(ui, called);
                // Another sail's anchors are on offer, as sails may share them.
                let is_free = |other: &&String| {
                    **other == id || sail.corners.iter().all(|it| it.anchor != **other)
                };
                let ids = site.anchors.iter().map(|anchor| &anchor.id);
                let free = ids.chain(rig.posts.iter().map(|post| &post.id)).filter(is_free);
                let options = free.map(|id| (with_sharers(id, number, rig), id));
                let now = with_sharers(&id, number, rig);
                if let Some(anchor) =
                    form::choice(ui, &format!("Anchor of {called}"), &now, options)
                {
                    sail.corners[index].anchor.clone_from(anchor);
                }
            });
        });
        let corner = &mut sail.corners[index];
        fitting(ui, &corner_name(rig, number, &id), &mut corner.hardware, shop.hardware.clone());
        declared::except(ui, corner, &["anchor", "hardware"]);
        let fared = how_it_fared(story, ring_place.filter(|_| is_sound));
        ui.add(egui::Label::new(fared.small()).truncate());
    });
    is_removed
}

/// `anchor`, and which sails besides this `own` one hang from it.
fn with_sharers(anchor: &str, own: usize, rig: &Rig) -> String {
    let others = rig.sails.iter().enumerate().filter(|(place, sail)| {
        *place != own && sail.corners.iter().any(|corner| corner.anchor == anchor)
    });
    let others: Vec<_> = others.map(|(place, _)| format!("sail {}", place + 1)).collect();
    if others.is_empty() {
        anchor.into()
    } else {
        format!("{anchor}, with {}", others.join(" and "))
    }
}

fn fitting(ui: &mut Ui, anchor: &str, hardware: &mut Hardware, stocked: Vec<Hardware>) {
    let told =
        |it: &Hardware| format!("{}: {} kN, ${}", capitalised(&it.name), it.rating / 1e3, it.cost);
    let line = egui::vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(line, Layout::right_to_left(Align::Center), |ui| {
        let mut is_fake = hardware.strength.is_some();
        let fake = ui.checkbox(&mut is_fake, "Fake").on_hover_text("It lets go below its stamp");
        if fake.changed() {
            hardware.strength = is_fake.then_some((hardware.rating / 4.0).max(1.0));
            hardware.tells = is_fake.then_some(Tell::Peeling).into_iter().collect();
        }
        let (name, stocked) = (format!("Hardware on {anchor}"), stocked.into_iter());
        if let Some(chosen) =
            form::choice(ui, &name, &told(hardware), stocked.map(|it| (told(&it), it)))
        {
            *hardware = chosen;
        }
    });
    if let Some(strength) = &mut hardware.strength {
        declared::row::<Hardware>(ui, "strength", strength);
        form::ticks(ui, &mut hardware.tells, Tell::ALL.map(|it| (capitalised(it.name()), it)));
    }
}

fn how_it_fared(story: &Story, corner: Option<usize>) -> RichText {
    let Some(corner) = corner else { return theme::muted("Not run yet") };
    let broke = story.failures.iter().find(|failure| usize::from(failure.corner) == corner);
    match (broke, story.outcome().and_then(|outcome| outcome.corners.get(corner))) {
        (Some(failure), _) => {
            RichText::new(format!("Broke at {}", fine_clock(failure.t))).color(theme::DANGER)
        }
        (None, Some(held)) => {
            let share = held.peak_load / held.limit;
            RichText::new(format!("Held, at up to {} of its limit", percent(share)))
                .color(if share < 0.6 { theme::MUTED } else { theme::WARNING })
        }
        (None, None) => theme::muted("Holding so far"),
    }
}

fn own_figures(ui: &mut Ui, draft: &mut Scenario) {
    let elsewhere = &["site", "storm", "budget", "shop", "rig", "tuning", "street"];
    without!(draft.{site, storm}, declared::except(ui, draft, elsewhere));
    declared::only(ui, &mut draft.rig, &["lost_on_sales"]);
    let names = corner_names(&draft.rig);
    for (corner, name) in draft.rig.all_corners_mut().zip(names) {
        theme::section(ui, &format!("Hardware on {name}"));
        ui.push_id(name, |ui| declared::except(ui, &mut corner.hardware, &["strength"]));
    }
    if draft.rig.sails.is_empty() {
        declared::only(ui, &mut draft.rig, &["fabric"]);
    }
    for (place, sail) in draft.rig.sails.iter_mut().enumerate() {
        theme::section(ui, &format!("Fabric of sail {}", place + 1));
        ui.push_id(place, |ui| declared::except(ui, &mut sail.fabric, &[]));
    }
}
