//! The host on the radio.

use egui::{Align2, Pos2, Rect, Ui, vec2};
use shades_contracts::game::EventKind;
use shades_contracts::street::{Drink, StreetEvent, Urgency};
use shades_ui::screen::label;
use shades_ui::widgets::paint::{self, ALARM, CHALK, GUNMETAL, HI_VIS, SOOT};
use shades_ui::widgets::{DollPose, bold_font, plain_font};

use super::{part, person};
use crate::Screen;
use crate::screens::Job;

/// How long a call stays up, s of storm.
const CALL_FOR: f64 = 6.0;
const WIDTH: f32 = 330.0;

/// The most urgent of the latest calls, on a handset whose top left is `at`.
pub(super) fn show(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>, at: Pos2) {
    let calls = job.events_within(CALL_FOR).filter_map(|event| match event.kind {
        EventKind::Street(StreetEvent::Radio { trouble }) => Some((trouble, event.tick)),
        _ => None,
    });
    let Some((trouble, tick)) = calls.max_by_key(|&(trouble, tick)| (trouble.urgency(), tick))
    else {
        return;
    };
    let Some(host) = job.session.person(&job.attempt.job.client) else { return };
    let (urgency, painter) = (trouble.urgency(), ui.painter());
    let line = job.pack.content.radio_line(trouble, tick / 1200);
    let words = painter.layout(line.into(), plain_font(17.0), CHALK, WIDTH - 104.0);
    let shake = if urgency == Urgency::Urgent { 1.5 * screen.throb(ui, 7.0) } else { 0.0 };
    let set =
        Rect::from_min_size(at + vec2(shake, 0.0), vec2(WIDTH, (words.size().y + 58.0).max(104.0)));
    painter.rect_filled(part(set, [22.0, -22.0, 9.0, 26.0]), 4.0, SOOT);
    paint::plate(painter, set, 10.0, GUNMETAL, "radio");
    let (photo, well) = (
        part(set, [10.0, 10.0, 66.0, 80.0]),
        part(set, [84.0, 34.0, WIDTH - 94.0, set.height() - 46.0]),
    );
    painter.rect_filled(photo, 5.0, paint::lit(GUNMETAL, 0.35));
    person(screen, ui, photo, &host, DollPose::Photo, Drink::Sober);
    paint::well(painter, well, 5.0);
    painter.galley(well.min + vec2(7.0, 5.0), words, CHALK);

    let ink = [screen.colours.good, HI_VIS, ALARM][urgency as usize];
    for lamp in Urgency::ALL {
        let centre = set.right_top() + vec2(-52.0 + 16.0 * f32::from(lamp as u8), 18.0);
        painter.circle(centre, 5.5, if lamp <= urgency { ink } else { SOOT }, (1.0, SOOT));
    }
    let title = format!("{}: {}", host.name, urgency.name()).to_uppercase();
    painter.text(set.min + vec2(86.0, 18.0), Align2::LEFT_CENTER, &title, bold_font(19.0), ink);
    label(ui, set, "radio", &format!("{title}. {line}"));
}
