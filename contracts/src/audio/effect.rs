//! The named effects.

use crate::core::words;

words! {
    /// A sound that a screen, a widget or an event sets off. The listener's location changes none of them.
    Effect {
        /// A stamp landing.
        StampSlam "stamp-slam",
        /// The same stamp peeling off its ink.
        StampInk "stamp-ink",
        /// One count of the clicker.
        ClickerClunk "clicker-clunk",
        /// The shed's door. It is heard over everything.
        DoorBang "door-bang",
        /// The radio's hiss.
        RadioStatic "radio-static",
        /// The radio calling.
        RadioChirp "radio-chirp",
        /// A text arriving.
        PhoneBuzz "phone-buzz",
        /// The rope coming off the side gate.
        RopeUnhook "rope-unhook",
        /// Onlookers seeing something go wrong.
        CrowdOoh "crowd-ooh",
        /// Rain. It runs for a few seconds, and in a storm for as long as the rain falls.
        RainLoop "rain-loop",
    }
}
