//! Tests Kromatika's input model and its words, on plays that a bot has made.

use huebox_core::games::kromatika::duel::{self, Spell};
use huebox_core::games::kromatika::{Action, Boss, Event, Land, StageView, Story};
use huebox_core::log::Assist;
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Dir, Events, GameId, Hue, Millis, Play, ReplayCursor, Seat, Seed, Setup, Skill, autoplay};

use super::profile::view_of;
use super::*;
use crate::games::{GameProfile, Outbox};

const NOW: Millis = Millis::seconds(100);
const MAP: huebox_core::Action = huebox_core::Action::Kromatika(Action::Map);

fn setup(mode: &str) -> Setup {
    Setup::new(GameId::Kromatika).with_mode(mode).unwrap()
}

fn fresh_snapshot(setup: Setup) -> Snapshot {
    let mut snapshot = Snapshot::of(&Play::new(setup, Seed(1)));
    snapshot.running = true;
    snapshot
}

/// Returns the snapshot at the start of a bot's play, and after each of its actions.
fn bots_snapshots(setup: Setup) -> Vec<Snapshot> {
    let mut snapshots = vec![fresh_snapshot(setup.clone())];
    let mut cursor = ReplayCursor::new(autoplay(setup, Seed(1), Skill::Best));
    while let Some(at) = cursor.next_entry() {
        snapshots.push(cursor.seek(at));
    }
    snapshots
}

fn story_of(snapshot: &Snapshot) -> &Story {
    view_of(snapshot).unwrap().story.as_ref().unwrap()
}

fn duel_of(snapshot: &Snapshot) -> &duel::View {
    match &view_of(snapshot).unwrap().stage {
        StageView::Duel(duel) => duel,
        _ => panic!("this is no duel"),
    }
}

/// Returns the index of the first snapshot whose story has come so far.
fn first_where(snapshots: &[Snapshot], has_come: fn(&Story) -> bool) -> usize {
    snapshots.iter().position(|snapshot| has_come(story_of(snapshot))).unwrap()
}

/// Returns an input model that was made just before a snapshot, and has been shown that one.
fn input_shown(snapshots: &[Snapshot], index: usize) -> KromatikaInput {
    let mut input = KromatikaInput::new(&snapshots[index - 1], NOW).unwrap();
    input.show(&snapshots[index]);
    input
}

fn choose(input: &mut KromatikaInput, choice: Choice) {
    input.choose(&choice, NOW, &mut Outbox::default());
}

fn picture_shown(input: &KromatikaInput) -> Option<&'static str> {
    match input.panel() {
        Some(Panel::Scene(page)) => Some(page.picture),
        _ => None,
    }
}

fn sent_flip(input: &mut DuelInput, duel: &duel::View) -> Option<Cell> {
    let mut outbox = Outbox::default();
    input.send_waiting_flip(duel, &mut outbox);
    match outbox.actions.pop()? {
        (_, huebox_core::Action::Kromatika(Action::Flip(cell))) => Some(cell),
        other => panic!("{other:?} is no flip"),
    }
}

#[test]
fn the_opening_waits_for_next_and_leads_to_the_map() {
    let mut input = KromatikaInput::new(&fresh_snapshot(setup("story")), NOW).unwrap();
    assert_eq!(picture_shown(&input), Some("opening-1"));
    choose(&mut input, Choice::NextPage);
    assert_eq!(picture_shown(&input), Some("opening-2"));
    assert_eq!(input.next_due(None), None);
    input.advance(NOW + Millis::seconds(3600), None);
    assert_eq!(picture_shown(&input), Some("opening-2"));

    choose(&mut input, Choice::SkipScene);
    let Some(Panel::Map(places)) = input.panel() else { panic!("the map is not up") };
    let open: Vec<Boss> = places.iter().filter(|place| place.offer.is_enabled).map(|place| place.boss).collect();
    assert_eq!(open, [Boss::Violet]);
}

#[test]
fn a_won_room_is_concluded_once_the_board_has_settled_and_offers_the_next() {
    let snapshots = bots_snapshots(setup("story"));
    let mut input = input_shown(&snapshots, first_where(&snapshots, |story| story.rooms_won == 1));
    let settles_at = NOW + Millis(500);
    input.advance(NOW, Some(settles_at));
    assert!(!input.has_panel());
    assert_eq!(input.next_due(Some(settles_at)), Some(settles_at));

    input.advance(settles_at, Some(settles_at));
    let Some(Panel::Conclusion(conclusion)) = input.panel() else { panic!("there is no conclusion") };
    assert_eq!(conclusion.next_step.unwrap().message, Choice::Act(Action::Enter { land: Land::Wisteria, room: 2 }));
}

