//! Looking for a yard's best rigs by trial and error, as a player who retries would.

use std::collections::BTreeSet;

use rayon::prelude::*;
use shades_campaign::definition::Job;
use shades_contracts::debris::DefenceModel;
use shades_contracts::game::{GameError, GameView, Scenario};
use shades_contracts::sail::{Fabric, Rig};

use super::Effort;
use super::trials::{Score, Trials};
use crate::bot::Bot;
use crate::defence_placement::defences_tried;
use crate::estimate::make_unbreakable;
use crate::layouts::{anchor_set, layouts, shape_of};
use crate::outfits::{all_on, is_affordable, outfits};

/// The tensions that are searched.
pub(super) const TENSIONS: [f32; 5] = [0.6, 0.8, 1.0, 1.2, 1.4];
/// How many of the most promising layouts have their loads surveyed, besides the best of each kind.
const SURVEYED: usize = 16;
/// The finest mesh that a survey needs.
const SURVEY_MESH: u32 = 9;
/// A rough search plays one storm of this many, on a mesh that is no finer than this.
const ROUGH_ONE_IN: u32 = 4;
const ROUGH_MESH: u32 = 7;
/// A cloth is given up when this many layouts running leave too little garden to win with.
const CHANCES: usize = 3;
/// How many rigs a search's first heats keep, and how many its last.
const STARTERS: usize = 8;
const FINALISTS: usize = 4;

/// A yard's sails, and what each meets when nothing breaks.
pub(super) struct Search<'a> {
    judged: &'a Trials,
    defences: &'a [DefenceModel],
    /// Best first.
    sails: Vec<Surveyed>,
    /// How many of the seeds after the judged ones it has taken.
    used: u32,
}

#[derive(Default)]
struct Surveyed {
    rig: Rig,
    /// Each corner's peak load, N.
    loads: Vec<f32>,
    /// The share of the garden that lived.
    garden: f32,
    merit: f32,
}

/// A rig in the running, with its loads, and how it did in its last heat.
#[derive(Clone)]
struct Entry<'a> {
    rig: Rig,
    sail: &'a Surveyed,
    score: Score,
}

impl<'a> Search<'a> {
    /// It plays none of the seeds of `judged`.
    pub(super) fn survey(
        job: &Job,
        judged: &'a Trials,
        fabrics: &[Fabric],
        defences: &'a [DefenceModel],
    ) -> Result<Self, GameError> {
        let mut search = Self { judged, defences, sails: Vec::new(), used: 0 };
        let (yard, mut storm) = (&judged.scenario, search.next_storms(1));
        make_unbreakable(&mut storm.scenario);
        storm.scenario.mesh = storm.scenario.mesh.min(SURVEY_MESH);
        // In one storm, where the debris happened to land would decide between layouts.
        (storm.scenario.storm.debris, storm.scenario.storm.waves) = (Vec::new(), Vec::new());
        storm.gives_up = |_| false;

        let layouts = layouts(job, yard, judged.lanes, SURVEYED, 1);
        for fabric in fabrics {
            let survey = |layout: &Rig| {
                let mut rig = layout.clone();
                rig.fabrics_mut().for_each(|own| own.clone_from(fabric));
                Surveyed::of(rig, &storm, yard)
            };
            let (first, rest) = layouts.split_at(CHANCES.min(layouts.len()));
            let mut sails = first.par_iter().map(survey).collect::<Result<Vec<_>, _>>()?;
            if sails.iter().any(|(could_win, _)| *could_win) {
                sails.extend(rest.par_iter().map(survey).collect::<Result<Vec<_>, _>>()?);
            }
            search.sails.extend(sails.into_iter().map(|(_, sail)| sail));
        }
        search.sails.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        Ok(search)
    }

