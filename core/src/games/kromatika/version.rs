//! The versions of Kromatika's rules.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Version {
    /// Things are scattered over bare rooms, and the bosses differ only in their spells.
    One,
    /// Things are drawn into rooms that react, spells are stronger, and each boss has a trick.
    Two,
}
