//! The fittings that can be had.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hardware;
use crate::core::limits::*;
use crate::game::Scenario;

/// The fittings on sale. A pack gives its jobs its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Shop {
    /// What a rig can name, and what sweeps and bots choose from.
    #[schemars(transform = SOME)]
    pub hardware: Vec<Hardware>,
    /// The name of the one that a spare is. Left out, it is the one called `shackle`, or else the middle
    /// one by rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(transform = NAME)]
    pub spare: Option<String>,
}

impl Default for Shop {
    fn default() -> Self {
        Self { hardware: Hardware::tiers().into(), spare: None }
    }
}

impl Shop {
    /// What a spare is, which is also the plain grade that others are judged beside.
    pub fn spare(&self) -> &Hardware {
        static USUAL: LazyLock<Hardware> = LazyLock::new(Hardware::shackle);
        let below =
            |it: &Hardware| self.hardware.iter().filter(|other| other.rating < it.rating).count();
        let lower_half = self.hardware.iter().filter(|it| 2 * below(it) < self.hardware.len());
        let named = self.called(self.spare.as_ref().unwrap_or(&USUAL.name));
        named.or_else(|| lower_half.max_by(by_rating)).unwrap_or(&USUAL)
    }

    /// The one with the least rating.
    pub fn weakest(&self) -> &Hardware {
        self.hardware.iter().min_by(by_rating).unwrap_or(self.spare())
    }

    /// The one with the greatest rating.
    pub fn strongest(&self) -> &Hardware {
        self.hardware.iter().max_by(by_rating).unwrap_or(self.spare())
    }

    /// The one with this name, in any letter case and spacing.
    pub fn called(&self, name: &str) -> Option<&Hardware> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|&it| !it.is_whitespace() && it != '_').flat_map(char::to_lowercase)
        }
        self.hardware.iter().find(|it| letters(&it.name).eq(letters(name)))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        *self == Self::default()
    }
}

fn by_rating(a: &&Hardware, b: &&Hardware) -> std::cmp::Ordering {
    a.rating.total_cmp(&b.rating)
}

impl Scenario {
    /// Changes shops. Fittings and spares that were as the old one sold them become as `shop` does.
    pub fn restock(&mut self, shop: Shop) {
        for fitted in self.rig.all_corners_mut().map(|corner| &mut corner.hardware) {
            if self.shop.hardware.contains(fitted)
                && let Some(sold) = shop.called(&fitted.name)
            {
                *fitted = sold.clone();
            }
        }
        if self.tuning.prices.spare == self.shop.spare().cost {
            self.tuning.prices.spare = shop.spare().cost;
        }
        self.shop = shop;
    }
}
