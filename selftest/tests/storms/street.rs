//! The shipped street, through a session on the real lanes.

use shades_campaign::definition::{Definition, Scene};
use shades_campaign::{Mode, Paper, Paperwork, Session, create_game, peopled_example};
use shades_contracts::game::{Outcome, Scenario};
use shades_contracts::player::Input;
use shades_contracts::sail::{Fabric, Hardware, Rig, RigCorner, VectorWidth};
use shades_contracts::street::*;
use shades_files::{Autosave, built_in, read_recording, write_recording};
use shades_game::{Recorder, replay, run_storm};
use shades_lab::Bot;
use shades_wiring::REAL;

use crate::{Run, start};

/// With every gate open, a coarse mesh, and an inspector who misses nothing.
fn pack() -> Definition {
    let mut pack = built_in::pack();
    pack.state.all_open = Some(true);
    pack.scenarios.values_mut().for_each(|scenario| scenario.mesh = 7);
    std::sync::Arc::make_mut(&mut pack.content).stakes.thoroughness = 1.0;
    pack
}

fn session(pack: Definition, seed: u32) -> Session {
    create_game(pack, REAL, seed, Vec::new()).expect("the pack is good")
}

/// Goes to prep, and returns the job's example sail with `hardware` all round.
fn into_prep(session: &mut Session, job: &str, hardware: &Hardware) -> Rig {
    session.start_job(job, 1).expect("it is open");
    session.pop_all();
    session.advance().expect("prep follows the forecast");
    session.pop_all();
    let pack = session.definition();
    let example = pack.job(job).and_then(|job| pack.example_of(job)).expect("it is shipped").rig;
    let mut rig = Rig { spares: 0, defences: Vec::new(), ..example };
    rig.all_corners_mut().for_each(|corner| corner.hardware = hardware.clone());
    rig
}

fn sit_out(session: &mut Session, rig: Rig) {
    session.set_rig(rig).expect("it is on sale");
    session.advance().expect("the storm follows prep");
    while session.attempt().is_some_and(|attempt| attempt.verdict.is_none()) {
        session.tick(&Input::IDLE).expect("it stays finite");
    }
}

#[test]
fn the_first_job_is_a_sail_and_a_storm_and_each_later_one_brings_one_new_system() {
    let has = |job: &shades_campaign::definition::Job| {
        let street = |has: fn(&Booking) -> bool| job.street.as_ref().is_some_and(has);
        [
            !job.defences.is_empty(),
            street(|it| !it.rules.is_empty()),
            street(|it| it.bin.is_some() || it.claim.is_some()),
            street(|it| !it.sheet.is_empty()),
            street(|it| it.audit_before || it.audit_after),
            street(|it| it.party.is_some()),
            street(|it| it.gate.is_some()),
        ]
    };
    let jobs: Vec<_> = pack().jobs.iter().map(has).collect();
    for system in 0..7 {
        assert_eq!(jobs.iter().position(|has| has[system]), Some(system + 1));
    }
}

#[test]
fn a_fake_bought_in_prep_lets_go_below_its_stamp_where_a_genuine_one_holds() {
    let outcome_with = |fakes: f32, corner: usize| {
        let mut pack = pack();
        pack.state.budget = Some(1000.0);
        pack.jobs[3].street.as_mut().unwrap().bin.as_mut().unwrap().fakes = fakes;
        pack.scenarios.values_mut().for_each(|scenario| scenario.tuning.pins.life = 0.0);
        let session = &mut session(pack, 1);
        let rig = into_prep(session, "courtyard", &Hardware::rated_shackle());
        // Nobody brooms it, so it must hold no water.
        let mut rig = Rig { fabric: Fabric::shade_cloth(), tension: 1.4, ..rig };
        session.rule_on(0, Verdict::Accept).unwrap();
        let bargain = session.paperwork().unwrap().bargain().unwrap().clone();
        rig.corners[corner].hardware = bargain.clone();
        let anchor = rig.corners[corner].anchor.clone();
        sit_out(session, rig);
        let outcome = session.attempt().unwrap().game.outcome();
        let fared = outcome.corners.into_iter().find(|it| it.anchor == anchor).unwrap();
        (bargain, fared, session.career().ledger.strikes.len())
    };
    let ((genuine, held, no_strikes), (fake, failed, strikes)) =
        (outcome_with(0.0, 1), outcome_with(1.0, 1));
    assert!(genuine.tells.is_empty() && held.broke_at.is_none() && no_strikes == 0, "{held:?}");
    assert!(!fake.tells.is_empty() && failed.broke_at.is_some() && strikes == 1, "{failed:?}");
    assert!(failed.peak_load < 0.4 * fake.rating && fake.rating == genuine.rating);
}

