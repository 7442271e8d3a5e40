//! Builds the browser's site, serves it, and lints its code.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::wasm::{MODULES, Toolchain};

pub(crate) const SITE: &str = "target/web";

#[derive(Args)]
pub(crate) struct Web {
    /// Then serve it, with a server to play online on
    #[arg(long)]
    serve: bool,
    /// The port on loopback to serve it on
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
}

impl Web {
    pub(crate) fn run(self, shell: &Shell) -> Result<()> {
        build(shell)?;
        println!("built {SITE}");
        if self.serve {
            let listen = format!("127.0.0.1:{}", self.port);
            let flags = ["--web", SITE, "--listen", &listen, "--database", "target/web-server.sqlite"];
            cmd!(shell, "cargo run --quiet --package huebox --no-default-features -- serve {flags...}").run()?;
        }
        Ok(())
    }
}

pub(crate) fn build(shell: &Shell) -> Result<()> {
    let cargo = Toolchain::get(shell)?.cargo(shell, "build");
    let messages = cargo.args(["--message-format", "json-render-diagnostics"]).read()?;
    let packs = folder_of_packs(&messages).context("the core's build has left no packs of art")?;
    cmd!(shell, "cargo run --quiet --locked --package huebox-site -- {MODULES} {packs}").run()?;
    Ok(())
}

/// Returns the folder in which the core's build script has put the packs, from cargo's messages.
fn folder_of_packs(messages: &str) -> Option<PathBuf> {
    let parsed = messages.lines().filter_map(|line| line.parse::<Value>().ok());
    let mut ours = parsed.filter(|message| message["package_id"].as_str().is_some_and(|id| id.contains("huebox-core")));
    ours.find_map(|message| Some(PathBuf::from(message["out_dir"].as_str()?).join("packs")))
}

/// Builds all that the tests open in a browser: the site, and the example in TypeScript.
pub(crate) fn set_up(shell: &Shell) -> Result<()> {
    build(shell)?;
    cmd!(shell, "npm ci --no-audit --no-fund").run()?;
    cmd!(shell, "npm run --silent example").run()?;
    Ok(())
}

/// Lints the Rust that is built only for a browser, and all the JavaScript and TypeScript.
pub(crate) fn lint(shell: &Shell) -> Result<()> {
    Toolchain::get(shell)?.cargo(shell, "clippy").args(["--", "--deny", "warnings"]).run()?;
    cmd!(shell, "npm run --silent check").run()?;
    Ok(())
}
