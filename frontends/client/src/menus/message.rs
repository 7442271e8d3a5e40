//! Hands a screen's message to that screen.

use super::{
    code, daily, devices, help, home, journey, lobby, online, pause, play, question, result, scores, settings, setup,
    transfer, watch,
};
use crate::client::Client;

/// A message, wrapped with the screen that it is for.
#[derive(Clone, Debug)]
pub enum Message {
    Home(home::Message),
    Journey(journey::Message),
    Setup(setup::Message),
    Play(play::Message),
    Pause(pause::Message),
    Result(result::Message),
    Help(help::Message),
    Scores(scores::Message),
    Daily(daily::Message),
    Code(code::Message),
    Settings(settings::Message),
    Watch(watch::Message),
    Transfer(transfer::Message),
    /// Goes back from a screen that offers nothing else.
    Back,
    Online(online::Message),
    Lobby(lobby::Message),
    Devices(devices::Message),
    Question(question::Message),
}

impl Client {
    /// Carries out what the player chose.
    pub fn send(&mut self, message: Message) {
        match message {
            Message::Home(message) => home::update(self, message),
            Message::Journey(message) => journey::update(self, message),
            Message::Setup(message) => setup::update(self, message),
            Message::Play(message) => play::update(self, message),
            Message::Pause(message) => pause::update(self, message),
            Message::Result(message) => result::update(self, message),
            Message::Help(message) => help::update(self, message),
            Message::Scores(message) => scores::update(self, message),
            Message::Daily(message) => daily::update(self, message),
            Message::Code(message) => code::update(self, message),
            Message::Settings(message) => settings::update(self, message),
            Message::Watch(message) => watch::update(self, message),
            Message::Transfer(message) => transfer::update(self, message),
            Message::Back => self.back(),
            Message::Online(message) => online::update(self, message),
            Message::Lobby(message) => lobby::update(self, message),
            Message::Devices(message) => devices::update(self, message),
            Message::Question(message) => question::update(self, message),
        }
    }
}
