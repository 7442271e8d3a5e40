// Copies a panorama's cached pixels to the target, one for one.

// Every place here is in the target's pixels.
struct Copy {
    // The corners of what is drawn.
    @location(0) min: vec2<f32>,
    @location(1) max: vec2<f32>,
    // Where the top left of the source lies.
    @location(2) source_origin: vec2<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) source_origin: vec2<f32>,
}

@group(1) @binding(0) var source: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32, copy: Copy) -> Fragment {
    let from_0_to_1 = quad_corner(index) * 0.5 + 0.5;
    return Fragment(to_clip_space(mix(copy.min, copy.max, from_0_to_1)), copy.source_origin);
}

@fragment
fn copies(in: Fragment) -> @location(0) vec4<f32> {
    return textureLoad(source, vec2<i32>(in.position.xy - in.source_origin), 0);
}
