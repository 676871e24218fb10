//! One corner on a panel: what it is in for against what it holds, and the choice of its fitting.

use egui::{Align, Label, Layout, Pos2, RichText, Shape, Stroke, Ui, vec2};
use shades_campaign::Paperwork;
use shades_contracts::game::name_on_sail;
use shades_contracts::sail::{Hardware, RigCorner};
use shades_contracts::world::Work;
use shades_ui::screen::{Button, bold, dollars};
use shades_ui::wording::capitalised;

use super::{explain, widths, words};
use crate::Screen;
use crate::intent::Intent;
use crate::screens::limits::Limit;
use crate::screens::{Job, anchors, kg};

/// How far along its bar what a corner holds is marked. There is room beyond to show by how much it is passed.
const LIMIT_AT: f32 = 0.65;

/// Its name, its figures and its bar. In a test gust those are its load at this moment.
pub(crate) fn load(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, place: usize, at: &RigCorner) {
    let (colours, Limit { holds, why }) = (&screen.colours, job.known_limit(at));
    let now = job.draft.blowing().and_then(|test| test.game.view().sail?.corners().get(place));
    let load = now.map(|corner| corner.load).or(job.estimated_load(place));
    let peak = job.draft.test().and_then(|test| test.peaks.get(place).copied());
    // A pond can be broomed off, so it does not doom a rig as the wind does.
    let in_wind = job.draft.estimate().and_then(|it| it.loads.get(place).copied());
    let over =
        if now.is_none() && in_wind.is_some_and(|it| it <= holds) { "IF IT POOLS" } else { "OVER" };
    let figures = match load {
        Some(load) if load > holds => format!("{over}: {} of {} kg", kg(load), kg(holds)),
        Some(load) => format!("{} of {} kg", kg(load), kg(holds)),
        None => format!("holds {} kg", kg(holds)),
    };
    let ink = load.map_or(colours.muted, |load| colours.strain(load / holds));
    let anchor = job.view.world.anchors().iter().find(|anchor| anchor.id == at.anchor);
    let row = vec2(ui.available_width(), 22.0);
    // From the right, so that a long name is what gives way.
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.label(bold(figures, 18.0).color(ink));
        if let Some(peak) = peak.filter(|_| now.is_none()) {
            ui.add_space(4.0);
            ui.label(RichText::new(format!("{} in test", kg(peak))).size(13.0));
        }
        if let Some(why) = why {
            ui.label(RichText::new(why).size(13.0).color(colours.warning));
        }
        if anchor.is_some_and(|anchor| anchor.work == Work::Ladder) {
            let (_, mark) = ui.allocate_space(vec2(12.0, 18.0));
            anchors::ladder(ui.painter(), mark.center(), colours.warning);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            screen.badge(ui, place);
            ui.add(Label::new(bold(&at.anchor, 18.0)).truncate());
        });
    });
    let bar = ui.available_rect_before_wrap();
    screen.meter(ui, load.unwrap_or(0.0) / holds * LIMIT_AT, ink, Some(LIMIT_AT));
    if let Some(peak) = peak {
        let along = bar.width() * (peak / holds * LIMIT_AT).min(1.0);
        diamond(screen, ui, bar.left_top() + vec2(along, 4.0));
    }
}

/// The mark of a test's peak.
pub(super) fn diamond(screen: &Screen<'_>, ui: &Ui, centre: Pos2) {
    let points = [vec2(0.0, -7.0), vec2(6.0, 0.0), vec2(0.0, 7.0), vec2(-6.0, 0.0)];
    let (points, edge) = (points.map(|to| centre + to), Stroke::new(1.5, screen.colours.panel));
    ui.painter().add(Shape::convex_polygon(points.into(), screen.colours.text, edge));
}

pub(super) fn fittings(
    screen: &Screen<'_>,
    ui: &mut Ui,
    job: &Job<'_>,
    place: usize,
    at: &RigCorner,
) {
    let (rig, spare_cash) = (&job.draft.rig.now, job.spare_cash() + at.hardware.cost);
    let bargain = job.session.paperwork().and_then(Paperwork::bargain);
    let on_sale: Vec<_> = job.pack.hardware.iter().chain(bargain).collect();
    // A fourth button leaves room for one word on each.
    let text = |it: &&Hardware| {
        let name = match bargain {
            Some(bargain) if bargain == *it => "Bargain",
            Some(_) => it.name.split(' ').next().unwrap_or_default(),
            None => &it.name,
        };
        format!("{} {}", capitalised(name), dollars(it.cost))
    };
    let texts: Vec<_> = on_sale.iter().map(text).collect();
    let corner = match rig.sails.is_empty() {
        true => at.anchor.clone(),
        false => name_on_sail(&at.anchor, job.draft.shown().0),
    };
    ui.horizontal_wrapped(|ui| {
        for ((hardware, text), width) in on_sale.into_iter().zip(&texts).zip(widths(ui, &texts)) {
            let name = format!("{corner}: {}", hardware.name);
            let button = Button::small(text, &name, width).selected(*hardware == at.hardware);
            // There is only one of a bargain, so a corner that has it trades with this one.
            let is_bargain = bargain == Some(hardware);
            let holder = rig.all_corners().position(|it| is_bargain && it.hardware == *hardware);
            if screen.button(ui, button.faint(holder.is_none() && hardware.cost > spare_cash)) {
                let mut rig = rig.clone();
                let mut fitted: Vec<_> = rig.all_corners_mut().map(|it| &mut it.hardware).collect();
                if let Some(holder) = holder {
                    *fitted[holder] = at.hardware.clone();
                }
                *fitted[place] = hardware.clone();
                screen.ask(Intent::SetRig(rig));
            }
            explain(screen, ui, &name, || words::fitting(hardware, is_bargain));
        }
    });
}
