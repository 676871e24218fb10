//! The street as a graph, and how a career starts on it.

use serde::{Deserialize, Serialize};

/// Yards, joined by gates that open as jobs are won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Street {
    /// What it is called.
    pub name: String,
    /// The region that is open from the start.
    pub start: String,
    /// The yards.
    pub regions: Vec<Region>,
    /// The ways between them.
    #[serde(default)]
    pub gates: Vec<Gate>,
}

/// One yard on the street.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// The name that gates know it by.
    pub id: String,
    /// Its address.
    pub name: String,
    /// The job there.
    pub job: String,
    /// Where it is on the map, as shares of the way [across, down].
    pub place: [f32; 2],
}

/// A way from one region to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    /// The region that it leads from.
    pub from: String,
    /// The region that it leads to.
    pub to: String,
    /// The jobs that must all be won to open it.
    #[serde(default)]
    pub needs: Vec<String>,
}

impl Street {
    /// The regions that can be reached from the start through the gates that `is_open`.
    pub(crate) fn reachable(&self, is_open: impl Fn(&Gate) -> bool) -> Vec<&Region> {
        let mut reached = vec![&self.start];
        while let Some(gate) = self.gates.iter().find(|gate| {
            reached.contains(&&gate.from) && !reached.contains(&&gate.to) && is_open(gate)
        }) {
            reached.push(&gate.to);
        }
        self.regions.iter().filter(|region| reached.contains(&&region.id)).collect()
    }
}

/// A set of starting values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// Gates open as jobs are won, budgets hold, and results are kept.
    #[default]
    Career,
    /// Every yard is open, there is no budget, and nothing is kept.
    Sandbox,
}

/// A preset, and any of its values that are to differ.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StartingState {
    /// The preset.
    pub preset: Preset,
    /// The money in hand before any job, $.
    pub money: f32,
    /// Every job's budget, in place of its own, $.
    pub budget: Option<f32>,
    /// Whether every gate is open.
    pub all_open: Option<bool>,
}

impl StartingState {
    /// The budget of a job whose scenario has `its_own`.
    pub fn budget(&self, its_own: Option<f32>) -> Option<f32> {
        self.budget.or(its_own.filter(|_| self.preset == Preset::Career))
    }

    /// Whether every gate is open.
    pub fn is_all_open(&self) -> bool {
        self.all_open.unwrap_or(self.preset == Preset::Sandbox)
    }
}
