//! What the street brings to one job, as a pack describes it.

use serde::{Deserialize, Serialize};

use super::{Archetype, Party, Question, Rule};
use crate::sail::Hardware;

/// The most tags that a job asks the player to inspect.
pub const MOST_TAGS: u32 = 4;
/// The most questions on a job sheet.
pub const MOST_QUESTIONS: usize = 4;

/// The street's part in a job. Any job with one has the meters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Booking {
    /// A seller's bargain bin.
    pub bin: Option<Bin>,
    /// A claim about an anchor.
    pub claim: Option<Claim>,
    /// What the boss texts.
    pub rules: Vec<Rule>,
    /// A party in the yard. Its own `guests` come as well as the invited and the admitted.
    pub party: Option<Party>,
    /// The people who are at that party already.
    pub invited: Vec<String>,
    /// The queue for that party.
    pub gate: Option<SideGate>,
    /// The questions on its job sheet. With none there is no sheet.
    pub sheet: Vec<Question>,
    /// Whether the inspector is waiting when the player arrives.
    pub audit_before: bool,
    /// Whether the inspector comes once the sheet is signed, whatever the aggro.
    pub audit_after: bool,
}

/// Cheap rated hardware. The seller parts with one piece, on sale or return.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bin {
    /// Who sells.
    pub seller: String,
    /// What each lot claims to be. Its own price is not used.
    pub hardware: Hardware,
    /// How many lots there are.
    pub tags: u32,
    /// The least and the most that one costs, $.
    pub price: [f32; 2],
    /// The chance that a lot is fake.
    pub fakes: f32,
    /// The least and the most of its stamp that a fake holds.
    pub fake_strength: [f32; 2],
    /// The chance that a genuine lot is out of date.
    pub expired: f32,
    /// The chance that a genuine lot is stolen.
    pub stolen: f32,
}

/// "The builder says that it is solid."
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Who says so.
    pub speaker: String,
    /// The anchor's id.
    pub anchor: String,
    /// What they say.
    pub text: String,
    /// The chance that it is true.
    pub chance: f32,
    /// What the fixing then holds, in place of what its yard says, N.
    pub holds: f32,
}

/// The queue at the side gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideGate {
    /// The strangers in it.
    pub strangers: Vec<Archetype>,
    /// The people from the street, of whom one comes: whoever has a grudge, if any has.
    #[serde(default)]
    pub regulars: Vec<String>,
    /// The cash for each right call, $.
    pub bonus: f32,
    /// The chance that a stranger's ID is fake. That of someone under age is twice this.
    pub fakes: f32,
    /// The chance that a genuine ID is out of date.
    pub expired: f32,
    /// The chance that a stranger has their own grog, which doubles their thirst.
    pub stashes: f32,
    /// The chance that one who breaks the dress code says that they know the owner.
    pub claims: f32,
    /// The chance that they do, which waives it.
    pub true_claims: f32,
}
