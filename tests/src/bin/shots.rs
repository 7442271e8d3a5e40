//! Draws the gallery to PNGs: `shots FOLDER [FILTER]`. `cargo xtask shots` runs it.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use huebox_core::{GameId, Setup};
use huebox_render_wgpu::Offscreen;
use huebox_tests::gallery;
use huebox_tests::moments::MOMENTS;

/// The numbers of stations for which a sheet of Color Clench's tracks is drawn.
const STATIONS: RangeInclusive<u8> = 3..=14;

fn main() -> Result<()> {
    let folder: PathBuf = env::args_os().nth(1).context("usage: shots FOLDER [FILTER]")?.into();
    fs::create_dir_all(&folder)?;
    let mut frames = Vec::new();
    let filter = env::args().nth(2).unwrap_or_default();
    gallery::tour(&filter, |name, player| {
        for (shape, size, scale) in [("wide", [1280, 800], 1.0), ("upright", [540, 960], 1.5)] {
            for (theme, is_dark) in [("light", false), ("dark", true)] {
                let frame = gallery::frame(player, size, scale, is_dark);
                frames.push((format!("{name}-{shape}-{theme}.png"), frame));
            }
        }
    });
    if "clench-tracks".contains(&filter) {
        for stations in STATIONS {
            frames.push((format!("clench-tracks-{stations}.png"), gallery::tracks(stations)));
        }
    }
    if filter == "level-sheets" {
        // Every tour begins and ends at home, which has no place among the tuning's results.
        frames.clear();
    }
    if "level-sheets".contains(&filter) {
        for &game in GameId::ALL.iter().filter(|game| Setup::of_level(**game, 1).is_some()) {
            frames.push((format!("level-sheets-{game}.png"), huebox_screens::level_sheet(game)));
        }
    }
    if "moments".contains(&filter) {
        frames.extend(MOMENTS.iter().flat_map(|moment| moment.strip([1280, 800])));
    }
    if "kromatika-sheets".contains(&filter) {
        frames.extend(gallery::kromatika_sheets());
    }
    let mut offscreen = Offscreen::new()?;
    for (name, frame) in &frames {
        let picture = offscreen.picture(frame)?;
        let png = picture.to_png()?;
        fs::write(folder.join(name), png)?;
    }
    println!("drew {} pictures in {}", frames.len(), folder.display());
    Ok(())
}
