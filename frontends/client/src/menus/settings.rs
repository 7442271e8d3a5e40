//! Settings: the player's name, and how the window looks and sounds.

use huebox_text::text;

use super::controls::{OptionRow, OptionValue, TextEntry};
use crate::client::Client;
use crate::settings::Settings;

/// The system's theme, the light one and the dark one.
const THEMES: [Option<bool>; 3] = [None, Some(false), Some(true)];

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Louder,
    Quieter,
    Theme { dark: Option<bool> },
    ToggleHighContrast,
    ToggleReducedMotion,
    ToggleFullScreen,
    Rename(String),
}

pub fn rows(settings: &Settings) -> Vec<OptionRow<Message>> {
    let theme = match settings.dark {
        None => text!("theme-system"),
        Some(false) => text!("theme-light"),
        Some(true) => text!("theme-dark"),
    };
    vec![
        volume_row(settings),
        OptionRow::cycle("theme", theme, &THEMES, &settings.dark, |dark| Some(Message::Theme { dark })),
        OptionRow::toggle("high-contrast", settings.high_contrast, Message::ToggleHighContrast),
        OptionRow::toggle("reduced-motion", settings.reduced_motion, Message::ToggleReducedMotion),
        OptionRow::toggle("full-screen", settings.full_screen, Message::ToggleFullScreen),
    ]
}

pub fn name_entry(settings: &Settings) -> TextEntry<Message> {
    TextEntry::for_name(&settings.name, Message::Rename)
}

fn volume_row(settings: &Settings) -> OptionRow<Message> {
    let volume = settings.audible_volume();
    let value = OptionValue::Stepper {
        shown: if volume == 0 { text!("off") } else { text!("volume-percent", percent = volume) },
        previous: (volume > 0).then_some(Message::Quieter),
        next: settings.can_be_louder().then_some(Message::Louder),
    };
    OptionRow { id: "volume".to_owned(), title: text!("volume"), value }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::Louder => client.change_settings(Settings::turn_up),
        Message::Quieter => client.change_settings(Settings::turn_down),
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
