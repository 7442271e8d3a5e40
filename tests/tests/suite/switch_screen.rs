//! Switch's board in the window: refused swipes, a slow arcade, the ghost, rivals, and what a screen reader gets.

use accesskit::{Node, Role, TreeUpdate};
use huebox_client::{Opening, ScreenKind};
use huebox_core::games::switch::BoardView;
use huebox_core::log::Step;
use huebox_core::ports::Command;
use huebox_core::ports::frame::Item;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Dir, Millis, Seat, Seed, Skill, Status, View, autoplay};
use huebox_tests::{COUNT_IN, Device, Gesture, Player, setup};
use huebox_text::catalogue;

use crate::spoken::{cell_id, narration, spoken_focus, spoken_name};
use crate::window::{LONG_FRAME, WIDE, moves, start};

const SLOW_ANSWER: Millis = Millis(400);

fn board(player: &Player) -> BoardView {
    let View::Switch(view) = &player.snapshot().view else { panic!("not Switch") };
    view.seats[0].clone()
}

/// Returns a cell that is in neither the gap's row nor its column.
fn cell_far_from_gap(board: &BoardView) -> Cell {
    let gap = board.gap();
    Cell::all(board.size()).find(|cell| cell.row != gap.row && cell.col != gap.col).unwrap()
}

/// Returns a direction in which a block can slide, and that block's cell.
fn possible_slide(board: &BoardView) -> (Dir, Cell) {
    Dir::ALL.into_iter().find_map(|dir| Some((dir, board.block_to_slide(dir, board.gap())?))).unwrap()
}

fn nodes_with_role(tree: &TreeUpdate, role: Role) -> Vec<&Node> {
    tree.nodes.iter().map(|(_, node)| node).filter(|node| node.role() == role).collect()
}

fn position(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.col + 1)
}

#[test]
fn a_swipe_that_misses_the_gap_says_why_and_is_not_counted() {
    let mut player = start("switch dice");
    let [x, y] = player.app.locate(Seat::FIRST, cell_far_from_gap(&board(&player))).unwrap();
    player.make(Gesture::Stroke(vec![[x, y], [x + 90.0, y + 20.0]]));
    player.wait(200);
    assert!(player.shows("only slide into the gap"));
    assert_eq!(moves(&player), 0);

    let items = player.frame().layers.iter().flat_map(|layer| &layer.items);
    let dice_drawn = items.filter(|item| matches!(item, Item::Solid(_))).count();
    assert_eq!(dice_drawn, 8);
}

#[test]
fn a_tap_at_the_far_end_of_the_gaps_row_slides_the_whole_row() {
    let mut player = start("switch journey level=3");
    let dealt = board(&player);
    let gap = dealt.gap();
    let far_end = Cell::new(gap.row, 2 - gap.col);
    assert_eq!(far_end.distance(gap), 2);
    player.make(Gesture::Stroke(vec![player.app.locate(Seat::FIRST, far_end).unwrap()]));

    let middle = Cell::new(gap.row, 1);
    let slid = board(&player);
    assert_eq!((slid.gap(), moves(&player)), (far_end, 2));
    assert_eq!([slid.block(gap), slid.block(middle)], [dealt.block(middle), dealt.block(far_end)]);
}

#[test]
fn keys_pressed_faster_than_a_slow_arcade_answers_all_land() {
    let recorded = autoplay(setup("switch classic"), Seed(1), Skill::Best);
    let mut player = Player::with_delay(WIDE, SLOW_ANSWER);
    player.start(setup("switch classic"), 1);
    for entry in recorded.entries() {
        let Step::Do(action) = &entry.step else { panic!("a bot only slides") };
        player.act(Seat::FIRST, action, Device::Keyboard);
        player.wait(60);
    }
    player.wait(1000);
    assert_eq!(player.snapshot().outcomes[0].status, Status::Won);
}

