//! Goes onto a server to do something there, and off it again.

use huebox_core::ports::{Arcade, Command, Overview};
use huebox_text::text;

use super::state::Client;
use crate::backends::Purpose;
use crate::connection::{Connection, Intent, OwnServer, Progress, Server};
use crate::host_request::HostRequest;
use crate::link;
use crate::screen::ScreenKind;

impl Client {
    /// Closes whatever is open, and plays on a server from now on, until the player goes offline.
    pub fn connect(&mut self, address: &str, arcade: Box<dyn Arcade>) {
        self.take_connection(address, None, arcade);
    }

    /// Plays on the server that the host has started, unless the player has gone elsewhere meanwhile.
    pub fn connect_to_own_server(&mut self, address: &str, own: OwnServer, arcade: Box<dyn Arcade>) {
        if self.intent.as_ref().is_some_and(|intent| intent.server == Server::Own) {
            self.take_connection(address, Some(own), arcade);
        }
    }

    /// Says why the host could make no connection, and gives up what that was for.
    pub fn fail_to_connect(&mut self, cause: String) {
        self.intent = None;
        self.tell(cause);
    }

    fn take_connection(&mut self, address: &str, own: Option<OwnServer>, arcade: Box<dyn Arcade>) {
        let mut connection = Connection {
            address: address.to_owned(),
            is_reachable: None,
            is_being_tried: false,
            cut_off_since: None,
            own,
            is_for_one_match: false,
        };
        let intent = self.intent.take().filter(|intent| intent.server == connection.server());
        connection.is_for_one_match = intent.as_ref().is_some_and(|intent| intent.is_for_one_match);
        connection.is_being_tried = intent.as_ref().is_some_and(|intent| intent.command.is_none());
        self.close_everything();
        self.backends.set_online(Some(arcade));
        self.connection = Some(connection);
        self.intent = intent;
        // Any other command would first register a new player.
        if self.intent.as_ref().is_some_and(|intent| matches!(intent.command, Some(Command::LinkDevice(_)))) {
            self.send_intent();
        }
        self.join_overviews();
        self.refresh_overview();
    }

    pub(crate) fn disconnect(&mut self) {
        self.close_everything();
        self.drop_connection();
    }

    fn drop_connection(&mut self) {
        self.backends.set_online(None);
        self.connection = None;
        self.servers_overview = Overview::default();
        self.join_overviews();
        self.refresh_overview();
    }

    /// Closes what is open in the arcade that the client is about to leave.
    fn close_everything(&mut self) {
        let mut stack = Vec::new();
        if self.is_on(ScreenKind::Online) {
            stack.push(self.online_screen());
        }
        self.navigate(stack);
        self.handle_replies();
        self.servers_overview = Overview::default();
    }

    /// Goes offline if the player came for one match, and is neither in it nor on their way to it.
    pub(super) fn go_offline_after_one_match(&mut self) {
        let is_visit = self.connection.as_ref().is_some_and(|connection| connection.is_for_one_match);
        let is_joining = self.intent.is_some() || self.backends.current().awaits(&Purpose::JoinMatch);
        if is_visit && self.joined_match.is_none() && !is_joining {
            self.drop_connection();
        }
    }

    /// Goes offline if the player has given up waiting for a server that never answered, so that it holds no play up.
    pub(super) fn go_offline_after_a_failed_try(&mut self) {
        let is_being_tried = self.connection.as_ref().is_some_and(|connection| connection.is_being_tried);
        if is_being_tried && self.is_cut_off() && self.is_on(ScreenKind::Home) {
            self.drop_connection();
            self.tell(text!("server-never-answered"));
        }
    }

    /// Goes to the online screen, and from there to a server, unless that is the one that is connected.
    pub(crate) fn go_to_server(&mut self, intent: Intent) {
        self.navigate(vec![self.online_screen()]);
        if self.is_connected_to(&intent.server) {
            self.intent = Some(Intent { progress: Progress::Connecting, ..intent });
            self.send_intent();
            return;
        }
        if self.connection.is_some() {
            self.disconnect();
        }
        let needs_name = intent.progress == Progress::NeedsName;
        self.intent = Some(intent);
        if !needs_name {
            self.ask_host_to_connect();
        }
    }

