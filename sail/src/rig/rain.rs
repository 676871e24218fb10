//! One tick of rain and hail on all the sails.

use glam::Vec3;
use shades_contracts::core::{Solid, TICK};
use shades_contracts::sail::{SailSurroundings, WaterBooks};

use super::RiggedSails;
use super::dump::Dump;
use super::water::Fall;

/// Less than this in a tick is only the cloth drying, kg.
const TRICKLE: f32 = 0.01;
/// Run-off speeds up once for each this much of the rain's clock, or a fast clock alone would pile
/// the film up into a pond.
const CLOCK_PER_RUN: f32 = 10.0;
/// From mm/h to kg/m² in a tick.
const FALL_PER_TICK: f32 = TICK / 3600.0;

impl RiggedSails {
    pub(super) fn rain_on(&mut self, around: &SailSurroundings<'_>) {
        let clock_per_run = if around.is_time_lapse { 1.0 } else { CLOCK_PER_RUN };
        self.water_runs = (around.rain_clock / clock_per_run).ceil().max(1.0);
        let gathering = around.rain_clock * FALL_PER_TICK;
        let (rain, hail) = (around.wind.rain_rate(around.t), around.wind.hail_rate(around.t));
        if rain + hail > 0.0 || self.sails.iter().any(|sail| sail.water.is_wet()) {
            self.stacking.tick(&self.cloths);
            (0..self.sails.len()).for_each(|sail| self.shelter(sail, around.solids));
            self.run_water(Some(Fall {
                rain: rain * gathering,
                hail: hail * gathering,
                runs: self.water_runs,
            }));
        }
    }

    /// Leaves cloth that is under a roof or another sail with no area to catch anything.
    fn shelter(&mut self, sail: usize, solids: &[Solid]) {
        let (cloth, plan_area) = (&self.cloths[sail], self.sails[sail].air.plan_area.values_mut());
        let [least, most] = [cloth.extent.min, cloth.extent.max].map(|end| self.origin + end);
        for roof in solids.iter().filter(|solid| solid.bottom > least.y) {
            let [low, high] = roof.bounds();
            if roof.is_roof_over(low.midpoint(high).max(least).min(most).with_y(least.y)) {
                for (area, pos) in plan_area.iter_mut().zip(cloth.positions.points()) {
                    *area *= f32::from(!roof.is_roof_over(self.origin + pos));
                }
            }
        }
        if self.stacking.is_stacked {
            let columns = plan_area.iter_mut().zip(&self.stacking.columns[sail]);
            columns.for_each(|(area, column)| *area *= f32::from(!column.is_covered));
        }
    }

    /// With no `fall` the storm is over, and all that still runs off is part of a dump. Returns whether
    /// any sail is dumping.
    pub(super) fn run_water(&mut self, fall: Option<Fall>) -> bool {
        let mut is_pouring = false;
        for index in 0..self.sails.len() {
            let (sail, cloth) = (&mut self.sails[index], &mut self.cloths[index]);
            let broom = self.broom.filter(|broom| broom.sail == index);
            let mut turnover = sail.water.step(
                &self.designs[index],
                cloth,
                &sail.air.plan_area,
                &sail.obstacles.planes,
                fall.unwrap_or(Fall { rain: 0.0, hail: 0.0, runs: self.water_runs }),
                broom,
            );
            if self.stacking.is_stacked {
                let (spilled, dripped) = self.pass_down(index);
                turnover.spilled -= spilled;
                self.sails[index].water.books.through -= f64::from(dripped);
            }
            let WaterBooks { spilled, broomed, .. } = &mut self.sails[index].water.books;
            *if broom.is_some() { broomed } else { spilled } += f64::from(turnover.spilled);
            if Dump::is_pouring(turnover) || (fall.is_none() && turnover.spilled > TRICKLE) {
                let spout = self.node_pos(index, self.sails[index].water.spout());
                self.sails[index].dump.pour(turnover.spilled, spout);
                is_pouring = true;
            }
        }
        is_pouring
    }

    /// Hands what has just left a sail to the cloth that is under it. Returns the kg that were kept of
    /// what spilled, and of what came through its weave.
    fn pass_down(&mut self, from: usize) -> (f32, f32) {
        let (mut spilled, mut dripped) = (0.0, 0.0);
        for node in 0..self.stacking.columns[from].len() {
            let (mut at, mut leaving) = ((from, node), self.sails[from].water.leaving(node));
            for _ in 1..self.sails.len() {
                let Some((sail, node, _)) = self.stacking.columns[at.0][at.1].below else { break };
                at = (sail.into(), node.into());
                let kept = self.sails[at.0].water.receive(&self.designs[at.0], at.1, &mut leaving);
                spilled = spilled + kept.rain + kept.hail;
                dripped += kept.drip + kept.sifted;
            }
            self.sails[from].water.set_leaving(node, leaving);
        }
        (spilled, dripped)
    }

    pub(super) fn node_pos(&self, sail: usize, node: usize) -> Vec3 {
        self.origin + self.cloths[sail].positions.get(node)
    }
}
