// The yard, the props and the grass, and the overlays on them.

struct Solid {
    @location(0) pos: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) bend: f32,
    @location(4) row_x: vec4f,
    @location(5) row_y: vec4f,
    @location(6) row_z: vec4f,
    @location(7) lean: vec3f,
    @location(8) tint: vec4f,
}

// The marks that `bend` may hold, as in mesh.rs.
const GROUND = -1.0;
const GLOWING = -2.0;

fn placed(in: Solid, local: vec4f) -> vec3f {
    return vec3f(dot(in.row_x, local), dot(in.row_y, local), dot(in.row_z, local));
}

fn solid_pos(in: Solid) -> vec3f {
    let pos = placed(in, vec4f(in.pos, 1.0));
    let toss = sin(pos.yzx * 1.9 + pos.zxy * 1.3 + globals.time * vec3f(5.1, 6.7, 4.3));
    let flutter = (toss * 0.5 + globals.wind_dir) * min(globals.wind_speed, 35.0) * 0.008;
    return pos + in.lean * in.bend + flutter * in.colour.a;
}

@vertex
fn solid(in: Solid) -> Surface {
    let pos = solid_pos(in);
    let normal = normalize(placed(in, vec4f(in.normal, 0.0)));
    // Flattened grass shows its pale side and bare ground its dust, so the ground itself carries the wave.
    var lit = surface(pos, normal, in.colour.rgb * in.tint.rgb + 0.09 * f32(in.bend == GROUND) * gust_wave(pos));
    if in.bend == GLOWING {
        lit.in_sun = in.colour.rgb;
        lit.in_shade = in.colour.rgb;
    }
    return lit;
}

struct Fading {
    @builtin(position) clip: vec4f,
    @location(0) in_sun: vec4f,
    @location(1) in_shade: vec4f,
    @location(2) shadow: vec3f,
}

// A tree, which thins out where it stands in front of the focus. At the picture's sides it frames the view.
// A building comes with an opacity of its own.
@vertex
fn fading(in: Solid) -> Fading {
    let pos = solid_pos(in);
    let lit = surface(pos, normalize(placed(in, vec4f(in.normal, 0.0))), in.colour.rgb * in.tint.rgb);
    let depth = dot(pos - globals.eye, globals.forward);
    let in_front = smoothstep(0.5, 2.5, globals.focus_depth - depth);
    let aside = smoothstep(0.75, 1.1, abs(lit.clip.x) / max(depth, 4.0));
    // Wood that is well away hides little, and may carry an anchor.
    let least = mix(0.75, 0.1, step(0.01, in.colour.a)) * smoothstep(1.0, 9.0, depth);
    let opacity = select(mix(1.0, least, in_front * (1.0 - aside)), in.tint.a, in.tint.a < 1.0);
    return Fading(lit.clip, vec4f(lit.in_sun, opacity), vec4f(lit.in_shade, opacity), lit.shadow);
}

@fragment
fn fading_colour(in: Fading) -> @location(0) vec4f {
    return mix(in.in_shade, in.in_sun, sunshine(in.shadow));
}

@vertex
fn solid_shadow(in: Solid) -> @builtin(position) vec4f {
    return globals.shadow_from_world * vec4f(solid_pos(in), 1.0);
}

// Three blades to a tuft, and one triangle to a blade.
@vertex
fn grass(@builtin(vertex_index) index: u32, @location(0) tuft: vec4f, @location(1) colour: vec4f) -> Surface {
    let root = tuft.xyz;
    let blade = f32(index / 3u);
    let corner = index % 3u;
    let angle = (colour.a + blade / 3.0) * TAU;
    let out = vec3f(cos(angle), 0.0, sin(angle));
    let wave = gust_wave(root);
    var pos = root + out * 0.025;
    var paint = colour.rgb * 0.94;
    if corner == 2u {
        let ripple = sin(dot(root, globals.wind_dir) * 1.4 - globals.time * 7.0 + colour.a * 2.5);
        let push = globals.wind_speed / 16.0 * (1.0 + 0.35 * ripple) + 2.0 * wave;
        pos += normalize(vec3f(0.0, 1.0, 0.0) + out * 0.4 + globals.wind_dir * push) * tuft.w * (1.2 - 0.15 * blade);
        paint = colour.rgb * vec3f(1.17, 1.14, 1.05) + 0.25 * wave;
    } else {
        pos += vec3f(-out.z, 0.0, out.x) * (f32(corner) - 0.5) * 0.04;
    }
    return surface(pos, vec3f(0.0, 1.0, 0.0), paint);
}

struct Mark {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

@vertex
fn overlay(@location(0) pos: vec3f, @location(1) colour: vec4f) -> Mark {
    // Drawn a little toward the eye, so that a mark laid on a surface shows.
    return Mark(clip(mix(pos, globals.eye, 0.002)), colour);
}

@fragment
fn mark_colour(in: Mark) -> @location(0) vec4f {
    return in.colour;
}
