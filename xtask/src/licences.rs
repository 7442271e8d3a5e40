//! Gathers the licences of all that is compiled into the binary and the site.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::wasm;

const TYPEFACE_PACKAGE: &str = "damascene-fonts-inter";

/// How the name of a file with a licence in it may begin, in capitals.
const LICENCE_FILE_STARTS: [&str; 4] = ["LICEN", "COPYING", "NOTICE", "UNLICENSE"];

pub(crate) struct Licences {
    /// The text of every library's licences, each under a heading.
    pub(crate) of_libraries: String,
    pub(crate) typeface_file: PathBuf,
}

/// Reads the licences of the libraries that the site has, and the binary when it is built for `target`.
pub(crate) fn gather(shell: &Shell, target: &str) -> Result<Licences> {
    let mut shipped = libraries_in(shell, "huebox", target)?;
    shipped.extend(libraries_in(shell, "huebox-web", wasm::TARGET)?);
    let platforms = ["--filter-platform", target, "--filter-platform", wasm::TARGET];
    let metadata = cmd!(shell, "cargo metadata --locked --format-version 1 {platforms...}").read()?;
    let metadata: Value = metadata.parse()?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;

    let mut of_libraries = String::new();
    let mut typeface_file = PathBuf::new();
    for package in packages {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        let is_our_own = package["source"].is_null();
        if is_our_own || !shipped.contains(&title) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        of_libraries += &format!("======== {title}: {} {}\n\n", field("license"), field("repository"));
        of_libraries += &licence_texts(shell, &folder)?;
        if field("name") == TYPEFACE_PACKAGE {
            typeface_file = folder.join("fonts/LICENSE-Inter.txt");
        }
    }
    ensure!(typeface_file.is_file(), "the typeface's licence is not where it was");
    Ok(Licences { of_libraries, typeface_file })
}

/// Returns each library's name and version, such as `serde v1.0.0`.
fn libraries_in(shell: &Shell, package: &str, target: &str) -> Result<BTreeSet<String>> {
    let tree =
        cmd!(shell, "cargo tree --locked --package {package} --target {target} --edges normal --prefix none").read()?;
    // A line may go on with a remark in brackets.
    let titles = tree.lines().filter_map(|line| line.split(" (").next());
    Ok(titles.map(str::to_owned).collect())
}

/// Returns the text of each licence file in a package's folder, one after another.
fn licence_texts(shell: &Shell, folder: &Path) -> Result<String> {
    let mut texts = String::new();
    for file in shell.read_dir(folder)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if file.is_file() && LICENCE_FILE_STARTS.iter().any(|start| name.starts_with(start)) {
            let bytes = shell.read_binary_file(file)?;
            texts += &String::from_utf8_lossy(&bytes);
            texts += "\n";
        }
    }
    Ok(texts)
}
