//! Sails of three to six corners.

use glam::{Quat, vec3};

use super::*;
use crate::core::AIR_DENSITY;
use crate::sail::{CORNER_COUNT, HARDWARE_LENGTH};

pub(super) const CHECKS: &[Check<Attach>] = &[
    ("equal sides give equal corners, whichever comes first", equal_corners),
    ("any shape is cut to its figures, and takes the wind and the sun on all of it", whole_area),
    ("a twisted sail of any shape has no crease, and its tension no step", no_seams),
    ("a pond on any shape lies level, and can be broomed off", ponds),
    ("nothing passes through any point of any shape", stops),
    ("any shape flogs once it is blown, and is hauled home", blows),
];

/// Level, regular and 3 m up.
fn level(corners: usize) -> Attachment {
    SailBench::regular(3.6, &[3.0; 6][..corners])
}

pub(super) fn each_shape(check: impl Fn(usize) -> Seen) -> Seen {
    CORNER_COUNT
        .into_iter()
        .try_for_each(|it| check(it).map_err(|seen| format!("with {it} corners, {seen}")))
}

/// What the stand-in must keep too.
pub(super) fn meshes(attach: Attach) -> Seen {
    let raised = |corners: usize| Attachment {
        mesh: 9,
        ..SailBench::regular(3.6, &[corners as f32; 6][..corners])
    };
    let mut asked = [5, 3, 6, 4].map(raised);
    for (sail, asked) in asked.iter_mut().enumerate() {
        asked.fixings.iter_mut().for_each(|fixing| fixing.anchor.id += &sail.to_string());
    }
    let bench = hang_all(attach, &asked)?;
    let (nodes, corners, mut ends) = (cloth(&bench), bench.sail.corners(), (0, 0));
    for (sail, (mesh, asked)) in bench.sail.meshes().iter().zip(&asked).enumerate() {
        equal(
            "where a sail's corners and nodes start",
            (mesh.corners.start, mesh.nodes.start),
            ends,
        )?;
        ends = (mesh.corners.end, mesh.nodes.end);
        let counts = [mesh.corners.len(), mesh.edges.len(), mesh.flat.len()];
        equal("its counts", counts, [asked.fixings.len(), asked.fixings.len(), mesh.nodes.len()])?;
        let at = |node: u32| nodes[node as usize].pos;
        for (place, (corner, edge)) in mesh.corners.clone().zip(&mesh.edges).enumerate() {
            equal("a corner's sail", corners[corner].sail, sail)?;
            equal("an edge's start", Some(at(edge[0])), bench.sail.corner_pos(corner))?;
            equal("its end", edge.last(), mesh.edges[(place + 1) % mesh.edges.len()].first())?;
        }
        // Euler's count for a disc: a gap or a doubled node would change it.
        let rim: usize = mesh.edges.iter().map(|edge| edge.len() - 1).sum();
        equal("its count of triangles", mesh.triangles.len(), 2 * mesh.nodes.len() - rim - 2)?;
        let is_up = |&[a, b, c]: &[u32; 3]| (at(b) - at(a)).cross(at(c) - at(a)).y > 0.0;
        ensure!(mesh.triangles.iter().all(is_up), "a triangle of sail {sail} faces down");
        near_point("its middle", at(mesh.middle), asked.fixings[0].anchor.pos * Vec3::Y, 0.3)?;
    }
    equal("where the last ends", ends, (corners.len(), nodes.len()))
}

fn equal_corners(attach: Attach) -> Seen {
    each_shape(|corners| {
        let loads = loads::steady(attach, &level(corners), Vec3::Y * 15.0)?.mean;
        loads.iter().try_for_each(|&load| near_share("a load", load, loads[0], 0.01))?;

        // Turning it by one side puts another corner first.
        let turn = Quat::from_rotation_y(std::f32::consts::TAU / corners as f32);
        let (mut turned, wind) = (level(corners), vec3(18.0, 6.0, 7.0));
        let usual = loads::steady(attach, &turned, wind)?.mean;
        turned.fixings.iter_mut().for_each(|fixing| fixing.anchor.pos = turn * fixing.anchor.pos);
        let loads = loads::steady(attach, &turned, turn * wind)?.mean;
        (0..corners).try_for_each(|it| {
            near_share("a turned load", loads[it], usual[(it + 1) % corners], 0.01)
        })
    })
}

fn whole_area(attach: Attach) -> Seen {
    each_shape(|corners| {
        let mut asked = Attachment { tension: 1.4, ..level(corners) };
        asked.fabric.edge_curve = 0.04;
        let (count, radius) = (corners as f32, 3.6 - HARDWARE_LENGTH);
        let (sine, cosine) = libm::sincosf(std::f32::consts::PI / count);
        // Each edge gives up a parabola.
        let side = 2.0 * radius * sine;
        let due = count * side * (radius * cosine / 2.0 - 2.0 / 3.0 * 0.04 * side);
        let sail = hang(attach, &asked)?.sail;
        near_share("its area", sail.area(), due, 0.005)?;
        let lawn = Rect { x: 0.0, z: 0.0, w: 7.2, d: 7.2 };
        near_share(
            "its shadow",
            sail.coverage_over(lawn, Vec3::Y, &SailBench::GROUND) * 7.2 * 7.2,
            due,
            0.04,
        )?;
        let lift =
            loads::steady(attach, &asked, Vec3::Y * 4.0)?.net_force.y + sail.mass() * GRAVITY;
        let plate = AIR_DENSITY / 2.0 * 16.0 * 1.2 * (1.0 - asked.fabric.wind_relief) * due;
        near_share("its lift", lift, plate, 0.02)
    })
}

