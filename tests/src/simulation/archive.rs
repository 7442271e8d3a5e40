//! A second machine, into which a player imports their exports again and again while its store fails.

use huebox_core::ports::{Arcade, Command, Failure, Imported, Reply};
use huebox_core::{Rng, Service, log};

use super::audit;
use super::chance::one_in;
use super::machine::Machine;

pub(super) struct Archive {
    machine: Machine,
    /// Every file that has been exported, oldest first.
    files: Vec<String>,
}

impl Archive {
    pub(super) fn new(rng: &mut Rng) -> Self {
        Self { machine: Machine::new(rng), files: Vec::new() }
    }

    /// Exports a machine's plays, and imports that file or an older one, here and back on that machine.
    pub(super) fn copy_from(&mut self, source: &Machine, rng: &mut Rng) {
        if let Reply::Exported(exported) = ask(source, Command::ExportPlays) {
            self.files.push(exported.text);
        }
        let file = if one_in(rng, 3) { rng.pick(&self.files) } else { self.files.last() };
        let Some(file) = file else { return };
        if let Some(imported) = import(source, file) {
            assert_eq!(imported.added, 0, "a machine's own export added to it");
        }

        self.machine.set_percent_failing(*rng.pick(&[0, 0, 10, 50]).unwrap());
        let logs_before = logs_in(&self.machine);
        match import(&self.machine, file) {
            Some(imported) => source.counts().imported += imported.added as u64,
            None => assert_eq!(logs_in(&self.machine), logs_before, "an import that failed changed the store"),
        }
    }

    /// Copies once more with no faults, and panics unless both machines then have the same plays, once each.
    pub(super) fn check_against(&self, source: &Machine) {
        source.mend();
        self.machine.mend();
        let Reply::Exported(exported) = ask(source, Command::ExportPlays) else { panic!("the export failed") };
        import(&self.machine, &exported.text).expect("nothing fails now");
        assert_eq!(logs_in(&self.machine), logs_in(source), "imports lost or doubled a play");
        source.counts().store_failures += self.machine.counts().store_failures;
    }
}

/// Starts the program on a machine, as `huebox export` does, and returns its answer to one command.
pub(super) fn ask(machine: &Machine, command: Command) -> Reply {
    let mut service = Service::new(machine.clone(), machine.clone(), machine.clone());
    service.submit(command);
    service.poll().expect("each command gets an update").reply
}

/// Returns `None` if the store failed.
fn import(machine: &Machine, file: &str) -> Option<Imported> {
    match ask(machine, Command::ImportPlays(file.to_owned())) {
        Reply::Imported(imported) => Some(imported),
        Reply::Failed(Failure::CannotImport(cause)) if cause.contains("a simulated fault") => None,
        other => panic!("{other:?}"),
    }
}

/// Returns the logs of a machine's plays in order, without those in which nothing has happened.
fn logs_in(machine: &Machine) -> Vec<String> {
    let mut logs = Vec::new();
    for (stored, play) in audit::replay_all(machine) {
        if !stored.lines.is_empty() || play.is_over() {
            logs.push(log::export(&play));
        }
    }
    logs.sort();
    logs
}
