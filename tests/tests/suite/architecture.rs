//! Holds the crates' dependencies to the map in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde_json::Value;

#[test]
fn each_crate_depends_on_just_what_the_map_says() {
    let map = std::fs::read_to_string(crate::workspace().join("docs/architecture.md")).unwrap();
    let names = |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    let rows = map.lines().filter(|line| line.starts_with("| `huebox") || line.starts_with("| `xtask"));
    let mapped: BTreeMap<String, BTreeSet<String>> = rows
        .map(|row| row.split('|').collect::<Vec<_>>())
        .map(|cells| (names(cells[1]).pop_first().unwrap(), names(cells[4])))
        .collect();

    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().to_owned();
    let needs = |package: &Value, ours: bool| -> BTreeSet<String> {
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        dependencies
            .filter(|dependency| dependency["kind"].is_null() && dependency["path"].is_string() == ours)
            .map(name)
            .collect()
    };
    let packages = metadata["packages"].as_array().unwrap();
    assert_eq!(
        packages.iter().map(|package| (name(package), needs(package, true))).collect::<BTreeMap<_, _>>(),
        mapped
    );

    for (library, only) in [
        ("wgpu", "huebox-render-wgpu"),
        ("winit", "huebox-render-wgpu"),
        ("rusqlite", "huebox-store-sqlite"),
        ("ratatui", "huebox-terminal"),
        ("tonic", "huebox-api-grpc"),
        ("prost", "huebox-api-grpc"),
        ("kira", "huebox-desktop"),
    ] {
        let users: Vec<String> = packages
            .iter()
            .filter(|package| needs(package, false).contains(library))
            .map(name)
            .filter(|name| name != "huebox-fuzz")
            .collect();
        assert_eq!(users, [only], "{library}");
    }
}

#[test]
fn without_its_default_features_the_binary_has_no_gpu_and_no_audio() {
    let has = |flags: &[&str]| {
        let tree = Command::new(env!("CARGO"))
            .args(["tree", "--locked", "--package=huebox", "--edges=normal", "--prefix=none"])
            .args(flags)
            .output();
        let tree = String::from_utf8(tree.unwrap().stdout).unwrap();
        ["wgpu ", "winit ", "kira ", "tonic ", "ratatui "]
            .map(|library| tree.lines().any(|line| line.starts_with(library)))
    };
    assert_eq!([has(&[]), has(&["--no-default-features"])], [[true; 5], [false, false, false, true, true]]);
}
