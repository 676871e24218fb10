//! What the phone looks like: a tradie's, in a yellow rubber case, with a cracked corner.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, CornerRadius, Galley, Painter, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2,
};

use super::{Phone, State, Text};
use crate::widgets::fonts::{bold_font, plain_font};
use crate::widgets::host::{Host, Place, cover, label};
use crate::widgets::memory::now;
use crate::widgets::paint::{
    self, ALARM, BARE_STEEL, CHALK, GUNMETAL, HI_VIS, PushButton, SOOT, lit,
};

/// How long a new text is previewed for, s. After that only its count shows.
const PREVIEW_TIME: f64 = 7.0;
const POCKETED_WIDTH: f32 = 236.0;
const BUBBLE: Color32 = Color32::from_rgb(0x2f, 0x38, 0x44);
const OWN_BUBBLE: Color32 = Color32::from_rgb(0x23, 0x6b, 0x45);
const PADDING: Vec2 = vec2(11.0, 7.0);
const DOTS: Vec2 = vec2(54.0, 28.0);
const GAP: f32 = 6.0;

impl Phone<'_> {
    /// Its top edge, sticking out of a pocket. Returns where that is, and whether it was chosen.
    pub(super) fn show_pocketed(
        &self,
        ui: &Ui,
        host: &dyn Host,
        (side, within): Place,
        state: &State,
    ) -> (Rect, bool) {
        let painter = ui.painter();
        let unread = self.texts[state.read..state.landed].iter().filter(|text| text.from.is_some());
        let preview_left = state.buzzed_at + PREVIEW_TIME - now(ui);
        let newest = unread.clone().next_back().filter(|_| preview_left > 0.0);
        let preview = newest.map(|text| {
            ui.ctx().request_repaint_after_secs(preview_left as f32);
            let mut job = LayoutJob::simple(
                text.body.clone(),
                plain_font(16.0),
                CHALK,
                POCKETED_WIDTH - 32.0,
            );
            job.wrap.max_rows = 3;
            painter.layout_job(job)
        });
        let height = 46.0 + preview.as_ref().map_or(0.0, |words| words.size().y + 4.0);
        let rect = side.align_size_within_rect(vec2(POCKETED_WIDTH, height), within);
        paint::plate(painter, rect, 14.0, HI_VIS, "phone");
        let glass = rect.shrink(6.0).with_max_y(rect.bottom() - 8.0);
        paint::well(painter, glass, 9.0);

        let line = glass.with_max_y(glass.top() + 32.0).shrink2(vec2(10.0, 0.0));
        let sender = newest.and_then(|text| text.from.as_deref()).unwrap_or(self.title);
        let mut end = line.right_center();
        if let Some(key) = self.key {
            end.x = paint::key_cap(painter, end, Align2::RIGHT_CENTER, key).left() - 6.0;
        }
        let count = unread.count();
        if count > 0 {
            let badge = Align2::RIGHT_CENTER.anchor_size(end, vec2(46.0, 20.0));
            painter.rect_filled(badge, 10.0, ALARM);
            let text = format!("{count} new");
            paint::lettering(painter, badge.center(), &text, 15.0, SOOT);
            label(ui, badge, (self.title, "unread"), &text);
            end.x = badge.left() - 4.0;
        }
        let name = painter.with_clip_rect(line.with_max_x(end.x));
        handset(painter, line.left_center() + vec2(6.0, 0.0));
        let at = line.left_center() + vec2(20.0, 0.0);
        name.text(at, Align2::LEFT_CENTER, sender, bold_font(19.0), HI_VIS);
        if let Some((text, words)) = newest.zip(preview) {
            label(ui, glass, (self.title, "preview"), &format!("{sender}: {}", text.body));
            painter.galley(line.left_bottom() - vec2(0.0, 3.0), words, CHALK);
        }
        let touch = host.touch(ui, rect, "Phone", false);
        if touch.is_highlighted {
            paint::highlight(painter, rect, 15.0);
        }
        (rect, touch.is_chosen)
    }

    /// The whole phone. Returns where it is, and whether it was put away.
    pub(super) fn show_open(
        &self,
        ui: &Ui,
        host: &dyn Host,
        (side, within): Place,
        state: &mut State,
    ) -> (Rect, bool) {
        let size = self.size.min(within.size()).max(vec2(220.0, 220.0));
        let (rect, painter) = (side.align_size_within_rect(size, within), ui.painter());
        cover(ui, rect, self.title);
        case(painter, rect);
        let chin = if self.is_held_open { 20.0 } else { 54.0 };
        let glass = Rect::from_min_max(rect.min + vec2(14.0, 24.0), rect.max - vec2(14.0, chin));
        paint::well(painter, glass, 10.0);
        let (header, thread) = glass.split_top_bottom_at_y(glass.top() + 38.0);
        self.header(painter, header);
        let hidden = self.thread(ui, host, thread.shrink2(vec2(9.0, 2.0)), state);
        if hidden > 0.0 {
            let wheel = ui.input(|input| input.smooth_scroll_delta.y);
            let mut by = if ui.rect_contains_pointer(thread) { wheel } else { 0.0 };
            for (name, from_right, way) in [("Earlier", 108.0, 1.0), ("Later", 54.0, -1.0)] {
                let corner = header.right_top() + vec2(-from_right, 7.0);
                let button = Rect::from_min_size(corner, vec2(48.0, 25.0));
                let touch = PushButton::new(name, 14.0, GUNMETAL).show(ui, host, button);
                by += if touch.is_chosen { way * 0.7 * thread.height() } else { 0.0 };
            }
            state.scroll = (state.scroll + by).clamp(0.0, hidden);
        } else {
            signal(painter, header.right_center() + vec2(-62.0, 6.0));
        }
        crack(&painter.with_clip_rect(glass), glass.right_bottom());
        let button =
            Rect::from_center_size(glass.center_bottom() + vec2(0.0, 23.0), vec2(150.0, 30.0));
        let put_away = PushButton { key: self.key, ..PushButton::new("Put away", 18.0, GUNMETAL) };
        (rect, !self.is_held_open && put_away.show(ui, host, button).is_chosen)
    }

    fn header(&self, painter: &Painter, rect: Rect) {
        let top_corners = CornerRadius { nw: 9, ne: 9, sw: 0, se: 0 };
        painter.rect_filled(rect.shrink(1.0), top_corners, lit(SOOT, 0.07));
        let name = painter.with_clip_rect(rect.with_max_x(rect.right() - 112.0));
        let at = rect.left_center() + vec2(12.0, 0.0);
        name.text(at, Align2::LEFT_CENTER, self.title, bold_font(21.0), HI_VIS);
    }

    /// The texts that have landed, and the dots. Returns how much does not fit, in points.
    fn thread(&self, ui: &Ui, host: &dyn Host, rect: Rect, state: &State) -> f32 {
        let painter = ui.painter().with_clip_rect(rect);
        let texts = &self.texts[..state.landed];
        let laid: Vec<_> = texts.iter().map(|text| self.lay_out(&painter, text, rect)).collect();
        let has_dots = self.is_typing || state.dots_since.is_some();
        let bubbles: f32 = laid.iter().map(|words| words.size().y + 2.0 * PADDING.y + GAP).sum();
        let hidden = GAP + bubbles + if has_dots { DOTS.y + GAP } else { 0.0 } - rect.height();
        let mut y = rect.top() + GAP - (hidden - state.scroll).max(0.0);
        for (index, (text, words)) in texts.iter().zip(laid).enumerate() {
            let size = words.size() + 2.0 * PADDING;
            let round = CornerRadius::same(12);
            let (x, fill, corners) = match text.from {
                Some(_) => (rect.left(), BUBBLE, CornerRadius { sw: 2, ..round }),
                None => (rect.right() - size.x, OWN_BUBBLE, CornerRadius { se: 2, ..round }),
            };
            let bubble = Rect::from_min_size(pos2(x, y), size);
            painter.rect_filled(bubble, corners, fill);
            painter.galley(bubble.min + PADDING, words, CHALK);
            label(ui, bubble, (self.title, index), &text.body);
            y = bubble.bottom() + GAP;
        }
        if has_dots {
            let bubble = Rect::from_min_size(pos2(rect.left(), y), DOTS);
            dots(ui, &painter, bubble, host.is_calm());
            label(ui, bubble, (self.title, "dots"), "Typing");
        }
        hidden
    }

    /// A text's words, under its sender's name if that is not the thread's.
    fn lay_out(&self, painter: &Painter, text: &Text, thread: Rect) -> Arc<Galley> {
        let mut job = LayoutJob::default();
        job.wrap.max_width = thread.width() - 2.0 * PADDING.x - 20.0;
        if let Some(sender) = text.from.as_deref().filter(|sender| *sender != self.title) {
            let format = egui::TextFormat::simple(bold_font(15.0), HI_VIS);
            job.append(&format!("{sender}\n"), 0.0, format);
        }
        job.append(&text.body, 0.0, egui::TextFormat::simple(plain_font(17.0), CHALK));
        painter.layout_job(job)
    }
}

