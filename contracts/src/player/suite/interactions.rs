//! The interactions contract's suite.

mod grip;

use glam::{Vec2, Vec3};

use crate::core::{Check, Lane, Seen, Suite, ensure};
use crate::game::{EventKind, Events, MakeInteractions};
use crate::player::{
    Command, Condition, Hands, Input, Interaction, InteractionId, Interactions, Item, Kit,
    PlayerEvent, PlayerState, Stance, Verb,
};

/// Checks a maker of registries.
pub fn interactions(make: MakeInteractions) -> Suite<MakeInteractions> {
    let basics: &[Check<MakeInteractions>] = &[
        ("the registry holds one interaction for each id, by rising id", registry),
        ("the prompt is the nearest in reach whose condition is met", prompts),
        ("one press gives one action", one_action),
        ("a hold gives its command once, when its time is up", holds),
        ("a continuous hold gives its command on every tick", continuous),
        ("a thing in hand may move", moves),
        ("a hold that is interrupted is cancelled, and starts again from nothing", cancels),
        ("a clone runs on as the original does", clones),
    ];
    Suite { lane: Lane::Player, contract: "interactions", make, basics, in_full: &[grip::CHECKS] }
}

const USE: Input = Input { verb: Some(Verb::Use), ..Input::IDLE };
const CORNER: InteractionId = InteractionId(7);
const REPAIR: Command = Command::Repair(2);

/// A blown corner overhead, which takes a spare and half a second: 30 ticks.
fn corner() -> Interaction {
    Interaction {
        id: CORNER,
        pos: Vec3::new(1.0, 3.0, 0.0),
        radius: 1.5,
        hold: 0.5,
        label: "re-rig the corner".into(),
        verb: Verb::Use,
        condition: Condition { hands: Hands::Holding(Item::Spare), ladder_under: None },
        command: REPAIR,
        continuous: false,
    }
}

/// A player at the centre of the yard, with a spare in hand.
#[derive(Clone)]
struct Scene {
    registry: Box<dyn Interactions>,
    player: PlayerState,
    kit: Kit,
    events: Events,
}

impl Scene {
    fn new(make: MakeInteractions, thing: Interaction) -> Self {
        let mut registry = make();
        registry.register(thing);
        let player = PlayerState {
            pos: Vec3::ZERO,
            velocity: Vec2::ZERO,
            facing: 0.0,
            stance: Stance::Upright,
            carrying: Some(Item::Spare),
        };
        Self { registry, player, kit: Kit::laid_out(0, [Vec3::ZERO; 3]), events: Events::default() }
    }

    /// Steps, and returns the ticks, counted from 1, on which the repair was asked for.
    fn run(&mut self, input: Input, ticks: u32) -> Vec<u32> {
        let Self { registry, player, kit, events } = self;
        (1..=ticks).filter(|_| registry.step(&input, player, kit, events) == Some(REPAIR)).collect()
    }

    fn saw(&self, events: &[PlayerEvent]) -> bool {
        self.events.kinds().eq(events.iter().map(|&event| EventKind::Player(event)))
    }
}

fn registry(make: MakeInteractions) -> Seen {
    let mut registry = make();
    for (id, radius) in [(5, 1.0), (2, 1.0), (9, 1.0), (5, 2.0), (3, 1.0)] {
        registry.register(Interaction { id: InteractionId(id), radius, ..corner() });
    }
    [3, 4].into_iter().for_each(|id| registry.unregister(InteractionId(id)));
    let left: Vec<_> = registry.all().iter().map(|thing| (thing.id.0, thing.radius)).collect();
    ensure!(left == [(2, 1.0), (5, 2.0), (9, 1.0)], "its ids and radii are {left:?}");
    Ok(())
}

fn prompts(make: MakeInteractions) -> Seen {
    let at = |id, x| Interaction { id: InteractionId(id), pos: Vec3::X * x, ..corner() };
    let needs = |hands, ladder_under| Condition { hands, ladder_under };
    for (what, rival, wins) in [
        ("a nearer one", at(8, 0.5), true),
        ("a further one", at(1, 1.2), false),
        ("one as near, with a lower id", at(1, -1.0), true),
        ("one as near, with a higher id", at(8, -1.0), false),
        ("one out of its reach", Interaction { radius: 0.4, ..at(1, 0.5) }, false),
        ("one for another button", Interaction { verb: Verb::Ease, ..at(1, 0.5) }, false),
        (
            "one for empty hands",
            Interaction { condition: needs(Hands::Empty, None), ..at(1, 0.5) },
            false,
        ),
        (
            "one for the ladder",
            Interaction { condition: needs(Hands::Any, Some(Vec3::Y)), ..at(1, 0.5) },
            false,
        ),
    ] {
        let mut scene = Scene::new(make, corner());
        let due = if wins { rival.id } else { CORNER };
        scene.registry.register(rival);
        let shown =
            scene.registry.prompt(Verb::Use, &scene.player, &scene.kit).map(|thing| thing.id);
        ensure!(shown == Some(due), "beside {what} it shows {shown:?}, not {due:?}");
    }
    Ok(())
}

