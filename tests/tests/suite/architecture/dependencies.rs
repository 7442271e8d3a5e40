//! Holds the crates' dependencies to the table in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use super::metadata::{Dependency, Package, packages};
use crate::paths::workspace;

/// For each crate of the workspace, the others that it depends on.
type Dependencies = BTreeMap<String, BTreeSet<String>>;

/// Each library that only one adapter may know, with that adapter.
const LIBRARY_OWNERS: &[(&str, &str)] = &[
    ("wgpu", "huebox-render-wgpu"),
    ("winit", "huebox-render-wgpu"),
    ("rusqlite", "huebox-store-sqlite"),
    ("postgres", "huebox-store-postgres"),
    ("ratatui", "huebox-terminal"),
    ("tonic", "huebox-api-grpc"),
    ("prost", "huebox-api-grpc"),
    ("kira", "huebox-desktop"),
];

#[test]
fn each_crate_depends_on_just_what_the_map_says() {
    let mut actual = Dependencies::new();
    for package in packages(&workspace()) {
        let ours = normal_dependencies(&package).filter(|dependency| dependency.path.is_some());
        let names = ours.map(|dependency| dependency.name.clone()).collect();
        actual.insert(package.name, names);
    }
    assert_eq!(actual, dependencies_on_the_map());
}

#[test]
fn each_adapter_keeps_its_library_to_itself() {
    let mut packages = packages(&workspace());
    // The fuzzer feeds raw bytes to prost.
    packages.retain(|package| package.name != "huebox-fuzz");
    for (library, owner) in LIBRARY_OWNERS {
        let uses_library = |package: &&Package| normal_dependencies(package).any(|needed| needed.name == *library);
        let users: Vec<&str> = packages.iter().filter(uses_library).map(|package| package.name.as_str()).collect();
        assert_eq!(users, [*owner], "{library}");
    }
}

#[test]
fn without_its_default_features_the_binary_has_no_gpu_and_no_audio() {
    let full = libraries_in_the_binary(&[]);
    let headless = libraries_in_the_binary(&["--no-default-features"]);
    for library in ["wgpu", "winit", "kira", "huebox-sound"] {
        assert!(full.contains(library), "{library}");
        assert!(!headless.contains(library), "{library}");
    }
    for library in ["tonic", "ratatui"] {
        assert!(full.contains(library), "{library}");
        assert!(headless.contains(library), "{library}");
    }
}

fn normal_dependencies(package: &Package) -> impl Iterator<Item = &Dependency> {
    package.dependencies.iter().filter(|dependency| dependency.kind.is_none())
}

fn dependencies_on_the_map() -> Dependencies {
    let map = fs::read_to_string(workspace().join("docs/architecture.md")).unwrap();
    let mut dependencies = Dependencies::new();
    for row in map.lines() {
        if !row.starts_with("| `huebox") && !row.starts_with("| `xtask") {
            continue;
        }
        let cells: Vec<&str> = row.split('|').collect();
        let [_, name, _folder, _job, depends_on, ..] = cells[..] else { panic!("this row is too short: {row}") };
        let name = quoted_names(name).pop_first().unwrap();
        dependencies.insert(name, quoted_names(depends_on));
    }
    dependencies
}

/// Returns what stands between backticks.
fn quoted_names(cell: &str) -> BTreeSet<String> {
    cell.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

fn libraries_in_the_binary(cargo_flags: &[&str]) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--locked", "--package=huebox", "--edges=normal", "--prefix=none"]).args(cargo_flags);
    let tree = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    let names = tree.lines().filter_map(|line| line.split(' ').next());
    names.map(str::to_owned).collect()
}
