//! The dialogue box.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Rect, Ui, Vec2, vec2};
use shades_contracts::audio::Cue;

use crate::widgets::fonts::{bold_font, plain_font};
use crate::widgets::host::{Host, Place, Shown, cover, label};
use crate::widgets::memory::{keep, now, recall};
use crate::widgets::paint::{self, CHALK, ENAMEL, GUNMETAL, HI_VIS, PushButton, SOOT};
use crate::widgets::typos::slurred;

/// Letters a second.
const TYPING_RATE: f64 = 48.0;
/// How far the drunkest letters sway, in points.
const WOBBLE: f32 = 2.6;
const WIDTH: f32 = 780.0;
const RIM: f32 = 16.0;
const CHOICE: Vec2 = vec2(180.0, 42.0);
const GAP: f32 = 10.0;

/// Types what someone says, and offers what to say back.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct DialogueBox<'a> {
    speaker: &'a str,
    text: &'a str,
    choices: &'a [&'a str],
    drunk: f32,
    seed: u32,
    note: &'a str,
    key: Option<&'a str>,
}

#[derive(Clone)]
struct State {
    /// Who said what, so that a new line is typed from its start.
    line: (String, String),
    began: f64,
    typed: usize,
}

impl<'a> DialogueBox<'a> {
    /// `speaker` says `text`. There are two to four `choices`, or one just to go on; each differs from
    /// the others. One box is on show at a time.
    pub fn new(speaker: &'a str, text: &'a str, choices: &'a [&'a str]) -> Self {
        Self { speaker, text, choices, drunk: 0.0, seed: 0, note: "", key: None }
    }

    /// The speaker is this `drunk`, 0 to 1: the letters wobble, and `seed` picks the [typos](slurred).
    pub fn drunk(self, drunk: f32, seed: u32) -> Self {
        Self { drunk: drunk.clamp(0.0, 1.0), seed, ..self }
    }

    /// With a few small words on its rim, such as "1 of 3".
    pub fn note(self, note: &'a str) -> Self {
        Self { note, ..self }
    }

    /// With the confirm key's name on a lone choice.
    pub fn key(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Draws it, and returns the place of the choice that was made. Until the line is typed out, a
    /// choice only hurries it, so that nobody answers what they have not seen.
    pub fn show(self, ui: &Ui, host: &dyn Host, (side, within): Place) -> Shown<usize> {
        let (painter, said) = (ui.painter(), slurred(self.text, self.drunk, self.seed));
        let width = WIDTH.min(within.width()).max(CHOICE.x + 2.0 * RIM);
        let words = painter.layout(said.clone(), plain_font(22.0), CHALK, width - 2.0 * RIM - 32.0);
        let rows = self.choices.len().div_ceil(self.columns()) as f32;
        let well_height = words.size().y.max(54.0) + 26.0;
        let height = 26.0 + well_height + rows * (CHOICE.y + GAP) + RIM;
        // The speaker's tag sticks up over the rim.
        let whole = side.align_size_within_rect(vec2(width, height + 14.0), within);
        let rect = whole.with_min_y(whole.top() + 14.0);
        let well =
            Rect::from_min_size(rect.min + vec2(RIM, 26.0), vec2(width - 2.0 * RIM, well_height));
        self.lid(ui, rect, well);
        label(ui, well, "dialogue", &said);

        let line = (self.speaker.to_owned(), self.text.to_owned());
        let kept = recall::<State>(ui, "dialogue").filter(|state| state.line == line);
        let mut state = kept.unwrap_or(State { line, began: now(ui), typed: 0 });
        let letters = said.chars().count();
        let was_typing = state.typed < letters;
        let rate = TYPING_RATE * f64::from(1.0 - 0.4 * self.drunk);
        let due = (((now(ui) - state.began) * rate) as usize).max(state.typed);
        let fresh = said.chars().take(due).skip(state.typed);
        // After a slow frame, a pile of ticks would be one loud click.
        fresh.filter(|it| it.is_alphanumeric()).take(4).for_each(|_| host.cue(Cue::Letter));

        let chosen = self.offer(ui, host, well, due < letters);
        state.typed = if chosen.is_some() { letters } else { due.min(letters) };
        let sway = if host.is_calm() { 0.0 } else { WOBBLE * self.drunk };
        if was_typing || sway > 0.0 {
            ui.ctx().request_repaint();
        }
        let words = as_typed(words, state.typed, sway, now(ui));
        painter.galley(well.min + vec2(16.0, 12.0), words, CHALK);
        keep(ui, "dialogue", state);
        Shown { rect: whole, event: chosen.filter(|_| !was_typing) }
    }

    fn columns(&self) -> usize {
        let are_short = self.choices.iter().all(|choice| choice.chars().count() <= 16);
        self.choices.len().clamp(1, if are_short { 4 } else { 2 })
    }

    fn lid(&self, ui: &Ui, rect: Rect, well: Rect) {
        let painter = ui.painter();
        cover(ui, rect, "dialogue");
        paint::plate(painter, rect, 10.0, ENAMEL, "dialogue");
        paint::rivets(painter, rect.shrink(9.0).with_max_y(rect.bottom() - 11.0));
        paint::well(painter, well, 6.0);
        let tag =
            paint::tape(painter, rect.min + vec2(24.0, 5.0), &self.speaker.to_uppercase(), 26.0);
        label(ui, tag, "speaker", self.speaker);
        let at = rect.right_top() + vec2(-24.0, 13.0);
        painter.text(at, Align2::RIGHT_CENTER, self.note, bold_font(16.0), CHALK);
    }

    fn offer(&self, ui: &Ui, host: &dyn Host, well: Rect, is_typing: bool) -> Option<usize> {
        let (columns, is_lone) = (self.columns(), self.choices.len() == 1);
        let width = (well.width() + GAP) / columns as f32 - GAP;
        let mut chosen = None;
        for (place, text) in self.choices.iter().enumerate() {
            let cell = vec2((place % columns) as f32, (place / columns) as f32);
            let corner =
                well.left_bottom() + vec2(0.0, GAP) + cell * vec2(width + GAP, CHOICE.y + GAP);
            let mut rect = Rect::from_min_size(corner, vec2(width, CHOICE.y));
            if is_lone {
                let band = rect.with_max_x(rect.right() - CHOICE.x - RIM).shrink2(vec2(0.0, 15.0));
                ui.painter().rect_filled(band, 0.0, SOOT.gamma_multiply(0.85));
                paint::stripes(ui.painter(), band, HI_VIS.gamma_multiply(0.85));
                rect.min.x = rect.right() - CHOICE.x;
            }
            let colour = if is_typing { GUNMETAL } else { HI_VIS };
            let (key, is_favourite) = (self.key.filter(|_| is_lone), place == 0);
            let button = PushButton { key, is_favourite, ..PushButton::new(text, 22.0, colour) };
            chosen = chosen.or(button.show(ui, host, rect).is_chosen.then_some(place));
        }
        chosen
    }
}

/// `words` with only the first `typed` letters showing, each swaying by up to `sway` points. The rest
/// keep their places, so that no word jumps to the next row as it grows.
fn as_typed(mut words: Arc<Galley>, typed: usize, sway: f32, time: f64) -> Arc<Galley> {
    let mut letter = 0;
    for placed in &mut Arc::make_mut(&mut words).rows {
        let row = Arc::make_mut(&mut placed.row);
        for glyph in &row.glyphs {
            let phase = time * 3.4 + letter as f64 * 0.37;
            let shift = sway * vec2(0.4 * (0.6 * phase).cos() as f32, phase.sin() as f32);
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            let quad = row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize);
            for vertex in quad.take(corners) {
                vertex.pos += shift;
                vertex.color = if letter < typed { vertex.color } else { Color32::TRANSPARENT };
            }
            letter += 1;
        }
        letter += usize::from(placed.ends_with_newline);
    }
    words
}