fn one_action(make: MakeInteractions) -> Seen {
    let mut scene = Scene::new(make, Interaction { hold: 0.0, ..corner() });
    for ticks in [1, 20] {
        let actions = scene.run(USE, ticks);
        ensure!(actions == [1], "a press of {ticks} ticks acted on ticks {actions:?}");
        scene.run(Input::IDLE, 1);
    }
    Ok(())
}

fn holds(make: MakeInteractions) -> Seen {
    let mut scene = Scene::new(make, corner());
    let early = scene.run(USE, 15);
    let hold = scene.registry.hold();
    let half_done =
        hold.is_some_and(|hold| hold.id == CORNER && (hold.progress - 0.5).abs() < 0.04);
    let is_kept = early.is_empty() && half_done;
    ensure!(is_kept, "half way it has acted on {early:?}, and is at {hold:?}");
    let late = scene.run(USE, 100);
    ensure!(late == [15] && scene.registry.hold().is_none(), "15 ticks on it acted on {late:?}");
    let told = [
        PlayerEvent::HoldStart { interaction: CORNER },
        PlayerEvent::HoldDone { interaction: CORNER },
    ];
    ensure!(scene.saw(&told), "its events were {:?}", scene.events.as_slice());
    Ok(())
}

fn continuous(make: MakeInteractions) -> Seen {
    let actions = Scene::new(make, Interaction { continuous: true, ..corner() }).run(USE, 100);
    ensure!(actions.iter().copied().eq(1..=30), "a hold of 30 ticks acted on {actions:?}");
    Ok(())
}

fn moves(make: MakeInteractions) -> Seen {
    let mut scene = Scene::new(make, corner());
    scene.run(USE, 10);
    scene.registry.register(Interaction { pos: Vec3::new(4.0, 1.0, 2.0), ..corner() });
    let actions = scene.run(USE, 40);
    ensure!(actions == [20], "moved with 20 ticks to go, it acted on {actions:?}");
    Ok(())
}

fn cancels(make: MakeInteractions) -> Seen {
    type Interruption = fn(&mut Scene, &mut Input);
    let interruptions: [(&str, Interruption); 7] = [
        ("letting go", |_, input| input.verb = None),
        ("another button", |_, input| input.verb = Some(Verb::Drop)),
        ("bracing", |_, input| input.brace = true),
        ("walking off", |scene, _| scene.player.pos.x = -3.0),
        ("a knockdown", |scene, _| scene.player.stance = Stance::Down),
        ("losing the spare", |scene, _| scene.player.carrying = None),
        ("unregistering", |scene, _| scene.registry.unregister(CORNER)),
    ];
    let told = [
        PlayerEvent::HoldStart { interaction: CORNER },
        PlayerEvent::HoldCancel { interaction: CORNER },
    ];
    for (what, interrupt) in interruptions {
        let (mut scene, mut input) = (Scene::new(make, corner()), USE);
        let before = scene.player;
        scene.run(USE, 20);
        interrupt(&mut scene, &mut input);
        let cancelled = scene.run(input, 40).is_empty() && scene.registry.hold().is_none();
        ensure!(cancelled && scene.saw(&told), "{what} did not cancel it, or it did not say so");

        scene.player = before;
        scene.registry.register(corner());
        scene.run(Input::IDLE, 1);
        let actions = scene.run(USE, 40);
        ensure!(actions == [30], "after {what} a hold of 30 ticks acted on {actions:?}");
    }
    Ok(())
}

fn clones(make: MakeInteractions) -> Seen {
    let mut scene = Scene::new(make, corner());
    scene.run(USE, 9);
    let earlier = scene.registry.state_hash();
    scene.run(USE, 1);
    ensure!(scene.registry.state_hash() != earlier, "a tick of a hold leaves the hash as it was");
    let [original, copied] =
        [scene.clone(), scene].map(|mut scene| (scene.run(USE, 40), scene.registry.state_hash()));
    ensure!(original == copied, "they end as {original:?} and {copied:?}");
    Ok(())
}
