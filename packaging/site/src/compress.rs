//! Compresses the site's files beforehand, so that a server need not.

use std::io::Write;
use std::path::Path;
use std::{fs, io, thread};

use anyhow::Result;
use brotli::enc::BrotliEncoderParams;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::files::Files;

/// Brotli's best takes many seconds for a big file, so what it has made is kept here, by the hash of what went in.
const CACHE: &str = "target/wasm/brotli";
const BEST_QUALITY: i32 = 11;
/// The window is 2 to this power, which is the most that browsers take.
const WINDOW_BITS: i32 = 24;

/// Adds a `.br` and a `.gz` beside each file that is not compressed already.
pub(crate) fn add_copies(site: &mut Files) -> Result<()> {
    fs::create_dir_all(CACHE)?;
    let mut copies = Files::new();
    thread::scope(|scope| -> io::Result<()> {
        let mut jobs = Vec::new();
        for (path, bytes) in site.iter().filter(|(path, _)| !path.ends_with(".png")) {
            jobs.push((path, scope.spawn(|| cached_brotli(bytes))));
            copies.insert(format!("{path}.gz"), gzip(bytes)?);
        }
        for (path, job) in jobs {
            copies.insert(format!("{path}.br"), job.join().expect("compressing does not panic")?);
        }
        Ok(())
    })?;
    site.extend(copies);
    Ok(())
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

fn cached_brotli(mut bytes: &[u8]) -> io::Result<Vec<u8>> {
    let hash: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
    let cached = Path::new(CACHE).join(hash);
    if let Ok(compressed) = fs::read(&cached) {
        return Ok(compressed);
    }
    let mut compressed = Vec::new();
    let parameters = BrotliEncoderParams { quality: BEST_QUALITY, lgwin: WINDOW_BITS, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut compressed, &parameters)?;
    // A run that is cut short must leave no half of a file.
    let unfinished = cached.with_extension("unfinished");
    fs::write(&unfinished, &compressed)?;
    fs::rename(unfinished, cached)?;
    Ok(compressed)
}