#[test]
fn after_a_lands_last_room_the_map_opens_on_its_boss_with_the_newest_colour() {
    let snapshots = bots_snapshots(setup("story"));
    let last_find = first_where(&snapshots, |story| story.rooms_won == 3 * Land::ROOMS);
    let mut input = input_shown(&snapshots, last_find + 1);
    let Some(Panel::Place(place)) = input.panel() else { panic!("no place is open") };
    assert_eq!(place.challenge.message, Choice::Act(Action::Challenge { boss: Boss::Red, colour: Some(Hue::Green) }));

    choose(&mut input, Choice::TakeColour(None));
    let Some(Panel::Place(place)) = input.panel() else { panic!("no place is open") };
    assert_eq!(place.challenge.message, Choice::Act(Action::Challenge { boss: Boss::Red, colour: None }));
}

#[test]
fn a_gems_scene_waits_until_its_duel_is_left() {
    let snapshots = bots_snapshots(setup("story"));
    let last_flip = first_where(&snapshots, |story| story.is_beaten(Boss::Violet));
    let mut input = input_shown(&snapshots, last_flip);
    assert!(!input.advance(NOW, Some(NOW)));
    assert!(input.is_concluded());

    assert!(input.show(&snapshots[last_flip + 1]));
    assert!(input.advance(NOW, Some(NOW)));
    assert_eq!(picture_shown(&input), Some("wisteria"));
}

#[test]
fn the_result_waits_for_the_ending() {
    let snapshots = bots_snapshots(setup("story"));
    let mut input = input_shown(&snapshots, first_where(&snapshots, |story| story.is_beaten(Boss::Final)));
    assert_eq!(input.settles_at(Some(NOW)), None);
    input.advance(NOW, Some(NOW));
    assert_eq!(picture_shown(&input), Some("ending-1"));
    assert_eq!(input.settles_at(Some(NOW)), None);

    choose(&mut input, Choice::SkipScene);
    assert_eq!(input.settles_at(Some(NOW)), Some(NOW));
    assert_eq!(Profile.verdict(snapshots.last().unwrap()).headline, "Dudak is home");
}

#[test]
fn leaving_a_room_asks_first_only_while_finds_would_be_lost() {
    let snapshots = bots_snapshots(setup("story"));
    let last_find = first_where(&snapshots, |story| story.rooms_won == 1);
    let just_entered = &snapshots[1];
    assert_eq!(Profile.warning_before(just_entered, &MAP), None);
    let warning = Profile.warning_before(&snapshots[last_find - 1], &MAP).unwrap();
    assert!(warning.detail.contains("7 of 8"), "{warning:?}");
    assert_eq!(Profile.warning_before(&snapshots[last_find], &MAP), None);
}

#[test]
fn leaving_a_duel_asks_first_from_its_first_card_until_it_is_over() {
    let snapshots = bots_snapshots(setup("story"));
    let is_duel = |snapshot: &Snapshot| matches!(view_of(snapshot).unwrap().stage, StageView::Duel(_));
    let challenge = snapshots.iter().position(is_duel).unwrap();
    let last_flip = first_where(&snapshots, |story| story.is_beaten(Boss::Violet));
    assert_eq!(Profile.warning_before(&snapshots[challenge], &MAP), None);
    let warning = Profile.warning_before(&snapshots[challenge + 1], &MAP).unwrap();
    assert!(warning.detail.contains("Lady Muddle has 100 HP"), "{warning:?}");
    assert_eq!(Profile.warning_before(&snapshots[last_flip], &MAP), None);
}

#[test]
fn the_book_lies_over_the_toss_and_says_what_each_spell_does() {
    let mut input = KromatikaInput::new(&fresh_snapshot(setup("duel-turns")), NOW).unwrap();
    choose(&mut input, Choice::OpenBook);
    let Some(Panel::Book(book)) = input.panel() else { panic!("the book is not open") };
    let confusion = book.entries.iter().find(|entry| entry.spell == Spell::Confusion).unwrap();
    assert_eq!(confusion.players_effect, "Weakened: does nothing");
    assert_eq!(confusion.bosses_effect, "Swaps 4 cards a round");

    choose(&mut input, Choice::CloseBook);
    assert!(matches!(input.panel(), Some(Panel::Toss(_))));
}

#[test]
fn a_spell_does_something_else_to_a_boss_that_turns_no_cards() {
    let effect_in = |mode| spells::brief_effect(duel_of(&fresh_snapshot(setup(mode))), Spell::Blind);
    assert_eq!(effect_in("duel"), "Misses cost nothing for 1 round");
    assert_eq!(effect_in("duel-turns"), "Hides a miss's second card");
}

#[test]
fn a_flip_waits_for_the_last_ones_answer_and_follows_its_card_through_a_swap() {
    let snapshot = fresh_snapshot(setup("duel"));
    let duel = duel_of(&snapshot);
    let mut input = DuelInput::new(duel);
    input.queue_flip_at_cursor();
    input.move_cursor(Dir::Right);
    input.queue_flip_at_cursor();
    assert_eq!(sent_flip(&mut input, duel), Some(Cell::new(2, 2)));
    assert_eq!(sent_flip(&mut input, duel), None);

    input.note_answer();
    input.note_shown_event(duel, duel::Event::Swapped([Cell::new(0, 0), Cell::new(2, 3)]));
    assert_eq!(sent_flip(&mut input, duel), Some(Cell::new(0, 0)));
}

