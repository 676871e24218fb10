//! A job's whole state, and its passage through the phases.

use std::sync::Arc;

use shades_contracts::core::{Circle, Lane, LaneHashes, LaneState, Reserved, StateHasher};
use shades_contracts::debris::{Debris, DebrisImpulse, Defences};
use shades_contracts::game::{
    Event, Events, Game, GameError, GameEvent, GameView, Lanes, Outcome, Phase, Scenario,
};
use shades_contracts::player::{Input, Interactions, Player, PlayerSetup};
use shades_contracts::sail::{Hardware, Rig, Sail, VectorWidth};
use shades_contracts::street::{Crowd, CrowdSetup, MOST_GUESTS, StreetOutcome};
use shades_contracts::weather::Wind;
use shades_contracts::world::{Camera, World};

use crate::access::{problems_in_rigging, problems_of};
use crate::chores::none_offered;
use crate::garden::Garden;
use crate::pins::Pins;
use crate::rigged::{Rigged, hang};
use crate::rope_fight::RopeFight;
use crate::sky::Sky;
use crate::start::starting_spot;
use crate::tally::Tally;

/// Makes a game in its forecast phase, with the scenario's rig hung.
pub fn game(
    scenario: Arc<Scenario>,
    lanes: Lanes,
    vectors: VectorWidth,
) -> Result<Box<dyn Game>, GameError> {
    Ok(Box::new(Simulation::new(scenario, lanes, vectors)?))
}

#[derive(Clone)]
pub(crate) struct Simulation {
    // What never changes.
    pub(crate) scenario: Arc<Scenario>,
    pub(crate) wind: Arc<dyn Wind>,
    pub(crate) spare: Hardware,
    lanes: Lanes,
    vectors: VectorWidth,

    // The other lanes.
    pub(crate) world: Box<dyn World>,
    pub(crate) camera: Box<dyn Camera>,
    pub(crate) rigged: Option<Rigged>,
    pub(crate) debris: Box<dyn Debris>,
    pub(crate) defences: Box<dyn Defences>,
    pub(crate) player: Box<dyn Player>,
    pub(crate) interactions: Box<dyn Interactions>,
    pub(crate) crowd: Option<Box<dyn Crowd>>,

    // This lane's own state.
    pub(crate) phase: Phase,
    pub(crate) tick: u32,
    /// The last tick's. It is hashed, so that a changed input shows even where it moves nothing.
    pub(crate) input: Input,
    pub(crate) sky: Sky,
    pub(crate) rope_fight: RopeFight,
    pub(crate) pins: Pins,
    pub(crate) garden: Garden,
    pub(crate) tally: Tally,

    /// Which chores are in the registry, which is hashed itself.
    pub(crate) offered: Vec<bool>,

    // Filled anew in each tick, and kept so that a tick need not allocate.
    pub(crate) events: Events,
    pub(crate) impulses: Reserved<DebrisImpulse>,
    pub(crate) obstacles: Reserved<Circle>,
}

