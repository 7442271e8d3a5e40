// Copies kept pixels to the target, one for one.

struct Copy {
    // In the target's pixels: the corners of what is drawn, and where the first kept pixel lies.
    @location(0) bounds: vec4<f32>,
    @location(1) corner: vec2<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) corner: vec2<f32>,
}

@group(1) @binding(0) var kept: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32, copy: Copy) -> Fragment {
    return Fragment(clip(mix(copy.bounds.xy, copy.bounds.zw, corner(index) * 0.5 + 0.5)), copy.corner);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return textureLoad(kept, vec2<i32>(in.position.xy - in.corner), 0);
}
