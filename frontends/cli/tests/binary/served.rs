//! A real `huebox serve` on loopback, and callers of it.

use std::io::{BufRead, BufReader};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex};

use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_api_grpc::proto::player_service_client::PlayerServiceClient as Players;
use huebox_api_grpc::proto::watch_play_request::Play as WhichPlay;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::klink;
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Action, Play, Setup, log};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::online::eventually;
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tonic::transport::Channel;
use tonic::{Code, Request, Status, Streaming};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use crate::process::{Running, huebox};

/// An action that any play of Klink It accepts, and that any other game refuses.
pub(crate) const SKIP: Action = Action::Klink(klink::Action::Skip);

/// The flags that a server gets unless its test gives them. Tests go faster than the usual limits allow.
const USUAL_FLAGS: [(&str, &str); 3] =
    [("--listen", "127.0.0.1:0"), ("--max-calls", "1000000"), ("--max-registrations", "1000")];

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

/// Blocks this thread until a future is done, on the runtime that all the tests share.
pub(crate) fn wait<T>(future: impl Future<Output = T>) -> T {
    RUNTIME.block_on(future)
}

/// Waits for a stream's next message, which must come.
#[track_caller]
pub(crate) fn next<T>(stream: &mut Streaming<T>) -> T {
    wait(stream.message()).unwrap().expect("the stream has ended")
}

/// Asserts that a call failed with a code, and with a message that holds `cause`.
#[track_caller]
pub(crate) fn fails<T>(result: Result<T, Status>, code: Code, cause: &str) {
    let status = result.err().expect("the call succeeded");
    assert_eq!(status.code(), code, "{status:?}");
    assert!(status.message().contains(cause), "{status:?}");
}

/// Returns a data folder with a self-signed `cert.pem` and its `key.pem` for `localhost`.
pub(crate) fn home_with_certificate() -> Arc<TempDir> {
    let home = TempDir::new().unwrap();
    let made = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    std::fs::write(home.path().join("cert.pem"), made.cert.pem()).unwrap();
    std::fs::write(home.path().join("key.pem"), made.signing_key.serialize_pem()).unwrap();
    Arc::new(home)
}

/// A running server. It is killed when this is dropped.
pub(crate) struct Served {
    pub(crate) process: Running,
    pub(crate) address: String,
    /// Its data folder, which is also its working folder.
    pub(crate) home: Arc<TempDir>,
    /// Each entry that it has logged so far.
    pub(crate) log: Arc<Mutex<Vec<Value>>>,
}

impl Served {
    /// Starts a server with an empty data folder.
    pub(crate) fn new(flags: &str) -> Self {
        Self::start(Arc::new(TempDir::new().unwrap()), flags)
    }

    /// Starts a server, and waits until it is listening.
    pub(crate) fn start(home: Arc<TempDir>, flags: &str) -> Self {
        Self::start_with(huebox(), home, flags)
    }

    /// Does the same as [`start`](Self::start), with a command for the binary that has been given an environment.
    pub(crate) fn start_with(mut command: Command, home: Arc<TempDir>, flags: &str) -> Self {
        command.args(["serve", "--log-json"]).args(flags.split_whitespace());
        for (flag, value) in USUAL_FLAGS {
            if !flags.contains(flag) {
                command.args([flag, value]);
            }
        }
        command.env("HUEBOX_HOME", home.path()).current_dir(home.path()).stderr(Stdio::piped());
        let mut process = Running(command.spawn().unwrap());
        let log = collect_log(process.0.stderr.take().unwrap());
        let address = eventually("the server", || address_logged_with(&log.lock().unwrap(), "listening"));
        Self { process, address, home, log }
    }

