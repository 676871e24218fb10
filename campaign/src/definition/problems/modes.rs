//! What can be wrong with the modes and their controls.

use shades_contracts::core::{Findings, Known};
use shades_contracts::player::{InputMap, key_names};

use super::{registry, spelt};
use crate::definition::{Definition, ModeKind, System};

impl Definition {
    pub(super) fn check_modes(&self, found: &mut Findings) {
        let maps =
            registry(found, "input map", "controls.id", self.controls.iter().map(|it| &it.id));
        found.refers("controls", &InputMap::MENU.to_owned(), &maps);
        for kind in ModeKind::ALL {
            let count = self.modes.iter().filter(|settings| settings.mode == kind).count();
            if count != 1 {
                let message = format!("the mode {} is set {count} times", spelt(&kind));
                found.add("modes", message, "set each mode once");
            }
        }
        for (index, settings) in self.modes.iter().enumerate() {
            found.refers(format!("modes[{index}].input_map"), &settings.input_map, &maps);
            if settings.mode == ModeKind::Storm && !settings.systems.contains(&System::Simulation) {
                let message = "the storm would never run".into();
                found.add(&format!("modes[{index}].systems"), message, "add \"simulation\"");
            }
        }

        let keys: Vec<_> = key_names().map(String::from).collect();
        let keys = Known::new("key", "keyboard", &keys);
        for (index, map) in self.controls.iter().enumerate() {
            for (place, binding) in map.bindings.iter().enumerate() {
                let at = format!("controls[{index}].bindings[{place}]");
                binding.keys.iter().for_each(|key| found.refers(format!("{at}.keys"), key, &keys));
                let clash = map.bindings[..place].iter().find(|other| {
                    other.action == binding.action
                        || other.keys.iter().any(|key| binding.keys.contains(key))
                        || other.pad.iter().any(|input| binding.pad.contains(input))
                });
                if let Some(other) = clash {
                    let message = format!(
                        "it shares its action, a key or a button with that of {}",
                        spelt(&other.action)
                    );
                    found.add(&at, message, "within one map, bind each of them once");
                }
            }
        }
    }
}
