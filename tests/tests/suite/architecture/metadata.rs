//! What cargo knows of the workspace's packages.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub(super) name: String,
    pub(super) dependencies: Vec<Dependency>,
    pub(super) targets: Vec<Target>,
}

#[derive(Deserialize)]
pub(super) struct Dependency {
    pub(super) name: String,
    /// This is `dev` or `build`, or is missing for a normal dependency.
    pub(super) kind: Option<String>,
    /// Only a package of this workspace has a path.
    pub(super) path: Option<PathBuf>,
}

/// One crate of a package: its library, or one of its programs, tests or benchmarks.
#[derive(Deserialize)]
pub(super) struct Target {
    pub(super) kind: Vec<String>,
    pub(super) src_path: PathBuf,
}

/// Returns the packages of the workspace in this folder.
pub(super) fn packages(workspace: &Path) -> Vec<Package> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace).args(["metadata", "--no-deps", "--format-version=1"]);
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Metadata = serde_json::from_slice(&output.stdout).unwrap();
    metadata.packages
}