/// Loses corners at Con's, and signs `reply` against the question about them.
fn sign_for_a_bad_day(session: &mut Session, reply: Reply) {
    let rig = into_prep(session, "carport", &Hardware::carabiner());
    sit_out(session, rig);
    let paperwork = session.paperwork().expect("it has a street");
    let truth = paperwork.closing.as_ref().expect("the storm is over").truth;
    assert!(truth.breaks > 0);
    let answer =
        |&question| if question == Question::Corners { reply } else { truth.reply_to(question) };
    session
        .sign(&paperwork.booking.sheet.iter().map(answer).collect::<Vec<_>>())
        .expect("it is due");
}

#[test]
fn a_lie_comes_back_as_a_strike_in_a_later_job_and_its_client_remembers() {
    let folder = tempfile::tempdir().unwrap();
    // The storm leaves the meters alone, so that nobody rings the inspector on the day.
    let mut calm = pack();
    let reactions = &mut std::sync::Arc::make_mut(&mut calm.content).reactions;
    let none = serde_json::json!(Shift::default());
    let clear = |all: &mut serde_json::Value| {
        all.as_object_mut().unwrap().values_mut().for_each(|shift| *shift = none.clone());
    };
    shades_contracts::core::Declared::edit(reactions, clear).unwrap();
    let reopen = |name: &str| {
        let save = Box::new(Autosave::at(folder.path().join(name)));
        create_game(calm.clone(), REAL, 1, vec![save]).unwrap()
    };
    let vibes = [("liar.json", Reply::Yes), ("honest.json", Reply::No)].map(|(name, reply)| {
        let session = &mut reopen(name);
        sign_for_a_bad_day(session, reply);
        assert_eq!((session.career().ledger.strike_count(), session.memory_of("con")), (0, None));
        session.paperwork().unwrap().closing.as_ref().unwrap().meters.vibe
    });
    assert!(vibes[0] > vibes[1], "the lie should pay on the day, but the vibes were {vibes:?}");

    // Another day, from the saves.
    let (mut liar, mut honest) = (reopen("liar.json"), reopen("honest.json"));
    [&mut liar, &mut honest]
        .into_iter()
        .for_each(|session| session.start_job("headland", 1).unwrap());
    assert_eq!((honest.career().ledger.strike_count(), honest.memory_of("con")), (0, None));
    let found = &liar.paperwork().unwrap().findings;
    assert_eq!(
        (found.len(), &*found[0].job, found[0].offence),
        (1, "carport", Offence::Lie(Question::Corners))
    );
    assert!(liar.paperwork().unwrap().meters.vibe < honest.paperwork().unwrap().meters.vibe);

    let mut liar = reopen("liar.json");
    assert_eq!(liar.career().ledger.strike_count(), 1);
    liar.start_job("carport", 1).unwrap();
    assert_eq!(liar.modes().last(), Some(&Mode::Paperwork(Paper::Grudge)));
    liar.start_job("party", 1).unwrap();
    assert!(
        liar.paperwork().unwrap().at(Counter::Gate).any(|(_, it)| it.subject.person.id == "con")
    );
}

