//! What can be wrong with the street's content.

use shades_contracts::core::{folded, quoted};
use shades_contracts::street::{
    Archetype, Case, Counter, Cue, Names, Question, StreetContent, Trouble,
};

use super::findings::{Findings, Known, MOST_ENTRIES, spelt};
use crate::definition::Definition;

/// What a verdict can come to at `counter`.
fn cases_at(counter: Counter) -> impl Iterator<Item = (Counter, Case)> {
    let never: &[Case] = match counter {
        Counter::Claim => &[Case::Found, Case::Waited],
        Counter::Bin => &[Case::Vouched, Case::Disowned],
        Counter::Gate => &[],
    };
    Case::ALL.into_iter().filter(|case| !never.contains(case)).map(move |case| (counter, case))
}

impl Definition {
    /// A pack whose jobs have no street needs no content for it.
    pub(super) fn check_content(&self, found: &mut Findings, people: &Known<'_>) {
        for (index, age) in
            self.people.iter().enumerate().filter_map(|(at, it)| Some((at, it.age?)))
        {
            found.within(format!("people[{index}].age"), age as f32, 0.0, 120.0);
        }
        if self.jobs.iter().all(|job| job.street.is_none()) {
            return;
        }
        found.refers("lore.boss".into(), &self.content.boss, "person", people);
        found.refers("lore.inspector".into(), &self.content.inspector, "person", people);
        self.check_folk(found);
        self.check_lines(found);
        self.check_stakes(found);
        for (index, job) in self.jobs.iter().enumerate() {
            self.check_booking(found, index, job, people);
        }
    }

    fn check_folk(&self, found: &mut Findings) {
        let content = &self.content;
        let kinds: Vec<_> = content.archetypes.iter().map(|folk| folk.archetype).collect();
        found.covers("lore.archetypes", &kinds, &Archetype::ALL, spelt);
        for (index, folk) in content.archetypes.iter().enumerate() {
            let at = |field: &str| format!("lore.archetypes[{index}].{field}");
            found.span(at("ages"), folk.ages.map(|age| age as f32), [1.0, 120.0]);
            found.span(at("tolerance"), folk.tolerance, [0.5, 50.0]);
            found.span(at("thirst"), folk.thirst, [0.0, 50.0]);
            found.span(at("head_start"), folk.head_start, [0.0, 2.0]);
            found.some(at("names"), &folk.names);
            found.some(at("patter"), &folk.patter);
            found.some(at("wardrobe"), &folk.wardrobe);
        }
        found.some("lore.surnames".into(), &content.surnames);
        found.some("lore.aliases".into(), &content.aliases);
        for (field, Names { genuine, jokes }) in
            [("makers", &content.makers), ("issuers", &content.issuers)]
        {
            // The player is shown every genuine name beside the papers.
            found.count(format!("lore.{field}.genuine"), genuine.len(), 1, 4);
            found.some(format!("lore.{field}.jokes"), jokes);
            for (index, joke) in jokes.iter().enumerate().take(MOST_ENTRIES) {
                if genuine.iter().take(4).any(|real| folded(real) == folded(joke)) {
                    let message =
                        format!("{} is genuine too, so it would be no tell", quoted(joke));
                    found.add(format!("lore.{field}.jokes[{index}]"), message, None);
                }
            }
        }
    }

    fn check_lines(&self, found: &mut Findings) {
        let content = &self.content;
        let keys: Vec<_> = content.rulings.iter().map(|it| (it.at, it.case)).collect();
        let needed: Vec<_> = Counter::ALL.into_iter().flat_map(cases_at).collect();
        found.covers("lore.rulings", &keys, &needed, |it| {
            format!("{} at {}", spelt(&it.1), spelt(&it.0))
        });
        for (index, ruling) in content.rulings.iter().enumerate() {
            found.some(format!("lore.rulings[{index}].replies"), &ruling.replies);
            found.limits(&format!("lore.rulings[{index}].shift"), &ruling.shift);
        }
        let cues: Vec<_> = content.lines.iter().map(|it| it.cue).collect();
        found.covers("lore.lines", &cues, &Cue::ALL, spelt);
        for (index, said) in content.lines.iter().enumerate() {
            found.some(format!("lore.lines[{index}].lines"), &said.lines);
        }
        let troubles: Vec<_> = content.radio.iter().map(|it| it.trouble).collect();
        found.covers("lore.radio", &troubles, &Trouble::ALL, spelt);
        for (index, said) in content.radio.iter().enumerate() {
            found.some(format!("lore.radio[{index}].lines"), &said.lines);
        }
        let questions: Vec<_> = content.questions.iter().map(|it| it.question).collect();
        found.covers("lore.questions", &questions, &Question::ALL, spelt);
    }

    fn check_stakes(&self, found: &mut Findings) {
        let StreetContent { stakes, mut reactions, .. } = *self.content;
        found.limits("lore.stakes.opening", &stakes.opening);
        for (name, shift) in reactions.each_mut() {
            found.limits(&format!("lore.reactions.{name}"), shift);
        }
        found.span("lore.stakes.pay".into(), stakes.pay, [0.0, 10.0]);
        found.limits("lore.stakes.owning_up", &stakes.owning_up);
        found.limits("lore.stakes.grudge", &stakes.grudge);
        found.within("lore.stakes.fine".into(), stakes.fine, 0.0, 1e6);
        found.within("lore.stakes.haggle".into(), stakes.haggle, 0.0, 1e6);
        found.chances("lore.stakes", &[("thoroughness", stakes.thoroughness)]);
    }
}
