//! Getting somewhere on foot.

use glam::Vec2;
use shades_contracts::world::{World, free_cell_near};

/// A goal that has moved this far, or a walker blown this far off the route, needs a new one, m.
const ASTRAY: f32 = 1.0;
/// The walker makes for the first cell that is at least this far ahead, which rounds the corners, m.
const LOOK_AHEAD: f32 = 0.6;
/// Ticks before trying again for a goal that could not be reached.
const RETRY_TICKS: u8 = 30;

/// Walks the world's routes, and finds a new one from where it stands when its own is spoiled.
#[derive(Clone, Default)]
pub(super) struct Walker {
    goal: Vec2,
    route: Vec<Vec2>,
    /// The cell of the route that it is making for.
    next: usize,
    retry_in: u8,
}

impl Walker {
    /// The way to go from `at` to reach `goal`, as a unit vector, or zero if there is none.
    pub(super) fn toward(&mut self, goal: Vec2, at: Vec2, world: &dyn World) -> Vec2 {
        self.retry_in = self.retry_in.saturating_sub(1);
        let is_spoiled = match self.ahead() {
            [] => self.retry_in == 0,
            ahead @ [next, ..] => {
                next.distance(at) > LOOK_AHEAD + ASTRAY
                    || ahead.iter().any(|&cell| !world.is_walkable(cell))
            }
        };
        if is_spoiled || self.goal.distance(goal) > ASTRAY {
            let ends = free_cell_near(at, goal, world).zip(free_cell_near(goal, at, world));
            self.route = ends.and_then(|(from, to)| world.route(from, to)).unwrap_or_default();
            (self.goal, self.next, self.retry_in) = (goal, 0, RETRY_TICKS);
        }

        while self.ahead().len() > 1 && self.route[self.next].distance(at) < LOOK_AHEAD {
            self.next += 1;
        }
        match self.ahead() {
            [] => Vec2::ZERO,
            [last] if last.distance(at) < LOOK_AHEAD => (goal - at).normalize_or_zero(),
            [next, ..] => (*next - at).normalize_or_zero(),
        }
    }

    /// The rest of the route.
    pub(super) fn ahead(&self) -> &[Vec2] {
        &self.route[self.next..]
    }

    pub(super) fn stop(&mut self) {
        self.route.clear();
        (self.next, self.retry_in) = (0, 0);
    }
}

#[cfg(test)]
mod tests {
    use shades_contracts::core::Circle;
    use shades_contracts::stand_in;
    use shades_contracts::world::ROUTE_CELL;
    use shades_contracts::world::Site;

    use super::*;

    #[test]
    fn a_bin_that_lands_on_the_route_is_walked_round_from_where_the_walker_stands() {
        let mut world = stand_in::world(&Site::default());
        let (mut at, goal) = (Vec2::new(-6.25, 0.25), Vec2::new(6.25, 0.25));
        let bin = Circle { centre: Vec2::new(2.0, 0.25), radius: 0.45 };
        let mut walker = Walker::default();
        let mut nearest = f32::MAX;
        for step in 0..300 {
            if step == 60 {
                assert!(walker.ahead().iter().any(|cell| cell.distance(bin.centre) < bin.radius));
                world.set_obstacles(&[bin]);
            }
            at += walker.toward(goal, at, &*world) * 0.05;
            nearest = nearest.min(at.distance(bin.centre));
            if step == 60 {
                assert!(walker.route[0].distance(at) < ROUTE_CELL);
            }
        }
        assert!(at.distance(goal) < 0.1, "it got as far as {at}");
        assert!(nearest > bin.radius, "it passed {nearest} m from the middle of the bin");
    }
}
