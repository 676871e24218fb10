//! The rig once its advice has been taken, which is what its parts are chosen for.

use rayon::prelude::*;

use super::PlanError;
use super::bench::{Bench, Rig};
use super::link::{Link, Part};
use super::shedding::softest_under;
use super::trial::{Trial, by_case};
use crate::strength::LimitState;

/// The rigs that a layout goes through, and the loads on the last.
pub(super) struct Advised {
    /// From the one that stands now to the one with no failing post, with each new post taken as rigid.
    pub(super) rigs: Vec<Rig>,
    /// That last one where the cloth holds rain: on the softest posts that are offered, and then with its unknown
    /// fixings on walls and trees soft too.
    pub(super) softened: [Option<Rig>; 2],
    /// The cases of that last one, and the rain on those two.
    pub(super) trials: Vec<Trial>,
    /// Each part that is there now, in every case of every rig.
    pub(super) links: Vec<Link>,
}

impl Advised {
    pub(super) fn rebuilt(&self) -> &Rig {
        &self.rigs[self.rigs.len() - 1]
    }

    pub(super) fn is_filling(&self) -> bool {
        self.rebuilt().is_filling() || self.softened.iter().flatten().any(Rig::is_filling)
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
    /// described, so that leaving it out changes nothing. So does one of which only the stiffness is known, since
    /// the post that is advised in its place may be stiffer.
    pub(super) fn rebuild(&self, standing: Rig, trials: Vec<Trial>) -> Result<Advised, PlanError> {
        let links_in =
            |trials: &[Trial]| self.links(&by_case(trials), self.gust.speed, LimitState::Margins);
        let links = links_in(&trials);
        let mut advised = Advised { rigs: vec![standing], softened: [None, None], trials, links };
        let mut replaced = Vec::new();
        loop {
            let fails = |place: &usize| {
                let mut own =
                    advised.links.iter().filter(|it| (it.corner, it.part) == (*place, Part::Post));
                self.layout.mounts[*place].is_post_undescribed() || own.any(|it| it.usage > 1.0)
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

        // Real fixings give under a pond, which deepens it. One that rigid ones would hold can then run away.
        let corners: Vec<_> =
            (0..self.layout.mounts.len()).map(|it| self.corner(it, &advised)).collect();
        let of_post = |place: usize| {
            Some(corners[place].post.as_ref()?.softest()?.stiffness(corners[place].height))
        };
        let of_any = |place: usize| match corners[place].post {
            Some(_) => of_post(place),
            None => Some(softest_under(corners[place].design_load)),
        };
        let softened = [self.rig_with(&replaced, of_post)?, self.rig_with(&replaced, of_any)?];
        let mut last = advised.rebuilt().stiffness.clone();
        advised.softened = softened.map(|rig| {
            Some(rig)
                .filter(|it| std::mem::replace(&mut last, it.stiffness.clone()) != it.stiffness)
        });
        let cuts: Vec<_> = advised.softened.iter().flatten().flat_map(|rig| &rig.cuts).collect();
        let rain = |cut| Ok(self.downpour(cut)?.trial.clone());
        let rains = cuts.into_par_iter().map(rain).collect::<Result<Vec<_>, PlanError>>()?;
        advised.links.extend(links_in(&rains));
        advised.trials.extend(rains);
        Ok(advised)
    }
}