    /// The best rig for the active bot on each of a few anchor sets, best first, and the best of all that have no
    /// defence.
    pub(super) fn for_active(&mut self) -> Result<(Vec<Rig>, Option<Rig>), GameError> {
        let [opening, tensions, guards, semi, last] =
            [2, 3, 2, 5, 12].map(|count| self.next_storms(count));
        let starters = self.sails.iter().take(STARTERS);
        let field = starters.flat_map(|sail| self.fitted(sail, sail.rig.clone(), &[0, 1]));
        let field = heat(at_each(field, &[TENSIONS[1], TENSIONS[3]]), Bot::Active, &opening)?;
        let field =
            heat(at_each(on_each_set(field).take(FINALISTS), &TENSIONS), Bot::Active, &tensions)?;
        let mut field: Vec<_> = on_each_set(field).collect();

        if let Some(best) = field.first() {
            let guarded = heat(self.guarded(best, &[0, 1], &guards)?, Bot::Active, &guards)?;
            if let Some(Rig { defences, spares, .. }) = guarded.into_iter().next().map(|it| it.rig)
            {
                for bare in field.clone() {
                    let rig = Rig { defences: defences.clone(), ..bare.unfitted() };
                    field.extend(
                        self.fitted(bare.sail, rig, &[spares]).filter(|it| self.is_legal(&it.rig)),
                    );
                }
            }
        }
        // The job's own rig has a go too.
        let own = Surveyed { rig: self.judged.scenario.rig.clone(), ..Surveyed::default() };
        if is_affordable(&own.rig, &self.judged.scenario) {
            field.push(Entry { rig: own.rig.clone(), sail: &own, score: Score::default() });
        }
        // The leaders are close, so they play on.
        let mut field = heat(field, Bot::Active, &semi)?;
        let rest = field.split_off(FINALISTS.min(field.len()));
        let field = [heat(field, Bot::Active, &last)?, rest].concat();
        let bare = field.iter().find(|it| it.rig.defences.is_empty()).map(|it| it.rig.clone());
        Ok((on_each_set(field).map(|it| it.rig).collect(), bare))
    }

    /// The best rig for a player who does nothing. The best sail of each shape in each cloth is tried at each tension.
    pub(super) fn for_idle(&mut self) -> Result<Option<Rig>, GameError> {
        let [opening, second, guards, last] = [1, 2, 1, 4].map(|count| Trials {
            gives_up: |view| view.is_lost() || is_down(view, |_| false),
            ..self.next_storms(count)
        });
        let mut kinds = BTreeSet::new();
        let starters = self.sails.iter().enumerate().filter(|(place, sail)| {
            let cloth = sail.rig.fabrics().next().map(|it| &it.name);
            kinds.insert((shape_of(&sail.rig), cloth)) || *place < FINALISTS
        });
        let field = starters.flat_map(|(_, sail)| self.fitted(sail, sail.rig.clone(), &[0]));
        let field = heat(at_each(field, &TENSIONS), Bot::Idle, &opening)?;
        let mut field = heat(field.into_iter().take(STARTERS), Bot::Idle, &second)?;
        field.truncate(FINALISTS);
        if let Some(best) = field.first() {
            let guarded = heat(self.guarded(best, &[0], &guards)?, Bot::Idle, &guards)?;
            field.extend(guarded.into_iter().take(1));
        }
        Ok(heat(field, Bot::Idle, &last)?.into_iter().next().map(|it| it.rig))
    }

    /// The best rig on the weakest fittings: the sail of the `best` rig, or one of those that pull least for their shade.
    pub(super) fn for_weakest(&mut self, best: &Rig) -> Result<Rig, GameError> {
        let [opening, last] = [2, 4].map(|count| self.next_storms(count));
        let (yard, own) = (&self.judged.scenario, Surveyed::default());
        let weakest = yard.shop.weakest();
        let merit =
            |it: &Surveyed| it.garden * holds(it.loads.iter().map(|it| it / weakest.rating));
        let mut sails: Vec<_> = self.sails.iter().collect();
        sails.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let slack = sails.iter().take(FINALISTS).map(|it| it.rig.at_tension(TENSIONS[0]));
        let field = slack.chain([best.clone()]).map(|rig| Entry {
            rig: all_on(&rig, weakest, yard),
            sail: &own,
            score: Score::default(),
        });
        let field = heat(field, Bot::Active, &opening)?.into_iter().take(2);
        Ok(heat(field, Bot::Active, &last)?.swap_remove(0).rig)
    }

    fn next_storms(&mut self, mut count: u32) -> Trials {
        let mut scenario = self.judged.scenario.clone();
        if self.judged.effort == Effort::Rough {
            (count, scenario.mesh) = (count.div_ceil(ROUGH_ONE_IN), scenario.mesh.min(ROUGH_MESH));
        }
        let last = self.judged.seeds.last().copied().unwrap_or_default();
        let seeds = (1..=count).map(|step| last.wrapping_add(self.used + step)).collect();
        self.used += count;
        Trials {
            scenario,
            seeds,
            gives_up: |view| view.is_lost() || is_down(view, |it| view.can_mend(it)),
            ..self.judged.clone()
        }
    }

    fn is_legal(&self, rig: &Rig) -> bool {
        crate::layouts::is_legal(rig, &self.judged.scenario, self.judged.lanes)
    }

