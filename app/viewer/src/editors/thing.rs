//! The fields of one thing in the yard.

use egui::Ui;
use shades_contracts::core::{Declared, Rect};
use shades_contracts::world::{Site, SiteAnchor, Tree};

use super::{declared, form};
use crate::action::Action;
use crate::model::edits::{Thing, tie};
use crate::panels::PanelContext;
use crate::theme;

pub(super) fn show(ui: &mut Ui, thing: Thing, context: &mut PanelContext<'_>) {
    name(ui, thing, context);
    let site = &mut context.draft.site;
    position(ui, thing, site);
    let placed = &["id", "type", "x", "z"];
    match thing {
        Thing::Bed => declared::except(ui, &mut site.garden_bed, placed),
        Thing::Anchor(place) => anchor(ui, &mut site.anchors[place], &site.trees),
        Thing::Tree(place) => declared::except(ui, &mut site.trees[place], placed),
        Thing::Solid(place) => {
            kind(ui, &mut site.solids[place].kind, &["house", "shed", "fence", "roof", "box"]);
            declared::except(ui, &mut site.solids[place], placed);
        }
        Thing::Gap(place) => declared::except(ui, &mut site.gaps[place], placed),
        Thing::Mound(place) => declared::except(ui, &mut site.terrain.mounds[place], placed),
    }
    ui.horizontal(|ui| {
        context.on_click(&ui.button("Look at it").on_hover_text("F"), Action::LookAtSelection);
        if thing != Thing::Bed {
            context
                .on_click(&ui.button("Delete it").on_hover_text("Delete"), Action::DeleteSelection);
        }
    });
    let lifts =
        if matches!(thing, Thing::Anchor(_)) { " With Shift it goes up and down." } else { "" };
    ui.label(theme::caption(format!("Drag it in the yard to move it.{lifts}")));
}

fn name(ui: &mut Ui, thing: Thing, context: &mut PanelContext<'_>) {
    let id = match thing {
        Thing::Anchor(place) => &context.draft.site.anchors[place].id,
        Thing::Tree(place) => &context.draft.site.trees[place].id,
        _ => return,
    };
    if let Some(name) = form::text(ui, "Name", "Whatever names it follows a change.", id)
        && let Err(refusal) = thing.rename(context.draft, &name)
    {
        context.actions.push(Action::Complain(refusal));
    }
}

fn position(ui: &mut Ui, thing: Thing, site: &mut Site) {
    let Some(from) = thing.outline(site).map(|outline| outline.centre()) else { return };
    let range = if thing == Thing::Bed { Rect::limit } else { Tree::limit };
    let mut to = from;
    let help = |other| format!("From the middle of the yard. {other} is negative.");
    form::row(ui, "East", &help("West"), &mut to.x, range("x"));
    form::row(ui, "South", &help("North"), &mut to.y, range("z"));
    if to != from {
        thing.move_to(site, to);
    }
}

fn kind(ui: &mut Ui, kind: &mut String, usual: &[&'static str]) {
    form::line(ui, "Looks like", "This changes only how it is drawn.", |ui| {
        if let Some(chosen) =
            form::choice(ui, "Looks like", kind, usual.iter().map(|&name| (name.into(), name)))
        {
            *kind = chosen.into();
        }
    });
}

fn anchor(ui: &mut Ui, anchor: &mut SiteAnchor, trees: &[Tree]) {
    let help = "Above the ground at the middle of the yard.";
    form::row(ui, "Up", help, &mut anchor.pos.y, SiteAnchor::limit("pos"));
    declared::except(ui, anchor, &["id", "type", "pos", "tree"]);
    let help = "An anchor on a tree moves with it, which loads the sail.";
    form::line(ui, "Sways with", help, |ui| {
        let named = trees.iter().map(|tree| &tree.id).filter(|id| !id.is_empty());
        let options = form::or_none("nothing", &Vec::from_iter(named.map(|id| (id.clone(), id))));
        let now = anchor.tree.as_deref().unwrap_or("nothing");
        if let Some(tree) = form::choice(ui, "Sways with", now, options) {
            tie(anchor, tree.cloned());
        }
    });
    if anchor.tree.is_none() {
        kind(ui, &mut anchor.kind, &["post", "house", "carport", "carport_post"]);
    }
}
