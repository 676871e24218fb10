//! Which cells can be walked on, and the shortest way across them.

use glam::Vec2;
use pathfinding::directed::astar::astar;
use shades_contracts::core::{Circle, Footprint, Rect, Solid, StateHasher};
use shades_contracts::player::PLAYER_RADIUS;
use shades_contracts::world::{Cell, Ground, ROUTE_CELL};

/// The cells whose centres leave a walker no room: a word for each row, and a bit for each column.
/// A walker is wider than a cell, so no route slips through a thin fence.
#[derive(Clone, Copy)]
pub(crate) struct Blocked([u64; Cell::ROWS as usize]);

const _: () = assert!(Cell::COLUMNS < 64 && 2.0 * PLAYER_RADIUS > ROUTE_CELL);

impl Blocked {
    pub(crate) fn by_solids(solids: &[Solid], ground: &dyn Ground) -> Self {
        let mut rows = [0; Cell::ROWS as usize];
        for solid in solids {
            let (centre, half) = match solid.footprint {
                Footprint::Rect(rect) => (rect.centre(), rect.half()),
                Footprint::Circle(circle) => (circle.centre, Vec2::splat(circle.radius)),
            };
            for cell in Cell::covering(centre - half - PLAYER_RADIUS, centre + half + PLAYER_RADIUS)
            {
                let spot = cell.centre();
                if solid.footprint.distance(spot).0 < PLAYER_RADIUS
                    && solid.bars_walker(ground.height_at(spot.x, spot.y))
                {
                    rows[usize::from(cell.row)] |= 1 << cell.column;
                }
            }
        }
        Self(rows)
    }

    /// These cells and those under `obstacles`. It runs every tick, so it fills a row at a time.
    pub(crate) fn and_by(mut self, obstacles: &[Circle]) -> Self {
        for obstacle in obstacles {
            // In cells, from the north-west corner of the yard.
            let centre = (obstacle.centre + Rect::YARD.half()) / ROUTE_CELL;
            let reach = (obstacle.radius + PLAYER_RADIUS) / ROUTE_CELL;
            let centres_before = |place: f32, all: u16| ((place + 0.5) as u16).min(all);
            let [first, end] = [-reach, reach].map(|to| centres_before(centre.y + to, Cell::ROWS));
            for row in first..end {
                let off = f32::from(row) + 0.5 - centre.y;
                let chord = (reach * reach - off * off).max(0.0).sqrt();
                let [west, east] =
                    [-chord, chord].map(|to| centres_before(centre.x + to, Cell::COLUMNS));
                self.0[usize::from(row)] |= (1 << east) - (1 << west);
            }
        }
        self
    }

    /// The cell that holds `point`, if it is in the yard and free.
    pub(crate) fn open_cell(&self, point: Vec2) -> Option<Cell> {
        Cell::at(point).filter(|&cell| self.is_open(cell))
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] & (1 << cell.column) == 0
    }

    /// A* over the open cells. Of the shortest routes it takes one that keeps near the straight line,
    /// so that a walker who cuts its corners crosses open ground on the diagonal.
    pub(crate) fn route(&self, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        // More than straying can add up to over any route, so that it only ever breaks ties.
        const STEP: u64 = 1 << 32;
        let (start, goal) = (self.open_cell(from)?, self.open_cell(to)?);
        let line = goal.centre() - start.centre();
        let stray =
            move |cell: Cell| (line.perp_dot(cell.centre() - start.centre()).abs() * 4.0) as u64;
        let (cells, _) = astar(
            &start,
            |cell| {
                let open = cell.neighbours().filter(|&next| self.is_open(next));
                open.map(move |next| (next, STEP + stray(next)))
            },
            |cell| {
                STEP * u64::from(cell.column.abs_diff(goal.column) + cell.row.abs_diff(goal.row))
            },
            |&cell| cell == goal,
        )?;
        Some(cells.into_iter().map(Cell::centre).collect())
    }

    pub(crate) fn hash_state(&self, hasher: &mut StateHasher) {
        let Self(rows) = self;
        rows.iter().for_each(|&row| hasher.word(row));
    }
}
