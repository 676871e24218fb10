//! What a pack sells and throws, which a scenario that it has a say in can name.

use shades_campaign::definition::Definition;
use shades_contracts::debris::{DebrisModel, DefenceModel};
use shades_contracts::game::Scenario;
use shades_contracts::sail::{Fabric, Shop};

/// A pack may list no more scenario files or debris models than this.
pub(crate) const MOST_ENTRIES: usize = 500;

/// A pack's goods. Each takes the place of any built-in thing of its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Goods {
    pub(crate) shop: Shop,
    pub(crate) fabrics: Vec<Fabric>,
    pub(crate) defences: Vec<DefenceModel>,
    debris_models: Vec<DebrisModel>,
}

impl Goods {
    pub(crate) fn of(pack: &Definition) -> Self {
        Self {
            shop: pack.shop(),
            fabrics: pack.fabrics.clone(),
            defences: pack.defences.clone(),
            // A pack with more is about to be refused, and lending them is quadratic.
            debris_models: pack.debris_models.iter().take(MOST_ENTRIES).cloned().collect(),
        }
    }

    /// Those of a scenario that stands alone.
    pub(crate) fn only(shop: Shop) -> Self {
        Self { shop, ..Self::default() }
    }

    /// Puts them in place of what `scenario` has by default.
    pub(crate) fn lend(&self, scenario: &mut Scenario) {
        scenario.storm.add_models(&self.debris_models);
        // Its fittings were read from these goods already.
        let rig = std::mem::take(&mut scenario.rig);
        scenario.shop = Shop::default();
        scenario.restock(self.shop.clone());
        scenario.rig = rig;
        let usual = Fabric::default();
        if let Some(own) = self.fabrics.iter().find(|it| it.name == usual.name) {
            scenario.rig.fabrics_mut().filter(|it| **it == usual).for_each(|it| *it = own.clone());
        }
    }

    /// What a file must hold to become `scenario` once they are lent to it.
    pub(crate) fn taken_from(&self, scenario: &Scenario) -> Scenario {
        let mut own = scenario.clone();
        own.storm.debris_models.retain(|model| !self.debris_models.contains(model));
        own.restock(Shop::default());
        own.rig.clone_from(&scenario.rig);
        own
    }
}
