//! Ice, fire and `versus`, on a board worked out on paper.

use super::helpers::{apply, board, start};
use crate::games::game::Bot;
use crate::games::switch::board::marks_in_order;
use crate::games::switch::elements::{Elements, Source};
use crate::games::switch::rules::FreePlay;
use crate::games::switch::{Element, Event, Fire, SwitchBot};
use crate::games::{self, Events, GameId, Seat, Skill};
use crate::model::{Cell, Millis, Rng, Seed, Setup, Status};
use crate::play::log::{self, MAX_TIME};
use crate::play::{Play, autoplay};

/// The moves that the first fire allows: the three that take block 4 home, and eight to spare.
const FUSE: u8 = 3 + 8;

/// Starts a game in which each seat has this board. A block's base is the cell with the same number.
///
/// ```text
/// cells    blocks
/// 0 1 2    0 1 2     Block 7 has ice, and block 4 is on fire.
/// 3 4 5    3 7 4     Cell 8 is the blank base, and the gap is on it.
/// 6 7 8    6 5 _
/// ```
fn paper_game(mode: &str) -> FreePlay {
    let mut game = start(mode, &[], 1);
    for side in &mut game.sides {
        let board = &mut side.board;
        board.layout.blocks[..9].copy_from_slice(&[0, 1, 2, 3, 7, 4, 6, 5, 8]);
        board.layout.gap = Cell::new(2, 2);
        board.layout.blank = 8;
        board.marks = marks_in_order(8);
        board.elements = Elements::default();
        board.land(Element::Ice, Source::Own);
        board.land(Element::Fire, Source::Own);
    }
    game
}

/// Slides the blocks on these cells, by number, in turn. Returns all the events except the slides.
fn slide(game: &mut FreePlay, seat: u8, cells: &[u8]) -> Vec<Event> {
    let mut events = Events::recorded();
    for cell in cells {
        let layout = game.sides[usize::from(seat)].board.layout;
        let action = layout.slide_from(layout.cell(*cell)).unwrap();
        apply(game, Seat(seat), action, &mut events).unwrap();
    }
    events.seen_by(Seat::FIRST).filter(|event| !matches!(event, Event::Slid { .. })).cloned().collect()
}

/// Slides block 5 to and fro between cells 7 and 8, which only burns the fuse.
fn waste_moves(game: &mut FreePlay, seat: u8, moves: u8) -> Vec<Event> {
    let cells: Vec<u8> = [7, 8].into_iter().cycle().take(moves.into()).collect();
    slide(game, seat, &cells)
}

/// The cells to slide so that the third slide puts out the fire, and the fifth smashes the ice.
const CLEAR_BOTH: [u8; 5] = [7, 4, 5, 8, 7];

#[test]
fn a_fuse_is_the_fewest_slides_plus_eight_and_loses_when_it_runs_out() {
    let mut game = paper_game("elements");
    assert_eq!(board(&game).ice, vec![Cell::new(1, 1)]);
    assert_eq!(board(&game).fire, Some(Fire { cell: Cell::new(1, 2), fuse: FUSE }));
    assert_eq!(waste_moves(&mut game, 0, FUSE - 1), []);
    assert_eq!(slide(&mut game, 0, &[7]), [Event::BurntOut { seat: Seat(0), cell: Cell::new(1, 2) }]);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Lost);
    assert_eq!(game.outcome(Seat::FIRST).score, 0);
}

#[test]
fn the_last_move_of_a_fuse_can_still_put_it_out() {
    let mut game = paper_game("elements");
    let way_home = [7, 4, 5];
    waste_moves(&mut game, 0, FUSE - way_home.len() as u8);
    slide(&mut game, 0, &way_home);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Playing);
    assert_eq!(board(&game).fire, None);
}

#[test]
fn a_board_with_every_block_home_is_not_won_until_its_ice_is_smashed() {
    let mut game = paper_game("elements");
    slide(&mut game, 0, &CLEAR_BOTH[..4]);
    assert_eq!(board(&game).blocks, board(&game).bases);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Playing);
    assert_eq!(
        slide(&mut game, 0, &[7]),
        [Event::Cleared { seat: Seat(0), cell: Cell::new(2, 2), element: Element::Ice, sent: false }]
    );
    slide(&mut game, 0, &[8]);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
    assert_eq!(game.outcome(Seat::FIRST).score, 8 * 100 - 6 * 5, "eight blocks, less six moves");
}

#[test]
fn timed_elements_take_turns_go_to_the_stillest_block_and_are_dropped_without_room() {
    let mut game = paper_game("elements");
    // Cells 7, 6 and 3 hold blocks 5, 6 and 3. Block 5 ends on the blank base, where no ice may land.
    slide(&mut game, 0, &[7, 6, 3]);
    let mut placed = Vec::new();
    while let Some(due) = game.next_due() {
        let mut events = Events::recorded();
        game.pass_time(due, &mut events);
        placed.extend(events.seen_by(Seat::FIRST).map(|event| (due.0, event.clone())));
    }
    let ice = |row, col| Event::Placed { seat: Seat(0), cell: Cell::new(row, col), element: Element::Ice, sent: false };
    // The fire that is due at 40 s is dropped, because the first still burns. After 60 s there is room for nothing.
    assert_eq!(placed, [(20_000, ice(2, 1)), (60_000, ice(2, 0))]);
}

