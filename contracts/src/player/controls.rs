//! One map from keys, mouse buttons and gamepads to actions.

use serde::{Deserialize, Serialize};

/// Something that a player asks for. In a menu the four directions move the highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is its own name")]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
    Use,
    Ease,
    Drop,
    Brace,
    FastForward,
    Pause,
    Confirm,
    Cancel,
    Undo,
    Redo,
    Retry,
    Next,
    Previous,
    Inspect,
    StartStorm,
    TestGust,
    Phone,
    Turn,
    Clip,
}

/// A gamepad's buttons, and the ways that its sticks lean. The face buttons are named by compass point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each is its own name")]
pub enum PadInput {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Start,
    Select,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

/// The keys and mouse buttons that can be bound, besides the letters A to Z and the digits.
const NAMED_KEYS: [&str; 19] = [
    "Space",
    "Enter",
    "Escape",
    "Tab",
    "Backspace",
    "Delete",
    "Shift",
    "Ctrl",
    "Alt",
    "Up",
    "Down",
    "Left",
    "Right",
    "Comma",
    "Period",
    "Slash",
    "MouseLeft",
    "MouseRight",
    "MouseMiddle",
];

/// Every key and mouse button that can be bound.
pub fn key_names() -> impl Iterator<Item = &'static str> {
    const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    (0..CHARACTERS.len()).map(|index| &CHARACTERS[index..=index]).chain(NAMED_KEYS)
}

/// What asks for one action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    /// The action.
    pub action: Action,
    /// Keys and mouse buttons, from [`key_names`].
    #[serde(default)]
    pub keys: Vec<String>,
    /// On a gamepad.
    #[serde(default)]
    pub pad: Vec<PadInput>,
}

/// The bindings that hold in some modes. Scenes other than the yard use the one called `menu`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InputMap {
    /// The name that modes know it by.
    pub id: String,
    /// Its bindings.
    pub bindings: Vec<Binding>,
}

impl InputMap {
    /// The id of the map for the title, the street and the credits.
    pub const MENU: &str = "menu";
}
