//! Keeps a picture up to date with the frames that it is given. The window and the PNG writer both go through here.

use huebox_core::ports::frame::{Frame, Item, Layer};
use wgpu::util::TextureBlitter;

use crate::bounds;
use crate::damage::Tiles;
use crate::drawer::Drawer;
use crate::error::RenderError;
use crate::gpu::{Gpu, Pace};
use crate::panoramas::{Panoramas, Sight};
use crate::patch::Patch;
use crate::scene::{Scene, ShownSheet};

/// A picture on the device, with all that is kept from one frame to the next for painting it.
pub(crate) struct Painter {
    /// It has the last frame, without the layers that are overlays.
    picture: wgpu::Texture,
    /// What is in each tile of the picture.
    tiles: Tiles,
    panoramas: Panoramas,
    drawer: Drawer,
    /// It draws the picture onto a target that cannot be copied to, and is made for the first such.
    blitter: Option<TextureBlitter>,
}

impl Painter {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let drawer = Drawer::new(gpu, format);
        let picture = drawer.new_texture(gpu, [1, 1]);
        Self { picture, tiles: Tiles::default(), panoramas: Panoramas::default(), drawer, blitter: None }
    }

    /// Makes a texture that frames can be painted on.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn new_target(&self, gpu: &Gpu, size: [u32; 2]) -> wgpu::Texture {
        self.drawer.new_texture(gpu, size)
    }

    /// Makes the next frame be drawn whole, with no pixels kept from the last.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn forget(&mut self) {
        self.tiles = Tiles::default();
        self.panoramas = Panoramas::default();
    }

    /// Returns whether a panorama in the last frame is not yet sharp, so that the frame should be painted again.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.panoramas.is_any_blurred()
    }

    /// Makes a target show a frame, and drops from the caches what is no longer needed.
    pub(crate) fn paint(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        target: &wgpu::Texture,
        pace: Pace,
    ) -> Result<(), RenderError> {
        // The tiles are left empty until the end, so that after a failure the next frame is drawn whole.
        let old_tiles = std::mem::take(&mut self.tiles);
        if target.size() != self.picture.size() {
            self.picture = self.drawer.new_texture(gpu, [target.width(), target.height()]);
        }

        let overlay_count = frame.layers.iter().rev().take_while(|layer| layer.is_overlay).count();
        let (layers, overlays) = frame.layers.split_at(frame.layers.len() - overlay_count);
        let scale = frame.scale;
        let panoramas = &self.prepare_panoramas(gpu, layers, scale, pace)?;
        let scene = Scene { layers, scale, background: Some(frame.background), panoramas, has_full_detail: false };
        let packed = self.drawer.pack(gpu, scene, &self.picture);
        self.drawer.draw(gpu, &packed, &self.picture, &packed.tiles.changed_since(&old_tiles))?;
        self.copy_picture_to(gpu, target);

        if !overlays.is_empty() {
            let panoramas = &self.prepare_panoramas(gpu, overlays, scale, pace)?;
            let scene = Scene { layers: overlays, background: None, panoramas, ..scene };
            let packed_overlays = self.drawer.pack(gpu, scene, target);
            self.drawer.draw(gpu, &packed_overlays, target, &[Patch::of_texture(target)])?;
        }

        self.drawer.trim();
        self.panoramas.trim();
        gpu.check()?;
        self.tiles = packed.tiles;
        Ok(())
    }

    /// Returns the sheets of each panorama in some layers.
    fn prepare_panoramas(
        &mut self,
        gpu: &Gpu,
        layers: &[Layer],
        scale: f32,
        pace: Pace,
    ) -> Result<Vec<Vec<ShownSheet>>, RenderError> {
        let frame = Patch::of_texture(&self.picture);
        let mut sheets = Vec::new();
        for layer in layers {
            let clip = bounds::layer(layer, scale, frame);
            for item in &layer.items {
                if let Item::Panorama(panorama) = item {
                    let sight = Sight::of(panorama, scale, clip, frame);
                    sheets.push(self.panoramas.prepare(gpu, &mut self.drawer, panorama, sight, pace)?);
                }
            }
        }
        Ok(sheets)
    }

    fn copy_picture_to(&mut self, gpu: &Gpu, target: &wgpu::Texture) {
        let picture = &self.picture;
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        if target.usage().contains(wgpu::TextureUsages::COPY_DST) {
            encoder.copy_texture_to_texture(picture.as_image_copy(), target.as_image_copy(), picture.size());
        } else {
            let blitter = self.blitter.get_or_insert_with(|| TextureBlitter::new(&gpu.device, target.format()));
            let whole = wgpu::TextureViewDescriptor::default();
            blitter.copy(&gpu.device, &mut encoder, &picture.create_view(&whole), &target.create_view(&whole));
        }
        gpu.queue.submit([encoder.finish()]);
    }
}
