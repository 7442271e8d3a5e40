//! Carries out a client's requests of its host, without ever making a frame wait for the disk.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::task::Waker;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use huebox_client::{Client, HostRequest, Opening, Settings};

use crate::launch::Launch;
use crate::settings_file::load_settings;
use crate::worker::{Job, Report, Worker};

/// How long closing waits for an arcade to take the last commands.
const CLOSING_WAIT: Duration = Duration::from_secs(2);
/// How often it looks whether the arcade has.
const CLOSING_POLL: Duration = Duration::from_millis(5);

/// A request that is left to the frontend, since each reaches the clipboard in its own way.
#[derive(Debug, PartialEq)]
pub enum ClipboardRequest {
    Copy(String),
    Paste,
}

/// A frontend's link to the disk and to new connections. The frontend calls [`serve`](Self::serve) after each update,
/// and a thread does the work.
pub struct Host {
    settings_at_start: Settings,
    /// What the player must be warned of as soon as there is a client.
    warnings_at_start: Vec<String>,
    server_at_start: Option<String>,
    opening: Option<Opening>,
    /// It is `None` once the host has closed.
    thread: Option<WorkerThread>,
    reports: Receiver<Report>,
}

struct WorkerThread {
    jobs: Sender<Job>,
    handle: JoinHandle<()>,
}

impl Host {
    /// Reads the settings, and starts the thread that does the rest.
    pub fn start(launch: Launch) -> io::Result<Self> {
        let loaded = load_settings(&launch.home);
        let mut warnings_at_start = Vec::new();
        if let Some(notice) = loaded.notice {
            tracing::warn!("{notice}");
            warnings_at_start.push(notice);
        }
        // The launch's notice is about the saved games, which matter more than the settings.
        if let Some(notice) = launch.notice {
            warnings_at_start.insert(0, notice);
        }

        let worker = Worker {
            home: launch.home,
            settings_file: loaded.file,
            log_keeper: launch.log_keeper,
            connector: launch.connector,
            server_starter: launch.server_starter,
            waker: None,
        };
        let (jobs, jobs_to_do) = mpsc::channel();
        let (reporter, reports) = mpsc::channel();
        let work = move || worker.run(&jobs_to_do, &reporter);
        let handle = thread::Builder::new().name("files".to_owned()).spawn(work)?;
        Ok(Self {
            settings_at_start: loaded.settings,
            warnings_at_start,
            server_at_start: launch.server,
            opening: launch.opening,
            thread: Some(WorkerThread { jobs, handle }),
            reports,
        })
    }

    /// Returns the settings to make the client with.
    pub fn settings_at_start(&self) -> Settings {
        self.settings_at_start.clone()
    }

    /// Has the frontend woken whenever there is something for [`serve`](Self::serve) to tell the client.
    pub fn wake_with(&mut self, waker: Waker) {
        self.send(Job::WakeWith(waker));
    }

    /// Puts the client on the server that the command line named, if it named one, or says why it cannot.
    ///
    /// This waits for the player's token to be read, so it comes before the first frame and before any other request.
    pub fn connect_at_start(&mut self, client: &mut Client) -> Result<(), String> {
        let Some(server) = self.server_at_start.take() else {
            return Ok(());
        };
        self.send(Job::Connect { server, name: client.settings().name.clone() });
        match self.reports.recv() {
            Ok(Report::CannotConnect(cause)) => return Err(cause),
            Ok(report) => pass_on(report, client),
            Err(error) => return Err(error.to_string()),
        }
        Ok(())
    }

    /// Has the client go into the play or the replay that the command line asked for. It does so only once.
    pub fn open_at_start(&mut self, client: &mut Client) {
        if let Some(opening) = self.opening.take() {
            client.open(opening);
        }
    }

    /// Starts on the client's requests, and tells it what has come of earlier ones. Returns those for the clipboard.
    pub fn serve(&mut self, client: &mut Client) -> Vec<ClipboardRequest> {
        for warning in self.warnings_at_start.drain(..) {
            client.warn(warning);
        }
        for report in self.reports.try_iter() {
            pass_on(report, client);
        }
        self.dispatch_requests(client)
    }

    /// Has the client put its play away and leave its match, and waits until every file is written.
    ///
    /// The arcade is given [`CLOSING_WAIT`] to answer. The wait for the disk has no limit.
    pub fn close(&mut self, client: &mut Client) {
        let deadline = Instant::now() + CLOSING_WAIT;
        client.close();
        client.catch_up();
        while client.is_closing() && Instant::now() < deadline {
            thread::sleep(CLOSING_POLL);
            client.catch_up();
        }
        self.dispatch_requests(client);

        if let Some(WorkerThread { jobs, handle }) = self.thread.take() {
            drop(jobs);
            // If the thread panicked, it has said so itself.
            let _ = handle.join();
        }
        for report in self.reports.try_iter() {
            if let Report::Failed(cause) = report {
                tracing::warn!("{cause}");
            }
        }
    }

    /// Sends the client's requests to the thread, and returns those for the clipboard.
    fn dispatch_requests(&mut self, client: &mut Client) -> Vec<ClipboardRequest> {
        let mut for_clipboard = Vec::new();
        for request in client.take_host_requests() {
            match request {
                HostRequest::SaveSettings(settings) => self.send(Job::SaveSettings(settings)),
                HostRequest::SaveLog { name, log } => self.send(Job::SaveLog { name, log }),
                HostRequest::PlayClosed { log } => self.send(Job::KeepLog(log)),
                HostRequest::PlayClosedWithSecretSeed => self.send(Job::ExplainSecretLog),
                HostRequest::Connect { server, name } => self.send(Job::Connect { server, name }),
                HostRequest::StartServer { name } => self.send(Job::StartServer { name }),
                HostRequest::WritePlays { path, exported } => self.send(Job::WritePlays { path, exported }),
                HostRequest::ReadPlays { path } => self.send(Job::ReadPlays { path }),
                HostRequest::Copy(text) => for_clipboard.push(ClipboardRequest::Copy(text)),
                HostRequest::Paste => for_clipboard.push(ClipboardRequest::Paste),
            }
        }
        for_clipboard
    }

    fn send(&self, job: Job) {
        if let Some(thread) = &self.thread
            && thread.jobs.send(job).is_err()
        {
            tracing::error!("the thread that writes files has ended");
        }
    }
}

/// Shows the player what came of a job, or gives the client its new connection.
fn pass_on(report: Report, client: &mut Client) {
    match report {
        Report::Done(message) => client.tell(message),
        Report::Failed(cause) => {
            // On a terminal this could scribble over the game, which shows it anyway.
            if !io::stderr().is_terminal() {
                tracing::warn!("{cause}");
            }
            client.tell(cause);
        }
        Report::Transfer(progress) => client.report_transfer(progress),
        Report::PlaysRead(text) => client.take_plays_file(text),
        Report::Connected { server, arcade } => client.connect(&server, arcade),
        Report::ServerStarted(started) => client.connect_to_own_server(&started.address, started.own, started.arcade),
        Report::CannotConnect(cause) => client.fail_to_connect(cause),
    }
}

#[cfg(test)]
mod tests;
