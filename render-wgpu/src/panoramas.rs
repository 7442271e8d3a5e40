//! Keeps each panorama as pixels, so that panning it costs only a copy.
//!
//! A software driver needs several frames' time to draw a room. So there, while a panorama zooms, the pixels that it has
//! are stretched. Once the zoom rests, sharp ones are drawn a strip in each frame, and shown when they are complete.

use std::cmp::Reverse;
use std::collections::HashMap;

use glam::{IVec2, Vec2};
use huebox_core::ports::frame::Panorama;

use crate::drawer::Drawer;
use crate::error::RenderError;
use crate::gpu::{Gpu, Pace};
use crate::hash::hash;
use crate::patch::Patch;
use crate::scene::ShownSheet;
use crate::sheet::{self, Sheet};

/// A sheet of a whole panorama has at most this many times the pixels of a frame.
const MOST_PIXELS_OF_WHOLE: f32 = 6.0;
/// In one frame, a strip covers at most this fraction of a panorama's art, and this many pixels.
const MOST_ART_IN_A_STRIP: f32 = 1.0 / 20.0;
const MOST_PIXELS_IN_A_STRIP: f32 = 64_000.0;
/// Thin lines shimmer in a sheet that is shrunk to less than this fraction of its size.
const LEAST_SHRUNK_SIZE: f32 = 0.6;

/// This many panoramas are kept when they are no longer shown, since a player often comes back from a pause or to home.
const MOST_KEPT_UNSHOWN: usize = 2;

/// How a panorama lies in a frame.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// The pixels in one of its units.
    zoom: f32,
    /// Its top left, in the frame's pixels.
    origin: IVec2,
    /// The part that shows, in pixels from its top left.
    visible: Patch,
    pixels_in_frame: i64,
}

impl Sight {
    pub(crate) fn of(panorama: &Panorama, scale: f32, clip: Patch, frame: Patch) -> Self {
        let whole = crate::bounds::panorama(panorama, scale);
        Self {
            zoom: panorama.zoom * scale,
            origin: whole.min,
            visible: whole.overlap(clip).moved(-whole.min),
            pixels_in_frame: frame.area(),
        }
    }

    /// Returns how many times as big as its own pixels a sheet must be drawn.
    fn stretch_of(self, sheet: &Sheet) -> f32 {
        self.zoom / sheet.zoom
    }

    fn place(self, sheet: &Sheet) -> ShownSheet {
        let corner = |in_sheet: IVec2| self.origin.as_vec2() + in_sheet.as_vec2() * self.stretch_of(sheet);
        ShownSheet {
            pixels: sheet.pixels.clone(),
            contents: sheet.contents,
            min: corner(sheet.part.min),
            max: corner(sheet.part.max),
            is_stretched: sheet.zoom != self.zoom,
        }
    }

    fn is_sharp_in(self, sheet: &Sheet) -> bool {
        sheet.zoom == self.zoom && sheet.part.overlap(self.visible) == self.visible
    }
}

#[derive(Default)]
pub(crate) struct Panoramas {
    entries: HashMap<u64, Entry>,
    /// How many frames have been finished.
    frame_number: u64,
    /// Whether this frame has had its strip.
    has_drawn_a_strip: bool,
}

struct Entry {
    /// All of the panorama, which fills in wherever `latest` does not reach.
    whole: Sheet,
    /// The part that was last drawn at another zoom.
    latest: Option<Sheet>,
    /// The sheet that will take the place of `latest`, once its last strip is drawn.
    coming: Option<Sheet>,
    /// Its zoom in the last frame.
    last_zoom: f32,
    is_blurred: bool,
    /// The number of the last frame that showed it.
    last_shown: u64,
}

impl Panoramas {
    /// Draws what a panorama's sheets lack for this frame, or as much of that as the pace allows. Returns the sheets
    /// to show it from, with the best first.
    pub(crate) fn prepare(
        &mut self,
        gpu: &Gpu,
        drawer: &mut Drawer,
        panorama: &Panorama,
        sight: Sight,
        pace: Pace,
    ) -> Result<Vec<ShownSheet>, RenderError> {
        if sight.visible.is_empty() {
            return Ok(Vec::new());
        }
        let entry = self.entries.entry(key_of(panorama)).or_insert_with(|| Entry {
            whole: sheet_of_whole(gpu, drawer, panorama, sight),
            latest: None,
            coming: None,
            last_zoom: sight.zoom,
            is_blurred: false,
            last_shown: 0,
        });
        entry.last_shown = self.frame_number;
        let is_zooming = sight.zoom != entry.last_zoom;
        if is_zooming || pace == Pace::SharpAtOnce {
            entry.coming = None;
        }
        let must_wait = pace == Pace::StripByStrip && (is_zooming || self.has_drawn_a_strip);
        if !entry.is_sharp(sight) && !must_wait {
            entry.sharpen(gpu, drawer, panorama, sight, pace)?;
            self.has_drawn_a_strip = true;
        }
        entry.last_zoom = sight.zoom;
        entry.is_blurred = !entry.is_sharp(sight);

        let mut shown = Vec::new();
        for sheet in entry.sheets_to_show(sight) {
            sheet.update(gpu, drawer, panorama)?;
            shown.push(sight.place(sheet));
        }
        Ok(shown)
    }

