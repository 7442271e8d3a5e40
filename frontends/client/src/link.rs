//! Links to a deal, a level, a match or a play to watch, and those that link a device.
//!
//! All that a link says comes after its `#`, so that any static host can serve it.

use std::collections::BTreeMap;

use http::Uri;
use huebox_core::{Challenge, CodeError, Setup};
use huebox_text::text;

use crate::screen::JourneyState;

const HTTP_PORT: u16 = 80;
const HTTPS_PORT: u16 = 443;
/// A server's address that is typed with neither a port nor `https` has this port.
const USUAL_SERVER_PORT: u16 = 50051;
/// No link that the game makes has nearly this many bytes, and a much longer one would be slow to show.
const LONGEST_LINK: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// A deal, with any result to beat.
    Deal(Challenge),
    Level(JourneyState),
    Match(Invitation),
    Watch(Invitation),
    /// Makes this device one of a player's.
    Device(Invitation),
}

/// A code that only one server knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The server's address, as `scheme://host:port`.
    pub server: String,
    pub code: String,
}

/// Why a text gives no link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It has no web address in it.
    NoAddress,
    /// The address leads to nothing in the game.
    Unknown,
    TooLong,
    Code(CodeError),
    NoSuchLevel,
    BadServer,
}

impl Link {
    /// Reads a link that may stand among other words, as it does in a message that a player has shared.
    pub fn find_in(message: &str) -> Result<Self, LinkError> {
        let start = ["https://", "http://"].into_iter().filter_map(|scheme| message.find(scheme)).min();
        let start = start.ok_or(LinkError::NoAddress)?;
        let word = message[start..].split_whitespace().next().unwrap_or_default();
        // A full stop, a quotation mark or a bracket may follow it.
        let address = word.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        if address.len() > LONGEST_LINK {
            return Err(LinkError::TooLong);
        }
        let (site, fragment) = address.split_once('#').ok_or(LinkError::Unknown)?;

        let fields: BTreeMap<_, _> = form_urlencoded::parse(fragment.as_bytes()).collect();
        let invitation = |code: &str| {
            let server = match fields.get("server") {
                Some(server) => full_address(server),
                None => origin_of(site),
            };
            Ok(Invitation { server: server.ok_or(LinkError::BadServer)?, code: huebox_text::printable(code) })
        };
        if let Some(code) = fields.get("play") {
            code.parse().map(Self::Deal).map_err(LinkError::Code)
        } else if let Some(level) = fields.get("level") {
            read_level(level).map(Self::Level).ok_or(LinkError::NoSuchLevel)
        } else if let Some(code) = fields.get("match") {
            invitation(code).map(Self::Match)
        } else if let Some(code) = fields.get("watch") {
            invitation(code).map(Self::Watch)
        } else if let Some(code) = fields.get("device") {
            invitation(code).map(Self::Device)
        } else {
            Err(LinkError::Unknown)
        }
    }

    /// Reads a link as [`find_in`](Self::find_in) does, or one that somebody has typed without its `http://`.
    pub(crate) fn typed(text: &str) -> Result<Self, LinkError> {
        match Self::find_in(text) {
            Err(LinkError::NoAddress) if text.contains("/#") => Self::find_in(&format!("http://{}", text.trim())),
            found => found,
        }
    }

    /// Returns the link's address on a site. It names a server only if that is not the site's own host.
    pub fn on_site(&self, site: &str) -> String {
        let mut fields = form_urlencoded::Serializer::new(String::new());
        match self {
            Self::Deal(challenge) => fields.append_pair("play", &challenge.to_string()),
            Self::Level(JourneyState { game, level }) => fields.append_pair("level", &format!("{game}-{level}")),
            Self::Match(invitation) => fields.append_pair("match", &invitation.code),
            Self::Watch(invitation) => fields.append_pair("watch", &invitation.code),
            Self::Device(invitation) => fields.append_pair("device", &invitation.code),
        };
        if let Self::Match(invitation) | Self::Watch(invitation) | Self::Device(invitation) = self
            && origin_of(site).as_ref() != Some(&invitation.server)
        {
            fields.append_pair("server", &invitation.server);
        }
        format!("{site}#{}", fields.finish())
    }
}

impl LinkError {
    pub fn words(self) -> String {
        match self {
            Self::NoAddress | Self::Unknown => text!("link-error-unknown"),
            Self::TooLong => text!("link-error-too-long", most = LONGEST_LINK),
            Self::Code(error) => huebox_text::code_error(error),
            Self::NoSuchLevel => text!("link-error-level"),
            Self::BadServer => text!("link-error-server"),
        }
    }
}

