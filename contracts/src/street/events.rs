//! What happens among the people of the street.

use serde::{Deserialize, Serialize};

use super::{Case, Counter, Trouble, Verdict};
use crate::player::KnockdownCause;

/// What happened on the street. Guests and rules are numbered as in the scenario.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind")]
pub enum StreetEvent {
    /// The boss texted a rule.
    #[serde(rename = "street:text")]
    Text {
        /// Which.
        rule: u8,
    },
    /// A rule was broken. Each is broken once at most.
    #[serde(rename = "street:breach")]
    Breach {
        /// Which.
        rule: u8,
    },
    /// A guest was told to go to the shed.
    #[serde(rename = "street:sent")]
    Sent {
        /// Who.
        guest: u8,
    },
    /// They made a scene about it.
    #[serde(rename = "street:scene")]
    Scene {
        /// Who.
        guest: u8,
    },
    /// A guest found their path blocked, and looked for another.
    #[serde(rename = "street:reroute")]
    Reroute {
        /// Who.
        guest: u8,
    },
    /// A guest went through the shed's door.
    #[serde(rename = "street:door")]
    Door {
        /// Who.
        guest: u8,
        /// Whether they went in.
        is_in: bool,
    },
    /// The sail let go or dumped over a guest.
    #[serde(rename = "street:hurt")]
    Hurt {
        /// Who.
        guest: u8,
    },
    /// A guest was called to a rope.
    #[serde(rename = "street:called")]
    Called {
        /// Who.
        guest: u8,
    },
    /// They took hold of it.
    #[serde(rename = "street:hold")]
    Hold {
        /// Who.
        guest: u8,
    },
    /// A guest was knocked over.
    #[serde(rename = "street:floored")]
    Floored {
        /// Who.
        guest: u8,
        /// By what.
        cause: KnockdownCause,
    },
    /// Dumped water soaked a guest who was not already dripping.
    #[serde(rename = "street:drenched")]
    Drenched {
        /// Who.
        guest: u8,
    },
    /// The clicker was pressed.
    #[serde(rename = "street:click")]
    Click {
        /// What it now reads.
        count: u32,
    },
    /// The host radioed.
    #[serde(rename = "street:radio")]
    Radio {
        /// What about.
        trouble: Trouble,
    },
    /// The judge ruled on a verdict.
    #[serde(rename = "street:ruling")]
    Ruling {
        /// Where.
        counter: Counter,
        /// What the player decided.
        verdict: Verdict,
        /// What it came to.
        case: Case,
    },
    /// The player looked at the phone.
    #[serde(rename = "street:phone")]
    Phone {
        /// How many of the boss's texts they have now read.
        read: u8,
    },
    /// A job sheet was signed.
    #[serde(rename = "street:signed")]
    Signed {
        /// How many of its answers were lies.
        lies: u32,
    },
    /// The inspector went through the books.
    #[serde(rename = "street:audit")]
    Audit {
        /// How many hidden strikes came to light.
        found: u32,
    },
}
