//! Checks drawn pixels against geometry worked out on paper.

use std::f32::consts::PI;
use std::sync::Arc;

use huebox_core::ports::frame::{
    Align, Area, Burst, Colour, Contour, Drawing, Form, Item, Layer, Mesh, Path, Placed, Point, Shape, Solid, Text,
};

use super::*;

const BLACK: Colour = Colour([0, 0, 0, 255]);
const WHITE: Colour = Colour([255; 4]);
const CLAY: Colour = Colour([200, 100, 50, 255]);

/// The pixels in a unit. Every frame here is 100 units square.
const SCALE: f32 = 2.0;
const CENTRE: Point = [50.0, 50.0];
/// Half the width and height of every shape.
const RADIUS: f32 = 40.0;
/// It lies a little off the grid of pixels, so that its edges must be smoothed.
const DIAMOND: &[Point] = &[[50.0, 10.3], [90.0, 50.3], [50.0, 90.3], [10.0, 50.3]];

fn frame(items: Vec<Item>) -> Frame {
    let layers = vec![Layer { items, ..Layer::default() }];
    Frame { size: [200, 200], scale: SCALE, background: BLACK, layers }
}

fn shape(form: Form, round: f32, colour: Colour) -> Item {
    Item::Shape(Shape {
        form,
        centre: CENTRE,
        half: [RADIUS, RADIUS],
        axes: [[1.0, 0.0], [0.0, 1.0]],
        round,
        fill: [colour, colour],
        outline: 0.0,
        blur: 0.0,
    })
}

fn drawing(path: Path) -> Item {
    let drawing = Arc::new(Drawing { paths: vec![path] });
    let identity = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    Item::Drawing(Placed { drawing, transform: identity, tint: WHITE })
}

fn filled(contours: &[&[Point]], colour: Colour) -> Item {
    let contours = contours.iter().map(|points| Contour { points: points.to_vec(), closed: true }).collect();
    drawing(Path { contours, fill: Some(colour), even_odd: true, stroke: None })
}

fn stroked(points: &[Point], width: f32) -> Item {
    let contours = vec![Contour { points: points.to_vec(), closed: false }];
    drawing(Path { contours, fill: None, even_odd: true, stroke: Some((WHITE, width)) })
}

fn burst(age: f32, colour: Colour) -> Item {
    let origin = CENTRE;
    Item::Burst(Burst { origin, colour, seed: 1, count: 8, age, reach: 30.0, fall: 0.0, radius: 5.0, confetti: false })
}

/// Returns a solid of one triangle over the centre, whose normal points at the viewer.
fn triangle(corners: [u32; 3], light: [f32; 3]) -> Item {
    let normal = [0.0, 0.0, 1.0];
    let vertices = vec![[[-1.0, -1.0, 0.0], normal], [[2.0, -1.0, 0.0], normal], [[-1.0, 2.0, 0.0], normal]];
    let mesh = Arc::new(Mesh { vertices, triangles: vec![corners] });
    let transform = [[20.0, 0.0, 0.0], [0.0, 20.0, 0.0], [0.0, 0.0, 0.0], [50.0, 50.0, 1.0]];
    Item::Solid(Solid { mesh, transform, light, colour: CLAY })
}

fn centre_pixel(offscreen: &mut Offscreen, frame: &Frame) -> [u8; 4] {
    offscreen.picture(frame).unwrap().pixel(100, 100).unwrap()
}

/// Returns how red each of a frame's pixels is, which on black tells how far white covers it.
fn reds(offscreen: &mut Offscreen, frame: &Frame) -> Vec<u8> {
    let picture = offscreen.picture(frame).unwrap();
    picture.pixels.iter().map(|[red, ..]| *red).collect()
}

fn bright_pixels(offscreen: &mut Offscreen, frame: &Frame) -> usize {
    reds(offscreen, frame).iter().filter(|red| **red > 127).count()
}

#[test]
fn shapes_and_paths_cover_their_true_area_with_smooth_edges() {
    let mut offscreen = Offscreen::new().unwrap();
    let hole: &[Point] = &[[40.0, 40.0], [60.0, 40.0], [60.0, 60.0], [40.0, 60.0]];
    // The star is ten triangles. The half ring and the stroke are each a band, and two ends that make a circle.
    let star_area = 10.0 * RADIUS * (RADIUS / 2.0) * (PI / 5.0).sin() / 2.0;
    let cases = [
        ("circle", shape(Form::Box, RADIUS, WHITE), PI * RADIUS * RADIUS),
        ("star", shape(Form::Star { points: 5, inner: 0.5 }, 0.0, WHITE), star_area),
        ("half ring", shape(Form::Arc { sweep: 0.5 }, 5.0, WHITE), PI * 35.0 * 10.0 + PI * 5.0 * 5.0),
        ("fill with a hole", filled(&[DIAMOND, hole], WHITE), 80.0 * 80.0 / 2.0 - 20.0 * 20.0),
        ("stroke", stroked(&[[20.0, 20.0], [80.0, 65.0]], 8.0), 75.0 * 8.0 + PI * 4.0 * 4.0),
        ("dot", stroked(&[CENTRE, CENTRE], 2.0 * RADIUS), PI * RADIUS * RADIUS),
    ];
    for (name, item, true_area) in cases {
        let reds = reds(&mut offscreen, &frame(vec![item]));
        let covered_pixels: f32 = reds.iter().map(|red| f32::from(*red) / 255.0).sum();
        let area = covered_pixels / (SCALE * SCALE);
        assert!((area / true_area - 1.0).abs() < 0.03, "{name} covers {area}, not {true_area}");
        let partly_covered = reds.iter().filter(|red| (20..235).contains(*red)).count();
        assert!(partly_covered > 100, "{name} has a jagged edge");
    }
}

