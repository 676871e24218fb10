//! The figures against their targets.

use std::collections::BTreeSet;

use serde::Serialize;
use shades_contracts::sail::{Rig, TENSION_RANGE};

use super::job::{ANCHOR_SETS, JobBalance};
use super::trials::percent;
use crate::bot::Skill;

/// One figure against its target.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Check {
    /// What was measured.
    pub name: String,
    /// The job that it was measured in, or none for the whole season.
    pub job: Option<String>,
    /// The figure.
    pub figure: f64,
    /// What the figure counts, such as `%` or `points`.
    pub unit: &'static str,
    /// What it should be.
    pub target: String,
    /// Whether it is.
    pub met: bool,
}

/// A check that each job must meet.
struct Rule {
    name: &'static str,
    unit: &'static str,
    target: &'static str,
    figure: fn(&JobBalance) -> f64,
    is_met: fn(f64) -> bool,
}

const RULES: [Rule; 6] = [
    Rule {
        name: "Random legal rigs win",
        unit: "%",
        target: "5 to 25",
        figure: |job| job.random.percent(),
        is_met: |figure| (5.0..=25.0).contains(&figure),
    },
    Rule {
        name: "The best rig found wins",
        unit: "%",
        target: "at least 75",
        figure: |job| job.best.first().map_or(0.0, |best| best.score.percent()),
        is_met: |figure| figure >= 75.0,
    },
    Rule {
        name: "Active beats idle by",
        unit: "points",
        target: "at least 20",
        figure: |job| {
            let more = f64::from(job.middling.wins) - f64::from(job.middling_idle.wins);
            100.0 * more / f64::from(job.middling.storms)
        },
        is_met: |figure| figure >= 20.0,
    },
    Rule {
        name: "Anchor sets that mostly win",
        unit: "sets",
        target: "3",
        figure: |job| job.best.iter().filter(|set| set.score.percent() > 50.0).count() as f64,
        is_met: |figure| figure >= ANCHOR_SETS as f64,
    },
    Rule {
        name: "Four shackles lose a corner",
        unit: "%",
        target: "over 50",
        figure: |job| percent(job.shackles_broke, job.middling.storms),
        is_met: |figure| figure > 50.0,
    },
    Rule {
        name: "Four carabiners and spares win",
        unit: "%",
        target: "under 20",
        figure: |job| job.carabiners.percent(),
        is_met: |figure| figure < 20.0,
    },
];

/// Every check. Those that compare jobs are left out when there is only one.
pub(super) fn judge(jobs: &[JobBalance]) -> Vec<Check> {
    let in_job = |rule: &Rule, job: &JobBalance| Check {
        name: rule.name.into(),
        job: Some(job.id.clone()),
        figure: (rule.figure)(job),
        unit: rule.unit,
        target: rule.target.into(),
        met: (rule.is_met)((rule.figure)(job)),
    };
    let mut checks: Vec<_> =
        RULES.iter().flat_map(|rule| jobs.iter().map(move |job| in_job(rule, job))).collect();
    if jobs.len() > 1 {
        checks.extend(between(jobs));
        checks.extend(use_of_defences(jobs));
    }
    checks.extend(Skill::ALL.map(|skill| worth_of(skill, jobs)));
    checks
}

fn between(jobs: &[JobBalance]) -> [Check; 3] {
    let check = |name: &str, figure: usize, unit, target, met| Check {
        name: name.into(),
        job: None,
        figure: figure as f64,
        unit,
        target,
        met,
    };
    let half = jobs.len() / 2;

    let recipes: Vec<_> = jobs.iter().filter_map(recipe).collect();
    let sharing = |recipe| recipes.iter().filter(|other| *other == recipe).count();
    let commonest = recipes.iter().map(sharing).max().unwrap_or(0);

    let mut tensions: Vec<_> = jobs.iter().filter_map(JobBalance::best_tension).collect();
    let ends = [*TENSION_RANGE.start(), *TENSION_RANGE.end()];
    let inside = tensions.iter().filter(|tension| !ends.contains(tension)).count();
    tensions.sort_by(f32::total_cmp);
    tensions.dedup();
    let different = tensions.len();

    [
        check(
            "One recipe is best on",
            commonest,
            "jobs",
            format!("at most {half}"),
            commonest <= half,
        ),
        check(
            "Different best tensions",
            different,
            "tensions",
            "at least 2".into(),
            different >= 2,
        ),
        check(
            "Best tension is inside the range on",
            inside,
            "jobs",
            format!("over {half}"),
            inside > half,
        ),
    ]
}

/// Each defence must be in the best rig of some job that sells it, but not of every one.
fn use_of_defences(jobs: &[JobBalance]) -> impl Iterator<Item = Check> {
    let names: BTreeSet<_> = jobs.iter().flat_map(|job| &job.defences).collect();
    names.into_iter().map(|name| {
        let selling = jobs.iter().filter(|job| job.defences.contains(name));
        let best_rigs = selling.clone().filter_map(|job| job.best.first()).map(|best| &best.rig);
        let has_it = |rig: &&Rig| rig.defences.iter().any(|defence| defence.model.name == *name);
        let (using, selling) = (best_rigs.filter(has_it).count(), selling.count());
        Check {
            name: format!("The {name} is in the best rig of"),
            job: None,
            figure: using as f64,
            unit: "jobs",
            target: format!("some of {selling}, not all"),
            met: (1..selling).contains(&using),
        }
    })
}

/// All of a job's best rig that could be carried to another yard: everything but its anchors.
fn recipe(job: &JobBalance) -> Option<(Vec<&str>, u32, f32)> {
    let rig = &job.best.first()?.rig;
    let mut gear: Vec<_> = rig.all_corners().map(|at| at.hardware.name.as_str()).collect();
    gear.extend(rig.defences.iter().map(|defence| defence.model.name.as_str()));
    gear.extend(rig.fabrics().map(|fabric| fabric.name.as_str()));
    gear.sort_unstable();
    Some((gear, rig.spares, rig.most_tension()))
}

/// The garden that `skill` saves in the mean storm, against twice that figure's standard error.
fn worth_of(skill: Skill, jobs: &[JobBalance]) -> Check {
    let worths = jobs.iter().flat_map(|job| &job.skills).filter(|worth| worth.skill == skill);
    let gains: Vec<_> =
        worths.flat_map(|it| &it.gains).map(|&gain| 100.0 * f64::from(gain)).collect();
    let count = gains.len().max(1) as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let squares: f64 = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum();
    let noise = 2.0 * (squares / (count - 1.0).max(1.0) / count).sqrt();
    Check {
        name: format!("Garden lost by not {}", skill.name()),
        job: None,
        figure: mean,
        unit: "points",
        target: format!("over {noise:.2}"),
        met: gains.len() > 1 && mean > noise,
    }
}
