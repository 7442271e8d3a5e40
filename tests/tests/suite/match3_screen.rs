//! Match 3's board: swaps that fail, swaps made in a hurry, a slow arcade, and what a screen reader is told.

use huebox_core::games::match3;
use huebox_core::games::match3::Action::Swap;
use huebox_core::log::Step;
use huebox_core::ports::input::Key;
use huebox_core::ports::{Frame, Voice};
use huebox_core::{Action, Cell, Event, Events, Millis, Play, Seat, Seed, Skill, View, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

use crate::spoken::{cell_id, spoken_focus, spoken_name};
use crate::window::{WIDE, moves};

const SETUP: &str = "match3 endless";
/// The board of that setup has this many cells to a side.
const SIZE: u8 = 8;

/// Returns a player at a board that has been dealt out, on the seed 1.
fn at_board() -> Player {
    at_board_with_delay(Millis::ZERO, 1)
}

/// Returns a player at a board that has been dealt out, whose arcade is `delay` away.
fn at_board_with_delay(delay: Millis, seed: u64) -> Player {
    let mut player = Player::with_delay(WIDE, delay);
    player.start(setup(SETUP), seed);
    player.wait(1000);
    player
}

fn deal(seed: u64) -> Play {
    Play::new(setup(SETUP), Seed(seed))
}

fn swap(player: &mut Player, pair: [Cell; 2]) {
    player.act(Seat::FIRST, &Action::Match3(Swap(pair)), Device::Pointer);
}

fn legal_swaps(play: &Play) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for action in play.legal(Seat::FIRST) {
        if let Action::Match3(Swap(pair)) = action {
            pairs.push(pair);
        }
    }
    pairs
}

/// Pairs each cell that is on neither the last row nor the last column with its right and its lower neighbour.
fn neighbouring_pairs() -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for cell in Cell::all(SIZE - 1) {
        pairs.push([cell, Cell::new(cell.row, cell.col + 1)]);
        pairs.push([cell, Cell::new(cell.row + 1, cell.col)]);
    }
    pairs
}

/// Returns the layer that holds the tiles as a sorted list, since the order of still tiles does not show.
fn tiles(frame: &Frame) -> Vec<String> {
    let layer = frame.layers.iter().find(|layer| layer.clip.is_some()).unwrap();
    let mut items: Vec<String> = layer.items.iter().map(|item| format!("{item:?}")).collect();
    items.sort();
    items
}

#[test]
fn a_swap_with_no_match_slides_back_and_says_why() {
    let legal = legal_swaps(&deal(1));
    let useless = neighbouring_pairs().into_iter().find(|pair| !legal.contains(pair)).unwrap();
    for delay in [Millis::ZERO, Millis(300)] {
        let mut player = at_board_with_delay(delay, 1);
        let before = tiles(player.frame());
        swap(&mut player, useless);
        player.wait(32);
        assert_ne!(tiles(player.frame()), before, "the tiles move at once, however far the arcade is");

        player.wait(1200);
        assert_eq!(tiles(player.frame()), before);
        assert!(player.shows("That swap makes no match"));
        assert_eq!(moves(&player), 0);
    }
}

#[test]
fn two_clicks_swap_and_undo_puts_the_tiles_back() {
    let mut player = at_board();
    let before = tiles(player.frame());
    for cell in legal_swaps(&deal(1))[0] {
        player.make(Gesture::Stroke(vec![player.app.locate(Seat::FIRST, cell).unwrap()]));
    }
    player.wait(4000);
    assert_eq!(moves(&player), 1);

    player.key(Key::Letter('u'));
    player.press("confirm");
    player.wait(1000);
    assert_eq!(tiles(player.frame()), before);
}

/// What should come of a swap that is made while the last move is still being shown.
enum Expected {
    /// Its tiles fall together to these cells, where they are swapped.
    Followed([Cell; 2]),
    /// Its tiles are parted or destroyed, though a swap of the same cells would have been legal.
    TurnedDown,
}

/// Returns where a tile comes to rest, by counting what is destroyed beneath it, or `None` if it is destroyed itself.
fn resting_cell(mut cell: Cell, events: &Events<Event>) -> Option<Cell> {
    for event in events.seen_by(Seat::FIRST) {
        let Event::Match3(match3::Event::Cleared { cells, made, .. }) = event else {
            continue;
        };
        if cells.contains(&cell) {
            return None;
        }
        let is_beneath = |other: &&Cell| other.col == cell.col && other.row > cell.row;
        let stays_empty = |other: &&Cell| made.iter().all(|(special, _)| special != *other);
        let holes = cells.iter().filter(is_beneath).filter(stays_empty).count();
        cell.row += holes as u8;
    }
    Some(cell)
}

