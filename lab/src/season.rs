//! A bot's season: every job of a game, through the same session that a player has.

use serde::Serialize;
use shades_campaign::definition::{Definition, Job};
use shades_campaign::{Attempt, JobResult, Paperwork, Session, SessionError, create_game};
use shades_contracts::core::{Finding, StateHash, StateHasher};
use shades_contracts::game::{Event, Failure, GameError, Lanes, Outcome, Scenario};
use shades_contracts::sail::{Fabric, Rig};
use shades_contracts::street::{Counter, Ledger, Meters};

use crate::bot::Bot;
use crate::conduct::Conduct;
use crate::defence_placement::guarded;
use crate::quote::{Quotes, Terms};

/// How a season went. The field names are those of `shades season --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Season {
    /// The hash of every job's last state, the strikes and the money.
    pub hash: StateHash,
    /// The jobs, in the game's order.
    pub jobs: Vec<SeasonJob>,
    /// The money in hand at the end, $. Nothing is earned once the licence is lost.
    pub money: f32,
    /// The ids of the achievements that were earned.
    pub achievements: Vec<String>,
    /// Strikes against the licence.
    pub strikes: u32,
    /// The id of the job on which it was lost, if it was.
    pub licence_lost_at: Option<String>,
    /// Every strike, sheet and grudge.
    pub ledger: Ledger,
    /// What happened.
    pub events: Vec<SeasonEvent>,
}

/// How one job went.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeasonJob {
    /// Its id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its storm's seed.
    pub seed: u32,
    /// What the bot rigged.
    pub rig: Rig,
    /// The result.
    #[serde(flatten)]
    pub result: JobResult,
    /// Every break.
    pub failures: Vec<Failure>,
    /// The meters once its sheet was signed, if the street had a part in it.
    pub meters: Option<Meters>,
    /// The hash of its last state.
    pub hash: StateHash,
}

/// An event, on its own job's clock.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeasonEvent {
    /// The job's place in the season, counting from 0.
    pub job: u32,
    /// What happened.
    #[serde(flatten)]
    pub event: Event,
}

/// Why a season could not be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SeasonError {
    /// The definition has problems.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Definition(Vec<Finding>),
    /// A job failed.
    #[error(transparent)]
    Session(#[from] SessionError),
}

/// Who plays a season, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonPlan {
    /// The run's seed.
    pub seed: u32,
    /// Who works the storms.
    pub bot: Bot,
    /// How they deal with the street.
    pub conduct: Conduct,
}

/// The quotes for each yard. Estimates are slow, and seasons of one seed meet the same yards.
#[derive(Default)]
pub(crate) struct Sketches(Vec<(Scenario, Vec<Fabric>, Quotes)>);

impl Sketches {
    fn of(
        &mut self,
        job: &Job,
        yard: &Scenario,
        cloths: Vec<Fabric>,
        lanes: Lanes,
    ) -> Result<&Quotes, GameError> {
        let place = self.0.iter().position(|(other, sold, _)| other == yard && *sold == cloths);
        let place = place.unwrap_or(self.0.len());
        if place == self.0.len() {
            let quotes = Quotes::of(job, yard, &cloths, lanes)?;
            self.0.push((yard.clone(), cloths, quotes));
        }
        Ok(&self.0[place].2)
    }
}

/// Has a bot attempt each job once, whatever it loses on the way. `starting` hears of each in turn.
pub fn season(
    definition: Definition,
    lanes: Lanes,
    plan: SeasonPlan,
    mut starting: impl FnMut(&Job),
) -> Result<Season, SeasonError> {
    play_season(definition, lanes, plan, &mut Sketches::default(), &mut starting)
}

pub(crate) fn play_season(
    mut definition: Definition,
    lanes: Lanes,
    plan: SeasonPlan,
    sketches: &mut Sketches,
    starting: &mut dyn FnMut(&Job),
) -> Result<Season, SeasonError> {
    definition.state.all_open = Some(true);
    let session =
        create_game(definition, lanes, plan.seed, Vec::new()).map_err(SeasonError::Definition)?;
    let definition = session.definition().clone();
    let mut run = Run { session, lanes, plan, sketches, place: 0, events: Vec::new(), lost: None };
    let mut jobs = Vec::new();
    for job in &definition.jobs {
        starting(job);
        jobs.push(run.play(job)?);
        run.place += 1;
    }
    let career = run.session.career();
    let money = run.lost.as_ref().map_or(career.money(&definition), |(_, money)| *money);
    let hash = StateHasher::of(|hasher| {
        jobs.iter().for_each(|job| hasher.word(job.hash.0));
        hasher.word(career.ledger.strike_count());
        hasher.number(money);
    });
    Ok(Season {
        hash: StateHash(hash),
        jobs,
        money,
        achievements: career.achievements.iter().cloned().collect(),
        strikes: career.ledger.strike_count(),
        licence_lost_at: run.lost.map(|(job, _)| job),
        ledger: career.ledger.clone(),
        events: run.events,
    })
}

