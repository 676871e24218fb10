//! The light of a frame: sun, sky and haze, and the sun's view for the shadow map.

use glam::camera::rh::{proj::directx, view};
use glam::{FloatExt, Mat4, Vec3};

/// Colours are linear, where 1 is the white of the screen.
pub(crate) struct Light {
    pub(crate) sun: Vec3,
    /// What falls on an upward face from the whole sky.
    pub(crate) ambient: Vec3,
    pub(crate) zenith: Vec3,
    pub(crate) horizon: Vec3,
}

impl Light {
    /// A real storm would hide the sun. Here sun and sky dim together, so that the sail's shadow
    /// keeps its contrast, and the sky's colour carries the mood.
    pub(crate) fn new(sun_dir: Vec3, gloom: f32) -> Self {
        let day = f32::inverse_lerp(-0.12, 0.1, sun_dir.y).clamp(0.0, 1.0);
        let low_sun = 1.0 - (sun_dir.y / 0.4).clamp(0.0, 1.0);
        let by_gloom =
            |fair: [f32; 3], foul: [f32; 3]| Vec3::from(fair).lerp(Vec3::from(foul), gloom);
        let dusk = Vec3::ONE.lerp(Vec3::new(1.15, 0.75, 0.5), low_sun);
        let risen = (sun_dir.y / 0.05).clamp(0.0, 1.0);
        // The blue goes long before the light does.
        let overhead =
            Vec3::new(0.03, 0.04, 0.065).lerp(Vec3::new(0.1, 0.32, 0.8), (1.0 - gloom).powi(2));
        let night = Vec3::new(0.02, 0.03, 0.07);
        // On the horizon the sun turns the sky from peach to violet, and leaves little light under it.
        let twilight = |tint: [f32; 3]| Vec3::ONE.lerp(tint.into(), low_sun.powi(6));
        Self {
            sun: by_gloom([0.92, 0.78, 0.54], [0.46, 0.44, 0.4]) * dusk * risen,
            ambient: Vec3::new(0.1, 0.13, 0.24)
                .lerp(by_gloom([0.32, 0.39, 0.56], [0.14, 0.18, 0.28]), day)
                * twilight([0.55, 0.35, 0.55]),
            zenith: night.lerp(overhead, day) * twilight([1.2, 0.05, 0.25]),
            horizon: (night * 2.0)
                .lerp(by_gloom([0.66, 0.8, 0.92], [0.1, 0.135, 0.18]) * dusk, day)
                * twilight([1.55, 0.45, 0.35]),
        }
    }
}

/// The sun's view of a box, and the most that it spans, m. It depends on the yard and the sun alone,
/// so shadows do not crawl as the camera moves.
pub(crate) fn sun_view(sun_dir: Vec3, [least, most]: [Vec3; 2]) -> (Mat4, f32) {
    let forward = -sun_dir.normalize_or(Vec3::Y);
    let up = if forward.z.abs() < 0.95 { Vec3::NEG_Z } else { Vec3::Y };
    let sun_from_world = view::look_to_mat4((least + most) / 2.0, forward, up);
    let half = (most - least) / 2.0;
    let reach = Vec3::AXES
        .iter()
        .map(|&axis| sun_from_world.transform_vector3(axis * half).abs())
        .sum::<Vec3>();
    let lens = directx::orthographic(-reach.x, reach.x, -reach.y, reach.y, -reach.z, reach.z);
    (lens * sun_from_world, 2.0 * reach.x.max(reach.y))
}
