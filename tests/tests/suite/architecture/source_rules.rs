//! The rules for what a source file may import. Each is tried on the workspace, and on a small crate that breaks it.

use std::fs;

use tempfile::TempDir;

use super::circles::circles;
use super::doubles::uses_of_doubles;
use super::folders::breaches;
use super::metadata::{Package, Target, packages};
use super::modules::Crate;
use super::parse::read_crate;
use crate::paths::workspace;

/// Each of these may use only those before it.
const CORE_FOLDERS: [&str; 5] = ["model", "games", "play", "ports", "services"];

#[test]
fn each_folder_of_the_core_uses_only_those_before_it() {
    let core = read_crate(&workspace().join("core/src/lib.rs"));
    let breaches = breaches(&core, &CORE_FOLDERS);
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut found = Vec::new();
    for package in packages(&workspace()) {
        for target in &package.targets {
            found.extend(circles(&read_crate(&target.src_path), &workspace()));
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n\n"));
}

#[test]
fn shipped_code_names_no_test_double() {
    let mut found = Vec::new();
    for package in packages(&workspace()) {
        for target in &package.targets {
            if is_shipped(&package, target) {
                found.extend(uses_of_doubles(&read_crate(&target.src_path)));
            }
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn is_shipped(package: &Package, target: &Target) -> bool {
    let is_test_or_bench = target.kind.iter().any(|kind| kind == "test" || kind == "bench");
    !["huebox-tests", "huebox-fuzz"].contains(&package.name.as_str()) && !is_test_or_bench
}

/// A crate in a temporary folder.
struct Sample {
    folder: TempDir,
    krate: Crate,
}

impl Sample {
    /// Writes each file's path and text. One of them must be `lib.rs`.
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let krate = read_crate(&folder.path().join("lib.rs"));
        Self { folder, krate }
    }

    fn circles(&self) -> Vec<String> {
        circles(&self.krate, self.folder.path())
    }
}

#[test]
fn a_circle_is_found_through_a_re_export_a_glob_and_a_macro() {
    let sample = Sample::new(&[
        ("lib.rs", "mod a; mod b; mod c; mod outside; pub use b::B as Renamed;"),
        ("a.rs", "use crate::Renamed; pub const A: u8 = 1;"),
        ("b.rs", "use super::c::*; pub struct B(C);"),
        ("c.rs", "pub struct C; fn f() { assert!(crate::a::A > 0); }"),
        ("outside.rs", "use crate::a::A;"),
    ]);
    let expected = "a circle of 3 files:
  a.rs uses b.rs (crate::Renamed)
  b.rs uses c.rs (C)
  c.rs uses a.rs (crate::a::A)";
    assert_eq!(sample.circles(), [expected]);
}

#[test]
fn a_child_that_imports_its_parents_item_makes_a_circle() {
    let sample = Sample::new(&[
        ("lib.rs", "mod app;"),
        ("app/mod.rs", "mod input; make_a_struct!(App);"),
        ("app/input.rs", "use super::App; impl App {}"),
    ]);
    let expected = "a circle of 2 files:
  app/input.rs uses app/mod.rs (super::App)
  app/mod.rs uses app/input.rs (mod input)";
    assert_eq!(sample.circles(), [expected]);
}

#[test]
fn tests_and_a_parent_that_only_re_exports_make_no_circle() {
    let sample = Sample::new(&[
        ("lib.rs", "mod app; pub use app::App;"),
        ("app/mod.rs", "mod keys; mod state; pub use keys::Key; pub use state::App;"),
        ("app/keys.rs", "pub struct Key; #[cfg(test)] mod tests { use crate::App; }"),
        ("app/state.rs", "use super::Key; pub struct App(Key); #[cfg(test)] mod tests;"),
        ("app/state/tests.rs", "use super::App;"),
    ]);
    assert_eq!(sample.circles(), Vec::<String>::new());
}

#[test]
fn a_later_folder_a_path_through_the_root_and_a_stray_module_are_each_found() {
    let sample = Sample::new(&[
        ("lib.rs", "mod early; mod late; mod stray { struct Stray; } pub use early::Early;"),
        ("early.rs", "pub struct Early; fn f(_: super::late::Late) {}"),
        ("late.rs", "pub struct Late(crate::early::Early, crate::Early);"),
    ]);
    let expected = [
        r#"stray is not one of ["early", "late"]"#,
        "early names super::late::Late, from the later folder late",
        "late names crate::Early, through the crate's root",
    ];
    assert_eq!(breaches(&sample.krate, &["early", "late"]), expected);
}

#[test]
fn a_double_is_found_in_code_but_not_in_its_tests() {
    let sample = Sample::new(&[
        ("lib.rs", "mod careless; mod careful;"),
        ("careless.rs", "fn f() { huebox_core::doubles::MemoryStore::default(); }"),
        (
            "careful.rs",
            "#[cfg(test)] use huebox_core::doubles; #[cfg(test)] mod tests { use huebox_core::doubles::*; }",
        ),
    ]);
    let careless = sample.folder.path().join("careless.rs");
    let expected = format!("{} names huebox_core::doubles::MemoryStore::default", careless.display());
    assert_eq!(uses_of_doubles(&sample.krate), [expected]);
}
