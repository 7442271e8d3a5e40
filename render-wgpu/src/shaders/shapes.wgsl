// Instanced shapes, smoothed by their signed distance. Boxes cover most of a screen's pixels, so they have an entry
// point of their own, which a software driver runs much faster.

struct Shape {
    @location(0) centre_half: vec4<f32>,
    @location(1) axes: vec4<f32>,
    // Corner radius, outline width, blur.
    @location(2) edge: vec3<f32>,
    // Which form, and its two numbers.
    @location(3) form: vec3<f32>,
    @location(4) top: vec4<f32>,
    @location(5) bottom: vec4<f32>,
    // The corners of the part of it that is drawn, in its own units.
    @location(6) part: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) colour: vec4<f32>,
    // Half size, corner radius, outline width.
    @location(2) @interpolate(flat, either) size: vec4<f32>,
    // The form's three numbers, and 1 over the width of the edge.
    @location(3) @interpolate(flat, either) form: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, shape: Shape) -> Fragment {
    let axes = mat2x2(shape.axes.xy, shape.axes.zw) * screen.scale;
    let pixel = inverseSqrt(max(abs(determinant(axes)), 1e-6));
    let half = shape.centre_half.zw;
    let reach = half + shape.edge.z + pixel;
    let local = clamp(corner(index) * reach, shape.part.xy, shape.part.zw);
    let height = local.y / reach.y * 0.5 + 0.5;
    return Fragment(
        clip(shape.centre_half.xy * screen.scale + axes * local),
        local,
        encode(mix(shape.top, shape.bottom, height)),
        vec4(half, min(shape.edge.x, min(half.x, half.y)), select(1e6, shape.edge.y, shape.edge.y > 0.0)),
        vec4(shape.form, 1.0 / (1.5 * pixel + 2.0 * shape.edge.z)),
    );
}

fn paint(in: Fragment, distance: f32) -> vec4<f32> {
    let t = clamp(0.5 - vec2(distance, distance + in.size.w) * in.form.w, vec2(0.0), vec2(1.0));
    let cover = t * t * (3.0 - 2.0 * t);
    return vec4(in.colour.rgb, in.colour.a * (cover.x - cover.y));
}

@fragment
fn flats(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}

@fragment
fn boxes(in: Fragment) -> @location(0) vec4<f32> {
    let q = abs(in.local) - in.size.xy + in.size.z;
    return paint(in, length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - in.size.z);
}

// The distance to the segment from a to b, negative on its inner side.
fn to_edge(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> f32 {
    let along = b - a;
    let to = p - a;
    let away = length(to - along * clamp(dot(to, along) / dot(along, along), 0.0, 1.0));
    return select(-away, away, along.x * to.y > along.y * to.x);
}

@fragment
fn figures(in: Fragment) -> @location(0) vec4<f32> {
    let radius = in.size.x;
    let rounding = in.size.z;
    let core = radius - rounding;
    let p = vec2(in.local.x, -in.local.y * in.size.x / in.size.y);
    let turn = fract(atan2(p.x, p.y + 1e-6) / TAU);

    // Stars and flowers fold into half of one point or petal, which lies along +y.
    let wedge = 0.5 * TAU / max(in.form.y, 1.0);
    let angle = abs(fract(turn * in.form.y + 0.5) * 2.0 - 1.0) * wedge;
    let folded = length(p) * vec2(sin(angle), cos(angle));

    var distance: f32;
    if in.form.x < 1.5 {
        distance = to_edge(folded, vec2(0.0, core), core * in.form.z * vec2(sin(wedge), cos(wedge))) - rounding;
    } else if in.form.x < 2.5 {
        // Half a heart is a circle, and its tangent down to the tip.
        let q = vec2(abs(p.x), p.y);
        let lobe = vec2(0.44, 0.34) * radius;
        let tip = vec2(0.0, rounding - 0.92 * radius);
        let length_between = length(lobe - tip);
        let axis = (lobe - tip) / length_between;
        let r = vec2(abs((q - tip).x * axis.y - (q - tip).y * axis.x), dot(q - tip, axis));
        let slope = (rounding - 0.56 * radius) / length_between;
        let normal = vec2(sqrt(1.0 - slope * slope), slope);
        let along = dot(r, vec2(-normal.y, normal.x));
        distance = select(dot(r, normal) - rounding, length(r) - rounding, along < 0.0);
        distance = select(distance, length(q - lobe) - 0.56 * radius, along > normal.x * length_between);
    } else if in.form.x < 3.5 {
        let petal = radius * 0.4;
        distance = min(length(folded - vec2(0.0, radius - petal)) - petal, length(p) - radius * 0.55);
    } else {
        let end = core * vec2(sin(in.form.z * TAU), cos(in.form.z * TAU));
        let to_ends = min(length(p - vec2(0.0, core)), length(p - end));
        distance = select(to_ends, abs(length(p) - core), turn <= in.form.z) - rounding;
    }
    return paint(in, distance);
}
