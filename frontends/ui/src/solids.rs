//! Rounded boxes in three dimensions. The axes are the screen's, with z towards the player.

use std::sync::Arc;

use glam::{Mat3, Mat4, Vec3, Vec4, Vec4Swizzles, vec3};
use huebox_core::ports::frame::{Colour, Item, Mesh, Solid};

use crate::canvas::Canvas;
use crate::theme::Tint;

/// From the upper left.
const LIGHT: Vec3 = vec3(-0.36, -0.48, 0.8);

/// Each face's outward direction, and the directions of its own x and y when it is seen from outside.
pub const FACES: [[Vec3; 3]; 6] = [
    [Vec3::Z, Vec3::X, Vec3::Y],
    [Vec3::NEG_Y, Vec3::X, Vec3::Z],
    [Vec3::X, Vec3::NEG_Z, Vec3::Y],
    [Vec3::NEG_X, Vec3::Z, Vec3::Y],
    [Vec3::Y, Vec3::X, Vec3::NEG_Z],
    [Vec3::NEG_Z, Vec3::NEG_X, Vec3::Y],
];

/// `radii` rounds each axis by its own amount, so that a thin card can have round corners.
pub fn rounded_box(half: Vec3, radii: Vec3) -> Arc<Mesh> {
    // Across a face: which side of it, and the tangent of how far round the edge.
    const STOPS: [(f32, f32); 6] = [(-1.0, 1.0), (-1.0, 0.414), (-1.0, 0.0), (1.0, 0.0), (1.0, 0.414), (1.0, 1.0)];
    let mut mesh = Mesh::default();
    for [out, across, down] in FACES {
        let first = mesh.vertices.len() as u32;
        for ((y, lean_y), (x, lean_x)) in STOPS.into_iter().flat_map(|row| STOPS.map(|column| (row, column))) {
            let normal = (out + across * x * lean_x + down * y * lean_y).normalize();
            mesh.vertices
                .push([((out + across * x + down * y) * (half - radii) + normal * radii).into(), normal.into()]);
        }
        let corners = (0..5).flat_map(|row| (0..5).map(move |column| first + row * 6 + column));
        mesh.triangles.extend(corners.flat_map(|at| [[at, at + 1, at + 6], [at + 1, at + 7, at + 6]]));
    }
    Arc::new(mesh)
}

/// Takes a flat picture onto a face that lies `depth` out from a body's centre, if that face can be seen.
pub fn face(view: Mat4, [out, across, down]: [Vec3; 3], depth: f32) -> Option<Mat3> {
    let [x, y, origin] =
        [across.extend(0.0), down.extend(0.0), (out * depth).extend(1.0)].map(|column| (view * column).xyw());
    Some(Mat3::from_cols(x, y, origin)).filter(|plane| plane.determinant() > 1e-3)
}

impl Canvas {
    /// `camera` takes the world to the screen's x, y and w, and `pose` takes the mesh to the world.
    pub fn solid(&mut self, mesh: &Arc<Mesh>, camera: Mat4, pose: Mat4, colour: Colour) {
        let (outer, light) =
            (Mat3::from(self.transform), (Mat3::from_mat4(pose).transpose() * LIGHT).normalize_or_zero().into());
        let transform = (camera * pose).to_cols_array_2d().map(|column| (outer * Vec4::from(column).xyw()).into());
        self.push(Item::Solid(Solid { mesh: Arc::clone(mesh), transform, light, colour: colour.fade(self.opacity) }));
    }
}
