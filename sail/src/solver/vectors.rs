//! Vector plumbing, kept apart from the physics.
//!
//! A kernel walks over the nodes a [`Block`] at a time, and a block is as many as fill one of the CPU's
//! registers. Each lane goes through the same operations at any width, and a sum across lanes is a
//! [`Total`], so the bits are the same too.
//!
//! A kernel is `#[inline(always)]` all the way down and holds no closures, or its code would be built
//! without the instructions that `dispatch!` chose.

use std::ops::{Add, Mul, Sub};

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use glam::Vec3;
use shades_contracts::sail::VectorWidth;

/// Numbers in a [`Line`], and in the widest block.
pub(crate) const LINE: usize = 16;
/// Added under a root or a divisor that may be 0. It is lost in any number that matters.
pub(crate) const TINY: f32 = 1e-20;

/// A number for each lane of a block, in a register.
pub(crate) type Wide<S> = <S as Simd>::f32s;
/// An answer to a comparison for each lane.
pub(crate) type Mask<S> = <S as Simd>::mask32s;

pub(crate) fn level(width: VectorWidth) -> Level {
    match width {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        VectorWidth::Narrower => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        VectorWidth::Narrower => Level::new(),
        VectorWidth::Auto => Level::new(),
        VectorWidth::Baseline => Level::baseline(),
    }
}

/// The name of the vector instructions that the solver uses on this CPU, such as "AVX2".
pub fn vector_width() -> &'static str {
    #[inline(always)]
    fn lanes<S: Simd>(_: S) -> usize {
        Block::<S>::LANES
    }
    match dispatch!(Level::new(), simd => lanes(simd)) {
        16 => "AVX-512",
        8 => "AVX2",
        _ if cfg!(any(target_arch = "x86", target_arch = "x86_64")) => "SSE",
        _ if cfg!(target_arch = "aarch64") => "NEON",
        _ => "128-bit",
    }
}

/// The neighbouring nodes, or cells, that a kernel has in hand.
#[derive(Clone, Copy)]
pub(crate) struct Block<S> {
    pub(crate) simd: S,
    /// The one in its first lane.
    pub(crate) first: usize,
}

impl<S: Simd> Block<S> {
    const LANES: usize = Wide::<S>::LEN;

    #[inline(always)]
    pub(crate) fn next(self) -> Self {
        Self { first: self.first + Self::LANES, ..self }
    }

    /// The place of the [`Line`] that holds it.
    #[inline(always)]
    pub(crate) fn line(self) -> usize {
        self.first / LINE
    }

    /// Where it starts in that line.
    #[inline(always)]
    fn in_line(self) -> usize {
        self.first % LINE / Self::LANES * Self::LANES
    }

    #[inline(always)]
    pub(crate) fn load(self, numbers: &[f32]) -> Wide<S> {
        Wide::<S>::from_slice(self.simd, &numbers[self.first..self.first + Self::LANES])
    }

    #[inline(always)]
    pub(crate) fn store(self, value: Wide<S>, numbers: &mut [f32]) {
        value.store_slice(&mut numbers[self.first..self.first + Self::LANES]);
    }
}

/// The blocks that a kernel walks over. They fill whole lines, so that every width sees the same lanes.
#[derive(Clone, Copy)]
pub(crate) struct Blocks<S> {
    next: Block<S>,
    /// The lanes in them all.
    pub(crate) lanes: usize,
}

impl<S: Simd> Blocks<S> {
    /// Those that hold the first `count` nodes or cells.
    #[inline(always)]
    pub(crate) fn over(simd: S, count: usize) -> Self {
        // Knowing that the count is small lets the compiler drop the bounds checks in a loop.
        let lanes = (count as u16 as usize).next_multiple_of(LINE);
        Self { next: Block { simd, first: 0 }, lanes }
    }

    /// With one more at the end, for a kernel that reads ahead.
    #[inline(always)]
    pub(crate) fn and_one_more(self) -> Self {
        Self { lanes: self.lanes + Block::<S>::LANES, ..self }
    }

    #[inline(always)]
    pub(crate) fn first(self) -> Block<S> {
        self.next
    }

    /// Those of them that come after the `first`.
    #[inline(always)]
    pub(crate) fn after(self, first: Self) -> Self {
        Self { next: Block { first: first.lanes, ..self.next }, ..self }
    }

    /// Those of them that make up one line.
    #[inline(always)]
    pub(crate) fn of_line(self, line: usize) -> Self {
        let next = Block { first: line * LINE, ..self.next };
        Self { next, lanes: self.lanes.min(next.first + LINE) }
    }

