//! Tunes the journeys' levels: `cargo xtask levels`. It reads the files as they are on disk, has bots that model people
//! play each, prints how they did, draws the curves, and fails if a level is outside its bands.
//!
//! Its arguments are a folder for the curves, and then any level files or folders of them. A level's file is
//! `GAME/NUMBER.txt`. Given one file alone, it also prints that level's board.

#![expect(clippy::disallowed_methods, reason = "this is a tool, and no rule")]

mod curves;
mod table;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use huebox_core::GameId;
use huebox_core::tuning::{self, LEVELS_IN_A_CHAPTER, Trial};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SEEDS: u64 = 200;

/// The trials of one game's levels, by their numbers.
type Trials = BTreeMap<u32, Trial>;

fn main() -> ExitCode {
    let problems = tune().unwrap_or_else(|error| vec![error.to_string()]);
    for problem in &problems {
        eprintln!("{problem}");
    }
    if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Tries every level that the arguments name, and returns all that is wrong with them.
fn tune() -> Result<Vec<String>> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let out = arguments.next().ok_or("give a folder for the curves, and then level files or folders of them")?;
    let mut files = Vec::new();
    for path in arguments {
        add_level_files(&path, &mut files).map_err(|error| format!("{}: {error}", path.display()))?;
    }
    files.sort();

    let mut problems = Vec::new();
    let mut journeys: BTreeMap<GameId, Trials> = BTreeMap::new();
    println!("{}", table::HEADING);
    for path in &files {
        match try_file(path) {
            Ok((game, level, trial)) => {
                println!("{}", table::row(game, level, &trial));
                if files.len() == 1 {
                    println!("{}", trial.board);
                }
                problems.extend(trial.breaches(level).iter().map(|breach| format!("{}: {breach}", path.display())));
                journeys.entry(game).or_default().insert(level, trial);
            }
            Err(error) => problems.push(format!("{}:{error}", path.display())),
        }
    }

    fs::create_dir_all(&out)?;
    for (game, trials) in &journeys {
        fs::write(out.join(format!("{game}.svg")), curves::draw(*game, trials))?;
        problems.extend(compare_chapters(*game, trials));
    }
    Ok(problems)
}

fn add_level_files(path: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let path = entry?.path();
        if path.is_dir() || path.extension().is_some_and(|extension| extension == "txt") {
            add_level_files(&path, files)?;
        }
    }
    Ok(())
}

/// Tries one file. An error's text is ready to follow the file's name and a colon.
fn try_file(path: &Path) -> Result<(GameId, u32, Trial)> {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (Ok(game), Ok(level @ 1..)) = (folder.parse(), stem.parse()) else {
        return Err(" a level's file is named for its game and its number, as in match3/07.txt".into());
    };
    let text = fs::read_to_string(path).map_err(|error| format!(" {error}"))?;
    Ok((game, level, tuning::try_level(game, &text, SEEDS)?))
}

/// Prints how often the regular wins in each whole chapter, and returns those that are no harder than the one before.
fn compare_chapters(game: GameId, trials: &Trials) -> Vec<String> {
    let mut percents_by_chapter: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for (level, trial) in trials {
        percents_by_chapter.entry(level.div_ceil(LEVELS_IN_A_CHAPTER)).or_default().push(trial.regular.percent_won());
    }
    percents_by_chapter.retain(|_, percents| percents.len() == LEVELS_IN_A_CHAPTER as usize);

    let mut problems = Vec::new();
    let mut earlier_sum = u32::MAX;
    for (chapter, percents) in percents_by_chapter {
        let sum: u32 = percents.iter().sum();
        println!("{game} chapter {chapter}: the regular wins {}%", sum / LEVELS_IN_A_CHAPTER);
        if sum >= earlier_sum {
            problems.push(format!("{game} chapter {chapter}: the regular wins no less than in the chapter before"));
        }
        earlier_sum = sum;
    }
    problems
}
