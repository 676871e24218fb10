//! Each model's converged answer, from a plain double-precision integrator that shares no code with
//! any engine under test.

use glam::{DMat2, DVec2, DVec3, Vec3};

use super::job::Sheet;
use super::setup::Model;

/// Every node after every tick, by leapfrog in `substeps`.
pub fn frames(sheet: &Sheet, model: Model, substeps: u32) -> Vec<Vec3> {
    let springs: Vec<_> =
        sheet.edges.iter().map(|&[a, b]| (a, b, sheet.nodes[a].distance(sheet.nodes[b]))).collect();
    let triangles: Vec<_> = sheet.triangles.iter().map(|&at| Triangle::cut(sheet, at)).collect();
    let cells: Vec<_> = sheet.cells().map(|at| Cell::cut(sheet, at)).collect();
    let dt = sheet.tick / f64::from(substeps);
    let decay = (-sheet.velocity_damping * dt).exp();

    let mut positions = sheet.nodes.clone();
    let mut velocities = vec![DVec3::ZERO; positions.len()];
    let mut forces = velocities.clone();
    let mut frames = Vec::new();
    for acceleration in &sheet.accelerations {
        for _ in 0..substeps {
            forces.fill(DVec3::ZERO);
            if model == Model::Springs {
                for &(a, b, rest) in &springs {
                    let span = positions[b] - positions[a];
                    let pull = span * (sheet.spring_stiffness * (1.0 - rest / span.length()));
                    forces[a] += pull;
                    forces[b] -= pull;
                }
            } else if model == Model::Membrane {
                triangles.iter().for_each(|it| it.pull(sheet, model, &positions, &mut forces));
            } else {
                cells.iter().for_each(|it| it.pull(sheet, model, &positions, &mut forces));
            }
            for node in (0..positions.len()).filter(|node| !sheet.pins.contains(node)) {
                let kick = (forces[node] / sheet.masses[node] - DVec3::Y * *acceleration) * dt;
                velocities[node] = velocities[node] * decay + kick;
                positions[node] += velocities[node] * dt;
            }
        }
        frames.extend(positions.iter().map(|position| position.as_vec3()));
    }
    frames
}

struct Triangle {
    nodes: [usize; 3],
    /// Of the shape functions of its second and third nodes, in its own plane, 1/m.
    gradients: [DVec2; 2],
    area: f64,
}

impl Triangle {
    fn cut(sheet: &Sheet, nodes: [usize; 3]) -> Self {
        let [first, second] = [1, 2].map(|i| sheet.nodes[nodes[i]] - sheet.nodes[nodes[0]]);
        let along = first.normalize();
        let flat = DMat2::from_cols(
            DVec2::new(first.length(), 0.0),
            DVec2::new(second.dot(along), second.cross(along).length()),
        );
        let inverse = flat.inverse();
        Self { nodes, gradients: [inverse.row(0), inverse.row(1)], area: flat.determinant() / 2.0 }
    }

    /// Adds -area·F·S·∇N to each node, F being the deformation gradient and S the stress.
    fn pull(&self, sheet: &Sheet, model: Model, positions: &[DVec3], forces: &mut [DVec3]) {
        let [a, b, c] = self.nodes;
        let (first, second) = (positions[b] - positions[a], positions[c] - positions[a]);
        let [g, h] = self.gradients;
        let (fx, fy) = (first * g.x + second * h.x, first * g.y + second * h.y);
        let twice_green = [fx.dot(fx) - 1.0, fx.dot(fy), fx.dot(fy), fy.dot(fy) - 1.0];
        let stress = stress(sheet, model, DMat2::from_cols_array(&twice_green) * 0.5);
        for (node, gradient) in [(b, g), (c, h)] {
            let traction = stress * gradient * self.area;
            let force = fx * traction.x + fy * traction.y;
            forces[node] -= force;
            forces[a] += force;
        }
    }
}

/// The spring against a cell's hourglass, as a share of its stiffness.
const HOURGLASS: f64 = 0.02;

