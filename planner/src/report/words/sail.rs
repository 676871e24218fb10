//! The cloth: its shape, its shade and its size.

use crate::report::blocks::{Block, Cell, Tone};
use crate::sizing::{BedShade, Cloth, ClothCheck, Plan, Verdict, WALKING_ROOM};
use crate::survey::{Clock, DAY};
use crate::units::{MONTHS, listed, percent_down};

/// Such as `Lower B to 2.25 m and D to 2.25 m, and plan it again.`
fn moving(plan: &Plan, by: &[f32]) -> String {
    let units = plan.layout.units;
    let moved = plan.corners.iter().zip(by).filter(|(_, by)| **by != 0.0);
    let way = if by.iter().any(|&by| by < 0.0) { "Lower" } else { "Raise" };
    let each = moved.map(|(it, by)| {
        format!("{} by {} to {}", it.mark, units.length(by.abs()), units.length(it.height + by))
    });
    format!("{way} {}, and plan it again.", listed(each))
}

/// What to do about a pond.
pub(super) fn drainage(plan: &Plan) -> String {
    let otherwise = "No corner, side or diagonal can be moved enough to drain it. Use shade cloth, or a smaller sail.";
    let cure = plan.shape.raise_to_drain.as_ref().map_or(otherwise.into(), |by| moving(plan, by));
    match plan.shape.is_on_soft_fixings {
        true => format!(
            "{cure} A fixing on a wall or a tree is assumed to give, which deepens the pond. If yours cannot move, as in masonry, give each a stiffness of 2000 kN/m."
        ),
        false => cure,
    }
}

/// What to do about low cloth.
pub(super) fn lifting(plan: &Plan) -> String {
    // Raising the low corners alone would flatten it.
    if plan.shape.ponds {
        return "Make it drain first, which changes its heights.".into();
    }
    plan.shape
        .raise_for_headroom
        .as_ref()
        .map_or("Raise the whole sail, and plan it again.".into(), |by| moving(plan, by))
}

pub(super) fn shape(plan: &Plan) -> Vec<Block> {
    let (shape, units) = (&plan.shape, plan.layout.units);
    let hangs = [
        ("In still air", shape.still_air),
        ("Under the design gust's downforce", shape.downforce),
        ("Under the hail", shape.hail),
        ("After the rain", shape.ponding),
    ];
    let rows = hangs.map(|(when, hang)| -> [Cell; 3] {
        let headroom = match hang.headroom {
            ..=0.0 => Tone::Bad.cell("on the ground"),
            room @ ..WALKING_ROOM => Tone::Warning.cell(format!("only {}", units.headroom(room))),
            room => units.headroom(room).into(),
        };
        [when.to_owned().into(), units.length(hang.sag.max(0.0)).into(), headroom]
    });
    let (needed, water) = (units.length(WALKING_ROOM), units.mass(shape.pond));
    let room = match shape.still_air.headroom < WALKING_ROOM {
        true => format!("People need {needed} to walk under it. {}", lifting(plan)),
        false => format!("In still air it clears the {needed} that people need."),
    };
    let rain = match (shape.ponds, shape.pond) {
        (true, _) => format!("It ponds, with {water} of water. {}", drainage(plan)),
        (false, ..1.0) => "It sheds the rain.".into(),
        (false, _) => format!("It sheds the rain, but for a puddle of {water}."),
    };
    vec![
        Block::table(&["When", ">Sag at the middle", ">Least headroom"], rows),
        Block::Text(format!(
            "{room} {rain} Its steepest fall between fixings is {}.",
            percent_down(shape.fall)
        )),
    ]
}

fn clock(clock: &Clock) -> String {
    let (name, offsets) = match clock {
        Clock::Solar => {
            return "No time zone was given, so the hours are solar time: the sun is highest at 12.".into();
        }
        Clock::Fixed { utc_offset } => return format!("The clock is UTC{utc_offset:+} all year."),
        Clock::Zone { time_zone, utc_offsets } => (time_zone, utc_offsets),
    };
    let standard = offsets.iter().copied().fold(f32::MAX, f32::min);
    let ahead = || MONTHS.iter().zip(offsets).filter(|(_, offset)| **offset != standard);
    let summer = ahead().next().map_or(" all year".into(), |(_, offset)| {
        format!(", and UTC{offset:+} in {}", listed(ahead().map(|(month, _)| *month)))
    });
    format!("The clock is that of {name}: UTC{standard:+}{summer}.")
}

