//! What a player knows of the devices that play as them on a server.

use crate::model::Millis;

/// Who a device plays as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: String,
    /// The player's devices, oldest first.
    pub devices: Vec<Device>,
}

/// A holder of one of a player's tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Device {
    pub id: u64,
    /// What it called itself when it was linked. It is empty for the device that registered.
    pub label: String,
    /// When it was linked, as the time since 1970. The device that registered has none.
    pub linked: Option<Millis>,
    /// Whether it is the one that asked.
    pub is_this_one: bool,
}

/// A code that links one more device to a player, once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkCode {
    pub code: String,
    pub time_left: Millis,
}
