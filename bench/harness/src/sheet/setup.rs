//! The engines, and the settings of each that the search tries.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The mechanics that an engine approximates. Each has its own converged answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    /// A linear spring on each edge.
    Springs,
    /// Saint Venant-Kirchhoff triangles, which carry compression.
    Membrane,
    /// The same law in cells with one strain each, which wrinkle in place of carrying compression.
    TensionField,
}

impl Model {
    /// The opening ticks that are not judged. A net of springs buckles as it first swings down, and on
    /// a fine mesh each engine converges on its own way through that.
    pub fn ticks_excused(self) -> usize {
        if self == Self::Springs { 30 } else { 0 }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(["springs", "membrane", "tension field"][*self as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Engine {
    Shades,
    Rapier,
    Jolt,
    Mujoco,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JoltBuild {
    Simd,
    Scalar,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MujocoSolver {
    Newton,
    #[serde(rename = "CG")]
    ConjugateGradient,
}

/// Every setting of an engine but its substeps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "engine", rename_all = "snake_case")]
pub enum Setup {
    Shades,
    ShadesNarrower,
    ShadesBaseline,
    /// The cap on its conjugate gradient, and the residual at which that stops.
    RapierFem {
        iterations: u32,
        tolerance: f64,
    },
    /// The sweeps in each substep besides the first.
    RapierConstraints {
        extra_passes: u32,
    },
    Jolt {
        build: JoltBuild,
    },
    MujocoEuler,
    MujocoSprings,
    MujocoDiscrete {
        solver: MujocoSolver,
        tolerance: f64,
    },
}

impl Setup {
    /// The FEM solver with Rapier's default linear solve, which is far more exact than 5% needs.
    const RAPIER_FEM_UNTUNED: Self = Self::RapierFem { iterations: 20, tolerance: 1e-5 };

    /// The candidates for each row of the table, likeliest first.
    pub fn rows() -> Vec<Vec<Self>> {
        use MujocoSolver::{ConjugateGradient, Newton};
        let loose = [0.3, 0.4, 0.5, 0.6, 0.2, 0.1].map(|tolerance| (20, tolerance));
        let capped = [8, 6, 4].map(|iterations| (iterations, 0.3));
        let fem = |(iterations, tolerance)| Self::RapierFem { iterations, tolerance };
        let constraints = |extra_passes| Self::RapierConstraints { extra_passes };
        let discrete = |(solver, tolerance)| Self::MujocoDiscrete { solver, tolerance };
        let solvers = [(ConjugateGradient, 1e-4), (ConjugateGradient, 0.1), (Newton, 1e-4)];
        vec![
            vec![Self::Shades],
            vec![Self::ShadesNarrower],
            vec![Self::ShadesBaseline],
            loose.into_iter().chain(capped).map(fem).collect(),
            vec![Self::RAPIER_FEM_UNTUNED],
            [5, 3, 8].map(constraints).into(),
            [JoltBuild::Simd, JoltBuild::Scalar].map(|build| Self::Jolt { build }).into(),
            vec![Self::MujocoEuler],
            vec![Self::MujocoSprings],
            solvers.map(discrete).into(),
        ]
    }

    pub fn engine(self) -> Engine {
        match self {
            Self::Shades | Self::ShadesNarrower | Self::ShadesBaseline => Engine::Shades,
            Self::RapierFem { .. } | Self::RapierConstraints { .. } => Engine::Rapier,
            Self::Jolt { .. } => Engine::Jolt,
            Self::MujocoEuler | Self::MujocoSprings | Self::MujocoDiscrete { .. } => Engine::Mujoco,
        }
    }

    pub fn model(self) -> Model {
        match self {
            Self::Shades | Self::ShadesNarrower | Self::ShadesBaseline => Model::TensionField,
            Self::MujocoEuler | Self::MujocoDiscrete { .. } => Model::Membrane,
            _ => Model::Springs,
        }
    }

    /// The search gives up at this many substeps for each cell along a side.
    pub fn most_substeps_a_cell(self) -> u32 {
        match self {
            Self::MujocoDiscrete { .. } => 1,
            Self::RapierFem { .. } => 2,
            _ => 12,
        }
    }

    /// The name of its row.
    pub fn name(self) -> String {
        let [widest, narrower, baseline] = vector_names();
        match self {
            Self::Shades => format!("SHADES, {widest}"),
            Self::ShadesNarrower => format!("SHADES, {narrower}"),
            Self::ShadesBaseline => format!("SHADES, {baseline}"),
            Self::RAPIER_FEM_UNTUNED => "Rapier, FEM with its defaults".into(),
            Self::RapierFem { .. } => "Rapier, FEM tuned".into(),
            Self::RapierConstraints { .. } => "Rapier, constraints".into(),
            Self::Jolt { .. } => "Jolt, WebAssembly".into(),
            Self::MujocoEuler => "MuJoCo, Euler".into(),
            Self::MujocoSprings => "MuJoCo, Euler on springs".into(),
            Self::MujocoDiscrete { .. } => "MuJoCo, discrete".into(),
        }
    }

    /// What sets it apart from the other candidates for its row.
    pub fn settings(self) -> String {
        match self {
            Self::RapierFem { iterations, tolerance } => {
                format!("{iterations} iterations, residual {tolerance:e}")
            }
            Self::RapierConstraints { extra_passes } => {
                format!("{extra_passes} extra passes")
            }
            Self::Jolt { build: JoltBuild::Simd } => "SIMD build".into(),
            Self::Jolt { build: JoltBuild::Scalar } => "scalar build".into(),
            Self::MujocoDiscrete { solver: MujocoSolver::Newton, .. } => "Newton".into(),
            Self::MujocoDiscrete { tolerance, .. } => format!("CG, tolerance {tolerance:e}"),
            _ => String::new(),
        }
    }

    /// Whether it runs on AVX-512, which has higher targets than narrower vectors.
    pub fn has_avx512(self) -> bool {
        self == Self::Shades && vector_names()[0] == "AVX-512"
    }

    /// Whether this CPU makes it the same as [`Setup::Shades`].
    pub fn is_redundant(self) -> bool {
        self != Self::Shades && self.name() == Self::Shades.name()
    }
}

/// What the widest, the narrower and the baseline vectors are on this CPU.
fn vector_names() -> [&'static str; 3] {
    // The solver takes AVX-512 only as Ice Lake and later CPUs have it, which VBMI2 marks.
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512vbmi2") {
        return ["AVX-512", "AVX2", "baseline"];
    } else if is_x86_feature_detected!("avx2") {
        return ["AVX2", "AVX2", "baseline"];
    }
    ["widest vectors", "widest vectors", "baseline"]
}
