//! A crate's modules, with the names that each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// A module's index in [`Crate::modules`].
pub(super) type ModuleId = usize;

pub(super) const ROOT: ModuleId = 0;

/// A path as it is written, such as `["super", "board", "Board"]`.
pub(super) type Segments = Vec<String>;

#[derive(Default)]
pub(super) struct Crate {
    pub(super) modules: Vec<Module>,
}

#[derive(Default)]
pub(super) struct Module {
    /// The names of the modules from the root down to this one. It is empty for the root.
    pub(super) path: Segments,
    pub(super) file: PathBuf,
    /// Whether it, or a module above it, is marked `#[cfg(test)]`.
    pub(super) is_test: bool,
    pub(super) parent: Option<ModuleId>,
    pub(super) children: BTreeMap<String, ModuleId>,
    /// The names of its own types, traits, functions, constants and macros.
    pub(super) definitions: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    pub(super) imports: BTreeMap<String, Segments>,
    /// The path before each `::*`.
    pub(super) globs: Vec<Segments>,
    /// Every path in its code and its `use` items, but for those under `#[cfg(test)]` within it.
    pub(super) mentions: BTreeSet<Segments>,
}
