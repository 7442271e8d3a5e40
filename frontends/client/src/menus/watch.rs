//! The replay viewer's controls.

use huebox_core::ports::input::Key;
use huebox_core::{Dir, Millis};

use super::controls::Offer;
use crate::client::Client;
use crate::replay::{Replay, ReplayControl};

#[derive(Clone, Debug)]
pub enum Message {
    Control(ReplayControl),
    SaveLog,
    TakeOver,
}

/// Returns the buttons that step back, play or pause, and step on.
pub fn movement_offers() -> Vec<Offer<Message>> {
    vec![
        Offer::new("step-back", Message::Control(ReplayControl::StepBack)),
        Offer::new("play-or-pause", Message::Control(ReplayControl::PlayOrPause)),
        Offer::new("step-on", Message::Control(ReplayControl::StepOn)),
    ]
}

pub fn speed(replay: &Replay) -> Offer<Message> {
    Offer::labelled("speed", replay.speed_label(), Message::Control(ReplayControl::NextSpeed))
}

pub fn save_log() -> Offer<Message> {
    Offer::new("save-log", Message::SaveLog)
}

pub fn take_over(replay: &Replay) -> Offer<Message> {
    Offer::new("take-over", Message::TakeOver).enabled_if(!replay.shown.is_over())
}

/// Words how far the replay has come, such as "0:12 / 1:30".
pub fn position(replay: &Replay, now: Millis) -> String {
    format!("{} / {}", huebox_text::clock(replay.time(now)), huebox_text::clock(replay.length()))
}

/// Returns what a key does in the viewer. A digit seeks to that many tenths of the recording.
pub fn shortcut(key: Key) -> Option<Message> {
    let control = match key {
        Key::Space | Key::Enter | Key::Letter(super::play::PAUSE_LETTER) => ReplayControl::PlayOrPause,
        Key::Arrow(Dir::Left) => ReplayControl::StepBack,
        Key::Arrow(Dir::Right) => ReplayControl::StepOn,
        Key::Arrow(Dir::Up) => ReplayControl::Faster,
        Key::Arrow(Dir::Down) => ReplayControl::Slower,
        Key::Letter(digit) => {
            let tenths = digit.to_digit(10)?;
            ReplayControl::Seek(tenths as f32 / 10.0)
        }
        _ => return None,
    };
    Some(Message::Control(control))
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Control(control) => client.control_replay(control),
        Message::SaveLog => client.save_log(),
        Message::TakeOver => client.take_over(),
    }
}
