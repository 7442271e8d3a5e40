//! On every screen at every size, no text is cut off, squeezed or overlapping.

use std::collections::BTreeSet;

use huebox_core::ports::frame::Area;
use huebox_render_wgpu::Typesetter;
use huebox_tests::gallery;

const SIZES: [([u32; 2], f32); 9] = [
    ([360, 640], 1.0),
    ([540, 960], 1.5),
    ([1080, 2400], 2.0),
    ([640, 360], 1.0),
    ([800, 800], 1.0),
    ([960, 800], 1.0),
    ([1280, 800], 1.0),
    ([1920, 1080], 1.5),
    ([3840, 2160], 2.0),
];

fn overlap(a: Area, b: Area) -> bool {
    // A line's box is a little taller than its letters.
    (0..2).all(|axis| a.max[axis].min(b.max[axis]) - a.min[axis].max(b.min[axis]) > [0.0, 4.0][axis])
}

#[test]
fn text_fits_on_every_screen() {
    let (mut typesetter, mut faults, mut checked) = (Typesetter::default(), BTreeSet::new(), 0);
    gallery::tour("", |name, player| {
        for (size, scale) in SIZES {
            let frame = gallery::frame(player, size, scale, false);
            let bounds = size.map(|side| side as f32 / frame.scale);
            // A layer may cover the text under it, and a clipped one may run off its edge.
            for layer in frame.layers.iter().filter(|layer| layer.clip.is_none()) {
                let set: Vec<_> = layer.texts.iter().map(|text| (text, typesetter.set(text))).collect();
                for (index, (text, setting)) in set.iter().enumerate() {
                    let (area, words) = (setting.area, &text.text);
                    // Points that float up from the board were placed for the size at which they were scored.
                    if !words.starts_with(['+', '−'])
                        && (0..2).any(|axis| area.min[axis] < 0.0 || area.max[axis] > bounds[axis])
                    {
                        faults.insert(format!("{name} at {size:?}: {words:?} is cut off"));
                    }
                    if setting.shrunk_to < 0.75 {
                        faults.insert(format!("{name} at {size:?}: {words:?} is squeezed"));
                    }
                    for (other, _) in set[..index].iter().filter(|(_, other)| overlap(area, other.area)) {
                        faults.insert(format!("{name} at {size:?}: {words:?} overlaps {:?}", other.text));
                    }
                    checked += 1;
                }
            }
        }
    });
    assert!(faults.is_empty() && checked > 1000, "{faults:#?}");
}
