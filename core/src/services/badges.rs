//! The badges, and what each takes. Each is worked out from the tallies of a player's plays, and their best plays.

use std::collections::BTreeSet;

use super::past_plays::PastTable;
use crate::games::GameId::{self, Clench, Klink, Kromatika, Match3, Switch};
use crate::model::{StarMarks, Value};
use crate::play::Medal;
use crate::play::tuning::LEVELS_IN_A_CHAPTER;
use crate::ports::{Badge, Career, DailyResult, Lifetime, Standing};

const MILLISECONDS_IN_AN_HOUR: u64 = 60 * 60 * 1000;

/// The tables of one mode, or those of them that have certain options.
struct Tables<'a>(Vec<&'a PastTable<'a>>);

/// Returns every badge, with how near the player is to it.
pub(super) fn all(lifetime: &Lifetime, tables: &[PastTable], bests: &[Standing], career: &Career) -> Vec<Badge> {
    let mut badges = Vec::new();
    badges.extend(for_playing(lifetime, tables));
    badges.extend(for_medals(bests));
    badges.extend(for_dailies(lifetime));
    badges.extend(for_stars(career));
    badges.extend(for_klink(tables, career));
    badges.extend(for_switch(tables, career));
    badges.extend(for_clench(tables, career));
    badges.extend(for_kromatika(tables));
    badges.extend(for_match3(tables, career));
    badges
}

fn for_playing(lifetime: &Lifetime, tables: &[PastTable]) -> Vec<Badge> {
    let total = lifetime.total;
    let played = tables.iter().filter(|table| table.finished_plays() > 0);
    let modes: BTreeSet<(GameId, &str)> = played.map(|table| (table.setup.game(), table.setup.mode().name)).collect();
    let games_played = lifetime.by_game.values().filter(|totals| totals.plays > 0).count();
    vec![
        counted("first-steps", total.plays, 1),
        counted("sampler", games_played as u64, 5),
        counted("explorer", modes.len() as u64, 12),
        counted("regular", total.plays, 100),
        counted("devoted", total.plays, 1000),
        counted("busy-hands", total.moves, 10_000),
        counted("marathon", total.time.0 / MILLISECONDS_IN_AN_HOUR, 10),
    ]
}

/// A table's best play has the best medal of any on that table.
fn for_medals(bests: &[Standing]) -> Vec<Badge> {
    let mut games_with_gold = BTreeSet::new();
    let mut has_a_prism = false;
    for best in bests {
        let medal = best.setup.medal_marks().and_then(|marks| marks.earned(&best.outcome));
        if medal >= Some(Medal::Gold) {
            games_with_gold.insert(best.setup.game());
        }
        has_a_prism |= medal == Some(Medal::Prism);
    }
    vec![
        done("first-gold", !games_with_gold.is_empty()),
        counted("golden-set", games_with_gold.len() as u64, 5),
        done("prismatic", has_a_prism),
    ]
}

fn for_dailies(lifetime: &Lifetime) -> Vec<Badge> {
    let on_their_day = |results: &Vec<DailyResult>| results.iter().filter(|result| !result.is_late).count() as u64;
    let most_in_a_day = lifetime.dailies.values().map(on_their_day).max().unwrap_or(0);
    let longest_streak = u64::from(lifetime.longest_streak);
    vec![
        counted("early-bird", most_in_a_day, 1),
        counted("kindling", longest_streak, 3),
        counted("bonfire", longest_streak, 7),
        counted("eternal-flame", longest_streak, 30),
        counted("full-house", most_in_a_day, 5),
        counted("almanac", lifetime.dailies.len() as u64, 50),
    ]
}

fn for_stars(career: &Career) -> Vec<Badge> {
    let stars: u64 = career.journeys.iter().map(|journey| u64::from(journey.stars())).sum();
    let chapters = career.journeys.iter().flat_map(|journey| journey.levels.chunks(LEVELS_IN_A_CHAPTER as usize));
    let most_in_a_chapter = chapters.map(|levels| levels.iter().map(|level| u64::from(level.stars)).sum()).max();
    let all_of_a_chapter = u64::from(LEVELS_IN_A_CHAPTER) * u64::from(StarMarks::MOST);
    vec![
        counted("stargazer", stars, 30),
        counted("constellation", stars, 200),
        counted("perfect-chapter", most_in_a_chapter.unwrap_or(0), all_of_a_chapter),
    ]
}

fn for_klink(tables: &[PastTable], career: &Career) -> Vec<Badge> {
    let classic = || Tables::of(tables, Klink, &["classic"]);
    vec![
        for_journey("klink-journey", Klink, career),
        counted("klink-quick", classic().highest_score(), 2000),
        counted("klink-long", classic().with_at_least("length", 7).highest_score(), 500),
        done("klink-feast", Tables::of(tables, Klink, &["stew"]).has_a_win()),
        counted("klink-calm", Tables::of(tables, Klink, &["zen"]).highest_score(), 5000),
    ]
}

