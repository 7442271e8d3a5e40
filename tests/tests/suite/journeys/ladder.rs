//! Switch's ladder of rivals, through the window's screens.

use huebox_client::ScreenKind;
use huebox_core::games::switch::SwitchBot;
use huebox_core::{Action, Bot, Rng, Seat, Seed, Skill, Status, View};
use huebox_tests::{Device, Player};

use crate::window::{LONG_FRAME, WIDE};

fn record_against(player: &Player, rival: &str) -> (u32, u32) {
    let ladder = &player.app.client().overview().career.ladder;
    let rung = ladder.iter().find(|rung| rung.rival == rival).unwrap();
    (rung.wins, rung.losses)
}

/// Makes the best slides, one every two seconds, up to the result.
fn race_slowly(player: &mut Player) -> Status {
    let mut bot = SwitchBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1)));
    while !player.snapshot().is_over() {
        let View::Switch(view) = player.snapshot().view.clone() else { panic!("not Switch") };
        if let Some(slide) = bot.choose(&view) {
            player.act(Seat::FIRST, &Action::Switch(slide), Device::Keyboard);
        }
        player.wait(2000);
    }
    player.wait_for(ScreenKind::Result);
    player.snapshot().outcomes[0].status
}

#[test]
fn two_seconds_a_move_beat_the_first_rival_and_not_the_last_and_both_are_recorded() {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.press_each(&["game-switch", "mode-versus", "play"]);
    assert_eq!(player.snapshot().setup.rival(), Some("snail"));
    assert_eq!(race_slowly(&mut player), Status::Won);

    player.go_home();
    player.press_each(&["game-switch", "mode-versus", "rival-falcon", "play"]);
    assert_eq!(race_slowly(&mut player), Status::Lost);

    let player = Player::returning(WIDE, player.store);
    assert_eq!(["snail", "fox", "falcon"].map(|rival| record_against(&player, rival)), [(1, 0), (0, 0), (0, 1)]);
}
