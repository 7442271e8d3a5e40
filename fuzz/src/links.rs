//! Any message is refused with words for the player, or holds a link or an invitation that is safe to show and follow.

use huebox_client::{Client, Link, QrCode, Settings, menus};
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::{Challenge, Deal, Seed, Service, Setup};

const SITE: &str = "https://example.org/huebox/";

pub(crate) fn check(bytes: &[u8]) -> bool {
    let message = String::from_utf8_lossy(bytes);
    let clock = ManualClock::default();
    let service = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
    let mut client = Client::new(service, clock, Settings::default());
    // The code screen takes bare codes too, and links that lack their `http://`.
    menus::code::preview(&client, &message);

    let link = match Link::find_in(&message) {
        Ok(link) => link,
        Err(error) => {
            assert!(!error.words().is_empty());
            return false;
        }
    };
    let address = link.on_site(SITE);
    QrCode::of(&address);
    match &link {
        Link::Deal(_) | Link::Level(_) => assert_eq!(Link::find_in(&address).as_ref(), Ok(&link)),
        Link::Match(invitation) | Link::Watch(invitation) | Link::Device(invitation) => {
            assert!(!invitation.code.contains(char::is_control));
            // The link must lead to the very server that the player is shown.
            assert_eq!(huebox_api_grpc::Client::address(&invitation.server).unwrap(), invitation.server);
        }
    }
    // The client only asks its host to connect, and here it has none.
    client.follow(link);
    client.catch_up();
    true
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut fragments = vec![
        "level=match3-12".to_owned(),
        "match=AB12C".to_owned(),
        "watch=AB12C-DE34F&server=https%3A%2F%2Fexample.net%3A9".to_owned(),
        "device=AB12-CD34&server=[::1]:7".to_owned(),
    ];
    for setup in Setup::every_mode() {
        fragments.push(format!("play={}", Challenge { deal: Deal { setup, seed: Seed(1) }, to_beat: Some(900) }));
    }
    fragments.iter().map(|fragment| format!("Beat this: <{SITE}#{fragment}>.").into_bytes()).collect()
}
