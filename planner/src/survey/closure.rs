//! From six tapes to four points. Five would do, so the sixth is a check on the others.

use glam::Vec2;

use super::Taped;

/// The tapes, in the order of a survey's sides and then its diagonals.
pub const TAPES: [&str; 6] = ["AB", "BC", "CD", "DA", "AC", "BD"];
/// The corners at the ends of each.
const ENDS: [(usize, usize); 6] = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2), (1, 3)];
/// For each diagonal, the pairs of sides that make a triangle with it.
const TRIANGLES: [(usize, [usize; 2]); 4] = [(4, [0, 1]), (4, [2, 3]), (5, [1, 2]), (5, [3, 0])];
/// Tapes that disagree by more than this hold a blunder, not a sag or a rounding, m.
const MOST_MISCLOSURE: f32 = 0.1;
const ADJUSTING_ROUNDS: u32 = 400;

/// Why no four points fit the tapes. Lengths are in m, and tapes are places in [`TAPES`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Misclosure {
    /// A tape is shorter than the step in height between its ends.
    #[error("{} is {:.2} m too short to span the {rise:.2} m between its ends' heights", TAPES[*tape], short_by)]
    Steep {
        /// Which.
        tape: usize,
        /// The step.
        rise: f32,
        /// What it lacks.
        short_by: f32,
    },
    /// Two tapes of a triangle do not reach along the third.
    #[error(
        "the tapes cannot close: {} and {} together are {short_by:.2} m shorter than {}",
        TAPES[pair[0]], TAPES[pair[1]], TAPES[*third]
    )]
    Triangle {
        /// The two.
        pair: [usize; 2],
        /// The third.
        third: usize,
        /// What they lack.
        short_by: f32,
    },
    /// A diagonal is not what the other five tapes make it.
    #[error(
        "the tapes miss closing by {:.2} m: {} is {taped:.2} m, but the other five make it {implied:.2} m",
        (taped - implied).abs(), TAPES[*tape]
    )]
    Diagonal {
        /// Which.
        tape: usize,
        /// As it was taped.
        taped: f32,
        /// As the others make it.
        implied: f32,
    },
}

/// The points under the fixings, with A at the origin and B along +x, and how far the tapes disagreed.
pub(super) fn close(
    tapes: [f32; 6],
    levels: [f32; 4],
    taped: Taped,
) -> Result<([Vec2; 4], f32), Misclosure> {
    let rises = ENDS.map(|(from, to)| match taped {
        Taped::EyeToEye => (levels[from] - levels[to]).abs(),
        Taped::Level => 0.0,
    });
    let mut level = tapes;
    for (tape, (length, rise)) in level.iter_mut().zip(rises).enumerate() {
        if *length <= rise {
            return Err(Misclosure::Steep { tape, rise, short_by: rise - *length });
        }
        *length = (*length * *length - rise * rise).sqrt();
    }
    for (diagonal, [first, second]) in TRIANGLES {
        let mut three = [first, second, diagonal];
        three.sort_by(|&a, &b| level[a].total_cmp(&level[b]));
        let [a, b, third] = three;
        let short_by = level[third] - level[a] - level[b];
        if short_by > 0.0 {
            return Err(Misclosure::Triangle { pair: [a, b], third, short_by });
        }
    }

    // Near a blunt corner one diagonal hardly fixes the other, so the better of the two is the measure.
    let [ab, bc, cd, da, ac, bd] = level;
    let on_ac = about_diagonal(ac, [ab, bc, cd, da]);
    let [b, c, d, a] = about_diagonal(bd, [bc, cd, da, ab]);
    let judged = [(5, on_ac), (4, [a, b, c, d])].map(|(tape, points)| {
        let (from, to) = ENDS[tape];
        let implied = points[from].distance(points[to]);
        let implied = (implied * implied + rises[tape] * rises[tape]).sqrt();
        ((tapes[tape] - implied).abs(), tape, implied, points)
    });
    let (misclosure, tape, implied, points) = judged[usize::from(judged[1].0 < judged[0].0)];
    if misclosure > MOST_MISCLOSURE {
        return Err(Misclosure::Diagonal { tape, taped: tapes[tape], implied });
    }
    Ok((from_corner_a(adjusted(points, level)), misclosure))
}

