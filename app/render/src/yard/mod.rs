//! The meshes that are built once for a site.

mod belongings;
mod borders;
mod buildings;
mod cladding;
mod fence;
mod festoons;
mod furniture;
mod garden;
mod ground;
mod surfaces;
mod surroundings;
mod trees;
mod uprights;

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Footprint, Rect, Solid};
use shades_contracts::world::{Site, World};

use crate::mesh::{Mesh, Part};
use crate::palette::{Rgb, house_paint};
pub(crate) use garden::{BedTop, Plant};
pub(crate) use ground::{Tuft, tufts};
pub(crate) use uprights::Upright;

/// What a yard's meshes were built from. The world is asked too, as a stand-in may flatten a site.
#[derive(PartialEq)]
pub(crate) struct Source {
    site: Site,
    solids: Vec<Solid>,
    highest: f32,
}

impl Source {
    pub(crate) fn new(site: &Site, world: &dyn World) -> Self {
        Self { site: site.clone(), solids: world.solids().to_vec(), highest: world.highest() }
    }

    pub(crate) fn is(&self, site: &Site, world: &dyn World) -> bool {
        self.site == *site && self.solids == world.solids() && self.highest == world.highest()
    }
}

/// The main colours of a yard, for a map to draw it in.
pub struct Swatches {
    /// The ground's.
    pub ground: Rgb,
    /// The fences'.
    pub fence: Rgb,
    /// The house's walls'.
    pub walls: Rgb,
    /// Its roof's.
    pub roof: Rgb,
}

impl Swatches {
    /// Those of `site`.
    pub fn of(site: &Site) -> Self {
        let ([walls, roof], [one, other]) =
            (house_paint(site), surfaces::Finish::of(site.look.ground).patches);
        let ground = crate::palette::mix(one, other, 0.5);
        Self { ground, fence: fence::colour_of(site.look.fence), walls, roof }
    }
}

/// The parts of a yard's mesh, and where its plants stand.
pub(crate) struct Yard {
    /// The bed, the posts' footings and any party lights.
    pub(crate) fixtures: Part,
    pub(crate) uprights: Vec<Upright>,
    pub(crate) borders: Part,
    /// Each building, roof and fence, with the room that it takes up.
    pub(crate) structures: Vec<(Part, Solid)>,
    /// The ground and all that lies beyond the fence, which cast no shadow.
    pub(crate) backdrop: Part,
    /// Each tree with its foot, in the site's order.
    pub(crate) trees: Vec<(Part, Vec2)>,
    pub(crate) plants: Vec<Plant>,
    pub(crate) bed_top: BedTop,
    /// The opposite corners of the box in which shadows fall.
    pub(crate) bounds: [Vec3; 2],
}

impl Yard {
    pub(crate) fn build(site: &Site, world: &dyn World, mesh: &mut Mesh) -> Self {
        let fixtures = mesh.part(|mesh| {
            garden::bed(mesh, world.garden_bed(), world);
            uprights::footings(mesh, site, world);
            if site.look.festoons {
                festoons::build(mesh, site, world);
            }
        });
        let uprights = uprights::build(mesh, site, world);
        let structures = site.solids.iter().map(|structure| {
            let ground = world.point_at(structure.rect().centre()).y;
            let (bottom, top) = (ground + structure.clearance, ground + structure.height);
            let bulk = Solid { footprint: Footprint::Rect(structure.rect()), bottom, top };
            (mesh.part(|mesh| buildings::structure(mesh, structure, site, world)), bulk)
        });
        let structures = structures.collect();
        let backdrop = mesh.part(|mesh| {
            surroundings::build(mesh, site.look.beyond, world);
            ground::build(mesh, site, world);
        });
        let trees = site
            .trees
            .iter()
            .enumerate()
            .map(|(index, tree)| {
                (mesh.part(|mesh| trees::gum(mesh, site, index, world)), Vec2::new(tree.x, tree.z))
            })
            .collect();
        let plants = garden::plants(world.garden_bed(), site.look.crop, world);
        let borders = mesh.part(|mesh| borders::build(mesh, site, world));
        let bounds = bounds(site, world);
        let bed_top = BedTop::of(world.garden_bed(), world);
        Self { fixtures, uprights, borders, structures, backdrop, trees, plants, bed_top, bounds }
    }
}

/// A rectangle's corners, clockwise from the north-west.
pub(crate) fn corners_of(rect: Rect) -> [Vec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|signs| rect.centre() + rect.half() * Vec2::from(signs))
}

fn bounds(site: &Site, world: &dyn World) -> [Vec3; 2] {
    const MARGIN: Vec3 = Vec3::new(3.0, 4.0, 3.0);
    let outline = corners_of(Rect::YARD).into_iter().chain(corners_of(site.garden_bed));
    let crowns = site
        .trees
        .iter()
        .map(|tree| world.point_at(Vec2::new(tree.x, tree.z)) + Vec3::Y * tree.height);
    let roofs = world.solids().iter().map(|solid| Vec3::Y * solid.top);
    let anchors = site.anchors.iter().flat_map(|at| [at.pos, world.point_at(at.pos.xz())]);
    let points = outline.map(|at| world.point_at(at)).chain(crowns).chain(roofs).chain(anchors);
    points
        .fold([Vec3::ZERO; 2], |[least, most], at| [least.min(at - MARGIN), most.max(at + MARGIN)])
}
