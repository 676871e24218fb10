//! What the renderer draws, judged by pixels whose place and colour follow from the scene.
//!
//! Starting an adapter and compiling its shaders is the slow part, so one test runs every check.

#![cfg(test)]

use std::sync::Arc;

use glam::{Vec2, Vec3, vec3};
use shades_contracts::core::Rect;
use shades_contracts::game::{Event, GardenState, Scenario};
use shades_contracts::player::PlayerSetup;
use shades_contracts::sail::{
    Attachment, ClothNode, Fabric, Fixing, Hardware, RigCorner, RigSail, SailEvent, VectorWidth,
};
use shades_contracts::weather::Shelters;
use shades_contracts::world::{Beyond, SiteAnchor, Structure, Surface, Tree};
use shades_contracts::{game, stand_in};
use shades_render::*;

const SIZE: [u32; 2] = [250, 160];
const PICTURE: Vec2 = Vec2::new(SIZE[0] as f32, SIZE[1] as f32);
/// Low enough to look under the sail.
const UNDER: Camera = Camera { eye: vec3(0.0, 2.0, 9.0), focus: Vec3::ZERO, lens: Lens::STANDARD };

/// A level sail, 3 m up on posts 6 m apart, over a bed at the origin.
fn four_posts() -> Scenario {
    let mut scenario = Scenario::default();
    let feet = [(-3.0, -3.0), (3.0, -3.0), (3.0, 3.0), (-3.0, 3.0)];
    scenario.site.anchors =
        feet.map(|(x, z)| SiteAnchor::post(&format!("{x} {z}"), vec3(x, 3.0, z))).into();
    scenario.rig.corners = corners_on(&scenario, &[0, 1, 2, 3]);
    scenario
}

fn corners_on(scenario: &Scenario, anchors: &[usize]) -> Vec<RigCorner> {
    let ids = anchors.iter().map(|&place| scenario.site.anchors[place].id.clone());
    ids.map(|anchor| RigCorner { anchor, hardware: Hardware::shackle() }).collect()
}

fn structure(kind: &str, [x, z, w, d]: [f32; 4], height: f32) -> Structure {
    Structure { kind: kind.into(), x, z, w, d, height, clearance: 0.0, porosity: 0.0 }
}

