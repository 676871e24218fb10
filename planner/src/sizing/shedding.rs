//! The load that a fixing sheds on to the others when it gives.
//!
//! A softer fixing spares itself, but stiff cloth, or a sail of five or six corners, then leans harder on the rest.
//! Every case on every mix of stiff and soft would take many times as long. So a few steady loads find what each
//! fixing can add to each other one, and the cases are raised by that.

use glam::FloatExt;
use shades_contracts::sail::StaticLoad;

use super::PlanError;
use super::bench::{Bench, Kept, Rigged};
use super::gust::STRONGEST_GUST;
use super::hung::{NO_GROUND, RIGID};
use super::storms::rung_among;
use super::trial::{Peak, Pulls, dynamic_pressure};

/// The softest ordinary fixing, N/m: a steel post of 89 x 4 mm, 3 m high.
pub const SOFTEST_USUAL: f32 = 20e3;
/// Nor is one so soft that its load would move it further than this, m. A post that passes moves a third as far.
pub const MOST_GIVE: f32 = 0.5;
/// A load that is under this share of a fixing's greatest counts as that much, since it will not govern.
const GOVERNING: f32 = 0.8;
/// A storm sheds about this many times as much as a steady load.
const IN_MOTION: f32 = 1.02;
/// What is shed needs no finer mesh than this, and is read between these gusts, m/s.
const MESH: u32 = 7;
const GUSTS: [f32; 5] = [0.0, 12.5, 25.0, 40.0, STRONGEST_GUST];

/// What the others may shed on to one fixing, N.
#[derive(Clone, Copy, Default)]
pub(super) struct Shed {
    added: f32,
    /// The load that this is added to. A lighter one gains in proportion.
    to: f32,
}

impl Shed {
    /// As a share of a `load`.
    pub(super) fn share_of(self, load: f32) -> f32 {
        self.added / self.to.max(load).max(1.0)
    }
}

/// What the sails pull in one cut, with at most one fixing soft, under each steady load that they come to rest in.
#[derive(Default)]
pub(super) struct Probed {
    in_wind: [Kept<Vec<Option<Pulls>>>; GUSTS.len()],
    under_hail: Kept<Vec<Option<Pulls>>>,
}

/// The softest ordinary fixing that carries this `load`, N/m.
pub(super) fn softest_under(load: f32) -> f32 {
    (load / MOST_GIVE).clamp(SOFTEST_USUAL, RIGID)
}

impl Bench<'_> {
    /// What may be shed on to each mount of `rigged` in this `gust`, or with none under the hail.
    pub(super) fn shed(&self, rigged: &Rigged, gust: Option<f32>) -> Result<Vec<Shed>, PlanError> {
        let Some((rung, share)) = gust.map(|it| rung_among(&GUSTS, it)) else {
            return self.shed_at(rigged, None);
        };
        let below = self.shed_at(rigged, Some(rung))?;
        let above = self.shed_at(rigged, Some(rung + usize::from(share > 0.0)))?;
        let between = |(below, above): (Shed, Shed)| Shed {
            added: below.added.lerp(above.added, share),
            to: below.to.lerp(above.to, share),
        };
        Ok(below.into_iter().zip(above).map(between).collect())
    }

    /// Each fixing gives with all the others rigid, so that what is known of one changes no other's part.
    fn shed_at(&self, rigged: &Rigged, rung: Option<usize>) -> Result<Vec<Shed>, PlanError> {
        let mut sheds = vec![Shed::default(); self.layout.mounts.len()];
        let in_motion = if rung.is_some() { IN_MOTION } else { 1.0 };
        for &giving in &rigged.unknown {
            let rigid = self.probed(rigged.mix, None, rung)?;
            let soft = self.probed(rigged.mix, Some(giving), rung)?;
            for (mount, shed) in sheds.iter_mut().enumerate() {
                let most = |of: fn(Peak) -> f32| {
                    rigid.iter().flatten().map(|it| of(it.mounts[mount])).fold(1.0, f32::max)
                };
                let growth = |of: fn(Peak) -> f32| {
                    let (least, of) = (GOVERNING * most(of), |it: &Pulls| of(it.mounts[mount]));
                    let pairs = soft.iter().zip(rigid);
                    let pairs = pairs.filter_map(|it| it.0.as_ref().zip(it.1.as_ref()));
                    pairs.map(|(soft, rigid)| of(soft) / of(rigid).max(least)).fold(0.0, f32::max)
                };
                let growth =
                    growth(Peak::on_the_eye).max(growth(|it| it.alone)).max(growth(|it| it.level));
                shed.to = most(Peak::on_the_eye);
                shed.added += shed.to * (in_motion * growth - 1.0).max(0.0);
            }
        }
        Ok(sheds)
    }

    fn probed(
        &self,
        mix: usize,
        giving: Option<usize>,
        rung: Option<usize>,
    ) -> Result<&[Option<Pulls>], PlanError> {
        let Self { layout, lanes, .. } = *self;
        let run = || {
            let mut stiffness = vec![RIGID; layout.mounts.len()];
            if let Some(mount) = giving {
                let rigid = self.probed(mix, None, rung)?.iter().flatten();
                stiffness[mount] =
                    softest_under(rigid.map(|it| it.mounts[mount].load).fold(0.0, f32::max));
            }
            let hung = layout.hang(
                &self.mixes[mix],
                &stiffness,
                self.coarse_mesh().min(MESH),
                &NO_GROUND,
                lanes,
            )?;
            let under = |load| match self.solve(&hung, load) {
                Err(PlanError::Statics(_)) => Ok(None),
                shape => Ok(Some(Pulls::of(&hung, &shape?.corner_forces))),
            };
            self.probes(rung).into_iter().map(under).collect()
        };
        let probed = &self.probed[mix][giving.map_or(0, |it| it + 1)];
        let kept = rung.map_or(&probed.under_hail, |rung| &probed.in_wind[rung]);
        kept.get_or_init(run).as_deref().map_err(Clone::clone)
    }

    /// The hail; or a rung's whole pressure, as a storm brings it: up and down, toward each fixing and evenly.
    fn probes(&self, rung: Option<usize>) -> Vec<StaticLoad<'static>> {
        let Some(rung) = rung else { return vec![self.hail_load()] };
        let (pressure, middle) = (dynamic_pressure(GUSTS[rung]), self.layout.middle());
        let ways =
            self.layout.mounts.iter().map(|it| (it.pos - middle).with_y(0.0).try_normalize());
        let both = |crowded_toward| {
            [pressure, -pressure].map(|pressure| StaticLoad {
                pressure,
                crowded_toward,
                ..StaticLoad::default()
            })
        };
        ways.chain([None]).flat_map(both).collect()
    }
}
