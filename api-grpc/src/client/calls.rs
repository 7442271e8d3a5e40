//! The calls that a client makes, with the core's types on both sides. It lists what the client needs of the API.

use huebox_core::art::Picture;
use huebox_core::ports::{LinkCode, Lobby, OpenMatch, Overview, Profile, SaveId, Snapshot, Standing};
use huebox_core::{GameId, Seed, Setup, Skill, log};
use tonic::{Status, Streaming};

use super::connection::Connection;
use super::random;
use crate::proto as pb;
use crate::proto::catalogue_service_client::CatalogueServiceClient;
use crate::proto::get_leaderboard_request::Table;
use crate::proto::leaderboard_service_client::LeaderboardServiceClient;
use crate::proto::match_service_client::MatchServiceClient;
use crate::proto::play_service_client::PlayServiceClient;
use crate::proto::player_service_client::PlayerServiceClient;
use crate::wire::{Wire, decode_play, drawings, encode_or_unspecified, known_rows, required};

/// How many of a leaderboard's rows a frontend is given.
const LEADERS_SHOWN: u32 = 10;
/// How many of the player's own latest results it is given.
const RESULTS_SHOWN: u32 = 40;
/// How many open matches it is given.
const MATCHES_SHOWN: u32 = 6;

/// Which leaderboard to fetch.
pub(super) struct Leaderboard {
    pub(super) setup: Setup,
    /// Whether it is that of today's puzzle in the setup's game, and not that of the setup itself.
    pub(super) is_daily: bool,
    /// Whether it leaves out the plays that went faster than a person can.
    pub(super) people_only: bool,
}

impl Connection {
    pub(super) async fn overview(&self) -> Result<Overview, Status> {
        let method = async |channel, request| PlayerServiceClient::new(channel).get_progress(request).await;
        let response = self.call(pb::GetProgressRequest {}, method).await?;
        Ok(Overview::decode(response)?)
    }

    pub(super) async fn start_play(
        &self,
        setup: Setup,
        seed: Option<Seed>,
        rival: Option<Skill>,
    ) -> Result<SaveId, Status> {
        let request = pb::StartPlayRequest {
            setup: Some(setup.encode()),
            seed: seed.encode(),
            manual_clock: false,
            rival: encode_or_unspecified(rival),
            // The call may be made several times, and must start one play.
            start_id: Some(random::number()),
        };
        let method = async |channel, request| PlayServiceClient::new(channel).start_play(request).await;
        let response = self.call(request, method).await?;
        Ok(SaveId(response.play.unwrap_or_default().id))
    }

    pub(super) async fn start_daily(&self, game: GameId) -> Result<SaveId, Status> {
        let method = async |channel, request| PlayServiceClient::new(channel).start_daily(request).await;
        let response = self.call(pb::StartDailyRequest { game: game.encode() }, method).await?;
        Ok(SaveId(response.play.unwrap_or_default().id))
    }

    /// Fetches a log. Past the size that a log may have, it stops reading and returns what it has, so that a server
    /// cannot fill our memory.
    pub(super) async fn export_log(&self, play: SaveId) -> Result<String, Status> {
        let method = async |channel, request| PlayServiceClient::new(channel).export_log(request).await;
        let mut chunks = self.call(pb::ExportLogRequest { play_id: play.encode() }, method).await?;
        let mut text = String::new();
        while let Some(chunk) = chunks.message().await? {
            if text.len() > log::MAX_BYTES {
                break;
            }
            text += &chunk.text;
        }
        Ok(text)
    }

    /// Fetches the top of a leaderboard.
    pub(super) async fn leaders(&self, leaderboard: &Leaderboard) -> Result<Vec<Standing>, Status> {
        let setup = &leaderboard.setup;
        let table =
            if leaderboard.is_daily { Table::Daily(setup.game().encode()) } else { Table::Setup(setup.encode()) };
        let request = pb::GetLeaderboardRequest {
            table: Some(table),
            day: None,
            daily_rules: None,
            page: Some(first_page(LEADERS_SHOWN)),
            people_only: leaderboard.people_only,
        };
        let method = async |channel, request| LeaderboardServiceClient::new(channel).get_leaderboard(request).await;
        let response = self.call(request, method).await?;
        Ok(known_rows(response.entries))
    }

