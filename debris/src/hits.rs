//! Debris against people and the garden.

use glam::{Vec3, Vec3Swizzles};
use shades_contracts::core::Rect;
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::Events;
use shades_contracts::player::{PLAYER_HEIGHT, PLAYER_RADIUS};

use crate::flight::Body;

/// A piece that is slower than this is walked into, and strikes nothing, m/s.
const LEAST_SPEED: f32 = 1.0;
/// The mass that a piece bounces off, kg.
const PLAYER_MASS: f32 = 80.0;
/// How tall the plants stand, m.
const PLANT_HEIGHT: f32 = 0.4;

impl Body<'_> {
    /// Strikes a player at `feet`. `arriving` is the piece's velocity before any bounce.
    pub(crate) fn hit_player(&mut self, feet: Vec3, arriving: Vec3, events: &mut Events) {
        if !self.piece.hit_player && self.bounces_off(feet, arriving) {
            self.piece.hit_player = true;
            let (piece, momentum) = (self.piece.id, arriving * self.piece.mass);
            events.push(DebrisEvent::HitPlayer { piece, momentum });
        }
    }

    /// Strikes the first of the `guests` who is in its way.
    pub(crate) fn hit_guests(
        &mut self,
        guests: &[Option<Vec3>],
        arriving: Vec3,
        events: &mut Events,
    ) {
        for (guest, feet) in (0..u32::BITS as u8).zip(guests) {
            let is_new = self.motion.hit_guests >> guest & 1 == 0;
            if is_new && feet.is_some_and(|feet| self.bounces_off(feet, arriving)) {
                self.motion.hit_guests |= 1 << guest;
                let (piece, momentum) = (self.piece.id, arriving * self.piece.mass);
                return events.push(DebrisEvent::HitGuest { piece, guest, momentum });
            }
        }
    }

    /// Bounces off someone at `feet` if this tick's way passed through them, and says whether it did.
    fn bounces_off(&mut self, feet: Vec3, arriving: Vec3) -> bool {
        let piece = &mut *self.piece;
        let (start, way) = (piece.prev_pos - feet, piece.pos - piece.prev_pos);
        let reach = piece.r + PLAYER_RADIUS;
        if (start.xz().abs() - way.xz().abs()).max_element() > reach {
            return false;
        }
        let nearest_at = -start.xz().dot(way.xz()) / way.xz().length_squared().max(1e-9);
        let spine = |at: Vec3| Vec3::Y * at.y.clamp(PLAYER_RADIUS, PLAYER_HEIGHT - PLAYER_RADIUS);
        let touches = |share: f32| {
            let at = start + way * share;
            at.distance_squared(spine(at)) < reach * reach
        };
        if arriving.length_squared() < LEAST_SPEED * LEAST_SPEED
            || !(touches(nearest_at.clamp(0.0, 1.0)) || touches(1.0))
        {
            return false;
        }
        let normal = (start - spine(start)).normalize_or(Vec3::Y);
        let closing = (-piece.velocity.dot(normal)).max(0.0);
        let share = (1.0 + self.model.bounce) * PLAYER_MASS / (PLAYER_MASS + piece.mass);
        piece.velocity += normal * closing * share;
        true
    }

    /// Strikes the garden, if the piece has come in among the plants.
    pub(crate) fn hit_garden(&mut self, bed: Rect, arriving: Vec3, events: &mut Events) {
        let piece = &*self.piece;
        if !self.motion.hit_garden
            && bed.contains(piece.pos.xz())
            && arriving.length_squared() >= LEAST_SPEED * LEAST_SPEED
            && piece.pos.y - piece.r < self.world.height_at(piece.pos.x, piece.pos.z) + PLANT_HEIGHT
        {
            self.motion.hit_garden = true;
            let energy = piece.mass * arriving.length_squared() / 2.0;
            events.push(DebrisEvent::HitGarden { piece: piece.id, energy });
        }
    }
}