/// Lends a view of the stand-ins.
fn with_view<T>(scenario: Scenario, look: impl FnOnce(&game::GameView<'_>) -> T) -> T {
    let world = stand_in::world(&scenario.site);
    let fixing = |RigCorner { anchor, hardware }| {
        let anchor = world.anchors().iter().find(|it| it.id == anchor).unwrap().clone();
        Fixing { anchor, hardware }
    };
    let attachment = |RigSail { fabric, tension, corners }| Attachment {
        fixings: corners.into_iter().map(fixing).collect(),
        fabric,
        tension,
        mesh: scenario.mesh,
        vectors: VectorWidth::Auto,
    };
    let attachment: Vec<_> = scenario.rig.all_sails().into_iter().map(attachment).collect();
    let setup = PlayerSetup { start: Vec2::new(-8.0, -6.0), spares: 1, tuning: Default::default() };
    let player = stand_in::player(&setup, &*world);
    look(&game::GameView {
        rope: None,
        guests_rope: None,
        torn: &[],
        pins: Default::default(),
        phase: game::Phase::Storm,
        tick: 0,
        crowd: None,
        wind: &*stand_in::wind(&scenario.storm, &Shelters::default()),
        camera: &*stand_in::camera(player.state().pos, 0.0, &*world),
        sail: Some(&*stand_in::sail(&attachment, &*world).unwrap()),
        debris: &*stand_in::debris(&scenario.storm),
        defences: &*stand_in::defences(&[], 0, &*world),
        player: &*player,
        interactions: &*stand_in::interactions(),
        garden: GardenState { health: 1.0, ..Default::default() },
        world: &*world,
        scenario: &Arc::new(scenario),
    })
}

struct Studio {
    renderer: Renderer,
    /// With the sun overhead.
    frame: Frame,
}

impl Studio {
    fn load(&mut self, scenario: Scenario) {
        with_view(scenario, |view| {
            self.renderer.set_yard(&view.scenario.site, view.world);
            self.frame = Frame { sun_dir: Vec3::Y, ..Frame::capture(view) };
        });
    }

    fn shoot(&mut self, picture: &Picture<'_>) -> Image {
        self.renderer.draw(picture, SIZE);
        self.renderer.read_back().unwrap()
    }

    fn colour_at(&mut self, picture: &Picture<'_>, point: Vec3) -> [u8; 4] {
        let pixel = picture.camera.project(point, PICTURE).unwrap();
        self.shoot(picture).pixels[pixel.y as usize * SIZE[0] as usize + pixel.x as usize]
    }
}

#[test]
fn pictures_show_what_is_in_the_frame() {
    let renderer = match Renderer::headless(Quality::Low) {
        Err(RenderError::NoAdapter) if std::env::var("CI").as_deref() != Ok("true") => {
            // Written past the test harness, which would swallow `eprintln!`.
            let notice = b"SKIPPED: the picture test, as there is no graphics adapter\n";
            return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
        }
        other => other.unwrap(),
    };
    let studio = &mut Studio { renderer, frame: with_view(four_posts(), Frame::capture) };
    studio.load(four_posts());
    the_shadow_falls_where_the_sun_throws_it_in_any_weather(studio);
    the_cloth_shows_its_pond_its_tension_and_a_ghost(studio);
    an_overlay_hides_behind_the_cloth_unless_it_is_on_top(studio);
    a_dump_falls_from_where_it_left_the_cloth(studio);
    a_trunk_in_front_of_the_focus_can_be_seen_through(studio);
    a_shed_that_hides_the_player_can_be_seen_through(studio);
    the_cloth_thins_out_over_the_player_and_nowhere_else(studio);
    the_gate_is_hung_in_the_fence_beside_it(studio);
    each_sail_has_its_own_colour_and_hem_and_shadow(studio);
    open_weave_shows_what_is_behind_it_and_casts_a_lighter_shadow(studio);
    each_tier_of_fitting_has_its_own_outline(studio);
    a_fixing_that_fails_takes_its_post_or_its_board_and_a_fitting_does_not(studio);
    a_guest_leans_falls_drips_and_has_a_face_of_their_own(studio);
    a_caught_piece_hangs_in_the_net_and_then_lies_at_its_foot(studio);
    a_png_holds_the_pixels(studio);
    a_gif_shows_its_stills_in_order_and_for_as_long(studio);
    a_look_changes_the_ground_the_paint_and_the_horizon(studio);
    degenerate_views_draw(studio);
    awkward_sites_draw(studio);
    studio.renderer.set_quality(Quality::High);
    studio.load(four_posts());
    the_shadow_falls_where_the_sun_throws_it_in_any_weather(studio);
}

fn a_look_changes_the_ground_the_paint_and_the_horizon(studio: &mut Studio) {
    let mut scenario = four_posts();
    scenario.site.solids = vec![structure("house", [6.0, -5.0, 4.0, 4.0], 4.0)];
    let camera = Camera { eye: vec3(0.0, 8.0, 16.0), focus: vec3(0.0, 0.0, -9.0), ..UNDER };
    // Of red, green and blue, which is the strongest on the ground, on the roof and far off.
    let mut hues = |scenario: &Scenario| {
        studio.load(scenario.clone());
        let frame = Frame { sail: None, ..studio.frame.clone() };
        [vec3(-4.0, 0.0, 2.0), vec3(6.0, 3.4, -4.0), vec3(-2.0, 0.0, -33.0)].map(|spot| {
            let colour = studio.colour_at(&Picture::new(&frame, camera), spot);
            (0..3).max_by_key(|&channel| colour[channel]).unwrap()
        })
    };
    scenario.site.look.roof = Some([40, 40, 200]);
    assert_eq!(hues(&scenario), [1, 2, 1]);
    let look = &mut scenario.site.look;
    (look.ground, look.roof, look.beyond) = (Surface::Sand, Some([200, 40, 40]), Beyond::Sea);
    assert_eq!(hues(&scenario), [0, 0, 2]);
}

fn the_shadow_falls_where_the_sun_throws_it_in_any_weather(studio: &mut Studio) {
    // At 45° in the west, the sun moves the shadow 3 m east: onto the one spot, and off the other.
    let (east, west) = (vec3(4.2, 0.0, 0.0), vec3(-1.9, 0.0, 0.0));
    for gloom in [0.0, 1.0] {
        let mut frame = Frame { sun_dir: vec3(-1.0, 1.0, 0.0).normalize(), ..studio.frame.clone() };
        frame.weather.gloom = gloom;
        let bare = Frame { sail: None, ..frame.clone() };
        let [east, west] = [east, west].map(|spot| {
            let mut green =
                |frame| f32::from(studio.colour_at(&Picture::new(frame, UNDER), spot)[1]);
            green(&frame) / green(&bare)
        });
        assert!(east < 0.7 && west == 1.0, "gloom {gloom}: {east} and {west} of the light is left");
    }
}

fn the_cloth_shows_its_pond_its_tension_and_a_ghost(studio: &mut Studio) {
    let (top, spot) = (Camera::top(Vec3::ZERO, 10.0), vec3(0.3, 3.0, 0.3));
    let dry = studio.frame.clone();
    let mut wet = dry.clone();
    for node in &mut wet.sail.as_mut().unwrap().nodes {
        *node = ClothNode { water_depth: 0.1, tension: 500.0, ..*node };
    }
    let [red, _, blue, _] = studio.colour_at(&Picture::new(&dry, top), spot);
    assert!(red > blue, "dry cloth is terracotta");
    let [red, _, blue, _] = studio.colour_at(&Picture::new(&wet, top), spot);
    assert!(blue > red, "a pond is blue");

    let cloth = ClothColouring::Tension { most: 1000.0 };
    let seen = studio.colour_at(&Picture { cloth, ..Picture::new(&wet, top) }, spot);
    assert!(seen.iter().zip(heat_colour(0.5)).all(|(seen, legend)| seen.abs_diff(legend) <= 2));

    let bare = Frame { sail: None, ..dry.clone() };
    let plain = Picture::new(&bare, top);
    let haunted = Picture { ghost: dry.sail.as_ref(), ..plain };
    assert!(studio.colour_at(&haunted, spot)[2] > studio.colour_at(&plain, spot)[2] + 15);
}

fn an_overlay_hides_behind_the_cloth_unless_it_is_on_top(studio: &mut Studio) {
    const MAGENTA: [u8; 4] = [255, 0, 255, 255];
    let (frame, centre) = (studio.frame.clone(), Vec3::Y * 1.5);
    let (from, to) = (centre - Vec3::X * 2.0, centre + Vec3::X * 2.0);
    let shapes = [
        OverlayShape::Line { from, to, width: 4.0 },
        OverlayShape::Arrow { from, to, width: 4.0 },
        OverlayShape::Ring { centre: centre + Vec3::X, radius: 1.0, width: 4.0 },
        OverlayShape::Triangle([from - Vec3::Z, to - Vec3::Z, centre + Vec3::Z]),
        OverlayShape::Sphere { centre, radius: 0.5 },
    ];
    for (shape, on_top) in shapes.into_iter().flat_map(|shape| [(shape, false), (shape, true)]) {
        let overlays = &[Overlay { on_top, ..shape.coloured(MAGENTA) }];
        let picture = Picture { overlays, ..Picture::new(&frame, Camera::top(Vec3::ZERO, 10.0)) };
        assert_eq!(studio.colour_at(&picture, centre) == MAGENTA, on_top, "{shape:?}");
    }
}

fn a_dump_falls_from_where_it_left_the_cloth(studio: &mut Studio) {
    let dry = Frame { t: 0.6, ..studio.frame.clone() };
    let mut wet = dry.clone();
    let dump = SailEvent::PondDump { mass: 100.0, pos: vec3(0.0, 3.0, 3.0) };
    wet.note(&[Event { t: 0.0, tick: 0, kind: dump.into() }]);
    let [dry, wet] = [&dry, &wet].map(|frame| studio.shoot(&Picture::new(frame, UNDER)).pixels);
    let changed = (0..dry.len()).filter(|&pixel| dry[pixel] != wet[pixel]);
    let columns: Vec<usize> = changed.map(|pixel| pixel % SIZE[0] as usize).collect();
    assert!(columns.len() > 100 && columns.iter().all(|column| column.abs_diff(125) < 35));
}

fn a_trunk_in_front_of_the_focus_can_be_seen_through(studio: &mut Studio) {
    let mut wooded = four_posts();
    wooded.site.trees.push(Tree { z: 6.5, trunk_radius: 0.4, ..Tree::default() });
    studio.load(wooded);
    let frame = studio.frame.clone();
    let [solid, faded] = [false, true].map(|clears_the_view| {
        studio.colour_at(
            &Picture { clears_the_view, ..Picture::new(&frame, UNDER) },
            vec3(0.0, 0.0, 2.5),
        )
    });
    studio.load(four_posts());
    let lawn = studio.colour_at(&Picture::new(&studio.frame.clone(), UNDER), vec3(0.0, 0.0, 2.5));
    let from_lawn =
        |seen: [u8; 4]| (0..3).map(|i| u32::from(seen[i].abs_diff(lawn[i]))).sum::<u32>();
    assert!(3 * from_lawn(faded) < from_lawn(solid), "{solid:?} and {faded:?} before {lawn:?}");
}

fn a_shed_that_hides_the_player_can_be_seen_through(studio: &mut Studio) {
    let mut scenario = four_posts();
    scenario.site.solids.push(structure("shed", [-8.0, -4.0, 4.0, 3.0], 2.5));
    studio.load(scenario);
    let mut frame = studio.frame.clone();
    let chest = frame.player.pos + Vec3::Y * 1.35;
    let camera = Camera { eye: chest + vec3(0.0, 0.8, 6.0), focus: chest, lens: Lens::STANDARD };
    let [hidden, seen] = [false, true].map(|clears_the_view| {
        studio.colour_at(&Picture { clears_the_view, ..Picture::new(&frame, camera) }, chest)
    });
    let is_hi_vis = |[red, _, blue, _]: [u8; 4]| red > blue.saturating_add(50);
    assert!(!is_hi_vis(hidden) && is_hi_vis(seen), "{hidden:?} and {seen:?}");

    frame.player.pos.z = -1.5;
    let [solid, cleared] = [false, true].map(|clears_the_view| {
        studio.colour_at(
            &Picture { clears_the_view, ..Picture::new(&frame, camera) },
            chest + Vec3::X,
        )
    });
    assert_eq!(solid, cleared, "a shed behind the player stays as it is");
}

fn the_cloth_thins_out_over_the_player_and_nowhere_else(studio: &mut Studio) {
    let mut frame = studio.frame.clone();
    frame.player.pos = vec3(0.0, 0.0, -1.0);
    let chest = frame.player.pos + Vec3::Y * 1.35;
    let camera = Camera { eye: chest + vec3(0.0, 5.0, 6.0), focus: chest, lens: Lens::STANDARD };
    for (point, is_thinned) in [(chest, true), (vec3(2.4, 3.0, 0.0), false)] {
        let [whole, cleared] = [false, true].map(|clears_the_view| {
            studio.colour_at(&Picture { clears_the_view, ..Picture::new(&frame, camera) }, point)
        });
        assert!(whole[0] > whole[1], "the cloth is over {point}");
        assert_eq!(cleared[1] > whole[1] + 15, is_thinned, "{whole:?} and {cleared:?}");
    }
}

fn the_gate_is_hung_in_the_fence_beside_it(studio: &mut Studio) {
    let mut scenario = four_posts();
    scenario.site.solids.push(structure("fence", [0.0, -9.95, 30.0, 0.1], 1.7));
    scenario.site.gate = Some(Vec2::new(6.0, -9.3));
    studio.load(scenario);
    let (frame, picket) = (studio.frame.clone(), vec3(6.0, 1.5, -9.95));
    let camera = Camera { eye: picket + Vec3::Z * 4.0, focus: picket, lens: Lens::STANDARD };
    let [gate, palings] = [picket, picket + Vec3::X * 1.5]
        .map(|at| studio.colour_at(&Picture::new(&frame, camera), at));
    assert!(gate[2] > gate[0] && palings[0] > palings[2], "teal {gate:?} beside brown {palings:?}");
    studio.load(four_posts());
}

fn each_sail_has_its_own_colour_and_hem_and_shadow(studio: &mut Studio) {
    // A pentagon, and east of it a waterproof triangle on two of the same posts.
    let mut pair = four_posts();
    let more = [("north", vec3(0.0, 3.0, -5.0)), ("east", vec3(7.0, 3.0, 0.0))];
    pair.site.anchors.extend(more.map(|(id, pos)| SiteAnchor::post(id, pos)));
    let sail = |fabric, on| RigSail { fabric, tension: 1.0, corners: corners_on(&pair, on) };
    let sails =
        vec![sail(Fabric::shade_cloth(), &[0, 1, 2, 3, 4]), sail(Fabric::waterproof(), &[1, 2, 5])];
    pair.rig.set_sails(sails);
    studio.load(pair);
    let frame = studio.frame.clone();
    let mut from_above = |x, z, span| {
        let spot = vec3(x, 3.0, z);
        studio.colour_at(&Picture::new(&frame, Camera::top(spot, span)), spot).map(f32::from)
    };
    let [terracotta, yellow] = [from_above(0.2, -3.6, 8.0), from_above(4.6, 0.2, 8.0)];
    assert!(terracotta[1] < 0.6 * terracotta[0], "{terracotta:?}");
    assert!(yellow[1] > 0.7 * yellow[0] && yellow[2] < 0.5 * yellow[0], "{yellow:?}");
    // The hem reaches 5 cm in from an edge, and its cord 2 cm.
    let [hem, within] = [from_above(-2.965, 0.0, 1.0), from_above(-2.9, 0.0, 1.0)];
    assert!(hem[2] > 0.8 * hem[0] && within[2] < 0.5 * within[0], "{hem:?} and {within:?}");

    let bare = Frame { sail: None, ..frame.clone() };
    let [shaded, lit] = [&frame, &bare]
        .map(|frame| studio.colour_at(&Picture::new(frame, UNDER), vec3(4.5, 0.0, 0.0))[1]);
    assert!(f32::from(shaded) < 0.7 * f32::from(lit), "{shaded} against {lit}");
    studio.load(four_posts());
}

fn open_weave_shows_what_is_behind_it_and_casts_a_lighter_shadow(studio: &mut Studio) {
    let mut yard = four_posts();
    yard.rig.fabric = Fabric::open_weave();
    studio.load(yard);
    let open = studio.frame.clone();
    let mut opaque = open.clone();
    opaque.sail.as_mut().unwrap().openness = vec![0.0];
    let bare = Frame { sail: None, ..open.clone() };

    let [lit, dappled, shaded] = [&bare, &open, &opaque].map(|frame| {
        let image = studio.shoot(&Picture::new(frame, UNDER));
        let green = |step: u8| {
            let spot =
                vec3(f32::from(step % 50) * 0.08 - 2.0, 0.0, 1.6 + f32::from(step / 50) * 0.2);
            let pixel = UNDER.project(spot, PICTURE).unwrap();
            f32::from(image.pixels[pixel.y as usize * SIZE[0] as usize + pixel.x as usize][1])
        };
        (0..250).map(green).sum::<f32>()
    });
    let share = (dappled - shaded) / (lit - shaded);
    assert!((0.22..0.38).contains(&share), "{share} of the sun reached the lawn");

    // The cloth is lit alike in both, and only the bed under it differs.
    let spot = vec3(0.3, 3.0, 0.2);
    let shows_the_bed = [open, opaque].map(|alive| {
        let [dead, alive] = [Frame { garden_health: 0.0, ..alive.clone() }, alive]
            .map(|frame| studio.shoot(&Picture::new(&frame, Camera::top(spot, 3.0))).pixels);
        alive != dead
    });
    assert_eq!(shows_the_bed, [true, false]);
    studio.load(four_posts());
}

fn a_png_holds_the_pixels(studio: &mut Studio) {
    let image = studio.shoot(&Picture::new(&studio.frame.clone(), UNDER));
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(image.to_png().unwrap())).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut bytes).unwrap().width, SIZE[0]);
    assert!(bytes == image.pixels.as_flattened());
}

