//! What a player can do about a match: host it, join it, get ready for it, and leave it.

use crate::model::Setup;
use crate::play::{Knowledge, share};
use crate::ports::{Lobby, PlayerId, Stage};
use crate::services::server::codes;
use crate::services::server::denial::{Denial, ensure_known, not_in_a_match};
use crate::services::server::hosted_match::HostedMatch;
use crate::services::server::state::GameServer;

/// If this many random codes are all in use, the server is taken to have no room for another match.
const CODES_TRIED: usize = 8;

impl GameServer {
    /// Opens a match with the player in it. A player is in one match at a time, so this leaves any other.
    pub fn host(&mut self, player: PlayerId, setup: Setup) -> Result<Lobby, Denial> {
        if !setup.mode().has_matches() {
            return Err(Denial::Invalid(format!("{} {} cannot be played as a match", setup.game(), setup.mode().name)));
        }
        let code = self.unused_match_code()?;
        self.matches.insert(code.clone(), HostedMatch::new(code.clone(), setup));
        self.enter(player, code)
    }

    /// Joins a match by its code, and leaves any other. Joining the same one again changes nothing.
    pub fn join(&mut self, player: PlayerId, code: &str, known: &Knowledge) -> Result<Lobby, Denial> {
        let code = share::tidy(code);
        if let Some(hosted) = self.matches.get(&code) {
            ensure_known(known, &hosted.setup)?;
        }
        self.enter(player, code)
    }

    /// Says whether a player is ready for their match to start. After a match, being ready asks for a rematch.
    pub fn set_ready(&mut self, player: PlayerId, is_ready: bool) -> Result<Lobby, Denial> {
        let hosted = self.match_of(player)?;
        if hosted.stage != Stage::Playing {
            if let Some(member) = hosted.member(player) {
                member.entrant.is_ready = is_ready;
            }
            hosted.has_news = true;
        }
        self.lobby(player)
    }

    /// Leaves the player's match, if they are in one. A play that is going is forfeited.
    pub fn withdraw(&mut self, player: PlayerId) -> Result<(), Denial> {
        if let Some(code) = self.players.get(player)?.match_code.clone() {
            self.dismiss(&code, player);
            self.review_match(&code);
        }
        Ok(())
    }

    /// Brings the player's match up to date, and returns it as they see it.
    pub fn lobby(&mut self, player: PlayerId) -> Result<Lobby, Denial> {
        let now = self.clock.now();
        let code = self.match_of(player)?.code.clone();
        self.review_match(&code);
        Ok(self.match_of(player)?.lobby_for(player, now))
    }

    pub(super) fn match_of(&mut self, player: PlayerId) -> Result<&mut HostedMatch, Denial> {
        let code = self.players.get(player)?.match_code.as_ref().ok_or_else(not_in_a_match)?;
        self.matches.get_mut(code).ok_or_else(not_in_a_match)
    }

    fn unused_match_code(&mut self) -> Result<String, Denial> {
        let mut candidates = Vec::new();
        for _ in 0..CODES_TRIED {
            candidates.push(codes::match_code(&mut *self.entropy));
        }
        let unused = candidates.into_iter().find(|code| !self.matches.contains_key(code));
        unused.ok_or(Denial::Limit(self.matches.len() as u64, "matches"))
    }

    /// Puts a player in the match with a code, in place of any other, and returns it as they see it.
    fn enter(&mut self, player: PlayerId, code: String) -> Result<Lobby, Denial> {
        let presence = self.players.get(player)?;
        let is_in_it_already = presence.match_code.as_ref() == Some(&code);
        if !is_in_it_already {
            let Some(hosted) = self.matches.get_mut(&code) else {
                return Err(Denial::NotFound("match with that code".to_owned()));
            };
            // They leave their old match only once the new one has taken them.
            hosted.add_member(player, presence.name.clone())?;
            self.withdraw(player)?;
            self.players.get(player)?.match_code = Some(code);
        }
        self.lobby(player)
    }
}
