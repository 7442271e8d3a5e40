//! Serves `BatchService`. Its plays need no store, and are stepped where no move waits for them.

use std::sync::Arc;

use huebox_core::server::{Batch, GameServer, StreamId};
use huebox_core::{Action, Events, Knowledge, Millis, Seat, Seed};
use prost::Message;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use crate::proto as pb;
use crate::server::caller::{asked_setup, knowledge_of};
use crate::server::denials::status_of;
use crate::server::encoded::Encoded;
use crate::server::encoded::batch::batch_service_server::BatchService;
use crate::server::handle::ServerHandle;
use crate::wire::{Wire, field};

/// The size at which an answer is split. It is well under the 4 MiB that gRPC clients take by default.
const MOST_BYTES_IN_A_PART: usize = 1 << 20;

type Responses = mpsc::Sender<Result<Encoded, Status>>;

#[tonic::async_trait]
impl BatchService for ServerHandle {
    type StepStream = ReceiverStream<Result<Encoded, Status>>;

    async fn step(&self, request: Request<Streaming<pb::StepRequest>>) -> Result<Response<Self::StepStream>, Status> {
        let known = Arc::new(knowledge_of(&request)?);
        let player = self.player_of(&request).await?;
        let mut stream = self.count_as_a_stream(player).await?;
        let games = Arc::clone(&self.games);
        let (responses, response_receiver) = mpsc::channel(1);
        tokio::spawn(async move {
            let serving = serve(request.into_inner(), &games, stream.id(), known, &responses);
            tokio::select! {
                // The client has gone, and its steps are dropped.
                () = responses.closed() => {}
                ended = stream.unless_closed(serving) => {
                    if let Err(status) = ended {
                        let _ = responses.send(Err(status)).await;
                    }
                }
            }
        });
        Ok(Response::new(ReceiverStream::new(response_receiver)))
    }
}

/// Answers each message of a stream, until the client ends its side.
async fn serve(
    mut requests: Streaming<pb::StepRequest>,
    games: &GameServer,
    stream: StreamId,
    known: Arc<Knowledge>,
    responses: &Responses,
) -> Result<(), Status> {
    let mut batch = Batch::default();
    while let Some(request) = requests.message().await? {
        games.count_message(stream).map_err(status_of)?;
        if request.steps.len() > Batch::SLOTS as usize {
            let message = format!("the limit of {} steps in a message is passed", Batch::SLOTS);
            return Err(Status::resource_exhausted(message));
        }
        let known = Arc::clone(&known);
        let stepping = games.run_in_bulk(stream.player(), move |is_wanted| {
            let parts = answer(&mut batch, request, &known, is_wanted);
            (batch, parts.iter().map(Encoded::new).collect::<Vec<_>>())
        });
        let (stepped, parts) = stepping.await.map_err(status_of)?;
        batch = stepped;
        for part in parts {
            // This fails only if the client has gone, which ends the whole task.
            let _ = responses.send(Ok(part)).await;
        }
    }
    Ok(())
}

/// Takes a message's steps, for as long as they are wanted. The answer is one message, unless it may come in parts.
fn answer(
    batch: &mut Batch,
    mut request: pb::StepRequest,
    known: &Knowledge,
    is_wanted: &dyn Fn() -> bool,
) -> Vec<pb::StepResponse> {
    let steps = std::mem::take(&mut request.steps);
    let mut results = Vec::with_capacity(steps.len());
    for (index, step) in steps.into_iter().enumerate().take_while(|_| is_wanted()) {
        let slot = step.slot;
        match take_step(batch, step, &request, known) {
            Ok(result) => results.push(result),
            Err(error) => results.push(failed_step(index, slot, &error)),
        }
    }
    if request.in_parts { into_parts(results) } else { vec![pb::StepResponse { results, has_more: false }] }
}

fn into_parts(results: Vec<pb::SlotResult>) -> Vec<pb::StepResponse> {
    let mut parts = Vec::new();
    let mut part = Vec::new();
    let mut part_bytes = 0;
    for result in results {
        let bytes = result.encoded_len();
        if !part.is_empty() && part_bytes + bytes > MOST_BYTES_IN_A_PART {
            parts.push(pb::StepResponse { results: part, has_more: true });
            part = Vec::new();
            part_bytes = 0;
        }
        part.push(result);
        part_bytes += bytes;
    }
    parts.push(pb::StepResponse { results: part, has_more: false });
    parts
}

/// Takes one step, and reports what `wanted` asks for. A step that fails leaves its slot as it was.
fn take_step(
    batch: &mut Batch,
    step: pb::SlotStep,
    wanted: &pb::StepRequest,
    known: &Knowledge,
) -> Result<pb::SlotResult, Status> {
    let seat: Seat = field("seat", step.seat)?;
    let action: Option<Action> = field("action", step.action)?;
    if step.reset.is_some() {
        let setup = asked_setup("reset", step.reset, known)?;
        batch.reset(step.slot, setup, Seed(step.seed)).map_err(status_of)?;
    }
    let mut events = if wanted.with_events { Events::recorded() } else { Events::ignored() };
    let stepped = batch.step(step.slot, Millis(step.wait_ms), seat, action, &mut events).map_err(status_of)?;
    let play = stepped.play;
    Ok(pb::SlotResult {
        outcome: Some(play.outcome(seat).encode()),
        refusal: stepped.refusal.encode(),
        view: if wanted.with_view { Some(play.view(seat).encode()) } else { None },
        legal: if wanted.with_legal { play.legal(seat).encode() } else { Vec::new() },
        events: events.seen_by(seat).map(Wire::encode).collect(),
        error_code: 0,
    })
}

/// Returns the result of a step that failed. The cause goes in a refusal, so that a client which knows nothing of
/// `error_code` still sees the failure.
fn failed_step(index: usize, slot: u32, error: &Status) -> pb::SlotResult {
    let message = format!("step {index}, slot {slot}: {}", error.message());
    pb::SlotResult {
        refusal: Some(pb::Refusal { message, ..Default::default() }),
        error_code: error.code().into(),
        ..Default::default()
    }
}
