//! Cameras as plain data, and the way between the yard and the picture.
//!
//! A picture's `size` and the points on it share one unit, such as pixels, from its top left.

use std::f32::consts::FRAC_PI_2;
use std::ops::RangeInclusive;

use glam::camera::rh::proj::directx;
use glam::camera::rh::view;
use glam::{Mat4, Vec2, Vec3};
use shades_contracts::core::heading;
use shades_contracts::world::Ground;

/// How far a camera sees, m.
const FAR: f32 = 900.0;

/// How a camera flattens the yard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// Far things are smaller.
    Perspective {
        /// The angle from the top of the picture to its bottom, radians.
        fov: f32,
        /// Where the focus falls, as [right of, above] the middle, in halves of the picture's height.
        /// Turning the camera aside instead would make its subject lean.
        shift: Vec2,
    },
    /// Everything is to one scale, as on a plan.
    Parallel {
        /// What the picture spans from top to bottom, m.
        span: f32,
    },
}

impl Lens {
    /// The lens of the orbit and follow cameras.
    pub const STANDARD: Self = Self::Perspective { fov: STANDARD_FOV, shift: Vec2::ZERO };

    /// The same, with its focus falling at `shift`. A plan is never shifted.
    pub fn shifted(self, shift: Vec2) -> Self {
        match self {
            Self::Perspective { fov, .. } => Self::Perspective { fov, shift },
            plan => plan,
        }
    }

    /// Where its focus falls on a picture of this `size`, from -1 to 1 rightward and upward.
    pub(crate) fn centre(self, size: Vec2) -> Vec2 {
        match self {
            Self::Perspective { shift, .. } => shift / Vec2::new(aspect_of(size), 1.0),
            Self::Parallel { .. } => Vec2::ZERO,
        }
    }
}

pub(crate) const STANDARD_FOV: f32 = 0.85;

/// A point of view. One that looks straight down has north at the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where it is.
    pub eye: Vec3,
    /// What it looks at.
    pub focus: Vec3,
    /// How it flattens the yard.
    pub lens: Lens,
}

/// A line of sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// Where it starts.
    pub origin: Vec3,
    /// The unit vector along it.
    pub dir: Vec3,
}

impl Camera {
    /// A plan with north at the top, which spans `span` metres from top to bottom.
    pub fn top(centre: Vec3, span: f32) -> Self {
        Self { eye: centre + Vec3::Y * 80.0, focus: centre, lens: Lens::Parallel { span } }
    }

    /// The unit vectors to its right, its top and its front.
    pub fn axes(&self) -> [Vec3; 3] {
        let forward = (self.focus - self.eye).normalize_or(Vec3::NEG_Z);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
        [right, right.cross(forward), forward]
    }

    /// Half of what the picture spans from top to bottom, `depth` metres in front of the eye.
    fn half_span(&self, depth: f32) -> f32 {
        match self.lens {
            Lens::Perspective { fov, .. } => (fov.clamp(0.01, 3.0) / 2.0).tan() * depth,
            Lens::Parallel { span } => span.max(0.01) / 2.0,
        }
    }

    /// The near plane backs off with the focus, which keeps depth precise in a wide view.
    fn near(&self) -> f32 {
        (self.eye.distance(self.focus) * 0.03).clamp(0.02, 5.0)
    }

    pub(crate) fn clip_from_world(&self, size: Vec2) -> Mat4 {
        let [_, up, forward] = self.axes();
        let (aspect, y) = (aspect_of(size), self.half_span(1.0));
        let projection = match self.lens {
            Lens::Perspective { .. } => {
                directx::perspective(2.0 * y.atan(), aspect, self.near(), FAR)
            }
            Lens::Parallel { .. } => {
                directx::orthographic(-y * aspect, y * aspect, -y, y, self.near(), FAR)
            }
        };
        Mat4::from_translation(self.lens.centre(size).extend(0.0))
            * projection
            * view::look_to_mat4(self.eye, forward, up)
    }

    fn focus_on(&self, size: Vec2) -> Vec2 {
        (Vec2::ONE + self.lens.centre(size) * Vec2::new(1.0, -1.0)) * size / 2.0
    }

    /// The view `share` of the way from this one to `next`.
    pub fn blend(&self, next: &Self, share: f32) -> Self {
        let lens = match (self.lens, next.lens) {
            (Lens::Perspective { fov, shift }, Lens::Perspective { fov: to, shift: aside }) => {
                Lens::Perspective { fov: fov + (to - fov) * share, shift: shift.lerp(aside, share) }
            }
            (_, lens) => lens,
        };
        Self {
            eye: self.eye.lerp(next.eye, share),
            focus: self.focus.lerp(next.focus, share),
            lens,
        }
    }

    /// Where `point` falls on a picture, perhaps beyond its edges. Behind the camera, nowhere.
    pub fn project(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let [right, up, forward] = self.axes();
        let offset = point - self.eye;
        let across = Vec2::new(offset.dot(right), -offset.dot(up));
        (offset.dot(forward) >= self.near())
            .then(|| self.focus_on(size) + across / self.metres_per_pixel(point, size))
    }

    /// The line of sight through a point of a picture.
    pub fn unproject(&self, pixel: Vec2, size: Vec2) -> Ray {
        let [right, up, forward] = self.axes();
        let across = (pixel - self.focus_on(size)) * 2.0 * self.half_span(1.0) / size.y.max(1.0);
        let offset = right * across.x - up * across.y;
        match self.lens {
            Lens::Perspective { .. } => {
                Ray { origin: self.eye, dir: (forward + offset).normalize_or(forward) }
            }
            Lens::Parallel { .. } => Ray { origin: self.eye + offset, dir: forward },
        }
    }

