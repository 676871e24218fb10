//! Playing one yard's storms, over a list of seeds.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rayon::prelude::*;
use serde::Serialize;
use shades_contracts::core::TICK;
use shades_contracts::game::{Game, GameError, GameView, Lanes, Outcome, Phase, Scenario};
use shades_contracts::sail::{Rig, VectorWidth};
use shades_game::{Pilot, start_storm};

use super::{Effort, Watch};
use crate::bot::{Bot, Skill, has_work};

/// How something fared over many storms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    /// How many storms.
    pub storms: u32,
    /// How many were won.
    pub wins: u32,
    /// The mean share of the garden that lived.
    pub garden: f32,
    /// The mean share of the storm for which every corner held.
    pub held: f32,
    /// The longest time in any of them with no work to be done, s.
    pub longest_wait: f32,
}

impl Score {
    pub(super) fn of<'a>(storms: impl IntoIterator<Item = &'a Played>) -> Self {
        storms.into_iter().map(|it| it.score).fold(Self::default(), Self::and)
    }

    fn and(self, other: Self) -> Self {
        let storms = self.storms + other.storms;
        let mean = |own: f32, theirs: f32| {
            (own * self.storms as f32 + theirs * other.storms as f32) / storms.max(1) as f32
        };
        Self {
            storms,
            wins: self.wins + other.wins,
            garden: mean(self.garden, other.garden),
            held: mean(self.held, other.held),
            longest_wait: self.longest_wait.max(other.longest_wait),
        }
    }

    /// The storms won, %.
    pub fn percent(self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.storms.max(1))
    }

    /// Over a few storms wins alone are mostly luck, and where none is won they say nothing.
    pub(super) fn merit(self) -> f64 {
        self.percent() + f64::from(100.0 * self.garden + 40.0 * self.held)
    }
}

/// One storm.
#[derive(Clone)]
pub(super) struct Played {
    pub(super) score: Score,
    pub(super) outcome: Outcome,
    /// The client's meter, or 0 where there is none.
    pub(super) vibe: f32,
    pub(super) scenario: Arc<Scenario>,
    /// When the longest wait for work began, s.
    pub(super) wait_began: f64,
}

/// A yard, and the storms to try it in.
#[derive(Clone)]
pub(super) struct Trials {
    pub(super) scenario: Scenario,
    pub(super) lanes: Lanes,
    pub(super) seeds: Vec<u32>,
    /// Whether to stop playing a storm, and count its whole garden as lost.
    pub(super) gives_up: fn(&GameView<'_>) -> bool,
    pub(super) effort: Effort,
    pub(super) watch: Arc<Watch>,
}

impl Trials {
    /// What `play` makes of each seed, in order.
    pub(super) fn each<T: Send>(
        &self,
        play: impl Fn(u32) -> Result<T, GameError> + Sync,
    ) -> Result<Vec<T>, GameError> {
        let wanted = self.seeds.par_iter().with_max_len(1).filter(|_| !self.watch.is_cancelled());
        wanted.map(|&seed| play(seed)).collect()
    }

    pub(super) fn score(&self, rig: &Rig, bot: Bot) -> Result<Score, GameError> {
        Ok(Score::of(&self.each(|seed| self.play(rig, bot, seed))?))
    }

    pub(super) fn play(&self, rig: &Rig, bot: Bot, seed: u32) -> Result<Played, GameError> {
        self.finish(self.start(rig, seed)?, bot.pilot())
    }

    /// How the active bot fares, and then how it fares without each of [`Skill::ALL`] that `is_wanted`. They share
    /// one game for as long as they give the same input, which spares most of the ticks.
    pub(super) fn play_without_each_skill(
        &self,
        rig: &Rig,
        seed: u32,
        is_wanted: impl Fn(Skill) -> bool,
    ) -> Result<(Played, [Option<Played>; Skill::ALL.len()]), GameError> {
        let (mut game, mut pilot) = (self.start(rig, seed)?, Bot::Active.pilot());
        let mut alongside = Skill::ALL.map(|skill| is_wanted(skill).then(|| skill.pilot_without()));
        let mut parted = [const { None }; Skill::ALL.len()];
        while game.view().phase == Phase::Storm {
            let input = pilot.input(&game.view());
            for (other, played) in alongside.iter_mut().zip(&mut parted) {
                let Some(own) = other.as_mut().map(|other| other.input(&game.view())) else {
                    continue;
                };
                if let Some(other) = other.take_if(|_| own != input) {
                    let mut apart = game.clone();
                    apart.tick(&own)?;
                    *played = Some(self.finish(apart, other)?);
                }
            }
            game.tick(&input)?;
        }
        let whole = self.finish(game, pilot)?;
        for (played, _) in parted.iter_mut().zip(alongside).filter(|(_, other)| other.is_some()) {
            *played = Some(whole.clone());
        }
        Ok((whole, parted))
    }

    /// The budget is its caller's to keep, since some checks name a rig whatever it costs.
    pub(super) fn start(&self, rig: &Rig, seed: u32) -> Result<Box<dyn Game>, GameError> {
        let mut scenario = Scenario { rig: rig.clone(), budget: None, ..self.scenario.clone() };
        scenario.storm.seed = seed;
        start_storm(Arc::new(scenario), self.lanes, VectorWidth::Auto)
    }

    fn finish(
        &self,
        mut game: Box<dyn Game>,
        mut pilot: Box<dyn Pilot>,
    ) -> Result<Played, GameError> {
        let (mut wait, mut longest_wait, mut wait_began) = (0.0, 0.0f32, 0.0);
        let stops = |view: &GameView<'_>| (self.gives_up)(view) || self.watch.is_cancelled();
        while game.view().phase == Phase::Storm && !stops(&game.view()) {
            let input = pilot.input(&game.view());
            game.tick(&input)?;
            wait = if has_work(&game.view()) { 0.0 } else { wait + TICK };
            if wait > longest_wait {
                (longest_wait, wait_began) = (wait, game.view().t() - f64::from(wait));
            }
        }
        self.watch.storms.fetch_add(1, Ordering::Relaxed);
        let (view, outcome) = (game.view(), game.outcome());
        let is_over = view.phase != Phase::Storm;
        let first_break = outcome.failures.first().map_or(view.t(), |failure| failure.t);
        let score = Score {
            storms: 1,
            wins: u32::from(is_over && outcome.won),
            garden: if is_over { outcome.garden } else { 0.0 },
            held: (first_break / view.scenario.storm.length) as f32,
            longest_wait,
        };
        let vibe = view.crowd.map_or(0.0, |crowd| crowd.meters().vibe);
        Ok(Played { score, outcome, vibe, scenario: view.scenario.clone(), wait_began })
    }
}
