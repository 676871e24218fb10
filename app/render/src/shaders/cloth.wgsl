// The sails, the ponds on them, and a ghost of another run's sails.

// Of the strips that a sail is sewn from, m.
const PANEL_WIDTH = 1.3;
// Of an open weave, m. It is drawn far coarser than it is knitted, so that it can be seen from across a yard.
const THREAD_SPACING = 0.07;

struct ClothVertex {
    @location(0) pos: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    // These two are `Place` in moving/pattern.rs.
    @location(3) weave: vec2f,
    @location(4) margins: vec4f,
    @location(5) depths: vec2f,
    // The share of the light that passes, and the sail's number.
    @location(6) sieve: vec2f,
}

struct Cloth {
    @builtin(position) clip: vec4f,
    @location(0) pos: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) weave: vec2f,
    @location(4) margins: vec4f,
    @location(5) depths: vec2f,
    @location(6) openness: f32,
}

@vertex
fn cloth(in: ClothVertex) -> Cloth {
    // Cloth that is crushed to a point has no normal of its own.
    let normal = normalize(in.normal + vec3f(0.0, 1e-6, 0.0));
    return Cloth(clip(in.pos), in.pos, normal, in.colour, in.weave, in.margins, in.depths, in.sieve.x);
}

@vertex
fn cloth_shadow(in: ClothVertex) -> @builtin(position) vec4f {
    return globals.shadow_from_world * vec4f(in.pos, 1.0);
}

struct Sieve {
    @builtin(position) clip: vec4f,
    @location(0) sieve: vec2f,
}

@vertex
fn open_cloth_shadow(in: ClothVertex) -> Sieve {
    return Sieve(globals.shadow_from_world * vec4f(in.pos, 1.0), in.sieve);
}

// The shadow map holds only depth, so open cloth leaves its share of the texels unwritten, spread as evenly as
// they can be. Each sail has them in another pattern, so that two layers multiply.
@fragment
fn sieve_the_sun(in: Sieve) {
    let sail = u32(in.sieve.y + 0.5);
    let texel = select(in.clip.xy, in.clip.yx, sail % 2u == 1u) * vec2f(select(1.0, -1.0, sail > 1u), 1.0);
    if fract(dot(texel, vec2f(0.7548777, 0.5698403))) < in.sieve.x {
        discard;
    }
}

// 1 where `value` is under `edge`, fading over a pixel.
fn within(value: f32, edge: f32) -> f32 {
    return clamp((edge - value) / max(fwidth(value), 1e-6) + 0.5, 0.0, 1.0);
}

// Hail shows as single stones, then as a drift as it deepens.
fn hail_cover(weave: vec2f, depth: f32) -> f32 {
    let cell = (weave + 16.0) * 14.0;
    let stone = random3(vec2u(cell));
    let lies_here = step(stone.z + 0.001, depth / 0.006);
    return lies_here * step(length(fract(cell) - 0.35 - 0.3 * stone.xy), 0.3 + depth * 25.0);
}

// 1 on the line of sight to the player, fading to 0 just wide of them, and 0 behind them.
fn over_player(pos: vec3f) -> f32 {
    let to_player = globals.player - globals.eye;
    let to_here = pos - globals.eye;
    let along = dot(to_here, to_player) / dot(to_player, to_player);
    let miss = length(to_here / max(along, 0.01) - to_player);
    return (1.0 - smoothstep(0.9, 2.2, miss)) * (1.0 - smoothstep(0.9, 1.0, along));
}

@fragment
fn cloth_colour(in: Cloth) -> @location(0) vec4f {
    return vec4f(woven(in), 1.0);
}

@fragment
fn open_cloth_colour(in: Cloth) -> @location(0) vec4f {
    return vec4f(woven(in), opacity(in));
}

@fragment
fn thinned_cloth_colour(in: Cloth) -> @location(0) vec4f {
    return vec4f(woven(in), min(opacity(in), 1.0 - 0.68 * over_player(in.pos)));
}

fn hem_of(in: Cloth) -> f32 {
    return within(min(in.margins.x, min(in.margins.y, in.margins.z)), 0.05);
}

