//! Links this device to a player on a server, and looks after that player's other devices.

use huebox_core::ports::{Command, LinkCode, Profile};
use huebox_text::text;

use super::state::Client;
use crate::question::Question;
use crate::screen::{DevicesState, Screen, ShownCode};

impl Client {
    pub(crate) fn make_link_code(&mut self) {
        self.send_command(Command::MakeLinkCode);
    }

    pub(crate) fn ask_to_unlink_device(&mut self, id: u64) {
        self.ask_player(Question::UnlinkDevice(id));
    }

    pub(super) fn unlink_device(&mut self, id: u64) {
        // The server drops the player's code along with the device.
        if let Some(state) = self.devices_state() {
            state.code = None;
        }
        self.send_command(Command::UnlinkDevice(id));
    }

    pub(super) fn take_link_code(&mut self, code: LinkCode) {
        let expires = self.now() + code.time_left;
        if let Some(state) = self.devices_state() {
            state.code = Some(ShownCode { code: code.code, expires });
        }
    }

    /// Shows the player's devices. If there is a new one, the code on the screen has been used.
    pub(super) fn take_profile(&mut self, profile: Profile) {
        let Some(state) = self.devices_state() else {
            return;
        };
        let has_new_device = state.profile.as_ref().is_some_and(|before| profile.devices.len() > before.devices.len());
        state.profile = Some(profile);
        if has_new_device {
            state.code = None;
            self.tell(text!("device-has-joined"));
        }
    }

    /// Goes on as the player that this device has just been linked to.
    pub(super) fn become_player(&mut self, profile: &Profile) {
        self.intent = None;
        if let Some(Screen::Online(state)) = self.screen_mut() {
            state.invitation.clear();
        }
        if self.settings.name.trim().is_empty() {
            self.change_settings(|settings| settings.name = huebox_text::printable(&profile.name));
        }
        self.refresh_overview();
        self.tell(text!("device-linked", name = huebox_text::player_name(&profile.name)));
    }

    fn devices_state(&mut self) -> Option<&mut DevicesState> {
        match self.screen_mut()? {
            Screen::Devices(state) => Some(state),
            _ => None,
        }
    }
}
