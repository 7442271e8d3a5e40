//! Each of the duel's rules, on a table whose cards are known.

use super::helpers::*;
use crate::games::events::{Events, Seat};
use crate::games::kromatika::duel::Spell::*;
use crate::games::kromatika::duel::cards::index;
use crate::games::kromatika::duel::fighter::Charm;
use crate::games::kromatika::duel::*;
use crate::games::kromatika::version::Version;
use crate::games::kromatika::{Boss, Rejection};
use crate::model::{Cell, Hue, Seed, Status};

/// Matches a spell's first pair.
fn cast(duel: &mut Duel, spell: Spell) -> Vec<Event> {
    let first = 2 * spell as u8;
    turn(duel, [first, first + 1])
}

/// Takes some turns against the violet boss, and returns the player's HP after each.
fn players_hps<const N: usize>(turns: [[u8; 2]; N]) -> Vec<u8> {
    hps(&mut against(Boss::Violet), turns).into_iter().map(|[player, _]| player).collect()
}

/// A mismatch that any boss answers with its own spell.
const WILD: [u8; 2] = [16, 24];

/// Puts a spell on the boss, for this round and the next.
fn enchant_boss(duel: &mut Duel, spell: Spell, strength: u8) {
    *duel.boss.charm_mut(spell) = Charm { strength, rounds_to_come: 1, in_force: strength };
}

#[test]
fn the_deck_is_a_pair_of_each_spell_five_second_pairs_and_a_wild_card() {
    for seed in 0..200 {
        let duel = Duel::new(boss_rules(Boss::Violet), Seed(seed));
        let mut counts = Spell::ALL.map(|spell| duel.cards.iter().filter(|card| **card == Card::Spell(spell)).count());
        counts.sort_unstable();
        assert_eq!(counts, [2, 2, 4, 4, 4, 4, 4]);
        assert_eq!(duel.view().hp, [100, 100]);
    }
}

#[test]
fn one_card_twice_a_matched_card_and_a_card_off_the_table_are_refused() {
    let mut duel = against(Boss::Violet);
    let matched = Event::Matched { side: Side::Player, cells: [cell(2), cell(17)] };
    assert!(turn(&mut duel, [2, 17]).contains(&matched), "any two of a spell match");

    let unheard = &mut Events::ignored();
    duel.flip(cell(0), unheard).unwrap();
    let before = duel.clone();
    assert_eq!(duel.flip(cell(0), unheard), Err(Rejection::SameCard));
    assert_eq!(duel.flip(cell(2), unheard), Err(Rejection::Matched));
    assert_eq!(duel.flip(cell(25), unheard), Err(Rejection::OffTable(cell(25))));
    assert_eq!(duel.call(Coin::Heads, unheard), Err(Rejection::NotHere));
    assert_eq!(duel, before);
}

#[test]
fn a_match_deals_ten_a_mismatch_costs_ten_and_the_direct_spells_add_to_them() {
    assert_eq!(
        hps(&mut against(Boss::Violet), [[2, 3], MISS, [0, 1], [16, 17]]),
        [[100, 88], [90, 88], [90, 68], [92, 56]]
    );
    assert_eq!(
        hps(&mut against(Boss::Red), [[0, 1], WILD]),
        [[100, 90], [70, 90]],
        "a weakened fireball, and a boss's"
    );
    assert_eq!(hps(&mut against(Boss::Orange), [[2, 3], WILD]), [[100, 90], [80, 100]]);
}

#[test]
fn a_chosen_colour_is_enhanced_for_the_player_and_weakened_for_the_boss_unless_it_is_the_bosss() {
    let mut duel = with_known_cards(Terms { colour: Some(Hue::Red), ..boss_rules(Boss::Green) }, 1);
    assert_eq!(duel.view().strengths, [[3, 2, 1, 0, 2, 1, 1], [1, 2, 1, 25, 2, 1, 1]]);
    duel.boss_spell = Fireball;
    assert_eq!(duel.view().strengths.map(|side| side[0]), [1, 3]);
}