    #[inline(always)]
    pub(crate) fn simd(self) -> S {
        self.next.simd
    }

    /// `value` in every lane.
    #[inline(always)]
    pub(crate) fn splat(self, value: f32) -> Wide<S> {
        Wide::<S>::splat(self.next.simd, value)
    }
}

impl<S: Simd> Iterator for Blocks<S> {
    type Item = Block<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Block<S>> {
        let block = self.next;
        self.next = block.next();
        if self.next.first <= self.lanes { Some(block) } else { None }
    }
}

/// Sixteen numbers in memory, on one cache line.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Line(pub(crate) [f32; LINE]);

impl Line {
    /// The part of it that belongs to `block`.
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide<S> {
        Block { first: block.in_line(), ..block }.load(&self.0)
    }
}

/// A sum over blocks. It is kept as sixteen parts at any width, so it is always added up in one order.
#[derive(Default)]
pub(crate) struct Total(Line);

impl Total {
    #[inline(always)]
    pub(crate) fn add<S: Simd>(&mut self, block: Block<S>, value: Wide<S>) {
        Block { first: block.in_line(), ..block }.store(self.0.load(block) + value, &mut self.0.0);
    }

    #[inline(always)]
    pub(crate) fn sum<S: Simd>(self, simd: S) -> f32 {
        f32x16::load_array(simd, self.0.0).reduce_sum()
    }
}

/// Each lane of `value` moved one up. The lane that leaves the top is kept in `carry`, and comes in at the
/// bottom of the next block.
#[inline(always)]
pub(crate) fn following<S: Simd>(value: Wide<S>, carry: &mut Wide<S>) -> Wide<S> {
    const { assert!(matches!(Block::<S>::LANES, 4 | 8 | LINE)) };
    match Block::<S>::LANES {
        4 => std::mem::replace(carry, value).slide::<3>(value),
        // AVX2 takes three instructions to slide across two registers, and one to turn one round.
        8 => {
            let turned = value.rotate_elements_right::<1>();
            Mask::<S>::from_bitmask(value.token(), 1)
                .select(std::mem::replace(carry, turned), turned)
        }
        _ => std::mem::replace(carry, value).slide::<15>(value),
    }
}

/// A vector for each lane of a block, in registers.
#[derive(Clone, Copy)]
pub(crate) struct Wide3<S: Simd> {
    pub(crate) x: Wide<S>,
    pub(crate) y: Wide<S>,
    pub(crate) z: Wide<S>,
}

impl<S: Simd> Wide3<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, value: Vec3) -> Self {
        let Vec3 { x, y, z } = value;
        Self {
            x: Wide::<S>::splat(simd, x),
            y: Wide::<S>::splat(simd, y),
            z: Wide::<S>::splat(simd, z),
        }
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> Wide<S> {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub(crate) fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// The length, which is never quite 0 and so can be divided by.
    #[inline(always)]
    pub(crate) fn length(self) -> Wide<S> {
        (self.dot(self) + TINY).sqrt()
    }

    #[inline(always)]
    pub(crate) fn min(self, other: Self) -> Self {
        Self { x: self.x.min(other.x), y: self.y.min(other.y), z: self.z.min(other.z) }
    }

    #[inline(always)]
    pub(crate) fn max(self, other: Self) -> Self {
        Self { x: self.x.max(other.x), y: self.y.max(other.y), z: self.z.max(other.z) }
    }

    /// `self` in the lanes where `mask` is true, and `otherwise` in the rest.
    #[inline(always)]
    pub(crate) fn when(self, mask: Mask<S>, otherwise: Self) -> Self {
        Self {
            x: mask.select(self.x, otherwise.x),
            y: mask.select(self.y, otherwise.y),
            z: mask.select(self.z, otherwise.z),
        }
    }

    /// As [`following`].
    #[inline(always)]
    pub(crate) fn following(self, carry: &mut Self) -> Self {
        Self {
            x: following::<S>(self.x, &mut carry.x),
            y: following::<S>(self.y, &mut carry.y),
            z: following::<S>(self.z, &mut carry.z),
        }
    }
}

impl<S: Simd> Add for Wide3<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y, z: self.z + other.z }
    }
}

impl<S: Simd> Sub for Wide3<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y, z: self.z - other.z }
    }
}

/// By a number for each lane, or by one for them all.
impl<S: Simd, Scale: SimdInto<Wide<S>, S>> Mul<Scale> for Wide3<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: Scale) -> Self {
        let scale = scale.simd_into(self.x.token());
        Self { x: self.x * scale, y: self.y * scale, z: self.z * scale }
    }
}
