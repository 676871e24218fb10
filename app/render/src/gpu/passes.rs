//! One picture's draw calls: the sun's pass, then the camera's.

use std::ops::Range;

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::Solid;
use wgpu::{IndexFormat, RenderPass, RenderPipeline};

use super::globals::Globals;
use super::pipelines::Pipelines;
use super::targets::begin_pass;
use super::{Buffers, LoadedYard, Picture};
use crate::frame::Weather;
use crate::mesh::{Instance, Part};
use crate::moving::{ClothColouring, ClothMesh, Patterns, Scene};
use crate::overlay::{self, OverlayVertex};
use crate::quality::Quality;

/// A part of the yard's mesh, with its run of instances.
type Batch = (Part, Range<u32>);

/// All that is worked out for one picture before the adapter is given any of it.
pub(super) struct DrawList {
    globals: Globals,
    instances: Vec<Instance>,
    /// The ground and the suburb, which cast no shadow.
    backdrop: Batch,
    opaque: Vec<Batch>,
    /// What may be seen through, farthest first.
    fading: Vec<Batch>,
    /// How many of those are beyond the cloth.
    beyond_cloth: usize,
    cloth: ClothMesh,
    sail: Range<u32>,
    ghost: Range<u32>,
    has_pond: bool,
    /// Whether the cloth thins out over the player.
    is_on_player: bool,
    /// Whether any of it lets light through.
    is_open: bool,
    tufts: u32,
    streaks: [u32; 3],
    overlays: Vec<OverlayVertex>,
    first_on_top: u32,
}

impl DrawList {
    pub(super) fn new(
        picture: &Picture<'_>,
        yard: &LoadedYard,
        size: Vec2,
        quality: Quality,
        patterns: &mut Patterns,
    ) -> Self {
        let frame = picture.frame;
        let mut instances = Vec::new();
        let mut batch = |part: &Part, copies: &[Instance]| {
            let first = instances.len() as u32;
            instances.extend_from_slice(copies);
            (part.clone(), first..instances.len() as u32)
        };
        // Near things come first, so that the depth test spares the pixels behind them.
        let scene = Scene::of(frame, &yard.parts);
        let mut opaque: Vec<_> =
            scene.batches(&yard.props).map(|(part, copies)| batch(part, copies)).collect();
        let mut fading = Vec::new();
        let mut trees: Vec<_> = yard.parts.trees.iter().zip(&frame.tree_leans).collect();
        let away = |foot: &Vec2| foot.distance(picture.camera.eye.xz());
        trees.sort_by(|((_, a), _), ((_, b), _)| away(b).total_cmp(&away(a)));
        let nodes = frame.sail.iter().flat_map(|sail| &sail.nodes);
        let reach = nodes.clone().map(|node| away(&node.pos.xz())).fold(0.0, f32::max);
        let beyond = trees.iter().filter(|((_, foot), _)| away(foot) > reach).count();
        for ((tree, _), &lean) in trees {
            let list = if picture.clears_the_view { &mut fading } else { &mut opaque };
            list.push(batch(tree, &[Instance::as_built().leaning(lean)]));
        }
        opaque.push(batch(&yard.parts.fixtures, &[Instance::as_built()]));
        for upright in &yard.parts.uprights {
            if !frame.torn().any(|(anchor, _)| upright.holds(anchor)) {
                opaque.push(batch(&upright.part, &[Instance::as_built()]));
            }
        }
        if quality.budget().has_borders {
            opaque.push(batch(&yard.parts.borders, &[Instance::as_built()]));
        }
        for (structure, bulk) in &yard.parts.structures {
            match opacity_of(bulk, picture) {
                1.0 => opaque.push(batch(structure, &[Instance::as_built()])),
                opacity => fading.push(batch(structure, &[Instance::as_built().faded(opacity)])),
            }
        }
        let backdrop = batch(&yard.parts.backdrop, &[Instance::as_built()]);

        let mut cloth = ClothMesh::default();
        let eye = picture.camera.eye;
        let setting = (eye, &yard.parts.bed_top);
        let (overlays, first_on_top) = overlay::triangles(picture.overlays, &picture.camera, size);
        Self {
            globals: Globals::new(frame, &picture.camera, size, yard.parts.bounds, quality),
            instances,
            backdrop,
            opaque,
            fading,
            beyond_cloth: if picture.clears_the_view { beyond } else { 0 },
            sail: cloth.add(frame.sail.as_ref(), picture.cloth, setting, patterns),
            ghost: cloth.add(picture.ghost, ClothColouring::Fabric, setting, patterns),
            cloth,
            has_pond: nodes.clone().any(|node| node.water_depth > 0.0),
            is_on_player: picture.is_on_player(),
            is_open: frame.sail.iter().flat_map(|sail| &sail.openness).any(|&share| share > 0.0),
            tufts: yard.tufts,
            streaks: streak_counts(&frame.weather, quality),
            overlays,
            first_on_top,
        }
    }

    pub(super) fn upload(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        buffers: &mut Buffers,
        pipelines: &Pipelines,
    ) {
        queue.write_buffer(&pipelines.globals, 0, bytemuck::bytes_of(&self.globals));
        buffers.instances.write(device, queue, &self.instances);
        buffers.cloth_vertices.write(device, queue, &self.cloth.vertices);
        buffers.cloth_indices.write(device, queue, &self.cloth.indices);
        buffers.overlays.write(device, queue, &self.overlays);
    }

