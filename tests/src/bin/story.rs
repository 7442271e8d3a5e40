//! Lets a bot play Kromatika's story through the screens' own input, and prints the log. It idles through its first
//! room and has no memory in its first duel, so that it loses one of each.

use huebox_client::ScreenKind;
use huebox_core::games::kromatika::{self, KromatikaBot, StageView};
use huebox_core::{Action, Bot, Rng, Seat, Seed, Status, View, events};
use huebox_tests::{Device, Player, setup};

const WINDOW_SIZE: [u32; 2] = [1280, 800];
/// Nobody looks at the frames, so few are drawn.
const MILLIS_BETWEEN_FRAMES: u64 = 200;

fn main() {
    let mut player = Player::new(WINDOW_SIZE);
    player.frame_time = MILLIS_BETWEEN_FRAMES;
    player.start(setup("kromatika story"), 1);

    let mut bot = KromatikaBot::remembering(0, Rng::new(Seed(1)));
    let mut has_lost_a_room = false;
    while !player.snapshot().is_over() {
        player.wait(bot.think().0);
        player.catch_up();
        let view = kromatika_view(&player);
        match &view.stage {
            StageView::Room(room) if !has_lost_a_room => {
                has_lost_a_room = room.status == Status::Lost;
                continue;
            }
            StageView::Duel(duel) if duel.status == Status::Lost => bot = bot_with_perfect_memory(),
            _ => {}
        }

        let action = bot.choose(&view).expect("the story always has a next step");
        player.act(Seat::FIRST, &Action::Kromatika(action), Device::Pointer);
        for event in events!(player.snapshot(), Kromatika) {
            bot.notice(event);
        }
    }
    player.catch_up();
    player.wait_for(ScreenKind::Result);
    print!("{}", player.save_log());
}

fn kromatika_view(player: &Player) -> kromatika::View {
    match &player.snapshot().view {
        View::Kromatika(view) => kromatika::View::clone(view),
        _ => panic!("the play is not of Kromatika"),
    }
}

fn bot_with_perfect_memory() -> KromatikaBot {
    let cards_on_table = usize::from(kromatika::duel::SIDE).pow(2);
    KromatikaBot::remembering(cards_on_table, Rng::new(Seed(2)))
}