    /// Fetches the player's own latest results with a setup.
    pub(super) async fn results(&self, setup: &Setup) -> Result<Vec<Standing>, Status> {
        let request = pb::ListResultsRequest { setup: Some(setup.encode()), page: Some(first_page(RESULTS_SHOWN)) };
        let method = async |channel, request| LeaderboardServiceClient::new(channel).list_results(request).await;
        let response = self.call(request, method).await?;
        Ok(known_rows(response.results))
    }

    pub(super) async fn create_match(&self, setup: Setup) -> Result<Lobby, Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).create_match(request).await;
        let response =
            self.call(pb::CreateMatchRequest { setup: Some(setup.encode()), is_open: false }, method).await?;
        Ok(required("match", response.r#match)?)
    }

    pub(super) async fn join_match(&self, code: String) -> Result<Lobby, Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).join_match(request).await;
        let response = self.call(pb::JoinMatchRequest { code }, method).await?;
        Ok(required("match", response.r#match)?)
    }

    pub(super) async fn quick_match(&self, game: GameId) -> Result<Lobby, Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).quick_match(request).await;
        let response = self.call(pb::QuickMatchRequest { game: game.encode() }, method).await?;
        Ok(required("match", response.r#match)?)
    }

    pub(super) async fn open_matches(&self) -> Result<Vec<OpenMatch>, Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).list_matches(request).await;
        let response = self.call(pb::ListMatchesRequest { size: MATCHES_SHOWN, ..Default::default() }, method).await?;
        Ok(known_rows(response.matches))
    }

    /// Changes the player's match, and drops what comes back, as [`set_ready`](Self::set_ready) does.
    pub(super) async fn change_match(&self, setup: Option<Setup>, is_open: Option<bool>) -> Result<(), Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).change_match(request).await;
        self.call(pb::ChangeMatchRequest { setup: setup.encode(), is_open }, method).await?;
        Ok(())
    }

    pub(super) async fn add_bot(&self) -> Result<(), Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).add_bot(request).await;
        self.call(pb::AddBotRequest::default(), method).await?;
        Ok(())
    }

    /// Says whether the player is ready. The match that comes back is dropped, since the match's stream tells of the
    /// same change in its right order.
    pub(super) async fn set_ready(&self, ready: bool) -> Result<(), Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).set_ready(request).await;
        self.call(pb::SetReadyRequest { ready }, method).await?;
        Ok(())
    }

    pub(super) async fn watch_match(&self) -> Result<Streaming<pb::WatchMatchResponse>, Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).watch_match(request).await;
        self.call(pb::WatchMatchRequest {}, method).await
    }

    pub(super) async fn leave_match(&self) -> Result<(), Status> {
        let method = async |channel, request| MatchServiceClient::new(channel).leave_match(request).await;
        self.call(pb::LeaveMatchRequest {}, method).await?;
        Ok(())
    }

    pub(super) async fn profile(&self) -> Result<Profile, Status> {
        let method = async |channel, request| PlayerServiceClient::new(channel).get_player(request).await;
        Ok(Profile::decode(self.call(pb::GetPlayerRequest {}, method).await?)?)
    }

    pub(super) async fn make_link_code(&self) -> Result<LinkCode, Status> {
        let method = async |channel, request| PlayerServiceClient::new(channel).create_link_code(request).await;
        Ok(LinkCode::decode(self.call(pb::CreateLinkCodeRequest {}, method).await?)?)
    }

    pub(super) async fn unlink_device(&self, device_id: u64) -> Result<(), Status> {
        let method = async |channel, request| PlayerServiceClient::new(channel).unlink_device(request).await;
        self.call(pb::UnlinkDeviceRequest { device_id }, method).await?;
        Ok(())
    }

    /// Decodes a play, after fetching any drawing in it that this build lacks.
    pub(super) async fn read_play(&self, play: Option<pb::Play>) -> Result<Box<Snapshot>, Status> {
        let play = play.unwrap_or_default();
        for drawing_id in drawings::lacking(&play) {
            let method = async |channel, request| CatalogueServiceClient::new(channel).get_drawing(request).await;
            let drawing = self.call(pb::GetDrawingRequest { drawing_id }, method).await?;
            let picture = Picture::decode(drawing)?;
            drawings::keep(drawing_id, picture);
        }
        match decode_play(play) {
            Ok(snapshot) => Ok(Box::new(snapshot)),
            Err(error) => Err(Status::unimplemented(format!(
                "the server sent a play that this Huebox cannot read ({error}): upgrade Huebox"
            ))),
        }
    }
}

fn first_page(size: u32) -> pb::Page {
    pb::Page { size, token: String::new() }
}
