//! What comes of moving a player's plays to a file, or from one.

/// The text of a file that holds all of a player's plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub text: String,
    pub plays: usize,
    /// How many stored plays are not in it, because this Huebox cannot replay them.
    pub left_out: usize,
}

/// What an import did with the plays of its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The plays that were new, or that had gone further than their stored copies.
    pub added: usize,
    pub already_here: usize,
}
