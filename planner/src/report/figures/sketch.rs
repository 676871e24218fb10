//! A yard from above, with its tapes: the set-out drawing, and the one that follows a form as it is typed.

use glam::{Vec2, Vec3Swizzles, vec2};
use serde::{Deserialize, Serialize};
use shades_contracts::core::Rect;

use super::{Ink, Lettering, Picture, Scale, Side};
use crate::report::section_name;
use crate::sizing::{Layout, Plan, corners_of};
use crate::survey::{Support, tape_name};
use crate::units::Units;

/// The height of a line of a label, px.
const LINE: f32 = 15.0;
/// A picture this wide has room for notes to the left and the right of its pegs, px.
const WIDE: f32 = 660.0;

/// What is to be drawn. Places are in m.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// One for each fixing.
    pub pegs: Vec<Peg>,
    /// The pegs at the ends of each tape, and what is written on it.
    pub tapes: Vec<([usize; 2], String)>,
    /// Each sail's outline.
    pub sails: Vec<Vec<Vec2>>,
    /// From each ring to its eye.
    pub legs: Vec<[Vec2; 2]>,
    /// Buildings and fences.
    pub solids: Vec<Rect>,
    /// Each tree's trunk, and its crown's radius.
    pub trees: Vec<(Vec2, f32)>,
    /// The bed.
    pub bed: Option<Rect>,
    /// The unit vector toward north.
    pub north: Option<Vec2>,
}

/// Where a fixing is marked on the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Peg {
    /// The middle of its hole, or else the point under it.
    pub at: Vec2,
    /// The point under its eye.
    pub eye: Vec2,
    /// The width of that hole, m.
    pub hole: Option<f32>,
    /// The lines that are written beside it.
    pub notes: Vec<String>,
}

impl Peg {
    /// One with no hole, under an eye at this `height`. Nothing is written beside it until that is known.
    pub fn under(eye: Vec2, height: f32, on: Support, units: Units) -> Self {
        let note = format!("{} up, on a {}", units.length(height), on.name());
        Self {
            at: eye,
            eye,
            hole: None,
            notes: vec![if height > 0.0 { note } else { String::new() }],
        }
    }
}

impl Sketch {
    /// What is known before any plan, with straight edges, and each tape only named.
    pub fn of_layout(layout: &Layout) -> Self {
        let (site, units) = (&layout.scenario.site, layout.units);
        let peg = |(place, mount): (usize, &crate::Mount)| Peg {
            at: layout.foot(place),
            hole: mount.footing.map(|footing| footing.width),
            ..Peg::under(mount.pos.xz(), mount.height, mount.on, units)
        };
        let mut sketch = Self {
            pegs: layout.mounts.iter().enumerate().map(peg).collect(),
            tapes: layout.tapes.iter().map(|&ends| (ends, tape_name(ends))).collect(),
            solids: site.solids.iter().map(|solid| solid.rect()).collect(),
            trees: site.trees.iter().map(|tree| (tree.foot(), tree.crown_radius)).collect(),
            bed: Some(site.garden_bed),
            north: Some(layout.toward(0.0).xz()),
            ..Self::default()
        };
        for sail in &layout.sails {
            let eyes = layout.eyes(sail);
            let rings = sail.ready_made.as_ref().map_or(&eyes, |bought| &bought.rings);
            sketch.sails.push(rings.iter().map(|ring| ring.xz()).collect());
            sketch.legs.extend(rings.iter().zip(&eyes).map(|(ring, eye)| [ring.xz(), eye.xz()]));
        }
        sketch
    }

    /// What to mark out, dig and stand up. Its tapes are level, from peg to peg.
    pub fn set_out(plan: &Plan) -> Self {
        let (mut sketch, units) = (Self::of_cloth(plan), plan.layout.units);
        for (ends @ [from, to], text) in
            &mut sketch.tapes.iter_mut().map(|(ends, text)| (*ends, text))
        {
            let length = sketch.pegs[from].at.distance(sketch.pegs[to].at);
            *text = format!("{} {}", tape_name(ends), units.length(length));
        }
        for ((peg, corner), mount) in
            sketch.pegs.iter_mut().zip(&plan.corners).zip(&plan.layout.mounts)
        {
            let on = if corner.on == Support::Post {
                String::new()
            } else {
                format!(", on a {}", corner.on.name())
            };
            peg.notes = vec![format!("Eye {} up{on}", units.length(corner.height))];
            let Some(post) = &corner.post else { continue };
            peg.hole = post.footing.map(|footing| footing.width);
            peg.notes.extend(post.section.map(|section| section_name(section, units).0));
            let lean =
                mount.lean.filter(|&lean| lean > 0.0).map(|lean| format!(", leaning {lean}°"));
            let lean = lean.unwrap_or_default();
            peg.notes
                .extend(post.length.map(|length| format!("{} long{lean}", units.at_least(length))));
            let hole = |it: crate::Footing| {
                format!("Hole {} x {}", units.width(it.width), units.at_least(it.depth))
            };
            peg.notes.extend(post.footing.map(hole));
        }
        sketch
    }

