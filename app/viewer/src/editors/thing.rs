//! The fields of one thing in the yard.

use egui::Ui;
use shades_contracts::core::Rect;
use shades_contracts::weather::Gap;
use shades_contracts::world::{Mound, Site, SiteAnchor, Structure, Tree, Work};

use super::form::{self, rows};
use crate::action::Action;
use crate::model::edits::{Thing, tie};
use crate::model::knobs::limit;
use crate::panels::PanelContext;
use crate::theme;

pub(super) fn show(ui: &mut Ui, thing: Thing, context: &mut PanelContext<'_>) {
    name(ui, thing, context);
    let site = &mut context.draft.site;
    position(ui, thing, site);
    match thing {
        Thing::Bed => rows!(ui, site.garden_bed => Rect {
            w: "Width", "From west to east.";
            d: "Depth", "From north to south.";
        }),
        Thing::Anchor(place) => anchor(ui, &mut site.anchors[place], &site.trees),
        Thing::Tree(place) => rows!(ui, site.trees[place] => Tree {
            height: "Height", "From its foot to its top.";
            crown_radius: "Crown radius", "Half the width of its crown.";
            trunk_radius: "Trunk radius", "Half the width of its trunk.";
            porosity: "Open to wind", "The open share of its crown, from 0 to 1.";
            lean: "Lean", "How far its top leans in a steady 20 m/s. At 0 it is held still.";
            frequency: "Sways at", "Its natural frequency.";
            damping: "Damping", "As a share of critical damping.";
        }),
        Thing::Solid(place) => {
            let solid = &mut site.solids[place];
            kind(ui, &mut solid.kind, &["house", "shed", "fence", "roof", "box"]);
            rows!(ui, solid => Structure {
                w: "Width", "From west to east.";
                d: "Depth", "From north to south.";
                height: "Height", "From the ground to its top.";
                clearance: "Clearance", "From the ground to its underside, as for a carport's roof.";
                porosity: "Open to wind", "The share of it that is open, from 0 to 1.";
            });
        }
        Thing::Gap(place) => rows!(ui, site.gaps[place] => Gap {
            width: "Width", "Across the passage.";
            length: "Length", "Along the passage.";
            height: "Height", "Up to where it acts in full.";
            bearing: "Runs along", "Its bearing: 0 is north to south.";
            speed_up: "Speed-up", "How many times faster a wind along it blows in its throat.";
        }),
        Thing::Mound(place) => rows!(ui, site.terrain.mounds[place] => Mound {
            radius: "Radius", "How far it reaches.";
            height: "Height", "A hollow's is negative.";
        }),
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
    let range = if thing == Thing::Bed { limit::<Rect> } else { limit::<Tree> };
    let mut to = from;
    form::row(ui, "East", "From the middle of the yard. West is negative.", &mut to.x, range("x"));
    form::row(
        ui,
        "South",
        "From the middle of the yard. North is negative.",
        &mut to.y,
        range("z"),
    );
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
    form::row(
        ui,
        "Up",
        "Above the ground at the middle of the yard.",
        &mut anchor.pos.y,
        limit::<SiteAnchor>("pos"),
    );
    rows!(ui, anchor => SiteAnchor { stiffness: "Stiffness", "How hard it resists a pull. A 114 mm post gives 52000."; });
    let help = "The load at which the fixing itself lets go.";
    form::optional(
        ui,
        ("Fixing holds", help, "any load"),
        &mut anchor.rating_hint,
        5000.0,
        limit::<SiteAnchor>("rating_hint"),
    );
    form::line(
        ui,
        "Sways with",
        "An anchor on a tree moves with it, which loads the sail.",
        |ui| {
            let named = trees
                .iter()
                .filter(|tree| !tree.id.is_empty())
                .map(|tree| (tree.id.clone(), Some(&tree.id)));
            let options = [("nothing".into(), None)].into_iter().chain(named);
            if let Some(tree) =
                form::choice(ui, "Sways with", anchor.tree.as_deref().unwrap_or("nothing"), options)
            {
                tie(anchor, tree.cloned());
            }
        },
    );
    if anchor.tree.is_none() {
        kind(ui, &mut anchor.kind, &["post", "house", "carport", "carport_post"]);
    }
    let mut is_high = anchor.work == Work::Ladder;
    ui.checkbox(&mut is_high, "Work on it needs the ladder");
    anchor.work = if is_high { Work::Ladder } else { Work::Ground };
}
