//! `CatalogueService`.

use huebox_core::{GameId, Knowledge, OptionInfo, Setup, Values};
use tonic::{Request, Response, Status};

use super::desk::Desk;
use super::knowledge;
use crate::proto as pb;
use crate::proto::catalogue_service_server::CatalogueService;
use crate::wire::{Wire, drawings};

#[tonic::async_trait]
impl CatalogueService for Desk {
    async fn list_games(
        &self,
        request: Request<pb::ListGamesRequest>,
    ) -> Result<Response<pb::ListGamesResponse>, Status> {
        let known = knowledge::of(&request)?;
        let games = GameId::ALL.iter().filter_map(|&id| game(id, &known)).collect();
        Ok(Response::new(pb::ListGamesResponse { games }))
    }

    async fn list_drawings(
        &self,
        _: Request<pb::ListDrawingsRequest>,
    ) -> Result<Response<pb::ListDrawingsResponse>, Status> {
        Ok(Response::new(pb::ListDrawingsResponse { drawing_ids: drawings::ids() }))
    }

    async fn get_drawing(
        &self,
        request: Request<pb::GetDrawingRequest>,
    ) -> Result<Response<pb::GetDrawingResponse>, Status> {
        let id = request.get_ref().drawing_id;
        Ok(Response::new(
            drawings::get(id).ok_or_else(|| Status::not_found(format!("there is no drawing {id}")))?.encode(),
        ))
    }
}

/// It has the modes that the caller knows, and is `None` if there are none.
fn game(game: GameId, known: &Knowledge) -> Option<pb::GameInfo> {
    let own_modes = Setup::every_mode().filter(|setup| setup.game() == game);
    let setups: Vec<Setup> = own_modes.map(|setup| known.fitted(&setup)).filter(|setup| known.covers(setup)).collect();
    Some(pb::GameInfo {
        game: game.encode(),
        name: game.info().name.to_owned(),
        title: game.info().title.to_owned(),
        rules: setups.iter().map(Setup::rules).max()?,
        modes: setups.into_iter().map(mode).collect(),
    })
}

fn mode(setup: Setup) -> pb::ModeInfo {
    let mode = setup.mode();
    pb::ModeInfo {
        name: mode.name.to_owned(),
        title: mode.title.to_owned(),
        about: mode.about.to_owned(),
        setup: setup.encode(),
        ranking: mode.ranking.encode(),
        seats: mode.seats.encode(),
        has_undo: mode.undo,
        has_hints: mode.hints,
        has_matches: mode.has_matches(),
        options: setup.options().map(|(info, _)| option(info)).collect(),
    }
}

fn option(info: &OptionInfo) -> pb::OptionInfo {
    let mut option = pb::OptionInfo { name: info.name.to_owned(), title: info.title.to_owned(), ..Default::default() };
    match info.values {
        Values::Flag => {}
        Values::Range { min, max } => (option.min, option.max) = (Some(min), Some(max)),
        Values::Words(words) => option.words = words.iter().map(ToString::to_string).collect(),
    }
    option
}
