//! Copies the open play's codes to the clipboard.

use huebox_core::ports::Snapshot;
use huebox_text::text;

use crate::client::Client;
use crate::host_request::HostRequest;

/// Copies the code of the deal, unless its seed is a secret.
pub(super) fn copy_share_code(client: &mut Client) {
    if let Some(deal) = client.snapshot().and_then(Snapshot::deal) {
        let code = deal.to_string();
        client.tell(text!("copied-share-code", code = &code));
        client.ask_host(HostRequest::Copy(code));
    }
}

pub(super) fn copy_spectator_code(client: &mut Client) {
    if let Some(hosting) = client.snapshot().and_then(|snapshot| snapshot.hosting.as_ref()) {
        let code = huebox_text::printable(&hosting.spectator_code);
        client.tell(text!("copied-spectator-code", code = &code));
        client.ask_host(HostRequest::Copy(code));
    }
}
