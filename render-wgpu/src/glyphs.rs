//! Draws each layer's texts with glyphon.

use glyphon::{Cache, ColorMode, Resolution, SwashCache, TextAtlas, TextRenderer, Viewport};

use crate::error::RenderError;
use crate::gpu::Gpu;
use crate::packing::PackedFrame;
use crate::patch::Patch;
use crate::text::Typesetter;

/// All that is kept between frames for drawing text.
pub(crate) struct GlyphPainter {
    typesetter: Typesetter,
    rasteriser: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    /// There is one for each layer, because a later layer's shapes go over an earlier layer's text.
    renderers: Vec<TextRenderer>,
}

impl GlyphPainter {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = Cache::new(&gpu.device);
        let colour_mode = if format.is_srgb() { ColorMode::Accurate } else { ColorMode::Web };
        Self {
            typesetter: Typesetter::default(),
            rasteriser: SwashCache::new(),
            atlas: TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, colour_mode),
            viewport: Viewport::new(&gpu.device, &cache),
            renderers: Vec::new(),
        }
    }

    /// Says how big the texture is that the next texts are drawn on.
    pub(crate) fn set_target(&mut self, gpu: &Gpu, texture: &wgpu::Texture) {
        self.viewport.update(&gpu.queue, Resolution { width: texture.width(), height: texture.height() });
    }

    /// Lays out a frame's texts, and puts on the device the glyphs of those that lie in a `changed` patch.
    pub(crate) fn prepare(
        &mut self,
        gpu: &Gpu,
        packed: &PackedFrame<'_>,
        changed: &[Patch],
    ) -> Result<(), RenderError> {
        let Gpu { device, queue, .. } = gpu;
        let scene = packed.scene;
        while self.renderers.len() < scene.layers.len() {
            self.renderers.push(TextRenderer::new(&mut self.atlas, device, wgpu::MultisampleState::default(), None));
        }
        for (index, layer) in scene.layers.iter().enumerate() {
            let clips = &packed.layers[index].text_clips;
            let (areas, fonts) = self.typesetter.areas(&layer.texts, scene.scale, clips);
            let mut changed_areas = Vec::new();
            for (area, clip) in areas.into_iter().zip(clips) {
                if changed.iter().any(|patch| patch.meets(*clip)) {
                    changed_areas.push(area);
                }
            }
            self.renderers[index]
                .prepare(device, queue, fonts, &mut self.atlas, &self.viewport, changed_areas, &mut self.rasteriser)
                .map_err(RenderError::device)?;
        }
        Ok(())
    }

    /// Draws the texts that were prepared for one layer. It leaves glyphon's own pipeline and bindings on the pass.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, layer_index: usize) -> Result<(), RenderError> {
        self.renderers[layer_index].render(&self.atlas, &self.viewport, pass).map_err(RenderError::device)
    }

    /// Forgets the texts and the glyphs that have not been used since the last call.
    pub(crate) fn trim(&mut self) {
        self.atlas.trim();
        self.typesetter.trim();
    }
}
