//! A sheet, which holds the pixels of a part of a panorama at one zoom.

use std::sync::Arc;

use glam::{Affine2, IVec2, Mat3, Vec2};
use huebox_core::ports::frame::{Item, Layer, Panorama, Placed};

use crate::damage::Tiles;
use crate::drawer::Drawer;
use crate::error::RenderError;
use crate::gpu::Gpu;
use crate::hash::hash;
use crate::patch::Patch;
use crate::scene::Scene;

pub(crate) struct Sheet {
    /// The pixels in one of the panorama's units.
    pub(crate) zoom: f32,
    /// The part that it holds, in its own pixels from the panorama's top left.
    pub(crate) part: Patch,
    pub(crate) pixels: wgpu::BindGroup,
    /// A hash of the paper and the drawings that it shows.
    pub(crate) contents: u64,
    /// The hash holds their addresses, so they are kept from being given to other drawings.
    drawings: Vec<Placed>,
    texture: wgpu::Texture,
    tiles: Tiles,
    /// How many columns of pixels have been drawn, from the left.
    columns_drawn: i32,
}

impl Sheet {
    /// Makes a sheet with nothing drawn on it.
    pub(crate) fn new(gpu: &Gpu, drawer: &Drawer, zoom: f32, part: Patch) -> Self {
        let part = Patch { max: part.max.max(part.min + 1), ..part };
        let texture = drawer.new_texture(gpu, part.size().as_uvec2().into());
        let pixels = drawer.source_group(gpu, &texture);
        Self {
            zoom,
            part,
            pixels,
            contents: 0,
            drawings: Vec::new(),
            texture,
            tiles: Tiles::default(),
            columns_drawn: 0,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.columns_drawn == self.part.size().x
    }

    /// Draws all that differs from the panorama, such as a thing that has been found.
    pub(crate) fn update(&mut self, gpu: &Gpu, drawer: &mut Drawer, panorama: &Panorama) -> Result<(), RenderError> {
        let contents = hash_of_contents(panorama);
        if self.is_complete() && contents == self.contents {
            return Ok(());
        }
        let layers = [self.layer_of(panorama)];
        let packed = drawer.pack(gpu, scene_of(&layers, panorama), &self.texture);
        drawer.draw(gpu, &packed, &self.texture, &packed.tiles.changed_since(&self.tiles))?;
        self.tiles = packed.tiles;
        self.contents = contents;
        self.drawings.clone_from(&panorama.drawings);
        self.columns_drawn = self.part.size().x;
        Ok(())
    }

    /// Draws the next columns of a new sheet. It begins again if the panorama has changed since the last strip.
    pub(crate) fn draw_strip(
        &mut self,
        gpu: &Gpu,
        drawer: &mut Drawer,
        panorama: &Panorama,
        width: i32,
    ) -> Result<(), RenderError> {
        let contents = hash_of_contents(panorama);
        if contents != self.contents {
            self.contents = contents;
            self.drawings.clone_from(&panorama.drawings);
            self.columns_drawn = 0;
        }
        let size = self.part.size();
        let right = size.x.min(self.columns_drawn + width);
        let strip = Patch { min: IVec2::new(self.columns_drawn, 0), max: size.with_x(right) };

        let layers = [self.layer_of(panorama)];
        let packed = drawer.pack(gpu, scene_of(&layers, panorama), &self.texture);
        drawer.draw(gpu, &packed, &self.texture, &[strip])?;
        self.columns_drawn = right;
        self.tiles = packed.tiles;
        Ok(())
    }

    /// Returns a panorama's drawings, placed on this sheet's pixels.
    fn layer_of(&self, panorama: &Panorama) -> Layer {
        let corner = self.part.min.as_vec2();
        let camera = Mat3::from(Affine2::from_scale_angle_translation(Vec2::splat(self.zoom), 0.0, -corner));
        let mut layer = Layer::default();
        for placed in &panorama.drawings {
            let transform = camera * Mat3::from_cols_array_2d(&placed.transform);
            layer.items.push(Item::Drawing(Placed { transform: transform.to_cols_array_2d(), ..placed.clone() }));
        }
        layer
    }
}

fn scene_of<'a>(layers: &'a [Layer], panorama: &Panorama) -> Scene<'a> {
    // A panorama zooms through every detail, and its drawings would take too long to tessellate for each.
    Scene { layers, scale: 1.0, background: Some(panorama.paper), panoramas: &[], has_full_detail: true }
}

fn hash_of_contents(panorama: &Panorama) -> u64 {
    let drawings: Vec<u64> = panorama.drawings.iter().map(hash_of_drawing).collect();
    hash((drawings, panorama.paper.0))
}

pub(crate) fn hash_of_drawing(placed: &Placed) -> u64 {
    let address = Arc::as_ptr(&placed.drawing).addr();
    hash((address, bytemuck::bytes_of(&placed.transform), placed.tint.0))
}
