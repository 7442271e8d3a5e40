//! Checks drawn pixels against geometry worked out on paper.

use std::f32::consts::PI;
use std::sync::Arc;

use huebox_core::ports::frame::*;

use super::*;

const WHITE: Colour = Colour([255; 4]);
const CLAY: Colour = Colour([200, 100, 50, 255]);

fn frame(items: Vec<Item>) -> Frame {
    let layers = vec![Layer { items, ..Layer::default() }];
    Frame { size: [200, 200], scale: 2.0, background: Colour([0, 0, 0, 255]), layers }
}

fn shape(form: Form, round: f32, colour: Colour) -> Item {
    let axes = [[1.0, 0.0], [0.0, 1.0]];
    Item::Shape(Shape {
        form,
        centre: [50.0; 2],
        half: [40.0; 2],
        axes,
        round,
        fill: [colour; 2],
        outline: 0.0,
        blur: 0.0,
    })
}

fn path(contours: &[&[Point]], fill: Option<Colour>, stroke: Option<(Colour, f32)>) -> Item {
    let contours = contours.iter().map(|points| Contour { points: points.to_vec(), closed: fill.is_some() }).collect();
    let drawing = Arc::new(Drawing { paths: vec![Path { contours, fill, even_odd: true, stroke }] });
    Item::Drawing(Placed { drawing, transform: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], tint: WHITE })
}

fn burst(age: f32, colour: Colour) -> Item {
    let origin = [50.0; 2];
    Item::Burst(Burst { origin, colour, seed: 1, count: 8, age, reach: 30.0, fall: 0.0, radius: 5.0, confetti: false })
}

const DIAMOND: &[Point] = &[[50.0, 10.3], [90.0, 50.3], [50.0, 90.3], [10.0, 50.3]];

#[test]
fn shapes_and_paths_cover_their_true_area_with_smooth_edges() {
    let mut offscreen = Offscreen::new().unwrap();
    let hole: &[Point] = &[[40.0, 40.0], [60.0, 40.0], [60.0, 60.0], [40.0, 60.0]];
    let cases = [
        ("circle", shape(Form::Box, 40.0, WHITE), PI * 1600.0),
        ("star", shape(Form::Star { points: 5, inner: 0.5 }, 0.0, WHITE), 5.0 * 800.0 * (PI / 5.0).sin()),
        ("half ring", shape(Form::Arc { sweep: 0.5 }, 5.0, WHITE), PI * 35.0 * 10.0 + PI * 25.0),
        ("fill with a hole", path(&[DIAMOND, hole], Some(WHITE), None), 3200.0 - 400.0),
        ("stroke", path(&[&[[20.0, 20.0], [80.0, 65.0]]], None, Some((WHITE, 8.0))), 75.0 * 8.0 + PI * 16.0),
    ];
    for (name, item, area) in cases {
        let picture = offscreen.picture(&frame(vec![item])).unwrap();
        let covered = picture.pixels.iter().map(|pixel| f32::from(pixel[0]) / 255.0).sum::<f32>() / 4.0;
        assert!((covered / area - 1.0).abs() < 0.03, "{name} covers {covered}, not {area}");
        let partial = picture.pixels.iter().filter(|pixel| (20..235).contains(&pixel[0])).count();
        assert!(partial > 100, "{name} has a jagged edge");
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
        Frame { background: CLAY, ..frame(Vec::new()) },
        frame(vec![shape(Form::Box, 0.0, CLAY)]),
        frame(vec![shape(Form::Heart, 4.0, CLAY)]),
        frame(vec![path(&[DIAMOND], Some(CLAY), None)]),
        frame(vec![burst(0.0, CLAY)]),
        lettered,
    ];
    for format in [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Rgba8UnormSrgb] {
        let mut offscreen = Offscreen::with_format(format).unwrap();
        for (index, frame) in frames.iter().enumerate() {
            let pixel = offscreen.picture(frame).unwrap().pixel(100, 100).unwrap();
            assert!(pixel.iter().zip(CLAY.0).all(|(a, b)| a.abs_diff(b) <= 1), "{format:?}, frame {index}: {pixel:?}");
        }
    }
}

#[test]
fn a_solid_is_lit_by_how_it_faces_the_light_and_hides_its_back() {
    let mut offscreen = Offscreen::new().unwrap();
    let mut red = |triangle: [u32; 3], light: [f32; 3]| {
        let vertices =
            [[-1.0, -1.0, 0.0], [2.0, -1.0, 0.0], [-1.0, 2.0, 0.0]].map(|point| [point, [0.0, 0.0, 1.0]]).to_vec();
        let transform = [[20.0, 0.0, 0.0], [0.0, 20.0, 0.0], [0.0; 3], [50.0, 50.0, 1.0]];
        let solid =
            Solid { mesh: Arc::new(Mesh { vertices, triangles: vec![triangle] }), transform, light, colour: CLAY };
        offscreen.picture(&frame(vec![Item::Solid(solid)])).unwrap().pixel(100, 100).unwrap()[0]
    };
    assert_eq!(
        [red([0, 1, 2], [0.6, 0.0, 0.8]), red([0, 1, 2], [1.0, 0.0, 0.0]), red([0, 2, 1], [0.6, 0.0, 0.8])],
        [200, 152, 0]
    );
}

#[test]
fn a_clip_cuts_its_layer_and_a_finished_burst_leaves_nothing() {
    let mut offscreen = Offscreen::new().unwrap();
    let lit = |picture: Picture| picture.pixels.iter().filter(|pixel| pixel[0] > 127).count();
    let mut clipped = frame(vec![shape(Form::Box, 0.0, WHITE)]);
    clipped.layers[0].clip = Some(Area { min: [-50.0, 20.0], max: [30.0, 500.0] });
    assert_eq!(lit(offscreen.picture(&clipped).unwrap()), 40 * 140);
    assert!(lit(offscreen.picture(&frame(vec![burst(0.4, WHITE)])).unwrap()) > 200);
    assert_eq!(lit(offscreen.picture(&frame(vec![burst(1.0, WHITE)])).unwrap()), 0);
}

#[test]
fn empty_and_senseless_frames_give_an_error_or_a_picture_and_no_panic() {
    let mut offscreen = Offscreen::new().unwrap();
    for size in [[0, 0], [100, 0], [100_000, 10]] {
        let error = offscreen.picture(&Frame { size, ..frame(Vec::new()) }).unwrap_err();
        assert!(matches!(error, RenderError::Size { .. }), "{error}");
    }
    let odd = [&[][..], &[[1.0, 1.0]], &[[f32::NAN, 0.0], [5.0, 5.0], [9.0, 0.0]]];
    let picture = offscreen.picture(&frame(vec![path(&odd, Some(WHITE), None), path(&[], None, None)])).unwrap();
    assert_eq!(picture.pixel(100, 100), Some([0, 0, 0, 255]));
}