impl Simulation {
    fn new(scenario: Arc<Scenario>, lanes: Lanes, vectors: VectorWidth) -> Result<Self, GameError> {
        let problems = problems_of(&scenario, lanes);
        if !problems.is_empty() {
            return Err(GameError::Scenario(problems));
        }
        let world = (lanes.world)(&scenario.yard());
        let rigged = hang(&scenario, &*world, lanes, vectors)?;
        let sail = rigged.as_ref().map(|rigged| &*rigged.sail);
        let setup = PlayerSetup {
            start: scenario.site.player_start.unwrap_or_else(|| starting_spot(&*world, sail)),
            spares: scenario.rig.spares,
            tuning: scenario.tuning.player,
        };
        let player = (lanes.player)(&setup, &*world);
        let (pieces, defences) = (scenario.storm.spawns().len(), &scenario.rig.defences);
        let shed_door = scenario.site.shed_door.unwrap_or(setup.start);
        let crowd = scenario.street.clone().map(Arc::new).map(|scene| {
            let (seed, tension) = (scenario.storm.seed, scenario.rig.most_tension());
            (lanes.crowd)(&CrowdSetup {
                scene: &scene,
                seed,
                world: &*world,
                shed_door,
                sail,
                tension,
            })
        });
        let guests = crowd.as_ref().map_or(0, |crowd| crowd.guests().len());
        let corners = scenario.rig.all_corners().count();
        Ok(Self {
            wind: (lanes.wind)(&scenario.storm, &world.shelters()),
            spare: scenario.shop.spare().clone(),
            lanes,
            vectors,
            camera: (lanes.camera)(player.state().pos, Input::IDLE.yaw, &*world),
            debris: (lanes.debris)(&scenario.storm),
            defences: (lanes.defences)(defences, pieces, &*world),
            interactions: (lanes.interactions)(),
            phase: Phase::Forecast,
            tick: 0,
            input: Input::IDLE,
            sky: Sky::default(),
            rope_fight: RopeFight::default(),
            pins: Pins::as_rigged(corners, &scenario),
            garden: Garden::new(&*world, sail, &scenario),
            tally: Tally::new(corners, scenario.rig.spares),
            // In one tick a piece can arrive, meet everything in the yard, and leave, and every
            // corner can let go.
            events: Events::with_capacity(
                32 + (7 + defences.len()) * pieces + 12 * guests + 6 * corners,
            ),
            offered: none_offered(corners, MOST_GUESTS),
            impulses: Reserved::with_capacity(pieces),
            obstacles: Reserved::with_capacity(pieces),
            crowd,
            player,
            rigged,
            world,
            scenario,
        })
    }

    pub(crate) fn sail(&self) -> Option<&dyn Sail> {
        self.rigged.as_ref().map(|rigged| &*rigged.sail)
    }

    pub(crate) fn enter(&mut self, to: Phase) {
        self.events.push(GameEvent::PhaseChange { from: self.phase, to });
        self.phase = to;
    }

    /// Starts again from `scenario`, in the same phase.
    fn rebuild(&mut self, scenario: Arc<Scenario>) -> Result<(), GameError> {
        *self = Self { phase: self.phase, ..Self::new(scenario, self.lanes, self.vectors)? };
        Ok(())
    }

    fn hash_lane(&self, lane: Lane, hasher: &mut StateHasher) {
        let Self {
            world,
            camera,
            rigged,
            debris,
            defences,
            player,
            interactions,
            crowd,
            phase,
            tick,
            input,
            sky,
            rope_fight,
            pins,
            garden,
            tally,
            scenario: _,
            wind: _,
            spare: _,
            lanes: _,
            vectors: _,
            events: _,
            offered: _,
            impulses: _,
            obstacles: _,
        } = self;
        match lane {
            Lane::Weather => sky.hash_state(hasher),
            Lane::Player => {
                let Input { walk, yaw, brace, verb } = *input;
                hasher.vector(walk.extend(yaw));
                hasher.word(2 * verb.map_or(0, |verb| verb as u8 + 1) + u8::from(brace));
                player.hash_state(hasher);
                interactions.hash_state(hasher);
            }
            Lane::World => {
                world.hash_state(hasher);
                camera.hash_state(hasher);
            }
            Lane::Debris => {
                debris.hash_state(hasher);
                defences.hash_state(hasher);
            }
            Lane::Sail => rigged.iter().for_each(|rigged| rigged.hash_sail(hasher)),
            Lane::Street => crowd.iter().for_each(|crowd| crowd.hash_state(hasher)),
            Lane::Game => {
                hasher.word(*phase as u8);
                hasher.word(*tick);
                rigged.iter().for_each(|rigged| rigged.hash_state(hasher));
                rope_fight.hash_state(hasher);
                pins.hash_state(hasher);
                garden.hash_state(hasher);
                tally.hash_state(hasher);
            }
            Lane::Audio => {}
        }
    }

