//! Joining up what a file says: names to the things that they name, and tree anchors to trees.

use std::collections::BTreeMap;

use shades_contracts::core::folded;
use shades_contracts::debris::DebrisModel;
use shades_contracts::game::Scenario;

pub(super) fn resolve(scenario: &mut Scenario) {
    let Scenario { site, storm, rig, street, .. } = scenario;
    let kinds = site.anchors.iter_mut().map(|anchor| &mut anchor.kind);
    kinds
        .chain(site.solids.iter_mut().map(|solid| &mut solid.kind))
        .for_each(|kind| *kind = folded(kind));

    let posts: Vec<_> = rig.posts.iter().map(|post| post.id.clone()).collect();
    respell(
        rig.all_corners_mut().map(|corner| &mut corner.anchor),
        site.anchors.iter().map(|anchor| &anchor.id).chain(&posts),
    );
    respell(
        site.anchors.iter_mut().filter_map(|anchor| anchor.tree.as_mut()),
        site.trees.iter().map(|tree| &tree.id),
    );
    respell(
        street.iter_mut().flat_map(|scene| &mut scene.rules).flat_map(|rule| &mut rule.anchors),
        site.anchors.iter().flat_map(|anchor| [&anchor.kind, &anchor.id]).chain(&posts),
    );
    let built_in = DebrisModel::built_in();
    let models = built_in.iter().chain(&storm.debris_models).map(|model| &model.name);
    let thrown = storm.debris.iter_mut().map(|spawn| &mut spawn.model);
    respell(thrown.chain(storm.waves.iter_mut().map(|wave| &mut wave.model)), models);

    site.tie_anchors_to_trees();
}

/// Spells each of `uses` as the name among `known` that it matches.
fn respell<'a>(
    uses: impl Iterator<Item = &'a mut String>,
    known: impl Iterator<Item = &'a String>,
) {
    let spellings: BTreeMap<_, _> = known.map(|name| (folded(name), name)).collect();
    for name in uses {
        if let Some(spelling) = spellings.get(&folded(name)) {
            name.clone_from(spelling);
        }
    }
}
