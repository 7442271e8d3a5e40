//! Rules 2: a score against par, elements that moves bring, the count-in, and the ladder.

use super::helpers::{apply, board, start_under};
use crate::games::switch::rival::RIVAL_NAMES;
use crate::games::switch::rules::FreePlay;
use crate::games::switch::{Element, Event, Rejection};
use crate::games::{Events, GameId, Seat, Skill};
use crate::model::{Millis, Outcome, Seed, Setup, Status};
use crate::play::{Play, SeatedBot};

/// Follows the hint to the end, and takes some time over each slide. Returns the outcome and the events.
fn solve(mut game: FreePlay, per_move: Millis) -> (Outcome, Vec<Event>) {
    let mut events = Events::recorded();
    while game.outcome(Seat::FIRST).status == Status::Playing {
        game.pass_time(game.time + per_move, &mut events);
        let slide = game.hint(Seat::FIRST).unwrap();
        apply(&mut game, Seat::FIRST, slide, &mut events).unwrap();
    }
    (game.outcome(Seat::FIRST), events.seen_by(Seat::FIRST).cloned().collect())
}

#[test]
fn par_scores_the_same_on_every_deal_however_long_it_takes() {
    let mut pars = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let game = start_under(2, "classic", &[], seed);
        pars.insert(board(&game).par.unwrap());
        assert_eq!(solve(game, Millis(seed * 100)).0.score, 1000);
    }
    assert_eq!(pars.first(), Some(&18));
    assert!(pars.len() > 8);
}

#[test]
fn no_lucky_deal_scores_more_than_par_does() {
    let scores = (0..50).map(|seed| solve(start_under(2, "elements", &[], seed), Millis(100)).0.score);
    assert_eq!(scores.max(), Some(1000));
}

#[test]
fn moves_over_par_cost_a_share_of_blocks_and_five_each_of_dice() {
    for mode in ["classic", "dice"] {
        let mut game = start_under(2, mode, &[], 1);
        let par = u64::from(board(&game).par.unwrap());
        game.sides[0].board.moves = par as u32;
        let (outcome, events) = solve(game, Millis::seconds(9));
        let Some(Event::Solved { board, .. }) = events.last() else { panic!("{events:?}") };
        let wanted = board.pips().map_or(500, |pips| u64::from(pips) * 100 - 5 * par);
        assert_eq!(outcome.score, wanted, "{mode}");
    }
}

#[test]
fn thinking_changes_nothing_in_elements() {
    for seed in 0..50 {
        let (quick, quick_events) = solve(start_under(2, "elements", &[], seed), Millis(100));
        let (slow, slow_events) = solve(start_under(2, "elements", &[], seed), Millis::seconds(20));
        assert_eq!((quick.status, quick.score, quick.moves), (Status::Won, slow.score, slow.moves));
        assert_eq!(quick_events, slow_events);
    }
}

#[test]
fn ice_comes_with_the_tenth_move_as_the_view_says_and_adds_five_to_par() {
    let mut game = start_under(2, "elements", &[], 1);
    let par = u32::from(board(&game).par.unwrap());
    for moves_to_go in (1..=10).rev() {
        let view = board(&game);
        assert_eq!((view.coming[0].element, view.coming[0].after_moves), (Element::Ice, moves_to_go));
        assert_eq!(view.allowed_moves, Some(par + 2 * 5));
        let slide = game.hint(Seat::FIRST).unwrap();
        apply(&mut game, Seat::FIRST, slide, &mut Events::ignored()).unwrap();
    }
    let view = board(&game);
    assert_eq!((view.coming[0].element, view.coming[0].after_moves), (Element::Fire, 10));
    assert_eq!(view.allowed_moves, Some(par + 3 * 5));
}

#[test]
fn a_trials_boards_are_all_about_as_hard() {
    for seed in 0..200 {
        assert!((20..=22).contains(&board(&start_under(2, "trial", &[], seed)).par.unwrap()));
        let estimate = board(&start_under(2, "trial", &[("size", "4")], seed)).allowed_moves.unwrap();
        assert!((52..=58).contains(&estimate));
    }
}

#[test]
fn a_race_counts_in_for_three_seconds_from_rules_2_on() {
    assert_eq!(start_under(1, "versus", &[], 1).to_view().starts_in, None);
    let mut game = start_under(2, "versus", &[], 1);
    let slide = game.hint(Seat::FIRST).unwrap();
    let mut events = Events::recorded();
    game.pass_time(Millis(2999), &mut events);
    assert_eq!(game.to_view().starts_in, Some(Millis(1)));
    assert_eq!(apply(&mut game, Seat::FIRST, slide, &mut events), Err(Rejection::NotStarted));
    assert_eq!(game.next_due(), Some(Millis(3000)));
    game.pass_time(Millis(3000), &mut events);
    assert_eq!(Vec::from_iter(events.seen_by(Seat::FIRST)), [&Event::Started]);
    assert_eq!(apply(&mut game, Seat::FIRST, slide, &mut events), Ok(()));
}

#[test]
fn rules_1_have_no_ladder() {
    let against_the_fox = Setup::of(GameId::Switch, "versus", &[("rival", "fox")]);
    assert_eq!(against_the_fox.with_rules(1).unwrap().to_string(), "switch versus size=3");
}

/// Returns the seconds in which a bot wins, on average, against a player who makes no move.
fn seconds_to_win(rival: &str, skill: Skill) -> u64 {
    const SEEDS: u64 = 30;
    let mut total = Millis::ZERO;
    for seed in 0..SEEDS {
        let mut play = Play::new(Setup::of(GameId::Switch, "versus", &[("rival", rival)]), Seed(seed));
        let mut bot = SeatedBot::new(&play, Seat(1), skill);
        while !play.is_over() {
            bot.take_turn(&mut play, &mut Events::ignored());
        }
        assert_eq!(play.outcome(Seat(1)).status, Status::Won);
        total += play.now();
    }
    total.0 / SEEDS / 1000
}

#[test]
fn the_ladder_climbs_from_several_minutes_to_the_best_bot() {
    let seconds: Vec<u64> = RIVAL_NAMES[1..].iter().map(|rival| seconds_to_win(rival, Skill::Random)).collect();
    assert!(seconds.windows(2).all(|pair| pair[0] > pair[1] * 3 / 2), "{seconds:?}");
    assert!(seconds[0] > 300, "{seconds:?}");
    assert_eq!(seconds[5], seconds_to_win("any", Skill::Best));
}
