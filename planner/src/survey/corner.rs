//! One fixing of a survey, and the post that it may be on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shades_contracts::core::Findings;
use shades_contracts::core::limits::*;
use shades_contracts::world::ANCHOR_STIFFNESS;

use crate::strength::{Footing, Section, Tube};

/// A tube that is wider than this many walls dents too easily to be judged.
const SLENDEREST_TUBE: f32 = 60.0;
const WIDTH: Limit = within(20.0, 600.0, "mm");
const STEEL_GRADES: Limit = within(150.0, 500.0, "MPa");
/// A European class, such as C16, is named for over twice its reference value, so none is in this range.
const TIMBER_GRADES: Limit = within(2.0, 12.0, "MPa");

/// One fixing. What is left out is not known, and is never assumed to be enough.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SurveyCorner {
    /// What to call it. Left out, it goes by its letter.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(transform = NAME)]
    pub id: String,
    /// How high it is above the ground under it, m.
    #[schemars(transform = within(0.5, 12.0, "m"))]
    pub height: f32,
    /// How high that ground is, above any one level that serves for all, m.
    #[serde(default)]
    #[schemars(transform = within(-10.0, 10.0, "m"))]
    pub ground: f32,
    /// What it is on.
    #[serde(default)]
    pub on: Support,
    /// The post that is there already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub post: Option<SurveyPost>,
    /// How far its post leans away from the sail. Left out, it is any lean up to 10 degrees.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(0.0, 20.0, "degrees"))]
    pub lean: Option<f32>,
    /// The concrete that its post stands in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub footing: Option<Footing>,
    /// How hard it resists a pull, N/m. Left out, it is the post's, or else anything from a slender post's to rigid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = ANCHOR_STIFFNESS)]
    pub stiffness: Option<f32>,
    /// What the fixing has been shown to hold, N. On a post, that is its eye.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = RATING)]
    pub holds: Option<f32>,
    /// The least working load limit among the fittings that are there already, and never a breaking load, N.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = RATING)]
    pub rating: Option<f32>,
}

/// What a fixing is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Support {
    /// A post of its own.
    #[default]
    Post,
    /// A building.
    Wall,
    /// A tree, which sways.
    Tree,
}

impl Support {
    /// What it is called.
    pub fn name(self) -> &'static str {
        ["post", "wall", "tree"][self as usize]
    }
}

/// A post, by one of `diameter`, `square` and `timber`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SurveyPost {
    /// A round steel tube's outside diameter, mm.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = WIDTH)]
    pub diameter: Option<f32>,
    /// A square steel tube's outside width, mm.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = WIDTH)]
    pub square: Option<f32>,
    /// A square timber's true width, or its trade size, such as `6x6`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = WIDTH)]
    pub timber: Option<f32>,
    /// The thickness of a tube's wall, mm.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(1.0, 30.0, "mm"))]
    pub wall: Option<f32>,
    /// Steel's yield stress, from 150, or timber's reference bending value in the NDS, up to 12. Left out, it is the weakest common one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(TIMBER_GRADES.least, STEEL_GRADES.most, "MPa"))]
    pub grade: Option<f32>,
}

impl SurveyPost {
    /// What it is made of, if it says.
    pub fn section(self) -> Option<Section> {
        let grade = self.grade.unwrap_or(Section::WEAKEST_STEEL);
        match (self.diameter, self.square, self.timber, self.wall) {
            (Some(diameter), None, None, Some(wall)) => {
                Some(Section::Round(Tube { diameter, wall, grade }))
            }
            (None, Some(square), None, Some(wall)) => Some(Section::Square { square, wall, grade }),
            (None, None, Some(timber), None) => Some(Section::Timber {
                timber,
                grade: self.grade.unwrap_or(Section::WEAKEST_TIMBER),
            }),
            _ => None,
        }
    }
}

impl SurveyCorner {
    /// Its numbers must be within their ranges.
    pub(super) fn check(&self, path: &str, found: &mut Findings) {
        let given = [
            ("post", self.post.is_some()),
            ("lean", self.lean.is_some()),
            ("footing", self.footing.is_some()),
        ];
        if self.on != Support::Post {
            for (field, _) in given.into_iter().filter(|it| it.1) {
                let message =
                    format!("this corner is on a {}, so it has no {field}", self.on.name());
                let help = format!("leave the {field} out, or put the corner on a post");
                found.add(&format!("{path}.{field}"), message, help);
            }
            return;
        }
        let Some(post) = self.post else { return };
        let at_post = format!("{path}.post");
        let Some(section) = post.section() else {
            let help = "give a diameter and a wall, a square and a wall, or a timber alone";
            return found.add(&at_post, "it is no one kind of post".into(), help);
        };
        let (width, grade) = (section.width() * 1e3, section.grade());
        let grades = if section.is_timber() { TIMBER_GRADES } else { STEEL_GRADES };
        if !grades.allows(grade.into()) {
            let message = format!("{grade} is out of range; expected {grades}");
            found.add(&format!("{at_post}.grade"), message, "leave it out if it is not known. Timber's is its NDS value, and not the number of a class");
        }
        let walls = if post.square.is_some() { 4.0 } else { 2.0 };
        match post.wall {
            Some(wall) if width <= walls * wall => {
                let message = format!("a {width:.1} mm tube cannot have a {wall} mm wall");
                found.add(
                    &at_post,
                    message,
                    "give its outside size, and the thickness of the steel",
                );
            }
            Some(wall) if width > SLENDEREST_TUBE * wall => {
                let message =
                    format!("a wall under 1/{SLENDEREST_TUBE} of its width is too thin to judge");
                found.add(&at_post, message, "leave the post out, to be told what it should be");
            }
            _ => {}
        }
        if self.footing.is_some_and(|footing| footing.width < 0.99 * section.width()) {
            let help = "give the width of the hole, or of the post if there is no concrete";
            found.add(&format!("{path}.footing"), "it is narrower than its post".into(), help);
        }
    }
}
