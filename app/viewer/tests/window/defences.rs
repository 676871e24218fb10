//! Defences, added in the rig's editor and dragged in the yard.

use shades_contracts::debris::{Defence, DefenceModel, Runs};

use super::*;

fn windbreak_at(x: f32, z: f32) -> Defence {
    Defence::new(DefenceModel::windbreak(), glam::vec2(x, z), Runs::EastWest)
}

#[test]
fn defences_are_added_clear_of_each_other_and_are_raised_turned_and_removed() {
    let window = &mut edit(lawn());
    window.set_size(vec2(1280.0, 1200.0)).run_steps(2);
    click(window, "Add a windbreak");
    click(window, "Add a windbreak");
    assert_eq!(on_show(window).rig.defences.len(), 2, "both may stand where they were put");

    click(window, "Windbreak 1");
    type_into(window, "Level", "3");
    type_into(window, "East", "9");
    choose(window, "Runs", "North to south");
    let raised = on_show(window).rig.defences[0].clone();
    assert_eq!((raised.level, raised.x, raised.runs), (3, 9.0, Runs::NorthSouth));
    assert!(shows(window, "$40, reaches 3.5 m"));

    press(window, "Remove windbreak 2");
    assert_eq!(on_show(window).rig.defences, [raised]);
    click(window, "Windbreak 1");
    tap(window, Key::Delete);
    assert_eq!(on_show(window), lawn());
}

#[test]
fn a_defence_is_dragged_in_one_step_and_a_refused_spot_says_why_and_can_be_left() {
    let mut guarded = lawn();
    guarded.rig.defences.push(windbreak_at(0.0, 7.0));
    let window = &mut edit(guarded.clone());
    let at = plan(window);
    drag(window, at(0.0, 7.0), at(7.0, 6.0));
    assert_eq!(on_show(window).rig.defences, [windbreak_at(7.0, 6.0)]);
    assert!(shows(window, "Windbreak: reaches 2.5 m"));

    let bed = guarded.site.garden_bed;
    drag(window, at(7.0, 6.0), at(bed.x, bed.z));
    assert!(shows(window, "The windbreak would stand in the garden bed"));
    assert_eq!(draft(window).rig.defences, [windbreak_at(bed.x, bed.z)]);
    assert_eq!(on_show(window).problems(), [], "the last good run stays");
    drag(window, at(bed.x, bed.z), at(-7.0, -6.0));
    assert_eq!(on_show(window).rig.defences, [windbreak_at(-7.0, -6.0)]);
    (0..3).for_each(|_| shortcut(window, Key::Z));
    assert_eq!(on_show(window), guarded);
}

#[test]
fn a_file_whose_defences_bar_the_way_opens_to_be_mended_and_is_not_saved_so() {
    // Two windbreaks and the fence shut the shed's door into the yard's corner.
    let mut barred = lawn();
    barred.site.shed_door = Some(glam::vec2(13.0, 8.0));
    let across = Defence { runs: Runs::NorthSouth, ..windbreak_at(10.9, 8.0) };
    barred.rig.defences = vec![windbreak_at(13.0, 6.0), across];
    let window = &mut edit(barred);
    assert!(shows(window, "would cut the shed off from the bed"));
    shortcut(window, Key::S);
    assert!(shows(window, "It was not saved"));
    press(window, "Remove windbreak 2");
    assert_eq!(on_show(window).rig.defences.len(), 1);
}