struct Run<'a> {
    session: Session,
    lanes: Lanes,
    plan: SeasonPlan,
    sketches: &'a mut Sketches,
    /// The place of the job in hand.
    place: u32,
    events: Vec<SeasonEvent>,
    /// The job on which the licence was lost, and the money then.
    lost: Option<(String, f32)>,
}

impl Run<'_> {
    fn play(&mut self, job: &Job) -> Result<SeasonJob, SessionError> {
        let SeasonPlan { bot, conduct, .. } = self.plan;
        let seed = self.session.career().storm_seed(&job.id);
        self.session.start_job(&job.id, seed)?;
        self.session.pop_all();
        self.session.advance()?;
        self.session.pop_all();
        self.hear_the_game()?;
        Counter::ALL
            .into_iter()
            .try_for_each(|counter| conduct.deal(&mut self.session, counter))?;
        self.hear_the_street(job)?;
        let rig = self.rig(job)?;
        self.session.set_rig(rig.clone())?;
        self.session.advance()?;

        let mut pilot = conduct.pilot(bot);
        self.hear_the_game()?;
        while in_hand(&self.session)?.verdict.is_none() {
            let input = pilot.input(&in_hand(&self.session)?.game.view());
            self.session.tick(&input)?;
            self.hear_the_game()?;
        }
        if let Some(paperwork) = self.session.paperwork()
            && let Some(closing) = paperwork.closing.as_ref().filter(|closing| closing.awaits_sheet)
        {
            let replies =
                paperwork.booking.sheet.iter().map(|&it| conduct.reply(it, &closing.truth));
            self.session.sign(&replies.collect::<Vec<_>>())?;
        }
        self.hear_the_street(job)?;

        let attempt = in_hand(&self.session)?;
        let result = attempt.verdict.as_ref().ok_or(SessionError::NotNow)?.result;
        let meters = attempt
            .paperwork
            .as_ref()
            .and_then(|paperwork| Some(paperwork.closing.as_ref()?.meters));
        let (id, name) = (job.id.clone(), job.name.clone());
        let Outcome { failures, hash, .. } = attempt.game.outcome();
        Ok(SeasonJob { id, name, seed, rig, result, failures, meters, hash })
    }

    fn rig(&mut self, job: &Job) -> Result<Rig, SessionError> {
        let (conduct, lanes) = (self.plan.conduct, self.lanes);
        let scenario = in_hand(&self.session)?.game.view().scenario;
        let yard = conduct.yard_to_rig(scenario, self.session.paperwork());
        // A quote weighs wind against sun and hail. It knows nothing of drips, so whether the cloth keeps
        // the rain stays as it is.
        let is_alike = |it: &&Fabric| {
            (it.rain_through > 0.0) == yard.rig.fabrics().any(|own| own.rain_through > 0.0)
        };
        let cloths = self.session.definition().fabrics_for(job).filter(is_alike).cloned().collect();
        let quotes = self.sketches.of(job, &yard, cloths, lanes)?;
        let mut barred = Vec::new();
        for sail in quotes.sails().filter(|_| conduct != Conduct::IgnoresRules) {
            // Prep says whether the sail that hangs there breaks a rule, such as one on headroom.
            self.session.set_rig(sail.clone())?;
            let crowd = in_hand(&self.session)?.game.view().crowd;
            if crowd.is_some_and(|crowd| crowd.rig_breaches().contains(&true)) {
                barred.push(sail.clone());
            }
        }

        let definition = self.session.definition();
        let defences: Vec<_> = definition.defences_for(job).cloned().collect();
        let terms = Terms {
            pay: job.pay,
            bargain: self.session.paperwork().and_then(Paperwork::bargain),
            sells_defences: !defences.is_empty(),
        };
        let best = quotes.best(&yard, &terms, &barred).or_else(|| quotes.best(&yard, &terms, &[]));
        let view = in_hand(&self.session)?.game.view();
        Ok(guarded(best.unwrap_or(yard.rig), &defences, &view, lanes))
    }

    fn hear_the_game(&mut self) -> Result<(), SessionError> {
        let (job, events) = (self.place, in_hand(&self.session)?.game.events());
        self.events.extend(events.iter().map(|&event| SeasonEvent { job, event }));
        Ok(())
    }

    /// Takes in the paperwork so far, at the time on the job's clock.
    fn hear_the_street(&mut self, job: &Job) -> Result<(), SessionError> {
        let view = in_hand(&self.session)?.game.view();
        let (t, tick) = (view.t(), view.tick);
        for event in self.session.take_street_events() {
            self.events.push(SeasonEvent { job: self.place, event: Event { t, tick, ..event } });
        }
        let career = self.session.career();
        if career.ledger.is_licence_lost() && self.lost.is_none() {
            self.lost = Some((job.id.clone(), career.money(self.session.definition())));
        }
        Ok(())
    }
}

fn in_hand(session: &Session) -> Result<&Attempt, SessionError> {
    session.attempt().ok_or(SessionError::NotNow)
}
