//! Follows links, and makes those that the player shares.

use huebox_core::ports::Command;
use huebox_text::text;

use super::state::{Client, Site};
use crate::connection::{Intent, Progress, Server};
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
            Link::Match(Invitation { server, code }) => {
                self.accept_invitation(Intent::for_one_match(Server::At(server), Command::Join(code)));
            }
            Link::Watch(Invitation { server, code }) => {
                self.accept_invitation(Intent::new(Server::At(server), Some(Command::Spectate(code))));
            }
            // A stranger's link must not make the player somebody else unasked.
            Link::Device(ref invitation) => {
                let typed = link.on_site(&format!("{}/", invitation.server));
                self.ask_to_navigate(vec![Screen::Code(CodeState { typed })]);
            }
        }
    }

    /// Follows a link that the player has typed. They have seen where it leads, so a deal starts and a device is linked
    /// at once.
    pub(crate) fn follow_typed(&mut self, link: Link) {
        match link {
            Link::Deal(challenge) => self.take_challenge(challenge),
            Link::Device(Invitation { server, code }) => {
                self.change_settings(|settings| settings.server.clone_from(&server));
                self.go_to_server(Intent::new(Server::At(server), Some(Command::LinkDevice(code))));
            }
            other => self.follow(other),
        }
    }

    /// Goes to an invitation's server, unless the player is in a play. One with no name is asked for it first, since a
    /// server keeps the first that it is given.
    fn accept_invitation(&mut self, mut intent: Intent) {
        if self.is_in_a_play_or_match() {
            self.tell(text!("link-must-wait"));
            return;
        }
        if let Server::At(server) = &intent.server {
            self.change_settings(|settings| settings.server.clone_from(server));
        }
        if self.settings.name.trim().is_empty() {
            intent.progress = Progress::NeedsName;
        }
        self.go_to_server(intent);
    }

    /// Returns the server that a code with no link is for: the one that the player is on, or was last on or bound for.
    pub(crate) fn server_for_codes(&self) -> Option<String> {
        if let Some(Intent { server: Server::At(address), .. }) = &self.intent {
            return link::full_address(address);
        }
        let chosen = self.chosen_server().filter(|address| *address != USUAL_SERVER);
        self.connected_server().or_else(|| link::full_address(chosen?))
    }

    /// Returns the address that the player has typed, or else that of the server that hosts the page.
    pub(crate) fn chosen_server(&self) -> Option<&str> {
        let typed = Some(self.settings.server.as_str()).filter(|typed| !typed.trim().is_empty());
        typed.or_else(|| self.site.as_ref()?.server.as_deref())
    }

    /// Returns a link's address on this site, or else on the server that is connected, if others can reach that.
    pub(crate) fn address_of(&self, link: &Link) -> Option<String> {
        if let Some(site) = &self.site {
            return Some(link.on_site(&site.address));
        }
        let is_reachable_by_others = self
            .connection
            .as_ref()
            .is_some_and(|connection| connection.own.is_some() || !connection.is_on_this_machine());
        let server = self.connected_server().filter(|_| is_reachable_by_others)?;
        Some(link.on_site(&format!("{server}/")))
    }

    /// Returns the address of a link to a code on the server that is connected, if others can reach that.
    pub(crate) fn link_to_code(&self, code: &str, link_to: fn(Invitation) -> Link) -> Option<String> {
        self.address_of(&link_to(Invitation { server: self.connected_server()?, code: code.to_owned() }))
    }
}
