//! A redeal changes nothing that an agent has been shown, and keeps nothing that it has not.

use std::collections::BTreeSet;

use super::helpers::{allowed, deal_for_one, every_duel, every_setup, observation, plane, play_at_random};
use crate::games::GameId;
use crate::model::{Seed, Setup};
use crate::play::agents::{AgentError, Episode};

const CARDS: [&str; 8] = ["fireball", "drain", "foresight", "regeneration", "ward", "blind", "confusion", "wild"];

fn redealt(episode: &Episode, seed: u64) -> Episode {
    let mut copy = episode.clone();
    copy.redeal(Seed(seed));
    copy
}

#[test]
fn a_redeal_changes_nothing_in_sight_and_leaves_no_log() {
    for (seed, setup) in (0..).zip(every_setup()) {
        let mut episode = deal_for_one(&setup, seed);
        play_at_random(&mut episode, 5, seed);
        let copy = redealt(&episode, 99);
        assert_eq!(observation(&copy, 0), observation(&episode, 0), "{setup}");
        assert_eq!(allowed(&copy, 0), allowed(&episode, 0), "{setup}");
        assert_eq!(copy.to_play().unwrap_err(), AgentError::Redealt);

        // A masked action, or one that waits, has the game's view built anew and changes little else.
        let last_action = episode.task().spaces().actions as u8 - 1;
        if !episode.is_over() && setup.game() != GameId::Klink && setup.game() != GameId::Switch {
            let [mut original, mut copy] = [episode, copy];
            original.step(&[last_action]).unwrap();
            copy.step(&[last_action]).unwrap();
            assert_eq!(copy.view_as_json(), original.view_as_json(), "{setup}");
        }
    }
}

#[test]
fn a_plain_copy_has_the_same_future_and_a_redealt_one_has_another() {
    for setup in [
        Setup::of(GameId::Match3, "moves", &[]),
        Setup::of_level(GameId::Match3, 30).unwrap(),
        Setup::of(GameId::Switch, "versus", &[]),
        Setup::of(GameId::Klink, "zen", &[]),
        Setup::of_level(GameId::Klink, 30).unwrap(),
        Setup::of(GameId::Clench, "classic", &[]),
        Setup::of_level(GameId::Clench, 30).unwrap(),
        Setup::of(GameId::Kromatika, "duel", &[]),
    ] {
        let mut episode = deal_for_one(&setup, 1);
        play_at_random(&mut episode, 2, 1);
        let future = |mut episode: Episode| play_at_random(&mut episode, 200, 2);
        let own_future = future(episode.clone());
        assert!(future(redealt(&episode, 7)) == future(redealt(&episode, 7)), "{setup}");
        assert!(future(redealt(&episode, 7)) != own_future, "{setup}");
        assert!(future(episode) == own_future, "{setup}");
    }
}

#[test]
fn duels_that_differ_only_in_hidden_cards_look_the_same_and_are_redealt_the_same() {
    for (seed, setup) in (0..).zip(every_duel()) {
        let mut episode = deal_for_one(&setup, seed);
        play_at_random(&mut episode, 3, seed);
        let mut twins = [redealt(&episode, 1), redealt(&episode, 2)];
        // Both take a masked action, so that their views are built from their own cards.
        for twin in &mut twins {
            twin.step(&[26]).unwrap();
        }
        let [one, other] = &twins;
        assert_eq!(observation(one, 0), observation(other, 0), "{setup}");
        assert_eq!(one.view_as_text(), other.view_as_text(), "{setup}");

        let future = |mut episode: Episode| play_at_random(&mut episode, 100, 3);
        assert!(future(one.clone()) != future(other.clone()), "{setup}");
        assert!(future(redealt(one, 3)) == future(redealt(other, 3)), "{setup}");
    }
}

/// Remembers cards as an agent can, from its observations alone.
fn remember(episode: &Episode, memory: &mut [Option<&'static str>]) {
    let before = memory.to_vec();
    for (place, &moved_from) in plane(episode, "moved_from").iter().enumerate() {
        if moved_from > 0 {
            memory[place] = before[usize::from(moved_from) - 1];
        }
    }
    for card in CARDS {
        let face_up = plane(episode, card);
        let seen = plane(episode, &format!("seen_{card}"));
        for place in (0..memory.len()).filter(|place| face_up[*place] == 1 || seen[*place] == 1) {
            assert!(memory[place].is_none_or(|remembered| remembered == card), "{}", episode.view_as_text());
            memory[place] = Some(card);
        }
    }
}

#[test]
fn a_card_that_an_agent_has_seen_is_the_same_through_every_redeal_and_every_deck_is_a_real_one() {
    let mut cards_moved = 0;
    for (seed, setup) in (0..).zip(every_duel()) {
        let mut episode = deal_for_one(&setup, seed);
        let mut memory = vec![None; 25];
        while !episode.is_over() {
            remember(&episode, &mut memory);
            cards_moved += plane(&episode, "moved_from").iter().filter(|from| **from > 0).count();
            let counts = CARDS.map(|card| memory.iter().filter(|known| **known == Some(card)).count());
            assert!(counts.iter().all(|count| *count <= 4) && counts[7] <= 1, "{setup}: {counts:?}");
            assert!(counts.iter().filter(|count| **count > 2).count() <= 5, "{setup}: {counts:?}");

            let step = episode.steps() as u64;
            episode.redeal(Seed(step));
            play_at_random(&mut episode, 1, seed * 1000 + step);
        }
    }
    assert!(cards_moved > 0);
}

#[test]
fn any_card_may_lie_in_a_place_that_has_not_been_shown() {
    let episode = deal_for_one(&Setup::of(GameId::Kromatika, "duel-turns", &[("first", "player")]), 1);
    let mut cards = BTreeSet::new();
    for seed in 0..200 {
        let mut copy = redealt(&episode, seed);
        copy.step(&[0]).unwrap();
        cards.extend(CARDS.into_iter().filter(|card| plane(&copy, card)[0] == 1));
    }
    assert_eq!(cards.len(), CARDS.len());
}

#[test]
fn a_rival_keeps_its_pace_however_often_it_is_redealt() {
    let mut episode = deal_for_one(&Setup::of(GameId::Switch, "versus", &[("rival", "fox")]), 1);
    let masked = (0..4).find(|action| !allowed(&episode, 0).contains(action)).unwrap();
    for step in 0..28 {
        episode.redeal(Seed(step));
        episode.step(&[masked]).unwrap();
    }
    // The fox takes from 0.9 to 1.4 s over a slide, and 14 s have passed.
    let moves = plane(&episode, "rival_moves")[0];
    assert!((10..=15).contains(&moves), "{moves}");
}
