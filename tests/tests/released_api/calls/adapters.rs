//! Calls on the SQLite store and the gRPC client.

use std::error::Error;
use std::path::Path;

use huebox_api_grpc::{Account, AddressError, Client};
use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::ports::{Arcade, Command, Reply, StoreError};
use huebox_core::{GameId, Service};
use huebox_store_sqlite::SqliteStore;

use super::ports::{ask, start_and_move};
use crate::pins::{implements, typed};

implements!(SqliteStore: Send);
implements!(Client: Arcade, Send);
implements!(Account: Send, Sync);
implements!(AddressError: Error, Send, Sync);

fn service_on(path: &Path) -> Result<Service, StoreError> {
    let store: SqliteStore = SqliteStore::open(path)?;
    assert_eq!(store.set_aside(), None::<&Path>);
    Ok(Service::new(ManualClock::default(), CountingEntropy(1), store))
}

#[test]
fn a_play_in_sqlite_waits_for_the_next_run() -> Result<(), StoreError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huebox.sqlite");
    start_and_move(&mut service_on(&path)?);

    let Reply::Overview(overview) = ask(&mut service_on(&path)?, Command::Overview) else { panic!("no overview came") };
    assert_eq!(overview.waiting(GameId::Match3).unwrap().outcome.moves, 1);
    Ok(())
}

#[test]
fn a_client_completes_an_address_and_refuses_a_bad_one() {
    let address: Result<String, AddressError> = Client::address("127.0.0.1");
    assert_eq!(address.unwrap(), "http://127.0.0.1:50051");

    let account = Account { name: "Ana".to_owned(), token: None, keep: Box::new(|_token: &str| {}) };
    let account = Account {
        name: typed::<String>(account.name),
        token: typed::<Option<String>>(account.token),
        keep: typed::<Box<dyn Fn(&str) + Send + Sync>>(account.keep),
    };
    let client: Result<Client, AddressError> = Client::connect("no such address", account);
    assert!(client.is_err());
}
