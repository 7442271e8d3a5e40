//! Serves `CatalogueService`, which needs neither a token nor the store.

use huebox_core::{GameId, Knowledge, OptionInfo, Setup, Values};
use tonic::{Request, Response, Status};

use crate::proto as pb;
use crate::proto::catalogue_service_server::CatalogueService;
use crate::server::caller::knowledge_of;
use crate::server::denials::status_of;
use crate::server::handle::ServerHandle;
use crate::wire::{Wire, drawings};

#[tonic::async_trait]
impl CatalogueService for ServerHandle {
    async fn list_games(
        &self,
        request: Request<pb::ListGamesRequest>,
    ) -> Result<Response<pb::ListGamesResponse>, Status> {
        let known = knowledge_of(&request)?;
        let games = GameId::ALL.iter().filter_map(|game| describe_game(*game, &known)).collect();
        Ok(Response::new(pb::ListGamesResponse { games }))
    }

    async fn list_drawings(
        &self,
        request: Request<pb::ListDrawingsRequest>,
    ) -> Result<Response<pb::ListDrawingsResponse>, Status> {
        let listing = self.games.run_in_bulk_for_stranger(self.address_of(&request), drawings::ids);
        Ok(Response::new(pb::ListDrawingsResponse { drawing_ids: listing.await.map_err(status_of)? }))
    }

    async fn get_drawing(
        &self,
        request: Request<pb::GetDrawingRequest>,
    ) -> Result<Response<pb::GetDrawingResponse>, Status> {
        let id = request.get_ref().drawing_id;
        let finding =
            self.games.run_in_bulk_for_stranger(self.address_of(&request), move || drawings::get(id).map(Wire::encode));
        match finding.await.map_err(status_of)? {
            Some(drawing) => Ok(Response::new(drawing)),
            None => Err(Status::not_found(format!("there is no drawing {id}"))),
        }
    }
}

/// Describes a game with the modes that the caller knows, or returns `None` if it knows none of them.
fn describe_game(game: GameId, known: &Knowledge) -> Option<pb::GameInfo> {
    let mut setups = Vec::new();
    for setup in Setup::every_mode() {
        let setup = known.fitted(&setup);
        if setup.game() == game && known.covers(&setup) {
            setups.push(setup);
        }
    }
    let newest_rules = setups.iter().map(Setup::rules).max()?;
    Some(pb::GameInfo {
        game: game.encode(),
        name: game.info().name.to_owned(),
        title: game.info().title.to_owned(),
        rules: newest_rules,
        modes: setups.iter().map(describe_mode).collect(),
    })
}

fn describe_mode(setup: &Setup) -> pb::ModeInfo {
    let mode = setup.mode();
    pb::ModeInfo {
        name: mode.name.to_owned(),
        title: mode.title.to_owned(),
        about: mode.about.to_owned(),
        setup: Some(setup.encode()),
        ranking: mode.ranking.encode(),
        seats: mode.seats.encode(),
        has_undo: mode.undo,
        has_hints: mode.hints,
        has_matches: mode.has_matches(),
        options: setup.options().map(|(option, _value)| describe_option(option)).collect(),
    }
}

fn describe_option(option: &OptionInfo) -> pb::OptionInfo {
    let mut described =
        pb::OptionInfo { name: option.name.to_owned(), title: option.title.to_owned(), ..Default::default() };
    match option.values {
        Values::Flag => {}
        Values::Range { min, max } => {
            described.min = Some(min);
            described.max = Some(max);
        }
        Values::Words(words) => described.words = words.iter().map(ToString::to_string).collect(),
    }
    described
}
