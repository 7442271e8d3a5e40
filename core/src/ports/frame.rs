//! The port that draws, and the picture that crosses it.
//!
//! Lengths are in units, from the top left, and [`Frame::scale`] turns them into pixels.

#![expect(
    clippy::disallowed_types,
    reason = "pictures hold floats; the core only carries them, and no rule reads them"
)]

use std::sync::Arc;

/// Something that frames can be drawn on, such as a window.
pub trait Renderer {
    type Error;

    /// Shows a frame in place of the last.
    fn draw(&mut self, frame: &Frame) -> Result<(), Self::Error>;
}

/// An x to the right, and a y downward.
pub type Point = [f32; 2];

/// Red, green and blue in sRGB, and opacity, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Returns whether nothing shows through the colour.
    pub fn is_opaque(self) -> bool {
        let [_, _, _, opacity] = self.0;
        opacity == u8::MAX
    }
}

/// An upright rectangle, by its top left and bottom right corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

/// One whole picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The width and height in pixels.
    pub size: [u32; 2],
    /// The pixels in one unit.
    pub scale: f32,
    pub background: Colour,
    /// The layers, in the order that they are drawn, from back to front.
    pub layers: Vec<Layer>,
}

/// A part of a frame. Its items are drawn in order, and then its texts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    /// Nothing of the layer is drawn outside this.
    pub clip: Option<Area>,
    pub items: Vec<Item>,
    pub texts: Vec<Text>,
    /// Whether it changes in every frame, as sparks do. If it is among the last layers, a renderer keeps the picture
    /// without it, so that what lies under it need not be drawn again.
    pub is_overlay: bool,
}

/// Anything that can be drawn, but for text.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Shape(Shape),
    Drawing(Placed),
    Burst(Burst),
    Solid(Solid),
    Panorama(Panorama),
}

/// A figure that the shader works out for each pixel, so that it is smooth at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub centre: Point,
    /// Half its width and height.
    pub half: Point,
    /// Where its own x and y axes point, which turns, stretches or skews it.
    pub axes: [Point; 2],
    /// The radius of its corners.
    pub round: f32,
    /// The colours at its top and its bottom.
    pub fill: [Colour; 2],
    /// Above 0, only a band this wide is drawn, inside the edge.
    pub outline: f32,
    /// Above 0, the edge fades over this distance each way, as a shadow or a glow does.
    pub blur: f32,
}

/// The kind of figure that a shape is. All but a box take their radius from the shape's half width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A rectangle, which with enough rounding is a circle or a line with round ends.
    Box,
    /// A star with one point upward. `inner` is the radius between two points, as a share of the radius at a point.
    Star {
        points: u8,
        inner: f32,
    },
    Heart,
    /// Round petals about a centre.
    Flower {
        petals: u8,
    },
    /// Part of a ring as wide as twice `round`. It goes clockwise from the top, for `sweep` whole turns.
    Arc {
        sweep: f32,
    },
}

/// Line art. A renderer tessellates it once, and keeps the result while the `Arc` that holds it lives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub paths: Vec<Path>,
}

/// Contours that are filled and stroked as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub contours: Vec<Contour>,
    pub fill: Option<Colour>,
    /// Whether it is filled by the even-odd rule. Otherwise it is filled wherever its winding number is not zero.
    pub even_odd: bool,
    /// The colour and the width of the line along its contours, whose ends and joins are round.
    pub stroke: Option<(Colour, f32)>,
}

/// Points that are joined by straight lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Contour {
    pub points: Vec<Point>,
    /// Whether the last point is joined to the first.
    pub closed: bool,
}

/// A drawing, put somewhere in the frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub drawing: Arc<Drawing>,
    /// The camera: columns of a matrix that takes `[x, y, 1]` to the frame. It may have perspective.
    pub transform: [[f32; 3]; 3],
    /// The colour that every colour of the drawing is multiplied by.
    pub tint: Colour,
}

/// Much line art on paper, which moves as one. A renderer keeps it as pixels, so panning costs only a copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Panorama {
    /// The drawings, placed in the panorama's own units, from its top left.
    pub drawings: Vec<Placed>,
    /// The width and height in its own units.
    pub size: Point,
    /// The colour behind the drawings, which must be opaque.
    pub paper: Colour,
    /// Where its top left lies in the frame, to the nearest pixel.
    pub origin: Point,
    /// The frame's units in one of its own.
    pub zoom: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

/// A convex body. A renderer uploads it once, and keeps it while the `Arc` that holds it lives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// Each vertex, as a point and its normal.
    pub vertices: Vec<[[f32; 3]; 2]>,
    /// Each triangle, as indices into `vertices`. They run clockwise on the screen when it faces the viewer.
    pub triangles: Vec<[u32; 3]>,
}

/// A lit mesh. Like any item, it covers those before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub mesh: Arc<Mesh>,
    /// The camera: columns of a matrix that takes `[x, y, z, 1]` to the frame's `[x, y, w]`.
    pub transform: [[f32; 3]; 4],
    /// The direction of the light, in the mesh's own axes.
    pub light: [f32; 3],
    pub colour: Colour,
}

/// Particles thrown from one point. Where each is follows from the seed and the age, so nobody has to move them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub origin: Point,
    pub colour: Colour,
    pub seed: u32,
    /// How many particles there are. No more than [`Burst::MOST`] are drawn.
    pub count: u32,
    /// How far the burst has come: 0 when the particles are thrown, and 1 when the last has gone.
    pub age: f32,
    /// How far the fastest flies.
    pub reach: f32,
    /// How far they have fallen by the end. Below 0 they rise.
    pub fall: f32,
    /// The radius of the biggest.
    pub radius: f32,
    /// Whether they are tumbling slips of paper, in place of dots.
    pub confetti: bool,
}

impl Burst {
    /// The most particles in one burst.
    pub const MOST: u32 = 32;
}

/// Text in a box, centred from top to bottom. It is set smaller if it would not fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub area: Area,
    /// The size of the letters.
    pub size: f32,
    /// 400 is regular and 700 is bold.
    pub weight: u16,
    pub colour: Colour,
    pub align: Align,
    /// Whether a line that is too wide goes on below.
    pub wrap: bool,
}

/// Where a text's lines lie across its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}
