//! What can be wrong with the jobs, and with what is said, earned and heard in them.

use shades_contracts::core::{Finding, Findings, Known, quoted};
use shades_contracts::game::Scenario;
use shades_contracts::sail::CORNER_COUNT;

use super::registry;
use crate::definition::{Definition, Job, Scene};

impl Definition {
    pub(super) fn check_story(&self, found: &mut Findings) {
        let Self { fabrics, defences, props, people, dialogue, jobs, .. } = self;
        let fabrics = registry(found, "fabric", "fabrics.name", fabrics.iter().map(|it| &it.name));
        let defences =
            registry(found, "defence", "defences.name", defences.iter().map(|it| &it.name));
        let props = registry(found, "prop", "props.id", props.iter().map(|it| &it.id));
        let people = registry(found, "person", "people.id", people.iter().map(|it| &it.id));
        let dialogue = registry(found, "dialogue", "dialogue.id", dialogue.iter().map(|it| &it.id));
        let jobs = registry(found, "job", "jobs.id", jobs.iter().map(|it| &it.id));

        for (index, said) in self.dialogue.iter().enumerate() {
            found.refers(format!("dialogue[{index}].speaker"), &said.speaker, &people);
            if said.lines.is_empty() {
                found.add(
                    &format!("dialogue[{index}].lines"),
                    "there are none".into(),
                    "add a line",
                );
            }
        }
        for (index, job) in self.jobs.iter().enumerate() {
            let at = |field: &str| format!("jobs[{index}].{field}");
            found.refers(at("client"), &job.client, &people);
            for (field, id) in [("brief", &job.brief), ("won", &job.won), ("lost", &job.lost)] {
                found.refers(at(field), id, &dialogue);
            }
            found.each_refers(at("fabrics"), &job.fabrics, &fabrics);
            found.each_refers(at("defences"), &job.defences, &defences);
            for (place, placed) in job.props.iter().enumerate() {
                found.refers(at(&format!("props[{place}].prop")), &placed.prop, &props);
            }
            if !self.scenarios.contains_key(&job.scenario) {
                let message = format!("there is no scenario called {}", quoted(&job.scenario));
                found.note(&at("scenario"), message);
            } else if self.earlier_in_the_yard_of(index).next().is_none()
                && let Some(scenario) = self.example_of(job)
            {
                self.check_yard(found, &at("scenario"), &scenario);
            }
        }
        self.check_rewards(found, &jobs, &people);
        self.check_content(found, &people);
        found.refers("scenes.backdrop", &self.scenes.backdrop, &jobs);
        found.refers("scenes.welcome", &self.scenes.welcome, &dialogue);
    }

    /// The jobs before the one at `index` that have its scenario and props. A yard is checked only once.
    pub fn earlier_in_the_yard_of(&self, index: usize) -> impl Iterator<Item = &Job> {
        let job = &self.jobs[index];
        self.jobs[..index].iter().filter(|it| it.scenario == job.scenario && it.props == job.props)
    }

    fn check_yard(&self, found: &mut Findings, path: &str, scenario: &Scenario) {
        // Its rig is only an example, so a pack's tighter budget is not held against it. Its goods have
        // been checked already.
        let mut own = Scenario { budget: None, ..scenario.clone() };
        own.restock(Default::default());
        for problem in own.problems() {
            found.list.push(Finding { path: path.into(), message: problem.to_string(), ..problem });
        }
        let corners = *CORNER_COUNT.start();
        let cheapest = corners as f32
            * self.hardware.iter().map(|hardware| hardware.cost).fold(f32::MAX, f32::min);
        if scenario.site.anchors.len() < corners {
            found.note(
                path,
                "its site has fewer than three anchors, so no sail can be rigged".into(),
            );
        } else if let Some(budget) = scenario.budget.filter(|&budget| budget < cheapest) {
            let message =
                format!("its budget of ${budget} buys no rig; the cheapest is ${cheapest}");
            found.note(path, message);
        }
    }

    pub(super) fn check_sound(&self, found: &mut Findings) {
        let jobs = Known::new("job", "pack", self.jobs.iter().map(|job| &job.id));
        for (index, place) in self.sound.iter().enumerate() {
            let at = |field: &str| format!("sound[{index}].{field}");
            found.refers(at("job"), &place.job, &jobs);
            if place.job.is_some() && place.scene != Scene::Yard {
                found.add(&at("scene"), "a job is heard only in its yard".into(), "use \"yard\"");
            }
            let mut earlier = self.sound[..index].iter();
            if let Some(first) =
                earlier.position(|it| (it.scene, &it.job) == (place.scene, &place.job))
            {
                found.note(&at("scene"), format!("sound[{first}] is for the same place"));
            }
        }
    }
}