fn read_level(text: &str) -> Option<JourneyState> {
    let (game, level) = text.rsplit_once('-')?;
    let state = JourneyState { game: game.parse().ok()?, level: level.parse().ok()? };
    Setup::of_level(state.game, state.level).map(|_| state)
}

/// Returns the `scheme://host:port` of a page's address.
pub(crate) fn origin_of(page: &str) -> Option<String> {
    with_port(page, HTTP_PORT)
}

/// Returns a server's address, however it was typed, as `scheme://host:port`.
pub(crate) fn full_address(typed: &str) -> Option<String> {
    let typed = typed.trim();
    let with_scheme = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
    with_port(&with_scheme, USUAL_SERVER_PORT)
}

fn with_port(address: &str, usual_http_port: u16) -> Option<String> {
    let uri: Uri = address.parse().ok()?;
    let scheme = uri.scheme_str()?;
    let usual_port = match scheme {
        "http" => usual_http_port,
        "https" => HTTPS_PORT,
        _ => return None,
    };
    let host = uri.host().filter(|host| !host.is_empty())?;
    // Anything beside the host but a port, such as a number that is too high, would lead to another server than it says.
    let port = match uri.authority()?.as_str().strip_prefix(host)? {
        "" => usual_port,
        after_host => after_host.strip_prefix(':')?.parse().ok()?,
    };
    Some(format!("{scheme}://{}:{port}", host.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use huebox_core::{Deal, GameId, Seed};

    use super::*;

    fn invitation(server: &str) -> Invitation {
        Invitation { server: server.to_owned(), code: "AB12-CD34".to_owned() }
    }

    #[test]
    fn each_kind_of_link_is_written_as_the_manual_says_and_read_back() {
        let challenge = Challenge { deal: Deal { setup: Setup::new(GameId::Klink), seed: Seed(5) }, to_beat: Some(9) };
        for (link, fragment) in [
            (Link::Deal(challenge.clone()), format!("play={challenge}")),
            (Link::Level(JourneyState { game: GameId::Match3, level: 12 }), "level=match3-12".to_owned()),
            (Link::Match(invitation("http://a.test:80")), "match=AB12-CD34".to_owned()),
            (Link::Device(invitation("http://a.test:80")), "device=AB12-CD34".to_owned()),
            (Link::Watch(invitation("https://b.test:9")), "watch=AB12-CD34&server=https%3A%2F%2Fb.test%3A9".to_owned()),
        ] {
            let address = link.on_site("http://a.test/games/");
            assert_eq!(address, format!("http://a.test/games/#{fragment}"));
            for message in [address.clone(), format!("Come (<{address}>).\r\n"), format!("“{address}” is it")] {
                assert_eq!(Link::find_in(&message), Ok(link.clone()), "{message}");
            }
        }
    }

    #[test]
    fn a_server_may_be_written_into_a_link_as_it_would_be_typed() {
        for (typed, server) in [("https://b.test", "https://b.test:443"), ("B.test", "http://b.test:50051")] {
            let link = Link::find_in(&format!("http://a.test/#match=AB12-CD34&server={typed}"));
            assert_eq!(link, Ok(Link::Match(invitation(server))));
        }
    }

    #[test]
    fn a_bad_link_is_refused_for_its_cause() {
        for (text, error) in [
            ("AB12-CD34", LinkError::NoAddress),
            ("https://a.test/", LinkError::Unknown),
            ("https://a.test/#top", LinkError::Unknown),
            ("https://a.test/#play=AB12-CD34", LinkError::Code(CodeError::Mistyped)),
            ("https://a.test/#level=klink-0", LinkError::NoSuchLevel),
            ("https://a.test/#level=klink-99999999999", LinkError::NoSuchLevel),
            ("https://a.test/#level=kromatika-1", LinkError::NoSuchLevel),
            ("https://a.test/#match=A&server=ftp://b.test", LinkError::BadServer),
            ("https://a.test/#match=A&server=b.test:99999", LinkError::BadServer),
            (&format!("https://a.test/#device={}", "A".repeat(LONGEST_LINK)), LinkError::TooLong),
            ("https://a.test/#match=A&server=h[::q]:7", LinkError::BadServer),
            ("https://#match=A", LinkError::BadServer),
        ] {
            assert_eq!(Link::find_in(text), Err(error), "{text}");
        }
    }
}
