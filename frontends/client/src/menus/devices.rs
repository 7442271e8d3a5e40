//! Devices: those that play as the player on a server, and the code that links another.

use huebox_core::ports::Device;
use huebox_text::text;

use super::controls::Offer;
use super::invitation::{self, ShownInvitation};
use crate::client::Client;
use crate::link::Link;
use crate::screen::{DevicesState, ShownCode};

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    MakeCode,
    Unlink(u64),
}

pub struct DeviceRow {
    pub name: String,
    /// Says whether it is this device, or else when it was linked.
    pub about: String,
    /// This device has none, so that nobody locks themselves out.
    pub unlink: Option<Offer<Message>>,
}

pub fn subtitle(state: &DevicesState) -> String {
    let name = state.profile.as_ref().map(|profile| huebox_text::player_name(&profile.name));
    name.map(|name| text!("devices-subtitle", name = name)).unwrap_or_default()
}

pub fn rows(state: &DevicesState) -> Vec<DeviceRow> {
    let devices = state.profile.iter().flat_map(|profile| &profile.devices);
    (1..).zip(devices).map(|(number, device)| row(number, device)).collect()
}

fn row(number: u32, device: &Device) -> DeviceRow {
    let name = text!("device-name", label = huebox_text::printable(&device.label), kind = kind_of(device));
    let about = match device.linked {
        _ if device.is_this_one => text!("device-this-one"),
        Some(date) => text!("device-linked-on", date = huebox_text::date(date)),
        None => text!("device-registered"),
    };
    let unlink = Offer::labelled(format!("unlink-{number}"), text!("unlink"), Message::Unlink(device.id));
    DeviceRow { name, about, unlink: Some(unlink).filter(|_| !device.is_this_one) }
}

/// Returns the label that Huebox's own clients give, which has words of its own, or `first` for the first device.
fn kind_of(device: &Device) -> &str {
    if device.linked.is_none() { "first" } else { &device.label }
}

/// Returns the code that links another device and the words that go with it, while that works.
pub fn code(client: &Client, state: &DevicesState) -> Option<(ShownInvitation, String)> {
    let ShownCode { code, expires } = state.code.as_ref().filter(|shown| client.now() < shown.expires)?;
    let time = huebox_text::countdown(*expires - client.now());
    let words = text!("device-code-advice", server = client.connected_server().unwrap_or_default(), time = time);
    Some((invitation::with_code(client, code, Link::Device), words))
}

pub fn make_code() -> Offer<Message> {
    Offer::new("link-another", Message::MakeCode)
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::MakeCode => client.make_link_code(),
        Message::Unlink(id) => client.ask_to_unlink_device(id),
    }
}
