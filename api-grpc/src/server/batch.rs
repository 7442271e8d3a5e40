//! `BatchService`. Its plays need no store, so they run off the hall's thread.

use huebox_core::hall::{Batch, Subject};
use huebox_core::{Action, Events, Knowledge, Millis, Seat, Seed};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use super::desk::{Caller, Desk, Post};
use super::knowledge::{self, asked_setup};
use super::status;
use crate::proto as pb;
use crate::proto::batch_service_server::BatchService;
use crate::wire::{Wire, field};

/// Well under the 4 MiB that gRPC clients take unless they are told otherwise.
const MOST_BYTES_IN_A_PART: usize = 1 << 20;

#[tonic::async_trait]
impl BatchService for Desk {
    type StepStream = ReceiverStream<Result<pb::StepResponse, Status>>;

    async fn step(&self, request: Request<Streaming<pb::StepRequest>>) -> Result<Response<Self::StepStream>, Status> {
        let known = knowledge::of(&request)?;
        let (held, post) = self.watch(Caller::of(&request)?, Subject::Nothing).await?;
        let (responses, stream) = mpsc::channel(1);
        tokio::spawn(async move {
            if let Err(status) = serve(request.into_inner(), &known, &post, &responses).await {
                let _ = responses.send(Err(status)).await;
            }
            drop(held);
        });
        Ok(Response::new(ReceiverStream::new(stream)))
    }
}

async fn serve(
    mut requests: Streaming<pb::StepRequest>,
    known: &Knowledge,
    post: &Post,
    responses: &mpsc::Sender<Result<pb::StepResponse, Status>>,
) -> Result<(), Status> {
    let mut batch = Batch::default();
    while let Some(request) = requests.message().await? {
        post.count_call().await?;
        if request.steps.len() > Batch::SLOTS as usize {
            let message = format!("the limit of {} steps in a message is passed", Batch::SLOTS);
            return Err(Status::resource_exhausted(message));
        }
        for response in tokio::task::block_in_place(|| answer(&mut batch, request, known)) {
            if responses.send(Ok(response)).await.is_err() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Takes a message's steps. The answer is one message unless it may come in parts.
fn answer(batch: &mut Batch, mut request: pb::StepRequest, known: &Knowledge) -> Vec<pb::StepResponse> {
    let mut parts = Vec::new();
    let mut results = Vec::with_capacity(request.steps.len());
    let mut part_bytes = 0;
    for (index, step) in std::mem::take(&mut request.steps).into_iter().enumerate() {
        let slot = step.slot;
        let result = take_step(batch, step, &request, known).unwrap_or_else(|error| failed_step(index, slot, &error));
        if request.in_parts {
            let bytes = prost::Message::encoded_len(&result);
            if !results.is_empty() && part_bytes + bytes > MOST_BYTES_IN_A_PART {
                parts.push(pb::StepResponse { results: std::mem::take(&mut results), has_more: true });
                part_bytes = 0;
            }
            part_bytes += bytes;
        }
        results.push(result);
    }
    parts.push(pb::StepResponse { results, has_more: false });
    parts
}

/// A step that fails leaves its slot as it was.
fn take_step(
    batch: &mut Batch,
    step: pb::SlotStep,
    wanted: &pb::StepRequest,
    known: &Knowledge,
) -> Result<pb::SlotResult, Status> {
    let seat: Seat = field("seat", step.seat)?;
    let action: Option<Action> = field("action", step.action)?;
    if step.reset.is_some() {
        batch.reset(step.slot, asked_setup("reset", step.reset, known)?, Seed(step.seed)).map_err(status)?;
    }
    let mut events = if wanted.with_events { Events::recorded() } else { Events::ignored() };
    let stepped = batch
        .step(step.slot, Millis(step.wait_ms), action.map(|action| (seat, action)), &mut events)
        .map_err(status)?;
    Ok(pb::SlotResult {
        outcome: stepped.play.outcome(seat).encode(),
        refusal: stepped.refusal.encode(),
        view: wanted.with_view.then(|| stepped.play.view(seat).encode()),
        legal: if wanted.with_legal { stepped.play.legal(seat).encode() } else { Vec::new() },
        events: events.seen_by(seat).map(Wire::encode).collect(),
        error_code: 0,
    })
}

/// The cause goes in a refusal, so that a client which knows nothing of `error_code` still sees that the step failed.
fn failed_step(index: usize, slot: u32, error: &Status) -> pb::SlotResult {
    let message = format!("step {index}, slot {slot}: {}", error.message());
    pb::SlotResult {
        refusal: Some(pb::Refusal { message, ..Default::default() }),
        error_code: error.code().into(),
        ..Default::default()
    }
}