/// wgpu panics on any call that is not valid, so reading a picture back is the check.
fn degenerate_views_draw(studio: &mut Studio) {
    let mut frame = studio.frame.clone();
    frame.weather = Weather {
        wind: Vec3::X * 80.0,
        rain: 500.0,
        hail: 200.0,
        gloom: 1.0,
        gust_eta: Some(0.0),
        lamplight: 1.0,
    };
    let in_cloth = Vec3::Y * 3.0;
    let cameras = [
        Camera { eye: in_cloth, focus: in_cloth, lens: Lens::STANDARD },
        Camera { eye: Vec3::splat(1e9), ..UNDER },
        Camera { eye: Vec3::NAN, ..UNDER },
        Camera::top(Vec3::ZERO, 0.0),
    ];
    for camera in cameras {
        studio.shoot(&Picture::new(&frame, camera));
    }
    studio.renderer.draw(&Picture::new(&frame, UNDER), [0, 0]);
    assert_eq!(studio.renderer.read_back().unwrap().size, [1, 1]);

    let night = Frame { sun_dir: Vec3::NEG_Y, sail: None, ..studio.frame.clone() };
    let [_, green, ..] = studio.colour_at(&Picture::new(&night, UNDER), vec3(4.0, 0.0, 0.0));
    assert!((25..90).contains(&green), "by night the lawn is dim but not black: {green}");
}

