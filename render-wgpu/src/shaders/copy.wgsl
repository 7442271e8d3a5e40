// Draws a sheet of a panorama on the target, either pixel for pixel or stretched.

// Every place here is in the target's pixels.
struct Copy {
    // The corners of what is drawn.
    @location(0) min: vec2<f32>,
    @location(1) max: vec2<f32>,
    // Where the top left of the source lies, and how big all of it is drawn.
    @location(2) source_origin: vec2<f32>,
    @location(3) source_size: vec2<f32>,
    @location(4) opacity: f32,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) @interpolate(flat, either) source_origin: vec2<f32>,
    // Where the pixel is in the source, from 0 to 1 each way.
    @location(1) in_source: vec2<f32>,
    @location(2) @interpolate(flat, either) opacity: f32,
}

@group(1) @binding(0) var source: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32, copy: Copy) -> Fragment {
    let pixel = mix(copy.min, copy.max, quad_corner(index) * 0.5 + 0.5);
    let in_source = (pixel - copy.source_origin) / copy.source_size;
    return Fragment(to_clip_space(pixel), copy.source_origin, in_source, copy.opacity);
}

@fragment
fn copies(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(textureLoad(source, vec2<i32>(in.position.xy - in.source_origin), 0).rgb, in.opacity);
}

@fragment
fn stretches(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(textureSampleLevel(source, smoothly, in.in_source, 0.0).rgb, in.opacity);
}
