// The sky, and what falls or blows through it. All of it is pure in time, so it rewinds with the storm.

struct Sky {
    @builtin(position) clip: vec4f,
    @location(0) dir: vec3f,
}

// One triangle over the whole picture, behind everything.
@vertex
fn sky(@builtin(vertex_index) index: u32) -> Sky {
    let at = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let aside = at - vec2f(globals.centre_x, globals.centre_y);
    return Sky(vec4f(at, 1.0, 1.0), globals.forward + globals.right * aside.x + globals.up * aside.y);
}

// Rolling noise from -1 to 1: waves bent by one another.
fn billows(at: vec2f) -> f32 {
    var place = at;
    var weight = 0.55;
    var sum = 0.0;
    for (var octave = 0u; octave < CLOUD_OCTAVES; octave++) {
        let wave = sin(place + 1.2 * sin(place.yx * 0.63 + 1.7));
        sum += weight * wave.x * wave.y;
        place = mat2x2f(1.7, 1.2, -1.2, 1.7) * place + 3.1;
        weight *= 0.52;
    }
    return sum;
}

@fragment
fn sky_colour(in: Sky) -> @location(0) vec4f {
    let dir = normalize(in.dir);
    let height = max(dir.y, 0.0);
    var light = mix(globals.horizon, globals.zenith, 1.0 - exp(-4.5 * height));
    let cloud = billows(dir.xz / (height + 0.16) * 2.0 + globals.time * vec2f(0.07, 0.1));
    let cover = smoothstep(0.1, 0.32, cloud + 0.35 * globals.gloom) * smoothstep(0.01, 0.12, height);
    let bright = globals.horizon * 0.75 + globals.sun * mix(0.42, 0.02, globals.gloom);
    let belly = mix(globals.horizon * 0.85, globals.zenith * 0.8, globals.gloom);
    light = mix(light, mix(bright, belly, smoothstep(0.25, 0.8, cloud + 0.3 * globals.gloom)), 0.9 * cover);
    let toward_sun = max(dot(dir, globals.sun_dir), 0.0);
    light += globals.sun * (0.25 * pow(toward_sun, 40.0) + smoothstep(0.9993, 0.9996, toward_sun)) * (1.0 - 0.8 * globals.gloom);
    return vec4f(to_screen(light), 1.0);
}

// The box in which things fall. It wraps round the view, and what is in it stays put in the yard.
const AIR = vec3f(24.0, 11.0, 24.0);

struct Streak {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
    // From -1 to 1, across it and along it.
    @location(1) place: vec2f,
}

@fragment
fn streak_colour(in: Streak) -> @location(0) vec4f {
    return vec4f(in.colour.rgb, min(in.colour.a * (1.0 - smoothstep(0.6, 1.1, length(in.place))), 1.0));
}

// A streak as two triangles. Each lives briefly, then starts again somewhere else, so a change of wind
// turns the streaks without sweeping them about. `size` is a length and a width.
fn streak(index: u32, seed: u32, velocity: vec3f, life: f32, size: vec2f, colour: vec4f) -> Streak {
    let lives = globals.time / life + random3(vec2u(seed, 7u)).x;
    let age = fract(lives);
    let drawn = random3(vec2u(seed, u32(lives) + 8u));
    let middle = globals.rain_centre + (fract(drawn - globals.rain_centre / AIR) - 0.5) * AIR;
    let head = middle + velocity * (age - 0.5) * life;
    let along = normalize(velocity);
    let distance = length(head - globals.eye);
    // One that is thinner than a pixel is drawn wider and fainter, so that it does not flicker.
    let width = max(size.y, 1.5 * max(distance * globals.pixel_angle, globals.least_drop_width));
    let across = normalize(cross(along, head - globals.eye)) * width / 2.0;
    let tail = f32(index >> 1u);
    let side = f32(index & 1u) * 2.0 - 1.0;
    let pos = head - along * size.x * tail + across * side;
    let fade = min(sin(age * TAU / 2.0) * 2.0, 1.0) * smoothstep(1.5, 5.0, distance) * sqrt(size.y / width);
    let paint = colour.rgb * to_screen(globals.ambient + globals.sun);
    return Streak(clip(pos), vec4f(paint, colour.a * fade * (1.0 - 0.7 * tail)), vec2f(side, 2.0 * tail - 1.0));
}

fn wind() -> vec3f {
    return globals.wind_dir * globals.wind_speed;
}

// Large drops fall at about 9 m/s, and 20 mm hailstones at 19.
@vertex
fn rain(@builtin(vertex_index) index: u32, @builtin(instance_index) seed: u32) -> Streak {
    let velocity = wind() * 0.6 - vec3f(0.0, 9.0, 0.0);
    return streak(index, seed, velocity, 0.35, vec2f(0.05 * length(velocity), 0.007), vec4f(0.95, 1.0, 1.1, 0.7));
}

@vertex
fn hail(@builtin(vertex_index) index: u32, @builtin(instance_index) seed: u32) -> Streak {
    return streak(index, seed + 50000u, wind() * 0.4 - vec3f(0.0, 19.0, 0.0), 0.3, vec2f(0.07, 0.036), vec4f(1.25, 1.25, 1.25, 1.4));
}

@vertex
fn leaves(@builtin(vertex_index) index: u32, @builtin(instance_index) seed: u32) -> Streak {
    let own = random3(vec2u(seed, 3u));
    let width = 0.02 + 0.04 * abs(sin(globals.time * 11.0 + own.x * TAU));
    let colour = mix(vec3f(0.45, 0.58, 0.3), vec3f(0.8, 0.65, 0.35), own.z);
    return streak(index, seed + 90000u, wind() * 0.65 + (own - 0.5) * 3.0, 1.1, vec2f(0.14, width), vec4f(colour, 1.5));
}