/// Four points in ring order, of which the first and the third are `diagonal` apart.
fn about_diagonal(diagonal: f32, [first, second, third, fourth]: [f32; 4]) -> [Vec2; 4] {
    let apex = |near: f32, far: f32, side: f32| {
        let along = (near * near - far * far + diagonal * diagonal) / (2.0 * diagonal);
        Vec2::new(along, side * (near * near - along * along).max(0.0).sqrt())
    };
    [Vec2::ZERO, apex(first, second, -1.0), Vec2::X * diagonal, apex(fourth, third, 1.0)]
}

/// Least squares: the points settle as if each tape were the same spring.
fn adjusted(mut points: [Vec2; 4], lengths: [f32; 6]) -> [Vec2; 4] {
    for _ in 0..ADJUSTING_ROUNDS {
        let before = points;
        for ((from, to), length) in ENDS.into_iter().zip(lengths) {
            let span = before[to] - before[from];
            let step = span.normalize_or_zero() * (span.length() - length) / 4.0;
            points[from] += step;
            points[to] -= step;
        }
    }
    points
}

fn from_corner_a(points: [Vec2; 4]) -> [Vec2; 4] {
    let along = (points[1] - points[0]).normalize_or(Vec2::X);
    points.map(|point| point - points[0]).map(|at| Vec2::new(along.dot(at), along.perp_dot(at)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: [f32; 4] = [3.0; 4];

    #[test]
    fn tapes_between_known_points_give_those_points_back() {
        let feet = [(0.0, 0.0), (6.0, 0.0), (7.5, 4.0), (-1.0, 5.5)].map(Vec2::from);
        let levels = [3.5, 2.2, 4.0, 2.6];
        let eye = |corner: usize| feet[corner].extend(levels[corner]);
        let tapes = ENDS.map(|(from, to)| eye(from).distance(eye(to)));
        let (found, misclosure) = close(tapes, levels, Taped::EyeToEye).unwrap();
        assert!(misclosure < 1e-4);
        assert!((0..4).all(|i| found[i].distance(feet[i]) < 1e-4), "{found:?}");
    }

    #[test]
    fn a_small_error_is_shared_and_a_large_one_is_measured() {
        let (found, misclosure) =
            close([4.0, 3.0, 4.0, 3.0, 5.0, 5.08], LEVEL, Taped::Level).unwrap();
        assert!((misclosure - 0.08).abs() < 0.002);
        // A rectangle's tapes share an error as (0.8, 0.6, 0.8, 0.6, -1, -1) / 4.
        assert!((found[1].x - 4.016).abs() < 0.001, "{found:?}");

        let blunder = close([4.0, 3.0, 4.0, 3.0, 5.0, 4.5], LEVEL, Taped::Level).unwrap_err();
        let said =
            "the tapes miss closing by 0.45 m: AC is 5.00 m, but the other five make it 5.45 m";
        assert_eq!(blunder.to_string(), said);
    }

    #[test]
    fn tapes_that_cannot_meet_say_by_how_much() {
        let long = close([4.0, 3.0, 4.0, 3.0, 7.5, 5.0], LEVEL, Taped::Level);
        assert_eq!(long, Err(Misclosure::Triangle { pair: [1, 0], third: 4, short_by: 0.5 }));
        let steep = close([4.0, 3.0, 4.0, 3.0, 5.0, 5.0], [3.0, 3.0, 6.5, 3.0], Taped::EyeToEye);
        assert_eq!(steep, Err(Misclosure::Steep { tape: 1, rise: 3.5, short_by: 0.5 }));
    }
}
