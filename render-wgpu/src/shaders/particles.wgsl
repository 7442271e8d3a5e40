// Draws bursts of particles. One instance is a whole burst, and each particle's flight is worked out from its number.

// Its lengths are in the frame's units.
struct Burst {
    @location(0) origin: vec2<f32>,
    // From 0, when the particles are thrown, to 1, when the last has gone.
    @location(1) age: f32,
    // How far the fastest flies, and how far each has fallen by its end.
    @location(2) reach: f32,
    @location(3) fall: f32,
    // The radius of the biggest.
    @location(4) radius: f32,
    @location(5) seed: u32,
    @location(6) count: u32,
    // 1 for tumbling slips of paper, and 0 for dots.
    @location(7) is_confetti: u32,
    @location(8) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Pixels from the particle's centre, along its own axes.
    @location(0) local: vec2<f32>,
    @location(1) colour: vec4<f32>,
    // Half its width and height, and the radius of its corners, in pixels.
    @location(2) @interpolate(flat, either) half: vec2<f32>,
    @location(3) @interpolate(flat, either) corner_radius: f32,
}

// It is more than a burst has particles, so that no two bursts share a particle's random numbers.
const SEEDS_FOR_A_BURST: u32 = 64u;
// The least life, flight and radius of a particle, each as a fraction of the most.
const LEAST_LIFE: f32 = 0.6;
const LEAST_FLIGHT: f32 = 0.35;
const LEAST_RADIUS: f32 = 0.5;
// Particles spin by up to half of this each way, in radians over their life.
const SPIN_RANGE: f32 = 16.0;

// A slip's half length, and its half width when edge on and what that gains when face on, as fractions of its radius.
const SLIP_LENGTH: f32 = 1.3;
const SLIP_EDGE_ON: f32 = 0.15;
const SLIP_FACE_ON_GAIN: f32 = 0.65;
// How far a slip tumbles over in its life, in radians.
const SLIP_TUMBLE: f32 = 14.0;
// The radius of a slip's corners, as a fraction of its half width.
const SLIP_ROUNDING: f32 = 0.3;

// What sets one particle apart from the others. Each is from 0 to 1.
struct Luck {
    heading: f32,
    flight: f32,
    life: f32,
    radius: f32,
}

// Makes a particle's luck by hashing its seed. The multipliers are odd, and have no pattern in their bits.
fn luck_of(seed: u32) -> Luck {
    var bits = (seed * 4u + vec4(0u, 1u, 2u, 3u)) * 0x9e3779b9u;
    bits = (bits ^ (bits >> vec4(15u))) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> vec4(13u))) * 0x297a2d39u;
    // A float holds just 24 bits exactly, so the other 8 are dropped.
    let fractions = vec4<f32>(bits >> vec4(8u)) / f32(1u << 24u);
    return Luck(fractions.x, fractions.y, fractions.z, fractions.w);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, burst: Burst) -> Fragment {
    let particle = index / VERTICES_IN_A_QUAD;
    let luck = luck_of(burst.seed * SEEDS_FOR_A_BURST + particle);
    let age = min(burst.age / mix(LEAST_LIFE, 1.0, luck.life), 1.0);

    // Each particle flies somewhere in its own slice of the circle. It slows to a stop, and falls ever faster.
    let heading = (f32(particle) + luck.heading) / f32(max(burst.count, 1u)) * TAU;
    let life_left = 1.0 - age;
    let flown = burst.reach * mix(LEAST_FLIGHT, 1.0, luck.flight) * (1.0 - life_left * life_left * life_left);
    let fallen = burst.fall * age * age;
    let centre = burst.origin + flown * vec2(cos(heading), sin(heading)) + vec2(0.0, fallen);

    // It keeps most of its size until near its end.
    let radius = burst.radius * screen.scale * mix(LEAST_RADIUS, 1.0, luck.radius) * (1.0 - age * age * age);
    var half = vec2(radius);
    var corner_radius = radius;
    if burst.is_confetti == 1u {
        let face_on = abs(cos(age * SLIP_TUMBLE + luck.heading * TAU));
        half = radius * vec2(SLIP_LENGTH, SLIP_EDGE_ON + SLIP_FACE_ON_GAIN * face_on);
        corner_radius = half.y * SLIP_ROUNDING;
    }

    // The quad has a pixel to spare for the smoothed edge. One that is not wanted is shrunk to nothing.
    let is_alive = particle < burst.count && age < 1.0;
    let local = quad_corner(index % VERTICES_IN_A_QUAD) * (half + 1.0) * f32(is_alive);
    let spin = heading + age * (luck.life - 0.5) * SPIN_RANGE;
    let turned = mat2x2(cos(spin), sin(spin), -sin(spin), cos(spin)) * local;
    let position = to_clip_space(centre * screen.scale + turned);
    return Fragment(position, local, for_target(burst.colour), half, corner_radius);
}

@fragment
fn particles(in: Fragment) -> @location(0) vec4<f32> {
    let distance = distance_to_box(in.local, in.half, in.corner_radius);
    // A pixel whose centre is on the edge is half covered.
    let coverage = clamp(0.5 - distance, 0.0, 1.0);
    return vec4(in.colour.rgb, in.colour.a * coverage);
}
