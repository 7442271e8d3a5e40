//! Lets a bot play Kromatika's story through the screens' own input, and prints the log. It idles through its first
//! room and has no memory in its first duel, so that it loses one of each.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::games::kromatika::{Action, Event, KromatikaBot, StageView};
use huebox_core::{Bot, Rng, Seat, Seed, Status, View};
use huebox_tests::{Device, Player, setup};

fn main() {
    let mut player = Player::new([1280, 800]);
    player.frame_time = 200;
    player.start(setup("kromatika story"), 1);
    let (mut bot, mut has_idled) = (KromatikaBot::remembering(0, Rng::new(Seed(1))), false);
    while !player.snapshot().outcomes[0].status.is_over() {
        player.wait(bot.think().0);
        player.wait_until(|player| !player.app.is_catching_up());
        let View::Kromatika(view) = player.snapshot().view.clone() else { unreachable!() };
        match &view.stage {
            StageView::Room(room) if !has_idled => {
                has_idled = room.status == Status::Lost;
                continue;
            }
            StageView::Duel(duel) if duel.status == Status::Lost => {
                bot = KromatikaBot::remembering(25, Rng::new(Seed(2)))
            }
            _ => {}
        }
        let action: Action = bot.choose(&view).expect("the story always has a next step");
        player.act(Seat::FIRST, &huebox_core::Action::Kromatika(action), Device::Pointer);
        let events = player.snapshot().events.iter();
        events
            .filter_map(|event| if let huebox_core::Event::Kromatika(event) = event { Some(event) } else { None })
            .for_each(|event: &Event| bot.notice(event));
    }
    player.wait_until(|player| player.screen() == ScreenKind::Result);
    player.press("save-log");
    if let Some(HostRequest::SaveLog { log, .. }) = player.host_requests().pop() {
        print!("{log}");
    }
}
