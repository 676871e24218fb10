//! Which yard, camera, overlay and screen the scene and the top mode call for.

use egui::Ui;
use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_campaign::Mode;
use shades_campaign::definition::{CameraKind, Overlay, Scene, System};
use shades_contracts::game::{GameView, Phase};
use shades_render::{ClothColouring, Frame, Orbit};
use shades_ui::Sight;
use shades_ui::stage::{CLOSE_UP_PITCH, View};

use super::Game;
use super::dancers::Dancers;
use super::morning::way_to_see_the_bed;
use crate::Screen;
use crate::job::Moment;
use crate::screens::{
    Job, PANEL_WIDTH, aftermath, anchors, clip, defences, dialogue, forecast, hints, hud,
    inspection, morning, paperwork, party, pause, prep, replay, shell, street_map, tags, thumbs,
    title,
};

/// How far the yard stands aside for a panel, in points.
const BESIDE_PANEL: f32 = PANEL_WIDTH / 2.0 + 8.0;
/// How far it stands up from the forecast's chart, in points.
const OVER_CHART: f32 = 60.0;
/// How far it stands aside in the aftermath, between the cards and over the curves, in points.
const AMONG_CARDS: Vec2 = Vec2::new(130.0, 15.0);
/// How far a close-up of the bed stands from it, m.
const FROM_BED: f32 = 13.0;

impl Game {
    /// The game that is drawn, and this frame of it. The street has none.
    fn on_stage(&self) -> Option<(GameView<'_>, Frame)> {
        if let Some(replay) = &self.replay {
            return Some((replay.game.view(), replay.frame()));
        }
        let Some(attempt) = self.session.attempt() else {
            let backdrop =
                self.backdrop.as_ref().filter(|_| self.session.scene() != Scene::Street)?;
            return Some((backdrop.game.view(), backdrop.frame()));
        };
        let view = attempt.game.view();
        if let Some(test) = self.draft.blowing() {
            return Some((view, test.frame()));
        }
        let storm = self.storm.as_ref().filter(|_| view.phase == Phase::Storm);
        let mut frame = storm.map_or_else(|| Frame::capture(&view), |storm| storm.frame());
        // The aftermath is the next day, when the hail has melted.
        for sail in frame.sail.iter_mut().filter(|_| view.phase == Phase::Aftermath) {
            sail.nodes.iter_mut().for_each(|node| node.hail_depth = 0.0);
        }
        self.morning.iter().for_each(|morning| morning.light(&mut frame, &view.garden));
        Some((view, frame))
    }

    /// That of the highest mode that has a camera of its own.
    pub(super) fn view(&self) -> View {
        if let Some(planner) = &self.planner {
            return planner.view();
        }
        let Some(game) = self.session.attempt().map(|attempt| attempt.game.view()) else {
            let has_column =
                self.session.scene() != Scene::Party || self.line > self.session.toasts().len();
            return View::Orbit {
                aside: if has_column { Vec2::X * -BESIDE_PANEL } else { Vec2::Y * 50.0 },
            };
        };
        let aside = match game.phase {
            Phase::Storm => Vec2::ZERO,
            Phase::Aftermath if self.morning.is_some() => Vec2::ZERO,
            Phase::Aftermath => AMONG_CARDS,
            Phase::Forecast => Vec2::new(BESIDE_PANEL, OVER_CHART),
            Phase::Prep => Vec2::new(BESIDE_PANEL, 0.0),
        };
        let view_of = |mode: &Mode| {
            Some(match self.session.definition().mode(mode.kind())?.camera {
                CameraKind::Keep => return None,
                CameraKind::Orbit if *mode == Mode::Defences => View::Above { aside },
                // By then the anchors that were not used are beside the point.
                CameraKind::Orbit if game.phase == Phase::Aftermath => {
                    self.close_up(mode, &game, aside)
                }
                CameraKind::Orbit => View::Orbit { aside },
                CameraKind::Follow => View::Follow {
                    yaw: self.storm.as_ref().map_or(game.camera.yaw(), |storm| storm.yaw),
                },
                CameraKind::CloseUp => self.close_up(mode, &game, aside),
            })
        };
        self.session.modes().iter().rev().find_map(view_of).unwrap_or(View::Orbit { aside })
    }

