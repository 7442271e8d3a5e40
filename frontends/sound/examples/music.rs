//! Writes each theme, calm and tense, to a WAV file in the folder that it is given, and prints its levels.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};
use huebox_core::ports::{FULL_VOLUME, Music, MusicTheme};
use huebox_sound::{MusicPlayer, Performance, SAMPLE_RATE, Stereo, all_themes, theme_name};

/// What each file's name ends with, and the tension at which it is played.
const VERSIONS: [(&str, u8); 2] = [("", 0), ("-tense", 100)];
const FRAMES_PAST_THE_JOIN: usize = 10 * SAMPLE_RATE as usize;
/// This is long enough for the music to fade out.
const FRAMES_AFTER_STOPPING: usize = SAMPLE_RATE as usize;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write to")?);
    fs::create_dir_all(&folder)?;
    println!("{:<22}{:>12}{:>14}{:>14}", "file", "repeats at", "peak", "RMS");
    for theme in all_themes() {
        for (ending, tension) in VERSIONS {
            let name = format!("{}{ending}.wav", theme_name(theme));
            let recording = record(theme, tension);
            write_wav(&folder.join(&name), &recording.frames)?;

            let seconds = recording.join as f64 / f64::from(SAMPLE_RATE);
            let once_through = &recording.frames[..recording.join];
            let peak = decibels(peak(&recording.frames));
            let rms = decibels(root_mean_square(once_through));
            println!("{name:<22}{seconds:>10.1} s{peak:>9.1} dBFS{rms:>9.1} dBFS");
        }
    }
    println!("They are in {}.", folder.display());
    Ok(())
}

struct Recording {
    frames: Vec<Stereo>,
    /// The frame at which the theme starts again.
    join: usize,
}

/// Plays a theme as the game does, to a little past its join, and then stops it.
fn record(theme: MusicTheme, tension: u8) -> Recording {
    let performance = Performance::prepare(theme);
    let join = performance.frames();
    let stop = join + FRAMES_PAST_THE_JOIN;
    let mut frames = vec![Stereo::default(); stop + FRAMES_AFTER_STOPPING];

    let mut player = MusicPlayer::default();
    player.load(performance);
    player.set_music(Some(Music { theme, tension, volume: FULL_VOLUME }));
    player.fill(&mut frames[..stop]);
    player.set_music(None);
    player.fill(&mut frames[stop..]);
    Recording { frames, join }
}

fn write_wav(path: &Path, frames: &[Stereo]) -> Result<(), hound::Error> {
    let format =
        WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::create(path, format)?;
    for sample in samples(frames) {
        writer.write_sample((sample * f64::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()
}

/// Returns the samples of both ears, in turn.
fn samples(frames: &[Stereo]) -> impl Iterator<Item = f64> {
    frames.iter().flat_map(|frame| [frame.left, frame.right]).map(f64::from)
}

fn peak(frames: &[Stereo]) -> f64 {
    samples(frames).map(f64::abs).fold(0.0, f64::max)
}

fn root_mean_square(frames: &[Stereo]) -> f64 {
    let sum_of_squares: f64 = samples(frames).map(|sample| sample * sample).sum();
    (sum_of_squares / samples(frames).count() as f64).sqrt()
}

fn decibels(amplitude: f64) -> f64 {
    20.0 * amplitude.log10()
}
