//! The parts that the pack's editor is divided into.

use shades_campaign::definition::Definition;
use shades_contracts::street::Counter;

use super::fields::is_within;
use crate::wording::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Topic {
    /// By its place in the pack.
    Job(usize),
    About,
    People,
    Archetypes,
    Names,
    Stakes,
    Reactions,
    Dialogue,
    Cues,
    Radio,
    Questions,
    /// Those at the counter that has this place in [`Counter::ALL`].
    Rulings(usize),
}

impl Topic {
    /// All of them, under their headings.
    pub(super) fn of(pack: &Definition) -> [(&'static str, Vec<Self>); 4] {
        use Topic::*;
        [
            ("Jobs", (0..pack.jobs.len()).map(Job).collect()),
            ("The street", vec![About, People, Archetypes, Names, Stakes, Reactions]),
            ("What is said", vec![Dialogue, Cues, Radio, Questions]),
            ("Rulings", (0..Counter::ALL.len()).map(Rulings).collect()),
        ]
    }

    /// Its name, and what it holds.
    pub(super) fn about(self, pack: &Definition) -> (String, &'static str) {
        let (name, holds) = match self {
            Self::Job(place) => (
                pack.jobs.get(place).map_or("", |job| &job.name),
                "Its yard and storm are a scenario. All else about it is here.",
            ),
            Self::About => {
                ("This pack", "Careers are kept by its name, so give your pack its own.")
            }
            Self::People => ("People", "Those with a name, as eight runs draw them."),
            Self::Archetypes => ("Kinds of people", "What strangers are drawn from."),
            Self::Names => ("Names", "Who is who, and what is printed on tags and IDs."),
            Self::Stakes => ("Stakes", "What the paperwork is worth."),
            Self::Reactions => ("Meters in a storm", "What each thing that happens does to them."),
            Self::Dialogue => ("Dialogue", "What is said on arriving, and after a win or a loss."),
            Self::Cues => ("Remarks", "In a grudge, {job} stands for the job that it is about."),
            Self::Radio => ("The radio", "What the host calls about in a storm."),
            Self::Questions => ("The job sheet", "How each question reads."),
            Self::Rulings(place) => (
                Counter::ALL[place].name(),
                match Counter::ALL[place] {
                    Counter::Bin => {
                        "Give sound and dodgy lots the same replies, or they are a tell."
                    }
                    _ => "What each verdict does to the meters, and what is said back.",
                },
            ),
        };
        (capitalised(name), holds)
    }

    /// The one that shows the field at `path`, if any does.
    pub(super) fn holding(path: &str, pack: &Definition) -> Option<Self> {
        let place_in = |list: &str| {
            path.strip_prefix(list)?.strip_prefix('[')?.split(']').next()?.parse::<usize>().ok()
        };
        let ruling = place_in("lore.rulings").and_then(|place| pack.content.rulings.get(place));
        let others = [
            ("metadata", Self::About),
            ("people", Self::People),
            ("dialogue", Self::Dialogue),
            ("lore.archetypes", Self::Archetypes),
            ("lore.stakes", Self::Stakes),
            ("lore.reactions", Self::Reactions),
            ("lore.lines", Self::Cues),
            ("lore.radio", Self::Radio),
            ("lore.questions", Self::Questions),
            ("lore.rulings", Self::Rulings(ruling.map_or(0, |it| it.at as usize))),
            ("lore", Self::Names),
        ];
        let other = others.into_iter().find(|(outer, _)| is_within(path, outer));
        place_in("jobs").map(Self::Job).or(other.map(|(_, topic)| topic))
    }
}
