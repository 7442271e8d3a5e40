//! The bosses' tricks, and the rest of what rules 2 change in a duel.

use super::helpers::*;
use crate::games::events::{Events, Seat};
use crate::games::kromatika::duel::Spell::*;
use crate::games::kromatika::duel::cards::index;
use crate::games::kromatika::duel::*;
use crate::games::kromatika::version::Version;
use crate::games::kromatika::{Boss, Rejection};
use crate::model::Status;

fn under_rules_2(terms: Terms) -> Duel {
    with_known_cards(Terms { version: Version::Two, ..terms }, 1)
}

/// Starts a duel under boss rules with no card on show, and the boss's marks on some cards.
fn marked(boss: Boss, cards: &[u8]) -> Duel {
    let mut duel = under_rules_2(boss_rules(boss));
    let dealt = duel.marks.unwrap();
    duel.marks = Some(MarkedCards::new(dealt.trick, dealt.countdown, cards.iter().copied().map(cell)));
    duel.shown.clear();
    duel
}

fn marks_of(duel: &Duel) -> Vec<usize> {
    duel.view().marks.unwrap().cells().map(index).collect()
}

/// A mismatch of two cards that are neither the Wild Card nor the colour of the violet, green, red or indigo boss.
const QUIET_MISS: [u8; 2] = [16, 22];

#[test]
fn each_boss_has_its_own_trick_under_rules_2_and_none_under_rules_1() {
    use Trick::*;
    let tricks = Boss::ALL.map(|boss| under_rules_2(boss_rules(boss)).view().marks.unwrap().trick);
    assert_eq!(tricks[..7], [Muddle, Vines, Embers, Carousel, Riddle, Tide, Night]);
    assert!(Boss::ALL.into_iter().all(|boss| against(boss).view().marks.is_none()));
}

#[test]
fn muddled_cards_trade_places_after_two_rounds() {
    let mut duel = marked(Boss::Violet, &[0, 24]);
    turn(&mut duel, QUIET_MISS);
    assert_eq!(duel.cards, known_cards());
    assert!(turn(&mut duel, QUIET_MISS).contains(&Event::Swapped([cell(0), cell(24)])));
    assert_eq!(duel.card(cell(0)), Card::Wild);
    assert_eq!(duel.view().marks.unwrap().countdown, 2);
}

#[test]
fn each_vine_heals_the_boss_two_a_round_until_it_is_cut_and_one_more_grows() {
    let mut duel = marked(Boss::Green, &[3, 4, 16]);
    duel.boss.hp = 50;
    turn(&mut duel, QUIET_MISS);
    assert_eq!(duel.boss.hp, 54);
    assert_eq!(marks_of(&duel).len(), 3);
    assert!(marks_of(&duel).contains(&3) && marks_of(&duel).contains(&4));
}

#[test]
fn an_ember_costs_the_player_five_and_may_end_the_duel_in_the_middle_of_a_turn() {
    assert_eq!(hps(&mut marked(Boss::Red, &[16, 22]), [QUIET_MISS]), [[100 - 5 - 5 - 10, 100]]);

    let mut duel = marked(Boss::Red, &[16]);
    duel.player.hp = 5;
    duel.flip(cell(16), &mut Events::ignored()).unwrap();
    assert_eq!(duel.status, Status::Lost);
    assert_eq!(duel.view().decided_by, Some(Decider::Knockout));
}

#[test]
fn the_carousel_moves_its_unmatched_cards_one_place_clockwise_every_third_round() {
    let mut duel = under_rules_2(boss_rules(Boss::Orange));
    assert_eq!(marks_of(&duel), [6, 7, 8, 11, 13, 16, 17, 18]);
    turn(&mut duel, [6, 7]);
    turn(&mut duel, [0, 4]);
    assert_eq!(duel.cards, known_cards());

    turn(&mut duel, [0, 4]);
    for (from, to) in [(8, 13), (13, 18), (18, 17), (17, 16), (16, 11), (11, 8), (12, 12), (6, 6)] {
        assert_eq!(duel.card(cell(to)), known_cards()[from], "from {from}");
    }
}

#[test]
fn a_riddle_lies_face_up_and_costs_ten_unless_it_is_paired_in_three_rounds() {
    let miss = [0, 2];
    let mut duel = marked(Boss::Yellow, &[12]);
    assert_eq!(hps(&mut duel, [miss, miss]), [[86, 100], [72, 100]]);
    assert_eq!(duel.view().card(cell(12)), Some(Card::Spell(Confusion)));
    assert_eq!(hps(&mut duel, [miss]), [[72 - 14 - 10, 100]]);

    assert_eq!(hps(&mut marked(Boss::Yellow, &[12]), [miss, miss, [12, 13]])[2], [72, 90]);
}

