//! Keeps the player from what needs Kromatika's pictures, while a browser is still fetching those.

use huebox_core::{GameId, art};
use huebox_text::text;

use super::state::Client;

impl Client {
    /// Returns whether a game cannot be dealt yet, after telling the player so.
    pub(super) fn must_wait_for_art_of(&mut self, game: GameId) -> bool {
        game == GameId::Kromatika && self.must_wait_for_art()
    }

    /// Returns whether any game's pictures are still on their way, and if so tells the player.
    pub(super) fn must_wait_for_art(&mut self) -> bool {
        let must_wait = !art::is_whole();
        if must_wait {
            self.tell(text!("art-is-coming"));
        }
        must_wait
    }
}
