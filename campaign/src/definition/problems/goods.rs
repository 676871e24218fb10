//! What can be wrong with what a game sells and throws, and with the money that buys it.

use glam::Vec2;
use shades_contracts::core::folded;
use shades_contracts::debris::{Defence, Runs};
use shades_contracts::game::Scenario;

use super::findings::Findings;
use crate::definition::Definition;

impl Definition {
    /// Fabrics, hardware, debris and props keep the limits that they have in a scenario.
    pub(super) fn check_goods(&self, found: &mut Findings) {
        found.registry("hardware", "name", &self.hardware, |hardware| &hardware.name);
        for (index, fabric) in self.fabrics.iter().enumerate() {
            found.limits(&format!("fabrics[{index}]"), fabric);
        }
        for (index, hardware) in self.hardware.iter().enumerate() {
            found.limits(&format!("hardware[{index}]"), hardware);
        }
        let probe = Scenario { shop: self.shop(), ..Scenario::default() };
        found.as_in_a_scenario("spare", &probe, "shop.spare");
        for (index, model) in self.defences.iter().enumerate() {
            let mut probe = Scenario::default();
            probe.rig.defences = vec![Defence::new(model.clone(), Vec2::ZERO, Runs::EastWest)];
            found.as_in_a_scenario(&format!("defences[{index}]"), &probe, "rig.defences[0].model");
        }
        let mut probe = Scenario::default();
        probe.storm.debris_models.clone_from(&self.debris_models);
        found.as_in_a_scenario("debris_models", &probe, "storm.debris_models");
        for (index, prop) in self.props.iter().enumerate() {
            let mut probe = Scenario::default();
            probe.site.solids.clone_from(&prop.solids);
            found.as_in_a_scenario(&format!("props[{index}].solids"), &probe, "site.solids");
        }
        found.within("state.money".into(), self.state.money, 0.0, 1e6);
        found.within("state.budget".into(), self.state.budget.unwrap_or(0.0), 0.0, 1e6);
        if folded(&self.metadata.name).is_empty() {
            found.add("metadata.name".into(), "it is empty", Some("give the game a name".into()));
        }
    }
}
