//! The sail, drawn to scale.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2};
use shades_contracts::core::Rect;

use super::Svg;
use crate::report::units::{load, metres};
use crate::sizing::Plan;
use crate::survey::{MARKS, Support};

/// The cloth is drawn with about this many seams each way.
const SEAMS: usize = 8;

/// Places metres on a picture.
struct Scale {
    middle: Vec2,
    centre: Vec2,
    /// Pixels to the metre.
    zoom: f32,
}

impl Scale {
    /// The largest that keeps `points` a `margin` inside a picture of this `size`.
    fn fitting(points: impl IntoIterator<Item = Vec2>, size: Vec2, margin: Vec2) -> Self {
        let (least, most) =
            points.into_iter().fold((Vec2::MAX, Vec2::MIN), |(a, b), at| (a.min(at), b.max(at)));
        let zoom = ((size - 2.0 * margin) / (most - least)).min_element();
        Self { middle: least.midpoint(most), centre: size / 2.0, zoom }
    }

    fn place(&self, point: Vec2) -> Vec2 {
        self.centre + (point - self.middle) * self.zoom
    }
}

fn corners_of(rect: Rect) -> [Vec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|sign| rect.centre() + rect.half() * Vec2::from(sign))
}

fn badge(svg: &mut Svg, at: Vec2, corner: usize) {
    svg.circle("mark", at, 9.0);
    svg.label("middle strong light", at, MARKS[corner]);
}

pub(crate) fn from_above(plan: &Plan) -> String {
    let size = vec2(490.0, 400.0);
    let mut svg = Svg::new(size, "The sail from above");
    let (layout, site) = (&plan.layout, &plan.layout.scenario.site);
    let fixings = layout.mounts.each_ref().map(|mount| mount.pos.xz());
    let bed = corners_of(site.garden_bed);
    let scale = Scale::fitting(fixings.into_iter().chain(bed), size, vec2(96.0, 62.0));
    let (fixings, middle) = (fixings.map(|at| scale.place(at)), scale.place(layout.middle().xz()));

    for solid in &site.solids {
        svg.polygon("solid", corners_of(solid.rect()).map(|at| scale.place(at)));
    }
    for tree in &site.trees {
        svg.circle("tree", scale.place(vec2(tree.x, tree.z)), tree.crown_radius * scale.zoom);
    }
    svg.polygon("bed", bed.map(|at| scale.place(at)));
    svg.polygon("guide", fixings);
    svg.polygon("cloth", plan.cloth.edges.iter().flatten().map(|node| scale.place(node.xz())));
    svg.label("middle faint", scale.place(site.garden_bed.centre()), "bed");

    let most = plan.corners.iter().map(|corner| corner.design_load).fold(1.0, f32::max);
    for (place, corner) in plan.corners.iter().enumerate() {
        let (at, next) = (fixings[place], fixings[(place + 1) % 4]);
        let outward = -(next - at).perp().normalize_or_zero();
        let length = metres(plan.cloth.fixing_sides[place]);
        svg.label("middle halo", at.midpoint(next) + outward * vec2(26.0, 11.0), &length);
        svg.line("line", [at, scale.place(plan.cloth.edges[place][0].xz())]);
        svg.arrow(
            at,
            at + layout.toward(corner.toward).xz() * (20.0 + 40.0 * corner.design_load / most),
        );
        badge(&mut svg, at, place);

        let beside = at + (at - middle).signum() * vec2(12.0, 22.0);
        let side = if at.x < middle.x { "halo end" } else { "halo" };
        let fixing = format!("{} {}", corner.on.name(), metres(corner.height));
        svg.label(&format!("{side} strong"), beside - Vec2::Y * 7.0, &load(corner.design_load));
        svg.label(&format!("{side} faint"), beside + Vec2::Y * 7.0, &fixing);
    }

    let (north, compass) = (layout.toward(0.0).xz(), vec2(size.x - 30.0, size.y * 0.36));
    svg.arrow(compass - north * 13.0, compass + north * 11.0);
    svg.label("middle strong halo", compass + north * 21.0, "N");
    let [from, to] =
        [0.0, scale.zoom].map(|along| vec2(size.x / 2.0 - scale.zoom / 2.0 + along, size.y - 10.0));
    svg.line("line", [from - Vec2::Y * 4.0, from, to, to - Vec2::Y * 4.0]);
    svg.label("faint halo", to + vec2(6.0, -3.0), "1 m");
    svg.finish()
}

pub(crate) fn in_the_round(plan: &Plan) -> String {
    let size = vec2(350.0, 400.0);
    let mut svg = Svg::new(size, "The sail on its fixings, seen from one side");
    let view = Quat::from_rotation_x(0.45) * Quat::from_rotation_y(-0.42);
    let seen = |point: Vec3| (view * point).xy() * vec2(1.0, -1.0);
    let mounts = &plan.layout.mounts;
    let feet = mounts.each_ref().map(|mount| mount.pos - Vec3::Y * mount.height);
    let ground = feet.iter().map(|foot| foot.y).sum::<f32>() / 4.0;
    let bed =
        corners_of(plan.layout.scenario.site.garden_bed).map(|at| Vec3::new(at.x, ground, at.y));
    let all = mounts.iter().map(|mount| mount.pos).chain(feet).chain(bed);
    let scale = Scale::fitting(all.map(seen), size, vec2(22.0, 34.0));
    let place = |point: &Vec3| scale.place(seen(*point));

    svg.polygon("guide", feet.iter().map(place));
    svg.polygon("bed", bed.iter().map(place));
    for (mount, foot) in mounts.iter().zip(&feet) {
        svg.line(
            if mount.on == Support::Post { "post" } else { "guide" },
            [place(foot), place(&mount.pos)],
        );
    }
    svg.polygon("cloth", plan.cloth.edges.iter().flatten().map(place));
    // A twisted sail is ruled by the straight lines between its opposite edges.
    let on_edge = |edge: usize, seam: usize| {
        let nodes = &plan.cloth.edges[edge];
        let (whole, part) = (seam * (nodes.len() - 1) / SEAMS, seam * (nodes.len() - 1) % SEAMS);
        place(&nodes[whole].lerp(nodes[whole + 1], part as f32 / SEAMS as f32))
    };
    for (edge, seam) in [0, 1].into_iter().flat_map(|edge| (1..SEAMS).map(move |it| (edge, it))) {
        svg.line("seam", [on_edge(edge, seam), on_edge(edge + 2, SEAMS - seam)]);
    }
    for (corner, mount) in mounts.iter().enumerate() {
        svg.line("line", [place(&mount.pos), place(&plan.cloth.edges[corner][0])]);
        badge(&mut svg, place(&mount.pos) - Vec2::Y * 14.0, corner);
    }
    svg.finish()
}
