//! The bargain bin's lots.

use chrono::Months;
use shades_contracts::core::Rng;
use shades_contracts::sail::Hardware;
use shades_contracts::street::*;

use crate::draws::{Draws, stream};
use crate::{papers, people};

/// The chance that honest goods get a shifty pitch too, so that one is a hint and not a proof.
const FALSE_ALARM: f32 = 0.15;

pub(crate) fn lots(content: &StreetContent, visit: &Visit<'_>, bin: &Bin) -> Vec<Subject> {
    let mut seller = people::named(content, visit, &bin.seller);
    let is_disguised = visit.ledger.grudge_of(&seller.id).is_some_and(|it| it.job != visit.job);
    if is_disguised {
        seller.name = one_of(&content.aliases, stream(visit, "alias").next_u32()).into();
        seller.appearance.wear(Worn { garment: Garment::Disguise, colour: Colour::Black });
    }
    let mut rng = stream(visit, "bin");
    let first_pitch = rng.below(1000);
    let lot = |index: u32| {
        let mut rng = rng.item(index);
        let mut lot = lot(content, visit, bin, seller.clone(), &mut rng);
        let cue = match rng.chance(FALSE_ALARM) || lot.has_stash {
            true => Cue::ShiftyPitch,
            false if is_disguised => Cue::DisguisedPitch,
            false => Cue::Pitch,
        };
        lot.patter = content.line(cue, first_pitch + index).into();
        lot
    };
    (0..bin.tags).map(lot).collect()
}

fn lot(
    content: &StreetContent,
    visit: &Visit<'_>,
    bin: &Bin,
    person: Person,
    rng: &mut Rng,
) -> Subject {
    let is_fake = rng.chance(bin.fakes);
    // A forger can print any date, and has no need to steal.
    let [is_expired, has_stash] = [bin.expired, bin.stolen].map(|of| rng.chance(of) && !is_fake);
    let shape = rng.pick(&[FittingShape::Bow, FittingShape::Dee]);
    let expires = papers::expiry(visit.today, is_expired, rng);
    let mut tag = Papers {
        name: bin.hardware.name.clone(),
        maker: one_of(&content.makers.genuine, rng.next_u32()).into(),
        dated: expires - Months::new(12),
        expires,
        hologram: Hologram::GENUINE,
        is_peeling: false,
        picture: Picture::Fitting(shape),
    };
    let cost = rng.between(bin.price).round().max(bin.price[0]);
    let holds = (bin.hardware.rating * rng.between(bin.fake_strength)).floor().max(1.0);
    if is_fake {
        papers::forge(&mut tag, &content.makers, rng);
    }
    let hardware = Hardware { cost, strength: is_fake.then_some(holds), ..bin.hardware.clone() };
    let mut lot = Subject {
        person,
        patter: String::new(),
        matter: Matter::Goods { hardware, shape },
        papers: Some(tag),
        is_fake,
        has_stash,
        claim: None,
    };
    let tells = papers::tells(content, &lot);
    if let Matter::Goods { hardware, .. } = &mut lot.matter {
        hardware.tells = tells;
    }
    lot
}