#[test]
fn the_round_end_of_a_thick_line_has_no_scratches() {
    let reds = reds(&mut Offscreen::new().unwrap(), &frame(vec![stroked(&[CENTRE, [50.1, 50.1]], 2.0 * RADIUS)]));
    for (index, red) in reds.into_iter().enumerate() {
        let from_centre = (index % 200).abs_diff(100).pow(2) + (index / 200).abs_diff(100).pow(2);
        assert!(red == 255 || from_centre > 76 * 76, "pixel {index} is {red}");
    }
}

#[test]
fn colours_are_the_same_on_a_target_that_is_srgb_and_on_one_that_is_not() {
    let area = Area { min: [0.0; 2], max: [100.0; 2] };
    let letter =
        Text { text: "I".to_owned(), area, size: 70.0, weight: 900, colour: CLAY, align: Align::Centre, wrap: false };
    let mut lettered = frame(Vec::new());
    lettered.layers[0].texts.push(letter);
    let frames = [
        ("background", Frame { background: CLAY, ..frame(Vec::new()) }),
        ("box", frame(vec![shape(Form::Box, 0.0, CLAY)])),
        ("heart", frame(vec![shape(Form::Heart, 4.0, CLAY)])),
        ("path", frame(vec![filled(&[DIAMOND], CLAY)])),
        ("burst", frame(vec![burst(0.0, CLAY)])),
        ("letter", lettered),
    ];
    for format in [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Rgba8UnormSrgb] {
        let mut offscreen = Offscreen::with_format(format).unwrap();
        for (name, frame) in &frames {
            let pixel = centre_pixel(&mut offscreen, frame);
            let is_clay = pixel.iter().zip(CLAY.0).all(|(drawn, expected)| drawn.abs_diff(expected) <= 1);
            assert!(is_clay, "the {name} is {pixel:?} in {format:?}");
        }
    }
}

#[test]
fn a_solid_is_lit_by_how_it_faces_the_light_and_hides_its_back() {
    const FRONT: [u32; 3] = [0, 1, 2];
    const BACK: [u32; 3] = [0, 2, 1];
    const FROM_AHEAD: [f32; 3] = [0.6, 0.0, 0.8];
    const FROM_THE_SIDE: [f32; 3] = [1.0, 0.0, 0.0];

    let mut offscreen = Offscreen::new().unwrap();
    for (corners, light, expected_red) in [(FRONT, FROM_AHEAD, 200), (FRONT, FROM_THE_SIDE, 152), (BACK, FROM_AHEAD, 0)]
    {
        let [red, ..] = centre_pixel(&mut offscreen, &frame(vec![triangle(corners, light)]));
        assert_eq!(red, expected_red, "{corners:?} lit from {light:?}");
    }
}

#[test]
fn a_clip_cuts_its_layer() {
    let mut offscreen = Offscreen::new().unwrap();
    let mut clipped = frame(vec![shape(Form::Box, 0.0, WHITE)]);
    clipped.layers[0].clip = Some(Area { min: [-50.0, 20.0], max: [30.0, 500.0] });
    assert_eq!(bright_pixels(&mut offscreen, &clipped), 40 * 140);
}

#[test]
fn a_finished_burst_leaves_nothing() {
    let mut offscreen = Offscreen::new().unwrap();
    assert!(bright_pixels(&mut offscreen, &frame(vec![burst(0.4, WHITE)])) > 200);
    assert_eq!(bright_pixels(&mut offscreen, &frame(vec![burst(1.0, WHITE)])), 0);
}

#[test]
fn empty_and_senseless_frames_give_an_error_or_a_picture_and_no_panic() {
    let mut offscreen = Offscreen::new().unwrap();
    for size in [[0, 0], [100, 0], [100_000, 10]] {
        let error = offscreen.picture(&Frame { size, ..frame(Vec::new()) }).unwrap_err();
        assert!(matches!(error, RenderError::Size { .. }), "{error}");
    }

    let senseless = filled(&[&[], &[[1.0, 1.0]], &[[f32::NAN, 0.0], [5.0, 5.0], [9.0, 0.0]]], WHITE);
    let empty = drawing(Path { contours: Vec::new(), fill: None, even_odd: true, stroke: None });
    assert_eq!(centre_pixel(&mut offscreen, &frame(vec![senseless, empty])), BLACK.0);
}
