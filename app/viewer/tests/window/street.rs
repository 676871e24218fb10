//! The street, edited and inspected.

use shades_contracts::street::{Garment, Tell};

use super::*;

#[test]
fn a_party_and_a_rule_are_added_and_reach_the_run_and_its_truth_log() {
    let window = &mut edit(lawn());
    for label in ["Street", "The street has a part", "Add a rule"] {
        click(window, label);
    }
    type_into(window, "Least height, m", "3.5");
    for label in ["rule 1", "There is a party", "Add a guest"] {
        click(window, label);
    }
    settle(window);
    let guest = &draft(window).street.as_ref().unwrap().guests()[0];
    assert_eq!(guest.person.appearance.shoes.garment, Garment::Runners);
    let crowd = window.state().game().view().crowd.unwrap();
    assert_eq!((crowd.guests().len(), crowd.rig_breaches()[0]), (1, true));
    assert!(shows(window, "Rule broken: rule 1"));
    click(window, "Paperwork");
    assert!(shows(window, "1 in all, 0 hurt"));
}

#[test]
fn a_lot_from_the_bin_is_hung_and_a_fake_is_made_by_hand() {
    let window = &mut edit(lawn());
    click(window, "Paperwork");
    window.get_all_by_label("Hang it on nw").next().unwrap().click();
    window.run_steps(3);
    assert_eq!(draft(window).rig.corners[0].hardware.name, "second-hand rated shackle");

    window.get_all_by_label("Fake").nth(1).unwrap().click();
    window.run_steps(3);
    let fake = &draft(window).rig.corners[1].hardware;
    assert_eq!((fake.strength, &*fake.tells), (Some(800.0), &[Tell::Peeling][..]));
}
