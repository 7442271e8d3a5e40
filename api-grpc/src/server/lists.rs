//! `PlayerService` and `LeaderboardService`, and the paging of lists.

use std::ops::Range;

use huebox_core::hall::Denial;
use huebox_core::ports::Standing;
use huebox_core::{Day, GameId};
use tonic::{Request, Response, Status};

use super::desk::{self, Caller, Desk};
use super::knowledge::{self, asked_setup};
use crate::proto as pb;
use crate::proto::get_leaderboard_request::Table;
use crate::proto::leaderboard_service_server::LeaderboardService;
use crate::proto::player_service_server::PlayerService;
use crate::wire::{Wire, field};

#[derive(Clone, Copy)]
pub(super) struct Paging {
    start: u32,
    size: u32,
}

impl Paging {
    pub(super) fn of(page: Option<pb::Page>) -> Result<Self, Status> {
        let pb::Page { size, token } = page.unwrap_or_default();
        let start = if token.is_empty() { Some(0) } else { token.parse().ok().filter(|start| *start < 1 << 30) };
        let start = start
            .ok_or_else(|| Status::invalid_argument("page: token: it must be a next_page_token from this server"))?;
        Ok(Self { start, size: if size == 0 { 20 } else { size.min(100) } })
    }

    /// One more than a page, which shows whether there is another.
    pub(super) fn places(self) -> Range<usize> {
        self.start as usize..(self.start + self.size + 1) as usize
    }

    pub(super) fn cut(self, mut standings: Vec<Standing>) -> (Vec<Standing>, String) {
        let next = (standings.len() > self.size as usize).then(|| (self.start + self.size).to_string());
        standings.truncate(self.size as usize);
        (standings, next.unwrap_or_default())
    }
}

#[tonic::async_trait]
impl PlayerService for Desk {
    async fn register(&self, request: Request<pb::RegisterRequest>) -> Result<Response<pb::RegisterResponse>, Status> {
        let (from, name) = (desk::address(&request), request.into_inner().name);
        let (token, name) = self.call(move |hall| hall.register(&name, from).map(|token| (token, name))).await?;
        tracing::info!(?name, %from, "registered");
        Ok(Response::new(pb::RegisterResponse { token }))
    }

    async fn get_progress(
        &self,
        request: Request<pb::GetProgressRequest>,
    ) -> Result<Response<pb::GetProgressResponse>, Status> {
        let known = knowledge::of(&request)?;
        let overview = self.call_as(Caller::of(&request)?, move |hall, player| hall.overview(player, &known)).await?;
        Ok(Response::new(overview.encode()))
    }
}

#[tonic::async_trait]
impl LeaderboardService for Desk {
    async fn get_leaderboard(
        &self,
        request: Request<pb::GetLeaderboardRequest>,
    ) -> Result<Response<pb::GetLeaderboardResponse>, Status> {
        let known = knowledge::of(&request)?;
        let (caller, asked) = (Caller::of(&request)?, request.into_inner());
        let paging = Paging::of(asked.page)?;
        let entries = match asked.table.ok_or_else(|| Status::invalid_argument("give a setup, or a game as daily"))? {
            Table::Setup(setup) => {
                let setup = asked_setup("setup", Some(setup), &known)?;
                self.call_as(caller, move |hall, player| {
                    hall.leaderboard(player, &setup, None, asked.people_only, paging.places())
                })
                .await?
            }
            Table::Daily(game) => {
                let game: GameId = field("daily", game)?;
                self.call_as(caller, move |hall, player| {
                    let day = asked.day.map_or(hall.today(), Day);
                    let setup = match asked.daily_rules {
                        Some(rules) => day.setup(game).with_rules(rules),
                        None => Ok(known.fitted(&day.setup(game))),
                    };
                    let setup = setup.map_err(|error| Denial::Invalid(format!("daily_rules: {error}")))?;
                    hall.leaderboard(player, &setup, Some(day), asked.people_only, paging.places())
                })
                .await?
            }
        };
        let (entries, next_page_token) = paging.cut(entries);
        Ok(Response::new(pb::GetLeaderboardResponse {
            entries: entries.encode(),
            first_place: paging.start + 1,
            next_page_token,
        }))
    }

    async fn list_results(
        &self,
        request: Request<pb::ListResultsRequest>,
    ) -> Result<Response<pb::ListResultsResponse>, Status> {
        let known = knowledge::of(&request)?;
        let (caller, asked) = (Caller::of(&request)?, request.into_inner());
        let setup = asked_setup("setup", asked.setup, &known)?;
        let paging = Paging::of(asked.page)?;
        let (results, next_page_token) =
            paging.cut(self.call_as(caller, move |hall, player| hall.results(player, &setup, paging.places())).await?);
        Ok(Response::new(pb::ListResultsResponse { results: results.encode(), next_page_token }))
    }
}
