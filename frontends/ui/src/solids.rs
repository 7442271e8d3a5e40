//! Rounded boxes in three dimensions. The axes are the screen's, with z towards the player.

use std::sync::Arc;

use glam::{Mat3, Mat4, Vec3, Vec4, Vec4Swizzles, vec3};
use huebox_core::ports::frame::{Colour, Item, Mesh, Solid};

use crate::canvas::Canvas;
use crate::theme::Tint;

/// The way to the light, which is at the upper left.
const LIGHT: Vec3 = vec3(-0.36, -0.48, 0.8);

/// The faces of a box: the top, north, east, west, south and bottom. Each is its outward direction, and then the
/// directions of its own x and y when it is seen from outside.
pub const FACES: [[Vec3; 3]; 6] = [
    [Vec3::Z, Vec3::X, Vec3::Y],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::X, Vec3::NEG_Z, Vec3::Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::Y],
    [Vec3::Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::Y],
];

/// A face that is drawn smaller than this is seen edge on, or from behind.
const LEAST_VISIBLE_AREA: f32 = 1e-3;

/// One line of a face's mesh. Each face is flat in the middle, and goes halfway round each of its edges.
#[derive(Clone, Copy)]
struct MeshLine {
    /// Which side of the face's middle it is on: -1 or 1.
    side: f32,
    /// The tangent of the angle by which the surface has turned there.
    turn: f32,
}

const TAN_22_5_DEGREES: f32 = 0.414;

/// The lines across a face, from one edge to the other. The same lines run down it.
const MESH_LINES: [MeshLine; 6] = [
    MeshLine { side: -1.0, turn: 1.0 },
    MeshLine { side: -1.0, turn: TAN_22_5_DEGREES },
    MeshLine { side: -1.0, turn: 0.0 },
    MeshLine { side: 1.0, turn: 0.0 },
    MeshLine { side: 1.0, turn: TAN_22_5_DEGREES },
    MeshLine { side: 1.0, turn: 1.0 },
];

/// Makes a box that reaches `half` each way from its centre. `radii` rounds each axis by its own amount, so that a thin
/// card can have round corners.
pub fn rounded_box(half: Vec3, radii: Vec3) -> Arc<Mesh> {
    let mut mesh = Mesh::default();
    for [out, across, down] in FACES {
        let first_vertex = mesh.vertices.len() as u32;
        for row in MESH_LINES {
            for column in MESH_LINES {
                // The surface lies one radius out from a smaller box with sharp corners.
                let inner_corner = (out + across * column.side + down * row.side) * (half - radii);
                let normal = (out + across * column.side * column.turn + down * row.side * row.turn).normalize();
                let position = inner_corner + normal * radii;
                mesh.vertices.push([position.into(), normal.into()]);
            }
        }
        add_face_triangles(&mut mesh, first_vertex);
    }
    Arc::new(mesh)
}

/// Adds two triangles for each square between a face's vertices, which lie in reading order.
fn add_face_triangles(mesh: &mut Mesh, first_vertex: u32) {
    let lines = MESH_LINES.len() as u32;
    for row in 0..lines - 1 {
        for column in 0..lines - 1 {
            let top_left = first_vertex + row * lines + column;
            let top_right = top_left + 1;
            let bottom_left = top_left + lines;
            let bottom_right = bottom_left + 1;
            mesh.triangles.push([top_left, top_right, bottom_left]);
            mesh.triangles.push([top_right, bottom_right, bottom_left]);
        }
    }
}

/// Returns the transform that takes a flat picture onto one of [`FACES`], which lies `depth` out from a body's centre.
/// `view` takes the body to the screen. Returns `None` if that face cannot be seen.
pub fn face(view: Mat4, [out, across, down]: [Vec3; 3], depth: f32) -> Option<Mat3> {
    let x_axis = view * across.extend(0.0);
    let y_axis = view * down.extend(0.0);
    let origin = view * (out * depth).extend(1.0);
    let plane = Mat3::from_cols(x_axis.xyw(), y_axis.xyw(), origin.xyw());
    (plane.determinant() > LEAST_VISIBLE_AREA).then_some(plane)
}

impl Canvas {
    /// Draws a lit mesh. `pose` takes the mesh to the world, and `camera` takes the world to the screen's x, y and w.
    pub fn solid(&mut self, mesh: &Arc<Mesh>, camera: Mat4, pose: Mat4, colour: Colour) {
        // The renderer lights a mesh in the mesh's own axes, so the light is turned back by the pose.
        let light = (Mat3::from_mat4(pose).transpose() * LIGHT).normalize_or_zero();
        let canvas_transform = Mat3::from(self.transform);
        let columns = (camera * pose).to_cols_array_2d();
        let transform = columns.map(|column| (canvas_transform * Vec4::from(column).xyw()).into());
        let colour = colour.fade(self.opacity);
        self.push(Item::Solid(Solid { mesh: Arc::clone(mesh), transform, light: light.into(), colour }));
    }
}
