//! The colours that more than one thing wears.

use shades_contracts::sail::{Fabric, Rig};
use shades_contracts::world::Site;

/// A colour as sRGB red, green and blue.
pub type Rgb = [u8; 3];

pub(crate) const fn hex(colour: u32) -> Rgb {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8]
}

pub(crate) const WHITE: Rgb = hex(0xffffff);
pub(crate) const GALVANISED: Rgb = hex(0xb4bec4);
pub(crate) const CHARCOAL: Rgb = hex(0x33383e);
pub(crate) const CONCRETE: Rgb = hex(0xb9b4a8);
pub(crate) const TIMBER: Rgb = hex(0xa67c52);
pub(crate) const TRIM: Rgb = hex(0xf6f3ea);

/// Party lights.
pub const BULBS: [Rgb; 4] = [hex(0xffe9a0), hex(0xff8a70), hex(0xfff6d8), hex(0x8ce4ff)];

/// The colour of a spare, and of any fitting of its grade.
pub(crate) const STEEL: Rgb = hex(0xc8d2d8);

/// The colour of each sail: teal for cloth that can be seen through, yellow for cloth that keeps the rain, and
/// terracotta for the rest. Each is a little darker than the last of its kind, so that two can be told apart
/// where they overlap.
pub(crate) fn cloth_colours(rig: &Rig) -> Vec<Rgb> {
    let mut brightness = [1.0; 3];
    let colour = |fabric: &Fabric| {
        let kind =
            if fabric.sun_through >= 0.2 { 2 } else { usize::from(fabric.rain_through < 0.5) };
        let colour = shade(hex([0xdc6842, 0xe0b440, 0x1c7f96][kind]), brightness[kind]);
        brightness[kind] *= 0.88;
        colour
    };
    rig.fabrics().map(colour).collect()
}

/// The paint of the walls and the roof of the house on `site`. Where its look gives none, its name picks from
/// some that are pale or cool, so that a sail stands out against them.
pub(crate) fn house_paint(site: &Site) -> [Rgb; 2] {
    const WALLS: [u32; 5] = [0xc9dce8, 0xf0e4c4, 0xeed6cc, 0xd4dfc0, 0xf6e6b8];
    const ROOFS: [u32; 6] = [0x4f7d6b, 0x5b6078, 0x5c7f9c, 0x687c8a, 0x8a929a, 0x56595e];
    let pick: usize = site.name.bytes().map(usize::from).sum();
    let [walls, roof] = [WALLS[pick % WALLS.len()], ROOFS[pick % ROOFS.len()]].map(hex);
    [site.look.walls.unwrap_or(walls), site.look.roof.unwrap_or(roof)]
}

pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let share = share.clamp(0.0, 1.0);
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8)
}

/// The colour made lighter or darker by a factor.
pub(crate) fn shade(colour: Rgb, factor: f32) -> Rgb {
    colour.map(|channel| (f32::from(channel) * factor) as u8)
}

pub(crate) fn with_alpha([red, green, blue]: Rgb, alpha: u8) -> [u8; 4] {
    [red, green, blue, alpha]
}
