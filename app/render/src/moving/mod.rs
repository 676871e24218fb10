//! What changes from frame to frame: copies of ready-made props, and the cloth.

mod catches;
mod cloth;
mod defences;
mod face;
mod figure;
mod fittings;
mod guests;
mod pattern;
mod plants;
mod props;
mod rigging;
mod rope;
mod splash;
mod tools;
mod wreckage;

use glam::{Affine3A, Quat, Vec3};

use crate::frame::Frame;
use crate::mesh::{Instance, Part};
use crate::palette::{CONCRETE, Rgb};
use crate::yard::Yard;

pub use cloth::{ClothColouring, heat_colour};
pub(crate) use cloth::{ClothMesh, ClothVertex};
pub use fittings::Tier;
pub(crate) use pattern::Patterns;
pub(crate) use props::{Prop, build_props};

/// The copies of each prop in one frame, in the order of [`Prop::ALL`].
#[derive(Default)]
pub(crate) struct Scene {
    copies: [Vec<Instance>; Prop::ALL.len()],
}

impl Scene {
    pub(crate) fn of(frame: &Frame, yard: &Yard) -> Self {
        let mut scene = Self::default();
        plants::place(&mut scene, &yard.plants, frame);
        for &paver in &frame.pavers {
            scene.lump(
                Prop::Block,
                Affine3A::from_translation(paver),
                [0.0; 3],
                [0.32, 0.06, 0.32],
                CONCRETE,
            );
        }
        rigging::place(&mut scene, frame);
        wreckage::place(&mut scene, frame, yard);
        tools::place(&mut scene, &frame.kit, frame.tool_slopes);
        let caught = catches::of(frame);
        for (index, defence) in frame.defences.iter().enumerate() {
            let own: Vec<_> = caught.iter().filter(|it| it.defence == index).collect();
            defences::place(&mut scene, defence, &own);
        }
        let cloth = frame.sail.as_ref().map_or(&[][..], |sail| &sail.nodes);
        let hands = figure::place(&mut scene, &frame.player, cloth, frame.t);
        let crew =
            (0..frame.guests.len()).filter_map(|guest| guests::place(&mut scene, frame, guest));
        let crew = crew.collect();
        rope::place(&mut scene, frame, hands, crew);
        frame.dumps.iter().for_each(|dump| splash::place(&mut scene, dump, frame.t));
        for piece in &frame.debris {
            let Some(&(shape, colour)) = frame.debris_looks.get(usize::from(piece.model)) else {
                continue;
            };
            let size = Vec3::splat(piece.r);
            let pos = caught.iter().find(|it| it.piece == piece.id).map_or(piece.pos, |it| it.pos);
            let place = Affine3A::from_scale_rotation_translation(size, piece.orientation, pos);
            scene.put(shape.into(), place, colour);
        }
        scene
    }

    /// Each prop's part of the mesh, with its copies.
    pub(crate) fn batches<'a>(
        &'a self,
        parts: &'a [Part],
    ) -> impl Iterator<Item = (&'a Part, &'a [Instance])> {
        parts.iter().zip(self.copies.iter().map(Vec::as_slice))
    }

    fn put(&mut self, prop: Prop, place: Affine3A, tint: Rgb) {
        self.put_leaning(prop, place, tint, Vec3::ZERO);
    }

    fn put_leaning(&mut self, prop: Prop, place: Affine3A, tint: Rgb, lean: Vec3) {
        self.copies[prop as usize].push(Instance::new(place, tint).leaning(lean));
    }

    fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Rgb) {
        let size = Vec3::new(radius, from.distance(to).max(1e-4), radius);
        self.put(Prop::Rod, pointing(from, to) * Affine3A::from_scale(size), colour);
    }

    /// A box or a ball by its centre and half its size, both measured in `within`.
    fn lump(
        &mut self,
        prop: Prop,
        within: Affine3A,
        centre: [f32; 3],
        half: [f32; 3],
        colour: Rgb,
    ) {
        let place =
            Affine3A::from_scale_rotation_translation(half.into(), Quat::IDENTITY, centre.into());
        self.put(prop, within * place, colour);
    }
}

/// The place at `from` whose Y points toward `to`.
fn pointing(from: Vec3, to: Vec3) -> Affine3A {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
    Affine3A::from_rotation_translation(turn, from)
}
