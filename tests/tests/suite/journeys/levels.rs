//! The 180 levels: that each can be won, is as it was released, and has its place on a map.

use std::fs;

use huebox_core::tuning::{LEVELS_IN_A_CHAPTER, built_in_files, try_level};
use huebox_core::{GameId, Seat, Seed, Setup, Skill, Status, art, autoplay};
use sha2::{Digest, Sha256};

use crate::fixtures::fixtures;
use crate::paths::workspace;

fn games_with_a_journey() -> impl Iterator<Item = GameId> {
    GameId::ALL.iter().copied().filter(|game| Setup::of_level(*game, 1).is_some())
}

fn chapter_count(game: GameId) -> u32 {
    Setup::every_level(game).count() as u32 / LEVELS_IN_A_CHAPTER
}

#[test]
fn a_bot_wins_every_level() {
    const SEEDS: u64 = 10;
    let mut levels_won = 0;
    for level in games_with_a_journey().flat_map(Setup::every_level) {
        let wins = |seed| autoplay(level.clone(), Seed(seed), Skill::Best).outcome(Seat::FIRST).status == Status::Won;
        assert!((0..SEEDS).any(wins), "{level}");
        levels_won += 1;
    }
    assert_eq!(levels_won, 180);
}

/// Returns the first eight bytes of the SHA-256 of all of a file's lines but its comments.
fn fingerprint(file: &str) -> String {
    let mut hash = Sha256::new();
    for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        hash.update(line);
        hash.update("\n");
    }
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn every_level_is_as_it_was_released() {
    let mut lines = Vec::new();
    for game in games_with_a_journey() {
        for (level, file) in (1..).zip(built_in_files(game)) {
            lines.push(format!("{game}/{level:02} {}", fingerprint(file)));
        }
    }
    let released = fs::read_to_string(workspace().join("fixtures/data/levels.txt")).unwrap();
    let unknown: Vec<&String> = lines.iter().filter(|line| !released.lines().any(|pinned| pinned == *line)).collect();
    assert!(unknown.is_empty(), "a released level never changes, and a new one is added to levels.txt: {unknown:#?}");
    assert_eq!(lines.len(), released.lines().count());
}

#[test]
fn each_chapter_has_a_fixture_and_each_journey_a_win_and_a_loss() {
    let fixtures = fixtures();
    for game in games_with_a_journey() {
        let mut chapters = Vec::new();
        let mut statuses = Vec::new();
        for (_, play) in fixtures.iter().filter(|(_, play)| play.setup().game() == game) {
            if let Some(level) = play.setup().level() {
                chapters.push(level.div_ceil(LEVELS_IN_A_CHAPTER));
                statuses.push(play.outcome(Seat::FIRST).status);
            }
        }
        assert!((1..=chapter_count(game)).all(|chapter| chapters.contains(&chapter)), "{game}: {chapters:?}");
        assert!(statuses.contains(&Status::Won) && statuses.contains(&Status::Lost), "{game}: {statuses:?}");
    }
}

#[test]
fn each_chapter_has_a_map_with_a_spot_for_each_level() {
    for game in games_with_a_journey() {
        for chapter in 1..=chapter_count(game) {
            let map = art::picture(&format!("journeys/{game}-{chapter}")).unwrap();
            let spots = map.parts.iter().filter(|part| part.spot.is_some()).count();
            assert_eq!(spots as u32, LEVELS_IN_A_CHAPTER, "{game}, chapter {chapter}");
        }
    }
}

#[test]
fn the_manuals_examples_are_sound_levels() {
    let page = fs::read_to_string(workspace().join("docs/levels.md")).unwrap();
    let examples: Vec<&str> = page.split("```text\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let games = [GameId::Match3, GameId::Switch, GameId::Klink, GameId::Clench];
    assert_eq!(examples.len(), games.len());
    for (game, example) in games.into_iter().zip(examples) {
        let trial = try_level(game, example, 10).unwrap_or_else(|error| panic!("{game}: {error}"));
        assert_eq!(trial.fault, None, "{game}");
        assert!(trial.expert.percent_won() > 0, "{game}");
    }
}