fn awkward_sites_draw(studio: &mut Studio) {
    let mut scenario = four_posts();
    let site = &mut scenario.site;
    let crowd =
        (4..1000).map(|i| vec3((i % 50) as f32 * 0.5 - 12.0, 2.0, (i / 50) as f32 * -0.2 - 5.0));
    site.anchors.extend(crowd.map(|pos| SiteAnchor::post(&pos.to_string(), pos)));
    site.garden_bed = Rect { w: 0.0, ..site.garden_bed };
    site.trees.push(Tree { x: 8.0, height: 0.0, crown_radius: 0.0, ..Tree::default() });
    for (kind, size) in ["house", "shed", "fence", "roof", "clothesline", "barbecue", "pergola"]
        .into_iter()
        .flat_map(|kind| [(kind, 0.0), (kind, 3.0)])
    {
        let clearance = if kind == "roof" { 2.8 } else { 0.0 };
        site.solids.push(Structure { clearance, ..structure(kind, [9.0, 6.0, size, size], size) });
    }
    studio.load(scenario);
    let frame = studio.frame.clone();
    let top = Picture::new(&frame, Camera::top(Vec3::ZERO, 20.0));
    let [red, green, ..] = studio.colour_at(&top, Vec3::Y * 3.0);
    assert!(red > green, "the sail is there");
}

