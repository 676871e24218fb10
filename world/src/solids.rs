//! What a site puts in the way of walkers, debris and the wind.

use shades_contracts::core::Solid;
use shades_contracts::weather::{Shelter, Shelters};
use shades_contracts::world::{Ground, Site, Structure};

use crate::terrain::Land;

/// The side of the square that has a circle's area, in radii.
const SQUARED_CIRCLE: f32 = 1.772;

pub(crate) fn solids(site: &Site, land: &Land) -> Vec<Solid> {
    // What stands on the ground goes well into it, so that a slope leaves no gap underneath.
    site.obstacles(land.lowest() - 1.0).into_iter().map(|(_, solid)| solid).collect()
}

/// The structures and crowns that slow the wind, and the gaps that speed it up.
pub(crate) fn shelters(site: &Site, land: &Land) -> Shelters {
    let structures = site.solids.iter().map(|it| {
        let Structure { x, z, w, d, porosity, .. } = *it;
        let Solid { bottom, top, .. } = it.solid(&site.terrain, land.height_at(x, z));
        Shelter { x, z, w, d, bottom, top, porosity }
    });
    let crowns = site.trees.iter().map(|tree| {
        let [bottom, top] = tree.crown(&site.terrain);
        let side = tree.crown_radius * SQUARED_CIRCLE;
        Shelter { x: tree.x, z: tree.z, w: side, d: side, bottom, top, porosity: tree.porosity }
    });
    let screens = structures.chain(crowns).filter(|screen| screen.porosity < 1.0).collect();
    Shelters { screens, gaps: site.gaps.clone(), ground_plane: land.ground_plane() }
}