    /// With the cloth as it hangs.
    pub(super) fn of_cloth(plan: &Plan) -> Self {
        let mut sketch = Self::of_layout(&plan.layout);
        let edges = plan.sails.iter().map(|sail| &sail.size.edges);
        sketch.sails = edges
            .clone()
            .map(|edges| edges.iter().flatten().map(|node| node.xz()).collect())
            .collect();
        sketch.legs.iter_mut().zip(edges.flatten()).for_each(|(leg, edge)| leg[0] = edge[0].xz());
        sketch
    }

    /// Whether a side's tape would run through notes that stood above or under this peg.
    fn is_noted_beside(&self, peg: usize) -> bool {
        let (count, own) = (self.pegs.len(), self.pegs[peg].eye);
        let heights = self.pegs.iter().map(|it| it.eye.y);
        let middle =
            heights.clone().fold(f32::MAX, f32::min).midpoint(heights.fold(f32::MIN, f32::max));
        [1, count - 1].into_iter().any(|step| {
            let to = self.pegs[(peg + step) % count].eye - own;
            to.y * (own.y - middle).signum() > 0.3 * to.x.abs()
        })
    }

    /// As large as fits in a picture of this `size`.
    pub fn picture(&self, size: Vec2) -> Picture {
        self.scaled(size).0
    }

    pub(super) fn scaled(&self, size: Vec2) -> (Picture, Scale) {
        let mut picture = Picture::new(size, "The fixings and the sails from above");
        // A small picture has room for one line beside each peg.
        let most = if size.min_element() < 380.0 { 1 } else { usize::MAX };
        let notes = self.pegs.iter().map(|peg| &peg.notes[..peg.notes.len().min(most)]);
        let lines = notes.clone().map(<[_]>::len).max().unwrap_or(0) as f32;
        let letters = notes.flatten().map(|note| note.chars().count()).max().unwrap_or(0) as f32;
        let is_beside = |peg| size.x >= WIDE && self.is_noted_beside(peg);
        let is_any_beside = (0..self.pegs.len()).any(is_beside);
        let half_widths = if is_any_beside { 2.0 } else { 1.0 };
        let margin = vec2(34.0 + 3.3 * letters * half_widths, 44.0 + LINE * lines);
        let scale = Scale::fitting(self.pegs.iter().map(|peg| peg.eye), size, margin);
        let place = |at: &Vec2| scale.place(*at);

        self.solids
            .iter()
            .for_each(|&it| picture.polygon(Ink::Solid, corners_of(it).iter().map(place)));
        self.trees
            .iter()
            .for_each(|(at, radius)| picture.circle(Ink::Tree, place(at), radius * scale.zoom));
        self.bed.iter().for_each(|&it| picture.polygon(Ink::Bed, corners_of(it).iter().map(place)));
        self.sails
            .iter()
            .for_each(|outline| picture.polygon(Ink::Cloth, outline.iter().map(place)));
        self.legs.iter().for_each(|leg| picture.line(Ink::Line, leg.iter().map(place)));
        let ends = |ends: [usize; 2]| ends.map(|end| place(&self.pegs[end].at));
        self.tapes.iter().for_each(|tape| picture.line(Ink::Tape, ends(tape.0)));
        for (index, (tape, text)) in self.tapes.iter().enumerate() {
            // Diagonals cross near their middles.
            let ([from, to], is_side) = (ends(*tape), index < self.pegs.len());
            picture.label(
                Lettering::Strong,
                Side::Middle,
                from.lerp(to, if is_side { 0.5 } else { 0.66 }),
                text,
            );
        }

        for (index, Peg { at, eye, hole, notes }) in self.pegs.iter().enumerate() {
            let (at, radius) = (place(at), hole.map_or(0.0, |width| width / 2.0 * scale.zoom));
            let notes = &notes[..notes.len().min(most)];
            hole.iter().for_each(|_| picture.circle(Ink::Hole, at, radius));
            picture.line(Ink::Post, [at, place(eye)]);
            picture.badge(at, index);
            // Otherwise notes go above a peg in the upper half and under any other, and shift outward with it.
            let away = (at - scale.centre) / (size / 2.0 - margin).max(Vec2::ONE);
            let clear = radius.max(9.0).max((place(eye) - at).y.abs()) + 12.0;
            let top = if away.y < 0.0 { -clear - LINE * (notes.len() as f32 - 1.0) } else { clear };
            let (side, first) = match is_beside(index) {
                true => {
                    let aside = (radius.max(9.0) + 8.0).copysign(away.x);
                    (
                        if away.x < 0.0 { Side::End } else { Side::Start },
                        vec2(aside, LINE * (1.0 - notes.len() as f32) / 2.0),
                    )
                }
                false => (Side::Middle, vec2(16.0 * away.x, top)),
            };
            for (line, note) in notes.iter().enumerate() {
                let lettering = if line == 0 { Lettering::Strong } else { Lettering::Plain };
                picture.label(lettering, side, at + first + Vec2::Y * LINE * line as f32, note);
            }
        }
        if let Some(north) = self.north {
            let compass = vec2(30.0, size.y * 0.36);
            picture.arrow(compass - north * 13.0, compass + north * 11.0);
            picture.label(Lettering::Strong, Side::Middle, compass + north * 21.0, "N");
        }
        (picture, scale)
    }
}