/// A crease or a step would stay as the mesh is refined, where what is smooth changes less in each cell.
fn no_seams(attach: Attach) -> Seen {
    each_shape(|corners| {
        let mut worst = Vec::new();
        for mesh in [17, 33] {
            let twisted = SailBench::regular(3.6, &[3.8, 2.4, 3.4, 2.6, 3.6, 2.4][..corners]);
            let mut bench = hang(attach, &Attachment { mesh, ..twisted })?;
            bench.ease_in(&SteadyWind::of(Vec3::Y * 12.0));
            let (nodes, mesh) = (cloth(&bench), &bench.sail.meshes()[0]);
            let is_inner = |it: &&[u32; 3]| {
                it.iter().all(|&node| mesh.flat[node as usize].length() < 0.2 * corners as f32)
            };
            let inner: Vec<_> = mesh.triangles.iter().filter(is_inner).collect();
            let normal = |it: &[u32; 3]| {
                let [a, b, c] = it.map(|node| nodes[node as usize].pos);
                (b - a).cross(c - a).normalize()
            };
            let (mut bend, mut step) = (0f32, 0f32);
            for &one in &inner {
                for other in
                    inner.iter().filter(|other| other.iter().any(|node| one.contains(node)))
                {
                    bend = bend.max(normal(one).distance(normal(other)));
                }
                step = step.max(
                    (nodes[one[0] as usize].tension / nodes[one[1] as usize].tension - 1.0).abs(),
                );
            }
            worst.push((bend, step));
        }
        within("its worst bend on twice the mesh, as a share,", worst[1].0 / worst[0].0, ..0.8)?;
        within("the worst step in its tension, likewise,", worst[1].1 / worst[0].1, ..0.8)
    })
}

fn ponds(attach: Attach) -> Seen {
    each_shape(|corners| {
        let mut bench =
            hang(attach, &Attachment { fabric: Fabric::waterproof(), ..level(corners) })?;
        bench.rain_clock = 40.0;
        bench.run(&SteadyWind { rain: 150.0, ..SteadyWind::STILL }, 2.0);
        bench.rest(4.0);
        let (books, nodes) = (bench.sail.water_books(), cloth(&bench));
        near_share(
            "what it caught",
            books.caught as f32,
            150.0 * 80.0 / 3600.0 * bench.sail.area(),
            0.05,
        )?;
        let carried = -bench.rest(1.0).net_force.y / GRAVITY;
        near_share("what the anchors carry", carried, bench.sail.mass() + books.held as f32, 0.01)?;
        let bottom = nodes[bench.sail.meshes()[0].middle as usize];
        within("the depth in its middle", bottom.water_depth, 0.02..)?;
        for node in nodes.iter().filter(|node| node.water_depth > 0.01) {
            near(
                "its surface",
                node.pos.y + node.water_depth,
                bottom.pos.y + bottom.water_depth,
                0.003,
            )?;
        }
        let pond = bench.sail.pond_centroid().ok_or("there is no pond")?;
        near_point("its centre", pond.pos.with_y(0.0), Vec3::ZERO, 0.02)?;
        within(
            "the share that is broomed off",
            ponds::heave(&mut bench, Vec3::X, 3.0) / pond.mass,
            0.8..1.3,
        )?;
        ponds::books_balance(&bench)
    })
}

fn stops(attach: Attach) -> Seen {
    each_shape(|corners| {
        let hung = hang(attach, &Attachment { mesh: 9, ..level(corners) })?;
        let inner = cloth(&hung).into_iter().filter(|node| node.pos.with_y(0.0).length() < 1.0);
        for (node, up) in inner.zip([30.0, -30.0f32].into_iter().cycle()) {
            let mut bench = hung.clone();
            bench.throw(node.pos - Vec3::Y * up.signum() * 0.2, Vec3::Y * up, 0.1, 2.0);
            bench.rest(0.25);
            within(
                "the share of its speed that a piece kept",
                bench.pieces[0].velocity.y / up,
                ..0.2,
            )?;
        }
        Ok(())
    })
}

fn blows(attach: Attach) -> Seen {
    each_shape(|corners| {
        let mut bench = with_blown_corner(
            attach,
            Attachment {
                mesh: 9,
                ..SailBench::regular(3.6, &[4.5, 3.5, 4.5, 3.5, 4.5, 3.5][..corners])
            },
        )?;
        bench.rest(3.0);
        within(
            "the blown corner's fall",
            bench.sail.corner_pos(1).map(|it| 3.5 - it.y),
            Some(0.5)..,
        )?;
        bench.sail.repair(1, &Hardware::shackle(), &mut bench.events);
        bench.rest(7.0);
        bench
            .sail
            .corners()
            .iter()
            .try_for_each(|it| near_share("a load after the haul", it.load, it.pretension, 0.05))
    })
}
