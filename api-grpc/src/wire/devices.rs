//! Translates a player's devices, and the code that links another.

use huebox_core::ports::{Device, LinkCode, Profile};

use super::codec::{Wire, field};
use super::malformed::Decoded;
use crate::proto as pb;

impl Wire for Profile {
    type Proto = pb::GetPlayerResponse;

    fn encode(&self) -> pb::GetPlayerResponse {
        pb::GetPlayerResponse { name: self.name.clone(), devices: self.devices.encode() }
    }

    fn decode(proto: pb::GetPlayerResponse) -> Decoded<Self> {
        Ok(Self { name: proto.name, devices: field("devices", proto.devices)? })
    }
}

impl Wire for Device {
    type Proto = pb::Device;

    fn encode(&self) -> pb::Device {
        pb::Device {
            id: self.id,
            label: self.label.clone(),
            linked_ms: self.linked.encode(),
            is_this_one: self.is_this_one,
        }
    }

    fn decode(proto: pb::Device) -> Decoded<Self> {
        let linked = field("linked_ms", proto.linked_ms)?;
        Ok(Self { id: proto.id, label: proto.label, linked, is_this_one: proto.is_this_one })
    }
}

impl Wire for LinkCode {
    type Proto = pb::CreateLinkCodeResponse;

    fn encode(&self) -> pb::CreateLinkCodeResponse {
        pb::CreateLinkCodeResponse { code: self.code.clone(), time_left_ms: self.time_left.encode() }
    }

    fn decode(proto: pb::CreateLinkCodeResponse) -> Decoded<Self> {
        Ok(Self { code: proto.code, time_left: field("time_left_ms", proto.time_left_ms)? })
    }
}