    pub(super) fn draw_shadows(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        buffers: &Buffers,
        pipelines: &Pipelines,
    ) {
        let mut pass = begin_pass(encoder, &[], &pipelines.shadow_map);
        pass.set_bind_group(0, &pipelines.globals_group, &[]);
        draw_solids(
            &mut pass,
            &pipelines.solid_shadow,
            buffers,
            self.opaque.iter().chain(&self.fading),
        );
        let cloth =
            if self.is_open { &pipelines.open_cloth_shadow } else { &pipelines.cloth_shadow };
        draw_cloth(&mut pass, cloth, buffers, &self.sail);
    }

    pub(super) fn draw_picture(
        &self,
        mut pass: RenderPass<'_>,
        buffers: &Buffers,
        pipelines: &Pipelines,
    ) {
        let pass = &mut pass;
        pass.set_bind_group(0, &pipelines.globals_group, &[]);
        pass.set_bind_group(1, &pipelines.shadow_group, &[]);
        if !self.is_on_player && !self.is_open {
            draw_cloth(pass, &pipelines.cloth, buffers, &self.sail);
        }
        draw_solids(pass, &pipelines.solid, buffers, self.opaque.iter().chain([&self.backdrop]));
        pass.set_vertex_buffer(0, buffers.tufts.all());
        draw(pass, &pipelines.grass, 0..9, self.tufts);
        draw(pass, &pipelines.sky, 0..3, 1);
        let (beyond, nearer) = self.fading.split_at(self.beyond_cloth);
        draw_solids(pass, &pipelines.fading, buffers, beyond.iter());
        if self.is_on_player {
            draw_cloth(pass, &pipelines.thinned_cloth, buffers, &self.sail);
        } else if self.is_open {
            draw_cloth(pass, &pipelines.open_cloth, buffers, &self.sail);
        }
        if self.has_pond {
            draw_cloth(pass, &pipelines.pond, buffers, &self.sail);
        }
        draw_solids(pass, &pipelines.fading, buffers, nearer.iter());
        draw_cloth(pass, &pipelines.ghost, buffers, &self.ghost);
        for (pipeline, count) in pipelines.streaks.iter().zip(self.streaks) {
            draw(pass, pipeline, 0..4, count);
        }
        pass.set_vertex_buffer(0, buffers.overlays.all());
        draw(pass, &pipelines.overlay, 0..self.first_on_top, 1);
        draw(pass, &pipelines.overlay_on_top, self.first_on_top..self.overlays.len() as u32, 1);
    }
}

/// A building thins out as it comes between the eye and a player whom the camera is looking at.
fn opacity_of(bulk: &Solid, picture: &Picture<'_>) -> f32 {
    const FAINTEST: f32 = 0.22;
    /// It starts to thin when the line of sight is this near, which is nearer than a body can stand, m.
    const GRAZING: f32 = 0.2;
    const STEPS: u8 = 80;
    if !picture.is_on_player() {
        return 1.0;
    }
    let (hips, eye) = (picture.frame.player.middle(), picture.camera.eye);
    let line = (0..=STEPS).map(|step| hips.lerp(eye, f32::from(step) / f32::from(STEPS)));
    let gap = line.map(|at| bulk.distance(at).0).fold(GRAZING, f32::min);
    (gap / GRAZING).max(FAINTEST)
}

/// How many raindrops, hailstones and blown leaves are in the air.
fn streak_counts(weather: &Weather, quality: Quality) -> [u32; 3] {
    let most = quality.budget().rain_drops as f32;
    let shares = [
        (weather.rain / 150.0).min(1.0).sqrt(),
        (weather.hail / 40.0).min(1.0).sqrt() * 0.3,
        ((weather.wind.length() - 7.0) / 20.0).clamp(0.0, 1.0) * 0.04,
    ];
    shares.map(|share| (share * most) as u32)
}

fn draw(pass: &mut RenderPass<'_>, pipeline: &RenderPipeline, vertices: Range<u32>, copies: u32) {
    if !vertices.is_empty() && copies > 0 {
        pass.set_pipeline(pipeline);
        pass.draw(vertices, 0..copies);
    }
}

fn draw_solids<'a>(
    pass: &mut RenderPass<'_>,
    pipeline: &RenderPipeline,
    buffers: &Buffers,
    batches: impl Iterator<Item = &'a Batch>,
) {
    pass.set_pipeline(pipeline);
    pass.set_vertex_buffer(0, buffers.vertices.all());
    pass.set_vertex_buffer(1, buffers.instances.all());
    pass.set_index_buffer(buffers.indices.all(), IndexFormat::Uint32);
    for (part, copies) in batches.filter(|(_, copies)| !copies.is_empty()) {
        pass.draw_indexed(part.clone(), 0, copies.clone());
    }
}

fn draw_cloth(
    pass: &mut RenderPass<'_>,
    pipeline: &RenderPipeline,
    buffers: &Buffers,
    indices: &Range<u32>,
) {
    if !indices.is_empty() {
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, buffers.cloth_vertices.all());
        pass.set_index_buffer(buffers.cloth_indices.all(), IndexFormat::Uint32);
        pass.draw_indexed(indices.clone(), 0, 0..1);
    }
}
