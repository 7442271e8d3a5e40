// Tessellated line art. Each edge is pushed out by a pixel on the screen and fades there, so it is smooth at any
// zoom without multisampling, which a software driver cannot afford.

struct Vertex {
    @location(0) point: vec2<f32>,
    @location(1) normal: vec2<f32>,
    // Which side of the line it lies on (-1, 0 or 1), and half the line's width: 0 for the rim of a fill.
    @location(2) side_width: vec2<f32>,
    @location(3) colour: vec4<f32>,
}

struct Camera {
    @location(4) x: vec3<f32>,
    @location(5) y: vec3<f32>,
    @location(6) origin: vec3<f32>,
    @location(7) tint: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    // Pixels from the middle of the line, and the distance at which it has faded out.
    @location(1) across: vec2<f32>,
}

fn project(camera: Camera, point: vec2<f32>) -> vec2<f32> {
    let p = camera.x * point.x + camera.y * point.y + camera.origin;
    return p.xy / p.z * screen.scale;
}

@vertex
fn vertex(in: Vertex, camera: Camera) -> Fragment {
    let centre = project(camera, in.point);
    let outward = project(camera, in.point + in.normal) - centre;
    let zoom = max(length(outward) / max(length(in.normal), 1e-6), 1e-6);
    let half = in.side_width.y * zoom;
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    let reach = max(half, 0.5) + 0.5;
    var colour = encode(in.colour * camera.tint);
    colour.a *= select(1.0, min(half * 2.0, 1.0), half > 0.0);
    return Fragment(clip(centre + outward / zoom * reach), colour, vec2(in.side_width.x * reach, reach));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour.rgb, in.colour.a * clamp(in.across.y - abs(in.across.x), 0.0, 1.0));
}
