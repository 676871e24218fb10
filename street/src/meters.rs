//! The meters' only writer.

use shades_contracts::game::Events;
use shades_contracts::street::{METER_RANGE, Meters, MetersEvent, Shift};

/// Onlookers make a good moment better. They make a bad one no worse.
pub(crate) fn shifted(from: Meters, by: Shift, events: &mut Events) -> Meters {
    let vibe = if by.vibe > 0.0 { by.vibe * from.multiplier() } else { by.vibe };
    let within = |level: f32| level.clamp(*METER_RANGE.start(), *METER_RANGE.end());
    let meters = Meters {
        vibe: within(from.vibe + vibe),
        aggro: within(from.aggro + by.aggro),
        hype: within(from.hype + by.hype),
    };
    if meters != from {
        events.push(MetersEvent::Change { meters });
    }
    meters
}
