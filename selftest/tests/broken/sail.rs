//! Sails that each break one promise.

use glam::Vec3;
use shades_contracts::core::Rect;
use shades_contracts::debris::DebrisImpulse;
use shades_contracts::game::Events;
use shades_contracts::sail::{
    AttachError, Attachment, ClothNode, Corner, Hardware, Pond, Sail, SailSurroundings, StaticLoad,
    StaticShape, StaticsError, VectorWidth, WaterBooks,
};
use shades_contracts::world::{Ground, LevelGround};
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! {
    sail(asked, ground):
    SwapsHardware => "corners come in ring order, each with its own hardware",
    ClampsTheTension => "a bad ring is refused with its reason",
    StartsWithAJerk => "it starts settled",
    ForgetsItsFittings => "the anchors carry its weight",
    IgnoresTension => "more tension pulls harder",
    FixingsNeverFail => "a corner lets go when its load passes what it holds",
    PromptStaysOnTheAnchor => "a blown corner's position is live",
    RepairsWithTheOldHardware => "a repair fits the spare, and leaves a whole corner alone",
    TrimsBackwards => "trim works within its range",
    SunAlwaysOverhead => "coverage is the share of the ground in its shadow",
    BroomMakesWater => "water is conserved",
    NudgesAllDebris => "it touches only the debris that reaches it",
    IgnoresTheGround => "the cloth stays above the ground",
    PressurePushesDown => "its static shape balances the load",
    HashesNothing => "a snapshot runs on exactly as the original",
    HeavierOnBaseline => "every vector width gives the same bits",
}

#[derive(Clone)]
struct Faulty {
    inner: Box<dyn Sail>,
    fault: Fault,
}

fn broken(
    fault: Fault,
    asked: &Attachment,
    ground: &dyn Ground,
) -> Result<Box<dyn Sail>, AttachError> {
    let mut asked = asked.clone();
    match fault {
        Fault::SwapsHardware => asked.fixings[0].hardware = asked.fixings[1].hardware.clone(),
        Fault::ClampsTheTension => asked.tension = asked.tension.min(1.4),
        Fault::IgnoresTension => asked.tension = 1.0,
        Fault::FixingsNeverFail => {
            asked.fixings.iter_mut().for_each(|f| f.anchor.rating_hint = None)
        }
        Fault::HeavierOnBaseline if asked.vectors == VectorWidth::Baseline => {
            asked.fabric.mass += 1e-6
        }
        _ => {}
    }
    Ok(Box::new(Faulty { inner: (REAL.sail)(&asked, ground)?, fault }))
}

state_of_inner!(Faulty);

impl Sail for Faulty {
    pass_on! {
        fn corners(&self) -> &[Corner; 4];
        fn area(&self) -> f32;
        fn ease_in(&mut self, around: &SailSurroundings<'_>);
        fn finish_pouring(&mut self, ground: &dyn Ground, events: &mut Events);
        fn come_to_rest(&mut self, ground: &dyn Ground);
        fn pond_mass(&self) -> f32;
        fn pond_centroid(&self) -> Option<Pond>;
        fn water_books(&self) -> WaterBooks;
        fn nodes_a_side(&self) -> u32;
        fn read_cloth(&self, nodes: &mut Vec<ClothNode>);
    }

    fn corner_pos(&self, corner: usize) -> Option<Vec3> {
        match self.fault {
            Fault::PromptStaysOnTheAnchor => Some(self.corners().get(corner)?.anchor.pos),
            _ => self.inner.corner_pos(corner),
        }
    }

    fn mass(&self) -> f32 {
        self.inner.mass() - f32::from(self.fault == Fault::ForgetsItsFittings)
    }

    fn step(
        &mut self,
        around: &SailSurroundings<'_>,
        impulses: &mut Vec<DebrisImpulse>,
        events: &mut Events,
    ) {
        let mut around = *around;
        match self.fault {
            Fault::StartsWithAJerk => around.anchors[0].x -= 0.02,
            Fault::IgnoresTheGround => around.ground = &LevelGround(-100.0),
            Fault::NudgesAllDebris => impulses.extend(around.pieces.iter().map(|piece| {
                DebrisImpulse { piece: piece.id, impulse: Vec3::Y * 0.01, shift: Vec3::ZERO }
            })),
            _ => {}
        }
        self.inner.step(&around, impulses, events);
    }

    fn repair(&mut self, corner: usize, spare: &Hardware, events: &mut Events) {
        let old =
            self.corners().get(corner).filter(|_| self.fault == Fault::RepairsWithTheOldHardware);
        let fitted = old.map_or(spare, |corner| &corner.hardware).clone();
        self.inner.repair(corner, &fitted, events);
    }

    fn trim(&mut self, corner: usize, delta: f32, events: &mut Events) {
        self.inner.trim(
            corner,
            if self.fault == Fault::TrimsBackwards { -delta } else { delta },
            events,
        );
    }

    fn coverage_over(&self, rect: Rect, sun_dir: Vec3, ground: &dyn Ground) -> f32 {
        let sun_dir = if self.fault == Fault::SunAlwaysOverhead { Vec3::Y } else { sun_dir };
        self.inner.coverage_over(rect, sun_dir, ground)
    }

    fn drain_pond_at(&mut self, node: u32, dt: f32, radius: f32) -> f32 {
        self.inner.drain_pond_at(node, dt, radius) + f32::from(self.fault == Fault::BroomMakesWater)
    }

    fn static_shape(&self, load: StaticLoad) -> Result<StaticShape, StaticsError> {
        let sign = if self.fault == Fault::PressurePushesDown { -1.0 } else { 1.0 };
        self.inner.static_shape(StaticLoad { pressure: sign * load.pressure, ..load })
    }
}
