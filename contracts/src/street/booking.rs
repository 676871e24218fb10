//! What the street brings to one job, as a pack describes it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Archetype, MOST_RULES, Party, Question, Rule};
use crate::core::limits::*;
use crate::sail::Hardware;

/// The most tags that a job asks the player to inspect.
pub const MOST_TAGS: u32 = 4;
/// The most questions on a job sheet.
pub const MOST_QUESTIONS: usize = 4;

/// The street's part in a job. Any job with one has the meters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Booking {
    /// Cheap rated hardware, some of it fake.
    #[schemars(title = "A bargain bin")]
    pub bin: Option<Bin>,
    /// That an anchor is stronger than it looks.
    #[schemars(title = "A claim")]
    pub claim: Option<Claim>,
    /// What the boss texts.
    #[schemars(title = "Rules by text", transform = up_to(MOST_RULES))]
    pub rules: Vec<Rule>,
    /// Its own guests come as well as the invited and the admitted.
    #[schemars(title = "A party")]
    pub party: Option<Party>,
    /// The people who are at that party already.
    #[schemars(transform = refers("people"))]
    pub invited: Vec<String>,
    /// The queue for that party.
    #[schemars(title = "A side gate")]
    pub gate: Option<SideGate>,
    /// The questions on its job sheet. With none there is no sheet.
    #[schemars(title = "Job sheet", transform = up_to(MOST_QUESTIONS))]
    pub sheet: Vec<Question>,
    /// Whether the inspector is waiting when the player arrives.
    pub audit_before: bool,
    /// Whether the inspector comes once the sheet is signed, whatever the aggro.
    pub audit_after: bool,
}

/// Cheap rated hardware. The seller parts with one piece, on sale or return.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bin {
    /// Who sells.
    #[schemars(transform = refers("people"))]
    pub seller: String,
    /// What each lot claims to be. Its own price is not used.
    #[schemars(example = second_hand())]
    pub hardware: Hardware,
    /// How many lots there are.
    #[schemars(title = "Lots", transform = within(1.0, MOST_TAGS.into(), ""), example = 3)]
    pub tags: u32,
    /// The least and the most that one costs, $.
    #[schemars(transform = MONEY.span(), extend("examples" = [[16, 20]]))]
    pub price: [f32; 2],
    /// The chance that a lot is fake.
    #[schemars(title = "Fake lots", transform = SHARE, example = 0.5)]
    pub fakes: f32,
    /// The least and the most of its stamp that a fake holds.
    #[schemars(title = "A fake holds", transform = within(0.01, 0.99, "").span(), extend("examples" = [[0.2, 0.3]]))]
    pub fake_strength: [f32; 2],
    /// The chance that a genuine lot is out of date.
    #[schemars(title = "Expired lots", transform = SHARE)]
    pub expired: f32,
    /// The chance that a genuine lot is stolen.
    #[schemars(title = "Stolen lots", transform = SHARE)]
    pub stolen: f32,
}

/// What an editor starts a bin's lots as.
fn second_hand() -> Hardware {
    Hardware { name: "second-hand rated shackle".into(), ..Hardware::rated_shackle() }
}

/// "The builder says that it is solid."
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    /// Who says so.
    #[schemars(transform = refers("people"))]
    pub speaker: String,
    /// The anchor's id.
    #[schemars(transform = refers("anchors"))]
    pub anchor: String,
    /// What they say.
    #[schemars(example = &"The builder says it's solid.")]
    pub text: String,
    /// The chance that it is true.
    #[schemars(transform = SHARE, example = 0.5)]
    pub chance: f32,
    /// What the fixing then holds, in place of what its yard says, N.
    #[schemars(title = "It then holds", transform = RATING, example = 6500)]
    pub holds: f32,
}

/// The queue at the side gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SideGate {
    /// The strangers in it.
    #[schemars(extend("examples" = [[Archetype::Guest, Archetype::Teenager]]))]
    pub strangers: Vec<Archetype>,
    /// The people from the street, of whom one comes: whoever has a grudge, if any has.
    #[serde(default)]
    #[schemars(transform = refers("people"))]
    pub regulars: Vec<String>,
    /// The cash for each right call, $.
    #[schemars(transform = MONEY, example = 8)]
    pub bonus: f32,
    /// The chance that a stranger's ID is fake. That of someone under age is twice this.
    #[schemars(title = "Fake IDs", transform = SHARE, example = 0.2)]
    pub fakes: f32,
    /// The chance that a genuine ID is out of date.
    #[schemars(title = "Expired IDs", transform = SHARE, example = 0.1)]
    pub expired: f32,
    /// The chance that a stranger has their own grog, which doubles their thirst.
    #[schemars(title = "Hidden grog", transform = SHARE, example = 0.25)]
    pub stashes: f32,
    /// The chance that one who breaks the dress code says that they know the owner.
    #[schemars(title = "Name-dropping", transform = SHARE, example = 0.5)]
    pub claims: f32,
    /// The chance that they do, which waives it.
    #[schemars(title = "Truly known", transform = SHARE, example = 0.5)]
    pub true_claims: f32,
}