#[test]
fn a_pond_that_is_dumped_on_the_bed_and_denied_on_the_sheet_is_one_strike() {
    let mut pack = pack();
    let booking = pack.jobs[2].street.as_mut().unwrap();
    booking.rules.retain(|rule| rule.test == RuleTest::MostDumped);
    booking.sheet = vec![Question::Rules, Question::Water];
    // The bed is everywhere, so that the pond cannot miss it.
    let bed = &mut pack.scenarios.get_mut("jobs/pond.json").unwrap().site.garden_bed;
    (bed.w, bed.d, booking.rules[0].figure) = (9.0, 8.0, 20.0);
    let session = &mut session(pack, 1);
    let mut rig = into_prep(session, "pond", &Hardware::shackle());
    let level = ["tap post", "path post", "fence post", "lawn post"];
    rig.corners.iter_mut().zip(level).for_each(|(corner, post)| corner.anchor = post.into());
    sit_out(session, rig);
    let truth = session.paperwork().unwrap().closing.as_ref().unwrap().truth;
    assert_eq!([Question::Rules, Question::Water].map(|it| truth.reply_to(it)), [Reply::No; 2]);
    session.sign(&[Reply::Yes; 2]).unwrap();
    assert_eq!(session.career().ledger.strikes.len(), 1);
}

#[test]
fn full_aggro_brings_the_inspector_as_soon_as_the_sheet_is_signed() {
    let session = &mut session(pack(), 1);
    sign_for_a_bad_day(session, Reply::Yes);
    let paperwork = session.paperwork().unwrap();
    assert!(
        paperwork.closing.as_ref().unwrap().meters.aggro == 100.0 && paperwork.is_audited_after()
    );
    assert_eq!(session.career().ledger.strike_count(), 1);
}

#[test]
fn looking_at_the_phone_is_an_event() {
    let session = &mut session(pack(), 1);
    into_prep(session, "pond", &Hardware::shackle());
    session.look_at_phone(2);
    let last = session.take_street_events().pop().map(|event| event.kind);
    assert_eq!(last, Some(StreetEvent::Phone { read: 2 }.into()));
}

#[test]
fn a_lie_that_would_lose_the_licence_can_be_taken_back_and_the_save_agrees() {
    use shades_campaign::{Career, Hook, Signal};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("career.json");
    let (mut pack, mut career) = (pack(), Career::new(1));
    let strike =
        |offence| Strike { job: "gum".into(), offence, witnesses: 0, found_at: Some("gum".into()) };
    career.ledger.strikes = [Offence::BadId, Offence::GuestHurt].map(strike).into();
    Autosave::at(&path).hear(&Signal::Save, &mut career).unwrap();
    pack.state.all_open = None;
    pack.map.unlocks.iter_mut().for_each(|gate| gate.needs.clear());
    let booking = pack.jobs[4].street.as_mut().unwrap();
    // A seller who is sent away bears a grudge, which is no part of the lie.
    (booking.audit_after, booking.bin) = (true, None);
    let session = &mut create_game(pack, REAL, 1, vec![Box::new(Autosave::at(&path))]).unwrap();
    sign_for_a_bad_day(session, Reply::Yes);
    assert!(session.is_licence_lost());
    session.take_back();
    assert_eq!(session.career().ledger, career.ledger);
    assert_eq!(shades_files::read_settings(&path).unwrap().as_ref(), Some(session.career()));
    session.advance().unwrap();
}

