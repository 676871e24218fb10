use shades_contracts::sail::{Fabric, Hardware, Rig, RigCorner};

use super::checks::judge;
use super::*;
use crate::Skill;

fn won(wins: u32) -> Score {
    Score { storms: 100, wins, longest_wait: 14.9, ..Score::default() }
}

/// A job that only just meets every target.
fn borderline() -> JobBalance {
    let set = |wins| RigScore { rig: Rig::default(), score: won(wins) };
    // Their mean is 2 points and their standard error 0.82.
    let gains = vec![0.0, 0.02, 0.02, 0.04];
    let worth = |skill| SkillWorth { skill, without: won(0), gains: gains.clone() };
    JobBalance {
        best: vec![set(75), set(51), set(51)],
        idle: set(34),
        obvious: set(59),
        random: won(24),
        carabiners: won(19),
        skills: Skill::ALL.map(worth).into(),
        defence_gains: gains,
        ..JobBalance::default()
    }
}

fn missed(jobs: &[JobBalance]) -> Vec<String> {
    judge(jobs).into_iter().filter(|check| !check.met).map(|check| check.name).collect()
}

#[test]
fn one_storm_past_a_target_misses_that_check_alone() {
    let spoiled = |spoil: fn(&mut JobBalance)| {
        let mut job = borderline();
        spoil(&mut job);
        missed(&[job])
    };
    assert_eq!(spoiled(|_| {}), [""; 0]);
    assert_eq!(spoiled(|job| job.idle.score = won(35)), ["The best idle rig wins"]);
    assert_eq!(spoiled(|job| (job.idle.score, job.tutorial) = (won(100), true)), [""; 0]);
    assert_eq!(spoiled(|job| job.best[0].score = won(74)), ["The best rig found wins"]);
    assert_eq!(spoiled(|job| job.random = won(25)), ["Random legal rigs win"]);
    assert_eq!(spoiled(|job| job.obvious.score = won(60)), ["The obvious rig wins"]);
    assert_eq!(spoiled(|job| job.best[0].score.longest_wait = 15.0), ["The longest wait for work"]);
    assert_eq!(spoiled(|job| job.best[2].score = won(50)), ["Anchor sets that mostly win"]);
    assert_eq!(spoiled(|job| job.carabiners = won(20)), ["Carabiners and spares win"]);
    // The same mean of 2 points, with a standard error of 1.15.
    let lost_in_noise = |job: &mut JobBalance| job.skills[0].gains = vec![0.0, 0.0, 0.04, 0.04];
    assert_eq!(spoiled(lost_in_noise), ["Garden lost by not bracing"]);
    assert_eq!(
        spoiled(|job| job.skills[5].gains = vec![0.0; 4]),
        ["Vibe lost by not minding guests"]
    );
    assert_eq!(spoiled(|job| job.defence_gains = vec![0.0; 4]), ["Garden lost with no defence"]);
}

#[test]
fn no_choice_may_be_best_on_most_jobs() {
    let with = |cloths: [usize; 4], corners: [usize; 4], tensions: [f32; 4]| {
        missed(&[0, 1, 2, 3].map(|place| {
            let (mut job, hardware) = (borderline(), Hardware::shackle());
            job.best[0].rig = Rig {
                fabric: Fabric::built_in()[cloths[place]].clone(),
                corners: vec![RigCorner { anchor: String::new(), hardware }; corners[place]],
                tension: tensions[place],
                ..Rig::default()
            };
            job
        }))
    };
    let (cloths, corners, tensions) = ([0, 0, 1, 1], [4, 3, 4, 5], [0.6, 1.0, 1.0, 0.6]);
    assert_eq!(with(cloths, corners, tensions), [""; 0]);
    assert_eq!(with([2, 0, 2, 2], corners, tensions), ["One cloth is best on"]);
    assert_eq!(with(cloths, [4, 4, 4, 5], tensions), ["One count of corners is best on"]);
    assert_eq!(with(cloths, corners, [1.4; 4]), ["One tension is best on"]);
}
