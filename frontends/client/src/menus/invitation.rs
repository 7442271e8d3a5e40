//! An invitation to a match or to link a device: its code, its link, and who can use them.

use huebox_text::text;

use crate::client::Client;
use crate::connection::{Connection, OwnServer};
use crate::link::{Invitation, Link};

/// An invitation in the forms that the screen can show.
pub struct ShownInvitation {
    pub code: String,
    /// There is none if the server is one that only this machine can reach.
    pub link: Option<String>,
    /// The link again, unless it is known that a phone would find no game there.
    pub for_a_camera: Option<String>,
}

/// Returns the invitation to the player's match.
pub fn to_match(client: &Client) -> Option<ShownInvitation> {
    Some(with_code(client, &client.joined_match()?.lobby.code, Link::Match))
}

pub(super) fn with_code(client: &Client, code: &str, link_to: fn(Invitation) -> Link) -> ShownInvitation {
    let code = huebox_text::printable(code);
    let link = client.link_to_code(&code, link_to);
    let lacks_site = matches!(client.connection(), Some(Connection { own: Some(OwnServer { has_site: false }), .. }));
    ShownInvitation { code, for_a_camera: link.clone().filter(|_| !lacks_site), link }
}

/// Says who can reach the server that the match is on, and with what.
pub fn reach(client: &Client) -> String {
    let Some(connection) = client.connection() else {
        return String::new();
    };
    match connection.own {
        Some(_) if connection.is_on_this_machine() => text!("reach-own-without-network"),
        Some(OwnServer { has_site: true }) => text!("reach-own"),
        Some(OwnServer { has_site: false }) => text!("reach-own-without-site"),
        None if connection.is_on_this_machine() => text!("reach-this-computer"),
        None => text!("reach-server"),
    }
}
