//! Rigs of any shape and of several sails, built in the Rig panel.

use shades_files::read_scenario;

use super::*;

fn shape(window: &mut Window) -> Vec<usize> {
    on_show(window).rig.all_sails().iter().map(|sail| sail.corners.len()).collect()
}

#[test]
fn corners_are_added_up_to_six_and_removed_down_to_three_and_each_step_is_undone() {
    let mut window = edit(lawn());
    for due in [5, 6, 6] {
        press(&mut window, "Add a corner to the sail");
        assert_eq!(shape(&mut window), [due]);
    }
    assert!(shows(&window, "a new post, post 2") && draft(&window).site.anchors.len() == 6);
    (0..3).for_each(|_| press(&mut window, "Remove corner 1"));
    assert!(shape(&mut window) == [3] && !shows(&window, "Remove corner"));
    press(&mut window, "Add a corner to the sail");
    assert_eq!(
        (shape(&mut window), draft(&window).site.anchors.len()),
        (vec![4], 6),
        "a free post"
    );
    (0..6).for_each(|_| shortcut(&mut window, Key::Z));
    assert_eq!(on_show(&mut window), lawn());
}

#[test]
fn sails_share_anchors_keep_their_own_cloth_and_are_compared_inspected_and_saved() {
    let mut window = edit(lawn());
    tap(&mut window, Key::P);
    for due in [&[4, 3][..], &[4, 3, 3], &[4, 3, 3, 3], &[4, 3, 3, 3]] {
        press(&mut window, "Add a sail");
        assert_eq!(shape(&mut window), due);
    }
    ["Remove sail 4", "Remove sail 3"].iter().for_each(|label| press(&mut window, label));
    type_into(&mut window, "Tension of sail 2", "1.25");
    press(&mut window, "Cloth of sail 2");
    click(&mut window, "waterproof");
    let pair = on_show(&mut window);
    let cloths: Vec<_> = pair.rig.sails.iter().map(|it| (&*it.fabric.name, it.tension)).collect();
    assert_eq!(cloths, [("shade cloth", 1.0), ("waterproof", 1.25)]);
    assert!(shows(&window, "nw (sail 2)"), "the plots tell the two corners on a post apart");

    click(&mut window, "Compare");
    assert!(shows(&window, "Sails: 1 to 2") && shows(&window, "nw (sail 2) peak"));
    let at = plan(&mut window);
    drag(&mut window, at(0.0, -4.5), at(0.0, -4.5));
    assert!(shows(&window, "Sail 2: waterproof"));
    drag(&mut window, at(-3.0, -3.0), at(-3.0, -3.0));
    assert!(
        shows(&window, "A of sail 1, on a shackle") && shows(&window, "of sail 2, on a shackle")
    );

    let folder = tempfile::tempdir().unwrap();
    shortcut(&mut window, Key::S);
    name_file(&mut window, &folder.path().join("pair.json"));
    assert_eq!(read_scenario(&folder.path().join("pair.json")).unwrap(), pair);

    press(&mut window, "Remove sail 1");
    assert_eq!(on_show(&mut window).rig.all_sails(), pair.rig.sails[1..]);
    press(&mut window, "Remove the sail");
    assert!(shape(&mut window).is_empty() && shows(&window, "There is no sail"));
}

#[test]
fn a_post_is_bought_moved_raised_hung_from_and_taken_back() {
    let window = &mut edit(lawn());
    window.set_size(vec2(1280.0, 1200.0)).run_steps(2);
    press(window, "Buy a post");
    for (field, figure) in [("East", "4"), ("South", "1.5"), ("Height", "3.5")] {
        type_into(window, &format!("{field} of new post 1"), figure);
    }
    choose(window, "Anchor of corner 3", "new post 1");
    let posted = on_show(window);
    assert_eq!(posted.yard().anchors[4].pos, vec3(4.0, 3.5, 1.5));
    assert_eq!(
        (&*posted.rig.corners[2].anchor, posted.cost() - lawn().cost()),
        ("new post 1", 20.0)
    );
    press(window, "Remove new post 1");
    assert_eq!(on_show(window), lawn());
}