#[test]
fn the_framing_holds_the_sail_and_the_bed_and_looks_past_a_house() {
    let mut scenario = four_posts();
    // It stands where the view would be taken from if the yard were bare.
    scenario.site.solids.push(structure("house", [2.0, 7.0, 20.0, 5.0], 7.0));
    for size in [Vec2::new(1280.0, 720.0), Vec2::new(400.0, 900.0)] {
        let camera = with_view(scenario.clone(), |view| framing(view, size.x / size.y).camera());
        assert!(camera.eye.z < 4.5, "the eye is in or behind the house: {}", camera.eye);
        for point in scenario.site.anchors.iter().flat_map(|at| [at.pos, at.pos.with_y(0.0)]) {
            let pixel = camera.project(point, size).unwrap();
            assert!(
                pixel.cmpgt(Vec2::ZERO).all() && pixel.cmplt(size).all(),
                "{point} is at {pixel}"
            );
        }
    }
}

#[test]
fn the_framing_does_not_look_along_a_flat_triangle() {
    // Whichever way it slopes, some view from round the yard is in its plane.
    for high in 0..4 {
        let mut scenario = four_posts();
        scenario.site.anchors[high].pos.y = 4.2;
        let ring = [high, (high + 1) % 4, (high + 3) % 4];
        scenario.rig.corners = corners_on(&scenario, &ring);
        let [a, b, c] = ring.map(|place| scenario.site.anchors[place].pos);
        let eye = with_view(scenario, |view| framing(view, 1.6).camera().eye);
        let seen = (b - a).cross(c - a).normalize().dot((eye - (a + b + c) / 3.0).normalize());
        assert!(seen.abs() > 0.12, "{seen} of it shows with post {high} high");
    }
}

