//! Tests of the site in real Chromium, served by the real binary. `cargo xtask setup` builds what they open.

mod core_in_wasm;
#[path = "../binary/hosted.rs"]
mod hosted;
mod hosting;
mod invited;
mod keeping;
mod links;
mod offline;
mod on_server;
mod online;
mod page;
#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "../binary/process.rs"]
mod process;
#[allow(dead_code, unused_imports, reason = "the other tests use the rest")]
#[path = "../binary/served.rs"]
mod served;
mod site;
mod touch;
