// Draws lit meshes. Each is convex and has its back faces culled, so the order of drawing stands in for a depth buffer.

struct Vertex {
    @location(0) point: vec3<f32>,
    @location(1) normal: vec3<f32>,
}

struct Solid {
    // The columns of the matrix that takes a point of the mesh to the frame's x, y and w.
    @location(2) x: vec3<f32>,
    @location(3) y: vec3<f32>,
    @location(4) z: vec3<f32>,
    @location(5) origin: vec3<f32>,
    // The direction of the light, in the mesh's own axes.
    @location(6) light: vec3<f32>,
    @location(7) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) normal: vec3<f32>,
    @location(1) @interpolate(flat, either) light: vec3<f32>,
    @location(2) @interpolate(flat, either) colour: vec4<f32>,
}

// The brightness of a face that the light only grazes, and how much it gains by turning to face the light.
const GRAZED_BRIGHTNESS: f32 = 0.76;
const FACING_GAIN: f32 = 0.3;
// A highlight begins where a face is turned this squarely to the light, and at its brightest is this fraction white.
const HIGHLIGHT_FROM: f32 = 0.88;
const HIGHLIGHT_WHITENESS: f32 = 0.4;

@vertex
fn vertex(in: Vertex, solid: Solid) -> Fragment {
    let seen = mat3x3(solid.x, solid.y, solid.z) * in.point + solid.origin;
    let pixel = seen.xy / seen.z * screen.scale;
    // The depth is multiplied back in, so that the normal is interpolated in perspective.
    return Fragment(to_clip_space(pixel) * seen.z, in.normal, solid.light, solid.colour);
}

@fragment
fn solids(in: Fragment) -> @location(0) vec4<f32> {
    let facing = dot(normalize(in.normal), in.light);
    let shaded = in.colour.rgb * min(GRAZED_BRIGHTNESS + FACING_GAIN * facing, 1.0);
    let highlight = HIGHLIGHT_WHITENESS * smoothstep(HIGHLIGHT_FROM, 1.0, facing);
    return for_target(vec4(mix(shaded, vec3(1.0), highlight), in.colour.a));
}
