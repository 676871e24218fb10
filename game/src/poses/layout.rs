//! A pose as one row, with the precision of each figure. Stored recordings hold this layout, so it never
//! changes: a later one takes a new version of the format.

use std::sync::Arc;

use glam::{Quat, Vec2, Vec3};
use shades_contracts::debris::{DebrisPiece, DefenceState, PieceId};
use shades_contracts::game::{
    CornerPose, Eye, GardenLosses, GardenState, Rope, SailPose, SkyPose, YardPose,
};
use shades_contracts::player::{Item, Kit, PlayerState, Stance};
use shades_contracts::sail::{ClothNode, SailMesh};
use shades_contracts::street::{Doing, Drink, GuestState};
use shades_contracts::weather::{GustWarning, Prevailing};

use super::Damage;
use super::coder::{Coder, Reader};
use super::reel::Row;

/// A place, m. On the finest cloth a coarser one would show in the shading.
const PLACE: f32 = 1e-3;
/// A speed, m/s.
const SPEED: f32 = 0.05;
/// The wind that a guest leans into, m/s.
const LEANING_WIND: f32 = 0.5;
/// An angle in radians, or a part of a quaternion.
const TURN: f32 = 2e-3;
/// A share of a whole.
const SHARE: f32 = 1e-4;
/// A force, N.
const FORCE: f32 = 1.0;
/// The cloth's tension, N/m.
const TENSION: f32 = 10.0;
/// No scenario has more of any one thing.
const MOST_THINGS: usize = 1 << 14;

/// Turns poses into rows. A piece of debris keeps its place in them, so that it stays under itself.
#[derive(Clone, Debug, Default)]
pub(super) struct Writer {
    slots: Vec<Option<DebrisPiece>>,
}

impl Writer {
    pub(super) fn row_of(&mut self, mut pose: YardPose) -> Row {
        let mut is_placed = vec![false; pose.debris.len()];
        for slot in &mut self.slots {
            let found =
                slot.and_then(|old| pose.debris.binary_search_by_key(&old.id, |it| it.id).ok());
            *slot = found.map(|place| pose.debris[place]);
            found.into_iter().for_each(|place| is_placed[place] = true);
        }
        let arrivals = pose.debris.iter().zip(is_placed).filter(|(_, is_placed)| !is_placed);
        let mut arrivals = arrivals.map(|(&piece, _)| Some(piece));
        for slot in self.slots.iter_mut().filter(|slot| slot.is_none()) {
            *slot = arrivals.next().flatten();
        }
        self.slots.extend(arrivals);
        while self.slots.pop_if(|slot| slot.is_none()).is_some() {}

        let mut row = Row::new();
        yard(&mut row, &mut pose, &mut self.slots);
        row
    }
}

pub(super) fn tick_of(row: &[i32]) -> u32 {
    row.first().map_or(0, |tick| tick.cast_unsigned())
}

/// The pose in `row`, whose sails have these `meshes`.
pub(super) fn read(row: &[i32], meshes: &Arc<[SailMesh]>) -> Result<YardPose, Damage> {
    let (anchors, tree_leans, debris, defences, guests) = Default::default();
    let (pos, velocity) = (Vec3::ZERO, Vec2::ZERO);
    let mut pose = YardPose {
        tick: 0,
        sky: SkyPose::FINE,
        anchors,
        tree_leans,
        sail: meshes.last().map(|last| SailPose {
            nodes: vec![ClothNode::default(); last.nodes.end],
            corners: vec![CornerPose::default(); last.corners.end],
            pond: 0.0,
            meshes: meshes.clone(),
        }),
        debris,
        defences,
        player: PlayerState { pos, velocity, facing: 0.0, stance: Stance::Upright, carrying: None },
        wind_on_player: Vec3::ZERO,
        up_ladder_at: None,
        rope: None,
        guests_rope: None,
        torn: Vec::new(),
        pins: Vec::new(),
        kit: Kit::laid_out(0, [pos; 3]),
        guests,
        garden: GardenState::default(),
        eye: pos,
        focus: pos,
    };
    let mut slots = Vec::new();
    Reader::all_of(row, |reader| yard(reader, &mut pose, &mut slots))?;
    pose.debris = slots.into_iter().flatten().collect();
    pose.debris.sort_by_key(|piece| piece.id);
    Ok(pose)
}

fn place(coder: &mut impl Coder, at: &mut Vec3) {
    coder.vector(at, PLACE);
}

