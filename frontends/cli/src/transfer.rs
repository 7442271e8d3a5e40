//! `export` and `import`, which move all of a player's plays through a file.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};
use huebox_core::ports::{Command, Reply};
use huebox_core::{MemoryStore, Service};
use huebox_text::text;

use crate::data_folder::{self, ask};
use crate::output::{is_dash, print};
use crate::system::{SystemClock, SystemEntropy};

/// Writes every play to a file, or to standard output. It makes no database where there is none.
pub(crate) fn export(file: &Path, may_replace: bool) -> Result<()> {
    let has_contents = !is_dash(file) && file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if has_contents && !may_replace {
        bail!("{} is there already: give another name, or --force to replace it", file.display());
    }
    let mut service = match data_folder::existing_service()? {
        Some(service) => service,
        None => service_with_no_plays(),
    };
    let Some(Reply::Exported(exported)) = ask(&mut service, Command::ExportPlays)? else {
        bail!("the plays cannot be read");
    };
    if is_dash(file) {
        if exported.left_out > 0 {
            crate::output::warn(&huebox_files::describe_export(&exported, file));
        }
        return print(exported.text);
    }
    huebox_files::replace_and_sync(file, exported.text.as_bytes())?;
    print(huebox_files::describe_export(&exported, file) + "\n")
}

/// Adds the plays of a file, or of standard input.
pub(crate) fn import(file: &Path) -> Result<()> {
    let text = if is_dash(file) {
        huebox_files::read_plays_from(io::stdin()).context("cannot read standard input")?
    } else {
        huebox_files::read_plays(file)?
    };
    let import_into = |service: &mut Service| {
        let reply = ask(service, Command::ImportPlays(text.clone()));
        reply.with_context(|| format!("nothing was imported from {}", file.display()))
    };
    let mut service = match data_folder::existing_service()? {
        Some(service) => service,
        None => {
            // The file is tried first, so that a bad one does not even leave an empty database behind.
            import_into(&mut service_with_no_plays())?;
            data_folder::service()?
        }
    };
    let Some(Reply::Imported(imported)) = import_into(&mut service)? else {
        bail!("the plays cannot be stored");
    };
    print(text!("plays-imported", added = imported.added, already = imported.already_here) + "\n")
}

fn service_with_no_plays() -> Service {
    Service::new(SystemClock::start(), SystemEntropy, MemoryStore::default())
}
