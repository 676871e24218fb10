//! The tally counter.

use egui::emath::easing;
use egui::{Align2, Color32, Direction, Painter, Rect, Shape, Ui, Vec2, vec2};
use shades_contracts::audio::{Cue, Effect};

use crate::widgets::fonts::bold_font;
use crate::widgets::host::{Host, Place, Shown, cover, label};
use crate::widgets::memory::{keep, now, progress, recall};
use crate::widgets::paint::{self, ALARM, CHALK, ENAMEL, GUNMETAL, HI_VIS, PushButton, SOOT};

const SIZE: Vec2 = vec2(212.0, 150.0);
const DRUM: Vec2 = vec2(34.0, 46.0);
/// The most that three drums can show.
const MOST: u32 = 999;
/// How long a drum takes to roll, s.
const ROLL: f64 = 0.22;

/// Which button was pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// One more.
    In,
    /// One fewer. It never comes at a count of 0.
    Out,
}

/// Counts heads. The count is the caller's: whenever it changes, the clicker clunks and its drums roll.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Clicker<'a> {
    title: &'a str,
    count: u32,
    capacity: Option<u32>,
    keys: [Option<&'a str>; 2],
}

#[derive(Clone, Copy)]
struct State {
    from: u32,
    to: u32,
    changed_at: f64,
}

impl<'a> Clicker<'a> {
    /// One with `title` taped on it, which reads `count`.
    pub fn new(title: &'a str, count: u32) -> Self {
        Self { title, count, capacity: None, keys: [None; 2] }
    }

    /// It shows this limit, and says when the count is over it.
    pub fn capacity(self, capacity: u32) -> Self {
        Self { capacity: Some(capacity), ..self }
    }

    /// With the names of the keys for IN and OUT on them, where the caller has bound some.
    pub fn keys(self, keys: [Option<&'a str>; 2]) -> Self {
        Self { keys, ..self }
    }

    /// Draws it. Its buttons are called "IN" and "OUT".
    pub fn show(self, ui: &Ui, host: &dyn Host, (side, within): Place) -> Shown<Click> {
        let still = State { from: self.count, to: self.count, changed_at: f64::MIN };
        let mut state = recall(ui, self.title).unwrap_or(still);
        if state.to != self.count {
            state = State { from: state.to, to: self.count, changed_at: now(ui) };
            host.cue(Cue::Effect(Effect::ClickerClunk));
        }
        keep(ui, self.title, state);
        let rolled = if host.is_calm() { 1.0 } else { progress(ui, state.changed_at, ROLL) };

        let (whole, painter) = (side.align_size_within_rect(SIZE, within), ui.painter());
        let rect = whole.with_min_y(whole.top() + 8.0);
        cover(ui, rect, self.title);
        paint::plate(painter, rect, 12.0, GUNMETAL, "clicker");
        paint::tape(painter, rect.min + vec2(12.0, 4.0), &self.title.to_uppercase(), 17.0);
        let window =
            Rect::from_min_size(rect.min + vec2(12.0, 22.0), vec2(3.0 * DRUM.x + 14.0, 54.0));
        paint::well(painter, window, 6.0);
        for (place, worth) in [(0.0, 100), (1.0, 10), (2.0, 1)] {
            let corner = window.min + vec2(4.0 + place * (DRUM.x + 3.0), 4.0);
            let digits = [state.from, state.to].map(|count| count.min(MOST) / worth % 10);
            drum(painter, Rect::from_min_size(corner, DRUM), digits, state.to > state.from, rolled);
        }
        self.limit(ui, window.with_min_x(window.right() + 6.0).with_max_x(rect.right() - 8.0));
        label(ui, window, self.title, &format!("{}: {}", self.title, self.count));

        let big =
            Rect::from_min_size(window.left_bottom() + vec2(0.0, 9.0), vec2(window.width(), 46.0));
        let small = big.with_min_x(big.right() + 9.0).with_max_x(rect.right() - 10.0);
        let button = |text, size, colour, place: usize, is_pushed: bool| PushButton {
            key: self.keys[place],
            pushed: if is_pushed { 1.0 - rolled } else { 0.0 },
            ..PushButton::new(text, size, colour)
        };
        let more = button("IN", 34.0, HI_VIS, 0, state.to > state.from).show(ui, host, big);
        let out = button("OUT", 17.0, ENAMEL, 1, state.to < state.from);
        let fewer = out.show(ui, host, small.with_min_y(small.top() + 14.0));
        let event = match (more.is_chosen, fewer.is_chosen) {
            (true, _) if self.count < MOST => Some(Click::In),
            (_, true) if self.count > 0 => Some(Click::Out),
            _ => None,
        };
        if event.is_some() {
            ui.ctx().request_repaint();
        }
        Shown { rect: whole, event }
    }

    fn limit(&self, ui: &Ui, rect: Rect) {
        let Some(capacity) = self.capacity else { return };
        let (word, ink) = if self.count > capacity { ("OVER", ALARM) } else { ("HOLDS", CHALK) };
        let painter = ui.painter();
        painter.text(rect.center_top(), Align2::CENTER_TOP, word, bold_font(16.0), ink);
        painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, capacity, bold_font(32.0), ink);
        label(ui, rect, (self.title, "limit"), &format!("{word} {capacity}"));
    }
}

/// A drum that has `rolled` this share of the way from one digit to another.
fn drum(painter: &Painter, rect: Rect, [from, to]: [u32; 2], is_rising: bool, rolled: f32) {
    painter.rect_filled(rect, 3.0, CHALK);
    let face = painter.with_clip_rect(rect);
    let turn = if from == to { 1.0 } else { easing::back_out(rolled) };
    let pitch = vec2(0.0, if is_rising { rect.height() } else { -rect.height() });
    for (digit, offset) in [(from, -turn), (to, 1.0 - turn)] {
        let at = rect.center() + pitch * offset - vec2(0.0, 1.5);
        paint::lettering(&face, at, digit, 42.0, SOOT);
    }
    let (dark, clear) = (Color32::from_black_alpha(170), Color32::TRANSPARENT);
    let (top, bottom) = (rect.with_max_y(rect.top() + 13.0), rect.with_min_y(rect.bottom() - 13.0));
    face.add(Shape::gradient_rect(top, Direction::TopDown, [dark, clear]));
    face.add(Shape::gradient_rect(bottom, Direction::TopDown, [clear, dark]));
}
