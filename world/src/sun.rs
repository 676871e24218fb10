//! Where the sun is.

use glam::Vec3;
use shades_contracts::world::Site;
use solar_positioning::{Location, SolarPositions};

/// Atomic time less the Earth's, s. Being a minute out moves the sun by under 0.001°.
const DELTA_T: f64 = 69.0;

/// The unit vector toward the sun, by NREL's solar position algorithm, without refraction. For a place
/// that is not on the Earth, which validation refuses, it is not finite.
pub(crate) fn sun_dir(site: &Site) -> Vec3 {
    let location = Location { latitude: site.latitude, longitude: site.longitude };
    let Ok(sun) = SolarPositions::new().at(&site.time, location, 0.0, DELTA_T, None) else {
        return Vec3::NAN;
    };
    let (east, north) = libm::sincos(sun.azimuth().to_radians());
    let (up, level) = libm::sincos(sun.elevation_angle().to_radians());
    Vec3::new((east * level) as f32, up as f32, (-north * level) as f32)
}