#[test]
fn a_blended_frame_lies_between_its_ticks_and_turns_the_short_way() {
    let mut before = with_view(four_posts(), Frame::capture);
    let mut after = Frame { t: 1.0, ..before.clone() };
    after.sail.as_mut().unwrap().nodes[0].pos.y += 1.0;
    (before.player.facing, after.player.facing) = (3.0, -3.0);
    let between = before.blend(&after, 0.5);
    assert_eq!(between.t, 0.5);
    assert!((between.sail.unwrap().nodes[0].pos.y - 3.5).abs() < 1e-5);
    assert!((between.player.facing - std::f32::consts::PI).abs() < 1e-5);
}

fn each_tier_of_fitting_has_its_own_outline(studio: &mut Studio) {
    studio.load(four_posts());
    let mut frame = studio.frame.clone();
    // Well above the yard, so that there is only sky behind it.
    let anchor = vec3(0.0, 20.0, 0.0);
    let focus = anchor + Vec3::X * 0.2;
    let camera = Camera { eye: focus + vec3(0.0, -0.3, 0.9), focus, lens: Lens::STANDARD };
    let sky = studio.shoot(&Picture::new(&frame, camera));
    let outlines = [Tier::Light, Tier::Plain, Tier::Rated].map(|tier| {
        let corner = &mut frame.sail.as_mut().unwrap().corners[0];
        *corner = CornerFrame { anchor, cloth: anchor + Vec3::X * 0.35, tier, ..*corner };
        let pixels = studio.shoot(&Picture::new(&frame, camera)).pixels;
        pixels.iter().zip(&sky.pixels).map(|(now, sky)| now != sky).collect::<Vec<_>>()
    });
    for (a, b) in [(0, 1), (0, 2), (1, 2)] {
        let pairs = outlines[a].iter().zip(&outlines[b]);
        let both = pairs.clone().filter(|(a, b)| **a && **b).count();
        let either = pairs.filter(|(a, b)| **a || **b).count();
        assert!(both > 0 && 5 * both < 3 * either, "tiers {a} and {b} share {both} of {either}");
    }
}

