//! Carries out the client's requests of its host, with the page's help.

use std::sync::mpsc::{self, Receiver, Sender};

use huebox_api_grpc::{Account, AddressError};
use huebox_client::{Client, HostRequest, ScreenKind, TransferProgress};
use huebox_core::art;
use huebox_text::text;

use crate::kept;
use crate::page::Page;

const PLAYS_FILE: &str = "huebox-plays.json";

pub(crate) struct Host {
    page: Page,
    waiting_connection: Option<WaitingConnection>,
    /// A connection sends on this when its new token could not be kept.
    token_was_lost: Sender<()>,
    lost_tokens: Receiver<()>,
    has_warned_of_settings: bool,
}

/// A server to connect to, and the name to register. It waits for the art, by which a server's rooms are known.
struct WaitingConnection {
    server: String,
    name: String,
}

impl Host {
    pub(crate) fn new(page: Page) -> Self {
        let (token_was_lost, lost_tokens) = mpsc::channel();
        Self { page, waiting_connection: None, token_was_lost, lost_tokens, has_warned_of_settings: false }
    }

    /// Does what the client has asked since the last call.
    pub(crate) fn serve(&mut self, client: &mut Client) {
        for request in client.take_host_requests() {
            self.carry_out(request, client);
        }
        if !art::is_whole() && !client.is_on(ScreenKind::Online) {
            // The player has not waited, and to connect later would close whatever they have gone on to.
            self.waiting_connection = None;
        }
        if let Some(WaitingConnection { server, name }) = self.waiting_connection.take_if(|_| art::is_whole()) {
            match self.connect(&server, name) {
                Ok(arcade) => client.connect(&server, Box::new(arcade)),
                Err(error) => client.fail_to_connect(error.to_string()),
            }
        }
        if self.lost_tokens.try_recv().is_ok() {
            client.warn(text!("browser-keeps-no-token"));
        }
    }

    fn carry_out(&mut self, request: HostRequest, client: &mut Client) {
        match request {
            HostRequest::SaveSettings(settings) => {
                if !kept::keep_settings(&settings) && !self.has_warned_of_settings {
                    self.has_warned_of_settings = true;
                    client.warn(text!("browser-keeps-no-settings"));
                }
            }
            HostRequest::SaveLog { name, log } => {
                let file_name = format!("{name}.jsonl");
                self.page.download(&file_name, &log);
                client.tell(text!("log-downloaded", name = file_name));
            }
            HostRequest::PlayClosed { .. } => self.page.ask_to_keep_storage(),
            HostRequest::PlayClosedWithSecretSeed => {}
            HostRequest::WritePlays { exported, .. } => {
                self.page.download(PLAYS_FILE, &exported.text);
                let summary = huebox_text::export_summary(&exported, &text!("plays-downloaded-to", name = PLAYS_FILE));
                client.report_transfer(TransferProgress::Done(summary));
            }
            HostRequest::ReadPlays { .. } => {
                // The player may close the browser's dialog without choosing a file.
                client.report_transfer(TransferProgress::NotBegun);
                self.page.pick_file_of_plays();
            }
            HostRequest::Copy(text) => self.page.copy(&text),
            HostRequest::Paste => self.page.paste(),
            HostRequest::StartServer { .. } => client.fail_to_connect(text!("host-about-with-no-server")),
            HostRequest::Connect { server, name } => {
                if !art::is_whole() {
                    client.tell(text!("connecting-after-art"));
                }
                self.waiting_connection = Some(WaitingConnection { server, name });
            }
        }
    }

    fn connect(&self, server: &str, name: String) -> Result<huebox_api_grpc::Client, AddressError> {
        let address = huebox_api_grpc::Client::address(server)?;
        let token = kept::token(&address);
        let token_was_lost = self.token_was_lost.clone();
        let keep = Box::new(move |new_token: &str| {
            if !kept::keep_token(&address, new_token) {
                let _ = token_was_lost.send(());
            }
        });
        huebox_api_grpc::Client::connect_by_own_name(server, Account { name, token, keep })
    }
}