#[test]
fn the_boss_casts_its_own_spell_for_the_wild_card_and_sixty_times_in_a_hundred_for_its_colour() {
    let answer = |seed, cards| {
        let events = turn(&mut with_known_cards(boss_rules(Boss::Blue), seed), cards);
        events.into_iter().find_map(|event| match event {
            Event::Cast { spell, .. } => Some(spell),
            _ => None,
        })
    };
    for seed in 0..100 {
        assert_eq!(answer(seed, [0, 24]), Some(Ward));
        assert_eq!(answer(seed, [24, 8]), Some(Ward));
        assert_eq!(answer(seed, MISS), None);
    }
    for fireball_and_ward in [[0, 8], [8, 0]] {
        let count = |spell| (0..5000).filter(|seed| answer(*seed, fireball_and_ward) == Some(spell)).count();
        assert!(count(Ward).abs_diff(3000) < 110);
        assert_eq!(count(Ward) + count(Fireball), 5000);
    }
}

#[test]
fn a_ward_absorbs_for_the_two_rounds_after_its_casting_and_renews_without_stacking() {
    assert_eq!(players_hps([[8, 9], MISS, MISS, MISS]), [100, 92, 84, 74]);
    assert_eq!(players_hps([[8, 9], [22, 23], MISS, MISS, MISS]), [100, 100, 92, 84, 74]);
    assert_eq!(
        hps(&mut against(Boss::Blue), [WILD, [0, 1]])[1],
        [90, 100],
        "a boss's ward takes all of a fireball's 20"
    );
}

#[test]
fn regeneration_heals_twice_never_past_a_hundred_and_an_offensive_spell_breaks_it() {
    assert_eq!(players_hps([MISS, [6, 7], MISS, MISS]), [90, 92, 84, 74]);
    assert_eq!(hps(&mut against(Boss::Violet), [[6, 7]]), [[100, 90]]);
    for spell in Spell::ALL {
        let breaks = [Fireball, Drain, Blind, Confusion].contains(&spell);
        let mut duel = against(Boss::Green);
        turn(&mut duel, WILD);
        assert_eq!(cast(&mut duel, spell).contains(&Event::Broken(Side::Boss)), breaks, "{spell:?}");
    }
}

#[test]
fn foresight_shows_the_player_cards_and_spares_a_boss_damage() {
    let mut duel = against(Boss::Violet);
    let showing = |duel: &Duel| duel.view().cards.concat().iter().flatten().count() - duel.view().matched.len();
    assert_eq!(showing(&duel), usize::from(duel.terms.difficulty().preview));
    for (cards, showing_after) in [([4, 5], 1), (MISS, 1), (MISS, 0)] {
        turn(&mut duel, cards);
        assert_eq!(showing(&duel), showing_after);
    }
    assert_eq!(hps(&mut against(Boss::Yellow), [WILD, [0, 1]])[1], [90, 100 - (20 - 10)]);
}

#[test]
fn blind_hides_the_second_card_of_a_mismatch_and_stops_a_bosss_damage() {
    let mut duel = against(Boss::Indigo);
    for (cards, sees_second) in [(WILD, true), (MISS, false), (MISS, false), (MISS, true)] {
        turn(&mut duel, cards);
        let last = duel.view().last;
        assert!(last[0].card.is_some());
        assert_eq!(last[1].card.is_some(), sees_second);
    }
    assert_eq!(players_hps([[10, 11], MISS, MISS]), [100, 100, 90]);
}

#[test]
fn confusion_swaps_the_players_cards_and_turns_a_bosss_spells_round() {
    let mut duel = against(Boss::Violet);
    let mut expected = known_cards();
    let mut swaps = 0;
    for event in turn(&mut duel, WILD) {
        if let Event::Swapped([a, b]) = event {
            expected.swap(index(a), index(b));
            swaps += 1;
        }
    }
    assert_eq!(swaps, 3);
    assert_eq!(duel.cards, expected);
    assert_eq!(hps(&mut against(Boss::Red), [[12, 13], WILD])[1], [90, 70], "its own fireball");
    assert_eq!(hps(&mut against(Boss::Green), [[12, 13], WILD])[1], [100, 90], "its regeneration heals the player");
}

