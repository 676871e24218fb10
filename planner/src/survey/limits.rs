//! The range of every number in a survey.

use shades_contracts::core::{Limit, Limited, Measure, Measured};
use shades_contracts::game::{
    ANCHOR_STIFFNESS, BEARING, LATITUDE, LONGITUDE, NAME, RATING, shared, up_to, within,
};
use shades_contracts::sail::SIDE_RANGE;

use super::{Survey, SurveyCorner, Tube};

shades_contracts::limits! {
    Survey {
        name: NAME,
        latitude: LATITUDE,
        longitude: LONGITUDE,
        time_zone: NAME,
        utc_offset: within(-12.0, 14.0, "hours"),
        sides: shared(SIDE_RANGE, "m"),
        diagonals: within(1.0, 30.0, "m"),
        bearing: BEARING,
        solids: up_to(1000),
        trees: up_to(1000),
    }
    SurveyCorner {
        id: NAME,
        height: within(0.5, 12.0, "m"),
        ground: within(-10.0, 10.0, "m"),
        stiffness: ANCHOR_STIFFNESS,
        holds: RATING,
        rating: RATING,
    }
    Tube {
        diameter: within(20.0, 600.0, "mm"),
        wall: within(1.0, 30.0, "mm"),
        grade: within(150.0, 500.0, "MPa"),
    }
}