    pub(crate) fn kill(&mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    pub(crate) fn port(&self) -> &str {
        self.address.rsplit(':').next().unwrap()
    }

    /// Returns whether it has logged a warning with some text in one of its fields.
    pub(crate) fn has_warned(&self, field: &str, text: &str) -> bool {
        let log = self.log.lock().unwrap();
        log.iter().any(|entry| entry["level"] == "WARN" && entry[field].to_string().contains(text))
    }

    /// Asks for the health of one service, or of the whole server if the name is empty.
    pub(crate) fn health(&self, service: &str) -> ServingStatus {
        let request = HealthCheckRequest { service: service.to_owned() };
        let response = wait(HealthClient::new(self.channel()).check(request)).unwrap();
        response.into_inner().status()
    }

    /// Opens a new connection.
    pub(crate) fn channel(&self) -> Channel {
        let endpoint = Channel::from_shared(format!("http://{}", self.address)).unwrap();
        wait(endpoint.connect()).unwrap()
    }

    /// Registers a new player, on a connection of their own.
    pub(crate) fn register(&self, name: &str) -> Caller {
        let channel = self.channel();
        let request = pb::RegisterRequest { name: name.to_owned() };
        let response = wait(Players::new(channel.clone()).register(request)).unwrap();
        Caller { channel, token: response.into_inner().token, knows: None }
    }

    /// Opens the server's database beside the server, which goes on running.
    pub(crate) fn store(&self) -> SqliteStore {
        SqliteStore::open(&self.home.path().join("server.sqlite")).unwrap()
    }

    /// Replays a play from the store, which has its secrets too.
    pub(crate) fn stored(&self, play: i64) -> Play {
        let stored = self.store().load(SaveId(play)).unwrap();
        log::replay(stored.log().as_bytes()).unwrap()
    }
}

/// Returns a list to which a thread adds each entry of the log as it comes.
fn collect_log(stderr: ChildStderr) -> Arc<Mutex<Vec<Value>>> {
    let log = Arc::new(Mutex::new(Vec::new()));
    let entries = Arc::clone(&log);
    std::thread::spawn(move || {
        for line in BufReader::new(stderr).lines() {
            let line = line.unwrap();
            let entry = line.parse().expect(&line);
            entries.lock().unwrap().push(entry);
        }
    });
    log
}

/// Returns the address in the log's entry that has a message.
pub(crate) fn address_logged_with(log: &[Value], message: &str) -> Option<String> {
    let entry = log.iter().find(|entry| entry["message"] == message)?;
    entry["address"].as_str().map(str::to_owned)
}

/// A registered player, with a connection.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(crate) channel: Channel,
    pub(crate) token: String,
    /// What it says of the modes that it can read, in the metadata `huebox-knows`.
    pub(crate) knows: Option<&'static str>,
}

/// Which clock a play is on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Timing {
    ServersClock,
    ManualClock,
}

/// Makes a call as a player, and waits for its reply: `call!(caller, Plays.leave(request))`.
macro_rules! call {
    ($caller:expr, $client:ident . $method:ident ($message:expr)) => {
        crate::served::wait($client::new($caller.channel.clone()).$method($caller.signed($message)))
            .map(tonic::Response::into_inner)
    };
}
pub(crate) use call;

impl Caller {
    /// Returns the same player, connected to another server.
    pub(crate) fn on(&self, served: &Served) -> Self {
        Self { channel: served.channel(), ..self.clone() }
    }

    /// Adds the player's metadata to a message.
    pub(crate) fn signed<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {}", self.token).parse().unwrap());
        if let Some(knows) = self.knows {
            request.metadata_mut().insert("huebox-knows", knows.parse().unwrap());
        }
        request
    }

    pub(crate) fn start(&self, setup: &Setup, seed: Option<u64>, timing: Timing) -> pb::Play {
        let manual_clock = timing == Timing::ManualClock;
        let request = pb::StartPlayRequest { setup: Some(setup.encode()), seed, manual_clock, ..Default::default() };
        call!(self, Plays.start_play(request)).unwrap().play.unwrap()
    }

    pub(crate) fn act(&self, play_id: i64, action: &Action, action_id: Option<u64>) -> Result<pb::ActResponse, Status> {
        let request = pb::ActRequest { play_id, action: Some(action.encode()), action_id, ..Default::default() };
        call!(self, Plays.act(request))
    }

    pub(crate) fn advance(&self, play_id: i64, to_ms: u64) -> Result<pb::AdvanceResponse, Status> {
        call!(self, Plays.advance(pb::AdvanceRequest { play_id, to_ms }))
    }

    pub(crate) fn leave(&self, play_id: i64) -> Result<pb::LeaveResponse, Status> {
        call!(self, Plays.leave(pb::LeaveRequest { play_id, seat: None }))
    }

    pub(crate) fn export(&self, play_id: i64) -> Result<String, Status> {
        let mut chunks = call!(self, Plays.export_log(pb::ExportLogRequest { play_id }))?;
        let mut text = String::new();
        while let Some(chunk) = wait(chunks.message())? {
            text += &chunk.text;
        }
        Ok(text)
    }

    pub(crate) fn watch(&self, play: WhichPlay) -> Result<Streaming<pb::WatchPlayResponse>, Status> {
        call!(self, Plays.watch_play(pb::WatchPlayRequest { play: Some(play) }))
    }
}