    pub(crate) fn is_any_blurred(&self) -> bool {
        self.entries.values().any(|entry| entry.is_blurred)
    }

    /// Ends a frame, and forgets the panoramas that have gone longest without being shown.
    pub(crate) fn trim(&mut self) {
        let mut unshown = Vec::new();
        for (key, entry) in &mut self.entries {
            if entry.last_shown < self.frame_number {
                entry.is_blurred = false;
                unshown.push((Reverse(entry.last_shown), *key));
            }
        }
        unshown.sort();
        for (_, key) in unshown.iter().skip(MOST_KEPT_UNSHOWN) {
            self.entries.remove(key);
        }
        self.frame_number += 1;
        self.has_drawn_a_strip = false;
    }
}

impl Entry {
    fn is_sharp(&self, sight: Sight) -> bool {
        sight.is_sharp_in(&self.whole) || self.latest.as_ref().is_some_and(|latest| sight.is_sharp_in(latest))
    }

    fn sheets_to_show(&mut self, sight: Sight) -> Vec<&mut Sheet> {
        let whole = &mut self.whole;
        let Some(latest) = &mut self.latest else { return vec![whole] };
        let is_latest_finer = latest.zoom > whole.zoom && sight.stretch_of(latest) >= LEAST_SHRUNK_SIZE;
        if sight.is_sharp_in(latest) {
            vec![latest]
        } else if is_latest_finer && !sight.is_sharp_in(whole) {
            vec![latest, whole]
        } else {
            vec![whole]
        }
    }

    /// Begins a sheet that is sharp for a sight, or goes on with it.
    fn sharpen(
        &mut self,
        gpu: &Gpu,
        drawer: &mut Drawer,
        panorama: &Panorama,
        sight: Sight,
        pace: Pace,
    ) -> Result<(), RenderError> {
        let mut coming = match self.coming.take() {
            Some(coming) => coming,
            None => Sheet::new(gpu, drawer, sight.zoom, self.part_to_draw(gpu, panorama, sight)),
        };
        match pace {
            Pace::SharpAtOnce => coming.update(gpu, drawer, panorama)?,
            Pace::StripByStrip => {
                let width = strip_width(panorama, &coming);
                coming.draw_strip(gpu, drawer, panorama, width)?;
            }
        }
        if coming.is_complete() {
            self.latest = Some(coming);
        } else {
            self.coming = Some(coming);
        }
        Ok(())
    }

    fn part_to_draw(&self, gpu: &Gpu, panorama: &Panorama, sight: Sight) -> Patch {
        let has_only_panned = self.latest.as_ref().is_some_and(|latest| latest.zoom == sight.zoom);
        if !has_only_panned {
            return sight.visible;
        }
        // It has panned off what was drawn, and is likely to go on.
        let wanted_margin = sight.visible.size() / 2;
        let largest_margin = (gpu.largest_picture_side() as i32 - sight.visible.size()) / 2;
        let with_margin = sight.visible.grown(wanted_margin.min(largest_margin));
        // Rounding can put what is visible a pixel past the panorama's edge.
        with_margin.overlap(all_of(panorama, sight.zoom)).joined(sight.visible)
    }
}

/// Tells panoramas apart by their size and their rearmost drawing, so that one is still known when a thing in it changes.
fn key_of(panorama: &Panorama) -> u64 {
    hash((panorama.size.map(f32::to_bits), panorama.drawings.first().map(sheet::hash_of_drawing)))
}

fn all_of(panorama: &Panorama, zoom: f32) -> Patch {
    Patch::rounded(Vec2::ZERO, Vec2::from(panorama.size) * zoom)
}

/// Makes a sheet for all of a panorama, at the zoom that it is seen at unless that would make it too big.
fn sheet_of_whole(gpu: &Gpu, drawer: &Drawer, panorama: &Panorama, sight: Sight) -> Sheet {
    let size = Vec2::from(panorama.size);
    let most_pixels = MOST_PIXELS_OF_WHOLE * sight.pixels_in_frame as f32;
    let zoom_for_pixels = (most_pixels / size.element_product()).sqrt();
    let zoom_for_sides = gpu.largest_picture_side() as f32 / size.max_element();
    let zoom = sight.zoom.min(zoom_for_pixels).min(zoom_for_sides);
    Sheet::new(gpu, drawer, zoom, all_of(panorama, zoom))
}

/// Returns how many columns of a sheet can be drawn in a frame.
fn strip_width(panorama: &Panorama, sheet: &Sheet) -> i32 {
    let pixels = MOST_PIXELS_IN_A_STRIP.min(MOST_ART_IN_A_STRIP * all_of(panorama, sheet.zoom).area() as f32);
    (pixels / sheet.part.size().y as f32).ceil() as i32
}
