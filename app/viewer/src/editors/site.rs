//! The site's editor: what stands in the yard, and where the yard is.

use egui::{CollapsingHeader, ScrollArea, Ui};

use super::declared::{self, without};
use super::{form, thing};
use crate::action::{Action, Selected};
use crate::model::edits::Thing;
use crate::panels::PanelContext;
use crate::theme;

const KINDS: [(&str, &str, Thing); 5] = [
    ("Anchor", "A point that a corner can hang from", Thing::Anchor(0)),
    ("Tree", "It shelters its lee, and sways its anchors", Thing::Tree(0)),
    ("Solid", "A building, a roof or a fence", Thing::Solid(0)),
    ("Gap", "A passage that speeds the wind up", Thing::Gap(0)),
    ("Mound", "A bump or a hollow in the ground", Thing::Mound(0)),
];

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext<'_>) {
    ui.label(theme::caption("ADD"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (name, help, kind) in KINDS {
            if ui.button(name).accessible_name(format!("Add: {name}")).on_hover_text(help).clicked()
            {
                context.actions.push(Action::Select(Selected::Thing(
                    kind.add_another(&mut context.draft.site),
                )));
            }
        }
    });
    let selected = match context.selected {
        Some(Selected::Thing(thing)) if thing.outline(&context.draft.site).is_some() => Some(thing),
        _ => None,
    };
    list(ui, selected, context);
    match selected {
        Some(thing) => _ = ui.push_id(thing, |ui| thing::show(ui, thing, context)),
        None => _ = ui.label(theme::muted("Choose something here or in the yard. Then drag it there, or type its figures here. The Top camera is best for placing things.")),
    }
    CollapsingHeader::new("Place, date and slope")
        .show_unindented(ui, |ui| whereabouts(ui, context));
}

fn list(ui: &mut Ui, selected: Option<Thing>, context: &mut PanelContext<'_>) {
    let site = &context.draft.site;
    let things: Vec<_> = Thing::all(site).collect();
    let height = ui.spacing().interact_size.y;
    let mut list = ScrollArea::vertical()
        .id_salt("things")
        .max_height(6.5 * height)
        .auto_shrink([false, true]);
    // What was chosen in the yard is scrolled to; what was chosen here is in view already.
    let id = ui.scope_id().with("listed");
    let before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default::<Option<Thing>>(id), selected)
    });
    if let Some(place) =
        things.iter().position(|&thing| Some(thing) == selected && selected != before)
    {
        list = list.vertical_scroll_offset((place as f32 - 2.5).max(0.0) * height);
    }
    theme::well(ui, |ui| {
        list.show_rows(ui, height, things.len(), |ui, shown| {
            for &thing in &things[shown] {
                let name = thing.name(site).unwrap_or_default();
                if theme::list_line(ui, Some(thing) == selected, name).clicked() {
                    context.actions.push(Action::Select(Selected::Thing(thing)));
                    ui.data_mut(|data| data.insert_temp(id, Some(thing)));
                }
            }
        });
    });
}

fn whereabouts(ui: &mut Ui, context: &mut PanelContext<'_>) {
    let site = &mut context.draft.site;
    let help = "When the shade is judged, with its offset from UTC.";
    let (day, hour) =
        (site.time.format("%Y-%m-%d").to_string(), site.time.format("%H:%M:%S%:z").to_string());
    let typed = [form::text(ui, "Date", help, &day), form::text(ui, "Time", help, &hour)];
    if typed.iter().any(Option::is_some) {
        let [new_day, new_hour] = typed;
        match format!("{}T{}", new_day.unwrap_or(day).trim(), new_hour.unwrap_or(hour).trim())
            .parse()
        {
            Ok(time) => site.time = time,
            Err(_) => context.actions.push(Action::Complain(
                "Write the date like 2026-12-21, and the time like 13:30:00+11:00.".into(),
            )),
        }
    }
    without!(site.{anchors, trees, solids}, declared::except(ui, site, &["time", "garden_bed"]));
}
