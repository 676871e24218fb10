//! The cloth: its shape, its shade and its size.

use crate::report::blocks::{Block, Cell, Tone};
use crate::report::units::{MONTHS, headroom, listed, metres, percent_down};
use crate::sizing::{BedShade, Plan, WALKING_ROOM};
use crate::survey::{Clock, DAY, MARKS, TAPES};

/// Such as `raise A by 0.50 m and B by 0.25 m`.
fn raising(by: [f32; 4]) -> String {
    let raised = MARKS.iter().zip(by).filter(|(_, by)| *by > 0.0);
    format!(
        "Raise {}, and plan it again.",
        listed(raised.map(|(mark, by)| format!("{mark} by {}", metres(by))))
    )
}

/// What to do about a pond.
pub(super) fn drainage(plan: &Plan) -> String {
    let otherwise = "No corner, side or diagonal can be raised enough to drain it. Use shade cloth, or a \
                     smaller sail.";
    plan.shape.raise_to_drain.map_or(otherwise.into(), raising)
}

/// What to do about low cloth.
pub(super) fn lifting(plan: &Plan) -> String {
    plan.shape.raise_for_headroom.map_or("Raise the whole sail, and plan it again.".into(), raising)
}

pub(super) fn shape(plan: &Plan) -> Vec<Block> {
    let shape = &plan.shape;
    let hangs = [
        ("In still air", shape.still_air),
        ("Under the design gust's downforce", shape.downforce),
        ("Under the hail", shape.hail),
        ("After the rain", shape.ponding),
    ];
    let rows = hangs.map(|(when, hang)| -> [Cell; 3] {
        let headroom = match hang.headroom {
            ..=0.0 => Tone::Bad.cell("on the ground"),
            room => headroom(room).into(),
        };
        [when.to_owned().into(), metres(hang.sag.max(0.0)).into(), headroom]
    });
    let room = match shape.still_air.headroom < WALKING_ROOM {
        true => format!("People need {WALKING_ROOM} m to walk under it. {}", lifting(plan)),
        false => format!("In still air it clears the {WALKING_ROOM} m that people need."),
    };
    let rain = match (shape.ponds, shape.pond) {
        (true, mass) => format!("It ponds, with {mass:.0} kg of water. {}", drainage(plan)),
        (false, ..1.0) => "It sheds the rain.".into(),
        (false, mass) => format!("It sheds the rain, but for a puddle of {mass:.0} kg."),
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
            "The per cent of the {} x {} m bed that the sail, the buildings and the trees shade, on the \
             {DAY}st of each month. {} A dash is night.",
            bed.w,
            bed.d,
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
    let cloth = &plan.cloth;
    let row = |name: &str, sides: [f32; 4], diagonals: &[f32]| {
        let lengths = sides.iter().chain(diagonals).map(|&length| metres(length));
        [name.to_owned()]
            .into_iter()
            .chain(lengths)
            .chain([String::new(), String::new()])
            .take(7)
            .collect::<Vec<_>>()
    };
    let tapes = TAPES.map(|tape| format!(">{tape}"));
    let headings: Vec<_> = [""].into_iter().chain(tapes.iter().map(|it| &**it)).collect();
    let rows = [
        row("Eye to eye", cloth.fixing_sides, &cloth.fixing_diagonals),
        row("Ring to ring", cloth.sides, &cloth.diagonals),
        row("Curves in by", cloth.curves, &[]),
    ];
    let closure = plan.layout.misclosure.map(|misclosure| {
        format!(
            " Your tapes agreed within {:.0} mm, which was shared among them.",
            misclosure * 1e3
        )
    });
    vec![
        Block::table(&headings, rows),
        Block::Text(format!(
            "It is {:.1} m², and weighs {:.1} kg. Ring to ring is its size under tension, with about \
             0.3 m of hardware at each corner. Give a sailmaker the eye-to-eye figures, the heights and \
             the length of the hardware that you buy, and let them allow for stretch.{}",
            cloth.area,
            cloth.mass,
            closure.unwrap_or_default()
        )),
    ]
}