// Near the eye an open weave shows its threads, which blur to an even veil before they could shimmer. The hem,
// hail and a measurement hide what is behind them.
fn opacity(in: Cloth) -> f32 {
    let mesh = in.weave / THREAD_SPACING;
    let sharpness = 1.0 - smoothstep(0.2, 0.45, max(fwidth(mesh.x), fwidth(mesh.y)));
    let gaps = 1.0 + sharpness * cos(TAU * mesh);
    let doubled = within(in.margins.w, 0.1);
    let open = min(in.openness * mix(1.0, gaps.x * gaps.y, 0.6), 1.0);
    let solid = max(hem_of(in), hail_cover(in.weave, in.depths.y));
    return 1.0 - mix(open, open * open, doubled) * (1.0 - solid) * in.colour.a;
}

fn woven(in: Cloth) -> vec3f {
    let to_eye = normalize(globals.eye - in.pos);
    let normal = normalize(in.normal) * select(-1.0, 1.0, dot(in.normal, to_eye) >= 0.0);
    let sun_side = dot(normal, globals.sun_dir);

    let hem = hem_of(in);
    let doubled = within(in.margins.w, 0.1);
    let stitching = within(abs(fract(in.weave.x / PANEL_WIDTH) - 0.5), 0.008);
    var colour = in.colour.rgb * (1.0 - 0.14 * doubled - 0.1 * stitching);
    colour = mix(colour, vec3f(0.96, 0.93, 0.86), hem);
    let from_above = step(0.0, normal.y);
    colour = mix(colour, vec3f(0.95, 0.98, 1.0), hail_cover(in.weave, in.depths.y) * from_above);
    // From below, whatever lies on the cloth shows as a dark patch.
    let burden = smoothstep(0.002, 0.05, max(in.depths.x, 0.0) + 3.0 * in.depths.y);
    colour *= mix(vec3f(1.0), vec3f(0.5, 0.62, 0.75), burden * (1.0 - from_above));

    // Sun that strikes the far side glows through the weave. The power brings out the cloth's curves.
    let direct = mix(pow(abs(sun_side), 4.0), abs(sun_side), 0.45) * select(0.4 - 0.25 * doubled, 1.0, sun_side > 0.0);
    let lit = sunshine(shadow_place(in.pos + globals.sun_dir * 0.12, normal * sign(sun_side)));
    let sheen = 0.1 * pow(1.0 - abs(dot(normal, to_eye)), 4.0);
    let light = to_linear(colour) * (skylight(normal) + lamplight(in.pos) + globals.sun * direct * lit) + sheen * globals.horizon;
    let measurement = in.colour.rgb * (0.85 + 0.15 * abs(sun_side));
    return mix(measurement, to_screen(light), in.colour.a);
}

@vertex
fn pond(in: ClothVertex) -> Cloth {
    let pos = in.pos + vec3f(0.0, in.depths.x + 0.004, 0.0);
    return Cloth(clip(pos), pos, in.normal, in.colour, in.weave, in.margins, in.depths, in.sieve.x);
}

@fragment
fn pond_colour(in: Cloth) -> @location(0) vec4f {
    let depth = in.depths.x;
    let sway = sin(in.pos.xz * 7.0 + globals.time * 3.0);
    let ripple = sin(dot(in.pos.xz + 0.12 * sway.yx, globals.wind_dir.xz) * 16.0 - globals.time * 8.0);
    let water = mix(vec3f(0.2, 0.5, 0.7), vec3f(0.04, 0.2, 0.45), smoothstep(0.0, 0.2, depth));
    let light = (water + 0.12 * smoothstep(0.6, 1.0, ripple)) * (globals.ambient + 0.8 * globals.sun);
    return vec4f(to_screen(light), (0.85 - 0.4 * over_player(in.pos)) * smoothstep(0.003, 0.02, depth));
}

@fragment
fn ghost_colour(in: Cloth) -> @location(0) vec4f {
    let lines = abs(fract(in.weave * 1.6 + 0.5) - 0.5);
    let line = max(within(lines.x, 0.025), within(lines.y, 0.025));
    return vec4f(0.72, 0.9, 1.0, 0.22 + 0.5 * line);
}
