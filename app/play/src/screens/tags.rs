//! Labels that stand on things in the yard.

use egui::{Align2, Color32, Pos2, Rect, Ui, vec2};
use glam::Vec3;
use shades_contracts::game::GameView;
use shades_contracts::game::{PIN_RATTLES, is_loose};
use shades_contracts::player::Item;
use shades_contracts::world::{Anchor, Work};
use shades_render::{Frame, Overlay, OverlayShape};
use shades_ui::screen::{bold_font, stacked_clear_of};
use shades_ui::widgets::paint::lettering;
use shades_ui::wording::{capitalised, percent};
use shades_ui::{HEAVY_POND, Strain, arrow, errand_of, spares_to_fetch};

use super::Job;
use crate::Screen;

const TAG_SIZE: f32 = 17.0;

/// A ring at the player's feet, which shows through the sail.
pub(crate) fn marks(frame: &Frame) -> Vec<Overlay> {
    let shape =
        OverlayShape::Ring { centre: frame.player.pos + Vec3::Y * 0.05, radius: 0.38, width: 2.0 };
    vec![shape.on_top([255, 255, 255, 130])]
}

/// That of a loose pin that is this far `out`.
pub(super) fn pin_ink(screen: &Screen<'_>, out: f32) -> Color32 {
    if out > PIN_RATTLES.midpoint(1.0) { screen.colours.danger } else { screen.colours.warning }
}

/// Each corner's letter, with its load as a share of its limit.
pub(crate) fn corners(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>, taken: &mut Vec<Rect>) {
    let (colours, world) = (&screen.colours, job.view.world);
    for (place, corner) in job.view.sail.iter().flat_map(|sail| sail.corners()).enumerate() {
        let anchor = world.anchors().iter().position(|anchor| anchor.id == corner.anchor.id);
        let point = anchor.map_or(corner.anchor.pos, |anchor| world.anchor_now(anchor));
        let share = corner.load / corner.apparent_limit();
        let is_loose = is_loose(job.view.pins[place]);
        let is_urgent = corner.broken || is_loose || Strain::of(share) == Strain::Critical;
        let is_torn = job.view.is_torn(place as u8);
        let rope = job.view.rope.filter(|rope| usize::from(rope.corner) == place);
        // It would hide the hands that are hauling there, or lead them to a hole.
        if rope.is_some_and(|rope| rope.eye.is_some() || is_torn) {
            continue;
        }
        let Some(at) = standing_place(screen, ui, job, point, is_urgent && !is_torn) else {
            continue;
        };
        let (text, ink) = match corner.broken {
            true if rope.is_some() => ("TO HERE".into(), colours.accent),
            true if is_torn => ("TORN".into(), colours.danger),
            true => ("BLOWN".into(), colours.danger),
            false if is_loose => ("LOOSE".into(), pin_ink(screen, job.view.pins[place])),
            false if is_urgent => (format!("{} !", percent(share)), colours.danger),
            false => (percent(share), colours.strain(share)),
        };
        let rect =
            Align2::CENTER_BOTTOM.anchor_size(at, vec2(if is_urgent { 92.0 } else { 70.0 }, 28.0));
        let (rect, painter) = (stacked_clear_of(&[], screen.rect, rect, taken), ui.painter());
        painter.rect_filled(rect, 14.0, colours.panel.gamma_multiply(0.9));
        screen.paint_badge(painter, rect.left_center() + vec2(14.0, 0.0), place);
        lettering(painter, rect.center() + vec2(11.0, -1.0), text, 18.0, ink);
        if is_urgent && !corner.broken && job.sight.on_screen(point).is_some() {
            let radius = 13.0 + 3.0 * screen.throb(ui, 4.0);
            painter.circle_stroke(at + vec2(0.0, 16.0), radius, egui::Stroke::new(3.0, ink));
        }
    }
}

/// A tag that stands `at` that place, or as far above or below as will clear what is `taken`.
pub(super) fn stand(
    screen: &Screen<'_>,
    ui: &Ui,
    at: Pos2,
    (text, ink): (&str, Color32),
    taken: &mut Vec<Rect>,
) {
    let words = ui.painter().layout_no_wrap(text.into(), bold_font(TAG_SIZE), ink);
    let rect = Align2::CENTER_BOTTOM.anchor_size(at, words.size() + vec2(18.0, 8.0));
    let rect = stacked_clear_of(&[], screen.rect, rect, taken);
    screen.tag(ui, rect.center(), Align2::CENTER_CENTER, text, TAG_SIZE, ink);
}

