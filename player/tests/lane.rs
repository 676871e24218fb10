//! The player lane, measured from outside, in the stand-ins' wind and yard.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Footprint, Rect, Rng, Solid, seconds_at};
use shades_contracts::game::Events;
use shades_contracts::player::{
    Blow, Command, Condition, Input, Interaction, InteractionId, Item, Player, PlayerSetup,
    PlayerState, PlayerSurroundings, PlayerTuning, Stance, Verb,
};
use shades_contracts::stand_in::{FlatYard, SteadyWind, StubWind};
use shades_contracts::weather::Wind;
use shades_contracts::world::World;
use shades_contracts::{conformance, stand_in};

const EAST: Input = Input { walk: Vec2::Y, yaw: 0.0, ..Input::IDLE };
const BRACE: Input = Input { brace: true, ..Input::IDLE };

struct Scene {
    player: Box<dyn Player>,
    yard: FlatYard,
    wind: Box<dyn Wind>,
    holding: bool,
    tick: u32,
    events: Events,
}

impl Scene {
    fn new(start: Vec2, walls: &[Rect], tuning: PlayerTuning) -> Self {
        let mut yard = FlatYard::default();
        let wall = |&rect| Solid { footprint: Footprint::Rect(rect), bottom: 0.0, top: 2.0 };
        yard.solids.extend(walls.iter().map(wall));
        let player = shades_player::player(&PlayerSetup { start, spares: 1, tuning }, &yard);
        let wind = Box::new(SteadyWind::STILL);
        Self { player, yard, wind, holding: false, tick: 0, events: Events::default() }
    }

    /// At the centre of a bare yard, in a wind that blows east at this speed.
    fn in_wind(speed: f32) -> Self {
        let wind = Box::new(SteadyWind::of(Vec3::X * speed));
        Self { wind, ..Self::new(Vec2::ZERO, &[], PlayerTuning::default()) }
    }

    fn run(&mut self, input: Input, ticks: u32) -> PlayerState {
        for _ in 0..ticks {
            self.tick += 1;
            let (t, holding) = (seconds_at(self.tick), self.holding);
            let around = PlayerSurroundings { t, wind: &*self.wind, world: &self.yard, holding };
            self.player.step(&input, &around, &mut self.events);
        }
        *self.player.state()
    }
}

#[test]
fn the_player_lane_and_its_stand_ins_conform() {
    conformance::player(shades_player::player).assert_conforms();
    conformance::player(stand_in::player).assert_conforms();
    conformance::interactions(shades_player::interactions).assert_conforms();
    conformance::interactions(stand_in::interactions).assert_conforms();
}

#[test]
fn the_ladder_slows_the_player() {
    let mut scene = Scene::in_wind(0.0);
    assert_eq!(scene.run(EAST, 30).velocity, Vec2::X * 4.0);
    scene.player.take(Item::Ladder, &mut scene.events);
    assert_eq!(scene.run(EAST, 30).velocity, Vec2::X * 2.8);
}

#[test]
fn twenty_metres_a_second_is_hard_to_stand_in() {
    let pace = |wind, input| Scene::in_wind(wind).run(input, 60).velocity.x;
    assert_eq!(pace(14.0, Input::IDLE), 0.0);
    assert!((0.3..1.0).contains(&pace(20.0, Input::IDLE)));
    assert_eq!(pace(20.0, BRACE), 0.0);
    assert!(pace(20.0, EAST) > 5.0 && pace(-20.0, EAST) < 3.0);
    assert!(pace(-29.5, EAST) > 0.5, "a player who can stand can make headway");
}

#[test]
fn a_player_at_work_is_not_blown_off_it() {
    let mut scene = Scene { holding: true, ..Scene::in_wind(29.0) };
    assert_eq!(scene.run(Input::IDLE, 150).pos, Vec3::ZERO);
}

#[test]
fn a_player_who_gets_up_in_a_gale_has_over_a_second_to_brace() {
    let mut scene = Scene::in_wind(45.0);
    assert_eq!(scene.run(Input::IDLE, 30).stance, Stance::Down);
    while scene.run(Input::IDLE, 1).stance == Stance::Down {}
    assert_eq!(scene.run(Input::IDLE, 75).stance, Stance::Upright);
    assert_eq!(scene.run(BRACE, 600).stance, Stance::Braced);
    assert_eq!(scene.run(Input::IDLE, 30).stance, Stance::Down);
}

