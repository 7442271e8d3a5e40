//! Every screen of every mode, reached by playing. `cargo xtask shots` draws them, and the layout test measures them.

mod collection;
mod journeys;
mod kromatika;
mod kromatika_sheets;
mod modes;
mod online;
mod tracks;
mod visitor;

use huebox_core::GameId;

pub use self::kromatika_sheets::kromatika_sheets;
pub use self::tracks::tracks;
use self::visitor::Visitor;
pub use self::visitor::frame;
use crate::player::Player;

/// How many milliseconds home is given to come to rest.
const HOME_SETTLES: u64 = 1000;

/// Plays through each part of the gallery whose name holds `filter`, and calls `look` at each screen worth seeing.
///
/// Home is always seen. A filter that is a game's name also gives that game's help and lessons.
pub fn tour(filter: &str, mut look: impl FnMut(&str, &mut Player)) {
    let mut visitor = Visitor { look: &mut look };
    let mut player = visitor::with_few_frames(Player::new(visitor::USUAL_SIZE));
    visitor.stop("home-new", &mut player, HOME_SETTLES);
    modes::tour(filter, &mut visitor, &mut player);
    journeys::tour(filter, &mut visitor);
    if "online".contains(filter) {
        online::tour(&mut visitor);
    }
    if "collection".contains(filter) {
        collection::tour(&mut visitor);
    } else if let Some(&game) = GameId::ALL.iter().find(|game| game.info().name == filter) {
        collection::tour_one_game(game, &mut visitor);
    }
    if "kromatika-scenes".contains(filter) {
        kromatika::tour_story(&mut visitor, &mut player);
    }
    if "kromatika-duels".contains(filter) {
        kromatika::tour_duels(&mut visitor, &mut player);
    }
    if "kromatika-rooms".contains(filter) {
        kromatika::tour_rooms(&mut visitor, &mut player);
    }
    visitor.stop("home", &mut player, HOME_SETTLES);
}
