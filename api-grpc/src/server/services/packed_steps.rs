//! Answers the messages of `BatchService`'s `StepPacked`, whose episodes are encoded for learning agents.

use huebox_core::agents::{AgentError, AgentStanding, EpisodeTerms, Reward, Spaces};
use huebox_core::server::{Denial, PackedAnswer, PackedBatch, PackedOrder, PackedStart, SlotCopy};
use huebox_core::{Knowledge, Millis, Seed};
use tonic::Status;

use crate::proto as pb;
use crate::server::caller::asked_setup;
use crate::server::denials::status_of;
use crate::wire::decode_or_unspecified;

/// Answers a message with one. A bad message gets its error in that answer, and the stream goes on.
pub fn answer(
    batch: &mut PackedBatch,
    request: pb::StepPackedRequest,
    known: &Knowledge,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Vec<pb::StepPackedResponse>, Status> {
    let response = match decode_order(request, known).map(|order| batch.take(order, is_wanted)) {
        Ok(Ok(answer)) => encode_answer(answer),
        // The order is half done, so the stream cannot go on.
        Ok(Err(Denial::Interrupted)) => return Err(status_of(Denial::Interrupted)),
        Ok(Err(denial)) => failure(&status_of(denial)),
        Err(status) => failure(&status),
    };
    Ok(vec![response])
}

fn failure(status: &Status) -> pb::StepPackedResponse {
    let error = status.message().to_owned();
    pb::StepPackedResponse { error_code: status.code().into(), error, ..Default::default() }
}

fn decode_order(request: pb::StepPackedRequest, known: &Knowledge) -> Result<PackedOrder, Status> {
    let decode_copy =
        |copy: &pb::SlotCopy| SlotCopy { source: copy.source, target: copy.target, redeal: copy.redeal_seed.map(Seed) };
    Ok(PackedOrder {
        start: request.start.map(|start| decode_start(start, known)).transpose()?,
        resets: request.resets.iter().map(|reset| (reset.slot, reset.seed.map(Seed))).collect(),
        copies: request.copies.iter().map(decode_copy).collect(),
        slots: request.slots,
        actions: request.actions,
        export_logs: request.export_logs,
    })
}

fn decode_start(start: pb::PackedStart, known: &Knowledge) -> Result<PackedStart, Status> {
    let unless_zero = |number: u32| (number != 0).then_some(u64::from(number));
    let reward = match pb::Reward::try_from(start.reward) {
        Ok(pb::Reward::Unspecified) => None,
        Ok(pb::Reward::Score) => Some(Reward::Score),
        Ok(pb::Reward::Dense) => Some(Reward::Dense),
        Ok(pb::Reward::Win) => Some(Reward::Win),
        Err(_) => return Err(Status::invalid_argument(format!("reward: {} is no Reward", start.reward))),
    };
    let terms = EpisodeTerms {
        tick: unless_zero(start.tick_ms).map(Millis),
        max_steps: unless_zero(start.max_steps),
        reward,
        rival: decode_or_unspecified("rival", start.rival)?,
    };
    Ok(PackedStart {
        setup: asked_setup("setup", start.setup, known)?,
        terms,
        slots: start.slots,
        seed: Seed(start.seed),
        auto_resets: start.auto_reset,
    })
}

fn encode_answer(answer: PackedAnswer) -> pb::StepPackedResponse {
    let standings = &answer.standings;
    let flags = |is_set: fn(&AgentStanding) -> bool| standings.iter().map(is_set).map(u8::from).collect();
    pb::StepPackedResponse {
        spaces: answer.spaces.map(encode_spaces),
        observations: answer.observations,
        masks: answer.masks,
        rewards: standings.iter().flat_map(|standing| standing.reward.to_le_bytes()).collect(),
        scores: standings.iter().flat_map(|standing| standing.score.to_le_bytes()).collect(),
        terminated: flags(|standing| standing.status.is_over()),
        truncated: flags(|standing| standing.is_truncated),
        won: flags(|standing| standing.status == huebox_core::Status::Won),
        was_masked: flags(|standing| standing.was_masked),
        logs: answer.logs.into_iter().map(encode_log).collect(),
        error_code: 0,
        error: String::new(),
    }
}

fn encode_spaces(spaces: Spaces) -> pb::PackedSpaces {
    pb::PackedSpaces {
        planes: spaces
            .planes
            .into_iter()
            .map(|plane| pb::Plane { name: plane.name, most: plane.most.into() })
            .collect(),
        rows: spaces.rows as u32,
        columns: spaces.columns as u32,
        actions: spaces.actions as u32,
        agents: spaces.agents as u32,
    }
}

fn encode_log(log: Result<String, AgentError>) -> pb::SlotLog {
    match log {
        Ok(log) => pb::SlotLog { log, error: String::new() },
        Err(error) => pb::SlotLog { log: String::new(), error: error.to_string() },
    }
}
