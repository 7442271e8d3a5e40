//! What a test calls in the browser. A failed assertion is logged to the console, and thrown.

use huebox_core::log;
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_store_browser::BrowserQueue;
use wasm_bindgen::prelude::*;

use crate::snapshot::snapshot_text;
use crate::store_contract::{LATEST, LOCAL, check_contract, saves};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = addArt)]
pub fn add_art(pack: &[u8]) -> bool {
    huebox_core::art::add_pack(pack)
}

#[wasm_bindgen]
pub fn snapshot(log: &str) -> Result<String, JsError> {
    Ok(snapshot_text(&log::replay(log.as_bytes())?))
}

/// Holds a store on IndexedDB to the contract, and then checks that another tab's store reads the same plays.
#[wasm_bindgen(js_name = checkStore)]
pub async fn check_store() -> Result<usize, String> {
    let first_tab = BrowserQueue::new("contract", 1);
    let mut written = first_tab.store().await?;
    check_contract(&mut written);

    let second_tab = BrowserQueue::new("contract", 2);
    let read = second_tab.store().await?;
    let mut compared = 0;
    for listing in [LATEST, Listing::Seated { player: LOCAL }, Listing::Seated { player: PlayerId(7) }] {
        assert_eq!(saves(&read, listing), saves(&written, listing));
        for save in saves(&read, listing) {
            assert_eq!(read.load(save), written.load(save));
            compared += 1;
        }
    }
    Ok(compared)
}
