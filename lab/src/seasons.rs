//! Many seasons: what each bad habit costs beside the careful bot, on the same seeds.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use serde::Serialize;
use shades_campaign::definition::Definition;
use shades_contracts::game::Lanes;

use crate::bot::Bot;
use crate::conduct::Conduct;
use crate::season::{Season, SeasonError, SeasonPlan, Sketches, play_season};

/// How one conduct fared. Each figure is a mean over the seasons.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    /// Whose.
    pub conduct: Conduct,
    /// The money at the end, $.
    pub money: f64,
    /// That, less the careful bot's, $.
    pub against_careful: f64,
    /// The standard error of that difference, $.
    pub standard_error: f64,
    /// The jobs won.
    pub wins: f64,
    /// The strikes that landed.
    pub strikes: f64,
    /// The share of seasons in which the licence was lost.
    pub licences_lost: f64,
}

impl Standing {
    /// Whether it is behind the careful bot by more than twice the standard error.
    pub fn is_measurably_worse(&self) -> bool {
        self.against_careful < -2.0 * self.standard_error
    }
}

/// Plays the season of each seed with each conduct, on all cores. `done` hears as each seed ends.
pub fn compare_conduct(
    definition: &Definition,
    lanes: Lanes,
    seeds: RangeInclusive<u32>,
    done: &(dyn Fn() + Sync),
) -> Result<Vec<Standing>, SeasonError> {
    let play = |seed| {
        let mut sketches = Sketches::default();
        let seasons = Conduct::ALL.into_iter().map(|conduct| {
            let plan = SeasonPlan { seed, bot: Bot::Active, conduct };
            let season = play_season(definition.clone(), lanes, plan, &mut sketches, &mut |_| {})?;
            Ok(Season { events: Vec::new(), ..season })
        });
        seasons.collect::<Result<Vec<_>, SeasonError>>().inspect(|_| done())
    };
    let played = seeds.into_par_iter().map(play).collect::<Result<Vec<_>, _>>()?;
    let count = played.len() as f64;
    let standing = |conduct: Conduct| {
        let mean = |of: &dyn Fn(&Season, &Season) -> f64| {
            played.iter().map(|row| of(&row[conduct as usize], &row[0])).sum::<f64>() / count
        };
        let gap = |it: &Season, careful: &Season| f64::from(it.money - careful.money);
        let against_careful = mean(&gap);
        let spread = mean(&|it, careful| {
            (gap(it, careful) - against_careful) * (gap(it, careful) - against_careful)
        });
        Standing {
            conduct,
            money: mean(&|it, _| it.money.into()),
            against_careful,
            standard_error: (spread / (count - 1.0).max(1.0)).sqrt(),
            wins: mean(&|it, _| it.jobs.iter().filter(|job| job.result.won).count() as f64),
            strikes: mean(&|it, _| it.strikes.into()),
            licences_lost: mean(&|it, _| it.licence_lost_at.is_some().into()),
        }
    };
    Ok(Conduct::ALL.map(standing).into())
}
