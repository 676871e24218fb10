//! A number or a vector for each node, laid out for the kernels that read them.

use std::ops::{Index, IndexMut};

use fearless_simd::prelude::*;
use glam::Vec3;

use super::vectors::{Block, Blocks, LINE, Line, Mask, Wide, Wide3};

/// Lines of zeros at each end of a field, so that a kernel can read a row ahead or behind.
const MARGIN: usize = 6;

/// One number for each node. Lanes past the last node hold 0.
#[derive(Clone)]
pub(crate) struct Field {
    lines: Box<[Line]>,
    nodes: usize,
}

impl Field {
    pub(crate) fn zeros(nodes: usize) -> Self {
        Self { lines: vec![Line::default(); nodes.div_ceil(LINE) + 2 * MARGIN].into(), nodes }
    }

    pub(crate) fn from_fn(nodes: usize, value: impl Fn(usize) -> f32) -> Self {
        let mut field = Self::zeros(nodes);
        (0..nodes).for_each(|node| field[node] = value(node));
        field
    }

    #[inline(always)]
    pub(crate) fn values(&self) -> &[f32] {
        &bytemuck::cast_slice(&self.lines)[MARGIN * LINE..][..self.nodes]
    }

    #[inline(always)]
    pub(crate) fn values_mut(&mut self) -> &mut [f32] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[MARGIN * LINE..][..self.nodes]
    }

    /// Its part in `blocks`. A loop over them then needs no bounds checks.
    #[inline(always)]
    pub(crate) fn read<S>(&self, blocks: Blocks<S>) -> Reader<'_> {
        self.shifted(0, blocks)
    }

    /// The same, but each lane holds the value of the node `offset` further on.
    #[inline(always)]
    pub(crate) fn shifted<S>(&self, offset: isize, blocks: Blocks<S>) -> Reader<'_> {
        let numbers: &[f32] = bytemuck::cast_slice(&self.lines);
        // As a `u32` the start cannot overflow, which leaves one check.
        let first = (MARGIN * LINE).wrapping_add_signed(offset) as u32 as usize;
        Reader(&numbers[first..first + blocks.lanes])
    }

    #[inline(always)]
    pub(crate) fn write<S>(&mut self, blocks: Blocks<S>) -> Writer<'_> {
        let numbers: &mut [f32] = bytemuck::cast_slice_mut(&mut self.lines);
        Writer(&mut numbers[MARGIN * LINE..MARGIN * LINE + blocks.lanes])
    }

    /// For each lane, the `count` values that start `offset` further on.
    #[inline(always)]
    pub(crate) fn windows<S>(&self, offset: isize, count: usize, blocks: Blocks<S>) -> Windows<'_> {
        let numbers: &[f32] = bytemuck::cast_slice(&self.lines);
        Windows(
            &numbers[(MARGIN * LINE).wrapping_add_signed(offset)..][..blocks.lanes + count],
            count,
        )
    }
}

/// A run of values for each lane.
pub(crate) struct Windows<'a>(&'a [f32], usize);

impl Windows<'_> {
    #[inline(always)]
    pub(crate) fn sum<S: Simd>(&self, block: Block<S>) -> Wide<S> {
        let mut sum = Wide::<S>::splat(block.simd, 0.0);
        for window in self.0[block.first..][..Wide::<S>::LEN + self.1 - 1].windows(Wide::<S>::LEN) {
            sum += Wide::<S>::from_slice(block.simd, window);
        }
        sum
    }
}

impl Index<usize> for Field {
    type Output = f32;

    #[inline(always)]
    fn index(&self, node: usize) -> &f32 {
        &self.lines[MARGIN + node / LINE].0[node % LINE]
    }
}

impl IndexMut<usize> for Field {
    #[inline(always)]
    fn index_mut(&mut self, node: usize) -> &mut f32 {
        &mut self.lines[MARGIN + node / LINE].0[node % LINE]
    }
}

