//! The orbit, top and follow cameras, and how the mouse moves them.

use egui::PointerButton;
use glam::{Vec2, Vec3};
use shades_contracts::core::Rect;
use shades_contracts::game::GameView;
use shades_contracts::player::Input;
use shades_contracts::world::Ground;
use shades_render::{Camera, Frame, Orbit, framing};
use shades_ui::{TURN_RATE, above_ground, wheel_zoom};

use crate::action::CameraMode;

/// The shape of view that the opening orbit is framed for.
const USUAL_ASPECT: f32 = 1.2;

impl CameraMode {
    pub(crate) const ALL: [Self; 3] = [Self::Orbit, Self::Top, Self::Follow];

    pub(crate) fn name(self) -> &'static str {
        ["Orbit", "Top", "Follow"][self as usize]
    }
}

/// Each camera stays where it was left.
pub(crate) struct Cameras {
    pub(crate) mode: CameraMode,
    orbit: Orbit,
    plan_centre: Vec3,
    /// What the plan spans from top to bottom, m.
    plan_span: f32,
    follow_yaw: f32,
}

impl Cameras {
    /// Orbiting the sail.
    pub(crate) fn new(view: &GameView<'_>) -> Self {
        Self {
            mode: CameraMode::Orbit,
            orbit: framing(view, USUAL_ASPECT),
            plan_centre: Vec3::ZERO,
            plan_span: Rect::YARD.d + 4.0,
            follow_yaw: view.camera.yaw(),
        }
    }

    /// Turns the orbit to look at `point`.
    pub(crate) fn look_at(&mut self, point: Vec3) {
        self.orbit.focus = point;
        self.plan_centre = point.with_y(0.0);
    }

    /// Follows the player, looking the same way as before, so that forward stays forward.
    pub(crate) fn follow(&mut self) {
        self.follow_yaw = self.yaw();
        self.mode = CameraMode::Follow;
    }

    /// The radians that the top of the view points toward, from +X to +Z.
    pub(crate) fn yaw(&self) -> f32 {
        match self.mode {
            CameraMode::Orbit => self.orbit.yaw,
            CameraMode::Top => Input::IDLE.yaw,
            CameraMode::Follow => self.follow_yaw,
        }
    }

    pub(crate) fn camera(&self, frame: &Frame, ground: &dyn Ground) -> Camera {
        match self.mode {
            CameraMode::Orbit => above_ground(self.orbit.camera(), ground),
            CameraMode::Top => Camera::top(self.plan_centre, self.plan_span),
            CameraMode::Follow => frame.follow,
        }
    }

    /// A drag turns, a drag with another button pans, and the wheel zooms. The follow camera is part of
    /// the storm, so it turns only for someone who is `driving`.
    pub(crate) fn handle_mouse(&mut self, view: &egui::Response, driving: bool) {
        let drag = Vec2::new(view.drag_delta().x, view.drag_delta().y);
        let size = Vec2::new(view.rect.width(), view.rect.height());
        let zoom = wheel_zoom(view);
        let panned = |camera: Camera| {
            let [right, up, _] = camera.axes();
            let moved =
                (up * drag.y - right * drag.x) * camera.metres_per_pixel(camera.focus, size);
            (camera.focus + moved).clamp_length_max(Rect::YARD.w)
        };
        match self.mode {
            CameraMode::Orbit => {
                self.orbit.zoom(zoom);
                if view.dragged_by(PointerButton::Primary) {
                    self.orbit.turn(drag.x * TURN_RATE, drag.y * TURN_RATE);
                } else {
                    self.orbit.focus = panned(self.orbit.camera());
                }
            }
            CameraMode::Top => {
                self.plan_span = (self.plan_span / zoom).clamp(1.0, 120.0);
                self.plan_centre = panned(Camera::top(self.plan_centre, self.plan_span));
            }
            CameraMode::Follow if driving => self.follow_yaw += drag.x * TURN_RATE,
            CameraMode::Follow => {}
        }
    }
}
