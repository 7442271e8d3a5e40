//! Tries the levels of a journey with bots that model people, and judges how hard they are. `cargo xtask levels` uses
//! it, and `docs/levels.md` explains the bands.

use super::bots::rng_of_bot;
use crate::games::clench::Clench;
use crate::games::game::Bot;
use crate::games::klink::Klink;
use crate::games::levels::{Journey, LevelFile, level_files, play_out};
pub use crate::games::levels::{LevelError, Person};
use crate::games::match3::Match3;
use crate::games::switch::Switch;
use crate::games::{GameId, Seat, Skill};
use crate::model::{Outcome, Seed, Setup, StarMarks, Status};

pub const LEVELS_IN_A_CHAPTER: u32 = 10;

const LEVELS_FOR_A_NOVICE: u32 = 5;
const LEAST_NOVICE_PERCENT: u32 = 90;
const LEAST_REGULAR_PERCENT: u32 = 25;
const LEAST_EXPERT_THREE_STAR_PERCENT: u32 = 10;
/// Random play must win less often than this.
const TOO_MUCH_LUCK_PERCENT: u32 = 10;

/// How four kinds of player did at one level.
pub struct Trial {
    /// The board of the first seed, as text.
    pub board: String,
    /// What is wrong with the level, however hard it is.
    pub fault: Option<String>,
    pub random: Results,
    pub novice: Results,
    pub regular: Results,
    pub expert: Results,
}

/// One kind of player's outcome on each seed.
pub struct Results {
    marks: StarMarks,
    outcomes: Vec<Outcome>,
}

impl Setup {
    /// Returns the number of its level's chapter, from 1, if its mode is a journey.
    #[doc(hidden)]
    pub fn chapter(&self) -> Option<u32> {
        self.level().map(|level| level.div_ceil(LEVELS_IN_A_CHAPTER))
    }
}

impl Results {
    pub fn wins(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.status == Status::Won)
    }

    /// Returns on how many seeds in 100 it won at least so many stars, rounded down.
    pub fn percent_with_stars(&self, stars: u8) -> u32 {
        let count = self.outcomes.iter().filter(|outcome| self.marks.earned(outcome, false) >= stars).count();
        (count * 100).checked_div(self.outcomes.len()).unwrap_or(0) as u32
    }

    pub fn percent_won(&self) -> u32 {
        self.percent_with_stars(1)
    }
}

/// Returns the text of each level file that is built in, from a game's first level on.
pub fn built_in_files(game: GameId) -> Vec<&'static str> {
    level_files(game.info().name).collect()
}

/// Reads a level's file, and has each kind of player play it on some seeds. The level's memory is never freed.
pub fn try_level(game: GameId, text: &str, seeds: u64) -> Result<Trial, LevelError> {
    match game {
        GameId::Klink => try_level_of::<Klink>(text, seeds),
        GameId::Switch => try_level_of::<Switch>(text, seeds),
        GameId::Clench => try_level_of::<Clench>(text, seeds),
        GameId::Match3 => try_level_of::<Match3>(text, seeds),
        GameId::Kromatika => Err(LevelError { line: 1, problem: format!("{game} has no journey") }),
    }
}

fn try_level_of<G: Journey>(text: &str, seeds: u64) -> Result<Trial, LevelError> {
    let level: &'static G::Level = Box::leak(Box::new(G::read_level(&LevelFile::parse(text)?)?));
    let results_of = |person: Option<Person>| {
        let mut outcomes = Vec::new();
        for seed in (0..seeds).map(Seed) {
            let rng = rng_of_bot(seed, Seat::FIRST, 0);
            let bot = match person {
                Some(person) => G::person(person, rng),
                None => G::Bot::new(Skill::Random, Seat::FIRST, rng),
            };
            let mut game = G::start_level(level, seed);
            play_out(&mut game, bot);
            outcomes.push(game.outcome(Seat::FIRST));
        }
        Results { marks: G::marks_of(level), outcomes }
    };
    Ok(Trial {
        board: G::start_level(level, Seed(0)).view(Seat::FIRST).to_string(),
        fault: G::fault(level),
        random: results_of(None),
        novice: results_of(Some(Person::Novice)),
        regular: results_of(Some(Person::Regular)),
        expert: results_of(Some(Person::Expert)),
    })
}

impl Trial {
    /// Returns each way in which it is outside the bands for the level with this number, and its fault if it has one.
    pub fn breaches(&self, level: u32) -> Vec<String> {
        let is_a_chapters_first = level % LEVELS_IN_A_CHAPTER == 1;
        let mut breaches = Vec::from_iter(self.fault.clone());
        if (level <= LEVELS_FOR_A_NOVICE || is_a_chapters_first) && self.novice.percent_won() < LEAST_NOVICE_PERCENT {
            breaches.push(format!("the novice wins under {LEAST_NOVICE_PERCENT}%"));
        }
        if self.regular.percent_won() < LEAST_REGULAR_PERCENT {
            breaches.push(format!("the regular wins under {LEAST_REGULAR_PERCENT}%"));
        }
        if self.expert.percent_with_stars(StarMarks::MOST) < LEAST_EXPERT_THREE_STAR_PERCENT {
            breaches.push(format!("the expert gets three stars on under {LEAST_EXPERT_THREE_STAR_PERCENT}% of seeds"));
        }
        if level > LEVELS_IN_A_CHAPTER && !is_a_chapters_first && self.random.percent_won() >= TOO_MUCH_LUCK_PERCENT {
            breaches.push(format!("random play wins {TOO_MUCH_LUCK_PERCENT}% or more"));
        }
        breaches
    }
}