#[test]
fn the_tide_keeps_both_sides_off_one_row_after_another_and_ebbs_when_few_cards_are_left() {
    let mut duel = under_rules_2(turn_rules(Boss::Blue));
    assert_eq!(duel.flip(cell(4), &mut Events::ignored()), Err(Rejection::UnderWater));
    for row in 0..3 {
        assert!(duel.view().marks.unwrap().cells().all(|cell| cell.row == row));
        let dry: Vec<u8> = duel.cards_to_turn().map(|cell| index(cell) as u8).collect();
        for event in turn(&mut duel, [dry[0], dry[2]]) {
            assert!(!matches!(event, Event::Flipped { cell, .. } if cell.row == row), "{event:?}");
        }
    }

    let mut duel = under_rules_2(boss_rules(Boss::Blue));
    duel.unmatched = [5, 6, 7, 16, 18, 20, 22, 24].map(cell).to_vec();
    turn(&mut duel, MISS);
    assert!(marks_of(&duel).is_empty(), "it would leave five");
}

#[test]
fn a_card_in_the_night_shows_its_face_only_in_a_pair() {
    let mut duel = marked(Boss::Indigo, &[16, 22]);
    let mut events = Events::recorded();
    duel.flip(cell(16), &mut events).unwrap();
    assert_eq!(duel.view().card(cell(16)), None);
    duel.flip(cell(22), &mut events).unwrap();
    assert!(!events.seen_by(Seat::FIRST).any(|event| matches!(event, Event::Flipped { card: Some(_), .. })));
    assert!(duel.view().last.iter().all(|seen| seen.card.is_none()));

    let events = turn(&mut marked(Boss::Indigo, &[16, 17]), [16, 17]);
    let drain = Some(Card::Spell(Drain));
    assert!(events.contains(&Event::Shown(Seen { cell: cell(16), card: drain })));
    assert!(events.contains(&Event::Flipped { side: Side::Player, cell: cell(17), card: drain }));
}

#[test]
fn the_final_boss_changes_its_trick_with_its_colour() {
    let mut duel = under_rules_2(boss_rules(Boss::Final));
    let mut tricks = Vec::new();
    for _ in 0..7 {
        duel.player.hp = FULL_HP;
        duel.boss.hp = FULL_HP;
        tricks.push(duel.marks.unwrap().trick);
        assert_eq!(duel.marks.unwrap().trick, Trick::that_goes_with(duel.boss_spell));
        let dry: Vec<u8> = duel.cards_to_turn().map(|cell| index(cell) as u8).collect();
        turn(&mut duel, [dry[0], dry[2]]);
    }
    tricks.dedup();
    assert_eq!(tricks.len(), 3);
}

#[test]
fn the_players_drain_regeneration_and_ward_are_worth_at_least_half_a_blow() {
    let mut duel = marked(Boss::Violet, &[]);
    duel.player.hp = 50;
    assert_eq!(hps(&mut duel, [[2, 3]]), [[58, 82]]);
    assert_eq!(hps(&mut duel, [[6, 7]]), [[63, 72]]);
    let [players, _] = duel.view().strengths;
    assert_eq!(players[Ward as usize], 5);
}

#[test]
fn a_duel_tells_what_decided_it() {
    let decider = |terms, hp: [u8; 2], matches: [u8; 2]| {
        let mut duel = under_rules_2(terms);
        [duel.player.hp, duel.boss.hp] = hp;
        [duel.player.matches, duel.boss.matches] = matches;
        duel.end_if_decided();
        duel.view().decided_by
    };
    assert_eq!(decider(turn_rules(Boss::Red), [9, 9], [5, 6]), None);
    assert_eq!(decider(turn_rules(Boss::Red), [9, 0], [5, 6]), Some(Decider::Knockout));
    assert_eq!(decider(turn_rules(Boss::Red), [9, 50], [7, 5]), Some(Decider::Matches));
    assert_eq!(decider(turn_rules(Boss::Red), [9, 50], [6, 6]), Some(Decider::Hp));
    assert_eq!(decider(turn_rules(Boss::Red), [9, 9], [6, 6]), Some(Decider::Tie));
    assert_eq!(decider(boss_rules(Boss::Red), [9, 50], [12, 0]), Some(Decider::Hp));
}

#[test]
fn the_later_bosses_hit_harder_for_a_miss() {
    let costs = Boss::ALL.map(|boss| under_rules_2(boss_rules(boss)).view().miss_cost);
    assert_eq!(costs, [10, 10, 10, 10, 14, 14, 16, 16]);
    assert_eq!(hps(&mut marked(Boss::Indigo, &[]), [QUIET_MISS]), [[84, 100]]);
    assert_eq!(under_rules_2(turn_rules(Boss::Final)).view().miss_cost, 0);
}

#[test]
fn the_final_bosss_trick_acts_before_it_takes_a_new_colour() {
    let mut duel = under_rules_2(boss_rules(Boss::Final));
    duel.boss_spell = Foresight;
    duel.marks = Some(MarkedCards::new(Trick::Riddle, 3, [cell(12)]));
    let miss = [0, 2];
    assert_eq!(hps(&mut duel, [miss, miss, miss]), [[84, 100], [68, 100], [68 - 16 - 10, 100]]);
    assert_ne!(duel.boss_spell, Foresight);
}

#[test]
fn a_muddled_card_loses_its_mark_when_the_other_is_matched() {
    let mut duel = marked(Boss::Violet, &[0, 24]);
    assert!(turn(&mut duel, [0, 1]).contains(&Event::Marked(MarkedCards::new(Trick::Muddle, 2, []))));
}
