//! What there is in a field to hold a limit against.

use glam::{Vec2, Vec3};

/// What a [`Limit`](super::Limit) is held against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// A number, or a part of a vector.
    Number(f64),
    /// The number of items in a list.
    Items(usize),
    /// The number of characters in a name.
    Characters(usize),
}

/// A field that a limit can be held against.
pub trait Measured {
    /// Shows `visit` each of its measures.
    fn measure(&self, visit: &mut dyn FnMut(Measure));
}

impl Measured for f64 {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        visit(Measure::Number(*self));
    }
}

impl Measured for f32 {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        f64::from(*self).measure(visit);
    }
}

impl Measured for u32 {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        f64::from(*self).measure(visit);
    }
}

impl Measured for Vec2 {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        self.to_array().measure(visit);
    }
}

impl Measured for Vec3 {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        self.to_array().measure(visit);
    }
}

impl Measured for String {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        visit(Measure::Characters(self.chars().count()));
    }
}

impl<T> Measured for Vec<T> {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        visit(Measure::Items(self.len()));
    }
}

impl<T: Measured> Measured for Option<T> {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        self.iter().for_each(|given| given.measure(visit));
    }
}

impl<T: Measured, const N: usize> Measured for [T; N] {
    fn measure(&self, visit: &mut dyn FnMut(Measure)) {
        self.iter().for_each(|part| part.measure(visit));
    }
}