    /// On the anchor or the corner that `mode` is about, or else on the bed.
    fn close_up(&self, mode: &Mode, game: &GameView<'_>, aside: Vec2) -> View {
        let (bed, over_bed) = (game.world.garden_bed(), over_bed(game));
        if let Mode::Inspection(id) = mode
            && let Some(anchor) = game.world.anchors().iter().find(|anchor| anchor.id == *id)
        {
            // From inside the yard, as an anchor often has a wall behind it.
            let yaw = Some((anchor.pos.xz() - bed.centre()).to_angle() + 0.55);
            return View::CloseUp { point: anchor.pos, distance: 3.0, yaw, aside };
        }
        if let (Some(replay), Some(sail)) = (&self.replay, game.sail) {
            let corner = sail.corners()[usize::from(replay.failure.corner)].anchor.pos;
            return View::CloseUp {
                point: corner.lerp(over_bed - Vec3::Y, 0.55),
                distance: 11.0,
                yaw: None,
                aside: Vec2::ZERO,
            };
        }
        let yaw = (game.phase == Phase::Aftermath).then_some(self.aftermath_yaw);
        View::CloseUp { point: over_bed, distance: FROM_BED, yaw, aside }
    }

    /// Finds the aftermath its view, as the storm ends.
    pub(super) fn face_the_bed(&mut self) {
        if let Some(game) = self.session.attempt().map(|attempt| attempt.game.view()) {
            let yaw = self.stage.get_mut().yaw(View::Orbit { aside: Vec2::ZERO });
            let usual =
                Orbit { focus: over_bed(&game), yaw, pitch: CLOSE_UP_PITCH, distance: FROM_BED };
            self.aftermath_yaw = way_to_see_the_bed(&game, usual);
        }
    }

    pub(super) fn paint_yard(&self, ui: &Ui, seconds: f32) -> Option<Sight> {
        let (view, settings) = (self.view(), &self.settings.now);
        let glide = (!settings.reduced_motion).then_some(seconds);
        let mut stage = self.stage.borrow_mut();
        let moment = self.storm.as_ref().and_then(|storm| storm.moment.as_ref());
        stage.glance = moment.filter(|_| !settings.reduced_motion).map(Moment::glance);
        stage.cloth =
            self.draft.blowing().map_or(ClothColouring::Fabric, |_| prep::test_gust::STRAIN);

        let (game, mut frame) = self.on_stage()?;
        defences::draw_in_hand(&game, &self.draft, &mut frame);
        let mut sight = stage.aim(view, &game, &frame, ui.ctx().content_rect(), glide);
        if let Some(storm) =
            self.storm.as_ref().filter(|_| glide.is_some() && self.is_in(Phase::Storm))
        {
            sight.camera.focus.y += storm.jolt(frame.t);
        }
        if self.session.attempt().is_some() && matches!(game.phase, Phase::Storm | Phase::Aftermath)
        {
            self.clips.borrow_mut().film(&frame, sight.camera, seconds);
        }
        let marks = match self.overlay() {
            _ if self.session.modes().last() == Some(&Mode::Defences) => {
                defences::marks(&game, &self.draft)
            }
            _ if self.session.modes().last() == Some(&Mode::Posts) => {
                [anchors::marks(&game, &self.draft), prep::posts::marks(&game, &self.draft)]
                    .concat()
            }
            _ if self.session.scene() == Scene::Party => Dancers::lights(&frame),
            Overlay::Anchors => anchors::marks(&game, &self.draft),
            Overlay::Hud => tags::marks(&frame),
            Overlay::Loads | Overlay::None => Vec::new(),
        };
        stage.paint(ui, sight, &game, frame, marks);
        if stage.is_gliding() {
            ui.ctx().request_repaint();
        }
        Some(sight)
    }

    pub(super) fn show_clip(&self, screen: &Screen<'_>, ui: &mut Ui) {
        let has_broken = self.storm.as_ref().is_some_and(|storm| storm.moment.is_some());
        let is_worth_keeping = self.replay.is_some() || (has_broken && self.is_in(Phase::Storm));
        let has_dials = matches!(self.overlay(), Overlay::Hud | Overlay::Loads);
        let sail = self.session.attempt().and_then(|attempt| attempt.game.view().sail);
        let dials = sail.filter(|_| has_dials).map(|sail| sail.corners().len());
        clip::show(screen, ui, self.clips.borrow().news(), is_worth_keeping, dials);
    }

