//! A file of plays is refused and adds nothing, or adds plays that can be shown, exported and imported again.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::ports::{Arcade, Command, Exported, Failure, Imported, Reply};
use huebox_core::{Service, log};
use serde_json::json;

use crate::plays::sample_plays;

/// A sample has this many lines of a bot's log.
const SAMPLE_LINES: usize = 8;

pub(crate) fn check(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut service = Service::new(ManualClock::default(), CountingEntropy(1), MemoryStore::default());
    let Some(first) = import(&mut service, &text) else {
        assert_eq!(export(&mut service).plays, 0);
        return false;
    };
    assert_eq!(import(&mut service, &text), Some(Imported { added: 0, already_here: first.added }));

    let exported = export(&mut service);
    assert_eq!(exported.left_out, 0);
    assert_eq!(import(&mut service, &exported.text), Some(Imported { added: 0, already_here: exported.plays }));
    for command in [Command::Overview, Command::Lifetime, Command::MedalCounts] {
        assert!(!matches!(ask(&mut service, command), Reply::Failed(_)));
    }
    true
}

fn ask(service: &mut Service, command: Command) -> Reply {
    service.submit(command);
    service.poll().unwrap().reply
}

/// Returns `None` if the text is refused.
fn import(service: &mut Service, text: &str) -> Option<Imported> {
    match ask(service, Command::ImportPlays(text.to_owned())) {
        Reply::Imported(imported) => Some(imported),
        Reply::Failed(Failure::CannotImport(_)) => None,
        other => panic!("{other:?}"),
    }
}

fn export(service: &mut Service) -> Exported {
    let Reply::Exported(exported) = ask(service, Command::ExportPlays) else { panic!("the export failed") };
    exported
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for play in sample_plays() {
        let log: String = log::export(&play).split_inclusive('\n').take(SAMPLE_LINES).collect();
        let plain = json!({ "date": 1_800_000_000_000_u64, "log": log });
        let with_all_fields =
            json!({ "date": 5, "name": "Ada", "day": 20_800, "late": true, "rival": "good", "log": log });
        samples.push(json!({ "huebox_plays": 1, "plays": [plain, with_all_fields] }).to_string().into_bytes());
    }
    samples
}
