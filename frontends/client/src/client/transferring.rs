//! Takes an export from the store to the host, and an import from the host to the store.

use huebox_core::ports::{Command, Exported, Imported};
use huebox_text::text;

use super::state::Client;
use crate::backends::Purpose;
use crate::host_request::HostRequest;
use crate::screen::{Screen, TransferProgress};

impl Client {
    pub(crate) fn export_plays(&mut self, path: String) {
        if self.must_wait_for_art() {
            return;
        }
        self.report_transfer(TransferProgress::Working);
        self.backends.local.ask(Command::ExportPlays, Purpose::ExportPlays(path));
    }

    pub(crate) fn import_plays(&mut self, path: String) {
        if self.must_wait_for_art() {
            return;
        }
        self.report_transfer(TransferProgress::Working);
        self.ask_host(HostRequest::ReadPlays { path });
    }

    /// Takes the text of a file of plays, in answer to [`HostRequest::ReadPlays`].
    pub fn take_plays_file(&mut self, text: String) {
        self.backends.local.ask(Command::ImportPlays(text), Purpose::ImportPlays);
    }

    /// Shows how an export or an import stands: on its screen, or in a notice if the player has left that.
    pub fn report_transfer(&mut self, progress: TransferProgress) {
        self.has_changed = true;
        match (self.screen_mut(), progress) {
            (Some(Screen::Transfer(state)), progress) => state.progress = progress,
            (_, TransferProgress::Done(words) | TransferProgress::Failed(words)) => self.warn(words),
            _ => {}
        }
    }

    pub(super) fn take_export(&mut self, exported: Exported, path: String) {
        self.ask_host(HostRequest::WritePlays { path, exported });
    }

    pub(super) fn take_import(&mut self, imported: Imported) {
        let words = text!("plays-imported", added = imported.added, already = imported.already_here);
        self.report_transfer(TransferProgress::Done(words));
        self.refresh_overview();
    }
}