#[test]
fn a_duel_ends_with_no_hp_or_no_pairs_and_scores_matches_and_a_winners_hp() {
    let mut lost = against(Boss::Violet);
    cast(&mut lost, Drain);
    hps(&mut lost, [MISS; 10]);
    assert_eq!(lost.status, Status::Lost);
    assert_eq!(lost.score(), 50);
    let mut won = against(Boss::Violet);
    assert_eq!(hps(&mut won, [[0, 1], [14, 15], [2, 3], [16, 17], [4, 5], [18, 19], [10, 11], [6, 7]])[7], [100, 0]);
    assert_eq!(won.status, Status::Won);
    assert_eq!(won.score(), 8 * 50 + 1000);
}

/// Returns how a duel stands with the player's and the boss's HP, and their matches.
fn verdict(terms: Terms, hp: [u8; 2], matches: [u8; 2]) -> Status {
    let mut duel = with_known_cards(terms, 1);
    duel.player.hp = hp[0];
    duel.boss.hp = hp[1];
    duel.player.matches = matches[0];
    duel.boss.matches = matches[1];
    duel.end_if_decided();
    duel.status
}

#[test]
fn under_boss_rules_hp_decides_and_then_matches() {
    let terms = boss_rules(Boss::Violet);
    assert_eq!(verdict(terms, [9, 8], [12, 0]), Status::Won);
    assert_eq!(verdict(terms, [8, 9], [12, 0]), Status::Lost);
    assert_eq!(verdict(terms, [8, 8], [12, 0]), Status::Won);
}

#[test]
fn under_turn_rules_matches_decide_and_then_hp_unless_a_side_has_fallen() {
    let terms = turn_rules(Boss::Violet);
    assert_eq!(verdict(terms, [1, 90], [7, 5]), Status::Won);
    assert_eq!(verdict(terms, [1, 90], [5, 7]), Status::Lost);
    assert_eq!(verdict(terms, [1, 90], [6, 6]), Status::Lost);
    assert_eq!(verdict(terms, [1, 90], [6, 5]), Status::Playing);
    assert_eq!(verdict(terms, [9, 8], [6, 6]), Status::Won);
    assert_eq!(verdict(terms, [8, 8], [6, 6]), Status::Lost);
    assert_eq!(verdict(terms, [0, 5], [9, 1]), Status::Lost);
}

#[test]
fn the_final_boss_takes_a_new_colour_every_three_rounds() {
    let mut duel = against(Boss::Final);
    let mut colours = Vec::new();
    for _ in 0..9 {
        colours.push(duel.view().boss);
        duel.next_round(&mut Events::ignored());
    }
    let rounds_per_colour: Vec<usize> = colours.chunk_by(|a, b| a == b).map(|rounds| rounds.len()).collect();
    assert_eq!(rounds_per_colour, [3, 3, 3]);
}

/// Returns who turned each card.
fn turners(events: &[Event]) -> Vec<Side> {
    let mut turners = Vec::new();
    for event in events {
        if let Event::Flipped { side, .. } = event {
            turners.push(*side);
        }
    }
    turners
}

#[test]
fn under_turn_rules_a_fair_toss_decides_who_starts() {
    let mut player_starts = 0_u32;
    for seed in 0..400 {
        let mut duel = with_known_cards(Terms { first: None, ..turn_rules(Boss::Violet) }, seed);
        assert_eq!(duel.flip(cell(0), &mut Events::ignored()), Err(Rejection::CallFirst));
        let mut events = Events::recorded();
        duel.call(Coin::Tails, &mut events).unwrap();
        let events: Vec<Event> = events.seen_by(Seat::FIRST).copied().collect();
        if events[0] == (Event::Tossed { coin: Coin::Tails, first: Side::Player }) {
            assert_eq!(turners(&events), []);
            player_starts += 1;
        } else {
            assert_eq!(turners(&events), [Side::Boss, Side::Boss]);
        }
    }
    assert!(player_starts.abs_diff(200) < 35);
}

