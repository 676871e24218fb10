//! What can be wrong with the modes and their controls.

use shades_contracts::player::{InputMap, key_names};

use super::findings::{Findings, Known, spelt};
use crate::definition::{Definition, ModeKind, System};

impl Definition {
    pub(super) fn check_modes(&self, found: &mut Findings) {
        let maps = found.registry("controls", "id", &self.controls, |map| &map.id);
        found.refers("controls".into(), InputMap::MENU, "input map", &maps);
        for kind in ModeKind::ALL {
            let count = self.modes.iter().filter(|settings| settings.mode == kind).count();
            if count != 1 {
                let message = format!("the mode {} is set {count} times", spelt(&kind));
                found.add("modes".into(), message, Some("set each mode once".into()));
            }
        }
        for (index, settings) in self.modes.iter().enumerate() {
            found.refers(
                format!("modes[{index}].input_map"),
                &settings.input_map,
                "input map",
                &maps,
            );
            if settings.mode == ModeKind::Storm && !settings.systems.contains(&System::Simulation) {
                let help = Some("add \"simulation\"".into());
                found.add(format!("modes[{index}].systems"), "the storm would never run", help);
            }
        }

        let keys: Known<'_> = key_names().collect();
        for (index, map) in self.controls.iter().enumerate() {
            for (place, binding) in map.bindings.iter().enumerate() {
                let at = format!("controls[{index}].bindings[{place}]");
                binding
                    .keys
                    .iter()
                    .for_each(|key| found.refers(format!("{at}.keys"), key, "key", &keys));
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
                    found.add(at, message, Some("within one map, bind each of them once".into()));
                }
            }
        }
    }
}
