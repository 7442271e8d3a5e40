//! Decodes the messages that ask for a change to a play. Each may come as a call of its own, or over `Attend`.

use huebox_core::Millis;
use huebox_core::ports::SaveId;
use huebox_core::server::{Change, Request};

use crate::proto::{self as pb, attend_request};
use crate::wire::{Decoded, Malformed, field, required};

/// A message that can be read as a request to the game server.
pub(super) trait PlayRequest {
    fn into_request(self) -> Decoded<Request>;
}

impl PlayRequest for pb::GetPlayRequest {
    fn into_request(self) -> Decoded<Request> {
        Ok(Request::new(SaveId(self.play_id), Change::Look))
    }
}

impl PlayRequest for pb::ActRequest {
    fn into_request(self) -> Decoded<Request> {
        let change = Change::Act { action: required("action", self.action)?, at: self.at_ms.map(Millis) };
        let seat = field("seat", self.seat)?;
        Ok(Request { play: SaveId(self.play_id), seat, action_id: self.action_id, change })
    }
}

impl PlayRequest for pb::UseAssistRequest {
    fn into_request(self) -> Decoded<Request> {
        let change = Change::Assist(field("assist", self.assist)?);
        Ok(Request { play: SaveId(self.play_id), seat: None, action_id: self.action_id, change })
    }
}

impl PlayRequest for pb::SetPausedRequest {
    fn into_request(self) -> Decoded<Request> {
        let change = if self.paused { Change::Pause } else { Change::Resume };
        Ok(Request::new(SaveId(self.play_id), change))
    }
}

impl PlayRequest for pb::AdvanceRequest {
    fn into_request(self) -> Decoded<Request> {
        Ok(Request::new(SaveId(self.play_id), Change::Advance(Millis(self.to_ms))))
    }
}

impl PlayRequest for pb::LeaveRequest {
    fn into_request(self) -> Decoded<Request> {
        let seat = field("seat", self.seat)?;
        Ok(Request { play: SaveId(self.play_id), seat, action_id: None, change: Change::Leave })
    }
}

impl PlayRequest for pb::AttendRequest {
    fn into_request(self) -> Decoded<Request> {
        match self.request {
            Some(attend_request::Request::Act(act)) => act.into_request(),
            Some(attend_request::Request::UseAssist(assist)) => assist.into_request(),
            Some(attend_request::Request::SetPaused(set_paused)) => set_paused.into_request(),
            Some(attend_request::Request::Advance(advance)) => advance.into_request(),
            Some(attend_request::Request::Leave(leave)) => leave.into_request(),
            Some(attend_request::Request::Watch(_)) => {
                Err(Malformed::new("only the first request of a stream may be watch"))
            }
            None => Err(Malformed::missing().within("request")),
        }
    }
}
