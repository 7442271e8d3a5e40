//! Puts a finished play into a store, as if the player had played it there.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::log::Step;
use huebox_core::ports::{Arcade, Clock, Command, PlayId, Reply};
use huebox_core::{Play, Service};

/// Plays a solo play again through a service on the store.
pub fn store_play(store: &MemoryStore, recorded: &Play) {
    let clock = ManualClock::default();
    let mut service = Service::new(clock.clone(), CountingEntropy(1), store.clone());
    service.submit(Command::Start { setup: recorded.setup().clone(), seed: Some(recorded.seed()), rival: None });
    let Some(Reply::Play(opened)) = service.poll().map(|update| update.reply) else {
        panic!("the play did not open");
    };
    play_through(&mut service, &clock, opened.play, recorded);
}

/// Does in a play that has just been opened what was done in a recorded one, and then closes it.
pub fn play_through(service: &mut Service, clock: &ManualClock, play: PlayId, recorded: &Play) {
    let began = clock.now();
    for entry in recorded.entries() {
        clock.pass(began + entry.at - clock.now());
        let seat = entry.seat;
        service.submit(match entry.step.clone() {
            Step::Do(action) => Command::Act { play, seat, action, seen_at: None },
            Step::Assist(assist) => Command::Assist { play, seat, assist },
            Step::Leave => Command::Leave { play, seat },
        });
        while service.poll().is_some() {}
    }
    clock.pass(began + recorded.now() - clock.now());
    while service.poll().is_some() {}
    service.submit(Command::Close(play));
    while service.poll().is_some() {}
}
