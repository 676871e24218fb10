// What every shader shares. Light is worked out for each vertex, both in sun and in shade, so that a
// pixel only has to choose between the two: that is what keeps a software renderer quick.

// Laid out as `Globals` in gpu/globals.rs.
struct Globals {
    clip_from_world: mat4x4f,
    shadow_from_world: mat4x4f,
    eye: vec3f,
    time: f32,
    // The camera's axes, scaled to reach the picture's edges one metre in front of it.
    right: vec3f,
    pixel_angle: f32,
    up: vec3f,
    shadow_texel: f32,
    forward: vec3f,
    gloom: f32,
    sun_dir: vec3f,
    gust_front: f32,
    sun: vec3f,
    gust_strength: f32,
    ambient: vec3f,
    wind_speed: f32,
    zenith: vec3f,
    least_drop_width: f32,
    horizon: vec3f,
    focus_depth: f32,
    wind_dir: vec3f,
    // Where `forward` falls on the picture, from -1 to 1.
    centre_x: f32,
    rain_centre: vec3f,
    centre_y: f32,
    player: vec3f,
    lamplight: f32,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;

const TAU = 6.2831853;

fn to_linear(colour: vec3f) -> vec3f {
    return colour * colour;
}

fn to_screen(light: vec3f) -> vec3f {
    return sqrt(max(light, vec3f(0.0)));
}

fn clip(pos: vec3f) -> vec4f {
    return globals.clip_from_world * vec4f(pos, 1.0);
}

// Three numbers from 0 to 1 that depend on `seed` alone.
fn random3(seed: vec2u) -> vec3f {
    var bits = vec3u(seed, seed.x ^ seed.y) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> vec3u(16u);
    bits += bits.yzx * bits.zxy;
    return vec3f(bits >> vec3u(8u)) / 16777216.0;
}

// Haze grows with distance from the yard, not from the eye, so the yard is clear at any zoom.
fn hazed(light: vec3f, pos: vec3f) -> vec3f {
    let distance = length(pos.xz);
    let depth = max(distance - 17.0, 0.0) / mix(190.0, 48.0, globals.gloom);
    let haze = max(1.0 - exp(-depth), smoothstep(230.0, 400.0, distance));
    // A storm drains some of the colour too.
    let drained = mix(light, vec3f(0.3, 0.36, 0.42) * dot(light, vec3f(0.8, 1.6, 0.4)), 0.25 * globals.gloom);
    return to_screen(mix(drained, globals.horizon, haze));
}

fn skylight(normal: vec3f) -> vec3f {
    let off_the_lawn = globals.sun * vec3f(0.44, 0.42, 0.34) + globals.ambient * 0.5;
    // A little more from one side, so that two shaded walls differ.
    let sideways = 1.0 + 0.12 * dot(normal, vec3f(0.5, 0.0, 0.85));
    return mix(off_the_lawn, globals.ambient, 0.5 + 0.5 * normal.y) * sideways * (1.55 - 0.55 * abs(normal.y));
}

// A party's lamps, which hang round the player.
fn lamplight(pos: vec3f) -> vec3f {
    let away = pos - globals.player;
    return globals.lamplight * vec3f(0.85, 0.5, 0.22) / (1.0 + dot(away, away) / 22.0);
}

// A point's place in the shadow map, lifted off its surface so that it cannot shade itself.
fn shadow_place(pos: vec3f, normal: vec3f) -> vec3f {
    let lifted = pos + (normal * 1.6 + globals.sun_dir) * globals.shadow_texel;
    let place = (globals.shadow_from_world * vec4f(lifted, 1.0)).xyz;
    return vec3f(place.xy * vec2f(0.5, -0.5) + 0.5, place.z);
}

fn shadow_tap(place: vec3f, offset: vec2f) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, place.xy + offset / SHADOW_SIDE, place.z);
}

// 1 in the sun and 0 in shade.
fn sunshine(place: vec3f) -> f32 {
    var lit: f32;
    if SOFT_SHADOWS {
        lit = (shadow_tap(place, vec2f(0.9, 0.4)) + shadow_tap(place, vec2f(-0.4, 0.9))
            + shadow_tap(place, vec2f(-0.9, -0.4)) + shadow_tap(place, vec2f(0.4, -0.9))) / 4.0;
    } else {
        lit = shadow_tap(place, vec2f(0.0));
    }
    return select(lit, 1.0, any(abs(place - 0.5) > vec3f(0.5)));
}

// The band that runs through the grass ahead of a gust, 0 to 1.
fn gust_wave(pos: vec3f) -> f32 {
    let across = dot(pos.xz, vec2f(-globals.wind_dir.z, globals.wind_dir.x));
    let behind = globals.gust_front - dot(pos, globals.wind_dir) + 0.7 * sin(across * 0.6);
    return globals.gust_strength * smoothstep(-1.0, 0.5, behind) * (1.0 - smoothstep(0.5, 5.0, behind));
}

struct Surface {
    @builtin(position) clip: vec4f,
    @location(0) in_sun: vec3f,
    @location(1) in_shade: vec3f,
    @location(2) shadow: vec3f,
}

fn surface(pos: vec3f, normal: vec3f, colour: vec3f) -> Surface {
    let sky = skylight(normal) + lamplight(pos);
    let sun = globals.sun * max(dot(normal, globals.sun_dir), 0.0);
    let albedo = to_linear(colour);
    return Surface(clip(pos), hazed(albedo * (sky + sun), pos), hazed(albedo * sky, pos), shadow_place(pos, normal));
}

@fragment
fn surface_colour(in: Surface) -> @location(0) vec4f {
    return vec4f(mix(in.in_shade, in.in_sun, sunshine(in.shadow)), 1.0);
}
