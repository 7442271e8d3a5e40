//! What a player can do about a match: host it, join it, change it, get ready for it, and leave it.

use std::sync::Arc;

use super::reviewing::write_of;
use crate::games::Skill;
use crate::model::Setup;
use crate::play::Knowledge;
use crate::ports::{CodeKind, Lobby, MatchWrite, PlayerId, ServerStore, StoreError, tidy_code};
use crate::services::server::codes;
use crate::services::server::denial::{Denial, not_in_a_match};
use crate::services::server::hosted_match::{Edit, HostedMatch, ensure_matches};
use crate::services::server::locking::lock;
use crate::services::server::requests::MatchChange;
use crate::services::server::state::GameServer;

/// If this many random codes are all in use, the server is taken to have no room for another match.
const CODES_TRIED: usize = 8;

impl GameServer {
    /// Opens a match with the player in it. A player is in one match at a time, so this leaves any other.
    ///
    /// An open match is listed for anyone to join.
    pub async fn host(
        self: &Arc<Self>,
        player: PlayerId,
        setup: Setup,
        is_open: bool,
        known: &Knowledge,
    ) -> Result<Lobby, Denial> {
        ensure_matches(&setup)?;
        let mut hosted = HostedMatch::new(setup, self.time.now().date);
        hosted.state.is_open = is_open;
        hosted.add_player(player, known)?;
        let earlier_code = self.code_of_any_match(player).await?;
        let games = Arc::clone(self);
        let store_it = self.backend.query(Some(player), move |store| {
            for _ in 0..CODES_TRIED {
                if let Some(code) = games.store_new_match(store, hosted.clone())? {
                    return Ok(code);
                }
            }
            Err(Denial::NotNow("the server has no room for another match"))
        });
        let code = store_it.await?;
        self.note_departure(earlier_code, player).await;
        self.lobby_of(&code, player).await
    }

    /// Joins a match by its code, and leaves any other. Joining the same one again changes nothing.
    pub async fn join(self: &Arc<Self>, player: PlayerId, code: &str, known: Knowledge) -> Result<Lobby, Denial> {
        let not_found = || Denial::NotFound("match with that code".to_owned());
        let code = tidy_code(code).ok_or_else(not_found)?;
        let earlier_code = self.code_of_any_match(player).await?.filter(|earlier| *earlier != code);
        let lobby =
            self.edit_match(&code, Some(player), player, Edit::Join(player, known)).await?.ok_or_else(not_found)?;
        // They leave their old match only once the new one has taken them.
        self.note_departure(earlier_code, player).await;
        Ok(lobby)
    }

    /// Changes the match that a player is the host of.
    pub async fn change_match(self: &Arc<Self>, host: PlayerId, change: MatchChange) -> Result<Lobby, Denial> {
        self.edit_own_match(host, Edit::Change(host, change)).await
    }

    /// Gives a player who has long been alone in their match a bot to play against.
    pub async fn add_bot(self: &Arc<Self>, player: PlayerId, skill: Skill) -> Result<Lobby, Denial> {
        self.edit_own_match(player, Edit::AddBot(player, skill)).await
    }

    /// Says whether a player is ready for their match to start. After a match, being ready asks for a rematch.
    pub async fn set_ready(self: &Arc<Self>, player: PlayerId, is_ready: bool) -> Result<Lobby, Denial> {
        self.edit_own_match(player, Edit::SetReady(player, is_ready)).await
    }

    /// Leaves the player's match, if they are in one. A play that is going is forfeited.
    pub async fn withdraw(self: &Arc<Self>, player: PlayerId) -> Result<(), Denial> {
        let code = self.backend.query(Some(player), move |store| Ok(store.leave_match(player)?)).await?;
        self.note_departure(code, player).await;
        Ok(())
    }

    /// Brings the player's match up to date, and returns it as they see it.
    pub async fn lobby(self: &Arc<Self>, player: PlayerId) -> Result<Lobby, Denial> {
        self.edit_own_match(player, Edit::Nothing).await
    }

    pub(super) async fn lobby_of(self: &Arc<Self>, code: &str, player: PlayerId) -> Result<Lobby, Denial> {
        self.edit_match(code, Some(player), player, Edit::Nothing).await?.ok_or_else(not_in_a_match)
    }

    pub(super) async fn code_of_match(&self, player: PlayerId) -> Result<String, Denial> {
        self.code_of_any_match(player).await?.ok_or_else(not_in_a_match)
    }

    async fn code_of_any_match(&self, player: PlayerId) -> Result<Option<String>, Denial> {
        self.backend.query(Some(player), move |store| Ok(store.match_of(player)?)).await
    }

    async fn edit_own_match(self: &Arc<Self>, player: PlayerId, edit: Edit) -> Result<Lobby, Denial> {
        let code = self.code_of_match(player).await?;
        self.edit_match(&code, Some(player), player, edit).await?.ok_or_else(not_in_a_match)
    }

    /// Reviews a match with an edit, and returns it as the player sees it, if they are then in it.
    pub(super) async fn edit_match(
        self: &Arc<Self>,
        code: &str,
        on_thread_of: Option<PlayerId>,
        player: PlayerId,
        edit: Edit,
    ) -> Result<Option<Lobby>, Denial> {
        let reviewed = self.review(code, on_thread_of, edit).await?;
        let with_player = reviewed.filter(|reviewed| reviewed.hosted.has_member(player));
        Ok(with_player.map(|reviewed| reviewed.lobby_for(player, self.time.now().date)))
    }

    /// Has the match that a player has left, if any, take that in, and gives their play up.
    ///
    /// The store has them as gone already, so if this fails, the match's next review does it.
    pub(super) async fn note_departure(self: &Arc<Self>, code: Option<String>, player: PlayerId) {
        let Some(code) = code else { return };
        let Ok(Some(reviewed)) = self.review(&code, Some(player), Edit::Nothing).await else { return };
        for (leaver, seating) in reviewed.hosted.plays_to_give_up() {
            if leaver == player {
                self.forfeit(player, seating).await;
            }
        }
    }

    /// Gives a match a random code, stores it with its host in it, and returns the code.
    ///
    /// It returns `None` if another match has that code, or waits in the same queue.
    pub(super) fn store_new_match(
        &self,
        store: &mut dyn ServerStore,
        mut hosted: HostedMatch,
    ) -> Result<Option<String>, StoreError> {
        let date = self.time.now().date;
        hosted.code = codes::code(&mut **lock(&self.entropy), CodeKind::Match);
        hosted.note_whether_alone(date);
        match store.write_match(&MatchWrite { joiner: hosted.host(), ..write_of(&hosted, date) }) {
            Ok(()) => Ok(Some(hosted.code)),
            Err(StoreError::Stale) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
