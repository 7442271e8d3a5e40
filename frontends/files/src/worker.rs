//! Does the host's jobs that may wait for the disk. It runs on a thread of its own, and does them in order.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::task::Waker;

use huebox_client::{Settings, TransferProgress};
use huebox_core::ports::{Arcade, Exported};
use huebox_text::text;

use crate::launch::{Connector, LogKeeper, ServerStarter, StartedServer};
use crate::plays_file;
use crate::saved_logs::save_log;
use crate::settings_file::SettingsFile;

pub(crate) enum Job {
    SaveSettings(Settings),
    SaveLog {
        name: String,
        log: String,
    },
    /// Gives `--log` the log of a play that was closed.
    KeepLog(String),
    /// Tells the player, if they gave `--log`, that a closed play has no log because the server keeps its seed secret.
    ExplainSecretLog,
    Connect {
        server: String,
        name: String,
    },
    StartServer {
        name: String,
    },
    WritePlays {
        path: String,
        exported: Exported,
    },
    ReadPlays {
        path: String,
    },
    WakeWith(Waker),
}

/// What came of a job, if the player or the client must hear of it.
pub(crate) enum Report {
    Done(String),
    Failed(String),
    Transfer(TransferProgress),
    PlaysRead(String),
    Connected { server: String, arcade: Box<dyn Arcade + Send> },
    ServerStarted(StartedServer),
    CannotConnect(String),
}

pub(crate) struct Worker {
    pub(crate) home: PathBuf,
    pub(crate) settings_file: SettingsFile,
    pub(crate) log_keeper: Option<Box<dyn LogKeeper>>,
    pub(crate) connector: Option<Connector>,
    pub(crate) server_starter: Option<ServerStarter>,
    pub(crate) waker: Option<Waker>,
}

impl Worker {
    /// Does the jobs that are sent. When no more can come, it tells the log keeper so, and returns.
    pub(crate) fn run(mut self, jobs: &Receiver<Job>, reports: &Sender<Report>) {
        while let Ok(first) = jobs.recv() {
            let mut waiting = vec![first];
            waiting.extend(jobs.try_iter());
            for job in without_outdated_settings(waiting) {
                if let Some(report) = self.carry_out(job) {
                    self.report_and_wake(report, reports);
                }
            }
        }
        if let Some(keeper) = &mut self.log_keeper {
            keeper.finish();
        }
    }

    fn carry_out(&mut self, job: Job) -> Option<Report> {
        match job {
            Job::SaveSettings(settings) => report_if_failed(self.settings_file.save(&settings)),
            Job::SaveLog { name, log } => match save_log(&self.home, &name, &log) {
                Ok(path) => Some(Report::Done(text!("log-saved", path = path.display().to_string()))),
                Err(error) => Some(Report::Failed(error.to_string())),
            },
            Job::KeepLog(log) => match &mut self.log_keeper {
                Some(keeper) => report_if_failed(keeper.keep(log)),
                None => None,
            },
            Job::ExplainSecretLog if self.log_keeper.is_some() => Some(Report::Failed(text!("log-kept-secret"))),
            Job::ExplainSecretLog => None,
            Job::Connect { server, name } => Some(self.connect(server, &name)),
            Job::StartServer { name } => Some(self.start_server(&name)),
            Job::WritePlays { path, exported } => {
                Some(Report::Transfer(match plays_file::write_new(&path, &exported) {
                    Ok(written) => TransferProgress::Done(plays_file::describe_export(&exported, &written)),
                    Err(error) => TransferProgress::Failed(error.to_string()),
                }))
            }
            Job::ReadPlays { path } => match plays_file::read_plays(&plays_file::path_of(&path)) {
                Ok(text) => Some(Report::PlaysRead(text)),
                Err(error) => Some(Report::Transfer(TransferProgress::Failed(error.to_string()))),
            },
            Job::WakeWith(waker) => {
                self.waker = Some(waker);
                None
            }
        }
    }

    fn connect(&self, server: String, name: &str) -> Report {
        let Some(connector) = &self.connector else {
            return Report::CannotConnect(text!("cannot-play-online"));
        };
        match connector(&server, name) {
            Ok(arcade) => Report::Connected { server, arcade },
            Err(cause) => Report::CannotConnect(cause),
        }
    }

    fn start_server(&mut self, name: &str) -> Report {
        let Some(start) = &mut self.server_starter else {
            return Report::CannotConnect(text!("cannot-play-online"));
        };
        match start(name) {
            Ok(started) => Report::ServerStarted(started),
            Err(cause) => Report::CannotConnect(text!("cannot-host", cause = cause)),
        }
    }

    fn report_and_wake(&self, report: Report, reports: &Sender<Report>) {
        if reports.send(report).is_ok()
            && let Some(waker) = &self.waker
        {
            waker.wake_by_ref();
        }
    }
}

fn report_if_failed(result: io::Result<()>) -> Option<Report> {
    match result {
        Ok(()) => None,
        Err(error) => Some(Report::Failed(error.to_string())),
    }
}

/// Leaves out all but the last of the settings. A window that is being resized asks to save them many times.
fn without_outdated_settings(jobs: Vec<Job>) -> Vec<Job> {
    let mut kept = Vec::new();
    for job in jobs {
        if matches!(job, Job::SaveSettings(_)) {
            kept.retain(|earlier| !matches!(earlier, Job::SaveSettings(_)));
        }
        kept.push(job);
    }
    kept
}
