//! Compiles in the level files under `levels`, and the SVG files under `art`. Those are flattened into polygons of whole
//! units, so that the core needs no floats.

#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "this runs at build time, and is no rule")]

#[expect(unreachable_pub, reason = "the core makes these types public")]
#[path = "src/model/art/picture.rs"]
mod picture;
#[path = "build/svg.rs"]
mod svg;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// These are the starts of pictures' names.
const ON_THE_FIRST_SCREEN: &[&str] = &["backdrops/home", "cast/dudak", "medals/"];
const PLAYED_WITH: &[&str] = &["pieces/", "stew/circle", "stew/square", "stew/triangle", "stew/diamond", "stew/star"];
const ONLY_IN_KROMATIKA: &[&str] = &["rooms/", "rooms-2/", "things/", "scenes/", "map/", "faces/", "duel/"];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    write_levels(&out)?;
    write_art(&out)
}

/// Writes `levels.rs`, which is an array of each level file's folder and text, in the order of their paths.
fn write_levels(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = files_under(Path::new("levels"), "txt")?;
    paths.sort();
    let mut entries = String::new();
    for path in paths {
        let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        entries += &format!("({folder:?}, {text:?}),");
    }
    fs::write(out.join("levels.rs"), format!("[{entries}]"))?;
    Ok(())
}

/// Writes each picture to a file of its own, and `art.rs`, which is an array of their names and bytes in order of name.
///
/// For a browser most pictures have no bytes there, and go into the files `packs/PACK.art`, which the page fetches.
fn write_art(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=art");
    let mut pictures = BTreeMap::new();
    for path in files_under(Path::new("art"), "svg")? {
        let picture = svg::read_picture(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let name = path.strip_prefix("art")?.with_extension("");
        pictures.insert(name.to_string_lossy().replace('\\', "/"), encode(&picture)?);
    }

    let is_for_a_browser = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut packs: BTreeMap<&str, Vec<(&str, &[u8])>> = BTreeMap::new();
    let mut entries = String::new();
    for (index, (name, bytes)) in pictures.iter().enumerate() {
        if is_for_a_browser && let Some(pack) = pack_of(name) {
            packs.entry(pack).or_default().push((name, bytes));
            entries += &format!("({name:?}, None),");
        } else {
            fs::write(out.join(format!("{index}.art")), bytes)?;
            entries += &format!(r#"({name:?}, Some(include_bytes!(concat!(env!("OUT_DIR"), "/{index}.art")))),"#);
        }
    }
    fs::write(out.join("art.rs"), format!("[{entries}]"))?;
    for (pack, contents) in packs {
        fs::create_dir_all(out.join("packs"))?;
        fs::write(out.join(format!("packs/{pack}.art")), encode(&contents)?)?;
    }
    Ok(())
}

/// Returns the pack in which a browser fetches a picture, or `None` if it cannot wait, and so is compiled in.
fn pack_of(picture_name: &str) -> Option<&'static str> {
    let is_among = |starts: &[&str]| starts.iter().any(|start| picture_name.starts_with(start));
    if is_among(ON_THE_FIRST_SCREEN) || is_among(PLAYED_WITH) {
        None
    } else if is_among(ONLY_IN_KROMATIKA) {
        Some("kromatika")
    } else {
        Some("scenery")
    }
}

fn encode(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    Ok(postcard::to_allocvec(value).map_err(|error| error.to_string())?)
}

fn files_under(folder: &Path, wanted_extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, wanted_extension)?);
        } else if path.extension().is_some_and(|extension| extension == wanted_extension) {
            files.push(path);
        }
    }
    Ok(files)
}
