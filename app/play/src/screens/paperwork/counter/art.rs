//! What stands round the papers at a counter: who is asking, the goods, and the card of what to look for.

use egui::{Align2, Color32, Rect, RichText, Stroke, StrokeKind, Ui, pos2, vec2};
use shades_campaign::Paperwork;
use shades_contracts::street::*;
use shades_ui::screen::{bold, dollars, label};
use shades_ui::widgets::paint::{self, CHALK, GUNMETAL, SOOT, lit, polygon};
use shades_ui::widgets::{DollPose, bold_font, doll};
use shades_ui::wording::{capitalised, date};

use super::OnShow;
use crate::Screen;
use crate::screens::paperwork::{FAINT_INK, emblems, leaf, papers, part, person, write_on};

const PALING: Color32 = Color32::from_rgb(0x9a, 0x78, 0x54);
const RATED_BLUE: Color32 = Color32::from_rgb(0x7e, 0xe0, 0xff);

pub(super) fn drink_of(subject: &Subject) -> Drink {
    match subject.matter {
        Matter::Entry { drinks } => Drink::after(drinks, &subject.person),
        _ => Drink::Sober,
    }
}

/// Whoever is asking, against the fence.
pub(super) fn caller(screen: &Screen<'_>, ui: &Ui, rect: Rect, subject: &Subject) {
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 10.0, Color32::from_rgb(0x9c, 0xbc, 0xd4));
    let lawn = rect.bottom() - 74.0;
    for paling in 0..=(rect.width() / 34.0) as u8 {
        let (left, top) = (rect.left() + 34.0 * f32::from(paling), rect.top() + 110.0);
        let outline =
            [(0.0, lawn), (0.0, top + 12.0), (16.0, top), (32.0, top + 12.0), (32.0, lawn)];
        let timber = lit(PALING, -0.06 * f32::from(paling * 7 % 4));
        let outline = outline.map(|(x, y)| pos2(left + x, y));
        polygon(&painter, outline, timber, Stroke::new(1.0, lit(PALING, -0.5)));
    }
    painter.rect_filled(rect.with_min_y(lawn), 8.0, Color32::from_rgb(0x62, 0x8a, 0x48));
    let (who, drink) = (&subject.person, drink_of(subject));
    let figure = Rect::from_min_max(rect.min + vec2(0.0, 16.0), rect.max - vec2(0.0, 44.0));
    person(screen, ui, figure, who, DollPose::Figure, drink);
    ui.painter().rect_stroke(rect, 10.0, Stroke::new(4.0, SOOT), StrokeKind::Middle);

    // Feet are small, and a dress code turns on them.
    if subject.counter() == Counter::Gate {
        let shoes = format!("On their feet: {}", who.appearance.shoes.garment.name());
        let feet = rect.center_bottom() - vec2(0.0, 8.0);
        screen.tag(ui, feet, Align2::CENTER_BOTTOM, &shoes, 17.0, CHALK);
    }
    let eyes = if drink >= Drink::Messy { ", red-eyed and swaying" } else { "" };
    let spoken = format!("{}: {}{eyes}", who.name, papers::face_in_words(&who.appearance));
    label(ui, figure, "caller", &spoken);
}

/// What the papers are held against: the fitting itself, or a close look at the face.
pub(super) fn exhibit(screen: &Screen<'_>, ui: &Ui, rect: Rect, subject: &Subject) {
    let painter = ui.painter();
    paint::plate(painter, rect, 10.0, GUNMETAL, "exhibit");
    let (well, foot) = (
        rect.shrink(12.0).with_max_y(rect.bottom() - 52.0),
        rect.center_bottom() - vec2(0.0, 29.0),
    );
    paint::well(painter, well, 6.0);
    let caption = match &subject.matter {
        Matter::Goods { hardware, shape } => {
            emblems::fitting(painter, well.shrink(18.0), *shape, RATED_BLUE);
            format!("{}  {}", capitalised(shape.name()), dollars(hardware.cost))
        }
        _ => {
            painter.rect_filled(well, 6.0, lit(GUNMETAL, 0.35));
            person(screen, ui, well, &subject.person, DollPose::Photo, drink_of(subject));
            "In person".into()
        }
    };
    paint::lettering(painter, foot, caption, 24.0, CHALK);
}