fn a_fixing_that_fails_takes_its_post_or_its_board_and_a_fitting_does_not(studio: &mut Studio) {
    let mut scenario = four_posts();
    scenario.site.solids.push(structure("house", [-3.0, -6.1, 5.0, 6.0], 4.5));
    let roof = Structure { clearance: 3.1, ..structure("roof", [4.894, 1.106, 4.0, 4.0], 3.2) };
    scenario.site.solids.push(roof);
    // Under a shackle, these two fixings are the weaker.
    [0, 2].into_iter().for_each(|at| scenario.site.anchors[at].rating_hint = Some(2400.0));
    let [wall, post] = [0, 2].map(|at| scenario.site.anchors[at].pos);
    studio.load(scenario.clone());
    let blown = with_view(scenario, |view| {
        let mut pose = game::YardPose::of(view);
        for corner in &mut pose.sail.as_mut().unwrap().corners {
            (corner.broken, corner.cloth) = (true, vec3(0.0, 0.0, 0.0));
        }
        Frame { sun_dir: Vec3::Y, ..Frame::of(view, pose) }
    });
    let corners = &blown.sail.as_ref().unwrap().corners;
    assert!(corners.iter().all(|it| it.torn == [wall, post].contains(&it.anchor)));
    let mut snapped = blown.clone();
    snapped.sail.as_mut().unwrap().corners.iter_mut().for_each(|corner| corner.torn = false);
    let mut look = |frame, focus: Vec3| {
        let camera = Camera { eye: focus + vec3(0.6, 0.4, 2.0), focus, lens: Lens::STANDARD };
        studio.colour_at(&Picture::new(frame, camera), focus)
    };
    let beside = wall + vec3(0.25, 0.05, 0.0);
    assert!(look(&blown, beside)[1] < 60 && look(&snapped, beside)[1] > 100, "a dark hole");
    let shaft = post - Vec3::Y * 0.5;
    assert_ne!(look(&blown, shaft), look(&snapped, shaft), "the roof's leg still stands");
}

fn a_gif_shows_its_stills_in_order_and_for_as_long(studio: &mut Studio) {
    studio.load(four_posts());
    let stills = [0.0, 1.0, 0.0].map(|gloom| {
        let mut frame = studio.frame.clone();
        frame.weather.gloom = gloom;
        Still { frame, camera: UNDER, seconds: 1.0 / 15.0 }
    });
    let file = with_view(four_posts(), |view| gif_of(view, &stills)).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> = options.read_info(&file[..]).unwrap().into_iter().flatten().collect();
    assert_eq!(frames.iter().map(|it| it.delay).collect::<Vec<_>>(), [7, 6, 7]);
    let light = |at: usize| {
        frames[at].buffer.iter().skip(1).step_by(4).map(|&it| f32::from(it)).sum::<f32>()
    };
    assert!(light(1) < 0.8 * light(0) && light(2) == light(0));
}

