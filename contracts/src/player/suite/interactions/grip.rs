//! What keeps a hold, and what the registry knows of its own state.

use super::*;
use crate::core::equal;

pub(super) const CHECKS: &[Check<MakeInteractions>] = &[
    ("a hold is kept anywhere in reach, and through a shuffle at its edge", shuffles),
    ("all of its state is hashed, and is reported when it is not finite", state),
];

fn shuffles(make: MakeInteractions) -> Seen {
    let mut scene = Scene::new(make, Interaction { radius: 1.0, ..corner() });
    let held = [0.0, -0.4, 1.9, -1.2].map(|x| {
        scene.player.pos.x = x;
        scene.run(USE, 1);
        scene.registry.hold().is_some()
    });
    equal("at 1, 1.4, 0.9 and 2.2 m from it, the hold", held, [true, true, true, false])
}

fn state(make: MakeInteractions) -> Seen {
    let pressed = |verb, x| {
        let mut scene = Scene::new(make, Interaction { hold: 0.0, pos: Vec3::X * x, ..corner() });
        scene.run(Input { verb, ..Input::IDLE }, 1);
        (scene.registry.state_hash(), scene.registry.is_finite())
    };
    let (idle, spent, moved) = (pressed(None, 1.0), pressed(USE.verb, 1.0), pressed(None, 0.5));
    ensure!(idle.0 != spent.0 && idle.0 != moved.0, "a press or a move leaves the hash as it was");
    equal("whether each is finite", [idle.1, pressed(None, f32::NAN).1], [true, false])
}
