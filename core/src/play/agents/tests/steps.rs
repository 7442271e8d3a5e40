//! Ticks, limits, rivals, and saving.

use super::helpers::{allowed, deal, deal_for_one, every_setup, observation, plane, play_at_random};
use crate::games::{Action, GameId, Seat, Skill, switch};
use crate::model::{Millis, Seed, Setup, Status};
use crate::play::agents::{AgentError, Episode, EpisodeTerms, Reward, Task};
use crate::play::log;

/// Returns the number of the slide that a hint would give the first seat.
fn best_slide(episode: &Episode) -> u8 {
    let Some(Action::Switch(switch::Action::Slide { dir, .. })) = episode.to_play().unwrap().advice(Seat::FIRST) else {
        panic!("there is no slide to make");
    };
    dir as u8
}

#[test]
fn the_limit_truncates_unless_the_rules_end_the_episode_in_the_same_step() {
    let setup = Setup::of(GameId::Match3, "moves", &[]);
    for (max_steps, status, is_truncated) in [(99, Status::Playing, true), (100, Status::Ended, false)] {
        let mut episode = deal(&setup, EpisodeTerms { max_steps: Some(max_steps), ..EpisodeTerms::default() }, 1);
        play_at_random(&mut episode, 1000, 1);
        assert_eq!(episode.steps() as u64, max_steps);
        assert_eq!((episode.standings()[0].status, episode.standings()[0].is_truncated), (status, is_truncated));
        assert_eq!(allowed(&episode, 0).is_empty(), !is_truncated);
        assert_eq!(episode.step(&[0]), Err(AgentError::Over));
    }
}

#[test]
fn three_minutes_are_ninety_steps_of_two_seconds_even_if_each_is_masked() {
    let mut episode = deal_for_one(&Setup::of(GameId::Match3, "timed", &[]), 1);
    // The last cell of a row has no neighbour on its right.
    while episode.step(&[7]).is_ok() {
        assert!(episode.standings()[0].was_masked);
    }
    assert_eq!(episode.steps(), 90);
    assert_eq!(episode.to_play().unwrap().entries(), []);
}

#[test]
fn the_longest_episode_is_shorter_than_the_longest_play() {
    let terms = EpisodeTerms { tick: Some(Millis(30_000)), max_steps: Some(100_000), ..EpisodeTerms::default() };
    let mut episode = deal(&Setup::new(GameId::Match3), terms, 1);
    while episode.step(&[7]).is_ok() {}
    assert_eq!(episode.to_play().unwrap().now(), Millis(3_000_000_000));

    let too_long = EpisodeTerms { tick: Some(Millis(30_001)), ..terms };
    let error = Task::new(Setup::new(GameId::Match3), too_long).err().unwrap();
    assert_eq!(error.to_string(), "tick is a whole number from 1 to 30000, not 30001");
}

#[test]
fn solving_switch_earns_its_score_and_ten_for_each_step_that_the_blocks_were_from_home() {
    let mut episode = deal_for_one(&Setup::new(GameId::Switch), 4);
    let ways = ["home_up", "home_down", "home_left", "home_right"];
    let steps_from_home: i64 = ways.into_iter().flat_map(|way| plane(&episode, way)).map(i64::from).sum();
    let mut rewards = Vec::new();
    while !episode.is_over() {
        episode.step(&[best_slide(&episode)]).unwrap();
        rewards.push(episode.standings()[0].reward);
    }
    assert_eq!(rewards.iter().sum::<i64>(), 1000 + 10 * steps_from_home);
    assert_eq!(rewards.pop(), Some(1010));
    assert!(rewards.iter().all(|reward| reward.abs() == 10));
}