fn yard(coder: &mut impl Coder, pose: &mut YardPose, slots: &mut Vec<Option<DebrisPiece>>) {
    let YardPose {
        tick,
        sky,
        anchors,
        tree_leans,
        sail,
        defences,
        player,
        wind_on_player,
        up_ladder_at,
        rope,
        guests_rope,
        torn,
        pins,
        kit,
        guests,
        garden:
            GardenState { health, coverage, losses: GardenLosses { hail, rain, debris, dumps, sun } },
        eye,
        focus,
        // It is in `slots`.
        debris: _,
    } = pose;
    let corners = sail.as_ref().map_or(0, |sail| sail.corners.len());
    coder.bits(tick);
    weather(coder, sky);
    coder.list(anchors, (Vec3::ZERO, MOST_THINGS), place);
    coder.list(tree_leans, (Vec3::ZERO, MOST_THINGS), place);
    coder.list(defences, (DefenceState::default(), MOST_THINGS), |coder, defence| {
        let DefenceState { foot, ready_in, last_target } = defence;
        place(coder, foot);
        coder.bits(ready_in);
        coder.optional(last_target, Vec3::ZERO, place);
    });
    body(coder, player);
    coder.vector(wind_on_player, SPEED);
    coder.optional(up_ladder_at, Vec3::ZERO, place);
    tools(coder, kit);
    crowd(coder, guests);
    for share in [health, coverage, hail, rain, debris, dumps, sun] {
        coder.number(share, SHARE);
    }
    place(coder, eye);
    place(coder, focus);
    if let Some(sail) = sail {
        cloth(coder, sail);
    }
    // These come last, as their number changes.
    pieces(coder, slots);
    // A row ends there unless it has more to say, and so again below.
    let has_more = !torn.is_empty()
        || !guests.is_empty()
        || rope.is_some_and(|rope| rope.eye.is_some_and(|eye| eye != Eye::default()));
    if !coder.goes_on(has_more || rope.is_some() || !pins.is_empty()) {
        return;
    }
    coder.list(pins, (0.0, corners), |coder, out| coder.number(out, 0.01));
    coder.optional(rope, Rope::default(), |coder, rope| tail(coder, rope, corners));
    if !coder.goes_on(has_more) {
        return;
    }
    coder.optional(guests_rope, Rope::default(), |coder, rope| tail(coder, rope, corners));
    let last = anchors.len().saturating_sub(1);
    for Eye { anchor, short_by } in rope.iter_mut().chain(guests_rope).flat_map(|it| &mut it.eye) {
        *anchor = coder.count(usize::from(*anchor), last) as u16;
        coder.number(short_by, PLACE);
    }
    coder.list(torn, (0, anchors.len()), |coder, it| {
        *it = coder.count(usize::from(*it), last) as u16
    });
    for GuestState { wind, soaked, .. } in guests {
        coder.series([&mut wind.x, &mut wind.y], LEANING_WIND);
        coder.number(soaked, 0.05);
    }
}

/// A rope, but for which eye it is reeved through.
fn tail(coder: &mut impl Coder, rope: &mut Rope, corners: usize) {
    let Rope { corner, turn, eye, length, pull } = rope;
    *corner = coder.count(usize::from(*corner), corners.saturating_sub(1)) as u8;
    coder.optional(turn, Vec3::ZERO, place);
    coder.optional(eye, Eye::default(), |_, _| {});
    coder.number(length, PLACE);
    coder.vector(pull, FORCE);
}

fn weather(coder: &mut impl Coder, sky: &mut SkyPose) {
    let SkyPose { prevailing: Prevailing { mean, gust: blowing, dir }, rain, hail, gust } = sky;
    coder.number(mean, SPEED);
    coder.number(blowing, SPEED);
    coder.number(dir, TURN);
    coder.number(rain, 0.1);
    coder.number(hail, 0.1);
    let blank = GustWarning { eta: 0.0, dir: 0.0, power: 0.0 };
    coder.optional(gust, blank, |coder, GustWarning { eta, dir, power }| {
        coder.number(eta, 0.01);
        coder.number(dir, TURN);
        coder.number(power, SPEED);
    });
}

