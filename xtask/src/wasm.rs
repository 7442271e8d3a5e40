//! Finds a toolchain that can build for a browser, and runs cargo with it.

use std::env;
use std::ffi::OsString;

use anyhow::{Result, bail};
use xshell::{Cmd, Shell, cmd};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// The builds have a folder of their own, since the toolchain may not be the one that builds the rest.
const TARGET_FOLDER: &str = "target/wasm";
const CONDA_FOLDER: &str = "target/wasm/toolchain";
/// conda-forge's standard library works only with its compiler of the same version.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96"];
const PACKAGES: [&str; 4] = ["--package", "huebox-web", "--package", "huebox-in-browser"];

/// Where the modules are built.
pub(crate) const MODULES: &str = "target/wasm/wasm32-unknown-unknown/web";

pub(crate) struct Toolchain {
    /// The `PATH` on which its programs come first.
    path: OsString,
}

impl Toolchain {
    /// Gets the target from rustup or, where that cannot, a whole toolchain from conda-forge.
    pub(crate) fn get(shell: &Shell) -> Result<Self> {
        let usual_path = env::var_os("PATH").unwrap_or_default();
        let conda = shell.current_dir().join(CONDA_FOLDER);
        let has_conda = conda.join("lib/rustlib").join(TARGET).exists();
        if has_target(shell)? || (!has_conda && add_with_rustup(shell)) {
            return Ok(Self { path: usual_path });
        }
        if !has_conda {
            if cmd!(shell, "micromamba --version").quiet().read().is_err() {
                bail!("rustup cannot add the target {TARGET}. Install micromamba, which can get it from conda-forge");
            }
            shell.remove_path(&conda)?;
            cmd!(shell, "micromamba create --yes --quiet --prefix {conda} --channel conda-forge {CONDA_PACKAGES...}")
                .run()?;
        }
        let folders = [conda.join("bin")].into_iter().chain(env::split_paths(&usual_path));
        Ok(Self { path: env::join_paths(folders)? })
    }

    /// Returns one of cargo's commands, for the browser's crates. All have the site's profile, so that the lints use
    /// the macros and the build scripts that the site's build has compiled.
    pub(crate) fn cargo<'a>(&self, shell: &'a Shell, command: &str) -> Cmd<'a> {
        cmd!(shell, "cargo {command} --locked --profile web --target {TARGET} --target-dir {TARGET_FOLDER}")
            .args(PACKAGES)
            .env("PATH", &self.path)
    }
}

fn has_target(shell: &Shell) -> Result<bool> {
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    Ok(shell.path_exists(libraries))
}

fn add_with_rustup(shell: &Shell) -> bool {
    cmd!(shell, "rustup target add {TARGET}").ignore_stderr().run().is_ok()
}
