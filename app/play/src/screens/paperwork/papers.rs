//! A hardware tag or an ID card, with all that can give it away.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use shades_contracts::street::{Appearance, Drink, Matter, Papers, Picture, Subject, Tell};
use shades_ui::widgets::paint::{lit, polygon, rgb};
use shades_ui::widgets::{DollPose, bold_font, doll, label, plain_font};
use shades_ui::wording::{capitalised, date};

use super::emblems::{fitting, hologram};
use super::{FAINT_INK, INK, RED_INK};
use crate::screens::kg;

/// Papers are drawn at this size, and scaled.
pub(super) const CARD: Vec2 = vec2(440.0, 262.0);
const PICTURE: [f32; 4] = [20.0, 74.0, 132.0, 166.0];
const HOLOGRAM: Vec2 = vec2(384.0, 206.0);

/// Draws the papers of `subject` in `rect`, with each of `circled` ringed in red.
pub(super) fn show(ui: &Ui, rect: Rect, subject: &Subject, circled: &[Tell]) {
    let Some(papers) = &subject.papers else { return };
    let (painter, scale) = (ui.painter(), rect.width() / CARD.x);
    let at = |x: f32, y: f32| rect.min + vec2(x, y) * scale;
    let area = |[x, y, w, h]: [f32; 4]| Rect::from_min_size(at(x, y), vec2(w, h) * scale);
    let is_tag = matches!(papers.picture, Picture::Fitting(_));
    let (stock, band, [title, dated]) = match is_tag {
        true => ([0xf7, 0xdf, 0x78], [0x30, 0x33, 0x3a], ["PROOF TESTED BY", "TESTED"]),
        false => ([0xe4, 0xee, 0xf2], [0x1f, 0x55, 0x8c], ["PHOTO CARD ISSUED BY", "BORN"]),
    };
    let [stock, band] = [stock, band].map(rgb);
    let laminate = Stroke::new(4.0 * scale, Color32::from_white_alpha(110));
    painter.rect(rect, 14.0 * scale, stock, laminate, StrokeKind::Outside);
    painter.rect_filled(area([8.0, 8.0, 424.0, 56.0]), 9.0 * scale, band);
    let write = |x: f32, y: f32, text: &str, size: f32, ink| {
        let wide = painter.layout_no_wrap(text.into(), bold_font(size * scale), ink).size().x;
        let fitted = size * scale * ((CARD.x - x - 16.0) * scale / wide.max(1.0)).min(1.0);
        painter.text(at(x, y), Align2::LEFT_TOP, text, bold_font(fitted.floor().max(6.0)), ink)
    };
    write(20.0, 12.0, title, 13.0, lit(band, 0.7));
    let maker = write(20.0, 26.0, &papers.maker, 28.0, Color32::WHITE);
    let name = if is_tag { stamped(subject) } else { papers.name.clone() };
    let fields = [
        (if is_tag { "WORKING LOAD" } else { "NAME" }, name),
        (dated, date(papers.dated)),
        ("EXPIRES", date(papers.expires)),
    ];
    for (y, (field, value)) in [74.0, 130.0, 186.0].into_iter().zip(&fields) {
        painter.text(at(170.0, y), Align2::LEFT_TOP, field, plain_font(13.0 * scale), FAINT_INK);
        write(170.0, y + 15.0, value, 28.0, INK);
    }

    let frame = area(PICTURE);
    painter.rect_filled(frame, 4.0, lit(stock, 0.6));
    match papers.picture {
        Picture::Fitting(shape) => {
            fitting(painter, frame.shrink(14.0 * scale), shape, Color32::GRAY)
        }
        Picture::Face(face) => doll(painter, frame, &face, DollPose::Photo, Drink::Sober, 0.0),
    }
    painter.rect_stroke(frame, 4.0, Stroke::new(1.5, FAINT_INK), StrokeKind::Outside);
    let seal = at(HOLOGRAM.x, HOLOGRAM.y);
    hologram(painter, seal, 36.0 * scale, papers.hologram);
    if papers.is_peeling {
        peel(painter, rect, scale);
    }
    for tell in circled {
        let ringed = match tell {
            Tell::Peeling => area([364.0, -2.0, 78.0, 78.0]),
            Tell::Hologram => Rect::from_center_size(seal, Vec2::splat(74.0 * scale)),
            Tell::JokeMaker => maker,
            Tell::Picture => frame,
        };
        for (width, ink) in [(6.0, Color32::WHITE), (3.5, RED_INK)] {
            painter.rect_stroke(
                ringed.expand(6.0),
                16.0,
                Stroke::new(width, ink),
                StrokeKind::Middle,
            );
        }
    }
    describe(ui, rect, papers, &fields);
}

/// Tells a screen reader all that an eye would get.
fn describe(ui: &Ui, rect: Rect, papers: &Papers, fields: &[(&str, String)]) {
    let picture = match papers.picture {
        Picture::Fitting(shape) => shape.name().into(),
        Picture::Face(face) => face_in_words(&face),
    };
    let fields: Vec<_> =
        fields.iter().map(|(name, value)| format!("{} {value}", name.to_lowercase())).collect();
    let laminate = if papers.is_peeling { "lifting" } else { "smooth" };
    let spoken = format!(
        "{}: {}. Picture: {picture}. Hologram: {}. Laminate: {laminate}.",
        papers.maker,
        capitalised(&fields.join(", ")),
        papers.hologram.name()
    );
    label(ui, rect, "papers", &spoken);
}

/// The laminate has come away from the top right corner, and taken the print with it.
fn peel(painter: &Painter, rect: Rect, scale: f32) {
    let at = |x: f32, y: f32| rect.right_top() + vec2(x, y) * scale;
    let bare = [at(-58.0, 0.0), at(-10.0, 0.0), at(0.0, 10.0), at(0.0, 58.0)];
    polygon(painter, bare, Color32::from_rgb(0xb5, 0xa5, 0x88), Stroke::NONE);
    polygon(
        painter,
        [at(-58.0, 0.0), at(0.0, 58.0), at(-56.0, 62.0)],
        Color32::from_black_alpha(80),
        Stroke::NONE,
    );
    let flap = [at(-60.0, -2.0), at(2.0, 60.0), at(-26.0, 54.0), at(-50.0, 50.0), at(-54.0, 26.0)];
    polygon(painter, flap, Color32::from_white_alpha(205), Stroke::new(1.2, FAINT_INK));
    for (x, y, radius) in [(-72.0, 22.0, 6.0), (-66.0, 44.0, 4.0), (-24.0, 72.0, 5.0)] {
        let bubble = Color32::from_white_alpha(70);
        painter.circle(at(x, y), radius * scale, bubble, (1.0, Color32::WHITE));
    }
}

pub(super) fn face_in_words(look: &Appearance) -> String {
    format!("{} skin, {} ({})", look.skin.name(), look.hair.garment.name(), look.hair.colour.name())
}

/// The rating on a tag. An ID has none.
fn stamped(subject: &Subject) -> String {
    match &subject.matter {
        Matter::Goods { hardware, .. } => format!("{} kg", kg(hardware.rating)),
        _ => String::new(),
    }
}
