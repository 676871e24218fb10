//! Hardware tags and ID cards. They are the same papers, and have the same four tells.

use chrono::NaiveDate;

use super::Appearance;
use crate::core::words;

words! {
    /// What gives a fake away.
    Tell {
        Peeling "peeling laminate",
        Hologram "the wrong hologram",
        JokeMaker "a joke maker",
        Picture "a picture that does not match",
    }
}

words! {
    /// The shape in a hologram.
    Hologram {
        SouthernCross "Southern Cross",
        Smiley "smiley face",
        Dollar "dollar sign",
        Heart "love heart",
    }
}

impl Hologram {
    /// The one that genuine papers carry.
    pub const GENUINE: Self = Self::SouthernCross;
}

words! {
    /// The outline of a fitting.
    FittingShape {
        Bow "bow shackle",
        Dee "dee shackle",
        Hook "snap hook",
    }
}

/// What papers have a picture of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// A fitting.
    Fitting(FittingShape),
    /// A person, on another day and so in other clothes. Skin and hair do not change.
    Face(Appearance),
}

/// A tag or an ID card. All of it can be seen.
#[derive(Clone, Debug, PartialEq)]
pub struct Papers {
    /// What or who it is for.
    pub name: String,
    /// Who made the fitting, or issued the card.
    pub maker: String,
    /// The day of the test, or of birth.
    pub dated: NaiveDate,
    /// The last day on which it is good.
    pub expires: NaiveDate,
    /// Its hologram.
    pub hologram: Hologram,
    /// Whether its laminate is lifting.
    pub is_peeling: bool,
    /// Its picture.
    pub picture: Picture,
}
