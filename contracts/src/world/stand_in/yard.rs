//! A flat yard in which nothing moves.

use glam::{Vec2, Vec3};

use crate::core::{Circle, Footprint, LaneState, Rect, Reserved, Solid, StateHasher};
use crate::player::PLAYER_RADIUS;
use crate::weather::{Shelters, Wind};
use crate::world::{Anchor, Cell, Ground, Site, World};

/// The [`FlatYard`] of a site.
pub fn world(site: &Site) -> Box<dyn World> {
    Box::new(FlatYard::of(site))
}

/// A site's bed, structures and rigid anchors on a plane, under a sun that is straight overhead. It
/// has no trees, posts or shelter.
#[derive(Clone, Debug)]
pub struct FlatYard {
    /// Metres of rise for each metre [east, south]. It is level unless a test tilts it.
    pub slope: Vec2,
    /// The site's structures, and whatever a test adds.
    pub solids: Vec<Solid>,
    anchors: Vec<Anchor>,
    bed: Rect,
    obstacles: Reserved<Circle>,
}

impl FlatYard {
    /// The level yard of a site.
    pub fn of(site: &Site) -> Self {
        let solids = site.solids.iter().map(|structure| Solid {
            footprint: Footprint::Rect(structure.rect()),
            bottom: structure.clearance,
            top: structure.height,
        });
        Self {
            slope: Vec2::ZERO,
            solids: solids.collect(),
            anchors: site.anchors.iter().map(Anchor::from).collect(),
            bed: site.garden_bed,
            obstacles: Reserved::with_capacity(256),
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        let centre = cell.centre();
        let feet = self.height_at(centre.x, centre.y);
        let fixed = self.solids.iter().filter(|s| s.bars_walker(feet)).map(|s| s.footprint);
        let loose = self.obstacles.iter().copied().map(Footprint::Circle);
        fixed.chain(loose).all(|footprint| footprint.distance(centre).0 >= PLAYER_RADIUS)
    }
}

impl Default for FlatYard {
    fn default() -> Self {
        Self::of(&Site::default())
    }
}

impl Ground for FlatYard {
    fn height_at(&self, x: f32, z: f32) -> f32 {
        self.slope.dot(Rect::YARD.nearest(Vec2::new(x, z)))
    }

    fn highest(&self) -> f32 {
        self.slope.abs().dot(Rect::YARD.half())
    }
}

impl LaneState for FlatYard {
    fn hash_state(&self, hasher: &mut StateHasher) {
        let Self { obstacles, slope: _, solids: _, anchors: _, bed: _ } = self;
        obstacles
            .iter()
            .for_each(|&Circle { centre, radius }| hasher.vector(centre.extend(radius)));
    }

    fn is_finite(&self) -> bool {
        true
    }
}

impl World for FlatYard {
    fn anchors(&self) -> &[Anchor] {
        &self.anchors
    }

    fn sway(&self, anchor: usize, _t: f64, _wind: &dyn Wind) -> Vec3 {
        self.anchor_now(anchor)
    }

    fn anchor_now(&self, anchor: usize) -> Vec3 {
        self.anchors[anchor].pos
    }

    fn tree_lean(&self, _tree: usize) -> Vec3 {
        Vec3::ZERO
    }

    fn solids(&self) -> &[Solid] {
        &self.solids
    }

    fn shelters(&self) -> Shelters {
        Shelters::default()
    }

    fn garden_bed(&self) -> Rect {
        self.bed
    }

    fn sun_dir(&self) -> Vec3 {
        Vec3::Y
    }

    fn update(&mut self, _dt: f32, _t: f64, _wind: &dyn Wind) {}

    fn set_obstacles(&mut self, obstacles: &[Circle]) {
        obstacles.clone_into(&mut self.obstacles);
    }

    fn is_walkable(&self, point: Vec2) -> bool {
        Cell::at(point).is_some_and(|cell| self.is_open(cell))
    }

    fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        let steps = Cell::at(to)?.steps_to_all(|cell| self.is_open(cell));
        let start = Cell::at(from).filter(|cell| steps[cell.index()].is_some())?;
        let nearer = |cell: &Cell| {
            let left = steps[cell.index()]?.checked_sub(1)?;
            cell.neighbours().find(|next| steps[next.index()] == Some(left))
        };
        Some(std::iter::successors(Some(start), nearer).map(Cell::centre).collect())
    }
}
