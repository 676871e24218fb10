//! What the world and the player must agree on: the route grid, and what stands in a walker's way.

use glam::Vec2;

use super::{ROUTE_CELL, World};
use crate::core::{Rect, Solid, YARD_DEPTH, YARD_WIDTH};
use crate::player::PLAYER_HEIGHT;

/// The highest thing that a walker steps over, m.
const STEP_HEIGHT: f32 = 0.2;

/// How far from a blocked end to look for a free cell, m.
const SEARCH: f32 = 3.0 * ROUTE_CELL;

/// The free cell nearest to `point`, leaning to the side that `other` is on. An anchor is in its post,
/// and a walker who hugs a wall is in a blocked cell.
pub fn free_cell_near(point: Vec2, other: Vec2, world: &dyn World) -> Option<Vec2> {
    let cost = |cell: Vec2| cell.distance(point) + 0.1 * cell.distance(other);
    Cell::covering(point - SEARCH, point + SEARCH)
        .map(Cell::centre)
        .filter(|&cell| world.is_walkable(cell))
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
}

impl Solid {
    /// Whether a walker whose feet are at this y can pass neither under it nor over it.
    pub fn bars_walker(&self, feet: f32) -> bool {
        self.bottom < feet + PLAYER_HEIGHT && self.top > feet + STEP_HEIGHT
    }
}

/// A cell of the route grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Counted from the west.
    pub column: u16,
    /// Counted from the north.
    pub row: u16,
}

impl Cell {
    /// Cells from west to east.
    pub const COLUMNS: u16 = (YARD_WIDTH / ROUTE_CELL) as u16;
    /// Cells from north to south.
    pub const ROWS: u16 = (YARD_DEPTH / ROUTE_CELL) as u16;
    /// Cells in the yard.
    pub const COUNT: usize = Self::COLUMNS as usize * Self::ROWS as usize;

    /// The cell that holds `point`, if that is in the yard.
    pub fn at(point: Vec2) -> Option<Self> {
        Rect::YARD.contains(point).then(|| Self::nearest(point))
    }

    /// The cell nearest to `point`.
    pub fn nearest(point: Vec2) -> Self {
        let place = (point + Rect::YARD.half()) / ROUTE_CELL;
        Self {
            column: (place.x as u16).min(Self::COLUMNS - 1),
            row: (place.y as u16).min(Self::ROWS - 1),
        }
    }

    /// The cell nearest to `point` that can be walked on, however far off that is.
    pub fn nearest_free(point: Vec2, world: &dyn World) -> Option<Self> {
        let away = |cell: &Self| cell.centre().distance(point);
        let free = Self::all().filter(|cell| world.is_walkable(cell.centre()));
        free.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// The cells, row by row, that cover the rectangle between two corners.
    pub fn covering(least: Vec2, most: Vec2) -> impl Iterator<Item = Self> {
        let (first, last) = (Self::nearest(least), Self::nearest(most));
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Self { column, row })
        })
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::covering(-Rect::YARD.half(), Rect::YARD.half())
    }

    /// Its place in [`Cell::all`].
    pub fn index(self) -> usize {
        usize::from(self.row) * usize::from(Self::COLUMNS) + usize::from(self.column)
    }

    /// Its centre.
    pub fn centre(self) -> Vec2 {
        (Vec2::new(self.column.into(), self.row.into()) + 0.5) * ROUTE_CELL - Rect::YARD.half()
    }

    /// The cells that share a side with it.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().filter_map(move |(east, south)| {
            let column = self.column.checked_add_signed(east).filter(|&c| c < Self::COLUMNS)?;
            let row = self.row.checked_add_signed(south).filter(|&r| r < Self::ROWS)?;
            Some(Self { column, row })
        })
    }

    /// The steps from this cell to each cell, by [`Cell::index`], found by flooding the open ones.
    pub fn steps_to_all(self, open: impl Fn(Self) -> bool) -> Vec<Option<u16>> {
        let mut steps = vec![None; Self::COUNT];
        let mut front = std::collections::VecDeque::from([(self, 0)]);
        while let Some((cell, count)) = front.pop_front() {
            if steps[cell.index()].is_none() && open(cell) {
                steps[cell.index()] = Some(count);
                front.extend(cell.neighbours().map(|next| (next, count + 1)));
            }
        }
        steps
    }
}
