//! Klink It's board: backing up, tapping, and the answer after a miss.

use huebox_client::ScreenKind;
use huebox_core::games::klink::Action::Trace;
use huebox_core::games::klink::View;
use huebox_core::log::Assist;
use huebox_core::ports::input::Key;
use huebox_core::{Action, Cell, Events, Play, Seat, Seed};
use huebox_tests::{Gesture, Player, setup};

fn start(words: &str) -> (Player, Vec<Cell>) {
    let mut player = Player::new([1280, 800]);
    player.start(setup(words), 1);
    let hint = Play::new(setup(words), Seed(1)).assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
    let Ok(Some(Action::Klink(Trace(path)))) = hint else { panic!("no hint") };
    (player, path)
}

fn view(player: &Player) -> &View {
    let huebox_core::View::Klink(view) = &player.snapshot().view else { panic!("not Klink It") };
    view
}

fn drag(player: &mut Player, cells: &[Cell]) {
    player.make(Gesture::Stroke(cells.iter().map(|cell| player.app.locate(Seat::FIRST, *cell).unwrap()).collect()));
}

#[test]
fn dragging_back_takes_a_step_back_and_each_step_sounds_higher() {
    let (mut player, path) = start("klink zen length=4 size=7");
    let astray = Cell::all(7).find(|cell| cell.touches(path[1]) && ![path[0], path[2]].contains(cell)).unwrap();
    drag(&mut player, &[path[0], path[1], astray, path[1], path[2], path[3]]);
    assert_eq!(view(&player).solved, 1);
    assert_eq!(player.notes.take().iter().map(|note| note.step).take(6).collect::<Vec<_>>(), [3, 4, 5, 4, 5, 6]);
}

#[test]
fn a_short_drag_costs_nothing_and_a_path_can_be_tapped_out() {
    let (mut player, path) = start("klink zen");
    drag(&mut player, &path[..2]);
    player.wait(200);
    assert!(player.shows("Trace all 3 shapes") && player.snapshot().outcomes[0].moves == 0);
    path.iter().for_each(|cell| drag(&mut player, &[*cell]));
    assert_eq!(view(&player).solved, 1);
}

#[test]
fn the_answer_is_shown_after_a_skip_and_before_a_timed_out_result() {
    let (mut player, _) = start("klink stew");
    player.key(Key::Letter('s'));
    player.wait(600);
    assert!(player.shows("It was here") && player.app.is_catching_up());
    player.wait_until(|player| player.snapshot().outcomes[0].status.is_over());
    player.wait(1500);
    assert!(player.shows("It was here") && player.screen() == ScreenKind::Play);
    player.wait(1500);
    assert!(player.shows("The witch is cooked"));
}
