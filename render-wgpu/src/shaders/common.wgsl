// What every shader shares. It is put before each of the others.
//
// `pipelines.rs` adds the constant `WANTS_LINEAR`, which is true if the target encodes to sRGB by itself.

// The texture that is being drawn on.
struct Target {
    // Its width and height in pixels.
    size: vec2<f32>,
    // The pixels in one of the frame's units.
    scale: f32,
    // A browser needs a uniform to fill a multiple of 16 bytes.
    padding: f32,
}

// It cannot be called `target`, which is a reserved word.
@group(0) @binding(0) var<uniform> screen: Target;

const TAU: f32 = 6.2831853;
// A number that is too small to see, which stands in for zero where that would be divided by.
const TINY: f32 = 1e-6;
const VERTICES_IN_A_QUAD: u32 = 6u;

// Turns a place in pixels from the top left into clip space, which runs from -1 to 1 with y upward.
fn to_clip_space(pixel: vec2<f32>) -> vec4<f32> {
    return vec4(pixel / screen.size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
}

// The numbers of the sRGB standard's curve, which is straight near black.
const SRGB_STRAIGHT_UP_TO: f32 = 0.04045;
const SRGB_STRAIGHT_SLOPE: f32 = 12.92;
const SRGB_OFFSET: f32 = 0.055;
const SRGB_GAMMA: f32 = 2.4;

// Turns an sRGB colour into what the target must be given to show it.
fn for_target(colour: vec4<f32>) -> vec4<f32> {
    if !WANTS_LINEAR {
        return colour;
    }
    let curved = pow((colour.rgb + SRGB_OFFSET) / (1.0 + SRGB_OFFSET), vec3(SRGB_GAMMA));
    let straight = colour.rgb / SRGB_STRAIGHT_SLOPE;
    let linear = select(curved, straight, colour.rgb <= vec3(SRGB_STRAIGHT_UP_TO));
    return vec4(linear, colour.a);
}

// Returns one of the six corners of the two triangles that make a square from -1 to 1.
fn quad_corner(index: u32) -> vec2<f32> {
    let is_right = index == 1u || index == 4u || index == 5u;
    let is_bottom = index == 2u || index == 3u || index == 5u;
    return select(vec2(-1.0), vec2(1.0), vec2(is_right, is_bottom));
}

// Returns how far a point is outside a box with round corners that is centred on the origin. Inside, it is negative.
fn distance_to_box(point: vec2<f32>, half: vec2<f32>, corner_radius: f32) -> f32 {
    // Such a box is all that lies within the corners' radius of a smaller box with sharp corners.
    let past_sides = abs(point) - half + corner_radius;
    let outside = length(max(past_sides, vec2(0.0)));
    let inside = min(max(past_sides.x, past_sides.y), 0.0);
    return outside + inside - corner_radius;
}
