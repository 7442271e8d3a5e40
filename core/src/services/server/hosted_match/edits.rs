//! What can be changed in a match, and by whom.

use super::state::HostedMatch;
use crate::games::Skill;
use crate::model::{Millis, Outcome};
use crate::play::Knowledge;
use crate::ports::PlayerId;
use crate::services::server::denial::{Denial, ensure_known, not_in_a_match};
use crate::services::server::requests::MatchChange;

/// What is changed in a match, as part of a review.
pub(in crate::services::server) enum Edit {
    Nothing,
    Join(PlayerId, Knowledge),
    /// Joins a quick match, ready to play, if it still waits for somebody.
    Pair(PlayerId, Knowledge),
    SetReady(PlayerId, bool),
    Change(PlayerId, MatchChange),
    AddBot(PlayerId, Skill),
    /// Gives the bot's run in the round that began at a date.
    BotsRun(Millis, Vec<Outcome>),
}

impl Edit {
    /// Makes a player's edit, and returns them if it has added them to the match.
    pub(in crate::services::server) fn apply(
        &self,
        hosted: &mut HostedMatch,
        date: Millis,
    ) -> Result<Option<PlayerId>, Denial> {
        match self {
            Self::Nothing | Self::BotsRun(..) => {}
            Self::Pair(..) if !hosted.state.is_waiting => {}
            Self::Join(player, known) | Self::Pair(player, known) => {
                ensure_known(known, &hosted.setup)?;
                let is_new = !hosted.has_member(*player);
                hosted.add_player(*player, known)?;
                if matches!(self, Self::Pair(..)) {
                    hosted.set_ready(*player, true);
                }
                return Ok(is_new.then_some(*player));
            }
            Self::SetReady(player, is_ready) => hosted.set_ready(*player, *is_ready),
            Self::Change(host, MatchChange { setup, is_open }) => {
                ensure_host(hosted, *host)?;
                if let Some(setup) = setup {
                    hosted.change_setup(setup)?;
                }
                if let Some(is_open) = is_open {
                    hosted.state.is_open = *is_open;
                }
            }
            Self::AddBot(player, skill) => {
                ensure_host(hosted, *player)?;
                hosted.add_bot(*skill, date)?;
            }
        }
        Ok(None)
    }
}

fn ensure_host(hosted: &HostedMatch, player: PlayerId) -> Result<(), Denial> {
    if !hosted.has_member(player) {
        return Err(not_in_a_match());
    }
    if hosted.host() != Some(player) {
        return Err(Denial::NotNow("only the match's host can change it"));
    }
    Ok(())
}
