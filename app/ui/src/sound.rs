//! What the screens and the session ask to hear.

use std::cell::Cell;
use std::sync::mpsc::{Receiver, Sender, channel};

use shades_contracts::audio::{Cue, Effect, Location};

/// Gathers a frame's sounds. A screen has it as `screen.sound`.
pub struct Sound {
    sender: Sender<Cue>,
    cues: Receiver<Cue>,
    location: Cell<Option<Location>>,
    has_music: Cell<Option<bool>>,
}

impl Default for Sound {
    fn default() -> Self {
        let (sender, cues) = channel();
        Self { sender, cues, location: None.into(), has_music: None.into() }
    }
}

impl Sound {
    /// Plays `effect` once.
    pub fn play(&self, effect: Effect) {
        self.cue(Cue::Effect(effect));
    }

    /// Puts the listener here, in each frame in which it is called. In any other the player's feet
    /// decide.
    pub fn listen_from(&self, location: Location) {
        self.location.set(Some(location));
    }

    /// Has the party's music on or off, in each frame in which it is called. In any other the pack decides.
    pub fn party_music(&self, is_on: bool) {
        self.has_music.set(Some(is_on));
    }

    pub fn cue(&self, cue: Cue) {
        // The other end is this one's own, so it cannot have gone.
        _ = self.sender.send(cue);
    }

    /// A way to ask for cues from outside a screen.
    pub fn sender(&self) -> Sender<Cue> {
        self.sender.clone()
    }

    /// This frame's location and music, where a screen has asked for them.
    pub fn take_wishes(&self) -> (Option<Location>, Option<bool>) {
        (self.location.take(), self.has_music.take())
    }

    pub fn take_cues(&self) -> impl Iterator<Item = Cue> {
        self.cues.try_iter()
    }
}
