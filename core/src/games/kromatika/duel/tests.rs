//! Each of the duel's rules, on a table whose cards are known.

use super::Spell::*;
use super::*;

/// Cards 0 to 13 are a pair of each spell in order, 14 to 23 are second pairs of the first five, and 24 is wild.
fn table() -> [Card; 25] {
    std::array::from_fn(|at| if at == 24 { Card::Wild } else { Card::Spell(Spell::ALL[at / 2 % 7]) })
}

fn terms(boss: Boss, turns: bool) -> Terms {
    Terms { boss, colour: None, turns, first: Some(Side::Player) }
}

fn against(boss: Boss) -> Duel {
    Duel::with_cards(terms(boss, false), table(), Rng::new(Seed(1)))
}

fn cell(number: u8) -> Cell {
    Cell::new(number / 5, number % 5)
}

fn turn(duel: &mut Duel, cards: [u8; 2]) -> Vec<Event> {
    let mut events = Events::recorded();
    cards.into_iter().for_each(|card| duel.flip(cell(card), &mut events).unwrap());
    events.seen_by(crate::games::game::Seat::FIRST).copied().collect()
}

fn cast(duel: &mut Duel, spell: Spell) -> Vec<Event> {
    turn(duel, [2 * spell as u8, 2 * spell as u8 + 1])
}

/// The HP after each of some turns.
fn hps<const N: usize>(duel: &mut Duel, turns: [[u8; 2]; N]) -> [[u8; 2]; N] {
    turns.map(|cards| {
        turn(duel, cards);
        duel.view().hp
    })
}

/// Mismatches that provoke nothing from any boss but the red, orange or yellow, and that provoke any boss.
const MISS: [u8; 2] = [16, 18];
const WILD: [u8; 2] = [16, 24];

fn enchant(duel: &mut Duel, side: Side, spell: Spell, strength: u8) {
    duel.fighters[side as usize].charms[spell as usize] = casting::Charm { strength, rounds: 1, now: strength };
}

#[test]
fn the_deck_is_a_pair_of_each_spell_five_second_pairs_and_a_wild_card() {
    for seed in 0..200 {
        let duel = Duel::new(terms(Boss::Violet, false), Seed(seed));
        let mut counts = Spell::ALL.map(|spell| duel.cards.iter().filter(|card| **card == Card::Spell(spell)).count());
        counts.sort_unstable();
        assert_eq!((counts, duel.view().hp), ([2, 2, 4, 4, 4, 4, 4], [100, 100]));
    }
}

#[test]
fn one_card_twice_a_matched_card_and_a_card_off_the_table_are_refused() {
    let mut duel = against(Boss::Violet);
    assert!(
        turn(&mut duel, [2, 17]).contains(&Event::Matched { side: Side::Player, cells: [cell(2), cell(17)] }),
        "any two of a spell match"
    );
    duel.flip(cell(0), &mut Events::ignored()).unwrap();
    let before = duel.clone();
    let refusals = [0, 2, 25].map(|card| duel.flip(cell(card), &mut Events::ignored()).unwrap_err());
    assert_eq!(refusals, [Rejection::SameCard, Rejection::Matched, Rejection::OffTable(cell(25))]);
    assert_eq!((duel.call(Coin::Heads, &mut Events::ignored()), duel), (Err(Rejection::NotHere), before));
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
    let mut duel =
        Duel::with_cards(Terms { colour: Some(Hue::Red), ..terms(Boss::Green, false) }, table(), Rng::new(Seed(1)));
    assert_eq!(duel.view().strengths, [[3, 2, 1, 0, 2, 1, 1], [1, 2, 1, 25, 2, 1, 1]]);
    duel.own = Fireball;
    assert_eq!(duel.view().strengths.map(|side| side[0]), [1, 3]);
}

#[test]
fn the_boss_casts_its_own_spell_for_the_wild_card_and_sixty_times_in_a_hundred_for_its_colour() {
    let retort = |seed, cards| {
        let events = turn(&mut Duel::with_cards(terms(Boss::Blue, false), table(), Rng::new(Seed(seed))), cards);
        events.into_iter().find_map(|event| if let Event::Cast { spell, .. } = event { Some(spell) } else { None })
    };
    assert!((0..100).all(
        |seed| [retort(seed, [0, 24]), retort(seed, [24, 8]), retort(seed, MISS)] == [Some(Ward), Some(Ward), None]
    ));
    for cards in [[0, 8], [8, 0]] {
        let count = |spell| (0..5000).filter(|seed| retort(*seed, cards) == Some(spell)).count();
        assert!(count(Ward).abs_diff(3000) < 110 && count(Ward) + count(Fireball) == 5000);
    }
}