/// Four nodes with one strain.
struct Cell {
    nodes: [usize; 4],
    /// The squared lengths of its edges as it was cut, in the order of [`Cell::EDGES`].
    squared: [f64; 4],
    /// From its own plane to its u and v.
    inverse: DMat2,
    area: f64,
}

impl Cell {
    /// Two along u, and then two along v.
    const EDGES: [[usize; 2]; 4] = [[0, 1], [3, 2], [0, 3], [1, 2]];

    /// The squared lengths of its edges, and the metric that they and its diagonals give.
    fn measure(at: [DVec3; 4]) -> ([f64; 4], DMat2) {
        let squared = Self::EDGES.map(|[from, to]| at[from].distance_squared(at[to]));
        let uv = (at[0].distance_squared(at[2]) - at[1].distance_squared(at[3])) / 4.0;
        let [uu, vv] = [0, 2].map(|first| squared[first].midpoint(squared[first + 1]));
        (squared, DMat2::from_cols_array(&[uu, uv, uv, vv]))
    }

    fn cut(sheet: &Sheet, nodes: [usize; 4]) -> Self {
        let at = nodes.map(|node| sheet.nodes[node]);
        let (squared, metric) = Self::measure(at);
        let length = metric.x_axis.x.sqrt();
        let v = DVec2::new(metric.x_axis.y, metric.determinant().sqrt()) / length;
        let inverse = DMat2::from_cols(DVec2::new(length, 0.0), v).inverse();
        Self { nodes, squared, inverse, area: (at[2] - at[0]).cross(at[3] - at[1]).length() / 2.0 }
    }

    fn pull(&self, sheet: &Sheet, model: Model, positions: &[DVec3], forces: &mut [DVec3]) {
        let at = self.nodes.map(|node| positions[node]);
        let (squared, metric) = Self::measure(at);
        let strain = (self.inverse.transpose() * metric * self.inverse - DMat2::IDENTITY) * 0.5;
        let on_metric =
            self.inverse * stress(sheet, model, strain) * self.inverse.transpose() * self.area;
        let mut draw = |[from, to]: [usize; 2], per_length: f64| {
            forces[self.nodes[from]] += (at[to] - at[from]) * per_length;
            forces[self.nodes[to]] -= (at[to] - at[from]) * per_length;
        };
        for (edge, ends) in Self::EDGES.into_iter().enumerate() {
            let (way, opposite) = (edge / 2, edge ^ 1);
            let mean = self.squared[edge].midpoint(self.squared[opposite]);
            let uneven =
                (squared[edge] - self.squared[edge]) - (squared[opposite] - self.squared[opposite]);
            let hourglass =
                HOURGLASS * sheet.membrane_stiffness * self.area * uneven / (8.0 * mean * mean);
            draw(ends, on_metric.col(way)[way] / 2.0 + hourglass);
        }
        draw([0, 2], on_metric.x_axis.y / 2.0);
        draw([1, 3], -on_metric.x_axis.y / 2.0);
    }
}

/// The second Piola-Kirchhoff stress for a Green strain, in plane stress, N/m.
fn stress(sheet: &Sheet, model: Model, strain: DMat2) -> DMat2 {
    let (stiffness, poisson) = (sheet.membrane_stiffness, sheet.poisson);
    let mean = (strain.x_axis.x + strain.y_axis.y) / 2.0;
    let radius = DVec2::new(strain.x_axis.x - mean, strain.x_axis.y).length();
    let (greater, lesser) = (mean + radius, mean - radius);
    if model == Model::Membrane || lesser + poisson * greater >= 0.0 {
        let taut = strain * (1.0 - poisson) + DMat2::IDENTITY * (2.0 * poisson * mean);
        taut * (stiffness / (1.0 - poisson * poisson))
    } else if greater > 0.0 {
        // Wrinkled: plain tension along the greater strain.
        (strain - DMat2::IDENTITY * lesser) * (stiffness * greater / (2.0 * radius))
    } else {
        DMat2::ZERO
    }
}
