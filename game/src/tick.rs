//! The one tick order.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::{Circle, Lane, TICK, seconds_at};
use shades_contracts::debris::{DebrisEvent, DebrisSurroundings};
use shades_contracts::game::{EventKind, Events, GameError, Phase};
use shades_contracts::player::{Blow, Command, Input, PLAYER_HEIGHT, PlayerSurroundings};
use shades_contracts::sail::{SPLASH_RADIUS, SailEvent, SailSurroundings};
use shades_contracts::street::{Crowd, CrowdSurroundings, MOST_GUESTS};

use crate::rope_fight::{RopeFight, Yard};
use crate::simulation::Simulation;

/// Debris slower than this is something to walk round, m/s.
const SETTLED_SPEED: f32 = 0.3;

impl Simulation {
    pub(crate) fn run_tick(
        &mut self,
        input: &Input,
        done: &mut dyn FnMut(Lane),
    ) -> Result<(), GameError> {
        self.tick += 1;
        self.input = *input;
        self.events.begin(self.tick);
        let t = seconds_at(self.tick);

        self.offer_chores();
        let (player, kit) = (self.player.state(), self.player.kit());
        let command = self.interactions.step(input, player, kit, &mut self.events);
        if let Some(rigged) = self.rigged.as_mut().filter(|_| command != Some(Command::Broom)) {
            rigged.sail.push_up(None);
        }
        command.into_iter().for_each(|command| self.apply(command));
        done(Lane::Game);

        self.sky.observe(&*self.wind, &*self.world, t, &mut self.events);
        done(Lane::Weather);
        self.update_world(t);
        done(Lane::World);
        self.move_player(input, t);
        done(Lane::Player);
        self.lend_crowd(t, |crowd, around, events| crowd.walk(around, events));
        done(Lane::Street);
        self.move_debris(t);
        done(Lane::Debris);
        self.step_sail(t);
        done(Lane::Sail);
        self.check_finite()?;

        self.land_blows(0);
        self.score(t);
        let is_last = self.tick >= self.scenario.storm.ticks();
        if let Some(rigged) = self.rigged.as_mut().filter(|_| is_last) {
            let heard = self.events.as_slice().len();
            rigged.sail.push_up(None);
            rigged.sail.finish_pouring(&*self.world, self.world.solids(), &mut self.events);
            self.land_blows(heard);
        }
        done(Lane::Game);
        self.lend_crowd(t, |crowd, around, events| crowd.score(around, events));
        done(Lane::Street);
        if is_last {
            self.close_storm();
            self.check_finite()?;
        }
        done(Lane::Game);
        Ok(())
    }

    /// Brings the trees and the sail into the wind that the storm opens with.
    pub(crate) fn open_storm(&mut self) {
        self.world.update(0.0, 0.0, &*self.wind);
        if let Some(rigged) = &mut self.rigged {
            rigged.sail.ease_in(&SailSurroundings {
                t: 0.0,
                wind: &*self.wind,
                ground: &*self.world,
                solids: self.world.solids(),
                anchors: &rigged.anchor_positions(&*self.world),
                pieces: &[],
                rain_clock: self.scenario.storm.rain_clock,
                is_time_lapse: false,
            });
        }
        self.offer_chores();
    }

    /// Tomorrow is calm, so a blown sail that happens to be over the bed at the end shades nothing.
    fn close_storm(&mut self) {
        self.rope_fight = RopeFight::default();
        if let Some(rigged) = &mut self.rigged {
            rigged.sail.hold_tails(&[]);
            rigged.sail.come_to_rest(&*self.world, self.world.solids());
        }
        self.garden.face_the_sun(&*self.world, self.rigged.as_ref().map(|rigged| &*rigged.sail));
        self.enter(Phase::Aftermath);
    }

    fn update_world(&mut self, t: f64) {
        self.world.update(TICK, t, &*self.wind);
        let world = &*self.world;
        let in_the_way = self.debris.pieces().iter().filter(|piece| {
            piece.velocity.length_squared() < SETTLED_SPEED * SETTLED_SPEED
                && piece.pos.y - piece.r < world.height_at(piece.pos.x, piece.pos.z) + PLAYER_HEIGHT
        });
        self.obstacles.clear();
        self.obstacles.extend(in_the_way.map(|p| Circle { centre: p.pos.xz(), radius: p.r }));
        self.world.set_obstacles(&self.obstacles);
    }

    fn move_player(&mut self, input: &Input, t: f64) {
        let holding = self.interactions.hold().is_some();
        let pull = self.rope_fight.pull_on_player();
        let around =
            PlayerSurroundings { t, wind: &*self.wind, world: &*self.world, holding, pull };
        self.player.step(input, &around, &mut self.events);
        self.camera.update(TICK, self.player.state().pos, input.yaw, &*self.world);
    }

