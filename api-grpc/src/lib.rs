//! Huebox over gRPC: a [`Server`] in front of the core's hall, and a [`Client`] that is an arcade. Both only translate.

mod client;
mod server;
mod wire;

pub use client::{Account, AddressError, Client};
/// Public only for the binary: a server is promised as `huebox serve`.
#[doc(hidden)]
pub use server::{Options, ServeError, Server};

/// The metadata in which a client lists the modes and rules that it can read.
const KNOWLEDGE_HEADER: &str = "huebox-knows";

/// The generated messages and clients, for this workspace's tests. They follow prost and tonic, and are no part of
/// what is promised: other programs generate their own from the `.proto` files.
#[doc(hidden)]
#[allow(clippy::large_enum_variant, unreachable_pub)]
pub mod proto {
    tonic::include_proto!("huebox.v1");

    pub const DESCRIPTORS: &[u8] = tonic::include_file_descriptor_set!("descriptors");

    pub use crate::wire::{Malformed, Wire};
}