#[test]
fn three_strikes_end_the_run_and_a_copy_of_the_old_run_does_not_bring_it_back() {
    use shades_campaign::{Career, Hook, Signal};
    let folder = tempfile::tempdir().unwrap();
    let save = || Autosave::at(folder.path().join("career.json"));
    let mut old = Career { achievements: ["first job".into()].into(), ..Career::new(1) };
    for offence in [Offence::BadId, Offence::GuestHurt, Offence::BrokenRule] {
        old.ledger.enter(Strike {
            job: "gum".into(),
            offence,
            witnesses: 0,
            found_at: Some("gum".into()),
        });
    }
    save().hear(&Signal::Save, &mut old).unwrap();
    let mut session = create_game(built_in::pack(), REAL, 1, vec![Box::new(save())]).unwrap();
    session.go_to(Scene::Street);
    assert!(
        !session.is_open("tomatoes")
            && session.modes().last() == Some(&Mode::Paperwork(Paper::Licence))
    );
    session.start_new_run().unwrap();
    assert!(session.is_open("tomatoes") && session.career().seed != 1);
    save().hear(&Signal::Save, &mut old).unwrap();
    assert_eq!((&old, old.achievements.len()), (session.career(), 1));
}

#[test]
fn a_sound_guest_can_be_denied_for_nothing_once_the_shed_is_spoken_for() {
    // Two are at the party already, and a regular is always sound.
    for (capacity, is_fair) in [(2, true), (3, false)] {
        let mut pack = pack();
        let booking = pack.jobs[7].street.as_mut().unwrap();
        booking.party.as_mut().unwrap().capacity = capacity;
        booking.gate.as_mut().unwrap().strangers.truncate(1);
        let session = &mut session(pack, 1);
        into_prep(session, "party", &Hardware::shackle());
        let before = session.paperwork().unwrap().clone();
        let (place, regular) = (before.at(Counter::Gate))
            .find(|(_, it)| it.subject.person.archetype == Archetype::Regular)
            .unwrap();
        session.rule_on(place, Verdict::Refuse).unwrap();
        let after = session.paperwork().unwrap();
        let bears_no_grudge = session.memory_of(&regular.subject.person.id).is_none();
        let seen = [after.meters == before.meters, after.bonus() == 8.0, bears_no_grudge];
        assert_eq!(seen, [is_fair; 3]);
    }
}

#[test]
fn no_bargain_lets_eighty_dollars_buy_three_rated_corners() {
    let (pack, rated) = (pack(), Hardware::rated_shackle());
    let (rules, mut lots) = ((REAL.street)(pack.content.clone()), 0);
    let floor = |job: &shades_campaign::definition::Job| {
        job.street.as_ref().unwrap().bin.as_ref().unwrap().price[0]
    };
    for (seed, job) in (0..200).flat_map(|seed| pack.jobs.iter().map(move |job| (seed, job))) {
        let paperwork = Paperwork::open(&pack, job, &*rules, seed, &Ledger::default());
        for dealing in paperwork.iter().flat_map(|paperwork| &paperwork.dealings) {
            if let Matter::Goods { hardware, .. } = &dealing.subject.matter {
                assert!(hardware.cost >= floor(job) && floor(job) + 2.0 * 30.0 + 5.0 > 80.0);
                lots += 1;
            }
        }
    }
    assert!(lots >= 1000);

    // Nor does haggling, buying every lot, or hanging one lot twice.
    let session = &mut session(pack.clone(), 1);
    let mut rig = into_prep(session, "courtyard", &rated);
    rig.corners.push(RigCorner { anchor: "old bracket".into(), hardware: Hardware::carabiner() });
    let mut bought = Vec::new();
    for lot in 0..session.paperwork().unwrap().dealings.len() {
        session.rule_on(lot, Verdict::Wait).unwrap();
        assert!(session.rule_on(lot, Verdict::Wait).is_err());
        session.rule_on(lot, Verdict::Accept).unwrap();
        bought.push(session.paperwork().unwrap().bargain().unwrap().clone());
    }
    let stock: Vec<_> = bought.into_iter().chain([rated]).collect();
    for way in 0..stock.len().pow(3) {
        (0..3).for_each(|at| {
            rig.corners[at].hardware = stock[way / stock.len().pow(at as u32) % stock.len()].clone()
        });
        assert!(session.set_rig(rig.clone()).is_err(), "{rig:?}");
    }

    let mut generous = pack;
    generous.jobs[3].street.as_mut().unwrap().bin.as_mut().unwrap().price[0] = 15.0;
    assert!(generous.problems()[0].message.contains("three rated corners"));
}

