// Lit meshes. Each is convex and has its back faces culled, so the order of drawing stands in for a depth buffer.

struct Solid {
    // Columns of the matrix that takes a point of the mesh to the frame's x, y and w.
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

@vertex
fn vertex(@location(0) point: vec3<f32>, @location(1) normal: vec3<f32>, solid: Solid) -> Fragment {
    let p = mat3x3(solid.x, solid.y, solid.z) * point + solid.origin;
    return Fragment(clip(p.xy / p.z * screen.scale) * p.z, normal, solid.light, solid.colour);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let facing = dot(normalize(in.normal), in.light);
    let shaded = in.colour.rgb * min(0.76 + 0.3 * facing, 1.0);
    return encode(vec4(mix(shaded, vec3(1.0), 0.4 * smoothstep(0.88, 1.0, facing)), in.colour.a));
}
