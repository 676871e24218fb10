//! The loads by case, and the take-down gusts.

use glam::{Vec2, vec2};
use shades_contracts::core::point_of;

use super::Svg;
use crate::report::units::{capacity, gust_limit};
use crate::report::words::case_name;
use crate::sizing::{Case, Plan};

/// A panel for each corner, with a bar for each case.
pub(crate) fn loads(plan: &Plan) -> String {
    let (left, top, panel, row) = (76.0, 24.0, 196.0, 17.0);
    let bottom = top + row * Case::ALL.len() as f32;
    let mut svg =
        Svg::new(vec2(left + 4.0 * panel, bottom + 24.0), "The load on each corner in each case");
    let most = plan.corners.iter().map(|corner| corner.design_load).fold(1.0, f32::max);
    let length = |load: f32| (panel - 18.0) * load / most;
    for (place, case) in Case::ALL.into_iter().enumerate() {
        svg.label("end faint", vec2(left - 8.0, top + row * (place as f32 + 0.5)), case_name(case));
    }
    for (place, (corner, mount)) in plan.corners.iter().zip(&plan.layout.mounts).enumerate() {
        let x = left + panel * place as f32;
        svg.label("strong", vec2(x, 10.0), &format!("Corner {}", corner.mark));
        for (place, bar) in corner.loads.iter().enumerate() {
            let [upper, lower] = [0.12, 0.88].map(|share| top + row * (place as f32 + share));
            let end = x + length(bar.load);
            let class = if bar.case == corner.governed_by { "mark" } else { "bar" };
            svg.polygon(
                class,
                [vec2(x, upper), vec2(end, upper), vec2(end, lower), vec2(x, lower)],
            );
        }
        svg.line("line", [vec2(x, top), vec2(x, bottom)]);
        if let Some(own) = mount.hardware.as_ref().filter(|own| own.rating <= most) {
            let at = x + length(own.rating);
            svg.line("limit", [vec2(at, top - 3.0), vec2(at, bottom + 5.0)]);
            svg.label(
                "alarm",
                vec2(x, bottom + 14.0),
                &format!("Your rating, {}", capacity(own.rating)),
            );
        }
    }
    svg.finish()
}

/// A petal for each direction, as long as its gust, against a ring at the design gust.
pub(crate) fn rose(plan: &Plan) -> String {
    let (size, reach) = (vec2(330.0, 310.0), 100.0);
    let mut svg = Svg::new(size, "The take-down gust for each direction of the wind");
    let (centre, design) = (vec2(165.0, 140.0), plan.conditions.gust);
    let most =
        plan.take_down.iter().map(|wind| wind.rig_gust).fold(design.speed.max(1.0), f32::max);
    let toward = |bearing: f32| Vec2::from_angle((bearing - 90.0).to_radians()) * reach;
    for wind in &plan.take_down {
        let arc = (-5..=5i8)
            .map(|step| centre + toward(wind.from + 4.0 * f32::from(step)) * wind.rig_gust / most);
        svg.polygon(
            if wind.rig_gust < design.speed { "short" } else { "bar" },
            arc.chain([centre]),
        );
        let place = centre + toward(wind.from) * vec2(1.36, 1.22);
        svg.label("middle strong", place - Vec2::Y * 7.0, point_of(wind.from));
        svg.label("middle", place + Vec2::Y * 7.0, &gust_limit(wind.rig_gust, design.unit));
    }
    svg.circle("guide", centre, reach * design.speed / most);
    svg.label(
        "middle faint",
        vec2(centre.x, size.y - 14.0),
        &format!("The dashed ring is the design gust, {design}"),
    );
    svg.finish()
}
