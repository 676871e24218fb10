//! One case and one post, worked so that a calculator can follow.

use shades_contracts::core::AIR_DENSITY;

use crate::report::blocks::Block;
use crate::report::units::{moment, moment_capacity, tube};
use crate::sizing::{POST_MARGIN, Plan, section_modulus};

fn kilo(newtons: f32) -> String {
    format!("{:.2}", newtons / 1e3)
}

pub(super) fn blocks(plan: &Plan) -> Vec<Block> {
    let check = &plan.hand_check;
    let (net, up) = (check.lift - check.weight, plan.canopy.up);
    let parts = (0..4).map(|i| format!("{} sin {:.1}°", kilo(check.loads[i]), check.rises[i]));
    let loads = check.loads;
    let [least, most] = [f32::min, f32::max].map(|pick| loads.into_iter().fold(loads[0], pick));
    let step = |what: &str, working: String, result: String| [what.to_owned(), working, result];
    let uplift = [
        step(
            "Pressure, q",
            format!("½ x {AIR_DENSITY} kg/m³ x ({:.1} m/s)²", plan.conditions.gust.speed),
            format!("{:.0} Pa", check.pressure),
        ),
        step(
            "Lift, F",
            format!(
                "{up:.2} for a pitch of {:.1}°, x q x {:.2} m² in plan",
                plan.canopy.pitch, check.area
            ),
            format!("{} kN", kilo(check.lift)),
        ),
        step(
            "Net lift",
            format!("F less the sail's {} kN", kilo(check.weight)),
            format!("{} kN", kilo(net)),
        ),
        step(
            "The corners carry",
            parts.collect::<Vec<_>>().join(" + "),
            format!("{} kN", kilo(check.carried)),
        ),
        step(
            "Two crossed cables",
            format!(
                "H = ((F/2)² x {:.0} kN / 24)^(1/3); √(H² + (F/4)²)",
                check.cable_stiffness / 1e3
            ),
            format!("{} kN", kilo(check.cable_load)),
        ),
    ];
    let mut blocks = vec![
        Block::text(
            "Take the simplest case: the code's uplift, spread evenly, with nothing behind the sail.",
        ),
        Block::table(&["Step", "Working", ">Result"], uplift),
        Block::Text(format!(
            "The solver's corners balance the net lift to within {:.0} N. The last line needs no solver: \
             it treats each diagonal as a straight, elastic cable with the stiffness of two edges. It \
             knows nothing of twist, tension or the cloth, so it gives only the size of a corner's pull, \
             beside the solver's {} to {} kN. Design loads can be higher, since they also count uneven \
             wind, walls and the other cases.",
            (check.carried - net).abs().ceil().max(1.0),
            kilo(least),
            kilo(most)
        )),
    ];

    let posts = plan.corners.iter().filter_map(|corner| {
        let post = corner.post?;
        Some((corner, post, post.tube?, post.yield_moment?, post.stiffness?))
    });
    if let Some((corner, post, steel, yields_at, stiffness)) =
        posts.rev().max_by(|a, b| a.1.base_moment.total_cmp(&b.1.base_moment))
    {
        let working = format!(
            "({} kN pull + {} kN wind on it / 2) x {:.2} m + {} kN upright x {:.3} m",
            kilo(post.level_pull),
            kilo(post.drag),
            corner.height,
            kilo(post.upright_pull),
            steel.diameter / 1e3
        );
        let steps = [
            step(
                "Stiffness",
                "3EI/h³, as it was solved".into(),
                format!("{:.0} kN/m", stiffness / 1e3),
            ),
            step("Base moment", working, moment(post.base_moment)),
            step(
                "It yields at",
                format!(
                    "{} MPa x its section modulus of {:.1} cm³",
                    steel.grade,
                    section_modulus(steel) * 1e6
                ),
                moment_capacity(yields_at),
            ),
            step(
                "Margin",
                format!("One over the other, which must be at least {POST_MARGIN}"),
                format!("{:.2}", (100.0 * yields_at / post.base_moment).floor() / 100.0),
            ),
        ];
        blocks.extend([
            Block::Text(format!(
                "The post at {}, of {}, has the greatest moment.",
                corner.mark,
                tube(steel)
            )),
            Block::table(&["Step", "Working", ">Result"], steps),
        ]);
    }
    blocks
}
