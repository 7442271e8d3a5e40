//! The numbers on which the client and the server must agree.

/// The port on which `huebox serve` listens, and that a client tries, unless they are told otherwise. It is the one that
/// gRPC's own examples use.
pub(crate) const USUAL_PORT: u16 = 50051;

/// The most requests in one call on a channel.
pub(crate) const MOST_IN_A_CALL: usize = 64;