    /// Has the host connect to the server that the player has set out for, by the name that they have now.
    pub(crate) fn ask_host_to_connect(&mut self) {
        let Some(intent) = &mut self.intent else {
            return;
        };
        intent.progress = Progress::Connecting;
        let name = self.settings.name.clone();
        let request = match intent.server.clone() {
            Server::Own => HostRequest::StartServer { name },
            Server::At(server) => HostRequest::Connect { server, name },
        };
        self.has_changed = true;
        self.ask_host(request);
    }

    pub(crate) fn intent(&self) -> Option<&Intent> {
        self.intent.as_ref()
    }

    fn is_connected_to(&self, server: &Server) -> bool {
        match (server, &self.connection) {
            (Server::Own, Some(connection)) => connection.own.is_some(),
            (Server::At(address), Some(_)) => {
                self.connected_server().is_some() && link::full_address(address) == self.connected_server()
            }
            (_, None) => false,
        }
    }

    /// Returns the address of the server that is connected, in full.
    pub(crate) fn connected_server(&self) -> Option<String> {
        link::full_address(&self.connection.as_ref()?.address)
    }

    /// Notes whether the server answers. When it does again, this asks for a new overview, since that may have changed.
    pub(super) fn set_reachable(&mut self, is_reachable: bool) {
        let was_cut_off = self.is_cut_off();
        let now = self.now();
        if let Some(connection) = &mut self.connection {
            connection.is_reachable = Some(is_reachable);
            connection.is_being_tried &= !is_reachable;
            connection.cut_off_since = if is_reachable { None } else { Some(now) };
        }
        if was_cut_off && is_reachable {
            self.refresh_overview();
        }
        if is_reachable {
            self.send_intent();
        }
    }

    /// Sends the command that the player has set out with, unless it has been sent.
    fn send_intent(&mut self) {
        let Some(intent) = self.intent.as_mut().filter(|intent| intent.progress == Progress::Connecting) else {
            return;
        };
        intent.progress = Progress::Sent;
        match intent.command.clone() {
            None => self.intent = None,
            Some(Command::Spectate(code)) => self.spectate(code),
            Some(command @ Command::Continue(_)) => self.request_play(command),
            Some(command @ Command::LinkDevice(_)) => self.ask_arcade(command, Purpose::LinkDevice),
            Some(command) => self.ask_arcade(command, Purpose::JoinMatch),
        }
    }

    /// Leaves a server that has somebody with the player's name, and asks them for another to go on with.
    pub(super) fn ask_for_another_name(&mut self) {
        let Some(connection) = &self.connection else {
            return;
        };
        let intent = self.intent.take().unwrap_or_else(|| Intent::new(connection.server(), None));
        self.navigate(vec![self.online_screen()]);
        self.drop_connection();
        self.intent = Some(Intent { progress: Progress::NeedsAnotherName(self.settings.name.clone()), ..intent });
    }

    /// Gives up what the player had set out to do, which the server has refused, and says why.
    pub(super) fn fail_intent(&mut self, cause: String) {
        let Some(intent) = self.intent.take() else {
            self.tell(cause);
            return;
        };
        match intent.command {
            Some(Command::Join(code)) if !self.is_cut_off() => {
                let was_rejoining = self.forget_last_match(&code);
                if was_rejoining {
                    self.warn(text!("match-cannot-be-rejoined"));
                } else {
                    self.tell(cause);
                }
            }
            // To stay would register a new player, which is what the code was meant to avoid.
            Some(Command::LinkDevice(_)) if self.servers_overview == Overview::default() => {
                self.drop_connection();
                self.tell(cause);
            }
            _ => self.tell(cause),
        }
    }
}
