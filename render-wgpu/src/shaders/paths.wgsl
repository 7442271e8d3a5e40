// Draws tessellated line art. Each edge is pushed out by a pixel on the screen and fades there, so it is smooth at any
// zoom without multisampling, which a software driver cannot afford.

// Its lengths are in the drawing's own units.
struct Vertex {
    // A point in a fill, or on the middle of a stroke.
    @location(0) point: vec2<f32>,
    // The way in which it is pushed out. It is zero inside a fill.
    @location(1) normal: vec2<f32>,
    // Which side of a stroke it lies on, as -1 or 1. It is 1 on the outside of a fill's rim or of a round end. It
    // is 0 inside a fill and at the centre of a round end, and such a vertex is not pushed out.
    @location(2) side: f32,
    // Half the width of a stroke. It is 0 for a fill and its rim.
    @location(3) half_width: f32,
    @location(4) colour: vec4<f32>,
}

struct Camera {
    // The columns of the matrix that takes a point of the drawing to the frame's x, y and w.
    @location(5) x: vec3<f32>,
    @location(6) y: vec3<f32>,
    @location(7) origin: vec3<f32>,
    // It multiplies every colour.
    @location(8) tint: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) colour: vec4<f32>,
    // The pixels from the middle of the line (x), and the distance at which it has faded out (y).
    @location(1) across: vec2<f32>,
}

const HALF_A_PIXEL: f32 = 0.5;

fn to_pixels(camera: Camera, point: vec2<f32>) -> vec2<f32> {
    let seen = camera.x * point.x + camera.y * point.y + camera.origin;
    return seen.xy / seen.z * screen.scale;
}

@vertex
fn vertex(in: Vertex, camera: Camera) -> Fragment {
    let centre = to_pixels(camera, in.point);
    let outward = to_pixels(camera, in.point + in.normal) - centre;
    let pixels_in_a_unit = max(length(outward) / max(length(in.normal), TINY), TINY);
    let half_width = in.half_width * pixels_in_a_unit;

    // A stroke that is thinner than a pixel is drawn a pixel wide, and fainter.
    var colour = for_target(in.colour * camera.tint);
    if half_width > 0.0 {
        colour.a *= min(half_width * 2.0, 1.0);
    }
    let fades_out_at = max(half_width, HALF_A_PIXEL) + HALF_A_PIXEL;
    let position = to_clip_space(centre + outward / pixels_in_a_unit * fades_out_at * abs(in.side));
    return Fragment(position, colour, vec2(in.side * fades_out_at, fades_out_at));
}

@fragment
fn paths(in: Fragment) -> @location(0) vec4<f32> {
    let from_middle = abs(in.across.x);
    let fades_out_at = in.across.y;
    let coverage = clamp(fades_out_at - from_middle, 0.0, 1.0);
    return vec4(in.colour.rgb, in.colour.a * coverage);
}
