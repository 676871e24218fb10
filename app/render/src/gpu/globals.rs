//! The numbers that every shader reads.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec3, Vec4};

use crate::camera::{Camera, Lens};
use crate::frame::Frame;
use crate::light::{Light, sun_view};
use crate::quality::Quality;

/// How fast a gust's wave crosses the lawn, m/s: slowly enough to be in the yard for its whole warning.
const WAVE_SPEED: f32 = 9.0;

/// Laid out as `Globals` in shaders/common.wgsl, which names the fourth number of each row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Globals {
    clip_from_world: [f32; 16],
    shadow_from_world: [f32; 16],
    rows: [[f32; 4]; 12],
}

impl Globals {
    pub(super) fn new(
        frame: &Frame,
        camera: &Camera,
        size: Vec2,
        bounds: [Vec3; 2],
        quality: Quality,
    ) -> Self {
        let weather = &frame.weather;
        let light = Light::new(frame.sun_dir, weather.gloom);
        let (shadow_from_world, shadow_span): (Mat4, f32) = sun_view(frame.sun_dir, bounds);
        let [right, up, forward] = camera.axes();
        let (pixel_angle, least_drop_width) = match camera.lens {
            Lens::Perspective { fov, .. } => (2.0 * (fov / 2.0).tan() / size.y, 0.0),
            Lens::Parallel { span } => (0.0, span / size.y),
        };
        let gust_front = weather.gust_eta.map_or(0.0, |eta| -eta * WAVE_SPEED);
        let gust_strength = weather.gust_eta.map_or(0.0, |eta| ((eta + 1.2) * 2.0).clamp(0.0, 1.0));
        let rain_centre = camera.focus.move_towards(camera.eye, 3.0).with_y(camera.focus.y + 3.0);
        let centre = camera.lens.centre(size);
        let rows = [
            (camera.eye, frame.t as f32),
            (right * pixel_angle * size.x / 2.0, pixel_angle),
            (up * pixel_angle * size.y / 2.0, shadow_span / quality.budget().shadow_side as f32),
            (forward, weather.gloom),
            (frame.sun_dir, gust_front),
            (light.sun, gust_strength),
            (light.ambient, weather.wind.length()),
            (light.zenith, least_drop_width),
            (light.horizon, camera.eye.distance(camera.focus)),
            (weather.wind.normalize_or(Vec3::X), centre.x),
            (rain_centre, centre.y),
            (frame.player.middle(), weather.lamplight),
        ];
        Self {
            clip_from_world: camera.clip_from_world(size).to_cols_array(),
            shadow_from_world: shadow_from_world.to_cols_array(),
            rows: rows.map(|row| Vec4::from(row).to_array()),
        }
    }
}