    /// Ends the run if any lane's state is not finite.
    pub(crate) fn check_finite(&self) -> Result<(), GameError> {
        let is_finite = |lane| match lane {
            Lane::Weather => self.sky.is_finite(),
            Lane::Player => self.player.is_finite() && self.interactions.is_finite(),
            Lane::World => self.world.is_finite() && self.camera.is_finite(),
            Lane::Debris => self.debris.is_finite() && self.defences.is_finite(),
            Lane::Sail => self.sail().is_none_or(|sail| sail.is_finite()),
            Lane::Street => self.crowd.as_ref().is_none_or(|crowd| crowd.is_finite()),
            Lane::Game => {
                self.rope_fight.is_finite()
                    && self.pins.is_finite()
                    && self.garden.is_finite()
                    && self.tally.is_finite()
            }
            Lane::Audio => true,
        };
        // A sail that has blown up spoils the debris that it touches, so it is asked first.
        let order = [
            Lane::Weather,
            Lane::World,
            Lane::Sail,
            Lane::Debris,
            Lane::Player,
            Lane::Street,
            Lane::Game,
        ];
        match order.into_iter().find(|&lane| !is_finite(lane)) {
            Some(lane) => Err(GameError::NotFinite { tick: self.tick, lane }),
            None => Ok(()),
        }
    }
}

impl Game for Simulation {
    fn view(&self) -> GameView<'_> {
        GameView {
            scenario: &self.scenario,
            phase: self.phase,
            tick: self.tick,
            wind: &*self.wind,
            world: &*self.world,
            camera: &*self.camera,
            sail: self.sail(),
            debris: &*self.debris,
            defences: &*self.defences,
            player: &*self.player,
            interactions: &*self.interactions,
            rope: self.rope_fight.rope,
            guests_rope: self.rope_fight.guests_rope,
            torn: self.rigged.as_ref().map_or(&[], |rigged| &rigged.torn),
            pins: self.pins.out,
            crowd: self.crowd.as_deref(),
            garden: self.garden.state(),
        }
    }

    fn advance(&mut self) -> Result<(), GameError> {
        match self.phase {
            Phase::Forecast => {
                self.events.begin(0);
                self.enter(Phase::Prep);
            }
            Phase::Prep => {
                self.events.begin(0);
                self.enter(Phase::Storm);
                self.open_storm();
            }
            Phase::Storm => return Err(GameError::WrongPhase(self.phase)),
            Phase::Aftermath => {
                self.rebuild(self.scenario.clone())?;
                self.enter(Phase::Forecast);
            }
        }
        self.check_finite()
    }

    fn set_rig(&mut self, rig: Rig) -> Result<(), GameError> {
        if self.phase != Phase::Prep {
            return Err(GameError::WrongPhase(self.phase));
        }
        let rigged = Scenario { rig, ..Scenario::clone(&self.scenario) };
        let problems = problems_in_rigging(&rigged, self.lanes);
        if problems.is_empty() {
            self.rebuild(Arc::new(rigged))
        } else {
            Err(GameError::Scenario(problems))
        }
    }

    fn tick_by_lanes(
        &mut self,
        input: &Input,
        done: &mut dyn FnMut(Lane),
    ) -> Result<(), GameError> {
        if self.phase != Phase::Storm {
            return Err(GameError::WrongPhase(self.phase));
        }
        if !(input.walk.is_finite() && input.yaw.is_finite()) {
            return Err(GameError::BadInput(self.tick + 1));
        }
        self.run_tick(input, done)
    }

    fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    fn hashes(&self) -> LaneHashes {
        LaneHashes(Lane::ALL.map(|lane| StateHasher::of(|hasher| self.hash_lane(lane, hasher))))
    }

    fn outcome(&self) -> Outcome {
        let garden = self.garden.state();
        let sail = self.sail();
        Outcome {
            ticks: self.tick,
            hash: self.hashes().whole(),
            won: self.phase == Phase::Aftermath && self.garden.is_saved(),
            cost: self.scenario.cost(),
            garden: garden.health,
            garden_losses: garden.losses,
            sun_dir: self.world.sun_dir(),
            sail_area: sail.map_or(0.0, Sail::area),
            sail_mass: sail.map_or(0.0, Sail::mass),
            coverage: self.garden.coverage(),
            peak_wind: self.tally.peak_wind,
            peak_pond: self.tally.peak_pond,
            corners: sail.map_or_else(Vec::new, |sail| self.tally.corners(sail)),
            failures: self.tally.failures.to_vec(),
            street: self
                .crowd
                .as_ref()
                .map(|it| StreetOutcome { meters: it.meters(), log: *it.log() }),
        }
    }
}
