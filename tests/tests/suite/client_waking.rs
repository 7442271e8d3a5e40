//! The gRPC client wakes its frontend, and never makes it wait.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use huebox_api_grpc::{Account, Client};
use huebox_core::ports::{Arcade, Command, Reply, Update};
use huebox_core::{Millis, Skill};
use huebox_tests::online::{self, ask};
use huebox_tests::{Network, setup};

use crate::waking::waker_and_wakes;

/// A test that has waited this long would have waited for ever.
const GIVE_UP_AFTER: Duration = Duration::from_secs(40);

/// A frontend that polls only when it has been woken.
struct Sleeper {
    client: Client,
    wakes: Receiver<()>,
}

impl Sleeper {
    fn new(mut client: Client) -> Self {
        let (waker, wakes) = waker_and_wakes();
        client.wake_with(waker);
        Self { client, wakes }
    }

    /// Sleeps until it is woken for an update that is wanted.
    #[track_caller]
    fn sleep_until(&mut self, is_wanted: impl Fn(&Update) -> bool) {
        let mut has_come = false;
        while !has_come {
            self.wakes.recv_timeout(GIVE_UP_AFTER).expect("the client did not wake its frontend");
            while let Some(update) = self.client.poll() {
                has_come |= is_wanted(&update);
            }
            assert_eq!(self.client.idle_for(), None, "a client with a waker needs no timer");
        }
    }
}

#[test]
fn a_frontend_is_woken_for_an_answer_and_for_what_happens_by_itself() {
    let server = online::server();
    let mut sleeper = Sleeper::new(online::client(server.address(), "Ann"));
    let ticket =
        sleeper.client.submit(Command::Start { setup: setup("switch versus"), seed: None, rival: Some(Skill::Good) });
    sleeper.sleep_until(|update| update.ticket == Some(ticket));
    // The rival's move comes with no ticket.
    sleeper.sleep_until(|update| update.ticket.is_none() && matches!(update.reply, Reply::Play(_)));
}

#[test]
fn a_frontend_is_woken_when_the_server_goes_and_when_it_comes_back() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::ZERO);
    let mut sleeper = Sleeper::new(online::client(network.address, "Ann"));
    let ticket = sleeper.client.submit(Command::Start { setup: setup("klink zen"), seed: None, rival: None });
    sleeper.sleep_until(|update| update.ticket == Some(ticket));
    network.cut();
    sleeper.sleep_until(|update| update.reply == Reply::Connected(false));
    network.mend();
    sleeper.sleep_until(|update| update.reply == Reply::Connected(true));
}

#[test]
fn a_new_waker_is_woken_at_once_since_an_update_may_be_waiting() {
    let server = online::server();
    let sleeper = Sleeper::new(online::client(server.address(), "Ann"));
    assert_eq!(sleeper.wakes.try_recv(), Ok(()));
}

#[test]
fn a_client_with_no_waker_asks_to_be_polled_on_a_timer() {
    let server = online::server();
    let mut client = online::client(server.address(), "Ann");
    assert_eq!(client.idle_for(), Some(Millis(250)));
    client.submit(Command::Overview);
    assert_eq!(client.idle_for(), Some(Millis(6)));
    ask(&mut client, Command::Overview);
    assert_eq!(client.idle_for(), Some(Millis(250)));
}

/// The client's thread is held where it would write the token to a disk. No call to the network can go on either.
#[test]
fn no_method_waits_while_the_clients_thread_is_held_up() {
    let server = online::server();
    let (held_sender, held) = mpsc::channel();
    let (release, released) = mpsc::channel();
    let released = Mutex::new(released);
    let keep = move |_token: &str| {
        held_sender.send(()).unwrap();
        // If a method below waited for this thread, it would give up, and no command would be answered.
        released.lock().unwrap().recv_timeout(GIVE_UP_AFTER).unwrap()
    };
    let account = Account { name: "Ann".to_owned(), token: None, keep: Box::new(keep) };
    let mut client = Client::connect(&server.address().to_string(), account).unwrap();
    let mut last_ticket = client.submit(Command::Overview);
    held.recv_timeout(GIVE_UP_AFTER).unwrap();

    let mut sleeper = Sleeper::new(client);
    for _ in 0..500 {
        last_ticket = sleeper.client.submit(Command::Overview);
        assert_eq!(sleeper.client.poll(), None);
        assert_eq!(sleeper.client.idle_for(), None);
    }

    release.send(()).unwrap();
    sleeper.sleep_until(|update| update.ticket == Some(last_ticket) && matches!(update.reply, Reply::Overview(_)));
}
