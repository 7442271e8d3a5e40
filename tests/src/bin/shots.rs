//! Draws the gallery to PNGs: `shots FOLDER [FILTER]`. `cargo xtask shots` runs it.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use huebox_render_wgpu::Offscreen;
use huebox_tests::gallery;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: shots FOLDER [FILTER]")?);
    fs::create_dir_all(&folder)?;
    let mut frames = Vec::new();
    let filter = env::args().nth(2).unwrap_or_default();
    gallery::tour(&filter, |name, player| {
        for (shape, size, scale) in [("wide", [1280, 800], 1.0), ("upright", [540, 960], 1.5)] {
            for (theme, dark) in [("light", false), ("dark", true)] {
                frames.push((format!("{name}-{shape}-{theme}.png"), gallery::frame(player, size, scale, dark)));
            }
        }
    });
    if "clench-tracks".contains(&filter) {
        frames.extend((3..=14).map(|size| (format!("clench-tracks-{size}.png"), gallery::tracks(size))));
    }
    if "kromatika-sheets".contains(&filter) {
        frames.extend(gallery::kromatika_sheets());
    }
    let mut offscreen = Offscreen::new()?;
    for (name, frame) in &frames {
        fs::write(folder.join(name), offscreen.picture(frame)?.to_png()?)?;
    }
    println!("drew {} pictures in {}", frames.len(), folder.display());
    Ok(())
}
