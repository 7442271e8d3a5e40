//! A message that has been encoded already, so that a big one need not be encoded on a thread that plays moves.

use prost::bytes::{Buf, BufMut};
use prost::encoding::{DecodeContext, WireType, skip_field};
use prost::{DecodeError, Message};

/// `BatchService` as the `.proto` file has it, but with answers that are [`Encoded`].
#[allow(unreachable_pub, clippy::all, reason = "it is generated")]
pub(super) mod batch {
    include!(concat!(env!("OUT_DIR"), "/encoded/huebox.v1.BatchService.rs"));
}

#[derive(Debug)]
pub(super) struct Encoded(Vec<u8>);

impl Encoded {
    pub(super) fn new(message: &impl Message) -> Self {
        Self(message.encode_to_vec())
    }
}

impl Message for Encoded {
    fn encode_raw(&self, buffer: &mut impl BufMut) {
        buffer.put_slice(&self.0);
    }

    /// It is only ever sent, so it has no field to read.
    fn merge_field(
        &mut self,
        tag: u32,
        wire_type: WireType,
        buffer: &mut impl Buf,
        context: DecodeContext,
    ) -> Result<(), DecodeError> {
        skip_field(wire_type, tag, buffer, context)
    }

    fn encoded_len(&self) -> usize {
        self.0.len()
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}