#[test]
fn a_key_lands_while_a_slow_arcade_has_yet_to_refuse_a_tap() {
    let mut player = Player::with_delay(WIDE, SLOW_ANSWER);
    player.start(setup("switch classic"), 1);
    let dealt = board(&player);
    let (dir, from) = possible_slide(&dealt);
    let far_block = player.app.locate(Seat::FIRST, cell_far_from_gap(&dealt)).unwrap();
    player.make(Gesture::Stroke(vec![far_block]));
    player.key(Key::Arrow(dir));
    player.wait(1000);
    assert_eq!(board(&player).gap(), from);
}

#[test]
fn the_ghost_is_the_best_run_and_keeps_its_time_on_any_deal() {
    let runs = [Skill::Good, Skill::Best, Skill::Random].map(|skill| autoplay(setup("switch trial"), Seed(50), skill));
    let best_run = &runs[1];
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    for run in &runs {
        player.start(setup("switch trial"), 50);
        player.follow(run.entries(), Device::Keyboard);
        player.wait_for(ScreenKind::Result);
    }

    player.press("race-ghost");
    player.wait(9000);
    let best_view_then = best_run.at(Millis(9000)).unwrap().view(Seat::FIRST);
    assert_eq!(player.snapshot().ghost.as_ref(), Some(&best_view_then));
    assert!(player.shows("Ghost"));

    player.press_each(&["pause", "end-game", "confirm", "play-again"]);
    assert_ne!(player.snapshot().seed, Some(Seed(50)));
    player.wait(9000);
    assert_eq!(player.snapshot().ghost, Some(best_view_then));
}

#[test]
fn each_bot_beats_a_player_who_stands_still_and_is_still_there_after_continue() {
    for skill in Skill::ALL {
        let mut player = Player::new(WIDE);
        let command = Command::Start { setup: setup("switch versus"), seed: Some(Seed(1)), rival: Some(skill) };
        player.open(Opening::Play(command));
        player.wait(COUNT_IN.0 + 3000);
        player.go_home();

        let mut player = Player::returning(WIDE, player.store);
        player.frame_time = LONG_FRAME;
        player.press_each(&["continue-switch", "resume"]);
        player.wait_for(ScreenKind::Result);
        assert!(player.shows("The bot wins"));
        assert_eq!(player.snapshot().rival, Some(skill));
    }
}

#[test]
fn a_screen_reader_gets_every_block_with_its_base_and_its_element() {
    let player = start("switch elements");
    let board = board(&player);
    for cell in Cell::all(board.size()) {
        let spoken = spoken_name(&player, &cell_id(cell));
        for mark in [board.block(cell), board.base(cell)].into_iter().flatten() {
            assert!(spoken.contains(&catalogue::mark(mark)), "{spoken}");
        }
        assert_eq!(spoken.contains("Frozen"), board.ice.contains(&cell), "{spoken}");
        assert_eq!(spoken.contains("On fire"), board.fire.unwrap().cell == cell, "{spoken}");
    }
    assert_eq!(spoken_focus(&player), cell_id(board.gap()));
    assert!(spoken_name(&player, &cell_id(board.gap())).contains("The gap"));
}

#[test]
fn a_screen_reader_gets_both_boards_of_a_versus() {
    let player = start("switch versus");
    let tree = player.app.accessibility_tree();
    assert_eq!(nodes_with_role(&tree, Role::Grid).len(), 2);
    assert_eq!(nodes_with_role(&tree, Role::GridCell).len(), 18);
}

#[test]
fn a_screen_reader_is_told_of_a_slide_an_undo_and_a_hint() {
    let mut player = start("switch classic");
    let dealt = board(&player);
    let (dir, from) = possible_slide(&dealt);
    let block = catalogue::mark(dealt.block(from).unwrap());

    player.key(Key::Arrow(dir));
    let told = narration(&player);
    assert!(told.starts_with(&format!("The {block} slides")), "{told}");
    assert!(told.ends_with(&format!("{}. The gap is at {}.", position(dealt.gap()), position(from))), "{told}");
    assert_eq!(spoken_focus(&player), cell_id(from));

    player.press_each(&["undo", "confirm"]);
    assert!(narration(&player).starts_with(&format!("Undone. The {block} slides")));
    player.press("hint");
    assert!(narration(&player).starts_with("Hint: slide the "));
}