#[test]
fn debris_fells_even_a_braced_player_and_throws_them_its_way() {
    let mut scene = Scene::in_wind(0.0);
    scene.run(BRACE, 1);
    scene.player.strike(Blow::Debris(Vec3::Z * 160.0), &mut scene.events);
    let state = scene.run(BRACE, 60);
    // 2 m/s, skidding at 6 m/s².
    assert!(state.stance == Stance::Down && (state.pos.z - 1.0 / 3.0).abs() < 0.03, "{state:?}");
}

#[test]
fn the_player_slides_along_a_wall_and_never_through_it_at_any_speed() {
    let fence = Rect { x: 2.0, z: 0.0, w: 0.01, d: 20.0 };
    let tuning = PlayerTuning { run_speed: 12.0, ..PlayerTuning::default() };
    let mut scene = Scene::new(Vec2::new(-12.0, -9.0), &[fence], tuning);
    scene.wind = Box::new(SteadyWind::of(Vec3::X * 29.0));
    let end = scene.run(Input { yaw: 0.5, ..EAST }, 900).pos;
    assert!(end.abs_diff_eq(Vec3::new(1.695, 0.0, 9.7), 1e-3), "{end}");
}

#[test]
fn wherever_the_player_starts_each_tool_can_be_walked_to_and_told_apart() {
    let walls =
        [Rect { x: 0.0, z: -7.0, w: 14.0, d: 6.0 }, Rect { x: 9.0, z: 3.0, w: 0.05, d: 8.0 }];
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let wanted = Vec2::new(rng.range(-16.0, 16.0), rng.range(-11.0, 11.0));
        let scene = Scene::new(wanted, &walls, PlayerTuning::default());
        let (start, kit) = (scene.player.state().pos.xz(), scene.player.kit());
        let tools = [kit.toolbox, kit.broom.unwrap(), kit.ladder.unwrap()].map(|tool| tool.xz());
        for (n, tool) in tools.into_iter().enumerate() {
            assert!(
                scene.yard.route(start, tool).is_some_and(|route| route.len() <= 5),
                "{wanted}"
            );
            assert!(
                tool.distance(tools[(n + 1) % 3]) >= 1.0,
                "from {wanted} they lie at {tools:?}"
            );
        }
    }
}

#[test]
fn a_shuffle_at_the_edge_of_reach_keeps_a_hold() {
    let scene = Scene::in_wind(0.0);
    let mut registry = shades_player::interactions();
    registry.register(Interaction {
        id: InteractionId(1),
        pos: Vec3::X * 1.8,
        radius: 1.8,
        hold: 2.5,
        label: "re-rig the corner".into(),
        verb: Verb::Use,
        condition: Condition::default(),
        command: Command::Repair(0),
        continuous: false,
    });
    let input = Input { verb: Some(Verb::Use), ..Input::IDLE };
    let held = [0.0, -0.5, 3.0, -1.0].map(|x| {
        let player = PlayerState { pos: Vec3::X * x, ..*scene.player.state() };
        registry.step(&input, &player, scene.player.kit(), &mut Events::default());
        registry.hold().is_some()
    });
    assert_eq!(held, [true, true, true, false]);
}

#[test]
fn a_pinned_storm() {
    let shed = Rect { x: 5.0, z: 5.0, w: 3.0, d: 3.0 };
    let mut scene = Scene::new(Vec2::new(-4.0, 2.0), &[shed], PlayerTuning::default());
    scene.wind = Box::new(StubWind::storm(1, 90.0));
    for second in 0..20_u8 {
        scene.run(Input { yaw: second.into(), brace: second % 5 == 0, ..EAST }, 60);
    }
    let (hash, state) = (scene.player.state_hash(), scene.player.state());
    let events = scene.events.as_slice().len();
    insta::assert_snapshot!(format!(
        "hash {hash:016x}\n{:?} at {:.3}\n{events} events",
        state.stance, state.pos
    ));
}
