//! A host with a client, on a temporary data folder.

use std::fs;
use std::sync::Arc;
use std::task::Wake;

use huebox_core::Service;
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_text::text;
use tempfile::TempDir;

use super::*;
use crate::launch::LogKeeper;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Fixture {
    home: TempDir,
    host: Host,
    client: Client,
    /// It gets a message whenever the frontend would be woken.
    wakes: Receiver<()>,
}

struct ChannelWaker(Sender<()>);

impl Wake for ChannelWaker {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

/// Stands for a disk that takes each log only when the test lets it.
struct SlowKeeper {
    permits: Receiver<()>,
    kept: Sender<String>,
}

impl LogKeeper for SlowKeeper {
    fn keep(&mut self, log: String) -> io::Result<()> {
        self.permits.recv_timeout(PATIENCE).map_err(io::Error::other)?;
        self.kept.send(log).map_err(io::Error::other)
    }

    fn finish(&mut self) {
        let _ = self.kept.send("finished".to_owned());
    }
}

impl Fixture {
    fn new(launch: Launch) -> Self {
        let home = TempDir::new().unwrap();
        let mut host = Host::start(Launch { home: home.path().to_owned(), ..launch }).unwrap();
        let (waker, wakes) = mpsc::channel();
        host.wake_with(Waker::from(Arc::new(ChannelWaker(waker))));
        let clock = ManualClock::default();
        let arcade = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
        let client = Client::new(arcade, clock, host.settings_at_start());
        Self { home, host, client, wakes }
    }

    /// Has the host carry out a request, and returns what the player is told when it wakes the frontend.
    fn outcome_of(&mut self, request: HostRequest) -> String {
        self.client.ask_host(request);
        self.host.serve(&mut self.client);
        self.wakes.recv_timeout(PATIENCE).unwrap();
        self.host.serve(&mut self.client);
        self.client.notice().unwrap().text.clone()
    }
}

fn request_to_save_log() -> HostRequest {
    HostRequest::SaveLog { name: "game".to_owned(), log: "moves".to_owned() }
}

#[test]
fn serving_goes_on_while_the_disk_is_stuck_and_closing_waits_for_it() {
    let (permit, permits) = mpsc::channel();
    let (kept, logs) = mpsc::channel();
    let log_keeper = Box::new(SlowKeeper { permits, kept });
    let Fixture { home, mut host, mut client, .. } =
        Fixture::new(Launch { log_keeper: Some(log_keeper), ..Launch::default() });

    client.ask_host(HostRequest::PlayClosed { log: "moves".to_owned() });
    for name in ["A", "An", "Ana"] {
        client.change_settings(|settings| settings.name = name.to_owned());
        client.ask_host(HostRequest::Copy(name.to_owned()));
        assert_eq!(host.serve(&mut client), [ClipboardRequest::Copy(name.to_owned())]);
    }
    assert!(logs.try_recv().is_err());

    permit.send(()).unwrap();
    host.close(&mut client);
    assert_eq!(logs.try_iter().collect::<Vec<_>>(), ["moves", "finished"]);
    assert_eq!(load_settings(home.path()).settings.name, "Ana");
}

#[test]
fn the_player_is_told_where_a_log_was_saved() {
    let mut fixture = Fixture::new(Launch::default());
    let path = fixture.home.path().join("logs").join("game-1.jsonl");
    assert_eq!(fixture.outcome_of(request_to_save_log()), text!("log-saved", path = path.display().to_string()));
    assert_eq!(fs::read_to_string(path).unwrap(), "moves");
}

#[test]
fn the_player_is_told_why_a_log_was_not_saved() {
    let mut fixture = Fixture::new(Launch::default());
    fs::write(fixture.home.path().join("logs"), "no folder").unwrap();
    assert!(fixture.outcome_of(request_to_save_log()).starts_with("Cannot write"));
}

#[test]
fn the_player_is_told_why_there_is_no_connection() {
    let connector = Box::new(|server: &str, name: &str| Err(format!("{name} cannot reach {server}")));
    let mut fixture = Fixture::new(Launch { connector: Some(connector), ..Launch::default() });
    let request = HostRequest::Connect { server: "there".to_owned(), name: "Ana".to_owned() };
    assert_eq!(fixture.outcome_of(request), "Ana cannot reach there");
    assert!(fixture.client.connection().is_none());
}
