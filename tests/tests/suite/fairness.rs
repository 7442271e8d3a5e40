//! What a server's tables take, and what they leave out.

use huebox_core::hall::Change;
use huebox_core::log::Assist;
use huebox_core::ports::{PlayerId, SaveId};
use huebox_core::{Day, Events, GameId, Millis, Outcome, Seat, Status};
use huebox_tests::{every_mode, setup};

use crate::house::{ANN, BO, CY, House, id};

/// Plays the best moves to the end, `gap` apart, and claims that each was seen at the very start if `is_backdated`.
fn play_out(house: &mut House, player: PlayerId, play: SaveId, gap: u64, is_backdated: bool) -> Outcome {
    loop {
        house.pass(gap);
        let action = house.stored(play).assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap();
        let answer = house.change(player, play, Change::Act { action, at: is_backdated.then_some(Millis::ZERO) });
        if answer.snapshot.is_over() {
            return answer.snapshot.outcomes[0];
        }
    }
}

#[test]
fn backdating_takes_no_time_off_a_result() {
    for words in ["switch trial", "switch classic", "match3 target goal=50"] {
        for gap in [1, 400] {
            let mut house = House::new();
            let play = house.start(ANN, words, None);
            let outcome = play_out(&mut house, ANN, play, gap, true);
            assert_eq!(
                (outcome.status, outcome.time),
                (Status::Won, Millis(gap * u64::from(outcome.moves))),
                "{words}"
            );
            assert_eq!(house.stored(play).outcome(Seat::FIRST), outcome);
        }
    }
}

#[test]
fn a_race_and_a_daily_puzzle_stand_only_on_their_own_tables() {
    let mut house = House::new();
    let alone = house.start(ANN, "klink classic", None);
    house.make_good_moves(ANN, alone, 1);
    house.change(ANN, alone, Change::Leave);

    let raced = house.begin_match("klink classic", &[ANN, BO])[0];
    let daily = id(&house.hall.start_daily(ANN, GameId::Klink, &every_mode()).unwrap());
    for (play, finds) in [(raced, 3), (daily, 2)] {
        house.make_good_moves(ANN, play, finds);
        house.change(ANN, play, Change::Leave);
    }
    assert_eq!(house.leaders("klink classic", None), [("Ann".to_owned(), 30)]);
    assert_eq!(house.leaders("klink classic", Some(Day(0))), [("Ann".to_owned(), 65)]);
    assert_eq!(house.places(BO).1, [1, 2]);
    assert_eq!(
        house.hall.overview(ANN, &every_mode()).unwrap().bests[0].save,
        raced,
        "a player's own best is no leaderboard"
    );
}

#[test]
fn a_table_of_people_has_each_players_best_at_a_pace_that_a_person_could_keep() {
    let mut house = House::new();
    for (player, gap) in [(ANN, 1), (BO, 20), (BO, 3000), (CY, 120)] {
        house.greet(&[player]);
        let play = house.start(player, "switch trial", None);
        play_out(&mut house, player, play, gap, false);
    }
    let table = |people_only| {
        let standings = house.hall.leaderboard(CY, &setup("switch trial"), None, people_only, 0..9).unwrap();
        standings.into_iter().map(|standing| (standing.name, standing.has_inhuman_pace)).collect::<Vec<_>>()
    };
    assert_eq!(table(false), [("Ann".into(), true), ("Bo".into(), true), ("Cy".into(), false)]);
    assert_eq!(table(true), [("Cy".into(), false), ("Bo".into(), false)]);
}

#[test]
fn a_try_that_runs_out_on_no_points_starts_a_streak_and_one_that_is_left_does_not() {
    let mut house = House::new();
    let games = [GameId::Klink, GameId::Kromatika, GameId::Match3];
    for game in games {
        house.hall.start_daily(ANN, game, &every_mode()).unwrap();
        let left = id(&house.hall.start_daily(BO, game, &every_mode()).unwrap());
        house.change(BO, left, Change::Leave);
    }
    house.pass(600_000);
    for (player, expected) in [(ANN, (1, Some(0))), (BO, (0, None))] {
        let dailies = house.hall.overview(player, &every_mode()).unwrap().dailies;
        for daily in games.map(|game| &dailies[game as usize]) {
            assert_eq!((daily.streak, daily.result.as_ref().map(|result| result.outcome.score)), expected);
        }
    }
}
