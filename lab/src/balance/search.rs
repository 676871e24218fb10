//! Looking for a yard's best rigs by trial and error, as a player who retries would.

use std::collections::BTreeSet;

use shades_contracts::debris::DefenceModel;
use shades_contracts::game::{GameError, Scenario};
use shades_contracts::sail::{Fabric, Hardware, Rig};

use super::trials::{Score, Trials};
use crate::bot::Bot;
use crate::defence_placement::defences_tried;
use crate::estimate::make_unbreakable;
use crate::rigger::{Outfit, outfits, shadiest_rings};

/// The tensions that are searched and compared.
pub(super) const TENSIONS: [f32; 5] = [0.6, 0.8, 1.0, 1.2, 1.4];
/// How many of the shadiest rings have their loads surveyed, and in how many storms.
const SURVEYED: usize = 14;
const SURVEY_STORMS: u32 = 2;
/// The slackest, which shows the least that a ring can pull.
const SURVEY_TENSION: f32 = TENSIONS[0];
/// How many of those go on to the heats.
const RINGS_IN_HEATS: usize = 5;
/// For each heat, how many of a ring's rigs take part, and in how many storms.
const HEATS: [(usize, u32); 3] = [(usize::MAX, 2), (5, 5), (2, 12)];
/// How many storms each ring's winner then meets in the final.
const FINAL_STORMS: u32 = 24;
/// A sail with this much [safety](Surveyed::safety) seldom loses a corner, so more adds no merit.
const ENOUGH_SAFETY: f32 = 1.0;

/// What a job sells.
pub(super) struct Stock<'a> {
    pub(super) fabrics: Vec<Fabric>,
    pub(super) hardware: &'a [Hardware],
    pub(super) defences: Vec<DefenceModel>,
}

/// The best rig found on each of a few rings, best first. It plays none of the seeds of `judged`.
pub(super) fn best_rigs(judged: &Trials, stock: &Stock<'_>) -> Result<Vec<Rig>, GameError> {
    let mut search = Search { outfits: outfits(&judged.scenario, stock.hardware), judged, used: 0 };
    let mut survey = search.next_storms(SURVEY_STORMS);
    make_unbreakable(&mut survey.scenario);
    // In so few storms, where the debris happened to land would decide between rings.
    (survey.scenario.storm.debris, survey.scenario.storm.waves) = (Vec::new(), Vec::new());
    let mut surveyed = Vec::new();
    for ring in shadiest_rings(&judged.scenario, judged.lanes).iter().take(SURVEYED) {
        let mut in_each_cloth = Vec::new();
        for fabric in &stock.fabrics {
            let rig = Rig { fabric: fabric.clone(), tension: SURVEY_TENSION, ..ring.clone() };
            in_each_cloth.push(search.survey(&survey, rig)?);
        }
        surveyed.extend(in_each_cloth.into_iter().max_by(|a, b| a.merit.total_cmp(&b.merit)));
    }
    surveyed.sort_by(|a, b| b.merit.total_cmp(&a.merit));

    let heats = HEATS.map(|(places, storms)| (places, search.next_storms(storms)));
    let mut winners = Vec::new();
    for ring in surveyed.iter().take(RINGS_IN_HEATS) {
        let rigs = search.fit_out(ring, &ring.rig);
        let at = |tension| rigs.iter().map(move |rig| Rig { tension, ..rig.clone() });
        let Some(bare) = winner(TENSIONS.into_iter().flat_map(at), &heats)? else { continue };
        let game = heats[0].1.start(&bare.1, 0)?;
        // A defence takes money from the hardware, which may then need the lightest loads.
        let mut tensions = vec![TENSIONS[0], bare.1.tension];
        tensions.dedup();
        let mut field = Vec::new();
        for defence in defences_tried(&bare.1, &stock.defences, &game.view(), judged.lanes) {
            for &tension in &tensions {
                let rig = Rig { defences: vec![defence.clone()], tension, ..bare.1.clone() };
                field.extend(search.fit_out(ring, &rig));
            }
        }
        let guarded = winner(field.into_iter(), &heats)?;
        winners.extend(guarded.into_iter().chain([bare]).max_by(|a, b| a.0.rank(b.0)));
    }
    // The survey can pass over a ring that is good only with a defence, so the job's own rig has a go too.
    let example = &judged.scenario;
    let is_affordable = example.budget.is_none_or(|budget| example.cost() <= budget);
    winners.extend(winner(is_affordable.then(|| example.rig.clone()).into_iter(), &heats)?);

    // A few storms flatter a tight rig, which covers more until it breaks. So each meets a slacker twin.
    let last = [(usize::MAX, search.next_storms(FINAL_STORMS))];
    let mut finalists = Vec::new();
    for (_, rig) in winners {
        let slacker = TENSIONS.into_iter().rfind(|&tension| tension < rig.most_tension());
        let twin = slacker.map(|tension| rig.at_tension(tension));
        finalists.extend(winner(twin.into_iter().chain([rig]), &last)?);
    }
    finalists.sort_by(|a, b| b.0.rank(a.0));
    let mut rings = BTreeSet::new();
    let is_first_on_its_ring = |rig: &Rig| {
        rings.insert(rig.all_corners().map(|at| at.anchor.clone()).collect::<BTreeSet<_>>())
    };
    Ok(finalists.into_iter().map(|(_, rig)| rig).filter(is_first_on_its_ring).collect())
}

