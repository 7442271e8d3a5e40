//! The messages, clients and servers that the build script generates from the `.proto` files.
//!
//! They are public for this workspace's tests. They change with prost and tonic, and are no part of what is promised:
//! other programs generate their own.

#![allow(clippy::large_enum_variant, unreachable_pub)]

tonic::include_proto!("huebox.v1");

/// The `.proto` files with their comments, as an encoded `FileDescriptorSet`.
pub const DESCRIPTORS: &[u8] = tonic::include_file_descriptor_set!("descriptors");
