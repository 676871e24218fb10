use shades_contracts::debris::{Defence, DefenceModel, Runs};
use shades_contracts::sail::Rig;

use super::checks::judge;
use super::*;
use crate::Skill;

fn won(wins: u32) -> Score {
    Score { storms: 100, wins, garden: wins as f32 / 100.0 }
}

/// A job that only just meets every target, with its best rig at `tension`.
fn borderline(tension: f32) -> JobBalance {
    let rig = Rig { tension, ..Rig::default() };
    let set = |wins| RigScore { rig: rig.clone(), score: won(wins), past_a_shackle: 0 };
    // Their mean is 2 points and their standard error 0.82.
    let worth = |skill| SkillWorth { skill, without: won(0), gains: vec![0.0, 0.02, 0.02, 0.04] };
    JobBalance {
        id: "yard".into(),
        defences: Vec::new(),
        random: won(25),
        best: vec![set(75), set(51), set(51)],
        tensions: vec![
            TensionScore { tension, score: won(75) },
            TensionScore { tension: 1.4, score: won(74) },
        ],
        middling: won(57),
        middling_idle: won(37),
        skills: Skill::ALL.map(worth).into(),
        shackles_broke: 51,
        carabiners: won(19),
    }
}

fn missed(jobs: &[JobBalance]) -> Vec<String> {
    judge(jobs).into_iter().filter(|check| !check.met).map(|check| check.name).collect()
}

#[test]
fn one_storm_past_a_target_misses_that_check_alone() {
    assert_eq!(missed(&[borderline(1.0)]), [""; 0]);
    let spoiled = |spoil: fn(&mut JobBalance)| {
        let mut job = borderline(1.0);
        spoil(&mut job);
        missed(&[job])
    };
    assert_eq!(spoiled(|job| job.random = won(26)), ["Random legal rigs win"]);
    assert_eq!(spoiled(|job| job.random = won(4)), ["Random legal rigs win"]);
    assert_eq!(spoiled(|job| job.best[0].score = won(74)), ["The best rig found wins"]);
    assert_eq!(spoiled(|job| job.middling_idle = won(38)), ["Active beats idle by"]);
    assert_eq!(spoiled(|job| job.best[2].score = won(50)), ["Anchor sets that mostly win"]);
    assert_eq!(spoiled(|job| job.shackles_broke = 50), ["Four shackles lose a corner"]);
    assert_eq!(spoiled(|job| job.carabiners = won(20)), ["Four carabiners and spares win"]);
    // The same mean of 2 points, with a standard error of 1.15.
    let lost_in_noise = |job: &mut JobBalance| job.skills[0].gains = vec![0.0, 0.0, 0.04, 0.04];
    assert_eq!(spoiled(lost_in_noise), ["Garden lost by not bracing"]);
    assert_eq!(spoiled(|job| job.skills[3].gains = vec![0.0; 4]), ["Garden lost by not brooming"]);
}

#[test]
fn jobs_must_differ_in_their_recipes_and_tensions() {
    let with = |tensions: [f32; 5]| missed(&tensions.map(borderline));
    assert_eq!(with([0.6, 0.6, 0.8, 0.8, 1.0]), [""; 0]);
    assert_eq!(with([0.8, 0.8, 0.8, 1.0, 1.0]), ["One recipe is best on"]);
    assert_eq!(with([0.6, 0.6, 1.4, 0.8, 1.0]), ["Best tension is inside the range on"]);
    assert_eq!(with([1.0; 5]), ["One recipe is best on", "Different best tensions"]);
}

#[test]
fn a_defence_must_be_best_somewhere_but_not_everywhere_that_it_is_sold() {
    let best_in = |count: usize| {
        let mut jobs = [0.6, 0.6, 0.8, 0.8, 1.0].map(borderline);
        let stake = Defence::new(DefenceModel::snag_stake(), glam::Vec2::ZERO, Runs::EastWest);
        jobs[..3].iter_mut().for_each(|job| job.defences.push(stake.model.name.clone()));
        jobs[..count].iter_mut().for_each(|job| job.best[0].rig.defences.push(stake.clone()));
        missed(&jobs).len()
    };
    assert_eq!([0, 1, 2, 3].map(best_in), [1, 0, 0, 1]);
}
