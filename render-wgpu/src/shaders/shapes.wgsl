// Draws shapes. Each is one quad, in which every pixel is coloured by its distance from the shape's edge.
//
// Each form has an entry point of its own, because a software driver runs every branch of a shader for every pixel.

// But for its centre, its lengths are in its own units, which its axes turn into the frame's.
struct Shape {
    @location(0) centre: vec2<f32>,
    // Half its width and height.
    @location(1) half: vec2<f32>,
    // Where its x axis points (xy), and where its y axis does (zw).
    @location(2) axes: vec4<f32>,
    @location(3) corner_radius: f32,
    // Above 0, only a band this wide is drawn, inside the edge.
    @location(4) outline: f32,
    // The edge fades over this distance each way.
    @location(5) blur: f32,
    // Its count of points or petals (x), and a star's inner radius or an arc's sweep (y).
    @location(6) form: vec2<f32>,
    @location(7) top_colour: vec4<f32>,
    @location(8) bottom_colour: vec4<f32>,
    // The corners of the part of it that is drawn.
    @location(9) part_min: vec2<f32>,
    @location(10) part_max: vec2<f32>,
}

// Its lengths are in the shape's own units.
struct Fragment {
    @builtin(position) position: vec4<f32>,
    // Where the pixel is, from the shape's centre.
    @location(0) local: vec2<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) @interpolate(flat, either) half: vec2<f32>,
    @location(3) @interpolate(flat, either) corner_radius: f32,
    // How far inside the edge the colour goes on.
    @location(4) @interpolate(flat, either) thickness: f32,
    // One over the width in which the edge fades.
    @location(5) @interpolate(flat, either) sharpness: f32,
    @location(6) @interpolate(flat, either) form: vec2<f32>,
}

// The thickness of a shape that is filled, which is more than any shape measures.
const FILLED_THICKNESS: f32 = 1e6;
// An edge that is not blurred fades over this many pixels.
const SMOOTHING_PIXELS: f32 = 1.5;

@vertex
fn vertex(@builtin(vertex_index) index: u32, shape: Shape) -> Fragment {
    let axes_in_pixels = mat2x2(shape.axes.xy, shape.axes.zw) * screen.scale;
    let units_in_a_pixel = inverseSqrt(max(abs(determinant(axes_in_pixels)), TINY));
    let reach = shape.half + shape.blur + units_in_a_pixel;
    let local = clamp(quad_corner(index) * reach, shape.part_min, shape.part_max);
    let fraction_of_way_down = local.y / reach.y * 0.5 + 0.5;

    var out: Fragment;
    out.position = to_clip_space(shape.centre * screen.scale + axes_in_pixels * local);
    out.local = local;
    out.colour = for_target(mix(shape.top_colour, shape.bottom_colour, fraction_of_way_down));
    out.half = shape.half;
    out.corner_radius = min(shape.corner_radius, min(shape.half.x, shape.half.y));
    out.thickness = select(FILLED_THICKNESS, shape.outline, shape.outline > 0.0);
    out.sharpness = 1.0 / (SMOOTHING_PIXELS * units_in_a_pixel + 2.0 * shape.blur);
    out.form = shape.form;
    return out;
}

// Returns how much of a pixel is inside an edge, from 0 to 1, given how far outside that its centre is.
fn coverage(distance: f32, sharpness: f32) -> f32 {
    return smoothstep(0.0, 1.0, 0.5 - distance * sharpness);
}

// Returns the colour of a pixel that is some distance outside the shape's edge.
fn paint(in: Fragment, distance: f32) -> vec4<f32> {
    let in_shape = coverage(distance, in.sharpness);
    let in_hole = coverage(distance + in.thickness, in.sharpness);
    return vec4(in.colour.rgb, in.colour.a * (in_shape - in_hole));
}

// Colours the parts of a box that are far from its edge.
@fragment
fn interiors(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}

@fragment
fn boxes(in: Fragment) -> @location(0) vec4<f32> {
    return paint(in, distance_to_box(in.local, in.half, in.corner_radius));
}

// Each function below returns how far a point is outside a figure. Inside, that is negative. The figure is centred on
// the origin with y upward, and reaches to `radius`.

// Returns the point at a distance of 1 from the origin, at an angle clockwise from the top.
fn clockwise_from_top(angle: f32) -> vec2<f32> {
    return vec2(sin(angle), cos(angle));
}

// Every half of a star's point, or of a flower's petal, is alike. So a pixel is folded into the half of the top one.
struct Wedge {
    // The angle that the half takes up.
    angle: f32,
    // Where the pixel lies in it.
    point: vec2<f32>,
}

// Folds a point into the wedge at the top of a figure that has `count` points or petals.
fn fold(point: vec2<f32>, count: f32) -> Wedge {
    let angle = 0.5 * TAU / max(count, 1.0);
    let fraction_of_angle = abs(fract(turns_to(point) * count + 0.5) * 2.0 - 1.0);
    return Wedge(angle, length(point) * clockwise_from_top(fraction_of_angle * angle));
}

