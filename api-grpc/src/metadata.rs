//! The names of the metadata that a client sends with every call.

/// Holds `Bearer` and the player's token.
pub(crate) const AUTHORIZATION: &str = "authorization";

/// Holds a list of the modes and rules that the client can read.
pub(crate) const KNOWLEDGE: &str = "huebox-knows";
