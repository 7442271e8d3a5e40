//! Walls, colours that repeat, elements that come by the move and dice, on levels worked out on paper.

use crate::games::Seat;
use crate::games::game::Game;
use crate::games::levels::testing::{act, picture, start, wait_until};
use crate::games::switch::{Action, BoardView, Coming, Element, Event, Fire, Rejection, Switch};
use crate::model::{Cell, Dir, Status};

/// The gap goes clockwise round a 2×2 board from its top left, and so the blocks slide these ways.
const CLOCKWISE: [Dir; 4] = [Dir::Left, Dir::Up, Dir::Right, Dir::Down];

fn level(more_fields: &str, blocks: &str, bases: &str) -> Switch {
    let pictures = picture("blocks", blocks) + &picture("bases", bases);
    start(&format!("par: 2\ntwo stars: 4\nmoves: 12\n{more_fields}\n{pictures}"), 0)
}

fn board(game: &Switch) -> BoardView {
    game.view(Seat::FIRST).seats.remove(0)
}

fn status(game: &Switch) -> Status {
    game.outcome(Seat::FIRST).status
}

/// Slides whichever block can go each way in turn, and returns all the events except the slides.
fn slide(game: &mut Switch, dirs: &[Dir]) -> Vec<Event> {
    let mut events = Vec::new();
    for &dir in dirs {
        let from = board(game).block_to_slide(dir, board(game).gap()).unwrap();
        events.extend(act(game, Action::Slide { from, dir }).unwrap());
    }
    events.retain(|event| !matches!(event, Event::Slid { .. }));
    events
}

#[test]
fn nothing_slides_out_of_a_wall_or_past_one() {
    let mut game = level("", "R x B\n. Y G", ". x B\nR Y G");
    let mut legal = Vec::new();
    game.legal(Seat::FIRST, &mut legal);
    assert_eq!(legal.len(), 2);
    slide(&mut game, &[Dir::Left]);
    let from_the_wall = Action::Slide { from: Cell::new(0, 1), dir: Dir::Down };
    assert_eq!(act(&mut game, from_the_wall), Err(Rejection::NoBlock));
    let from_below = Action::Slide { from: Cell::new(2, 1), dir: Dir::Up };
    assert_eq!(act(&mut game, from_below), Err(Rejection::OffBoard(Cell::new(2, 1))));
}

#[test]
fn a_block_is_home_on_any_base_of_its_colour() {
    let mut game = level("", ". R R", "R R .");
    slide(&mut game, &[Dir::Left, Dir::Left]);
    assert_eq!(status(&game), Status::Won);
    assert_eq!(game.outcome(Seat::FIRST).score, 1000);
}

#[test]
fn a_tap_on_a_far_block_slides_those_in_its_way_but_never_through_a_wall() {
    let view = board(&level("", ". R B\nY x G\nV O P", "R . B\nY x G\nV O P"));
    let cells = |slides: Vec<Action>| Vec::from_iter(slides.into_iter().map(|Action::Slide { from, .. }| from));
    assert_eq!(cells(view.slides_to_push(Cell::new(0, 2), view.gap())), [Cell::new(0, 1), Cell::new(0, 2)]);
    assert_eq!(view.slides_to_push(Cell::new(2, 2), view.gap()), []);
    assert_eq!(view.slides_to_push(Cell::new(2, 1), Cell::new(0, 1)), []);
}

#[test]
fn running_out_of_moves_loses_and_waiting_costs_nothing() {
    let mut game = level("ice: 0,1 after 20", ". R R", "R R .");
    assert_eq!(wait_until(&mut game, 1_000_000), []);
    slide(&mut game, &[Dir::Left, Dir::Right].repeat(5));
    slide(&mut game, &[Dir::Left]);
    assert_eq!(status(&game), Status::Playing);
    slide(&mut game, &[Dir::Right]);
    assert_eq!(status(&game), Status::Lost);
}

#[test]
fn ice_lands_on_its_block_wherever_that_has_gone_and_must_be_smashed() {
    let mut game = level("ice: 0,1 after 1", ". R\nB Y", "R Y\nB .");
    let coming = Coming { element: Element::Ice, after_moves: 1, cell: Some(Cell::new(0, 1)), fuse: None };
    assert_eq!(board(&game).coming, [coming]);
    let placed = Event::Placed { seat: Seat::FIRST, cell: Cell::new(0, 0), element: Element::Ice, sent: false };
    assert_eq!(slide(&mut game, &CLOCKWISE[..2]), [placed]);
    assert_eq!(board(&game).blocks, board(&game).bases);
    assert_eq!(status(&game), Status::Playing);
    // Red goes down on move 4, and right onto the blank base on move 7.
    let events = slide(&mut game, &[&CLOCKWISE[2..], &CLOCKWISE[..3]].concat());
    assert_eq!(
        events,
        [Event::Cleared { seat: Seat::FIRST, cell: Cell::new(1, 1), element: Element::Ice, sent: false }]
    );
}

#[test]
fn fire_misses_a_block_that_is_home_and_otherwise_burns_by_the_move() {
    let mut game = level("fire: 0,1 after 1 fuse 2", ". R\nB Y", "R Y\nB .");
    assert_eq!(slide(&mut game, &[Dir::Left]), []);

    let mut game = level("fire: 0,1 after 1 fuse 2", ". R\nB Y", "R Y\nB .");
    slide(&mut game, &[Dir::Up]);
    assert_eq!(board(&game).fire, Some(Fire { cell: Cell::new(0, 1), fuse: 2 }));
    let mut saved = game.clone();
    assert_eq!(
        slide(&mut game, &[Dir::Left, Dir::Right]),
        [Event::BurntOut { seat: Seat::FIRST, cell: Cell::new(0, 1) }]
    );
    assert_eq!(status(&game), Status::Lost);
    slide(&mut saved, &[Dir::Down, Dir::Left]);
    assert_eq!((board(&saved).fire, status(&saved)), (None, Status::Playing));
}

#[test]
fn a_die_is_home_only_with_the_face_that_its_base_asks_for() {
    // A roll down brings the north face to the top.
    for (wanted_face, wanted_status) in [(2, Status::Won), (1, Status::Playing)] {
        let mut game = level("", "R12\n.", &format!(".\nR{wanted_face}"));
        slide(&mut game, &[Dir::Down]);
        assert_eq!(status(&game), wanted_status);
    }
}