    fn lend_crowd(&mut self, t: f64, act: fn(&mut dyn Crowd, &CrowdSurroundings<'_>, &mut Events)) {
        let Some(crowd) = &mut self.crowd else { return };
        let held = self.interactions.hold().map(|hold| hold.id);
        let mut in_hand = self.interactions.all().iter().filter(|offer| Some(offer.id) == held);
        let around = CrowdSurroundings {
            t,
            wind: &*self.wind,
            world: &*self.world,
            sail: self.rigged.as_ref().map(|rigged| &*rigged.sail),
            is_on_ladder: in_hand.any(|offer| offer.condition.ladder_under.is_some()),
            rope: self.rope_fight.call(self.player.state().pos, crowd.crew()),
        };
        act(&mut **crowd, &around, &mut self.events);
    }

    fn move_debris(&mut self, t: f64) {
        self.impulses.clear();
        let (pieces, models) = (self.debris.pieces(), self.debris.models());
        self.defences.step(pieces, models, &mut self.impulses, &mut self.events);
        self.debris.take_impulses(&self.impulses, &*self.world);

        let player = Some(self.player.state().pos);
        let states = self.crowd.as_ref().map_or(&[][..], |crowd| crowd.guests());
        let mut feet = [None; MOST_GUESTS];
        feet.iter_mut()
            .zip(states)
            .for_each(|(feet, it)| *feet = it.is_standing().then_some(it.pos));
        let guests = &feet[..states.len()];
        let around =
            DebrisSurroundings { t, wind: &*self.wind, world: &*self.world, player, guests };
        self.debris.step(&around, &mut self.events);
    }

    fn step_sail(&mut self, t: f64) {
        let paid_out = self.paid_out();
        let Some(rigged) = &mut self.rigged else { return };
        let around = SailSurroundings {
            t,
            wind: &*self.wind,
            ground: &*self.world,
            solids: self.world.solids(),
            anchors: &rigged.anchor_positions(&*self.world),
            pieces: self.debris.pieces(),
            rain_clock: self.scenario.storm.rain_clock,
            is_time_lapse: false,
        };
        self.impulses.clear();
        let (tuning, crew) = (&self.scenario.tuning, self.crowd.as_ref().and_then(|it| it.crew()));
        let yard = Yard { sail: &*rigged.sail, world: &*self.world, torn: &rigged.torn, tuning };
        let tails =
            self.rope_fight.tails((self.player.state(), paid_out), crew, yard, &mut self.events);
        rigged.sail.hold_tails(&tails);
        rigged.sail.step(&around, &mut self.impulses, &mut self.events);
        self.rope_fight.feel(&*rigged.sail);
        rigged.note_tears(&self.events);
        self.pins.work(&mut *rigged.sail, &tuning.pins, &mut self.events);
        self.debris.take_impulses(&self.impulses, &*self.world);
    }

    /// Passes on what this tick's events, from the `first`, ask of the player and the garden.
    fn land_blows(&mut self, first: usize) {
        for index in first..self.events.as_slice().len() {
            match self.events.as_slice()[index].kind {
                EventKind::Debris(DebrisEvent::HitPlayer { momentum, .. }) => {
                    self.player.strike(Blow::Debris(momentum), &mut self.events);
                }
                EventKind::Debris(DebrisEvent::HitGarden { energy, .. }) => {
                    self.garden.take_debris(energy, &mut self.events);
                }
                EventKind::Sail(SailEvent::PondDump { mass, pos }) => self.land_dump(mass, pos),
                _ => {}
            }
        }
    }

    fn land_dump(&mut self, mass: f32, pos: Vec3) {
        if self.player.state().pos.xz().distance(pos.xz()) <= SPLASH_RADIUS {
            self.player.strike(Blow::Water(mass), &mut self.events);
        }
        if self.world.garden_bed().contains(pos.xz()) {
            self.garden.take_dump(mass, &mut self.events);
        }
    }

    fn score(&mut self, t: f64) {
        let sail = self.rigged.as_ref().map(|rigged| &*rigged.sail);
        self.garden.weather(self.tick, &self.sky, &self.scenario, &*self.world, sail);
        let anchors = self.rigged.as_ref().map(|rigged| rigged.anchor_positions(&*self.world));
        self.tally.add(
            t,
            &self.sky,
            &*self.wind,
            self.rigged.as_ref().zip(anchors.as_deref()),
            self.events.as_slice(),
        );
    }
}
