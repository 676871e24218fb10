//! Plants that show the garden's health, by their height as well as their colour.

use glam::{Affine3A, Quat, Vec3};
use shades_contracts::world::Crop;

use super::{Prop, Scene};
use crate::frame::Frame;
use crate::palette::{Rgb, WHITE, hex, mix};
use crate::yard::Plant;

const DEAD: Rgb = hex(0x7a5632);
/// How much health the garden loses while one plant goes from whole to dead.
const WILTING: f32 = 0.04;

/// A crop's leaves: their shape, their spread and height as multiples of that shape's, and their green.
fn leaves(crop: Crop) -> (Prop, [f32; 2], u32) {
    match crop {
        Crop::Tomatoes => (Prop::Tomato, [1.0, 1.0], 0x74bc50),
        Crop::Silverbeet => (Prop::Silverbeet, [1.0, 1.0], 0x5cc468),
        Crop::Mixed | Crop::Lettuces => (Prop::Lettuce, [1.0, 1.0], 0xb0e060),
        Crop::Seedlings => (Prop::Silverbeet, [0.55, 0.55], 0x90e070),
        Crop::Chillies => (Prop::Tomato, [0.95, 0.75], 0x48a050),
        Crop::Zucchini => (Prop::Silverbeet, [1.6, 0.95], 0x58a858),
        Crop::Strawberries => (Prop::Lettuce, [0.7, 0.8], 0x58b458),
        Crop::Pumpkins => (Prop::Lettuce, [1.45, 1.3], 0x68ac54),
    }
}

/// What else it bears: how many, how far out and up the first hangs, half its size, and its colour.
fn fruit(crop: Crop) -> (u8, [f32; 3], [f32; 3], u32) {
    match crop {
        Crop::Chillies => (5, [0.16, 0.24, 0.0], [0.02, 0.07, 0.02], 0xf02818),
        Crop::Zucchini => (2, [0.22, 0.3, 0.0], [0.06, 0.04, 0.06], 0xffcc30),
        Crop::Strawberries => (3, [0.14, 0.09, 0.0], [0.035, 0.042, 0.035], 0xf02c40),
        Crop::Pumpkins => (1, [0.24, 0.11, 0.0], [0.17, 0.125, 0.17], 0xf08c24),
        _ => (0, [0.0; 3], [0.0; 3], 0),
    }
}

pub(super) fn place(scene: &mut Scene, plants: &[Plant], frame: &Frame) {
    // Stretched so that a whole garden has no wilt at all, and a dead one no green.
    let health = (frame.garden_health - 0.5) * (1.0 + WILTING) + 0.5;
    for plant in plants {
        let life = ((health - plant.dies_at) / WILTING + 0.5).clamp(0.0, 1.0);
        let (shape, [spread, height], green) = leaves(plant.crop);
        let size = Vec3::new(0.8 + 0.2 * life, 0.3 + 0.7 * life, 0.8 + 0.2 * life) * plant.size;
        let turn = Quat::from_rotation_y(plant.turn);
        let place = Affine3A::from_scale_rotation_translation(size, turn, plant.root);
        let shiver = 1.0 + 0.35 * (frame.t as f32 * 9.0 + plant.turn * 5.0).sin();
        let lean = (frame.weather.wind * 0.011).clamp_length_max(0.35) * shiver * life;
        let leafy = place * Affine3A::from_scale(Vec3::new(spread, height, spread));
        scene.put_leaning(shape, leafy, mix(DEAD, hex(green), life), lean);
        if plant.crop == Crop::Tomatoes && life > 0.5 {
            scene.put_leaning(Prop::Fruit, place, WHITE, lean);
        }
        let (count, centre, half, colour) = fruit(plant.crop);
        for nth in (0..count).filter(|_| life > 0.5) {
            let round = place * Affine3A::from_rotation_y(2.4 * f32::from(nth));
            scene.lump(Prop::Ball, round, centre, half, hex(colour));
        }
    }
}