pub(crate) fn barbecue() -> Scenario {
    let pack = pack();
    pack.job("barbecue")
        .and_then(|job| peopled_example(&pack, job, REAL.street))
        .expect("it is shipped")
}

#[test]
fn guests_change_no_load() {
    let peopled = Run::of(&barbecue(), Bot::Idle);
    let empty = Run::of(&Scenario { street: None, ..barbecue() }, Bot::Idle);
    assert_eq!(
        (&peopled.outcome.corners, peopled.outcome.garden),
        (&empty.outcome.corners, empty.outcome.garden)
    );
    assert_ne!(peopled.outcome.hash, empty.outcome.hash);
}

#[test]
fn the_bot_sends_guests_to_the_shed_and_a_recording_holds_it() {
    let mut game = start(&barbecue());
    let mut recorder = Recorder::new(&*game);
    run_storm(&mut *game, &mut *Bot::Active.pilot(), |game, input| recorder.note(game, input))
        .unwrap();
    let (recording, folder) = (recorder.finish(&*game), tempfile::tempdir().unwrap());
    assert!(recording.inputs.0.len() > 100);
    let log = recording.result.street.unwrap().log;
    assert!(log.in_shed >= 2 && log.witnesses >= 3, "{log:?}");

    let path = folder.path().join("party.json");
    let output = shades_files::Output::claim(&path, shades_files::OutputKind::New).unwrap();
    write_recording(output, &recording).unwrap();
    let mut read = read_recording(&path).unwrap();
    assert_eq!(read, recording);
    assert_eq!(replay(&read, REAL, VectorWidth::Auto, |_| {}).unwrap().divergence, None);

    let scene = std::sync::Arc::make_mut(&mut read.scenario).street.as_mut().unwrap();
    scene.party.as_mut().unwrap().walk_speed *= 0.9;
    let divergence = replay(&read, REAL, VectorWidth::Auto, |_| {}).unwrap().divergence;
    assert_eq!(divergence.map(|it| it.lane.name()), Some("street"));

    let written = shades_files::scenario_json(&barbecue());
    assert_eq!(shades_files::scenario_from_json(&written, &path).unwrap(), barbecue());
}

#[test]
fn clients_speak_of_what_happened() {
    let pack = pack();
    let said = |job: &str, change: &dyn Fn(&mut Outcome)| {
        let job = pack.job(job).unwrap();
        let yard = std::sync::Arc::new(pack.example_of(job).unwrap());
        let game = shades_game::game(yard.clone(), REAL, VectorWidth::Auto).unwrap();
        let mut outcome = Outcome { won: true, ..game.outcome() };
        change(&mut outcome);
        pack.last_word(job, &outcome, &yard.site).unwrap().1
    };
    assert!(said("pond", &|_| {}).contains("Dry as a biscuit"));
    assert!(!said("pond", &|it| it.garden_losses.rain = 0.25).contains("Dry"));
    assert!(said("pond", &|it| it.garden_losses.dumps = 0.1).contains("a year's water"));
    assert!(!said("pond", &|it| it.won = false).contains("water"));

    let hang_on = |it: &mut Outcome, anchor: &str| {
        it.corners.iter_mut().for_each(|corner| corner.anchor = anchor.into());
    };
    assert!(said("gum", &|it| hang_on(it, "gum fork")).contains("the tree was fine"));
    assert!(!said("gum", &|it| hang_on(it, "east post")).contains("tree"));
    assert!(!said("carport", &|it| it.won = false).contains("cousin"));
    assert!(said("tomatoes", &|it| it.corners[0].broken = true).contains("like washing"));
}