fn a_guest_leans_falls_drips_and_has_a_face_of_their_own(studio: &mut Studio) {
    use shades_contracts::street::{Appearance, Doing, Face, GuestState};
    studio.load(four_posts());
    let (feet, mut frame) = (vec3(8.0, 0.0, 0.0), studio.frame.clone());
    let state = GuestState { facing: std::f32::consts::FRAC_PI_2, ..GuestState::at(feet) };
    let upright = GuestFrame { state, appearance: Appearance::default(), fallen: 0.0 };
    let head = feet + Vec3::Y * 1.6;
    let camera = Camera { eye: head + Vec3::Z * 3.0, focus: feet + Vec3::Y, lens: Lens::STANDARD };
    let mut covers = |guest: GuestFrame, point: Vec3| {
        let [without, with] = [vec![], vec![guest]].map(|guests| {
            frame.guests = guests;
            studio.colour_at(&Picture::new(&frame, camera), point)
        });
        with != without
    };
    let with = |state| GuestFrame { state, ..upright };
    let leaning = with(GuestState { wind: Vec2::X * 16.0, ..state });
    let down = GuestFrame { fallen: 1.0, ..with(GuestState { doing: Doing::Down, ..state }) };
    assert!(covers(upright, head) && !covers(leaning, head) && !covers(down, head));
    assert!(covers(leaning, feet + vec3(-0.55, 1.1, 0.0)));
    let beside = feet + vec3(0.0, 0.03, 0.55);
    assert!(covers(with(GuestState { soaked: 1.0, ..state }), beside) && !covers(upright, beside));

    let close = Camera { eye: head + Vec3::Z * 0.6, focus: head, lens: Lens::STANDARD };
    let mut portrait = |steps| {
        let appearance = Appearance { face: Face::default().stepped(steps), ..upright.appearance };
        frame.guests = vec![GuestFrame { appearance, ..upright }];
        studio.shoot(&Picture::new(&frame, close)).pixels
    };
    let plain = portrait([0; 5]);
    for feature in 0..5 {
        let other = portrait(std::array::from_fn(|it| u32::from(it == feature)));
        let changed = plain.iter().zip(&other).filter(|(a, b)| a != b).count();
        assert!(changed > 20, "feature {feature} changes {changed} pixels");
    }
}

fn a_caught_piece_hangs_in_the_net_and_then_lies_at_its_foot(studio: &mut Studio) {
    use shades_contracts::debris::*;
    studio.load(four_posts());
    let (foot, mut frame) = (vec3(9.0, 0.0, 0.0), studio.frame.clone());
    let net = Defence::new(DefenceModel::catch_net(), Vec2::X * 9.0, Runs::NorthSouth);
    frame.defences = vec![DefenceFrame::of(&net, &DefenceState { foot, ..Default::default() })];
    let (id, pos) = (PieceId(1), vec3(6.0, 0.4, 0.0));
    let (velocity, orientation) = (Vec3::ZERO, glam::Quat::IDENTITY);
    frame.debris = vec![DebrisPiece {
        id,
        pos,
        prev_pos: pos,
        velocity,
        orientation,
        r: 0.4,
        mass: 9.0,
        model: 0,
        hit_player: false,
    }];
    frame.debris_looks = [(DebrisShape::Box, [255, 0, 255])].into();
    let stopped = DebrisEvent::Stopped { piece: id, defence: 0, taken: 1.0, held: true };
    frame.note(&[Event { t: 0.0, tick: 0, kind: stopped.into() }]);
    let camera =
        Camera { eye: foot + vec3(0.0, 1.0, 8.0), focus: foot + Vec3::Y, lens: Lens::STANDARD };
    // The middle of the magenta in the picture.
    let [stopped, hanging, lying] = [0.0, 1.5, 6.0].map(|t| {
        frame.t = t;
        let pixels = (0..).zip(studio.shoot(&Picture::new(&frame, camera)).pixels);
        let own = pixels.filter(|(_, [red, green, blue, _])| *green < red.min(blue) / 2);
        let own: Vec<_> =
            own.map(|(at, _)| Vec2::new((at % SIZE[0]) as f32, (at / SIZE[0]) as f32)).collect();
        own.iter().sum::<Vec2>() / own.len() as f32
    });
    let at = |point| camera.project(point, PICTURE).unwrap();
    let metre = at(foot + Vec3::X).x - at(foot).x;
    assert!(stopped.distance(at(pos)) < 0.3 * metre, "{stopped}");
    assert!(hanging.distance(at(foot + Vec3::Y)) < 0.6 * metre, "{hanging}");
    assert!(
        (lying.y - stopped.y).abs() < 0.2 * metre && lying.x > stopped.x + 1.5 * metre,
        "{lying}"
    );
}