#[test]
fn a_ward_absorbs_for_the_two_rounds_after_its_casting_and_renews_without_stacking() {
    assert_eq!(hps(&mut against(Boss::Violet), [[8, 9], MISS, MISS, MISS]).map(|hp| hp[0]), [100, 92, 84, 74]);
    assert_eq!(
        hps(&mut against(Boss::Violet), [[8, 9], [22, 23], MISS, MISS, MISS]).map(|hp| hp[0]),
        [100, 100, 92, 84, 74]
    );
    assert_eq!(
        hps(&mut against(Boss::Blue), [WILD, [0, 1]])[1],
        [90, 100],
        "a boss's ward takes all of a fireball's 20"
    );
}

#[test]
fn regeneration_heals_twice_never_past_a_hundred_and_an_offensive_spell_breaks_it() {
    assert_eq!(hps(&mut against(Boss::Violet), [MISS, [6, 7], MISS, MISS]).map(|hp| hp[0]), [90, 92, 84, 74]);
    assert_eq!(hps(&mut against(Boss::Violet), [[6, 7]]), [[100, 90]]);
    for (spell, breaks) in Spell::ALL.into_iter().zip([true, true, false, false, false, true, true]) {
        let mut duel = against(Boss::Green);
        turn(&mut duel, WILD);
        assert_eq!(cast(&mut duel, spell).contains(&Event::Broken(Side::Boss)), breaks, "{spell:?}");
    }
}

#[test]
fn foresight_shows_the_player_cards_and_spares_a_boss_damage() {
    let mut duel = against(Boss::Violet);
    let showing = |duel: &Duel| duel.view().cards.concat().iter().flatten().count() - duel.view().matched.len();
    assert_eq!(showing(&duel), usize::from(PREVIEW[0]));
    let counts = [[4, 5], MISS, MISS].map(|cards| {
        turn(&mut duel, cards);
        showing(&duel)
    });
    assert_eq!(counts, [1, 1, 0]);
    assert_eq!(hps(&mut against(Boss::Yellow), [WILD, [0, 1]])[1], [90, 100 - (20 - 10)]);
}

#[test]
fn blind_hides_the_second_card_of_a_mismatch_and_stops_a_bosss_damage() {
    let mut duel = against(Boss::Indigo);
    let seen = [WILD, MISS, MISS, MISS].map(|cards| {
        turn(&mut duel, cards);
        [0, 1].map(|at| duel.view().last[at].card.is_some())
    });
    assert_eq!(seen, [[true, true], [true, false], [true, false], [true, true]]);
    assert_eq!(hps(&mut against(Boss::Violet), [[10, 11], MISS, MISS]).map(|hp| hp[0]), [100, 100, 90]);
}

#[test]
fn confusion_swaps_the_players_cards_and_turns_a_bosss_spells_round() {
    let mut duel = against(Boss::Violet);
    let mut expected = table();
    let swaps: Vec<_> = turn(&mut duel, WILD)
        .into_iter()
        .filter_map(|event| if let Event::Swapped(pair) = event { Some(pair) } else { None })
        .collect();
    swaps.iter().for_each(|[a, b]| expected.swap(index(*a), index(*b)));
    assert_eq!((swaps.len(), duel.cards), (3, expected));
    assert_eq!(hps(&mut against(Boss::Red), [[12, 13], WILD])[1], [90, 70], "its own fireball");
    assert_eq!(hps(&mut against(Boss::Green), [[12, 13], WILD])[1], [100, 90], "its regeneration heals the player");
}

#[test]
fn a_duel_ends_with_no_hp_or_no_pairs_and_scores_matches_and_a_winners_hp() {
    let mut lost = against(Boss::Violet);
    cast(&mut lost, Drain);
    hps(&mut lost, [MISS; 10]);
    assert_eq!((lost.status, lost.score()), (Status::Lost, 50));
    let mut won = against(Boss::Violet);
    assert_eq!(hps(&mut won, [[0, 1], [14, 15], [2, 3], [16, 17], [4, 5], [18, 19], [10, 11], [6, 7]])[7], [100, 0]);
    assert_eq!((won.status, won.score()), (Status::Won, 8 * 50 + 1000));

    let verdict = |turns, hp: [u8; 2], matches: [u8; 2]| {
        let mut duel = Duel::with_cards(terms(Boss::Violet, turns), table(), Rng::new(Seed(1)));
        duel.fighters = [0, 1].map(|side| Fighter { hp: hp[side], matches: matches[side], ..Fighter::default() });
        duel.judge();
        duel.status
    };
    use Status::{Lost, Playing, Won};
    assert_eq!([[9, 8], [8, 9], [8, 8]].map(|hp| verdict(false, hp, [12, 0])), [Won, Lost, Won]);
    assert_eq!(
        [[7, 5], [5, 7], [6, 6], [6, 5]].map(|matches| verdict(true, [1, 90], matches)),
        [Won, Lost, Lost, Playing]
    );
    assert_eq!([[9, 8], [8, 8]].map(|hp| verdict(true, hp, [6, 6])), [Won, Lost]);
    assert_eq!(verdict(true, [0, 5], [9, 1]), Lost);
}

