//! People, tags, IDs and the judge, over many seeds.

use std::collections::BTreeSet;

use chrono::Datelike;

use super::*;

pub(super) const CHECKS: &[Check<MakeStreet>] = &[
    ("a person is their casting, and for the rest one of their archetype", people),
    ("faces differ in every feature, and a photo with another face is a tell", faces),
    ("each chance in a booking comes about that often", chances),
    ("the tells that it finds are those that a player can see, and each turns up", visible),
    ("papers agree with a calendar, and often fall on the line", calendar),
    ("each verdict finds what it is for, with the content's reply and the right charge", verdicts),
    ("a claim is put first, and is judged by its truth", claims),
    ("a new draw in one stream moves no other", separate),
    ("a refused seller returns disguised, and whoever was lied to comes to the gate", grudges),
];

fn on(rules: &dyn StreetRules, seed: u32, booking: &Booking, ledger: &Ledger) -> Vec<Subject> {
    rules.subjects(&Visit { seed, job: "job", booking, today: law().today, cast: &[], ledger })
}

type Look<'a> = &'a mut dyn FnMut(&Subject, &Papers, &[Flaw], &Law<'_>) -> Seen;

/// Every subject of 1,500 seeds, each on its own day of four years that take in a 29 February.
fn each(make: MakeStreet, look: Look<'_>) -> Seen {
    let (rules, booking, ledger) = (rules(make), &street_booking(), &Ledger::default());
    for seed in 0..1500u32 {
        let today = day(2026, 1, 1) + Days::new(seed.into());
        let law = Law { today, rules: &booking.rules, is_full: false };
        for it in rules.subjects(&Visit { seed, job: "job", booking, today, cast: &[], ledger }) {
            let papers = it.papers.as_ref().ok_or("one had no papers")?;
            look(&it, papers, &rules.flaws(&it, &law), &law)
                .map_err(|seen| format!("{seen}: {it:?}"))?;
        }
    }
    Ok(())
}

fn people(make: MakeStreet) -> Seen {
    let (rules, folk) = (rules(make), street_content().archetypes.remove(0));
    let (mut ages, mut worn, mut skins) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..600 {
        let person = rules.person(seed, &Casting { id: "al".into(), ..Casting::default() });
        ensure!(folk.names.contains(&person.name), "one was called {:?}", person.name);
        within("a tolerance", person.tolerance, 4.0..=10.0)?;
        within("a thirst", person.thirst, 1.0..=3.0)?;
        ages.insert(person.age);
        skins.insert(person.appearance.skin);
        worn.extend(person.appearance.outfit().map(|it| it.garment));
    }
    equal("the ages", ages, (20..=70).collect())?;
    equal("the skins", skins, Skin::ALL.into())?;
    equal("what was worn", worn, folk.wardrobe.into_iter().collect())?;

    let hat = Worn { garment: Garment::BucketHat, colour: Colour::Pink };
    let (id, name, wears) = ("ron".into(), "Ron".into(), vec![hat]);
    let cast =
        &[Casting { id, name, age: Some(81), skin: Some(Skin::Tan), wears, ..Casting::default() }];
    let (booking, today, ledger) = (&street_booking(), law().today, &Ledger::default());
    let ron = rules
        .subjects(&Visit { seed: 1, job: "job", booking, today, cast, ledger })
        .remove(0)
        .person;
    let look = ron.appearance;
    let seen = (&*ron.name, ron.age, look.skin, look.accessory);
    equal("the seller", seen, ("Ron", 81, Skin::Tan, hat))
}

fn chances(make: MakeStreet) -> Seen {
    let mut tallies = [
        (0.5, 0, 0),
        (0.3, 0, 0),
        (0.2, 0, 0),
        (0.25, 0, 0),
        (0.5, 0, 0),
        (0.2, 0, 0),
        (0.2, 0, 0),
        (0.6, 0, 0),
        (0.5, 0, 0),
    ];
    each(make, &mut |it, _, flaws, _| {
        let (is_lot, is_regular) = (it.counter() == Counter::Bin, it.person.id.ends_with("al"));
        let (is_stranger, is_expired) = (!is_lot && !is_regular, flaws.contains(&Flaw::Expired));
        let draws = [
            (is_lot, it.is_fake),
            (is_lot && !it.is_fake, is_expired),
            (is_lot && !it.is_fake, it.has_stash),
            (is_stranger && it.person.age >= OF_AGE, it.is_fake),
            (is_stranger && it.person.age < OF_AGE, it.is_fake),
            (is_stranger && !it.is_fake, is_expired),
            (is_stranger, it.has_stash),
            (is_stranger && flaws.contains(&Flaw::Dress), it.claim.is_some()),
            (is_stranger && it.claim.is_some(), it.claim == Some(true)),
        ];
        for ((_, came, tries), (is_tried, did)) in tallies.iter_mut().zip(draws) {
            (*came, *tries) = (*came + u16::from(is_tried && did), *tries + u16::from(is_tried));
        }
        let cues: &[Cue] = match (is_lot, it.has_stash) {
            (true, true) => &[Cue::ShiftyPitch],
            (true, false) => &[Cue::Pitch, Cue::ShiftyPitch],
            _ if is_stranger && it.claim.is_some() => &[Cue::KnowsOwner],
            (false, true) => &[Cue::Shifty],
            (false, false) => return equal("the patter", &*it.patter, "G'day."),
        };
        let is_kept = cues.iter().any(|cue| cue.name() == it.patter);
        ensure!(is_kept, "the patter is not one of {cues:?}");
        Ok(())
    })?;
    tallies.into_iter().enumerate().try_for_each(|(place, (chance, came, tries))| {
        // Four standard errors.
        let tries = f32::from(tries);
        near(&format!("share {place}"), f32::from(came) / tries, chance, 2.0 / tries.sqrt())
    })
}

fn visible(make: MakeStreet) -> Seen {
    let mut seen = BTreeSet::new();
    each(make, &mut |subject, papers, flaws, _| {
        // A face differs in its hair's shape, so that no tell rests on colour alone.
        let is_unlike = match (papers.picture, &subject.matter) {
            (Picture::Fitting(drawn), Matter::Goods { shape, .. }) => drawn != *shape,
            (Picture::Face(face), _) => face.hair.garment != subject.person.appearance.hair.garment,
            _ => true,
        };
        let is_joke = ["Forgery", "Rodes"].contains(&&*papers.maker);
        let shown = [papers.is_peeling, papers.hologram != Hologram::GENUINE, is_joke, is_unlike];
        equal("which tells it found", Tell::ALL.map(|it| flaws.contains(&Flaw::Tell(it))), shown)?;
        let shown: Vec<_> = Tell::ALL.into_iter().filter(|&tell| shown[tell as usize]).collect();
        equal("whether any shows", !shown.is_empty(), subject.is_fake)?;
        seen.extend(shown.iter().map(|&tell| (subject.counter(), tell)));
        match &subject.matter {
            Matter::Goods { hardware, .. } => equal("the fitting's tells", &hardware.tells, &shown),
            _ => Ok(()),
        }
    })?;
    equal("the count of tells seen on tags and on IDs", seen.len(), 8)
}

fn calendar(make: MakeStreet) -> Seen {
    let parts = |date: NaiveDate, years_on| (date.year() + years_on, date.month(), date.day());
    let mut on_the_line = [0; 4];
    each(make, &mut |subject, papers, flaws, law| {
        let (today, of_age) = (parts(law.today, 0), parts(papers.dated, 18));
        let is_guest = subject.counter() == Counter::Gate;
        let due = parts(papers.expires, 0) < today;
        equal("whether it expired", flaws.contains(&Flaw::Expired), due)?;
        equal("whether under age", flaws.contains(&Flaw::Underage), is_guest && today < of_age)?;
        match (is_guest, subject.is_fake, law.today.years_since(papers.dated)) {
            (true, false, age) => equal("the age on a true ID", age, Some(subject.person.age))?,
            (true, true, age) => within("the age on a fake", age, Some(OF_AGE)..)?,
            (false, _, age) => within("a tag's age", age, Some(0)..)?,
        }
        let (yesterday, tomorrow) = (law.today - Days::new(1), parts(law.today + Days::new(1), 0));
        let lines = [
            papers.expires == law.today,
            papers.expires == yesterday,
            of_age == today,
            of_age == tomorrow,
        ];
        on_the_line.iter_mut().zip(lines).for_each(|(count, is)| *count += u32::from(is));
        Ok(())
    })?;
    on_the_line.into_iter().try_for_each(|count| within("the count on a line", count, 21..))
}

fn verdicts(make: MakeStreet) -> Seen {
    use Case::*;
    let (rules, mut offences) = (rules(make), BTreeSet::new());
    each(make, &mut |subject, _, flaws, law| {
        let drink = match subject.matter {
            Matter::Entry { drinks } => Some(Drink::after(drinks, &subject.person)),
            _ => None,
        };
        let (is_guest, is_drunk) = (drink.is_some(), drink >= Some(Drink::Messy));
        let in_thongs = is_guest && subject.person.appearance.shoes.garment == Garment::Thongs;
        let seen = [Flaw::Drunk, Flaw::Dress].map(|it| flaws.contains(&it));
        equal("drink and dress", seen, [is_drunk, in_thongs])?;
        let is_waived = |flaw: &Flaw| *flaw == Flaw::Dress && subject.claim == Some(true);
        let is_sound = flaws.iter().all(is_waived) && (is_guest || !subject.has_stash);
        let has_bad_id = flaws.iter().any(|flaw| !matches!(flaw, Flaw::Dress | Flaw::Drunk));
        let offence = match drink {
            None => (!is_sound).then_some(Offence::DodgyHardware),
            Some(Drink::Maggot) => Some(Offence::LetInMaggot),
            Some(_) => has_bad_id.then_some(Offence::BadId),
        };
        offences.extend(offence);
        let charge =
            offence.map(|offence| Charge { offence, is_open: offence == Offence::LetInMaggot });
        let refusal = rules.judge(subject, Verdict::Refuse, &Law { is_full: true, ..*law }).case;
        let sound = if is_guest { RefusedFull } else { RefusedSound };
        equal("with the shed full", refusal, if is_sound { sound } else { RefusedDodgy })?;
        let cases = [
            if is_sound { AcceptedSound } else { AcceptedDodgy },
            if is_sound { RefusedSound } else { RefusedDodgy },
            if is_drunk || (!is_guest && subject.is_fake) { Failed } else { Passed },
            if subject.has_stash { Found } else { Clean },
            subject.claim.map_or(Waited, |is_true| if is_true { Vouched } else { Disowned }),
        ];
        Verdict::ALL.into_iter().zip(cases).try_for_each(|(verdict, case)| {
            let [vibe, aggro, hype] = [subject.counter() as u8, case as u8, 1].map(f32::from);
            let (shift, charge) =
                (Shift { vibe, aggro, hype }, charge.filter(|_| verdict == Verdict::Accept));
            let due = Ruling { verdict, case, shift, reply: case.name().into(), charge };
            equal("a ruling", rules.judge(subject, verdict, law), due)
        })
    })?;
    equal("the count of offences that came up", offences.len(), 3)
}

fn claims(make: MakeStreet) -> Seen {
    use Case::*;
    let rules = rules(make);
    for (chance, due) in [
        (1.0, [AcceptedSound, RefusedSound, Passed, Clean, Vouched]),
        (0.0, [AcceptedDodgy, RefusedDodgy, Failed, Clean, Disowned]),
    ] {
        let [speaker, anchor, text] = ["val", "eave", "It is solid."].map(String::from);
        let claim = Some(Claim { speaker, anchor: anchor.clone(), text, chance, holds: 900.0 });
        let first =
            on(&*rules, 1, &Booking { claim, ..street_booking() }, &Ledger::default()).remove(0);
        equal("the first matter", &first.matter, &Matter::Claim { anchor, holds: 900.0 })?;
        equal("its cases", Verdict::ALL.map(|it| rules.judge(&first, it, &law()).case), due)?;
    }
    Ok(())
}

fn separate(make: MakeStreet) -> Seen {
    let at = |counter, seed, booking: &Booking| {
        let all = on(&*rules(make), seed, booking, &Ledger::default()).into_iter();
        all.filter(|subject| subject.counter() == counter).collect::<Vec<_>>()
    };
    let [usual, mut fewer_lots, mut more_guests] = [(); 3].map(|()| street_booking());
    fewer_lots.bin.iter_mut().for_each(|bin| bin.tags = 3);
    more_guests.gate.iter_mut().for_each(|gate| gate.strangers.push(Archetype::Guest));
    let mut places = BTreeSet::new();
    for seed in 0..SEEDS {
        let (queue, longer) =
            (at(Counter::Gate, seed, &usual), at(Counter::Gate, seed, &more_guests));
        equal("with fewer lots, the queue", &at(Counter::Gate, seed, &fewer_lots), &queue)?;
        let seen = &at(Counter::Bin, seed, &fewer_lots)[..];
        equal("the lots", seen, &at(Counter::Bin, seed, &usual)[..3])?;
        ensure!(queue.iter().all(|guest| longer.contains(guest)), "one more guest changed another");
        let strangers = longer.iter().filter(|it| !it.person.id.ends_with("al"));
        let (ids, names): (BTreeSet<_>, BTreeSet<_>) =
            strangers.map(|it| (&it.person.id, &it.person.name)).unzip();
        equal("the count of four strangers' ids and names", [ids.len(), names.len()], [4; 2])?;
        let teens = longer.iter().filter(|it| it.person.archetype == Archetype::Teenager);
        equal("the count of teenagers", teens.count(), 1)?;
        places.insert(queue.iter().position(|it| it.person.id.ends_with("al")));
    }
    equal("the regular's places in the queue", places, (0..4).map(Some).collect())
}

fn grudges(make: MakeStreet) -> Seen {
    let grudge =
        |person: &str, slight| Grudge { person: person.into(), slight, job: "earlier".into() };
    let grudges = vec![
        grudge("ron", Slight::Refusal),
        grudge("wal", Slight::Lie),
        grudge("val", Slight::Refusal),
    ];
    let (rules, ledger) = (rules(make), Ledger { grudges, ..Ledger::default() });
    for seed in 0..10 {
        let [before, after] =
            [&Ledger::default(), &ledger].map(|it| on(&*rules, seed, &street_booking(), it));
        let (ron, not_ron) = (&before[0].person, &after[0].person);
        let look = not_ron.appearance;
        let seen = (&*not_ron.name, look.accessory.garment);
        equal("the seller", seen, ("Not Ron", Garment::Disguise))?;
        equal("their id and hair", (&not_ron.id, look.hair), (&ron.id, ron.appearance.hair))?;
        let is_kept = after.iter().all(|it| it.patter != Cue::Pitch.name());
        ensure!(is_kept, "their pitch gave them away");
        let wal = after.iter().find(|subject| subject.person.id == "wal");
        equal("the claim of the regular who is due", wal.map(|it| it.claim), Some(Some(true)))?;
    }
    let Stakes { opening, grudge, .. } = Stakes::default();
    let lowered =
        Meters { vibe: opening.vibe + grudge.vibe, aggro: opening.aggro + grudge.aggro, ..opening };
    equal("the opening meters", rules.opening_meters(&ledger), lowered)
}

fn faces(make: MakeStreet) -> Seen {
    let rules = rules(make);
    let face = |id: u32| {
        rules.person(7, &Casting { id: id.to_string(), ..Casting::default() }).appearance.face
    };
    let features = (0..60).map(face).map(|Face { shape, eyes, brows, nose, mouth }| {
        [shape as u8, eyes as u8, brows as u8, nose as u8, mouth as u8]
    });
    let all: BTreeSet<_> = features.collect();
    // Of 3125 faces, sixty people share one about half the time.
    ensure!(all.len() >= 56, "sixty people had {} faces", all.len());
    let kinds = [0, 1, 2, 3, 4]
        .map(|feature| all.iter().map(|it| it[feature]).collect::<BTreeSet<_>>().len());
    ensure!(kinds == [5; 5], "their features came in {kinds:?} kinds");

    let mut queue = everything(&*rules).filter(|it| it.counter() == Counter::Gate);
    let mut subject = queue.find(|it| !it.is_fake).ok_or("no ID is genuine")?;
    subject.person.appearance.face = subject.person.appearance.face.stepped([1; 5]);
    let flaws = rules.flaws(&subject, &law());
    ensure!(flaws.contains(&Flaw::Tell(Tell::Picture)), "another's face showed only {flaws:?}");
    Ok(())
}
