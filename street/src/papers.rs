//! Dating papers, forging them, and reading their tells.

use chrono::{Days, NaiveDate};
use shades_contracts::core::Rng;
use shades_contracts::street::*;

use crate::draws::Draws;

/// The chance that a date is within days of the line, where it takes a second look.
const CLOSE_CALL: f32 = 0.5;
/// The chance that a fake has a second tell.
const SLOPPY: f32 = 0.25;

/// A last day that is today or later, or else one that has passed.
pub(crate) fn expiry(today: NaiveDate, is_expired: bool, rng: &mut Rng) -> NaiveDate {
    let days = u64::from(if rng.chance(CLOSE_CALL) { rng.below(4) } else { rng.below(330) });
    if is_expired { today - Days::new(days + 1) } else { today + Days::new(days) }
}

/// Gives `papers` one tell, or two.
pub(crate) fn forge(papers: &mut Papers, names: &Names, rng: &mut Rng) {
    let first = rng.below(4);
    let second = rng.chance(SLOPPY).then(|| (first + 1 + rng.below(3)) % 4);
    for place in [first].into_iter().chain(second) {
        match Tell::ALL[place as usize] {
            Tell::Peeling => papers.is_peeling = true,
            Tell::Hologram => papers.hologram = other_than(Hologram::GENUINE, &Hologram::ALL, rng),
            Tell::JokeMaker => papers.maker = one_of(&names.jokes, rng.next_u32()).into(),
            Tell::Picture => papers.picture = something_else(papers.picture, rng),
        }
    }
}

fn other_than<T: Copy + PartialEq>(real: T, among: &[T], rng: &mut Rng) -> T {
    let others: Vec<_> = among.iter().filter(|it| **it != real).collect();
    *others[rng.below(others.len() as u32) as usize]
}

/// A face differs in every feature and in its hair's shape as well as in colours, so that no tell rests on colour alone.
fn something_else(picture: Picture, rng: &mut Rng) -> Picture {
    use Garment::{Bald, Bun, LongHair};
    match picture {
        Picture::Fitting(shape) => Picture::Fitting(other_than(shape, &FittingShape::ALL, rng)),
        Picture::Face(mut face) => {
            face.skin = Skin::ALL[(face.skin as usize + rng.whole([2, 3]) as usize) % 5];
            face.face = face.face.stepped([2, 3, 2, 3, 2]);
            let is_short = matches!(face.hair.garment, Bald | Garment::Crop | Bun);
            face.hair = Worn {
                garment: if is_short { LongHair } else { rng.pick(&[Bald, Bun]) },
                colour: other_than(face.hair.colour, &Colour::NATURAL, rng),
            };
            Picture::Face(face)
        }
    }
}

/// The tells that a subject's papers show, held against the subject and the list of real names.
pub(crate) fn tells(content: &StreetContent, subject: &Subject) -> Vec<Tell> {
    let Some(papers) = &subject.papers else { return Vec::new() };
    let bearer = &subject.person.appearance;
    let is_a_likeness = match (&subject.matter, papers.picture) {
        (Matter::Goods { shape, .. }, picture) => picture == Picture::Fitting(*shape),
        (_, Picture::Face(it)) => {
            (it.skin, it.face, it.hair) == (bearer.skin, bearer.face, bearer.hair)
        }
        (_, Picture::Fitting(_)) => false,
    };
    let is_shown = |tell: &Tell| match tell {
        Tell::Peeling => papers.is_peeling,
        Tell::Hologram => papers.hologram != Hologram::GENUINE,
        Tell::JokeMaker => !content.names_at(subject.counter()).genuine.contains(&papers.maker),
        Tell::Picture => !is_a_likeness,
    };
    Tell::ALL.into_iter().filter(is_shown).collect()
}
