//! Follows links, and makes those that the player shares.

use huebox_core::ports::Command;
use huebox_text::text;

use super::state::{Client, Site};
use crate::backends::Purpose;
use crate::host_request::HostRequest;
use crate::link::{self, Invitation, Link};
use crate::screen::{CodeState, Screen};
use crate::settings::USUAL_SERVER;

impl Client {
    /// Tells the client that it runs on a page. `address` is the page's, without any `#`.
    pub fn run_on_site(&mut self, address: String, is_hosted_by_server: bool) {
        let server = link::origin_of(&address).filter(|_| is_hosted_by_server);
        if self.settings.server == USUAL_SERVER {
            self.settings.server = server.clone().unwrap_or_default();
        }
        self.site = Some(Site { address, server });
    }

    pub(crate) fn site(&self) -> Option<&Site> {
        self.site.as_ref()
    }

    /// Goes where a link leads. A deal or a level is only shown, so that no clock starts before the player is ready.
    pub fn follow(&mut self, link: Link) {
        match link {
            Link::Deal(challenge) => {
                self.ask_to_navigate(vec![Screen::Code(CodeState { typed: challenge.to_string() })]);
            }
            Link::Level(state) => self.show_map(state),
            Link::Match(Invitation { server, code }) => self.accept_invitation(server, Command::Join(code)),
            Link::Watch(Invitation { server, code }) => self.accept_invitation(server, Command::Spectate(code)),
        }
    }

    /// Returns whether the player has come by an invitation, and has yet to connect to its server.
    pub(crate) fn is_invited(&self) -> bool {
        self.after_connecting.as_ref().is_some_and(|(server, _)| *server == self.settings.server)
    }

    /// A server keeps the name that a player first comes with, so one who has none is asked for it first.
    fn accept_invitation(&mut self, server: String, command: Command) {
        if self.play.as_ref().is_some_and(|play| !play.is_over()) || self.joined_match.is_some() {
            self.tell(text!("link-must-wait"));
            return;
        }
        self.navigate(vec![self.online_screen()]);
        if self.connected_server() == Some(server.clone()) {
            self.send_to_server(command);
            return;
        }
        if self.connection.is_some() {
            self.disconnect();
        }
        self.change_settings(|settings| settings.server.clone_from(&server));
        self.after_connecting = Some((server.clone(), command));
        if !self.settings.name.trim().is_empty() {
            self.ask_to_connect(server);
        }
    }

    pub(crate) fn ask_to_connect(&mut self, server: String) {
        self.ask_host(HostRequest::Connect { server, name: self.settings.name.clone() });
    }

    pub(super) fn send_to_server(&mut self, command: Command) {
        match command {
            Command::Join(_) => self.ask_arcade(command, Purpose::JoinMatch),
            Command::Spectate(code) => self.spectate(code),
            _ => self.request_play(command),
        }
    }

    fn connected_server(&self) -> Option<String> {
        link::full_address(&self.connection.as_ref()?.address)
    }

    /// Returns a link's address on this site, or else on the server that is connected, if others can reach that.
    pub(crate) fn address_of(&self, link: &Link) -> Option<String> {
        if let Some(site) = &self.site {
            return Some(link.on_site(&site.address));
        }
        let is_reachable_by_others =
            self.connection.as_ref().is_some_and(|connection| !connection.is_on_this_machine());
        let server = self.connected_server().filter(|_| is_reachable_by_others)?;
        Some(link.on_site(&format!("{server}/")))
    }

    /// Returns an invitation to the server that is connected.
    pub(crate) fn invitation(&self, code: &str) -> Option<Invitation> {
        Some(Invitation { server: self.connected_server()?, code: code.to_owned() })
    }
}
