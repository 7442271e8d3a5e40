//! Answers the messages of `BatchService`'s `Step`, whose plays have the same views and actions as any other.

use huebox_core::server::Batch;
use huebox_core::{Action, Events, Knowledge, Millis, Seat, Seed};
use prost::Message;
use tonic::Status;

use crate::proto as pb;
use crate::server::caller::asked_setup;
use crate::server::denials::status_of;
use crate::wire::{Wire, field};

/// The size at which an answer is split. It is well under the 4 MiB that gRPC clients take by default.
const MOST_BYTES_IN_A_PART: usize = 1 << 20;

/// Takes a message's steps, for as long as they are wanted. The answer is one message, unless it may come in parts.
pub(super) fn answer(
    batch: &mut Batch,
    mut request: pb::StepRequest,
    known: &Knowledge,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Vec<pb::StepResponse>, Status> {
    if request.steps.len() > Batch::SLOTS as usize {
        let message = format!("the limit of {} steps in a message is passed", Batch::SLOTS);
        return Err(Status::resource_exhausted(message));
    }
    let steps = std::mem::take(&mut request.steps);
    let mut results = Vec::with_capacity(steps.len());
    for (index, step) in steps.into_iter().enumerate().take_while(|_| is_wanted()) {
        let slot = step.slot;
        match take_step(batch, step, &request, known) {
            Ok(result) => results.push(result),
            Err(error) => results.push(failed_step(index, slot, &error)),
        }
    }
    Ok(if request.in_parts { into_parts(results) } else { vec![pb::StepResponse { results, has_more: false }] })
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
