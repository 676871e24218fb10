//! The wind field: the storm's course through time, shaped by height, shelter, gaps and turbulence.

use glam::{Vec2, Vec3};
use shades_contracts::core::REFERENCE_HEIGHT;
use shades_contracts::weather::{
    Forecast, GustWarning, Prevailing, Shelter, Shelters, Storm, Wind,
};

use crate::course::Course;
use crate::forecast::forecast;
use crate::gusts::GustSchedule;
use crate::shelter::{Wake, chief_screens};
use crate::turbulence::Turbulence;
use crate::venturi::Venturi;

/// The log law holds between these heights, and the wind beyond them is that at the nearer, m.
const PROFILE_HEIGHTS: [f32; 2] = [0.25, 200.0];
/// The share of the wind that is left behind any number of screens.
const LEAST_EXPOSURE: f32 = 0.2;

/// The growth of speed with height: the log law, as a share of the speed at 3 m.
struct Profile {
    per_roughness: f32,
    at_reference: f32,
}

impl Profile {
    fn over(roughness: f32) -> Self {
        let unscaled = Self { per_roughness: 1.0 / roughness.max(1e-5), at_reference: 1.0 };
        Self { at_reference: unscaled.at(REFERENCE_HEIGHT), ..unscaled }
    }

    fn at(&self, height: f32) -> f32 {
        let height = height.clamp(PROFILE_HEIGHTS[0], PROFILE_HEIGHTS[1]);
        libm::logf(1.0 + height * self.per_roughness) / self.at_reference
    }
}

/// One storm's weather in one yard.
pub(crate) struct Weather {
    length: f64,
    course: Course,
    gusts: GustSchedule,
    profile: Profile,
    /// The plane that heights are measured from.
    ground_plane: Vec3,
    screens: Vec<Shelter>,
    gaps: Vec<Venturi>,
    turbulence: Option<Turbulence>,
    intensity: f32,
    /// What [`Course::at`] counts as having passed when the storm begins, m.
    run_at_start: f64,
}

impl Weather {
    pub(crate) fn new(storm: &Storm, yard: &Shelters) -> Self {
        let gusts = GustSchedule::of(storm);
        let course = Course::of(storm, &gusts);
        let run_at_start = course.at(0.0).1;
        let run = course.at(storm.length).1 - run_at_start;
        Self {
            length: storm.length,
            course,
            gusts,
            profile: Profile::over(storm.roughness),
            ground_plane: yard.ground_plane,
            screens: chief_screens(yard.screens.iter().chain(&storm.shelters).copied()),
            gaps: yard.gaps.iter().chain(&storm.gaps).map(Venturi::of).collect(),
            turbulence: (storm.turbulence > 0.0).then(|| Turbulence::new(storm.seed, run)),
            intensity: storm.turbulence,
            run_at_start,
        }
    }

    /// Writes the share of the open wind that reaches each point. Going screen by screen works out each
    /// wake once for the whole batch.
    fn expose(&self, points: &[Vec3], heading: Vec2, exposures: &mut [f32]) {
        for screen in &self.screens {
            let wake = Wake::of(screen, heading);
            for (exposure, &point) in exposures.iter_mut().zip(points) {
                *exposure *= 1.0 - wake.deficit(point);
            }
        }
        for (exposure, &point) in exposures.iter_mut().zip(points) {
            let boost = self.gaps.iter().map(|gap| gap.boost(point, heading)).fold(0.0, f32::max);
            *exposure = exposure.max(LEAST_EXPOSURE) * (1.0 + boost);
        }
    }
}

impl Wind for Weather {
    fn sample(&self, pos: Vec3, t: f64) -> Vec3 {
        let mut velocity = [Vec3::ZERO];
        self.sample_many(&[pos], t, &mut velocity);
        velocity[0]
    }

    fn sample_many(&self, points: &[Vec3], t: f64, out: &mut [Vec3]) {
        const BATCH: usize = 32;
        let (now, run) = self.course.at(t);
        let heading = Vec2::from_angle(now.dir);
        let eddies =
            self.turbulence.as_ref().map(|all| all.after(run - self.run_at_start, heading));
        for (points, out) in points.chunks(BATCH).zip(out.chunks_mut(BATCH)) {
            let mut exposures = [1.0; BATCH];
            self.expose(points, heading, &mut exposures);
            // In a loop of their own, the logarithms overlap one another.
            let mut profiles = [0.0; BATCH];
            for (profile, point) in profiles.iter_mut().zip(points) {
                *profile = self.profile.at(point.y - self.ground_plane.dot(point.with_y(1.0)));
            }
            let shares = exposures.iter().zip(&profiles);
            for ((velocity, &point), (exposure, profile)) in out.iter_mut().zip(points).zip(shares)
            {
                // Along the wind, up, and across it.
                let mut local = Vec3::X * (now.speed() * profile * exposure);
                if let Some(eddies) = &eddies {
                    // Eddies die away toward the ground, and a screen calms them less than the mean.
                    let spread = self.intensity * now.mean * profile.min(1.0) * exposure.sqrt();
                    local += eddies.at(point) * spread;
                }
                let level = heading.rotate(Vec2::new(local.x, local.z));
                *velocity = Vec3::new(level.x, local.y, level.y);
            }
        }
    }

    fn prevailing(&self, t: f64) -> Prevailing {
        self.course.at(t).0
    }

    fn gust_telegraph(&self, t: f64) -> Option<GustWarning> {
        let gust = self.gusts.announced(t)?;
        let dir = self.prevailing(gust.t).dir;
        Some(GustWarning { eta: (gust.t - t) as f32, dir, power: gust.power })
    }

    fn rain_rate(&self, t: f64) -> f32 {
        self.course.rain.at(t).max(0.0) as f32
    }

    fn hail_rate(&self, t: f64) -> f32 {
        self.course.hail.at(t).max(0.0) as f32
    }

    fn forecast(&self) -> Forecast {
        forecast(&self.course, self.length)
    }
}