    /// What one pixel spans at `point`, m.
    pub fn metres_per_pixel(&self, point: Vec3, size: Vec2) -> f32 {
        let depth = (point - self.eye).dot(self.axes()[2]).max(self.near());
        2.0 * self.half_span(depth) / size.y.max(1.0)
    }
}

fn aspect_of(size: Vec2) -> f32 {
    size.x.max(1.0) / size.y.max(1.0)
}

impl Ray {
    /// The point this far along it.
    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.dir * distance
    }

    /// How far along it a sphere's surface is first met, if it starts outside and meets it.
    pub fn hits_sphere(&self, centre: Vec3, radius: f32) -> Option<f32> {
        let along = (centre - self.origin).dot(self.dir);
        let inside = radius * radius - self.at(along).distance_squared(centre);
        (inside >= 0.0).then(|| along - inside.sqrt()).filter(|distance| *distance >= 0.0)
    }

    /// Where it first meets the ground, within sight.
    pub fn hits_ground(&self, ground: &dyn Ground) -> Option<Vec3> {
        const STRIDE: f32 = 0.25;
        let clearance = |distance: f32| {
            let point = self.at(distance);
            point.y - ground.height_at(point.x, point.z)
        };
        let mut strides = (1..(FAR / STRIDE) as u32).map(|stride| stride as f32 * STRIDE);
        let beyond = strides.find(|&distance| clearance(distance) <= 0.0)?;
        let (above, below) = (clearance(beyond - STRIDE), clearance(beyond));
        (above > 0.0).then(|| self.at(beyond + STRIDE * below / (above - below)))
    }
}

/// A camera that circles a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// What it circles.
    pub focus: Vec3,
    /// The radians that it looks toward, from +X to +Z.
    pub yaw: f32,
    /// The radians that it looks down by.
    pub pitch: f32,
    /// How far back it stands, m.
    pub distance: f32,
}

impl Orbit {
    const PITCHES: RangeInclusive<f32> = -0.6..=FRAC_PI_2 - 0.01;
    const DISTANCES: RangeInclusive<f32> = 0.3..=120.0;

    /// Its point of view.
    pub fn camera(&self) -> Camera {
        let forward = heading(self.yaw) * self.pitch.cos() - Vec3::Y * self.pitch.sin();
        Camera {
            eye: self.focus - forward * self.distance,
            focus: self.focus,
            lens: Lens::STANDARD,
        }
    }

    /// Swings it round and over, by radians.
    pub fn turn(&mut self, yaw: f32, pitch: f32) {
        self.yaw += yaw;
        self.pitch = (self.pitch + pitch).clamp(*Self::PITCHES.start(), *Self::PITCHES.end());
    }

    /// Makes things look `factor` times as large.
    pub fn zoom(&mut self, factor: f32) {
        self.distance =
            (self.distance / factor).max(*Self::DISTANCES.start()).min(*Self::DISTANCES.end());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shades_contracts::world::LevelGround;

    const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

    fn cameras() -> [Camera; 3] {
        let orbit = Orbit { focus: Vec3::Y, yaw: 0.7, pitch: 0.4, distance: 12.0 };
        let aside = Camera { lens: Lens::STANDARD.shifted(Vec2::new(-0.5, 0.2)), ..orbit.camera() };
        [orbit.camera(), Camera::top(Vec3::ZERO, 20.0), aside]
    }

    #[test]
    fn a_plan_has_north_at_the_top_and_east_on_the_right() {
        let north_east = cameras()[1].project(Vec3::new(5.0, 3.0, -10.0), SIZE).unwrap();
        assert!(north_east.abs_diff_eq(Vec2::new(640.0 + 5.0 * 36.0, 0.0), 1e-3));
    }

    #[test]
    fn a_label_lands_where_the_adapter_draws_and_a_click_there_finds_the_point() {
        let point = Vec3::new(2.0, 0.0, -1.5);
        for camera in cameras() {
            let pixel = camera.project(point, SIZE).unwrap();
            let clip = camera.clip_from_world(SIZE).project_point3(point);
            assert!(pixel.abs_diff_eq(Vec2::new(1.0 + clip.x, 1.0 - clip.y) * SIZE / 2.0, 0.01));
            let ray = camera.unproject(pixel, SIZE);
            assert!(ray.hits_ground(&LevelGround(0.0)).unwrap().abs_diff_eq(point, 1e-3));
            let to_sphere = ray.hits_sphere(point, 0.5).unwrap();
            assert!((to_sphere - (ray.origin.distance(point) - 0.5)).abs() < 1e-3);
        }
    }

    #[test]
    fn a_shifted_lens_moves_the_focus_and_keeps_a_post_there_upright() {
        let [foot, focus] = [Vec3::ZERO, Vec3::Y].map(|at| cameras()[2].project(at, SIZE).unwrap());
        assert!(focus.abs_diff_eq(Vec2::new(460.0, 288.0), 1e-2) && (foot.x - 460.0).abs() < 1e-2);
    }

    #[test]
    fn what_is_behind_the_camera_has_no_place_in_the_picture() {
        let camera = cameras()[0];
        assert_eq!(camera.project(camera.eye * 2.0 - camera.focus, SIZE), None);
    }

    #[test]
    fn degenerate_cameras_stay_finite() {
        for lens in
            [Lens::Perspective { fov: 0.0, shift: Vec2::ZERO }, Lens::Parallel { span: 0.0 }]
        {
            let camera = Camera { eye: Vec3::ONE, focus: Vec3::ONE, lens };
            assert!(camera.clip_from_world(Vec2::ZERO).is_finite());
            assert!(camera.unproject(Vec2::ONE, Vec2::ZERO).dir.is_normalized());
        }
    }
}