#[test]
fn a_play_left_idle_for_a_thousand_hours_has_only_a_few_things_fall_due() {
    let mut play = Play::new(Setup::of(GameId::Switch, "versus", &[]).with_rules(1).unwrap(), Seed(1));
    for _ in 0..4 {
        play.advance(play.next_due().unwrap_or(MAX_TIME), &mut Events::ignored()).unwrap();
    }
    assert_eq!(play.now(), MAX_TIME);
}

#[test]
fn cleared_elements_cross_to_a_rival_who_still_has_theirs_and_are_not_sent_back() {
    let mut game = paper_game("versus");
    let events = slide(&mut game, 0, &CLEAR_BOTH);
    let cleared =
        |seat, row, col, element, sent| Event::Cleared { seat: Seat(seat), cell: Cell::new(row, col), element, sent };
    let landed = Event::Placed { seat: Seat(1), cell: Cell::new(2, 1), element: Element::Ice, sent: true };
    assert_eq!(events, [cleared(0, 1, 1, Element::Fire, true), cleared(0, 2, 2, Element::Ice, true), landed]);
    assert_eq!(game.to_view().seats[1].fire_waiting, 1, "there is room for only one fire");

    // Seat 0 has ice of its own again, and still does not get back the ice that it sent.
    game.sides[0].board.elements.ice.insert(0);
    assert_eq!(slide(&mut game, 1, &[7]), [cleared(1, 2, 2, Element::Ice, false)]);
    let events = slide(&mut game, 1, &[4, 5]);
    assert!(matches!(
        events[..],
        [Event::Cleared { sent: false, .. }, Event::Placed { element: Element::Fire, sent: true, .. }]
    ));
}

#[test]
fn the_first_to_finish_wins_and_a_burnt_out_fuse_loses() {
    let statuses = |game: &FreePlay| [0, 1].map(|seat| game.outcome(Seat(seat)).status);
    let mut raced = paper_game("versus");
    slide(&mut raced, 1, &[7, 4, 5, 8, 7, 8]);
    assert_eq!(statuses(&raced), [Status::Lost, Status::Won]);

    let mut burnt = paper_game("versus");
    waste_moves(&mut burnt, 1, FUSE);
    assert_eq!(statuses(&burnt), [Status::Won, Status::Lost]);
}

#[test]
fn both_seats_moves_in_one_millisecond_land_and_the_log_replays_the_race() {
    let mut sent_ice = 0;
    for seed in 0..20 {
        let mut play = Play::new(Setup::of(GameId::Switch, "versus", &[]), Seed(seed));
        let mut events = Events::recorded();
        play.advance(Millis::seconds(3), &mut events).unwrap();
        let mut best = SwitchBot::new(Skill::Best, Seat(0), Rng::new(Seed(seed)));
        let mut random = SwitchBot::new(Skill::Random, Seat(1), Rng::new(Seed(seed)));
        while !play.is_over() {
            assert_eq!(play.outcome(Seat(0)).moves, play.outcome(Seat(1)).moves);
            play.advance(play.now() + Millis(400), &mut events).unwrap();
            for (seat, bot) in [(Seat(1), &mut random), (Seat(0), &mut best)] {
                let games::View::Switch(view) = play.view(seat) else { panic!("not Switch") };
                if !play.is_over()
                    && let Some(action) = bot.choose(&view)
                {
                    play.act(seat, games::Action::Switch(action), &mut events).unwrap();
                }
            }
        }
        for event in events.seen_by(Seat::FIRST) {
            if let games::Event::Switch(Event::Placed { element: Element::Ice, sent: true, .. }) = event {
                sent_ice += 1;
            }
        }
        assert_eq!(log::replay(log::export(&play).as_bytes()).unwrap(), play);
    }
    assert!(sent_ice >= 10, "ice crossed only {sent_ice} times, so these races hardly test sending");
}

#[test]
fn each_rival_wins_in_the_end_and_stronger_ones_sooner() {
    let [random, good, best] = Skill::ALL.map(mean_millis_to_win);
    assert!(random > good * 3 / 2, "{random} ms against {good} ms");
    assert!(good > best * 3 / 2, "{good} ms against {best} ms");
}

fn mean_millis_to_win(skill: Skill) -> u64 {
    const SEEDS: u64 = 30;
    let mut total = 0;
    for seed in 0..SEEDS {
        let outcome = autoplay(Setup::of(GameId::Switch, "elements", &[]), Seed(seed), skill).outcome(Seat::FIRST);
        assert_eq!(outcome.status, Status::Won);
        total += outcome.time.0;
    }
    total / SEEDS
}
