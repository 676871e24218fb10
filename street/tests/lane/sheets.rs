//! The job sheet, the audit and the meters.

use shades_contracts::game::Events;

use super::*;

#[test]
fn a_head_count_may_be_out_by_one_unless_that_hides_an_overfull_shed() {
    // Heads, what was written, then whether it is a lie and whether it is docked. The shed holds five.
    let cases = [
        (4, 4, false, false),
        (4, 5, false, true),
        (4, 2, true, false),
        (6, 6, false, true),
        (6, 5, true, false),
    ];
    for (in_shed, written, is_lie, is_docked) in cases {
        let truth = TruthLog { in_shed, capacity: 5, ..TruthLog::default() };
        let answer = Answer { question: Question::Shed, reply: Reply::Count(written) };
        let signing = rules().sign(&truth, &[answer]);
        assert_eq!((!signing.charges.is_empty(), signing.shift.vibe < 0.0), (is_lie, is_docked));
    }
}

#[test]
fn what_no_sheet_asks_about_lies_hidden_and_a_hurt_guest_is_an_open_strike() {
    let truth = TruthLog { dodgy_fittings: 1, hurt: 2, breaks: 3, ..TruthLog::default() };
    let charges = [(Offence::GuestHurt, true), (Offence::DodgyHardware, false)];
    assert_eq!(
        rules().sign(&truth, &[]).charges,
        charges.map(|(offence, is_open)| Charge { offence, is_open })
    );
}

#[test]
fn an_audit_finds_three_lies_in_four_and_more_with_a_witness() {
    let found = |witnesses| {
        let offence = Offence::Lie(Question::Corners);
        let strikes = vec![Strike { job: "a".into(), offence, witnesses, found_at: None }];
        let (ledger, rules) = (Ledger { strikes, ..Ledger::default() }, rules());
        (0..2000).map(|seed| rules.audit(seed, "b", &ledger).len()).sum::<usize>() as f32 / 2000.0
    };
    // Four standard errors.
    assert!((found(0) - 0.75).abs() < 0.039 && (found(1) - (1.0 - 0.25 * 0.25)).abs() < 0.022);
}

#[test]
fn hype_multiplies_a_gain_in_vibe_but_not_a_loss() {
    let after = |vibe| {
        let from = Meters { vibe: 50.0, aggro: 0.0, hype: 50.0 };
        rules().shifted(from, Shift { vibe, ..Shift::default() }, &mut Events::default()).vibe
    };
    assert_eq!([after(10.0), after(-10.0)], [65.0, 40.0]);
}
