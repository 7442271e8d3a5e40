//! Puts the browser's static site together, for `cargo xtask web`. It runs in the workspace's root.
//!
//! `site MODULES PACKS` reads the wasm modules in one folder and the art's packs in another. It writes `target/web`, the
//! module's types for TypeScript in `target/web-types`, and the tests' own module in `target/web-checks`.

mod compress;
mod files;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::Files;

const SOURCE: &str = "frontends/web/site";
const SITE: &str = "target/web";
const TYPES: &str = "target/web-types";
const CHECKS: &str = "target/web-checks";
/// A version is named by this many bytes of its hash.
const VERSION_BYTES: usize = 6;

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [modules, packs] = &arguments[..] else { bail!("give the folder of the modules, and that of the packs") };
    bind(&modules.join("huebox_web.wasm"), "huebox", TYPES)?;
    bind(&modules.join("huebox_in_browser.wasm"), "checks", CHECKS)?;

    let mut sources = files::read_all(Path::new(SOURCE))?;
    sources.insert("icons/huebox.svg".to_owned(), fs::read("packaging/huebox.svg")?);
    for name in ["huebox.js", "huebox_bg.wasm"] {
        sources.insert(format!("app/{name}"), fs::read(Path::new(TYPES).join(name))?);
    }
    for (name, pack) in files::read_all(packs)? {
        sources.insert(format!("app/{name}"), pack);
    }
    let mut site = with_version(sources)?;
    compress::add_copies(&mut site)?;
    files::replace_all(Path::new(SITE), &site)
}

/// Writes a module that a page can load, with the script that loads it.
fn bind(module: &Path, name: &str, folder: &str) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true).omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder).with_context(|| format!("cannot bind {}", module.display()))
}

/// Moves all that is under `app` into a folder that is named by the whole site's hash, so that it can be cached for
/// ever, and tells the page and the service worker of it.
fn with_version(sources: Files) -> Result<Files> {
    let version = version_of(&sources);
    let app = format!("app/{version}");
    let mut site = Files::new();
    for (path, bytes) in sources {
        match path.strip_prefix("app/") {
            Some(name) => site.insert(format!("{app}/{name}"), bytes),
            None => site.insert(path, bytes),
        };
    }

    let mut preloads = Vec::new();
    // Some hosts answer `index.html` with a redirect, which a service worker cannot serve, so it keeps the folder.
    let mut to_keep = vec!["./".to_owned()];
    for path in site.keys() {
        if path.starts_with(&app) && path.ends_with(".js") && !path.ends_with("-worker.js") {
            preloads.push(format!(r#"<link rel="modulepreload" href="{path}">"#));
        }
        if path != "index.html" && path != "service-worker.js" {
            to_keep.push(path.clone());
        }
    }
    fill_in(&mut site, "index.html", "{{app}}", &app)?;
    fill_in(&mut site, "index.html", "{{module preloads}}", &preloads.join("\n    "))?;
    fill_in(&mut site, "service-worker.js", "{{version}}", &version)?;
    fill_in(&mut site, "service-worker.js", "{{files}}", &to_keep.join(" "))?;
    Ok(site)
}

fn version_of(sources: &Files) -> String {
    let mut hasher = Sha256::new();
    for (path, bytes) in sources {
        hasher.update(path);
        hasher.update(Sha256::digest(bytes));
    }
    hasher.finalize()[..VERSION_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn fill_in(site: &mut Files, path: &str, blank: &str, value: &str) -> Result<()> {
    let bytes = site.get_mut(path).with_context(|| format!("the site has no {path}"))?;
    *bytes = str::from_utf8(bytes)?.replace(blank, value).into_bytes();
    Ok(())
}
