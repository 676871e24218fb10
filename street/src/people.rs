//! People, drawn from the run's seed.

use shades_contracts::core::Rng;
use shades_contracts::street::*;

use crate::draws::Draws;

pub(crate) fn folk(content: &StreetContent, archetype: Archetype) -> Option<&Folk> {
    content.archetypes.iter().find(|folk| folk.archetype == archetype)
}

/// A casting with no name is given one.
pub(crate) fn person(content: &StreetContent, seed: u32, casting: &Casting) -> Person {
    let mut rng = Rng::stream(seed, &format!("street/person/{}", casting.id));
    let Casting { id, name, archetype, .. } = casting.clone();
    let mut person = Person { id, name, archetype, ..Person::default() };
    let folk = folk(content, archetype);
    if let Some(folk) = folk {
        person.age = rng.whole(folk.ages);
        person.tolerance = tenths(rng.between(folk.tolerance));
        person.thirst = tenths(rng.between(folk.thirst));
        let given = one_of(&folk.names, rng.next_u32());
        if person.name.is_empty() {
            person.name = given.into();
        }
    }
    person.age = casting.age.unwrap_or(person.age);
    person.appearance = dressed(folk.map_or(&[], |folk| &folk.wardrobe), person.age, &mut rng);
    let mut features = Rng::stream(seed, &format!("street/face/{}", casting.id));
    person.appearance.face = Face::default().stepped([(); 5].map(|()| features.next_u32()));
    person.appearance.skin = casting.skin.unwrap_or(person.appearance.skin);
    casting.wears.iter().for_each(|&worn| person.appearance.wear(worn));
    person
}

/// The one of the visit's cast who has this id.
pub(crate) fn named(content: &StreetContent, visit: &Visit<'_>, id: &str) -> Person {
    let unlisted = Casting { id: id.into(), ..Casting::default() };
    person(content, visit.seed, visit.cast.iter().find(|it| it.id == id).unwrap_or(&unlisted))
}

/// So that a saved guest reads as a designer would type one.
pub(crate) fn tenths(figure: f32) -> f32 {
    (figure * 10.0).round() / 10.0
}

fn dressed(wardrobe: &[Garment], age: u32, rng: &mut Rng) -> Appearance {
    use Colour::*;
    let mut appearance = Appearance { skin: rng.pick(&Skin::ALL), ..Appearance::default() };
    for plain in appearance.outfit() {
        let slot = plain.garment.slot();
        let choices: Vec<_> = wardrobe.iter().filter(|garment| garment.slot() == slot).collect();
        let garment = choices.get(rng.below(choices.len() as u32) as usize);
        let colour = match slot {
            Slot::Hair if age >= 60 => rng.pick(&[Grey, White]),
            Slot::Hair => rng.pick(&[Black, Brown, Blonde, Ginger]),
            Slot::Shoes | Slot::Legs => rng.pick(&[Black, Navy, Khaki, Grey, Brown, Sky, Maroon]),
            _ => rng.pick(&[White, Sky, Teal, Green, Yellow, Orange, Red, Maroon, Pink, Purple]),
        };
        appearance.wear(Worn { garment: garment.map_or(plain.garment, |it| **it), colour });
    }
    appearance
}
