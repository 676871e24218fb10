//! The clock that a plan tells the time by.

use jiff::civil::date;
use jiff::tz::TimeZoneDatabase;
use serde::Serialize;
use shades_contracts::core::suggestion;

/// The day of each month that stands for it.
pub const DAY: u32 = 21;

/// How the hours of a day are told.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "clock", rename_all = "snake_case")]
pub enum Clock {
    /// By the sun, which is at its highest at 12.
    Solar,
    /// By a clock that never changes.
    Fixed {
        /// The hours that it is ahead of UTC.
        utc_offset: f32,
    },
    /// By a time zone's.
    Zone {
        /// Its IANA name.
        time_zone: String,
        /// The hours that it is ahead of UTC at noon on the [`DAY`] of each month, from January.
        utc_offsets: [f32; 12],
    },
}

impl Clock {
    /// That of the zone called `name`, in any letter case, in `year`. Failing that, what may be meant.
    pub(crate) fn of_zone(name: &str, year: i16) -> Result<Self, String> {
        // The copy that is built in gives the same plan on every machine, and a browser has no other.
        let zones = TimeZoneDatabase::bundled();
        let found = zones.get(&name.replace(' ', "_")).ok().filter(|zone| !zone.is_unknown());
        let Some(zone) = found else {
            let names: Vec<_> = zones.available().map(|name| name.to_string()).collect();
            let mut names: Vec<_> = names.iter().map(String::as_str).collect();
            let city = format!("/{}", name.replace(' ', "_").to_lowercase());
            if let Some(&whole) = names.iter().find(|it| it.to_lowercase().ends_with(&city)) {
                names = vec![whole];
            }
            return Err(suggestion(name, &names).unwrap_or_default());
        };
        let utc_offsets = std::array::from_fn(|month| {
            let noon = zone.to_timestamp(date(year, month as i8 + 1, DAY as i8).at(12, 0, 0, 0));
            zone.to_offset(noon.expect("the year is a usual one")).seconds() as f32 / 3600.0
        });
        Ok(Self::Zone { time_zone: zone.iana_name().unwrap_or(name).into(), utc_offsets })
    }

    /// The hours that it is ahead of UTC in a `month` from 1 to 12, unless it goes by the sun.
    pub fn utc_offset(&self, month: u32) -> Option<f32> {
        match self {
            Self::Solar => None,
            Self::Fixed { utc_offset } => Some(*utc_offset),
            Self::Zone { utc_offsets, .. } => Some(utc_offsets[month as usize - 1]),
        }
    }
}
