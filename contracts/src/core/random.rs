//! All the randomness in SHADES: mulberry32, in named streams of a run's seed.

use xxhash_rust::xxh32::xxh32;

/// A mulberry32 generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng {
    state: u32,
}

impl Rng {
    /// The plain generator for `seed`. Lanes use [`Rng::stream`].
    pub fn new(seed: u32) -> Self {
        Self { state: seed }
    }

    /// The child stream of `seed` called `name`, such as `"weather/gusts"`. It depends on those two
    /// alone, so a new draw in one stream moves no other.
    pub fn stream(seed: u32, name: &str) -> Self {
        Self::new(xxh32(name.as_bytes(), seed))
    }

    /// A stream for item `index` of a list, so that adding an item moves no other item's draws.
    pub fn item(&self, index: u32) -> Self {
        Self::new(xxh32(&index.to_le_bytes(), self.state))
    }

    /// The next 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        self.state = self.state.wrapping_add(0x6D2B_79F5);
        let mut bits = (self.state ^ (self.state >> 15)).wrapping_mul(self.state | 1);
        bits ^= bits.wrapping_add((bits ^ (bits >> 7)).wrapping_mul(bits | 61));
        bits ^ (bits >> 14)
    }

    /// A draw from 0 up to, but never, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.next_u32()) / 4_294_967_296.0
    }

    /// An even draw from `low` to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit() as f32
    }

    /// An even draw from the whole numbers under `count`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// Whether something comes about whose chance is `of`, 0 to 1.
    pub fn chance(&mut self, of: f32) -> bool {
        self.unit() < f64::from(of)
    }

    /// An even draw from `among`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.below(among.len() as u32) as usize].clone()
    }

    /// The whole state, for hashing.
    pub fn state(&self) -> u32 {
        self.state
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_match_the_javascript_generator() {
        let expected: [(u32, [u32; 6]); 4] = [
            (0, [1144304738, 1416247, 958946056, 627933444, 2007157716, 2340967985]),
            (1, [2693262067, 11749833, 2265367787, 4213581821, 4159151403, 1207330352]),
            (42, [2581720956, 1925393290, 3661312704, 2876485805, 750819978, 2261697747]),
            (u32::MAX, [3850105811, 813802916, 3073704848, 4054706436, 3630262831, 2315588663]),
        ];
        for (seed, draws) in expected {
            let mut rng = Rng::new(seed);
            assert_eq!(draws.map(|_| rng.next_u32()), draws, "seed {seed}");
        }
    }

    #[test]
    fn streams_of_neighbouring_seeds_and_names_are_unrelated() {
        let first = |seed, name| Rng::stream(seed, name).unit() - 0.5;
        let correlation = |other: &dyn Fn(u32) -> f64| {
            (0..4000).map(|seed| first(seed, "gusts") * other(seed)).sum::<f64>() / 4000.0 * 12.0
        };
        // Four standard errors of 4,000 independent pairs.
        assert!(correlation(&|seed| first(seed, "debris")).abs() < 0.064);
        assert!(correlation(&|seed| first(seed + 1, "gusts")).abs() < 0.064);
    }
}