fn for_switch(tables: &[PastTable], career: &Career) -> Vec<Badge> {
    /// This is the score of a solve at par. Rules 1 gave less for it on a small board.
    const SCORE_AT_PAR: u64 = 1000;

    let small_classic = Tables::of(tables, Switch, &["classic"]).with("size", Value::Number(3));
    let alone = Tables::of(tables, Switch, &["classic", "elements", "dice", "trial"]);
    vec![
        for_journey("switch-journey", Switch, career),
        done("switch-par", small_classic.highest_score() >= SCORE_AT_PAR),
        done("switch-big", alone.with_at_least("size", 4).has_a_win()),
        done("switch-dice", Tables::of(tables, Switch, &["dice"]).has_a_win()),
        done("switch-champion", career.ladder.last().is_some_and(|quickest| quickest.wins > 0)),
    ]
}

fn for_clench(tables: &[PastTable], career: &Career) -> Vec<Badge> {
    let free_modes = || Tables::of(tables, Clench, &["classic", "survival"]);
    vec![
        for_journey("clench-journey", Clench, career),
        counted("clench-express", free_modes().with_at_least("speed", 5).highest_score(), 25),
        counted("clench-network", free_modes().with_at_least("size", 14).highest_score(), 25),
        counted("clench-survivor", Tables::of(tables, Clench, &["survival"]).highest_score(), 100),
    ]
}

fn for_kromatika(tables: &[PastTable]) -> Vec<Badge> {
    let duels = || Tables::of(tables, Kromatika, &["duel", "duel-turns"]);
    let story = Tables::of(tables, Kromatika, &["story"]);
    // The story scores only for wins, and its first win is a room, so any score means that a room was won.
    let has_won_in_the_story = story.has_a_score();
    let has_beaten_the_king = duels().with("boss", Value::Word("final")).has_a_win();
    vec![
        done("kromatika-seeker", Tables::of(tables, Kromatika, &["room"]).has_a_win() || has_won_in_the_story),
        done("kromatika-duellist", duels().has_a_win() || story.has_a_win()),
        done("kromatika-king", has_beaten_the_king || story.has_a_win()),
        done("kromatika-story", story.has_a_win()),
    ]
}

fn for_match3(tables: &[PastTable], career: &Career) -> Vec<Badge> {
    const FEW_MOVES: u32 = 40;

    // With fewer colours, cascades score by themselves.
    let usual = |mode| Tables::of(tables, Match3, &[mode]).with_at_least("colours", 6);
    let target = usual("target").with_at_least("goal", 500);
    let with_all_colours =
        Tables::of(tables, Match3, &["endless", "timed", "moves", "target"]).with_at_least("colours", 8);
    vec![
        for_journey("match3-journey", Match3, career),
        counted("match3-timed", usual("timed").highest_score(), 1000),
        done("match3-target", target.has_a_ranked_play_within(FEW_MOVES)),
        counted("match3-rainbow", with_all_colours.highest_score(), 300),
        counted("match3-hoard", usual("endless").highest_score(), 5000),
    ]
}

fn for_journey(name: &'static str, game: GameId, career: &Career) -> Badge {
    let levels = career.journey(game).map_or(&[][..], |journey| &journey.levels);
    counted(name, levels.iter().filter(|level| level.is_won()).count() as u64, levels.len() as u64)
}

fn counted(name: &'static str, count: u64, goal: u64) -> Badge {
    Badge { name, reached: count.min(goal), goal }
}

fn done(name: &'static str, is_done: bool) -> Badge {
    counted(name, is_done.into(), 1)
}

impl<'a> Tables<'a> {
    fn of(all: &'a [PastTable<'a>], game: GameId, modes: &[&str]) -> Self {
        Self(
            all.iter().filter(|table| table.setup.game() == game && modes.contains(&table.setup.mode().name)).collect(),
        )
    }

    fn with(mut self, option: &str, value: Value) -> Self {
        self.0.retain(|table| table.setup.get(option) == Some(value));
        self
    }

    fn with_at_least(mut self, option: &str, least: u32) -> Self {
        self.0.retain(|table| matches!(table.setup.get(option), Some(Value::Number(number)) if number >= least));
        self
    }

    /// Returns the highest score of a play that had no help.
    fn highest_score(&self) -> u64 {
        self.0.iter().flat_map(|table| table.ranked()).map(|tally| tally.highest_score).max().unwrap_or(0)
    }

    fn has_a_ranked_play_within(&self, moves: u32) -> bool {
        self.0.iter().flat_map(|table| table.ranked()).any(|tally| tally.fewest_moves <= moves)
    }

    /// Returns whether any play has scored, finished or not.
    fn has_a_score(&self) -> bool {
        self.0.iter().flat_map(|table| table.tallies).any(|tally| tally.scoring > 0)
    }

    fn has_a_win(&self) -> bool {
        self.0.iter().any(|table| table.has_a_win())
    }
}
