//! Settings: the player's name, how the window looks and sounds, and the way to their plays' file.

use huebox_text::text;

use super::controls::{Offer, OptionRow, OptionValue, Pick, TextEntry};
use crate::client::Client;
use crate::settings::{Channel, Settings};

/// Each theme's label, and whether it is dark.
const THEMES: [(&str, Option<bool>); 3] =
    [("theme-system", None), ("theme-light", Some(false)), ("theme-dark", Some(true))];

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Louder(Channel),
    Quieter(Channel),
    Theme { dark: Option<bool> },
    ToggleHighContrast,
    ToggleReducedMotion,
    ToggleFullScreen,
    Rename(String),
    Transfer,
}

pub fn volumes(settings: &Settings) -> [(Channel, OptionRow<Message>); 2] {
    [(Channel::Effects, "volume"), (Channel::Music, "music")]
        .map(|(channel, key)| (channel, volume_row(settings, channel, key)))
}

pub fn themes(settings: &Settings) -> Vec<Pick<Message>> {
    let pick = |(key, dark)| Pick::plain(Offer::new(key, Message::Theme { dark }), settings.dark == dark);
    THEMES.into_iter().map(pick).collect()
}

pub fn toggles(settings: &Settings) -> [OptionRow<Message>; 3] {
    [
        OptionRow::toggle("high-contrast", settings.high_contrast, Message::ToggleHighContrast),
        OptionRow::toggle("reduced-motion", settings.reduced_motion, Message::ToggleReducedMotion),
        OptionRow::toggle("full-screen", settings.full_screen, Message::ToggleFullScreen),
    ]
}

pub fn transfer() -> Offer<Message> {
    Offer::new("transfer", Message::Transfer)
}

pub fn name_entry(settings: &Settings) -> TextEntry<Message> {
    TextEntry::for_name(&settings.name, Message::Rename)
}

fn volume_row(settings: &Settings, channel: Channel, label_key: &str) -> OptionRow<Message> {
    let volume = settings.audible_volume(channel);
    let value = OptionValue::Stepper {
        shown: if volume == 0 { text!("off") } else { text!("volume-percent", percent = volume) },
        previous: (volume > 0).then_some(Message::Quieter(channel)),
        next: settings.can_be_louder(channel).then_some(Message::Louder(channel)),
    };
    OptionRow { id: label_key.to_owned(), title: text!(label_key), value }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::Louder(channel) => client.change_settings(|settings| settings.turn_up(channel)),
        Message::Quieter(channel) => client.change_settings(|settings| settings.turn_down(channel)),
        Message::Transfer => super::transfer::open(client),
        Message::Theme { dark } => client.change_settings(|settings| settings.dark = dark),
        Message::ToggleHighContrast => {
            client.change_settings(|settings| settings.high_contrast = !settings.high_contrast)
        }
        Message::ToggleReducedMotion => {
            client.change_settings(|settings| settings.reduced_motion = !settings.reduced_motion)
        }
        Message::ToggleFullScreen => client.change_settings(|settings| settings.full_screen = !settings.full_screen),
        Message::Rename(name) => client.change_settings(|settings| settings.name = name),
    }
}