/// The blown corner to mend next, the anchor that it is quickest mended at, and whether the ladder must be brought to it first.
pub(super) fn next_repair<'a>(view: &GameView<'a>) -> Option<(u8, &'a Anchor, bool)> {
    let ladder_under = view.player.kit().ladder_under;
    let blown = (0..).zip(view.sail?.corners()).filter(|(_, corner)| corner.broken);
    let eyes = blown.flat_map(|(corner, _)| {
        view.eyes(corner)
            .filter(move |eye| view.is_torn(corner) || view.anchor_of(corner) == Some(eye.anchor))
            .map(move |eye| (corner, &view.world.anchors()[usize::from(eye.anchor)]))
    });
    eyes.map(|(corner, it)| (corner, it, it.work == Work::Ladder && ladder_under != Some(it.pos)))
        .min_by_key(|&(corner, _, needs_ladder)| (!view.can_mend(corner), needs_ladder))
}

/// Points out the next thing to fetch, and where to take it.
pub(super) fn errands(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>, taken: &mut Vec<Rect>) {
    let Some(sail) = job.view.sail else { return };
    let kit = job.view.player.kit();
    let name = |item| capitalised(job.pack.item_name(item));
    let mut tag = |point: Vec3, text: &str, ink: Color32| {
        if let Some(at) = standing_place(screen, ui, job, point, true) {
            stand(screen, ui, at, (text, ink), taken);
        }
    };
    let (plain, spares) = (screen.colours.text, spares_to_fetch(&job.view));
    let up_high = next_repair(&job.view)
        .filter(|&(corner, _, needs_ladder)| needs_ladder && job.view.can_mend(corner));
    match (up_high.map(|(_, anchor, _)| anchor), kit.ladder) {
        (Some(_), Some(ladder)) => tag(ladder, &name(Item::Ladder), plain),
        (Some(anchor), None) => tag(anchor.pos - Vec3::Y * 1.8, "Set it up here", plain),
        (None, _) => spares.into_iter().for_each(|at| tag(at, &name(Item::Spare), plain)),
    }
    let offers = job.view.interactions.all().iter();
    for offer in offers.filter(|offer| offer.condition.is_met(job.view.player.state(), kit)) {
        if let Some(text) = errand_of(offer, &job.view) {
            // Under the corner, clear of its own tag, unless it is trailing on the ground.
            let ground = job.view.world.height_at(offer.pos.x, offer.pos.z);
            tag(offer.pos.with_y((offer.pos.y - 0.9).max(ground)), &text, screen.colours.accent);
        }
    }
    if let Some(pond) = sail.pond_centroid().filter(|pond| pond.mass >= HEAVY_POND) {
        tag(pond.pos + Vec3::Y * 0.5, &format!("{:.0} kg", pond.mass), screen.colours.warning);
        kit.broom.into_iter().for_each(|at| tag(at, &name(Item::Broom), plain));
    }
    super::broom::landing(screen, ui, job);
}

/// Where a tag over `point` stands. Out of view, an urgent one stands at the side with an arrow.
pub(super) fn standing_place(
    screen: &Screen<'_>,
    ui: &Ui,
    job: &Job<'_>,
    point: Vec3,
    is_urgent: bool,
) -> Option<Pos2> {
    if let Some(at) = job.sight.on_screen(point) {
        let room = screen.rect.shrink2(vec2(48.0, 34.0));
        return Some((at - vec2(0.0, 16.0)).max(room.min).min(room.max));
    }
    is_urgent.then(|| {
        // It stays over the prompts, where there is room.
        let room = screen.rect.shrink2(vec2(110.0, 170.0));
        let room =
            room.with_max_y((screen.rect.bottom() - 220.0).max(screen.rect.center().y + 20.0));
        let (at, toward) = job.sight.pointer_to(point, room);
        let tip = at - vec2(0.0, 14.0) + toward * vec2(72.0, 34.0);
        ui.painter().circle_filled(tip, 14.0, screen.colours.panel);
        arrow(ui.painter(), tip, toward * 9.0, screen.colours.text);
        at
    })
}
