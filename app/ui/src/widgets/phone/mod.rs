//! The phone: when texts arrive, and whether it is out.

mod face;

use egui::{Ui, Vec2, vec2};
use shades_contracts::audio::{Cue, Effect};

use crate::widgets::host::{Host, Place, Shown};
use crate::widgets::memory::{keep, now, progress, recall};

/// How long the dots show before a text lands in the open thread, s.
const TYPING_TIME: f64 = 0.55;
/// Texts that come this close behind a buzz share it, s.
const ONE_BUZZ: f64 = 2.5;
const BUZZ_TIME: f64 = 0.6;
/// How long one that hides is still seen after it is put away, s.
const LINGER: f64 = 3.0;

/// One message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Who sent it. With nobody, the player did.
    pub from: Option<String>,
    /// What it says.
    pub body: String,
}

impl Text {
    /// One that `sender` sent.
    pub fn from(sender: &str, body: impl Into<String>) -> Self {
        Self { from: Some(sender.into()), body: body.into() }
    }

    /// One that the player sent.
    pub fn reply(body: impl Into<String>) -> Self {
        Self { from: None, body: body.into() }
    }
}

/// What the player has just done with the phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhoneEvent {
    /// They opened it, or a text landed while it was open.
    Looked {
        /// How many of the texts they have now seen.
        read: usize,
    },
    /// They put it away.
    PutAway,
}

/// Buzzes and previews each new text, and opens to the thread.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Phone<'a> {
    title: &'a str,
    texts: &'a [Text],
    size: Vec2,
    already_read: usize,
    is_typing: bool,
    is_held_open: bool,
    hides: bool,
    key: Option<&'a str>,
    is_toggled: bool,
}

#[derive(Clone, Copy)]
struct State {
    is_open: bool,
    /// How many texts have landed, and how many have been seen.
    landed: usize,
    read: usize,
    /// When the dots for the next text began, and when it last buzzed, on the window's clock, s.
    dots_since: Option<f64>,
    buzzed_at: f64,
    /// When it was last open, on the same clock.
    open_at: f64,
    /// How far back the thread is scrolled, in points.
    scroll: f32,
}

impl<'a> Phone<'a> {
    /// The thread called `title`, with every text so far, oldest first. Add to them, and it buzzes.
    pub fn new(title: &'a str, texts: &'a [Text]) -> Self {
        let [is_typing, is_held_open, hides, is_toggled] = [false; 4];
        let size = vec2(300.0, 430.0);
        Self {
            title,
            texts,
            size,
            already_read: 0,
            is_typing,
            is_held_open,
            hides,
            key: None,
            is_toggled,
        }
    }

    /// With this size when it is open, as far as there is room.
    pub fn size(self, size: Vec2) -> Self {
        Self { size, ..self }
    }

    /// This many of the texts are old news when it is first shown.
    pub fn already_read(self, already_read: usize) -> Self {
        Self { already_read, ..self }
    }

    /// Whether someone is writing, so that the dots stay on.
    pub fn typing(self, is_typing: bool) -> Self {
        Self { is_typing, ..self }
    }

    /// It is out, and cannot be put away.
    pub fn held_open(self) -> Self {
        Self { is_held_open: true, ..self }
    }

    /// With nothing unread it is out of sight, and only its shortcut brings it out.
    pub fn hiding(self, hides: bool) -> Self {
        Self { hides, ..self }
    }

    /// It shows `key`, and opens or closes in a frame in which that `is_pressed`.
    pub fn shortcut(self, key: &'a str, is_pressed: bool) -> Self {
        Self { key: Some(key), is_toggled: is_pressed, ..self }
    }

    /// Draws it. Its buttons are called "Phone", "Put away", "Earlier" and "Later".
    pub fn show(self, ui: &Ui, host: &dyn Host, place: Place) -> Shown<PhoneEvent> {
        let old = self.already_read;
        let (is_open, dots_since, buzzed_at) = (self.is_held_open, None, f64::MIN);
        let fresh = State {
            is_open,
            landed: old,
            read: old,
            dots_since,
            buzzed_at,
            open_at: f64::MIN,
            scroll: 0.0,
        };
        let mut state = recall(ui, self.title).unwrap_or(fresh);
        state.is_open |= self.is_held_open;
        self.deliver(&mut state, ui, host);

        let buzzing = 1.0 - progress(ui, state.buzzed_at, BUZZ_TIME);
        let rattle =
            if host.is_calm() { 0.0 } else { 3.0 * buzzing * (now(ui) * 70.0).sin() as f32 };
        let place = (place.0, place.1.translate(vec2(rattle, 0.0)));
        state.open_at = if state.is_open { now(ui) } else { state.open_at };
        let is_hidden =
            self.hides && state.read == state.landed && progress(ui, state.open_at, LINGER) == 1.0;
        let (rect, is_pressed) = match state.is_open {
            false if is_hidden => (egui::Rect::NOTHING, false),
            true => self.show_open(ui, host, place, &mut state),
            false => self.show_pocketed(ui, host, place, &state),
        };
        let is_toggled = (is_pressed || self.is_toggled) && !self.is_held_open;
        if is_toggled {
            (state.is_open, state.scroll) = (!state.is_open, 0.0);
            ui.ctx().request_repaint();
        }
        let event = match state.is_open {
            true if is_toggled || state.read < state.landed => {
                state.read = state.landed;
                Some(PhoneEvent::Looked { read: state.read })
            }
            false if is_toggled => Some(PhoneEvent::PutAway),
            _ => None,
        };
        keep(ui, self.title, state);
        Shown { rect, event }
    }

    /// Lands the texts that are due: at once in a pocket, and after their dots in the open thread.
    fn deliver(&self, state: &mut State, ui: &Ui, host: &dyn Host) {
        state.landed = state.landed.min(self.texts.len());
        state.read = state.read.min(state.landed);
        while let Some(text) = self.texts.get(state.landed) {
            let is_incoming = text.from.is_some();
            if is_incoming && state.is_open {
                let since = *state.dots_since.get_or_insert(now(ui));
                if progress(ui, since, TYPING_TIME) < 1.0 {
                    return;
                }
            }
            (state.landed, state.dots_since, state.scroll) = (state.landed + 1, None, 0.0);
            if is_incoming && now(ui) - state.buzzed_at > ONE_BUZZ {
                state.buzzed_at = now(ui);
                host.cue(Cue::Effect(Effect::PhoneBuzz));
            }
        }
        state.dots_since = None;
    }
}
