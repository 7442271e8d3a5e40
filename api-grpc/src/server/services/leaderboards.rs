//! Serves `LeaderboardService`.

use huebox_core::server::{Denial, Leaderboard};
use huebox_core::{Day, GameId, Knowledge, Setup};
use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::get_leaderboard_request::Table;
use crate::proto::leaderboard_service_server::LeaderboardService;
use crate::server::caller::{Caller, asked_setup, knowledge_of};
use crate::server::handle::ServerHandle;
use crate::server::paging::Paging;
use crate::wire::{Wire, field};

#[tonic::async_trait]
impl LeaderboardService for ServerHandle {
    async fn get_leaderboard(
        &self,
        request: Request<pb::GetLeaderboardRequest>,
    ) -> Result<Response<pb::GetLeaderboardResponse>, Status> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let pb::GetLeaderboardRequest { table, day, page, people_only, daily_rules } = request.into_inner();
        let paging = Paging::of(page)?;
        let rows = match table {
            Some(Table::Setup(setup)) => {
                let setup = asked_setup("setup", Some(setup), &known)?;
                let which = Leaderboard { setup, day: None, people_only };
                self.call_as(caller, move |games, player| games.leaderboard(player, &which, paging.rows_to_fetch()))
                    .await?
            }
            Some(Table::Daily(game)) => {
                let game = field("daily", game)?;
                // Only the game server knows which day it is.
                self.call_as(caller, move |games, player| {
                    let day = day.map_or(games.today(), Day);
                    let setup = daily_setup(game, day, daily_rules, &known)?;
                    let which = Leaderboard { setup, day: Some(day), people_only };
                    games.leaderboard(player, &which, paging.rows_to_fetch())
                })
                .await?
            }
            None => return Err(Status::invalid_argument("give a setup, or a game as daily")),
        };
        let page = paging.page_of(rows);
        Ok(Response::new(pb::GetLeaderboardResponse {
            entries: page.rows.encode(),
            first_place: paging.first_place(),
            next_page_token: page.next_page_token,
        }))
    }

    async fn list_results(
        &self,
        request: Request<pb::ListResultsRequest>,
    ) -> Result<Response<pb::ListResultsResponse>, Status> {
        let known = knowledge_of(&request)?;
        let caller = Caller::of(&request)?;
        let asked = request.into_inner();
        let setup = asked_setup("setup", asked.setup, &known)?;
        let paging = Paging::of(asked.page)?;
        let rows =
            self.call_as(caller, move |games, player| games.results(player, &setup, paging.rows_to_fetch())).await?;
        let page = paging.page_of(rows);
        Ok(Response::new(pb::ListResultsResponse {
            results: page.rows.encode(),
            next_page_token: page.next_page_token,
        }))
    }
}

/// Returns the setup of a day's puzzle, under the rules that were asked for, or else the newest that the caller knows.
fn daily_setup(game: GameId, day: Day, rules: Option<u32>, known: &Knowledge) -> Result<Setup, Denial> {
    let setup = day.setup(game);
    match rules {
        Some(rules) => setup.with_rules(rules).map_err(|error| Denial::Invalid(format!("daily_rules: {error}"))),
        None => Ok(known.fitted(&setup)),
    }
}
