//! Serves `LeaderboardService`.

use huebox_core::server::Leaderboard;
use huebox_core::{Day, GameId, Knowledge, Setup};
use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::get_leaderboard_request::Table;
use crate::proto::leaderboard_service_server::LeaderboardService;
use crate::server::caller::{asked_setup, knowledge_of};
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::server::paging::{Paging, token_for};
use crate::wire::{Wire, field};

#[tonic::async_trait]
impl LeaderboardService for ServerHandle {
    async fn get_leaderboard(
        &self,
        request: Request<pb::GetLeaderboardRequest>,
    ) -> Result<Response<pb::GetLeaderboardResponse>, Status> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let pb::GetLeaderboardRequest { table, day, page, people_only, daily_rules } = request.into_inner();
        let paging = Paging::of(page)?;
        let which = match table {
            Some(Table::Setup(setup)) => {
                Leaderboard { setup: asked_setup("setup", Some(setup), &known)?, day: None, people_only }
            }
            Some(Table::Daily(game)) => {
                let day = day.map_or(self.games.today(), Day);
                let setup = daily_setup(field("daily", game)?, day, daily_rules, &known)?;
                Leaderboard { setup, day: Some(day), people_only }
            }
            None => return Err(Status::invalid_argument("give a setup, or a game as daily")),
        };
        let page = self.games.leaderboard(player, which, paging.from, paging.size).await.map_err(status_of)?;
        Ok(Response::new(pb::GetLeaderboardResponse {
            entries: page.rows.encode(),
            first_place: paging.first_place(),
            next_page_token: token_for(page.next),
        }))
    }

    async fn list_results(
        &self,
        request: Request<pb::ListResultsRequest>,
    ) -> Result<Response<pb::ListResultsResponse>, Status> {
        let known = knowledge_of(&request)?;
        let player = self.player_of(&request).await?;
        let asked = request.into_inner();
        let setup = asked_setup("setup", asked.setup, &known)?;
        let paging = Paging::of(asked.page)?;
        let page = self.games.results(player, &setup, paging.from, paging.size).await.map_err(status_of)?;
        Ok(Response::new(pb::ListResultsResponse {
            results: page.rows.encode(),
            next_page_token: token_for(page.next),
        }))
    }
}

/// Returns the setup of a day's puzzle, under the rules that were asked for, or else the newest that the caller knows.
fn daily_setup(game: GameId, day: Day, rules: Option<u32>, known: &Knowledge) -> Result<Setup, Status> {
    let setup = day.setup(game);
    match rules {
        Some(rules) => {
            setup.with_rules(rules).map_err(|error| Status::invalid_argument(format!("daily_rules: {error}")))
        }
        None => Ok(known.fitted(&setup)),
    }
}
