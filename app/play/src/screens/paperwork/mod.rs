//! The street's screens: the counters, the job sheet, audits and the licence, and what it adds to prep,
//! the storm and the aftermath.

mod audit;
mod claim;
mod counter;
mod emblems;
pub(crate) mod in_aftermath;
pub(crate) mod in_prep;
pub(crate) mod in_storm;
mod novelty;
mod papers;
mod radio;
mod sheet;

use egui::{Align2, Color32, Rect, Ui, vec2};
use shades_campaign::{Paper, Session};
use shades_contracts::street::{Case, Counter, Drink, Meters, Person, Reply, StreetContent};
use shades_ui::widgets::{DialogueBox, DollPose, MeterHud, Place, doll};

use crate::Screen;
use crate::intent::{Intent, Submenu};

/// These screens are laid out for this much room, in points.
const DESK: egui::Vec2 = vec2(1248.0, 688.0);
const PAPER: Color32 = Color32::from_rgb(0xf6, 0xf1, 0xe1);
const INK: Color32 = Color32::from_rgb(0x22, 0x26, 0x2e);
const FAINT_INK: Color32 = Color32::from_rgb(0x66, 0x66, 0x62);
const RED_INK: Color32 = Color32::from_rgb(0xc4, 0x26, 0x22);
const GREEN_INK: Color32 = Color32::from_rgb(0x1c, 0x7a, 0x3c);

pub(crate) fn show(
    screen: &Screen<'_>,
    ui: &mut Ui,
    session: &Session,
    paper: Paper,
    submenu: &Submenu,
    replies: &[Reply],
) {
    match (paper, session.paperwork()) {
        (Paper::Licence, _) => audit::licence(screen, ui, session),
        (Paper::Grudge, _) => audit::grudge(screen, ui, session),
        (Paper::Audit, Some(paperwork)) => audit::show(screen, ui, session, paperwork),
        (Paper::Sheet, Some(paperwork)) => sheet::show(screen, ui, session, paperwork, replies),
        (Paper::Counter(Counter::Claim), Some(paperwork)) => {
            claim::show(screen, ui, session, paperwork)
        }
        (Paper::Counter(at), Some(paperwork)) => {
            counter::show(screen, ui, session, paperwork, at, submenu)
        }
        (_, None) => screen.ask(Intent::Pop),
    }
}

fn desk_top(screen: &Screen<'_>) -> Rect {
    Rect::from_center_size(screen.rect.center(), DESK)
}

/// The part of `whole` that starts this far in and is this big.
fn part(whole: Rect, [left, top, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(whole.min + vec2(left, top), vec2(width, height))
}

fn meters(screen: &Screen<'_>, ui: &Ui, session: &Session, now: Meters, place: Place) -> Rect {
    meter_hud(session, now).show(ui, screen, place)
}

/// Only those that matter just now.
fn meter_news(screen: &Screen<'_>, ui: &Ui, session: &Session, now: Meters, place: Place) -> Rect {
    meter_hud(session, now).show_news(ui, screen, place, novelty::are_meters_new(session))
}

fn meter_hud(session: &Session, now: Meters) -> MeterHud {
    let Meters { vibe, aggro, hype } = now;
    let (multiplier, strikes) = (Some(now.multiplier()), session.career().ledger.strike_count());
    MeterHud { vibe, aggro, hype, multiplier, strikes }
}

/// Draws someone, and keeps frames coming while they sway.
fn person(screen: &Screen<'_>, ui: &Ui, rect: Rect, who: &Person, pose: DollPose, drink: Drink) {
    let sways = drink > Drink::Tipsy && !screen.is_calm;
    if sways {
        ui.ctx().request_repaint();
    }
    let t = if sways { ui.input(|input| input.time) } else { 0.0 };
    doll(ui.painter(), rect, &who.appearance, pose, drink, t);
}

/// Shows `dialogue` at the foot of the window, with its speaker standing beside it.
pub(crate) fn speak(
    screen: &Screen<'_>,
    ui: &Ui,
    who: Option<&Person>,
    dialogue: DialogueBox<'_>,
) -> Option<usize> {
    let shown = dialogue.show(ui, screen, (Align2::CENTER_BOTTOM, screen.inner()));
    let beside = Align2::RIGHT_BOTTOM.anchor_size(shown.rect.left_bottom(), vec2(190.0, 340.0));
    if let Some(who) = who.filter(|_| beside.left() >= screen.rect.left()) {
        person(screen, ui, beside, who, DollPose::Figure, Drink::Sober);
    }
    shown.event
}

/// A sheet of paper, with its shadow.
fn leaf(ui: &Ui, rect: Rect) {
    let shadow = egui::epaint::RectShape::filled(
        rect.translate(vec2(0.0, 4.0)),
        4.0,
        Color32::from_black_alpha(120),
    );
    ui.painter().add(shadow.with_blur_width(12.0));
    ui.painter().rect_filled(rect, 4.0, PAPER);
}

/// Lays out ordinary widgets inside `rect`, in ink.
fn write_on(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
    ui.visuals_mut().override_text_color = Some(INK);
    ui.spacing_mut().item_spacing.y = 1.0;
    contents(ui);
}

/// What a dealing that comes to `case` does to the meters, such as "-5 vibe, +10 aggro".
fn cost_of(content: &StreetContent, at: Counter, case: Case) -> String {
    let rulings = content.rulings.iter().find(|it| (it.at, it.case) == (at, case));
    let shifts =
        rulings.into_iter().flat_map(|it| [(it.shift.vibe, "vibe"), (it.shift.aggro, "aggro")]);
    let told = shifts.filter(|(by, _)| *by != 0.0).map(|(by, meter)| format!("{by:+} {meter}"));
    told.collect::<Vec<_>>().join(", ")
}