/// Those still waiting at the gate, as heads in a row that ends at the right of `rect`.
pub(super) fn queue(ui: &Ui, rect: Rect, paperwork: &Paperwork, on_show: usize) {
    let waiting = paperwork
        .at(Counter::Gate)
        .filter(|(place, it)| *place != on_show && it.settlement().is_none());
    let mut right = rect.right();
    for (_, dealing) in waiting.take(8) {
        let head = Rect::from_x_y_ranges(right - 44.0..=right, rect.y_range());
        ui.painter().rect_filled(head, 6.0, lit(GUNMETAL, 0.2));
        doll(
            ui.painter(),
            head,
            &dealing.subject.person.appearance,
            DollPose::Photo,
            Drink::Sober,
            0.0,
        );
        right -= 48.0;
    }
    let words = if right < rect.right() { "Waiting" } else { "Last one" };
    ui.painter().text(
        pos2(right - 4.0, rect.center().y),
        Align2::RIGHT_CENTER,
        words,
        bold_font(20.0),
        CHALK,
    );
}

/// All that a careful look needs.
pub(super) fn crib(on_show: OnShow<'_, '_>, ui: &mut Ui, rect: Rect) {
    let OnShow { session, paperwork, dealing, .. } = on_show;
    let (content, at) = (&session.definition().content, dealing.subject.counter());
    leaf(ui, rect);
    paint::tape(ui.painter(), rect.min + vec2(14.0, 4.0), "WHAT TO LOOK FOR", 19.0);
    let is_gate = at == Counter::Gate;
    write_on(ui, part(rect, [14.0, 24.0, rect.width() - 28.0, rect.height() - 30.0]), |ui| {
        let heading = |ui: &mut Ui, text: &str| {
            ui.add_space(8.0);
            ui.label(RichText::new(text).size(14.0).color(FAINT_INK));
        };
        let line = |ui: &mut Ui, text: &str| _ = ui.label(bold(text, 19.0));
        heading(ui, "Today. Check the expiry");
        ui.label(bold(date(paperwork.today), 24.0));
        heading(ui, if is_gate { "The only real issuers" } else { "The only real makers" });
        content.names_at(at).genuine.iter().for_each(|name| line(ui, name));
        heading(ui, "The real hologram");
        ui.horizontal(|ui| {
            let (_, seal) = ui.allocate_space(vec2(46.0, 46.0));
            emblems::hologram(ui.painter(), seal.center(), 21.0, Hologram::GENUINE);
            line(ui, Hologram::GENUINE.name());
        });
        heading(ui, "A fake may also have");
        line(ui, "Peeling laminate");
        line(ui, if is_gate { "Somebody else's photo" } else { "A picture of something else" });
        if !is_gate {
            heading(
                ui,
                "A fake lets go far below its stamp. A real one is a strong fitting on the cheap. One per customer, and you pay only if you hang it.",
            );
            return;
        }
        heading(ui, "Turn away");
        line(ui, &format!("Born after {}", date(paperwork.last_adult_birthday())));
        line(ui, "Eyes red and half shut");
        let codes = paperwork
            .booking
            .rules
            .iter()
            .filter(|rule| rule.test == RuleTest::Dress && rule.at == 0.0);
        let banned: Vec<_> = codes.flat_map(|rule| &rule.garments).map(|it| it.name()).collect();
        if !banned.is_empty() {
            let banned = capitalised(&banned.join(" or "));
            line(ui, &format!("{banned}, unless they really know the owner"));
        }
    });
}
