//! A real `huebox serve` on loopback, and callers of it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::{Arc, LazyLock, Mutex};

use huebox_api_grpc::proto::play_service_client::PlayServiceClient;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Action, Play, Setup, log};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::online::eventually;
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tonic::transport::Channel;
use tonic::{Request, Status};

use crate::process::Running;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub(crate) fn wait<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

pub(crate) struct Served {
    pub(crate) process: Running,
    pub(crate) address: String,
    pub(crate) home: Arc<TempDir>,
    /// What it has logged.
    pub(crate) log: Arc<Mutex<Vec<serde_json::Value>>>,
}

impl Served {
    pub(crate) fn new(flags: &str) -> Self {
        Self::start(Arc::new(TempDir::new().unwrap()), flags)
    }

    /// Tests go faster than the usual limits allow.
    pub(crate) fn start(home: Arc<TempDir>, flags: &str) -> Self {
        let usual = [["--listen", "127.0.0.1:0"], ["--max-calls", "1000000"], ["--max-registrations", "1000"]];
        let mut command = crate::process::huebox();
        command
            .args(["serve", "--log-json"])
            .args(flags.split_whitespace())
            .args(usual.iter().filter(|[flag, _]| !flags.contains(flag)).flatten());
        let mut process = Running(
            command.env("HUEBOX_HOME", home.path()).current_dir(home.path()).stderr(Stdio::piped()).spawn().unwrap(),
        );
        let (lines, log) =
            (BufReader::new(process.0.stderr.take().unwrap()).lines(), Arc::<Mutex<Vec<serde_json::Value>>>::default());
        let logged = Arc::clone(&log);
        std::thread::spawn(move || {
            lines.map(Result::unwrap).for_each(|line| logged.lock().unwrap().push(line.parse().expect(&line)))
        });
        let address = eventually("the server", || {
            Some(
                log.lock().unwrap().iter().find(|entry| entry["message"] == "listening")?["address"]
                    .as_str()?
                    .to_owned(),
            )
        });
        Self { process, address, home, log }
    }

    pub(crate) fn kill(&mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    /// A new connection.
    pub(crate) fn channel(&self) -> Channel {
        wait(Channel::from_shared(format!("http://{}", self.address)).unwrap().connect()).unwrap()
    }

    pub(crate) fn register(&self, name: &str) -> Caller {
        let (channel, request) = (self.channel(), pb::RegisterRequest { name: name.to_owned() });
        Caller {
            token: wait(PlayerServiceClient::new(channel.clone()).register(request)).unwrap().into_inner().token,
            channel,
            knows: None,
        }
    }

    pub(crate) fn store(&self) -> SqliteStore {
        SqliteStore::open(&self.home.path().join("server.sqlite")).unwrap()
    }

    /// The whole truth about a play, which only the store has.
    pub(crate) fn stored(&self, play: i64) -> Play {
        log::replay(self.store().load(SaveId(play)).unwrap().log().as_bytes()).unwrap()
    }
}

#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) channel: Channel,
    pub(crate) token: String,
    /// What it says of the modes that it can read.
    pub(crate) knows: Option<&'static str>,
}

/// Makes a call as a player, and waits for it.
macro_rules! call {
    ($caller:expr, $client:ident . $method:ident ($message:expr)) => {
        crate::served::wait($client::new($caller.channel.clone()).$method($caller.signed($message)))
            .map(tonic::Response::into_inner)
    };
}
pub(crate) use call;

impl Caller {
    /// The same player, on another server.
    pub(crate) fn on(&self, served: &Served) -> Self {
        Self { channel: served.channel(), ..self.clone() }
    }

    pub(crate) fn signed<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {}", self.token).parse().unwrap());
        if let Some(knows) = self.knows {
            request.metadata_mut().insert("huebox-knows", knows.parse().unwrap());
        }
        request
    }

    pub(crate) fn start(&self, setup: &Setup, seed: Option<u64>, manual_clock: bool) -> pb::Play {
        call!(
            self,
            PlayServiceClient.start_play(pb::StartPlayRequest {
                setup: Some(setup.encode()),
                seed,
                manual_clock,
                rival: 0
            })
        )
        .unwrap()
        .play
        .unwrap()
    }

    pub(crate) fn act(&self, play_id: i64, action: &Action, action_id: Option<u64>) -> Result<pb::ActResponse, Status> {
        call!(
            self,
            PlayServiceClient.act(pb::ActRequest {
                play_id,
                action: Some(action.encode()),
                action_id,
                ..Default::default()
            })
        )
    }

    pub(crate) fn export(&self, play_id: i64) -> Result<String, Status> {
        let (mut chunks, mut text) =
            (call!(self, PlayServiceClient.export_log(pb::ExportLogRequest { play_id }))?, String::new());
        while let Some(chunk) = wait(chunks.message())? {
            text += &chunk.text;
        }
        Ok(text)
    }

    pub(crate) fn watch(
        &self,
        play: pb::watch_play_request::Play,
    ) -> Result<tonic::Streaming<pb::WatchPlayResponse>, Status> {
        call!(self, PlayServiceClient.watch_play(pb::WatchPlayRequest { play: Some(play) }))
    }
}