fn case(painter: &Painter, rect: Rect) {
    for (top, length) in [(70.0, 34.0), (112.0, 34.0)] {
        let volume = Rect::from_min_size(rect.min + vec2(-4.0, top), vec2(8.0, length));
        painter.rect_filled(volume, 3.0, SOOT);
    }
    paint::plate(painter, rect, 26.0, HI_VIS, "phone");
    painter.rect_filled(rect.shrink(7.0).with_max_y(rect.bottom() - 9.0), 20.0, lit(SOOT, 0.1));
    let earpiece = Rect::from_center_size(rect.center_top() + vec2(0.0, 16.0), vec2(52.0, 5.0));
    paint::well(painter, earpiece, 2.5);
    painter.circle_filled(earpiece.right_center() + vec2(14.0, 0.0), 3.0, Color32::BLACK);
}

fn handset(painter: &Painter, centre: Pos2) {
    let body = Rect::from_center_size(centre, vec2(12.0, 19.0));
    painter.rect_stroke(body, 3.0, Stroke::new(1.8, HI_VIS), egui::StrokeKind::Inside);
    painter.circle_filled(body.center_bottom() - vec2(0.0, 4.5), 1.2, HI_VIS);
}

/// Two bars of four, and a battery that is nearly flat.
fn signal(painter: &Painter, foot: Pos2) {
    for bar in 0..4u8 {
        let (at, height) = (foot + vec2(4.5 * f32::from(bar), 0.0), 4.0 + 2.6 * f32::from(bar));
        let colour = if bar < 2 { CHALK } else { GUNMETAL };
        painter.rect_filled(Align2::LEFT_BOTTOM.anchor_size(at, vec2(3.0, height)), 0.5, colour);
    }
    let battery = Align2::LEFT_BOTTOM.anchor_size(foot + vec2(26.0, 0.0), vec2(22.0, 11.0));
    painter.rect_stroke(battery, 2.0, Stroke::new(1.0, BARE_STEEL), egui::StrokeKind::Inside);
    painter.rect_filled(battery.shrink(2.0).with_max_x(battery.left() + 7.0), 1.0, ALARM);
}