#[test]
fn every_action_of_a_whole_story_is_narrated_under_both_rules() {
    for rules in ["boss", "turns"] {
        let snapshots = bots_snapshots(setup("story").with("duels", rules).unwrap());
        for (before, after) in snapshots.iter().zip(&snapshots[1..]) {
            assert!(!Profile.narrate(before, after).is_empty(), "{:?}", after.events);
        }
    }
}

#[test]
fn a_screen_reader_hears_of_no_card_that_is_face_down() {
    let snapshot = fresh_snapshot(setup("duel"));
    let grid = Profile.describe_cells(&snapshot).remove(0);
    for cell in Cell::all(duel::SIDE) {
        let description = &grid.rows[usize::from(cell.row)][usize::from(cell.col)];
        let face = description.trim_end_matches(", marked by Muddle");
        match duel_of(&snapshot).card(cell) {
            Some(card) => assert_eq!(face, format!("{}, shown", names::card(card))),
            None => assert_eq!(face, "Face down"),
        }
    }
}

#[test]
fn a_spectators_cut_scene_turns_by_itself() {
    let mut snapshot = fresh_snapshot(setup("story"));
    snapshot.is_watched = true;
    let mut input = KromatikaInput::new(&snapshot, NOW).unwrap();
    input.advance(input.next_due(None).unwrap(), None);
    assert_eq!(picture_shown(&input), Some("opening-2"));
}

#[test]
fn every_thing_riddle_and_line_of_every_room_has_its_words() {
    for land in Land::ALL {
        for number in 1..=Land::ROOMS {
            let room = setup("room").with("land", land.name()).unwrap().with("room", &number.to_string()).unwrap();
            let mut words = vec![names::room_won(land, number)];
            for seed in 0..60 {
                let mut play = Play::new(room.clone(), Seed(seed));
                play.assist(Seat::FIRST, Assist::Pause, &mut Events::ignored()).unwrap();
                let snapshot = Snapshot::of(&play);
                let StageView::Room(view) = &view_of(&snapshot).unwrap().stage else { panic!("this is no room") };
                words.extend(view.names.iter().map(|name| names::thing(name.unwrap())));
                words.extend(list_items(view).into_iter().flat_map(|item| [item.clue, item.answer]));
            }
            assert_eq!(words.iter().find(|words| words.starts_with("kromatika-")), None);
        }
    }
}

#[test]
fn both_sides_speak_in_a_duel_with_every_boss_and_neither_repeats_itself() {
    for boss in Boss::ALL {
        let snapshots = bots_snapshots(setup("duel-turns").with("boss", names::machine_name_of(boss)).unwrap());
        let mut input = DuelInput::new(duel_of(&snapshots[0]));
        let mut said = Vec::new();
        for snapshot in &snapshots {
            for event in huebox_core::events!(snapshot, Kromatika) {
                let Event::Duel(event) = event else { panic!("{event:?}") };
                if input.note_shown_event(duel_of(snapshot), *event).is_some() {
                    let speech = input.journal().back().unwrap().speech.clone().unwrap();
                    assert!(!said.contains(&speech), "{speech:?}");
                    said.push(speech);
                }
            }
        }
        for side in [duel::Side::Player, duel::Side::Boss] {
            assert!(said.iter().any(|(speaker, _)| *speaker == side), "{boss:?}: {said:?}");
        }
    }
}

#[test]
fn a_duels_verdict_says_why_it_was_won() {
    let snapshots = bots_snapshots(setup("duel"));
    let mut view = view_of(snapshots.last().unwrap()).unwrap().clone();
    assert!(conclusion::stage_verdict(&view.stage).detail.starts_with("Lady Muddle has no HP left. “"));

    let StageView::Duel(duel) = &mut view.stage else { panic!("this is no duel") };
    duel.decided_by = Some(duel::Decider::Matches);
    duel.matches = [7, 5];
    assert!(conclusion::stage_verdict(&view.stage).detail.contains("you made more of them: 7 to 5."));
}

#[test]
fn the_duels_lesson_opens_with_a_pair_on_show() {
    let lesson = &lessons::LESSONS[1];
    let snapshot = Snapshot::of(&Play::new(setup(lesson.mode), lesson.seed));
    let shown: Vec<duel::Card> = Cell::all(duel::SIDE).filter_map(|cell| duel_of(&snapshot).card(cell)).collect();
    assert!(shown.iter().any(|card| shown.iter().filter(|other| *other == card).count() > 1), "{shown:?}");
}
