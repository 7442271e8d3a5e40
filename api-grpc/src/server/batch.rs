//! `BatchService`. Its plays need no store, so they run off the hall's thread.

use huebox_core::hall::{Batch, Subject};
use huebox_core::{Action, Events, Millis, Seat, Seed};
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use super::desk::{Caller, Desk, Post};
use super::status;
use crate::proto as pb;
use crate::proto::batch_service_server::BatchService;
use crate::wire::{Wire, field};

#[tonic::async_trait]
impl BatchService for Desk {
    type StepStream = ReceiverStream<Result<pb::StepResponse, Status>>;

    async fn step(&self, request: Request<Streaming<pb::StepRequest>>) -> Result<Response<Self::StepStream>, Status> {
        let (held, post) = self.watch(Caller::of(&request)?, Subject::Nothing).await?;
        let (responses, stream) = mpsc::channel(1);
        tokio::spawn(async move {
            if let Err(status) = serve(request.into_inner(), &post, &responses).await {
                let _ = responses.send(Err(status)).await;
            }
            drop(held);
        });
        Ok(Response::new(ReceiverStream::new(stream)))
    }
}

async fn serve(
    mut requests: Streaming<pb::StepRequest>,
    post: &Post,
    responses: &mpsc::Sender<Result<pb::StepResponse, Status>>,
) -> Result<(), Status> {
    let mut batch = Batch::default();
    while let Some(request) = requests.message().await? {
        post.count_call().await?;
        let response = tokio::task::block_in_place(|| step(&mut batch, request))?;
        if responses.send(Ok(response)).await.is_err() {
            break;
        }
    }
    Ok(())
}

fn step(batch: &mut Batch, request: pb::StepRequest) -> Result<pb::StepResponse, Status> {
    if request.steps.len() > Batch::SLOTS as usize {
        return Err(Status::resource_exhausted(format!("the limit of {} steps in a message is passed", Batch::SLOTS)));
    }
    let mut results = Vec::with_capacity(request.steps.len());
    for step in request.steps {
        let (seat, action): (Seat, Option<Action>) = (field("seat", step.seat)?, field("action", step.action)?);
        if let Some(setup) = step.reset {
            batch.reset(step.slot, field("reset", setup)?, Seed(step.seed)).map_err(status)?;
        }
        let mut events = if request.with_events { Events::recorded() } else { Events::ignored() };
        let stepped = batch
            .step(step.slot, Millis(step.wait_ms), action.map(|action| (seat, action)), &mut events)
            .map_err(status)?;
        results.push(pb::SlotResult {
            outcome: stepped.play.outcome(seat).encode(),
            refusal: stepped.refusal.encode(),
            view: request.with_view.then(|| stepped.play.view(seat).encode()),
            legal: if request.with_legal { stepped.play.legal(seat).encode() } else { Vec::new() },
            events: events.seen_by(seat).map(Wire::encode).collect(),
        });
    }
    Ok(pb::StepResponse { results })
}