fn crack(painter: &Painter, corner: Pos2) {
    let lines = [
        [(-17.0, -9.0), (-38.0, -12.0), (-66.0, 0.0)],
        [(-14.0, -22.0), (-31.0, -41.0), (-36.0, -66.0)],
        [(-9.0, -19.0), (-8.0, -37.0), (0.0, -52.0)],
    ];
    for line in lines {
        let points = [(-5.0, -4.0)].into_iter().chain(line).map(|(x, y)| corner + vec2(x, y));
        painter.line(points.collect(), Stroke::new(1.0, Color32::WHITE.gamma_multiply(0.2)));
    }
}

fn dots(ui: &Ui, painter: &Painter, bubble: Rect, is_calm: bool) {
    painter.rect_filled(bubble, CornerRadius { sw: 2, ..CornerRadius::same(12) }, BUBBLE);
    for place in [-1.0, 0.0, 1.0] {
        let hop = if is_calm { 0.0 } else { (now(ui) * 9.0 - place * 0.9).sin().max(0.0) as f32 };
        let at = bubble.center() + vec2(12.0 * place as f32, 1.0 - 4.0 * hop);
        painter.circle_filled(at, 3.4, BARE_STEEL.lerp_to_gamma(CHALK, hop));
    }
    if !is_calm {
        ui.ctx().request_repaint();
    }
}
