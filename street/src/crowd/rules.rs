//! The boss's rules, as tests on data.

use glam::Vec3Swizzles;
use shades_contracts::core::Rect;
use shades_contracts::game::Events;
use shades_contracts::street::{CrowdSetup, CrowdSurroundings, Rule, RuleTest, StreetEvent};

use super::StormCrowd;

/// Whether the rig breaks `rule` as it hangs in still air.
pub(super) fn is_broken_by_rig(rule: &Rule, setup: &CrowdSetup<'_>) -> bool {
    let Some(sail) = setup.sail else { return false };
    match rule.test {
        RuleTest::KeepOff => sail.corners().iter().any(|corner| rule.bars(&corner.anchor)),
        RuleTest::Headroom => {
            let (mut nodes, area) = (Vec::new(), rule.area.unwrap_or(Rect::YARD));
            sail.read_cloth(&mut nodes);
            let mut over_it = nodes.iter().map(|node| node.pos).filter(|at| area.contains(at.xz()));
            over_it.any(|at| at.y - setup.world.height_at(at.x, at.z) < rule.figure)
        }
        RuleTest::MostTension => setup.tension > rule.figure,
        _ => false,
    }
}

impl StormCrowd {
    /// Sends each text that falls due, and logs the first breach of each rule that holds.
    pub(super) fn test_rules(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        for place in 0..self.scene.rules.len() {
            let (rule, t) = (&self.scene.rules[place], around.t);
            if t < rule.at || self.log.broken_rules[place] {
                continue;
            }
            // One that holds from the start came before prep.
            if !std::mem::replace(&mut self.has_texted[place], true) && rule.at > 0.0 {
                events.push(StreetEvent::Text { rule: place as u8 });
            }
            let is_broken = match rule.test {
                RuleTest::LadderWind => {
                    around.is_on_ladder && around.wind.prevailing(t).speed() > rule.figure
                }
                RuleTest::MostDumped => {
                    let dumped =
                        events.kinds().map(|kind| super::score::dumped_on_bed(kind, around));
                    dumped.sum::<f32>() > 0.0 && self.log.dumped_on_bed > rule.figure
                }
                RuleTest::ClearSail => {
                    t >= rule.at + f64::from(rule.figure)
                        && self
                            .guests
                            .iter()
                            .any(|it| it.is_under_sail && it.can_be_sent() && it.speed == 0.0)
                }
                // A corner can be moved on to such an anchor, or off it before the text comes.
                RuleTest::KeepOff => (around.sail.iter().flat_map(|sail| sail.corners()))
                    .any(|corner| rule.bars(&corner.anchor)),
                _ => self.rig_breaches[place],
            };
            if is_broken {
                self.log.broken_rules[place] = true;
                events.push(StreetEvent::Breach { rule: place as u8 });
                self.react(self.scene.reactions.breach, events);
            }
        }
    }
}
