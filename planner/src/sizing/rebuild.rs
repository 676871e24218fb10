//! The rig once its advice has been taken, which is what its parts are chosen for.

use rayon::prelude::*;

use super::PlanError;
use super::bench::{Bench, Rig};
use super::link::{Link, Part};
use super::trial::{Trial, by_case};
use crate::strength::LimitState;

/// The rigs that a layout goes through, and the loads on the last.
pub(super) struct Advised {
    /// From the one that stands now to the one with no failing post, with each new post taken as rigid.
    pub(super) rigs: Vec<Rig>,
    /// That last one on the softest posts that are offered, where the cloth holds rain.
    pub(super) softest: Option<Rig>,
    /// The cases of those two.
    pub(super) trials: Vec<Trial>,
    /// Each part that is there now, in every case of every rig.
    pub(super) links: Vec<Link>,
}

impl Advised {
    pub(super) fn rebuilt(&self) -> &Rig {
        &self.rigs[self.rigs.len() - 1]
    }

    pub(super) fn is_filling(&self) -> bool {
        self.rebuilt().is_filling() || self.softest.iter().any(Rig::is_filling)
    }
}

impl Bench<'_> {
    pub(super) fn every_case(&self, rig: &Rig) -> Result<Vec<Trial>, PlanError> {
        let on =
            |cut| Ok([self.still_air(cut), self.hail(cut)?, self.downpour(cut)?.trial.clone()]);
        let weights = || rig.cuts.par_iter().map(on).collect::<Result<Vec<_>, PlanError>>();
        let winds = || rayon::join(|| self.code_winds(rig, self.gust.speed), || self.storms(rig));
        let (weights, (code, storms)) = rayon::join(weights, winds);
        Ok([weights?.concat(), code?, storms?].concat())
    }

    /// From the rig that is `standing`, and its `trials`. A post that fails then counts as one that was never
    /// described, so that leaving it out changes nothing.
    pub(super) fn rebuild(&self, standing: Rig, trials: Vec<Trial>) -> Result<Advised, PlanError> {
        let links_in = |trials: &[Trial]| {
            self.layout.links(&by_case(trials), self.gust.speed, LimitState::Margins)
        };
        let links = links_in(&trials);
        let mut advised = Advised { rigs: vec![standing], softest: None, trials, links };
        let mut replaced = Vec::new();
        loop {
            let fails = |place: &usize| {
                let mut own =
                    advised.links.iter().filter(|it| (it.corner, it.part) == (*place, Part::Post));
                own.any(|it| it.usage > 1.0)
            };
            let failing: Vec<_> = (0..self.layout.mounts.len()).filter(fails).collect();
            if std::mem::replace(&mut replaced, failing) == replaced {
                break;
            }
            // A new post is stiffer than the one that it replaces, which draws more load to it and to the others.
            advised.rigs.push(self.rig(&replaced)?);
            advised.trials = self.every_case(advised.rebuilt())?;
            advised.links.extend(links_in(&advised.trials));
        }
        if self.lets_rain_through() || advised.is_filling() {
            return Ok(advised);
        }

        // Real posts lean in under a pond, which deepens it. One that rigid posts would hold can then run away.
        let softest =
            self.rig_with(&replaced, |place| self.corner(place, &advised).post?.softest())?;
        if softest.stiffness != advised.rebuilt().stiffness {
            let rain = |cut| Ok(self.downpour(cut)?.trial.clone());
            let rains = softest.cuts.par_iter().map(rain).collect::<Result<Vec<_>, PlanError>>()?;
            advised.links.extend(links_in(&rains));
            advised.trials.extend(rains);
            advised.softest = Some(softest);
        }
        Ok(advised)
    }
}