// Returns how far a point is from the line between two others. It is negative on the right of that line.
fn distance_to_edge(point: vec2<f32>, start: vec2<f32>, end: vec2<f32>) -> f32 {
    let edge = end - start;
    let offset = point - start;
    let nearest = edge * clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0);
    let distance = length(offset - nearest);
    let is_on_left = edge.x * offset.y > edge.y * offset.x;
    return select(-distance, distance, is_on_left);
}

fn distance_to_star(wedge: Wedge, radius: f32, rounding: f32, inner_fraction: f32) -> f32 {
    // A rounded star is all that lies within the rounding of a smaller, sharp one.
    let sharp_radius = radius - rounding;
    let tip = vec2(0.0, sharp_radius);
    let notch = sharp_radius * inner_fraction * clockwise_from_top(wedge.angle);
    return distance_to_edge(wedge.point, tip, notch) - rounding;
}

// The centre and the radius of a heart's right lobe, and how far down its tip is, as fractions of the heart's radius.
const LOBE_CENTRE: vec2<f32> = vec2(0.44, 0.34);
const LOBE_RADIUS: f32 = 0.56;
const TIP_DROP: f32 = 0.92;

// Each half of a heart is a big circle for the lobe, a small one for the tip, and the tangents that join the two.
fn distance_to_heart(point: vec2<f32>, radius: f32, tip_radius: f32) -> f32 {
    let mirrored = vec2(abs(point.x), point.y);
    let lobe = LOBE_CENTRE * radius;
    let lobe_radius = LOBE_RADIUS * radius;
    let tip = vec2(0.0, tip_radius - TIP_DROP * radius);

    // The point is measured from the tip: y runs towards the lobe, and x is the distance to either side.
    let tip_to_lobe = length(lobe - tip);
    let axis = (lobe - tip) / tip_to_lobe;
    let offset = mirrored - tip;
    let from_tip = vec2(abs(offset.x * axis.y - offset.y * axis.x), dot(offset, axis));

    let slope = (tip_radius - lobe_radius) / tip_to_lobe;
    let tangent_normal = vec2(sqrt(1.0 - slope * slope), slope);
    let along_tangent = dot(from_tip, vec2(-tangent_normal.y, tangent_normal.x));
    let tangent_length = tangent_normal.x * tip_to_lobe;

    var distance = dot(from_tip, tangent_normal) - tip_radius;
    if along_tangent > tangent_length {
        distance = length(mirrored - lobe) - lobe_radius;
    } else if along_tangent < 0.0 {
        distance = length(from_tip) - tip_radius;
    }
    return distance;
}

// The radius of a flower's petal, and of its middle, as fractions of the flower's.
const PETAL_RADIUS: f32 = 0.4;
const MIDDLE_RADIUS: f32 = 0.55;

fn distance_to_flower(point: vec2<f32>, wedge: Wedge, radius: f32) -> f32 {
    let petal_radius = radius * PETAL_RADIUS;
    let to_petal = length(wedge.point - vec2(0.0, radius - petal_radius)) - petal_radius;
    let to_middle = length(point) - radius * MIDDLE_RADIUS;
    return min(to_petal, to_middle);
}

// An arc is a part of a ring, with round ends.
//
// `turns` is how far round the point is, and `sweep` is how far round the arc goes, both clockwise from the top.
fn distance_to_arc(point: vec2<f32>, turns: f32, radius: f32, half_width: f32, sweep: f32) -> f32 {
    let middle_radius = radius - half_width;
    let start = vec2(0.0, middle_radius);
    let end = middle_radius * clockwise_from_top(sweep * TAU);
    let to_nearer_end = min(length(point - start), length(point - end));
    let to_ring = abs(length(point) - middle_radius);
    return select(to_nearer_end, to_ring, turns <= sweep) - half_width;
}

// Returns where a pixel is in its figure, which is worked out as if it were as tall as it is wide, with y upward.
fn point_in_figure(in: Fragment) -> vec2<f32> {
    return vec2(in.local.x, -in.local.y * in.half.x / in.half.y);
}

// Returns how far round a point is, clockwise from the top.
fn turns_to(point: vec2<f32>) -> f32 {
    return fract(atan2(point.x, point.y + TINY) / TAU);
}

@fragment
fn stars(in: Fragment) -> @location(0) vec4<f32> {
    let wedge = fold(point_in_figure(in), in.form.x);
    return paint(in, distance_to_star(wedge, in.half.x, in.corner_radius, in.form.y));
}

@fragment
fn hearts(in: Fragment) -> @location(0) vec4<f32> {
    return paint(in, distance_to_heart(point_in_figure(in), in.half.x, in.corner_radius));
}

@fragment
fn flowers(in: Fragment) -> @location(0) vec4<f32> {
    let point = point_in_figure(in);
    return paint(in, distance_to_flower(point, fold(point, in.form.x), in.half.x));
}

@fragment
fn arcs(in: Fragment) -> @location(0) vec4<f32> {
    let point = point_in_figure(in);
    return paint(in, distance_to_arc(point, turns_to(point), in.half.x, in.corner_radius, in.form.y));
}
