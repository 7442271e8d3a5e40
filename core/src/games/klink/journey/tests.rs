//! Holes, wild cells, fading and the banquet, on levels worked out on paper.

use crate::games::Seat;
use crate::games::game::Game;
use crate::games::klink::spelling::Sheet;
use crate::games::klink::{Action, Event, Guest, Klink, LevelView, Rejection, Shape};
use crate::games::levels::testing::{act, start, wait_until};
use crate::model::{Cell, Millis, Status};

/// Every shape here is different, so only one path spells a string.
const ROW: &str = "  o # ^ % *";

fn level(fields: &str) -> Klink {
    start(&format!("stars: 100 200\n{fields}"), 1)
}

fn level_view(game: &Klink) -> LevelView {
    game.view(Seat::FIRST).level.unwrap()
}

fn path(cells: &[[u8; 2]]) -> Vec<Cell> {
    cells.iter().map(|cell| (*cell).into()).collect()
}

fn solve(game: &mut Klink) -> Vec<Event> {
    act(game, game.hint(Seat::FIRST).unwrap()).unwrap()
}

/// Traces the right path from its wrong end.
fn blunder(game: &mut Klink) -> Vec<Event> {
    let Some(Action::Trace(mut path)) = game.hint(Seat::FIRST) else { panic!("no hint") };
    path.reverse();
    act(game, Action::Trace(path)).unwrap()
}

fn guests(game: &Klink) -> Vec<Guest> {
    level_view(game).orders.iter().filter_map(|order| order.guest).collect()
}

#[test]
fn a_trace_cannot_enter_a_hole() {
    let mut game = level("time: 9\nround: strings 2\n  . _ .\n  . . .");
    let through_the_hole = Action::Trace(path(&[[0, 0], [0, 1], [0, 2]]));
    assert_eq!(act(&mut game, through_the_hole), Err(Rejection::OffGrid(Cell::new(0, 1))));
    let below_the_picture = Action::Trace(path(&[[0, 0], [1, 0], [2, 0]]));
    assert_eq!(act(&mut game, below_the_picture), Err(Rejection::OffGrid(Cell::new(2, 0))));
}

#[test]
fn a_wild_cell_and_each_quirk_change_what_a_path_spells() {
    use Shape::{Circle, Square, Star, Triangle};
    let grid = [vec![Circle, Square, Triangle], vec![Star, Triangle, Star]];
    let sheet = Sheet { grid: &grid, holes: &[], wilds: &[Cell::new(1, 0)] };
    let straight = path(&[[0, 0], [0, 1], [0, 2]]);
    let bent = path(&[[0, 0], [0, 1], [1, 1]]);
    let forwards = [Some(Circle), Some(Square), Some(Triangle)];
    let backwards = [Some(Triangle), Some(Square), Some(Circle)];

    for shape in Shape::ALL {
        assert!(sheet.spells(&path(&[[0, 0], [1, 0], [1, 1]]), &[Some(Circle), Some(shape), Some(Triangle)], None));
    }
    assert!(sheet.spells(&bent, &forwards, None) && !sheet.spells(&bent, &backwards, None));
    assert!(
        sheet.spells(&bent, &backwards, Some(Guest::Vampire)) && !sheet.spells(&bent, &forwards, Some(Guest::Vampire))
    );
    assert!(
        sheet.spells(&straight, &forwards, Some(Guest::Skeleton))
            && !sheet.spells(&bent, &forwards, Some(Guest::Skeleton))
    );
    assert!(sheet.spells(&bent, &[Some(Circle), None, Some(Triangle)], Some(Guest::Mummy)));
}

#[test]
fn the_clock_waits_for_the_first_find_and_what_is_left_of_it_scores() {
    let mut game = level(&format!("time: 20\nround: strings 1\n{ROW}\nround: strings 1, length 4\n{ROW}"));
    wait_until(&mut game, 60_000);
    assert!(matches!(blunder(&mut game)[..], [Event::Wrong { cost: None, .. }]));
    solve(&mut game);
    assert_eq!((game.next_due(), level_view(&game).length), (Some(Millis(80_000)), 4));
    let mut slow = game.clone();

    wait_until(&mut game, 63_500);
    assert_eq!(solve(&mut game)[1], Event::TimeBonus { points: 16 * 5 });
    assert_eq!((game.outcome(Seat::FIRST).status, game.outcome(Seat::FIRST).score), (Status::Won, 30 + 45 + 80));

    blunder(&mut slow);
    assert_eq!(wait_until(&mut slow, 78_000), [Event::TimeUp]);
    assert_eq!(slow.outcome(Seat::FIRST).status, Status::Lost);
}

#[test]
fn a_faded_string_is_in_no_view_until_a_mistake_shows_it_again() {
    let mut game = level(&format!("time: 60\nround: strings 3, fade 2000\n{ROW}"));
    assert_eq!(wait_until(&mut game, 5000), []);
    solve(&mut game);
    let target = game.view(Seat::FIRST).puzzle.target;
    assert_eq!(wait_until(&mut game, 6999), []);
    assert_eq!(wait_until(&mut game, 7000), [Event::Faded { place: 0 }]);
    assert_eq!((game.view(Seat::FIRST).puzzle.target, level_view(&game).orders[0].shapes.len()), (Vec::new(), 0));
    blunder(&mut game);
    assert_eq!(game.view(Seat::FIRST).puzzle.target, target);
    assert_eq!(game.next_due(), Some(Millis(9000)));
}

#[test]
fn an_ogre_eats_twice_and_the_banquet_is_won_when_all_have_gone() {
    let mut game = level(&format!("time: 10\nguests: ogre\nround: length 3\n{ROW}"));
    // A find scores 30, and each of the 10 seconds of patience that are left scores 5.
    assert!(matches!(solve(&mut game)[..], [Event::Right { points: 80, .. }, Event::Served { place: 0 }]));
    assert_eq!(solve(&mut game)[2], Event::Left { place: 0, is_fed: true });
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
}

#[test]
fn a_werewolf_leaves_first_and_three_hungry_guests_lose() {
    let mut game = level(&format!("time: 10\nguests: mummy mummy werewolf ghost ogre vampire\nround: length 3\n{ROW}"));
    solve(&mut game);
    assert_eq!(guests(&game), [Guest::Werewolf, Guest::Mummy]);
    let seated = Event::Seated { place: 0, guest: Guest::Ghost };
    assert_eq!(wait_until(&mut game, 6000), [Event::Left { place: 0, is_fed: false }, seated]);
    assert_eq!(wait_until(&mut game, 10_000)[0], Event::Faded { place: 0 });
    assert_eq!((guests(&game), level_view(&game).lives), (vec![Guest::Ghost, Guest::Ogre], Some(1)));
    wait_until(&mut game, 60_000);
    assert_eq!((game.outcome(Seat::FIRST).status, game.outcome(Seat::FIRST).time), (Status::Lost, Millis(16_000)));
}

#[test]
fn serving_one_guest_always_leaves_the_other_a_way_to_be_served() {
    let guests = "mummy skeleton vampire werewolf ogre ghost ".repeat(5);
    for seed in 0..100 {
        let mut game: Klink =
            start(&format!("stars: 1 2\ntime: 99\nguests: {guests}\nround: length 3\n{}", "  . . .\n".repeat(3)), seed);
        for turn in 1..=35 {
            wait_until(&mut game, turn * 100);
            assert!(matches!(solve(&mut game)[0], Event::Right { .. }), "seed {seed}");
        }
        assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
    }
}