/// Returns what to expect of a hurried swap, or `None` if it could not show whether a swap follows its tiles or keeps
/// to its cells.
fn expected_outcome(pair: [Cell; 2], after_move: &Play, events: &Events<Event>) -> Option<Expected> {
    let legal = legal_swaps(after_move);
    if let [Some(first), Some(second)] = pair.map(|cell| resting_cell(cell, events))
        && first.touches(second)
    {
        let landed = [first, second];
        return (landed != pair && legal.contains(&landed)).then_some(Expected::Followed(landed));
    }
    legal.contains(&pair).then_some(Expected::TurnedDown)
}

/// Makes a move, and at once a second on tiles that the first is about to move or destroy.
#[test]
fn a_swap_during_a_cascade_follows_its_tiles_or_is_turned_down_aloud() {
    let mut followed = 0;
    let mut turned_down = 0;
    for seed in 0..60 {
        let mut play = deal(seed);
        let mut events = Events::recorded();
        let first = *legal_swaps(&play).iter().max().unwrap();
        play.act(Seat::FIRST, Action::Match3(Swap(first)), &mut events).unwrap();

        for second in neighbouring_pairs() {
            if second.iter().any(|cell| first.contains(cell)) {
                continue;
            }
            let Some(expected) = expected_outcome(second, &play, &events) else {
                continue;
            };
            let delay = if seed.is_multiple_of(2) { Millis::ZERO } else { Millis(150) };
            let mut player = at_board_with_delay(delay, seed);
            player.frame_time = 50;
            swap(&mut player, first);
            swap(&mut player, second);
            player.wait(1900);

            let mut expected_play = play.clone();
            match expected {
                Expected::Followed(landed) => {
                    expected_play.act(Seat::FIRST, Action::Match3(Swap(landed)), &mut Events::ignored()).unwrap();
                    followed += 1;
                }
                Expected::TurnedDown => {
                    assert!(player.shows("moved apart"));
                    turned_down += 1;
                }
            }
            assert_eq!(player.snapshot().view, expected_play.view(Seat::FIRST), "seed {seed}, {second:?}");
        }
    }
    assert!(followed > 5 && turned_down > 5, "{followed} and {turned_down}");
}

#[test]
fn the_sound_rises_with_the_cascade() {
    let recorded = autoplay(setup(SETUP), Seed(1), Skill::Best);
    let mut player = at_board();
    let mut longest_cascade = 0;
    for entry in &recorded.entries()[..10] {
        let Step::Do(action) = &entry.step else {
            continue;
        };
        player.act(Seat::FIRST, action, Device::Pointer);
        player.wait(9000);

        let notes = player.notes.take();
        let first_notes = notes.iter().filter(|note| note.voice == Voice::Mallet && note.delay == Millis::ZERO);
        // The notes below the scale's first are the bass that comes with praise.
        let pitches: Vec<i8> = first_notes.map(|note| note.step).filter(|step| *step >= 0).collect();
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
        longest_cascade = longest_cascade.max(pitches.len());
    }
    assert!(longest_cascade >= 3);
}

#[test]
fn a_screen_reader_is_told_each_tile_and_what_a_move_and_an_undo_did() {
    let mut player = at_board();
    let View::Match3(view) = &player.snapshot().view else {
        panic!("the play is not of Match 3");
    };
    for (cell, tile) in view.tiles() {
        assert!(spoken_name(&player, &cell_id(cell)).starts_with(tile.hue.unwrap().name()));
    }

    let pair = legal_swaps(&deal(1))[0];
    player.act(Seat::FIRST, &Action::Match3(Swap(pair)), Device::Keyboard);
    assert_eq!(spoken_focus(&player), cell_id(pair[1]));
    let score = player.snapshot().outcomes[0].score;
    let narration = spoken_name(&player, "narration-1");
    assert!(narration.starts_with("Cleared "), "{narration}");
    assert!(narration.ends_with(&format!("The score is {score}.")), "{narration}");

    player.key(Key::Letter('u'));
    player.press("confirm");
    assert!(spoken_name(&player, "narration-2").starts_with("Took a move back."));
}