pub(super) fn shade(plan: &Plan) -> Vec<Block> {
    let chart = &plan.shade;
    let hours: Vec<_> = chart.hours.iter().map(|hour| format!(">{hour}")).collect();
    let headings: Vec<_> = ["Hour"].into_iter().chain(hours.iter().map(|it| &**it)).collect();
    let table = |share_of: fn(&BedShade) -> f32| {
        let cell = |shade: &Option<BedShade>| {
            let shade = shade.as_ref().map(share_of);
            let text = shade.map_or("-".into(), |share| format!("{:.0}", 100.0 * share));
            Cell { text, shade, ..Cell::default() }
        };
        let rows = MONTHS.iter().zip(&chart.months);
        let rows = rows
            .map(|(month, row)| [Tone::Plain.cell(*month)].into_iter().chain(row.iter().map(cell)));
        Block::table(&headings, rows)
    };
    let bed = plan.layout.scenario.site.garden_bed;
    let mut blocks = vec![
        Block::Text(format!(
            "The per cent of the {} x {} bed that the sail, the buildings and the trees shade, on the \
             {DAY}st of each month. {} A dash is night.",
            plan.layout.units.length(bed.w),
            plan.layout.units.length(bed.d),
            clock(&chart.clock)
        )),
        table(|shade| shade.all),
    ];
    if chart.months.iter().flatten().flatten().any(|shade| shade.all > shade.sail + 0.005) {
        blocks.extend([Block::text("From the sail alone:"), table(|shade| shade.sail)]);
    }
    blocks
}

pub(super) fn cloth(plan: &Plan) -> Vec<Block> {
    let units = plan.layout.units;
    let judged = |check: ClothCheck, is_given: bool, show: &dyn Fn(f32) -> String| {
        if plan.shape.may_run_away {
            return Tone::Bad.cell("Fails: its load has no ceiling");
        }
        let whose = if is_given { "yours" } else { "an ordinary one" };
        let said = format!(
            "needs {}, and {whose} has {}",
            show(check.must_hold),
            show(check.strength - 1.0)
        );
        match check.verdict {
            Verdict::Pass => Tone::Good.cell(format!("Passes: {said}")),
            Verdict::Fail => Tone::Bad.cell(format!("Fails: {said}")),
            Verdict::Unknown => Tone::Warning.cell(format!("Unknown: {said}")),
        }
    };
    let verdicts = plan.sails.iter().zip(&plan.layout.sails).map(|(sail, laid)| -> [Cell; 4] {
        [
            laid.name().into(),
            format!("{}, {}", units.area(sail.size.area), units.mass(sail.size.mass)).into(),
            judged(sail.cloth, laid.known.cloth_strength.is_some(), &|it| units.tension(it)),
            judged(sail.edge, laid.known.edge_strength.is_some(), &|it| units.load(it)),
        ]
    });
    let mut blocks = vec![Block::table(&["Sail", "Size", "Cloth", "Edge"], verdicts)];
    for sail in &plan.sails {
        let (marks, size, count) = (&sail.corners, &sail.size, sail.corners.len());
        let length = |length: Option<&f32>| length.map(|&it| units.length(it)).unwrap_or_default();
        let ends = (0..count).map(|it| [it, (it + 1) % count]).chain(Cloth::diagonal_ends(count));
        let (eyes, rings) = (
            [&size.fixing_sides[..], &size.fixing_diagonals].concat(),
            [&size.sides[..], &size.diagonals].concat(),
        );
        let columns = if size.legs.is_some() { 5 } else { 4 };
        let rows = ends.enumerate().map(|(place, [from, to])| {
            let leg = size.legs.as_ref().and_then(|legs| legs.get(place));
            let leg = leg
                .map(|&it| format!("{} at {}", units.length(it), marks[from]))
                .unwrap_or_default();
            let name = format!("{}{}", marks[from], marks[to]);
            [
                name,
                length(eyes.get(place)),
                length(rings.get(place)),
                length(size.curves.get(place)),
                leg,
            ]
            .into_iter()
            .take(columns)
        });
        let name = format!("Sail {}", marks.concat());
        blocks.push(Block::table(
            &[&*name, ">Eye to eye", ">Ring to ring", ">Curves in by", ">Leg"][..columns],
            rows,
        ));
    }
    let bought = plan.sails.iter().filter(|sail| sail.size.legs.is_some()).count();
    let said = [
        Some("Ring to ring is a sail's size under tension."),
        (bought < plan.sails.len()).then_some(
            "Give a sailmaker the eye-to-eye figures, the heights and the length of the hardware that you buy, \
             and let them allow for stretch.",
        ),
        (bought > 0).then_some(
            "A leg runs from the ring to the eye with the sail spread but slack. Make it up with the turnbuckle \
             wound right out, then wind them all in alike. A sail that is sold by its curved edges or its \
             stretched size is smaller than its label, so tape your own from ring to ring.",
        ),
    ];
    blocks.push(Block::Text(said.into_iter().flatten().collect::<Vec<_>>().join(" ")));
    blocks
}