#[test]
fn the_final_boss_takes_a_new_colour_every_three_rounds() {
    let mut duel = against(Boss::Final);
    let colours = [(); 9].map(|()| {
        let colour = duel.view().boss;
        duel.next_round(&mut Events::ignored());
        colour
    });
    assert_eq!(colours.chunk_by(|a, b| a == b).map(<[_]>::len).collect::<Vec<_>>(), [3, 3, 3]);
}

fn turners(events: &[Event]) -> Vec<Side> {
    events.iter().filter_map(|event| if let Event::Flipped { side, .. } = event { Some(*side) } else { None }).collect()
}

#[test]
fn under_turn_rules_a_fair_toss_starts_it_the_sides_alternate_and_a_mismatch_is_free() {
    let mut player_starts = 0_u32;
    for seed in 0..400 {
        let mut duel =
            Duel::with_cards(Terms { first: None, ..terms(Boss::Violet, true) }, table(), Rng::new(Seed(seed)));
        assert_eq!(duel.flip(cell(0), &mut Events::ignored()), Err(Rejection::CallFirst));
        let mut events = Events::recorded();
        duel.call(Coin::Tails, &mut events).unwrap();
        let events: Vec<Event> = events.seen_by(crate::games::game::Seat::FIRST).copied().collect();
        let called_it = events[0] == Event::Tossed { coin: Coin::Tails, first: Side::Player };
        assert_eq!(turners(&events).len(), if called_it { 0 } else { 2 });
        player_starts += u32::from(called_it);
    }
    assert!(player_starts.abs_diff(200) < 35);
    let mut duel = Duel::with_cards(terms(Boss::Violet, true), table(), Rng::new(Seed(1)));
    let events = turn(&mut duel, WILD);
    let before_the_computer =
        events.iter().take_while(|event| !matches!(event, Event::Flipped { side: Side::Boss, .. }));
    assert!(matches!(before_the_computer.last(), Some(Event::Mismatched { .. })) && duel.round == 2);
    assert_eq!(
        [turners(&events), turners(&cast(&mut duel, Blind))],
        [[Side::Player, Side::Player, Side::Boss, Side::Boss]; 2]
    );
}

#[test]
fn the_computer_takes_a_pair_that_it_saw_unless_it_forgot_or_was_blind_or_confused() {
    // How often, in 100 seeds, it takes the fireballs at 0 and 1 after the player has shown it the second.
    let takes = |prepare: fn(&mut Duel), cards| {
        let took = |seed: &u64| {
            let mut duel = Duel::with_cards(terms(Boss::Final, true), table(), Rng::new(Seed(*seed)));
            duel.computer.see(cell(0), Card::Spell(Fireball));
            prepare(&mut duel);
            turn(&mut duel, cards);
            !duel.free.contains(&cell(0)) && !duel.free.contains(&cell(1))
        };
        (0..100).filter(took).count()
    };
    assert_eq!(takes(|_| {}, [24, 1]), 100);
    assert!(takes(|duel| duel.computer = Memory::new(1), [24, 1]) < 10);
    assert!(takes(|duel| enchant(duel, Side::Boss, Blind, 1), [24, 1]) < 15);
    assert_eq!(takes(|duel| enchant(duel, Side::Boss, Blind, 1), [1, 24]), 100);
    let muddle = |duel: &mut Duel| {
        enchant(duel, Side::Boss, Confusion, 12);
        duel.next_round(&mut Events::ignored());
        duel.cards = table();
    };
    assert!(takes(muddle, [24, 1]) < 20);
}

#[test]
fn face_down_cards_make_no_difference_to_views_events_or_the_computers_first_choice() {
    for (seed, turns) in (0..200).zip([false, true].into_iter().cycle()) {
        let mut duel = Duel::new(terms(Boss::ALL[seed as usize % 8], turns), Seed(seed));
        let mut twin = duel.clone();
        let hidden: Vec<usize> = Cell::all(SIDE).skip(2).filter(|cell| !duel.shown.contains(cell)).map(index).collect();
        hidden.windows(2).for_each(|pair| twin.cards.swap(pair[0], pair[1]));
        assert!(twin.cards != duel.cards && twin.view() == duel.view());
        // Up to the moment that one of the changed cards is turned or shown.
        let [ours, theirs] = [&mut duel, &mut twin].map(|duel| {
            let mut events = turn(duel, [0, 1]);
            if let Some(at) = events
                .iter()
                .position(|event| matches!(event, Event::Flipped { side: Side::Boss, .. } | Event::Shown(_)))
            {
                events.truncate(at + 1);
                if let Event::Flipped { card, .. } | Event::Shown(Seen { card, .. }) = &mut events[at] {
                    *card = None;
                }
            }
            events
        });
        assert_eq!(ours, theirs);
        assert_eq!(turners(&ours).contains(&Side::Boss), turns);
        assert!(turns || !duel.shown.is_empty() || duel.view() == twin.view());
    }
}
