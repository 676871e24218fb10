//! Everything that decides a run.

use std::sync::Arc;

use glam::Vec2;
use shades_contracts::core::Lane;
use shades_contracts::game::{Game, GameError, GameView, Lanes, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::VectorWidth;
use shades_game::{InputTrack, Pilot, Recording, start_storm};
use shades_lab::Bot;

/// A scenario, the lanes that run it, and who plays. The same setup always gives the same run.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// What is played.
    pub scenario: Arc<Scenario>,
    /// Who plays when no person and no recording does.
    pub bot: Bot,
    /// The lanes whose stand-ins run in their place.
    pub stand_ins: Vec<Lane>,
    pub(crate) recording: Option<Arc<Recording>>,
    pub(crate) branch: Option<Arc<Branch>>,
}

/// A run that a person took over for a while.
#[derive(Debug, PartialEq)]
pub(crate) struct Branch {
    /// Every input from the start of the storm to `until`.
    pub(crate) inputs: InputTrack,
    /// The ticks at which they first took control, and last let go.
    pub(crate) from: u32,
    pub(crate) until: u32,
}

impl Setup {
    /// `scenario` on the real lanes, with the idle bot.
    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self { scenario, bot: Bot::Idle, stand_ins: Vec::new(), recording: None, branch: None }
    }

    pub(crate) fn lanes(&self) -> Lanes {
        shades_wiring::with_stand_ins(&self.stand_ins)
    }

    pub(crate) fn start(&self) -> Result<Box<dyn Game>, GameError> {
        start_storm(self.scenario.clone(), self.lanes(), VectorWidth::Auto)
    }

    pub(crate) fn pilot(&self) -> Box<dyn Pilot> {
        match (&self.branch, &self.recording) {
            (Some(branch), _) => Box::new(Relay { branch: branch.clone(), bot: self.bot.pilot() }),
            (None, Some(recording)) => Box::new(recording.inputs.clone()),
            (None, None) => self.bot.pilot(),
        }
    }

    /// The recording, while nothing has been changed that would excuse a run that differs from it.
    pub(crate) fn recording_to_verify(&self) -> Option<&Recording> {
        let untouched = self.branch.is_none() && self.stand_ins.is_empty();
        self.recording.as_deref().filter(|made| untouched && made.scenario == self.scenario)
    }

    /// Who plays, in words.
    pub(crate) fn player(&self) -> String {
        match (&self.branch, &self.recording) {
            (Some(_), _) => format!("you, then the {} bot", self.bot.name()),
            (None, Some(_)) => "the recording".into(),
            (None, None) => format!("the {} bot", self.bot.name()),
        }
    }
}

/// Plays a branch, then hands over to a bot.
struct Relay {
    branch: Arc<Branch>,
    bot: Box<dyn Pilot>,
}

impl Pilot for Relay {
    fn input(&mut self, view: &GameView<'_>) -> Input {
        match view.tick < self.branch.until {
            true => self.branch.inputs.at(view.tick + 1),
            false => self.bot.input(view),
        }
    }

    fn route(&self) -> &[Vec2] {
        self.bot.route()
    }

    fn fork(&self) -> Box<dyn Pilot> {
        Box::new(Self { branch: self.branch.clone(), bot: self.bot.fork() })
    }
}