#[test]
fn solving_a_board_of_a_trial_is_never_punished() {
    for size in ["3", "4"] {
        let setup = Setup::of(GameId::Switch, "trial", &[("size", size)]);
        let mut episode = deal(&setup, EpisodeTerms { max_steps: Some(2000), ..EpisodeTerms::default() }, 1);
        while episode.standings()[0].score == 0 {
            episode.step(&[best_slide(&episode)]).unwrap();
        }
        let standing = episode.standings()[0];
        assert!(standing.reward > standing.score as i64, "{standing:?}");
    }
}

#[test]
fn a_rival_races_at_its_own_pace_and_is_in_the_log() {
    let setup = Setup::of(GameId::Switch, "versus", &[("rival", "snail")]);
    let terms = EpisodeTerms { rival: Some(Skill::Good), reward: Some(Reward::Win), max_steps: Some(5000), tick: None };
    let mut racing = deal(&setup, terms, 1);
    let mut idling = racing.clone();
    while !racing.is_over() {
        racing.step(&[best_slide(&racing)]).unwrap();
    }
    assert_eq!((racing.standings()[0].status, racing.standings()[0].reward), (Status::Won, 1));

    let masked = (0..4).find(|action| !allowed(&idling, 0).contains(action)).unwrap();
    while idling.step(&[masked]).is_ok() {}
    assert_eq!((idling.standings()[0].status, idling.standings()[0].reward), (Status::Lost, -1));
    let replayed = log::replay(log::export(&idling.to_play().unwrap()).as_bytes()).unwrap();
    assert_eq!(replayed.outcome(Seat(1)).status, Status::Won);
    let gaps = replayed.entries().windows(2).map(|pair| (pair[1].at - pair[0].at).0);
    assert!(gaps.into_iter().all(|gap| (4000..=6000).contains(&gap)));
}

#[test]
fn neither_seat_always_wins_a_race_in_which_both_make_the_same_slides() {
    let mut winners = Vec::new();
    for seed in 0..12 {
        let mut episode = deal(&Setup::of(GameId::Switch, "versus", &[]), EpisodeTerms::default(), seed);
        assert_eq!(observation(&episode, 0), observation(&episode, 1));
        while !episode.is_over() {
            episode.step(&[best_slide(&episode); 2]).unwrap();
        }
        winners.extend(episode.standings().iter().position(|standing| standing.status == Status::Won));
    }
    assert!(winners.contains(&0) && winners.contains(&1), "{winners:?}");
}

#[test]
fn a_saved_episode_goes_on_as_it_would_have() {
    for (seed, setup) in (0..).zip(every_setup()) {
        let mut episode = deal_for_one(&setup, seed);
        play_at_random(&mut episode, 4, seed);
        if seed % 2 == 0 {
            episode.redeal(Seed(5));
            play_at_random(&mut episode, 3, seed);
        }
        let mut loaded = Episode::load(&episode.save()).unwrap();
        assert!(loaded.task() == episode.task(), "{setup}");
        assert_eq!(loaded.standings(), episode.standings(), "{setup}");
        assert!(play_at_random(&mut loaded, 10, 1) == play_at_random(&mut episode, 10, 1), "{setup}");
        assert_eq!(loaded.next().view_as_json(), episode.next().view_as_json(), "{setup}");
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let mut episode = deal_for_one(&Setup::new(GameId::Switch), 1);
    episode.step(&[0]).unwrap();
    let text = episode.save();
    for (part, damaged, cause) in [
        (r#""huebox_episode":1"#, r#""huebox_episode":2"#, "it has format 2"),
        (r#""actions":"AA==""#, r#""actions":"CQ==""#, "there is no action 9"),
        (r#""redeals":[]"#, r#""redeals":[[2,"1"]]"#, "a redeal comes after the last step"),
        (r#""tick":500"#, r#""tick":0"#, "tick is a whole number"),
        (r#""rival":null"#, r#""rival":"good""#, "a rival needs a mode with two seats"),
        (r#""rules":2"#, r#""rules":3"#, "upgrade Huebox"),
    ] {
        let error = Episode::load(&text.replace(part, damaged)).err().expect(damaged).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
