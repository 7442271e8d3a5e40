//! Holds the code to the map in `docs/architecture.md`.

mod circles;
mod dependencies;
mod doubles;
mod folders;
mod metadata;
mod modules;
mod parse;
mod resolve;
mod source_rules;
