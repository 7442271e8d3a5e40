//! What a player can do about a match: host it, join it, get ready for it, and leave it.

use std::sync::Arc;

use super::reviewing::{Edit, REVIEW_AT_LEAST_EVERY};
use crate::model::Setup;
use crate::play::Knowledge;
use crate::ports::{Lobby, MatchWrite, PlayerId, ServerStore, StoreError};
use crate::services::server::codes;
use crate::services::server::denial::{Denial, not_in_a_match};
use crate::services::server::hosted_match::HostedMatch;
use crate::services::server::locking::lock;
use crate::services::server::state::GameServer;

/// If this many random codes are all in use, the server is taken to have no room for another match.
const CODES_TRIED: usize = 8;

impl GameServer {
    /// Opens a match with the player in it. A player is in one match at a time, so this leaves any other.
    pub async fn host(self: &Arc<Self>, player: PlayerId, setup: Setup) -> Result<Lobby, Denial> {
        if !setup.mode().has_matches() {
            return Err(Denial::Invalid(format!("{} {} cannot be played as a match", setup.game(), setup.mode().name)));
        }
        let earlier_code = self.code_of_any_match(player).await?;
        let games = Arc::clone(self);
        let code = self.backend.query(Some(player), move |store| games.store_new_match(store, player, &setup)).await?;
        self.note_departure(earlier_code, player).await;
        self.lobby_of(&code, player).await
    }

    /// Joins a match by its code, and leaves any other. Joining the same one again changes nothing.
    pub async fn join(self: &Arc<Self>, player: PlayerId, code: &str, known: Knowledge) -> Result<Lobby, Denial> {
        let not_found = || Denial::NotFound("match with that code".to_owned());
        let code = codes::typed(code).ok_or_else(not_found)?;
        let earlier_code = self.code_of_any_match(player).await?.filter(|earlier| *earlier != code);
        let lobby = self.edit_match(&code, player, Edit::Join(player, known)).await?.ok_or_else(not_found)?;
        // They leave their old match only once the new one has taken them.
        self.note_departure(earlier_code, player).await;
        Ok(lobby)
    }

    /// Says whether a player is ready for their match to start. After a match, being ready asks for a rematch.
    pub async fn set_ready(self: &Arc<Self>, player: PlayerId, is_ready: bool) -> Result<Lobby, Denial> {
        let code = self.code_of_match(player).await?;
        self.edit_match(&code, player, Edit::SetReady(player, is_ready)).await?.ok_or_else(not_in_a_match)
    }

    /// Leaves the player's match, if they are in one. A play that is going is forfeited.
    pub async fn withdraw(self: &Arc<Self>, player: PlayerId) -> Result<(), Denial> {
        let code = self.backend.query(Some(player), move |store| Ok(store.leave_match(player)?)).await?;
        self.note_departure(code, player).await;
        Ok(())
    }

    /// Brings the player's match up to date, and returns it as they see it.
    pub async fn lobby(self: &Arc<Self>, player: PlayerId) -> Result<Lobby, Denial> {
        let code = self.code_of_match(player).await?;
        self.lobby_of(&code, player).await
    }

    pub(super) async fn lobby_of(self: &Arc<Self>, code: &str, player: PlayerId) -> Result<Lobby, Denial> {
        self.edit_match(code, player, Edit::Nothing).await?.ok_or_else(not_in_a_match)
    }

    pub(super) async fn code_of_match(&self, player: PlayerId) -> Result<String, Denial> {
        self.code_of_any_match(player).await?.ok_or_else(not_in_a_match)
    }

    async fn code_of_any_match(&self, player: PlayerId) -> Result<Option<String>, Denial> {
        self.backend.query(Some(player), move |store| Ok(store.match_of(player)?)).await
    }

    /// Reviews a match with an edit, and returns it as the player sees it, if they are then in it.
    async fn edit_match(self: &Arc<Self>, code: &str, player: PlayerId, edit: Edit) -> Result<Option<Lobby>, Denial> {
        let reviewed = self.review(code, Some(player), edit).await?;
        let with_player = reviewed.filter(|reviewed| reviewed.hosted.has_member(player));
        Ok(with_player.map(|reviewed| reviewed.hosted.lobby_for(player, &reviewed.names, self.time.now().date)))
    }

    /// Has the match that a player has left, if any, take that in, and gives their play up.
    ///
    /// The store has them as gone already, so if this fails, the match's next review does it.
    async fn note_departure(self: &Arc<Self>, code: Option<String>, player: PlayerId) {
        let Some(code) = code else { return };
        let Ok(Some(reviewed)) = self.review(&code, Some(player), Edit::Nothing).await else { return };
        for (leaver, seating) in reviewed.hosted.forfeits() {
            if leaver == player {
                self.forfeit(player, seating).await;
            }
        }
    }

    /// Stores a match with its host in it, and returns its code.
    fn store_new_match(&self, store: &mut dyn ServerStore, host: PlayerId, setup: &Setup) -> Result<String, Denial> {
        for _ in 0..CODES_TRIED {
            let code = codes::match_code(&mut **lock(&self.entropy));
            let mut hosted = HostedMatch::new(code.clone(), setup.clone());
            hosted.add_member(host)?;
            let date = self.time.now().date;
            let write = MatchWrite {
                code,
                state: Some(hosted.state_as_text()),
                due: date + REVIEW_AT_LEAST_EVERY,
                joiner: Some(host),
                date,
                ..MatchWrite::default()
            };
            match store.write_match(&write) {
                Ok(()) => return Ok(write.code),
                Err(StoreError::Stale) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(Denial::NotNow("the server has no room for another match"))
    }
}
