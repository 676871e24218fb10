//! What can be wrong with achievements, stars, tools and the party's toasts.

use shades_contracts::core::{Findings, Known, quoted};

use super::registry;
use crate::definition::{Definition, ToolEffect};

impl Definition {
    pub(super) fn check_rewards(&self, found: &mut Findings, jobs: &Known<'_>, people: &Known<'_>) {
        registry(
            found,
            "achievement",
            "achievements.id",
            self.achievements.iter().map(|it| &it.id),
        );
        for (index, achievement) in self.achievements.iter().enumerate() {
            found.refers(format!("achievements[{index}].job"), &achievement.job, jobs);
        }
        for (index, job) in self.jobs.iter().enumerate() {
            for (place, star) in job.stars.iter().enumerate() {
                let at = |field: &str| format!("jobs[{index}].stars[{place}].{field}");
                if star.name.trim().is_empty() {
                    found.add(&at("name"), "it is empty".into(), "say how the star is earned");
                }
                if star.job.as_ref().is_some_and(|other| *other != job.id) {
                    found.add(&at("job"), "a star is earned on its own job".into(), "leave it out");
                }
                if star.least_vibe.is_some() && job.street.is_none() {
                    let message = "this job has no vibe, so it could never be earned".into();
                    found.add(&at("least_vibe"), message, "give the job a street");
                }
            }
        }
        registry(found, "tool", "tools.id", self.tools.iter().map(|it| &it.id));
        for (index, tool) in self.tools.iter().enumerate() {
            for (place, effect) in
                tool.effects.iter().enumerate().filter(|it| it.1.field().is_none())
            {
                let choices: Vec<_> = ToolEffect::choices().map(|(path, _)| path).collect();
                found.add(
                    &format!("tools[{index}].effects[{place}].tuning"),
                    format!("{} is not a number that a tool may change", quoted(&effect.tuning)),
                    format!("a tool helps only the hands: {}", choices.join(", ")),
                );
            }
        }
        for (index, toast) in self.toasts.iter().enumerate() {
            found.refers(format!("toasts[{index}].speaker"), &toast.speaker, people);
            found.refers(format!("toasts[{index}].job"), &toast.job, jobs);
        }
    }
}
