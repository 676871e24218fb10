//! Joining names to what they name, whatever their letter case and stray spaces.

use std::collections::BTreeMap;
use std::sync::Arc;

use shades_contracts::core::folded;
use shades_contracts::player::key_names;

use super::Definition;

/// The right spelling of each name, by its folded form.
struct Spellings(BTreeMap<String, String>);

impl Spellings {
    fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(|name| (folded(name), name.into())).collect())
    }

    fn mend<'a>(&self, uses: impl IntoIterator<Item = &'a mut String>) {
        for name in uses {
            if let Some(spelling) = self.0.get(&folded(name)) {
                name.clone_from(spelling);
            }
        }
    }
}

impl Definition {
    /// Spells the anchors that claims and rules name as their yards do, once those have been read.
    pub fn respell_anchors(&mut self) {
        for job in &mut self.jobs {
            let Some((booking, yard)) = job.street.as_mut().zip(self.scenarios.get(&job.scenario))
            else {
                continue;
            };
            let anchors =
                Spellings::of(yard.site.anchors.iter().flat_map(|it| [&*it.kind, &*it.id]));
            anchors.mend(booking.claim.iter_mut().map(|claim| &mut claim.anchor));
            anchors.mend(booking.rules.iter_mut().flat_map(|rule| &mut rule.anchors));
        }
    }

    /// Spells each reference as the id that it matches.
    pub fn respell(&mut self) {
        let fabrics = Spellings::of(self.fabrics.iter().map(|it| it.name.as_str()));
        let defences = Spellings::of(self.defences.iter().map(|it| it.name.as_str()));
        let props = Spellings::of(self.props.iter().map(|it| it.id.as_str()));
        let people = Spellings::of(self.people.iter().map(|it| it.id.as_str()));
        let dialogue = Spellings::of(self.dialogue.iter().map(|it| it.id.as_str()));
        let jobs = Spellings::of(self.jobs.iter().map(|it| it.id.as_str()));
        let regions = Spellings::of(self.map.regions.iter().map(|it| it.id.as_str()));

        for job in &mut self.jobs {
            people.mend([&mut job.client]);
            fabrics.mend(&mut job.fabrics);
            defences.mend(&mut job.defences);
            props.mend(job.props.iter_mut().map(|placed| &mut placed.prop));
            dialogue.mend([&mut job.brief, &mut job.won, &mut job.lost].into_iter().flatten());
        }
        let content = Arc::make_mut(&mut self.content);
        people.mend([&mut content.boss, &mut content.inspector]);
        for booking in self.jobs.iter_mut().flat_map(|job| &mut job.street) {
            people.mend(&mut booking.invited);
            people.mend(booking.bin.iter_mut().map(|bin| &mut bin.seller));
            people.mend(booking.claim.iter_mut().map(|claim| &mut claim.speaker));
            people.mend(booking.gate.iter_mut().flat_map(|gate| &mut gate.regulars));
        }
        for solid in self.props.iter_mut().flat_map(|prop| &mut prop.solids) {
            solid.kind = folded(&solid.kind);
        }
        people.mend(self.dialogue.iter_mut().map(|said| &mut said.speaker));
        jobs.mend(self.achievements.iter_mut().flat_map(|achievement| &mut achievement.job));
        for toast in &mut self.toasts {
            people.mend([&mut toast.speaker]);
            jobs.mend(&mut toast.job);
        }
        for effect in self.tools.iter_mut().flat_map(|tool| &mut tool.effects) {
            effect.tuning = effect.tuning.trim().to_lowercase();
        }
        jobs.mend([&mut self.scenes.backdrop]);
        jobs.mend(self.sound.iter_mut().flat_map(|place| &mut place.job));
        dialogue.mend(&mut self.scenes.welcome);
        regions.mend([&mut self.map.start]);
        jobs.mend(self.map.regions.iter_mut().map(|region| &mut region.job));
        for gate in &mut self.map.unlocks {
            regions.mend([&mut gate.from, &mut gate.to]);
            jobs.mend(&mut gate.needs);
        }

        let maps = self.controls.iter_mut().map(|map| &mut map.id);
        maps.chain(self.modes.iter_mut().map(|mode| &mut mode.input_map))
            .for_each(|id| *id = folded(id));
        let bindings = self.controls.iter_mut().flat_map(|map| &mut map.bindings);
        Spellings::of(key_names()).mend(bindings.flat_map(|binding| &mut binding.keys));
    }
}
