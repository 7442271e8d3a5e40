//! Serves `BatchService`. Its plays need no store, and are stepped where no move waits for them.

use std::sync::Arc;

use huebox_core::Knowledge;
use huebox_core::server::{GameServer, StreamId};
use prost::Message;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::{Request, Response, Status, Streaming};

use super::{batch_steps, packed_steps};
use crate::proto as pb;
use crate::server::caller::knowledge_of;
use crate::server::denials::status_of;
use crate::server::encoded::Encoded;
use crate::server::encoded::batch::batch_service_server::BatchService;
use crate::server::handle::ServerHandle;

type Responses = mpsc::Sender<Result<Encoded, Status>>;
type ResponseStream = ReceiverStream<Result<Encoded, Status>>;

/// Does what a message asks of a stream's slots, for as long as that is wanted. An error ends the stream.
type Answer<Slots, Asked, Told> = fn(&mut Slots, Asked, &Knowledge, &dyn Fn() -> bool) -> Result<Vec<Told>, Status>;

#[tonic::async_trait]
impl BatchService for ServerHandle {
    type StepStream = ResponseStream;
    type StepPackedStream = ResponseStream;

    async fn step(&self, request: Request<Streaming<pb::StepRequest>>) -> Result<Response<ResponseStream>, Status> {
        self.open_batch(request, batch_steps::answer).await
    }

    async fn step_packed(
        &self,
        request: Request<Streaming<pb::StepPackedRequest>>,
    ) -> Result<Response<ResponseStream>, Status> {
        self.open_batch(request, packed_steps::answer).await
    }
}

impl ServerHandle {
    /// Starts the task that serves one stream.
    async fn open_batch<Slots: Default + Send + 'static, Asked: Send + 'static, Told: Message + 'static>(
        &self,
        request: Request<Streaming<Asked>>,
        answer: Answer<Slots, Asked, Told>,
    ) -> Result<Response<ResponseStream>, Status> {
        let known = Arc::new(knowledge_of(&request)?);
        let player = self.player_of(&request).await?;
        let mut stream = self.count_as_a_stream(player).await?;
        let games = Arc::clone(&self.games);
        let (responses, response_receiver) = mpsc::channel(1);
        tokio::spawn(async move {
            let serving = serve(request.into_inner(), answer, &games, stream.id(), known, &responses);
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
async fn serve<Slots: Default + Send + 'static, Asked: Send + 'static, Told: Message + 'static>(
    mut requests: Streaming<Asked>,
    answer: Answer<Slots, Asked, Told>,
    games: &GameServer,
    stream: StreamId,
    known: Arc<Knowledge>,
    responses: &Responses,
) -> Result<(), Status> {
    let mut slots = Slots::default();
    while let Some(request) = requests.message().await? {
        games.count_message(stream).map_err(status_of)?;
        let known = Arc::clone(&known);
        let stepping = games.run_in_bulk(stream.player(), move |is_wanted| {
            let parts = answer(&mut slots, request, &known, is_wanted);
            (slots, parts.map(|parts| parts.iter().map(Encoded::new).collect::<Vec<_>>()))
        });
        let (stepped, parts) = stepping.await.map_err(status_of)?;
        slots = stepped;
        for part in parts? {
            // This fails only if the client has gone, which ends the whole task.
            let _ = responses.send(Ok(part)).await;
        }
    }
    Ok(())
}
