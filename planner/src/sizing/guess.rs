//! What was not given, taken at its worst ordinary value.

use shades_contracts::sail::{Fabric, TENSION_RANGE};
use shades_contracts::world::Tree;

use super::blockage::is_on_unlisted_wall;
use super::layout::{Layout, Mount};
use crate::strength::Section;
use crate::survey::{Edge, KnownCloth, KnownFabric, Support};

/// How far a slender tree's top leans in a steady 20 m/s, m.
pub const SLENDER_LEAN: f32 = 0.8;
/// Its height in m, and its damping.
const SLENDER_HEIGHT: f32 = 6.0;
const SLENDER_DAMPING: f32 = 0.05;

/// A gap that the planner filled. Corners go by their places in the layout.
#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// The cloth is none of the built-in ones, and lacks these fields. They are waterproof cloth's.
    Cloth(Vec<&'static str>),
    /// The edge may be wire or webbing.
    Edge,
    /// The tension may be any.
    Tension,
    /// The tapes close either way, and were taken as level, which makes the larger sail.
    Taped,
    /// No tape is spare, so a wrong one would not show.
    Unchecked,
    /// The ground is soft clay.
    Soil,
    /// A post may lean as far as is usual.
    Lean(usize),
    /// An anchor's type says nothing of what it is on, so it is on a wall.
    Support(usize),
    /// A corner is on a building that is not described.
    Wall(usize),
    /// How much a corner gives is not known, so it is rigid, or soft where that loads the others more.
    Stiffness(usize),
    /// Only a post's stiffness is known, so parts are chosen for a new one.
    Post(usize),
    /// A post is of the weakest common steel or timber.
    Grade(usize),
    /// The tree that holds a corner is a slender one.
    Sway(usize),
    /// A corner's hardware lets go too soon for its stamp to be believed.
    Stamp(usize),
}

/// A cloth with its edge, at a tension.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    /// The cloth.
    pub fabric: Fabric,
    /// From 0.6 to 1.4.
    pub tension: f32,
}

/// The tautest sail that `known` allows, which pulls hardest, and then the others that may do worse: the
/// slackest sags, ponds and flogs the most. There is only one where nothing was left out.
pub(super) fn cuts(known: &KnownCloth, guesses: &mut Vec<Guess>) -> Vec<Cut> {
    let KnownCloth { fabric, edge, tension, .. } = known;
    let KnownFabric { mass, stiffness, poisson, wind_relief, rain_through, .. } = *fabric;
    let of_the_weave = [
        ("mass", mass),
        ("stiffness", stiffness),
        ("poisson", poisson),
        ("wind_relief", wind_relief),
        ("rain_through", rain_through),
    ];
    // No load depends on the sun or the hail that passes, so neither is missed when it is left out.
    let mut given =
        of_the_weave.iter().map(|it| it.1).chain([fabric.sun_through, fabric.hail_through]);
    let is_its_own = fabric.name.is_some() || given.any(|it| it.is_some());
    let [taut, slack] = match fabric.built_in() {
        Some(built_in) => [built_in.clone(), built_in],
        None if is_its_own => {
            let fields = of_the_weave
                .into_iter()
                .chain([("edge_mass", fabric.edge_mass), ("edge_gather", fabric.edge_gather)]);
            let lacking: Vec<_> = fields.filter(|it| it.1.is_none()).map(|it| it.0).collect();
            guesses.extend((!lacking.is_empty()).then_some(Guess::Cloth(lacking)));
            let taut = Fabric { name: "unnamed cloth".into(), ..Fabric::waterproof() };
            // That is the stretchiest ordinary cloth.
            let Fabric { stiffness, edge_gather, .. } = Fabric::open_weave();
            [taut.clone(), Fabric { stiffness, edge_gather, ..taut }]
        }
        None => [Fabric::shade_cloth(), Fabric::shade_cloth()],
    };
    guesses.extend((edge.is_none() && fabric.edge_stiffness.is_none()).then_some(Guess::Edge));
    guesses.extend(tension.is_none().then_some(Guess::Tension));

    let cut = |usual: &Fabric, its_edge: Edge, its_tension: f32| Cut {
        fabric: fabric
            .or(Fabric { edge_stiffness: edge.unwrap_or(its_edge).stiffness(), ..usual.clone() }),
        tension: tension.unwrap_or(its_tension),
    };
    let mut cuts = vec![cut(&taut, Edge::Wire, *TENSION_RANGE.end())];
    // A pond can lurch at a middling tension, with either edge, and at neither end.
    if holds_rain(&cuts[0].fabric) && tension.is_none() {
        cuts.extend([Edge::Wire, Edge::Webbing].map(|it| cut(&taut, it, 1.0)));
    }
    cuts.push(cut(&slack, Edge::Webbing, *TENSION_RANGE.start()));
    cuts.dedup();
    cuts
}

/// Whether `fabric` keeps most of the rain that falls on it.
pub fn holds_rain(fabric: &Fabric) -> bool {
    fabric.rain_through < 0.5
}

/// `tree` as it holds a fixing at `height`. What was left as a middling gum's becomes a slender tree's.
pub(super) fn as_it_may_sway(tree: &Tree, height: f32) -> Tree {
    let usual = Tree::default();
    if tree.lean == 0.0 {
        return tree.clone();
    }
    let or_slender = |own, usual, slender| if own == usual { slender } else { own };
    Tree {
        lean: or_slender(tree.lean, usual.lean, SLENDER_LEAN),
        height: or_slender(tree.height, usual.height, height.clamp(SLENDER_HEIGHT, usual.height)),
        damping: or_slender(tree.damping, usual.damping, SLENDER_DAMPING),
        ..tree.clone()
    }
}

impl Layout {
    /// Every gap that was filled.
    pub fn guesses(&self) -> Vec<Guess> {
        let site = &self.scenario.site;
        let is_weakest = |post: &Section| {
            [Section::WEAKEST_STEEL, Section::WEAKEST_TIMBER].contains(&post.grade())
        };
        let of_mount = |(place, mount): (usize, &Mount)| {
            let is_guessed = |tree: &Tree| as_it_may_sway(tree, mount.height) != *tree;
            [
                is_on_unlisted_wall(site, mount).then_some(Guess::Wall(place)),
                (mount.stiffness.is_none() && mount.post.is_none())
                    .then_some(Guess::Stiffness(place)),
                mount.is_post_undescribed().then_some(Guess::Post(place)),
                mount.post.filter(is_weakest).map(|_| Guess::Grade(place)),
                (mount.on == Support::Post && mount.lean.is_none()).then_some(Guess::Lean(place)),
                (mount.on == Support::Tree && self.tree_of(mount).is_some_and(is_guessed))
                    .then_some(Guess::Sway(place)),
            ]
        };
        let of_mounts = self.mounts.iter().enumerate().flat_map(of_mount).flatten();
        let has_posts = self.mounts.iter().any(|mount| mount.on == Support::Post);
        let soil = (has_posts && self.soil.is_none()).then_some(Guess::Soil);
        let mut guesses = Vec::new();
        for guess in self.guessed.iter().cloned().chain(soil).chain(of_mounts) {
            if !guesses.contains(&guess) {
                guesses.push(guess);
            }
        }
        guesses
    }

    /// The tree that `mount` sways with.
    pub(super) fn tree_of(&self, mount: &Mount) -> Option<&Tree> {
        let site = &self.scenario.site;
        let id = site.anchors.iter().find(|anchor| anchor.id == mount.anchor)?.tree.as_ref()?;
        site.trees.iter().find(|tree| tree.id == *id)
    }
}