#[test]
fn under_turn_rules_the_sides_alternate_and_a_mismatch_is_free() {
    let mut duel = with_known_cards(turn_rules(Boss::Violet), 1);
    let events = turn(&mut duel, WILD);
    let before_the_boss = events.iter().take_while(|event| !matches!(event, Event::Flipped { side: Side::Boss, .. }));
    assert!(matches!(before_the_boss.last(), Some(Event::Mismatched { .. })));
    assert_eq!(duel.round, 2);

    let one_turn_each = [Side::Player, Side::Player, Side::Boss, Side::Boss];
    assert_eq!(turners(&events), one_turn_each);
    assert_eq!(turners(&cast(&mut duel, Blind)), one_turn_each);
}

/// Returns how often, in 100 seeds, a boss that knows the fireball at 0 takes it with the one at 1. The duel is first
/// prepared, and then the player turns `cards`.
fn times_the_boss_takes_the_fireballs(prepare: fn(&mut Duel), cards: [u8; 2]) -> u32 {
    let mut times = 0;
    for seed in 0..100 {
        let mut duel = with_known_cards(turn_rules(Boss::Final), seed);
        duel.boss_memory.see(cell(0), Card::Spell(Fireball));
        prepare(&mut duel);
        turn(&mut duel, cards);
        if !duel.unmatched.contains(&cell(0)) && !duel.unmatched.contains(&cell(1)) {
            times += 1;
        }
    }
    times
}

#[test]
fn the_boss_takes_a_pair_that_it_saw_unless_it_forgot_or_was_blind_or_confused() {
    let leave_alone = |_: &mut Duel| {};
    let shorten_memory = |duel: &mut Duel| duel.boss_memory = Memory::new(1);
    let blind = |duel: &mut Duel| enchant_boss(duel, Blind, 1);
    let confuse = |duel: &mut Duel| {
        enchant_boss(duel, Confusion, 12);
        duel.next_round(&mut Events::ignored());
        duel.cards = known_cards();
    };
    assert_eq!(times_the_boss_takes_the_fireballs(leave_alone, [24, 1]), 100);
    assert!(times_the_boss_takes_the_fireballs(shorten_memory, [24, 1]) < 10);
    assert!(times_the_boss_takes_the_fireballs(blind, [24, 1]) < 15);
    assert_eq!(times_the_boss_takes_the_fireballs(blind, [1, 24]), 100, "it still sees a turn's first card");
    assert!(times_the_boss_takes_the_fireballs(confuse, [24, 1]) < 20);
}

#[test]
fn face_down_cards_make_no_difference_to_views_events_or_the_bosss_first_choice() {
    for seed in 0..640 {
        let boss = Boss::ALL[seed % Boss::ALL.len()];
        let terms = if seed / 8 % 2 == 0 { boss_rules(boss) } else { turn_rules(boss) };
        let version = if seed / 16 % 2 == 0 { Version::One } else { Version::Two };
        let mut duel = Duel::new(Terms { version, ..terms }, Seed(seed as u64));

        // The twin has its hidden cards moved round, but for the last two, which the player will turn.
        let mut twin = duel.clone();
        let hidden: Vec<usize> =
            Cell::all(SIDE).take(23).filter(|cell| !duel.shown.contains(cell)).map(index).collect();
        for pair in hidden.windows(2) {
            twin.cards.swap(pair[0], pair[1]);
        }
        assert_ne!(twin.cards, duel.cards);
        assert_eq!(twin.view(), duel.view());

        let events = until_a_hidden_card_shows(turn(&mut duel, [23, 24]));
        assert_eq!(until_a_hidden_card_shows(turn(&mut twin, [23, 24])), events);
        assert_eq!(turners(&events).contains(&Side::Boss), terms.turns);
        if !terms.turns && duel.shown.is_empty() {
            assert_eq!(duel.view(), twin.view());
        }
    }
}

/// Returns the events up to the first in which the boss turns a card or foresight shows one, with that card left out.
fn until_a_hidden_card_shows(mut events: Vec<Event>) -> Vec<Event> {
    for (at, event) in events.iter_mut().enumerate() {
        if let Event::Flipped { side: Side::Boss, card, .. } | Event::Shown(Seen { card, .. }) = event {
            *card = None;
            events.truncate(at + 1);
            break;
        }
    }
    events
}