fn body(coder: &mut impl Coder, player: &mut PlayerState) {
    let PlayerState { pos, velocity, facing, stance, carrying } = player;
    place(coder, pos);
    coder.number(&mut velocity.x, SPEED);
    coder.number(&mut velocity.y, SPEED);
    coder.number(facing, TURN);
    coder.choice(stance, &[Stance::Upright, Stance::Braced, Stance::Working, Stance::Down]);
    coder.choice(carrying, &[None, Some(Item::Spare), Some(Item::Broom), Some(Item::Ladder)]);
}

fn tools(coder: &mut impl Coder, kit: &mut Kit) {
    let Kit { spares, toolbox, loose_spares, broom, ladder, ladder_under } = kit;
    coder.bits(spares);
    place(coder, toolbox);
    coder.optional(loose_spares, (Vec3::ZERO, 0), |coder, (pile, count)| {
        place(coder, pile);
        coder.bits(count);
    });
    for tool in [broom, ladder, ladder_under] {
        coder.optional(tool, Vec3::ZERO, place);
    }
}

fn crowd(coder: &mut impl Coder, guests: &mut Vec<GuestState>) {
    use Doing::*;
    use Drink::*;
    coder.list(guests, (GuestState::at(Vec3::ZERO), MOST_THINGS), |coder, guest| {
        // The last two are at the end of the row.
        let GuestState { pos, facing, speed, doing, drink, is_under_sail, wind: _, soaked: _ } =
            guest;
        place(coder, pos);
        coder.number(facing, TURN);
        coder.number(speed, SPEED);
        coder.choice(
            doing,
            &[Mingling, Sheltering, MakingScene, GoingToShed, InShed, Coming, Holding, Down],
        );
        coder.choice(drink, &[Sober, Tipsy, Loose, Messy, Maggot]);
        coder.flag(is_under_sail);
    });
}

fn cloth(coder: &mut impl Coder, sail: &mut SailPose) {
    // The meshes are kept once, for the whole track.
    let SailPose { nodes, corners, pond, meshes: _ } = sail;
    coder.number(pond, 0.1);
    for CornerPose { anchor, cloth, force, load, limit, rating, trim, broken } in corners {
        place(coder, anchor);
        place(coder, cloth);
        coder.vector(force, FORCE);
        for newtons in [load, limit, rating] {
            coder.number(newtons, FORCE);
        }
        coder.number(trim, SHARE);
        coder.flag(broken);
    }
    for axis in 0..3 {
        coder.series(nodes.iter_mut().map(|node| &mut node.pos[axis]), PLACE);
    }
    coder.series(nodes.iter_mut().map(|node| &mut node.tension), TENSION);
    coder.series(nodes.iter_mut().map(|node| &mut node.water_depth), PLACE);
    // A millimetre of hail, once melted, is already a scatter of stones.
    coder.series(nodes.iter_mut().map(|node| &mut node.hail_depth), PLACE / 10.0);
}

fn pieces(coder: &mut impl Coder, slots: &mut Vec<Option<DebrisPiece>>) {
    let blank = DebrisPiece {
        id: PieceId(0),
        pos: Vec3::ZERO,
        prev_pos: Vec3::ZERO,
        velocity: Vec3::ZERO,
        orientation: Quat::IDENTITY,
        r: 0.0,
        mass: 0.0,
        model: 0,
        hit_player: false,
    };
    coder.list(slots, (None, MOST_THINGS), |coder, slot| {
        coder.optional(slot, blank, |coder, piece| {
            let DebrisPiece {
                id,
                pos,
                prev_pos,
                velocity,
                orientation,
                r,
                mass,
                model,
                hit_player,
            } = piece;
            let mut halves = [id.0 as u32, (id.0 >> 32) as u32];
            halves.iter_mut().for_each(|half| coder.bits(half));
            id.0 = u64::from(halves[0]) | u64::from(halves[1]) << 32;
            place(coder, pos);
            // Only a running tick reads it.
            *prev_pos = *pos;
            coder.vector(velocity, SPEED);
            let mut parts = glam::Vec4::from(*orientation);
            (0..4).for_each(|part| coder.number(&mut parts[part], TURN));
            *orientation = parts.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4);
            // These never change, so every bit of them costs next to nothing.
            for exact in [r, mass] {
                let mut bits = exact.to_bits();
                coder.bits(&mut bits);
                *exact = Some(f32::from_bits(bits)).filter(|it| it.is_finite()).unwrap_or(0.0);
            }
            *model = coder.count(usize::from(*model), u16::MAX.into()) as u16;
            coder.flag(hit_player);
        });
    });
}
