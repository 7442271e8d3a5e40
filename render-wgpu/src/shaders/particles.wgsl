// Bursts of particles. One instance is a whole burst, and each particle's flight is worked out from its number.

struct Burst {
    @location(0) origin: vec2<f32>,
    // Age, reach, fall, radius.
    @location(1) flight: vec4<f32>,
    // Seed, count, 1 for confetti.
    @location(2) kind: vec3<u32>,
    @location(3) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) colour: vec4<f32>,
    // Half size and corner radius, in pixels.
    @location(2) @interpolate(flat, either) size: vec3<f32>,
}

// Four numbers from 0 to 1.
fn scatter(seed: u32) -> vec4<f32> {
    var bits = (seed * 4u + vec4(0u, 1u, 2u, 3u)) * 0x9e3779b9u;
    bits = (bits ^ (bits >> vec4(15u))) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> vec4(13u))) * 0x297a2d39u;
    return vec4<f32>(bits >> vec4(8u)) / 16777216.0;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, burst: Burst) -> Fragment {
    let particle = index / 6u;
    let random = scatter(burst.kind.x * 64u + particle);
    let age = min(burst.flight.x / mix(0.6, 1.0, random.z), 1.0);
    let heading = (f32(particle) + random.x) / f32(max(burst.kind.y, 1u)) * TAU;
    let flown = burst.flight.y * mix(0.35, 1.0, random.y) * (1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age));
    let centre = burst.origin + flown * vec2(cos(heading), sin(heading)) + vec2(0.0, burst.flight.z * age * age);

    let radius = burst.flight.w * screen.scale * mix(0.5, 1.0, random.w) * (1.0 - age * age * age);
    let confetti = burst.kind.z == 1u;
    let half = radius * select(vec2(1.0), vec2(1.3, 0.15 + 0.65 * abs(cos(age * 14.0 + random.x * TAU))), confetti);
    let alive = particle < burst.kind.y && age < 1.0;
    let local = corner(index % 6u) * (half + 1.0) * f32(alive);
    let spin = heading + age * (random.z - 0.5) * 16.0;
    let turned = mat2x2(cos(spin), sin(spin), -sin(spin), cos(spin)) * local;
    let rounding = select(radius, half.y * 0.3, confetti);
    return Fragment(clip(centre * screen.scale + turned), local, encode(burst.colour), vec3(half, rounding));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let q = abs(in.local) - in.size.xy + in.size.z;
    let distance = length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - in.size.z;
    return vec4(in.colour.rgb, in.colour.a * clamp(0.5 - distance, 0.0, 1.0));
}