    /// `rig` on the strongest hardware that the budget buys, beside each count of `spares`.
    fn fitted<'s>(
        &'s self,
        sail: &'s Surveyed,
        rig: Rig,
        spares: &[u32],
    ) -> impl Iterator<Item = Entry<'s>> {
        spares.iter().filter_map(move |&spares| {
            let rig = outfits(Rig { spares, ..rig.clone() }, &sail.loads, &self.judged.scenario)
                .last()?;
            Some(Entry { rig, sail, score: Score::default() })
        })
    }

    /// `bare` with each defence that it can afford.
    fn guarded<'s>(
        &'s self,
        bare: &Entry<'s>,
        spares: &[u32],
        storms: &Trials,
    ) -> Result<Vec<Entry<'s>>, GameError> {
        let game = storms.start(&bare.rig, 0)?;
        let tried = defences_tried(&bare.rig, self.defences, &game.view(), storms.lanes);
        let rigs =
            tried.into_iter().map(|defence| Rig { defences: vec![defence], ..bare.unfitted() });
        Ok(rigs.flat_map(|rig| self.fitted(bare.sail, rig, spares)).collect())
    }
}

impl Entry<'_> {
    /// At its own tension, on the cheapest hardware.
    fn unfitted(&self) -> Rig {
        self.sail.rig.at_tension(self.rig.most_tension())
    }
}

impl Surveyed {
    /// It also says whether enough of the garden lived to win.
    fn of(rig: Rig, storm: &Trials, yard: &Scenario) -> Result<(bool, Self), GameError> {
        let mut unbreakable = Scenario { rig: rig.clone(), ..yard.clone() };
        let fixings: Vec<_> = {
            let anchors = unbreakable.yard().anchors;
            let rating = |id| anchors.iter().find(|it| it.id == id).and_then(|it| it.rating_hint);
            rig.all_corners()
                .map(|at| rating(at.anchor.as_str()).unwrap_or(f32::INFINITY))
                .collect()
        };
        make_unbreakable(&mut unbreakable);
        let outcome = storm.play(&unbreakable.rig, Bot::Active, storm.seeds[0])?.outcome;
        let loads: Vec<_> = outcome.corners.iter().map(|corner| corner.peak_load).collect();
        let best = outfits(rig.clone(), &loads, yard).last().unwrap_or(rig.clone());
        let strains = (best.all_corners().zip(&loads).zip(fixings))
            .map(|((at, load), fixing)| load / at.hardware.rating.min(fixing));
        let merit = holds(strains) * outcome.garden;
        Ok((outcome.won, Self { rig, loads, garden: outcome.garden, merit }))
    }
}

/// The chance that corners at these shares of their limits all hold, which falls steeply once one is near it.
fn holds(strains: impl Iterator<Item = f32>) -> f32 {
    libm::powf(0.9 / strains.fold(0.9, f32::max), 4.0)
}

/// Whether no sail has three corners that hold or `may_be_mended`. None will then shade much tomorrow.
fn is_down(view: &GameView<'_>, may_be_mended: impl Fn(u8) -> bool) -> bool {
    let Some(sail) = view.sail else { return true };
    let counts = |&place: &usize| !sail.corners()[place].broken || may_be_mended(place as u8);
    sail.meshes().iter().all(|mesh| mesh.corners.clone().filter(counts).count() < 3)
}

fn at_each<'a>(
    field: impl Iterator<Item = Entry<'a>>,
    tensions: &[f32],
) -> impl Iterator<Item = Entry<'a>> {
    field.flat_map(move |it| {
        tensions.iter().map(move |&at| Entry { rig: it.rig.at_tension(at), ..it })
    })
}

/// The first on each anchor set.
fn on_each_set(field: Vec<Entry<'_>>) -> impl Iterator<Item = Entry<'_>> {
    let mut sets = BTreeSet::new();
    field.into_iter().filter(move |it| sets.insert(anchor_set(&it.rig)))
}

/// `field` once it has played `storms`, best first.
fn heat<'a>(
    field: impl IntoIterator<Item = Entry<'a>>,
    bot: Bot,
    storms: &Trials,
) -> Result<Vec<Entry<'a>>, GameError> {
    let field: Vec<_> = field.into_iter().collect();
    let play = |it: Entry<'a>| Ok(Entry { score: storms.score(&it.rig, bot)?, ..it });
    let mut field = field.into_par_iter().map(play).collect::<Result<Vec<_>, GameError>>()?;
    field.sort_by(|a, b| b.score.merit().total_cmp(&a.score.merit()));
    Ok(field)
}