    fn overlay(&self) -> Overlay {
        self.session.mode_settings().map_or(Overlay::None, |mode| mode.overlay)
    }

    pub(super) fn show(&self, screen: &Screen<'_>, ui: &mut Ui, sight: Option<Sight>) {
        let (session, mode) = (&self.session, self.session.modes().last());
        if session.scene() == Scene::Street {
            street_map::map(screen, ui, session);
        }
        if let Some(notice) = self.notices.front() {
            return shell::notice(screen, ui, notice);
        }
        let job = session.attempt().zip(sight).map(|(attempt, sight)| Job {
            session,
            pack: session.definition(),
            attempt,
            view: self.replay.as_ref().map_or(attempt.game.view(), |replay| replay.game.view()),
            sight,
            draft: &self.draft,
            storm: self.storm.as_ref(),
            has_hints: attempt.job.tutorial && session.runs(System::Hints),
            has_estimates: session.runs(System::Estimates),
            is_playtest: self.is_playtest,
            challenge: self.challenge,
        });
        if let Some((job, now)) = job.as_ref().zip(self.morning) {
            return morning::show(screen, ui, job, now);
        }
        let is_rigging = self.is_in(Phase::Prep);
        match (self.overlay(), &job) {
            (Overlay::Anchors, Some(job)) if !is_rigging => anchors::show(screen, ui, job, false),
            (Overlay::Loads, Some(job)) => tags::corners(screen, ui, job, &mut Vec::new()),
            (Overlay::Hud, Some(job)) => hud::show(screen, ui, job),
            _ => {}
        }
        match (mode, &job) {
            (Some(Mode::Pause), _) => {
                let menu = pause::Menu {
                    session,
                    settings: &self.settings.now,
                    layout: &self.layout,
                    submenu: &self.submenu,
                    rebinding: self.rebinding.as_ref(),
                    rebound: self.rebound.as_deref(),
                    way_out: job.as_ref().and_then(Job::only_way_out),
                };
                menu.show(screen, ui);
            }
            (Some(Mode::Dialogue(id)), _) => {
                dialogue::show(screen, ui, session, id, self.line);
            }
            (Some(Mode::Paperwork(paper)), _) => {
                paperwork::show(screen, ui, session, *paper, &self.submenu, &self.replies);
            }
            (Some(Mode::Phase(Phase::Forecast)), Some(job)) => forecast::show(screen, ui, job),
            (Some(Mode::Phase(Phase::Prep)), Some(job)) => {
                prep::show(screen, ui, job, self.overlay() == Overlay::Anchors)
            }
            (Some(Mode::Phase(Phase::Storm)), Some(job)) => {
                hints::in_storm(screen, ui, job);
                if screen.is_touched() {
                    thumbs::show(screen, ui, job);
                }
            }
            (Some(Mode::Phase(Phase::Aftermath)), Some(job)) => aftermath::show(screen, ui, job),
            (Some(Mode::Inspection(id)), Some(job)) => inspection::show(screen, ui, job, id),
            (Some(Mode::Defences), Some(job)) => defences::show(screen, ui, job),
            (Some(Mode::Posts), Some(job)) => prep::posts::show(screen, ui, job),
            (Some(Mode::Replay(_)), Some(job)) => {
                replay::show(screen, ui, job, self.replay.as_ref())
            }
            _ => match session.scene() {
                Scene::Title => {
                    let storms = (self.recordings.folder.as_deref(), &self.recordings.listed[..]);
                    title::show(screen, ui, session, &self.submenu, storms)
                }
                Scene::Credits => title::credits(screen, ui, session.definition(), Scene::Title),
                Scene::Party => party::show(screen, ui, session, self.line),
                Scene::Street | Scene::Yard => street_map::show(screen, ui, session, &self.submenu),
            },
        }
    }
}

fn over_bed(game: &GameView<'_>) -> Vec3 {
    game.world.point_at(game.world.garden_bed().centre()) + Vec3::Y * 1.5
}