/// Whichever of `rigs` comes through the heats.
fn winner(
    rigs: impl Iterator<Item = Rig>,
    heats: &[(usize, Trials)],
) -> Result<Option<(Score, Rig)>, GameError> {
    let mut field: Vec<_> = rigs.map(|rig| (Score::default(), rig)).collect();
    for (places, storms) in heats {
        field.truncate(*places);
        for (score, rig) in &mut field {
            *score = score.and(storms.score(rig, Bot::Active)?);
        }
        field.sort_by(|a, b| b.0.rank(a.0));
    }
    Ok(field.into_iter().next())
}

/// A sail, and what it meets when nothing breaks.
struct Surveyed {
    rig: Rig,
    /// Each corner's mean peak load, and what its fixing holds, N.
    loads: Vec<f32>,
    fixings: Vec<f32>,
    merit: f32,
}

impl Surveyed {
    fn safety(&self, outfit: &Outfit<'_>) -> f32 {
        let strain =
            |at: usize| self.loads[at] / outfit.hardware[at].lets_go_at().min(self.fixings[at]);
        // A high power lets the worst corner decide, and the others break a tie.
        let eighth_powers = (0..self.loads.len()).map(strain).map(square).map(square).map(square);
        eighth_powers.sum::<f32>().sqrt().sqrt().sqrt().recip()
    }
}

struct Search<'a> {
    outfits: Vec<Outfit<'a>>,
    judged: &'a Trials,
    /// How many of the seeds after the judged ones it has taken.
    used: u32,
}

impl Search<'_> {
    fn next_storms(&mut self, count: u32) -> Trials {
        let last = self.judged.seeds.last().copied().unwrap_or_default();
        let seeds = (1..=count).map(|step| last.wrapping_add(self.used + step)).collect();
        self.used += count;
        Trials { scenario: self.judged.scenario.clone(), lanes: self.judged.lanes, seeds }
    }

    fn survey(&self, storms: &Trials, rig: Rig) -> Result<Surveyed, GameError> {
        let mut unbreakable = Scenario { rig: rig.clone(), ..storms.scenario.clone() };
        make_unbreakable(&mut unbreakable);
        let outcomes = storms.each(|seed| storms.play(&unbreakable.rig, Bot::Active, seed))?;
        let loads = (0..rig.corners.len()).map(|at| {
            outcomes.iter().map(|it| it.corners[at].peak_load).sum::<f32>() / outcomes.len() as f32
        });
        let fixings = rig.corners.iter().map(|corner| {
            let anchors = &self.judged.scenario.site.anchors;
            let anchor = anchors.iter().find(|anchor| anchor.id == corner.anchor);
            anchor.and_then(|anchor| anchor.rating_hint).unwrap_or(f32::INFINITY)
        });
        let ring = Surveyed { loads: loads.collect(), fixings: fixings.collect(), rig, merit: 0.0 };
        let safety = self.outfits.iter().map(|outfit| ring.safety(outfit)).fold(0.0, f32::max);
        // The chance that it holds falls steeply with its safety.
        let holds = square(square(safety.min(ENOUGH_SAFETY)));
        Ok(Surveyed { merit: holds * Score::of(&outcomes).garden, ..ring })
    }

    /// `rig` on the safest hardware that the budget still buys, with no spare and with one.
    fn fit_out(&self, ring: &Surveyed, rig: &Rig) -> Vec<Rig> {
        let Scenario { budget, tuning, .. } = &self.judged.scenario;
        let is_affordable =
            |it: &&Outfit<'_>| budget.is_none_or(|most| it.on(rig).cost(&tuning.prices) <= most);
        let safest = |spares| {
            let choices =
                self.outfits.iter().filter(|it| it.spares == spares).filter(is_affordable);
            choices.max_by(|a, b| ring.safety(a).total_cmp(&ring.safety(b)))
        };
        [0, 1].into_iter().filter_map(safest).map(|outfit| outfit.on(rig)).collect()
    }
}

fn square(value: f32) -> f32 {
    value * value
}