/// Blocks of a [`Field`] to read.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a>(&'a [f32]);

impl Reader<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(self, block: Block<S>) -> Wide<S> {
        block.load(self.0)
    }

    /// The lanes that hold more than 0.
    #[inline(always)]
    pub(crate) fn is_set<S: Simd>(self, block: Block<S>) -> Mask<S> {
        self.load(block).simd_gt(0.0)
    }
}

/// Blocks of a [`Field`] to change.
pub(crate) struct Writer<'a>(&'a mut [f32]);

impl Writer<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide<S> {
        block.load(self.0)
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, block: Block<S>, value: Wide<S>) {
        block.store(value, self.0);
    }
}

/// One vector for each node.
#[derive(Clone)]
pub(crate) struct Field3 {
    pub(crate) x: Field,
    pub(crate) y: Field,
    pub(crate) z: Field,
}

impl Field3 {
    pub(crate) fn zeros(nodes: usize) -> Self {
        Self { x: Field::zeros(nodes), y: Field::zeros(nodes), z: Field::zeros(nodes) }
    }

    pub(crate) fn from_points(points: &[Vec3]) -> Self {
        let mut field = Self::zeros(points.len());
        points.iter().enumerate().for_each(|(node, &point)| field.set(node, point));
        field
    }

    #[inline(always)]
    pub(crate) fn get(&self, node: usize) -> Vec3 {
        Vec3::new(self.x[node], self.y[node], self.z[node])
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, node: usize, value: Vec3) {
        (self.x[node], self.y[node], self.z[node]) = value.into();
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, node: usize, change: Vec3) {
        self.set(node, self.get(node) + change);
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Vec3> {
        let [x, y, z] = self.axes();
        x.iter().zip(y).zip(z).map(|((&x, &y), &z)| Vec3::new(x, y, z))
    }

    pub(crate) fn axes(&self) -> [&[f32]; 3] {
        [self.x.values(), self.y.values(), self.z.values()]
    }

    #[inline(always)]
    pub(crate) fn axes_mut(&mut self) -> [&mut Field; 3] {
        [&mut self.x, &mut self.y, &mut self.z]
    }

    pub(crate) fn clear(&mut self) {
        for axis in self.axes_mut() {
            axis.values_mut().fill(0.0);
        }
    }

    #[inline(always)]
    pub(crate) fn read<S: Copy>(&self, blocks: Blocks<S>) -> Reader3<'_> {
        self.shifted(0, blocks)
    }

    /// As [`Field::shifted`].
    #[inline(always)]
    pub(crate) fn shifted<S: Copy>(&self, offset: isize, blocks: Blocks<S>) -> Reader3<'_> {
        let Self { x, y, z } = self;
        Reader3([x.shifted(offset, blocks), y.shifted(offset, blocks), z.shifted(offset, blocks)])
    }

    #[inline(always)]
    pub(crate) fn write<S: Copy>(&mut self, blocks: Blocks<S>) -> Writer3<'_> {
        let Self { x, y, z } = self;
        Writer3([x.write(blocks), y.write(blocks), z.write(blocks)])
    }
}

/// Blocks of a [`Field3`] to read.
#[derive(Clone, Copy)]
pub(crate) struct Reader3<'a>([Reader<'a>; 3]);

impl Reader3<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide3<S> {
        let [x, y, z] = self.0;
        Wide3 { x: x.load(block), y: y.load(block), z: z.load(block) }
    }
}

/// Blocks of a [`Field3`] to change.
pub(crate) struct Writer3<'a>([Writer<'a>; 3]);

impl Writer3<'_> {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, block: Block<S>) -> Wide3<S> {
        let [x, y, z] = &self.0;
        Wide3 { x: x.load(block), y: y.load(block), z: z.load(block) }
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, block: Block<S>, value: Wide3<S>) {
        let [x, y, z] = &mut self.0;
        x.store(block, value.x);
        y.store(block, value.y);
        z.store(block, value.z);
    }
}
