// What every pipeline shares: the target's size, and how a colour is written to it.

struct Target {
    // In pixels.
    size: vec2<f32>,
    // Pixels in a unit.
    scale: f32,
    // 1 if the target encodes to sRGB by itself, and so must be given linear colour.
    linear: f32,
}

@group(0) @binding(0) var<uniform> screen: Target;

const TAU: f32 = 6.2831853;

fn clip(pixel: vec2<f32>) -> vec4<f32> {
    return vec4(pixel / screen.size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

fn encode(colour: vec4<f32>) -> vec4<f32> {
    let curve = pow((colour.rgb + 0.055) / 1.055, vec3(2.4));
    let linear = select(curve, colour.rgb / 12.92, colour.rgb <= vec3(0.04045));
    return vec4(mix(colour.rgb, linear, screen.linear), colour.a);
}

// The corners of a square from -1 to 1, as two triangles.
fn corner(index: u32) -> vec2<f32> {
    return vec2(f32((0x32u >> index) & 1u), f32((0x2cu >> index) & 1u)) * 2.0 - 1.0;
}
