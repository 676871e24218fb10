//! Buying, placing and selling defences.

use shades_contracts::debris::Runs;

use crate::*;

fn in_the_shop() -> Window {
    let mut pack = pack();
    pack.jobs[0].defences = pack.defences.iter().map(|model| model.name.clone()).collect();
    let mut window = rigged(opening(pack));
    click(&mut window, "Defences");
    window
}

fn carry_clear_of_the_post(window: &mut Window) {
    key(window, Key::ArrowUp, true);
    window.run_steps(5);
    key(window, Key::ArrowUp, false);
}

fn cost(window: &Window) -> f32 {
    view(window).scenario.cost()
}

#[test]
fn a_stake_is_bought_improved_and_sold_at_a_loss_that_undo_takes_back() {
    let window = &mut in_the_shop();
    click(window, "Buy a snag stake");
    assert_eq!(cost(window), 60.0, "nothing is paid until it is put down");
    carry_clear_of_the_post(window);
    tap(window, Key::Enter);
    assert_eq!(cost(window), 65.0);
    click(window, "Improve snag stake 1");
    assert_eq!((view(window).scenario.rig.defences[0].level, cost(window)), (2, 68.0));
    click(window, "Sell snag stake 1");
    // 70% of $8 is $6, to the dollar.
    assert_eq!((view(window).scenario.rig.defences.len(), cost(window)), (0, 62.0));
    tap(window, Key::Z);
    assert_eq!(cost(window), 68.0);
}

#[test]
fn a_refused_place_says_why_and_costs_nothing() {
    let window = &mut in_the_shop();
    // It is first held upwind of the bed, which in this yard is at the north-west post.
    click(window, "Buy a windbreak");
    assert!(shows(window, "The windbreak would stand too near the anchor \"nw\""));
    tap(window, Key::Enter);
    assert_eq!((view(window).scenario.rig.defences.len(), cost(window)), (0, 60.0));
    tap(window, Key::Escape);
    assert!(mode(window) == Some(Mode::Defences) && shows(window, "Back to the rig"));
}

#[test]
fn a_turned_net_stands_the_other_way_and_goes_into_the_storm() {
    let [plain, turned] = [0, 1].map(|turns| {
        let window = &mut in_the_shop();
        click(window, "Buy a catch net");
        (0..turns).for_each(|_| tap(window, Key::R));
        carry_clear_of_the_post(window);
        tap(window, Key::Enter);
        click(window, "Back to the rig");
        click(window, "Bring on the storm");
        assert_eq!(view(window).defences.states().len(), 1);
        view(window).scenario.rig.defences[0].runs
    });
    assert_eq!(Runs::across(plain.axis()), turned);
}

#[test]
fn a_defence_follows_the_mouse() {
    let [left, right] = [200.0, 650.0].map(|x| {
        let window = &mut in_the_shop();
        click(window, "Buy a snag stake");
        for y in [590.0, 600.0] {
            window.input_mut().events.push(Event::PointerMoved(egui::pos2(x, y)));
            window.run_steps(2);
        }
        tap(window, Key::Enter);
        view(window).scenario.rig.defences[0].rect().centre()
    });
    assert!(left.distance(right) > 4.0, "it went to {left} and to {right}");
}
