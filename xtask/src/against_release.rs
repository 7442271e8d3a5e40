//! Measures today's code beside a release's, in one run: a step of Match 3, and a build from nothing.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::compat;

const STEPS_PROGRAM: &str = "core/examples/steps.rs";
const OLD_MODES: [&str; 4] = ["endless", "timed", "moves", "target"];
const STEPS_IN_A_RUN: &str = "200000";
/// Two programs that are compared take turns this many times, so that a slow spell falls on both alike.
const TURNS: usize = 9;
/// Linux counts processor time in hundredths of a second.
const TICKS_IN_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Subject {
    /// A random step of Match 3
    Steps,
    /// The processor time of a release build from nothing
    Build,
}

pub(crate) fn measure(shell: &Shell, only: Option<Subject>) -> Result<()> {
    let released = compat::check_out(shell, compat::FIRST_RELEASE)?;
    if only != Some(Subject::Build) {
        compare_steps(shell, &released)?;
    }
    if only != Some(Subject::Steps) {
        compare_builds(shell, &released)?;
    }
    Ok(())
}

fn compare_steps(shell: &Shell, released: &Path) -> Result<()> {
    shell.write_file(released.join(STEPS_PROGRAM), shell.read_file(STEPS_PROGRAM)?)?;
    let old = build_steps(shell, released)?;
    let new = build_steps(shell, &shell.current_dir())?;
    for mode in OLD_MODES {
        let ratio = median_ratio(shell, (&old, &[mode]), (&new, &[mode]))?;
        println!("a step of {mode} is {ratio:.2} times as fast as the release's; aim: 1.5");
    }

    let mut levels = Vec::new();
    for level in 1..=shell.read_dir("core/levels/match3")?.len() {
        let option = format!("level={level}");
        levels.push((median_ratio(shell, (&new, &["journey", &option]), (&new, &["endless"]))?, level));
    }
    levels.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    println!("a step of each level, as a multiple of the time of a step of endless; aim: 2");
    for (ratio, level) in levels {
        println!("  level {level}: {ratio:.2}");
    }
    Ok(())
}

fn build_steps(shell: &Shell, source: &Path) -> Result<PathBuf> {
    let _in_the_source = shell.push_dir(source);
    cmd!(shell, "cargo build --quiet --locked --release --package huebox-core --example steps").run()?;
    Ok(source.join("target/release/examples/steps"))
}

/// Returns how many times as long the first program's step takes as the second's. Each comes with its setup's words.
fn median_ratio(shell: &Shell, first: (&Path, &[&str]), second: (&Path, &[&str])) -> Result<f64> {
    let time_step = |(program, words): (&Path, &[&str])| -> Result<f64> {
        Ok(cmd!(shell, "{program} {STEPS_IN_A_RUN} {words...}").read()?.parse()?)
    };
    let mut ratios = Vec::new();
    for _ in 0..TURNS {
        ratios.push(time_step(first)? / time_step(second)?);
    }
    ratios.sort_by(f64::total_cmp);
    Ok(ratios[TURNS / 2])
}

fn compare_builds(shell: &Shell, released: &Path) -> Result<()> {
    let old = seconds_to_build(shell, released)?;
    let new = seconds_to_build(shell, &shell.current_dir())?;
    println!(
        "a cold build takes {new:.0} s of processor time, {:.2} times the release's {old:.0} s; aim: 1.2",
        new / old
    );
    Ok(())
}

/// Builds what `cargo run --release` would in an empty folder, and returns the processor time that it took.
fn seconds_to_build(shell: &Shell, source: &Path) -> Result<f64> {
    let folder = shell.create_temp_dir()?;
    let target = folder.path();
    let _in_the_source = shell.push_dir(source);
    cmd!(shell, "cargo fetch --quiet --locked").run()?;
    let before = seconds_of_children(shell)?;
    cmd!(shell, "cargo build --quiet --locked --release --target-dir {target}").run()?;
    Ok(seconds_of_children(shell)? - before)
}

/// Returns the processor time, in user and kernel mode, of all the programs that this one has run.
fn seconds_of_children(shell: &Shell) -> Result<f64> {
    /// The places of `cutime` and `cstime` among the fields after the program's name.
    const FIELDS: std::ops::Range<usize> = 13..15;

    let stat = shell.read_file("/proc/self/stat").context("this benchmark needs Linux")?;
    let (_, after_name) = stat.rsplit_once(") ").context("/proc/self/stat has no name")?;
    let mut ticks = 0.0;
    for field in after_name.split(' ').take(FIELDS.end).skip(FIELDS.start) {
        ticks += field.parse::<f64>()?;
    }
    Ok(ticks / TICKS_IN_A_SECOND)
}
