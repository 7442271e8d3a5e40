//! The question that comes before something is lost, in words.

use huebox_core::log::Assist;
use huebox_text::text;

use super::controls::Offer;
use super::{play, wording};
use crate::client::Client;
use crate::games::Warning;
use crate::question::Question;

#[derive(Clone, Debug)]
pub enum Message {
    Confirm,
    Cancel,
}

/// A question with its two buttons. A frontend puts the keyboard on `cancel`, so that a slip loses nothing.
pub struct Dialog {
    pub title: String,
    pub detail: String,
    pub confirm: Offer<Message>,
    pub cancel: Offer<Message>,
    /// A letter that confirms: the one that asked for a hint, an undo or a pause, pressed again.
    pub confirming_letter: Option<char>,
}

/// Returns the question that is up, if there is one.
pub fn dialog(client: &Client) -> Option<Dialog> {
    let question = client.question()?;
    let warning = warning(client, question);
    let confirming_letter = match question {
        Question::Assist(assist) => play::assist_letter(*assist),
        Question::PauseRankedPlay => Some(play::PAUSE_LETTER),
        _ => None,
    };
    Some(Dialog {
        title: warning.title,
        detail: warning.detail,
        confirm: Offer::labelled("confirm", warning.confirm, Message::Confirm),
        cancel: Offer::new("cancel", Message::Cancel),
        confirming_letter,
    })
}

fn warning(client: &Client, question: &Question) -> Warning {
    let has_rival = client.snapshot().is_some_and(|snapshot| snapshot.in_match() || snapshot.outcomes.len() > 1);
    let is_a_level = client.snapshot().is_some_and(|snapshot| snapshot.setup.level().is_some());
    match question {
        Question::Leave(_) if has_rival => warning_from("ask-give-up"),
        Question::Leave(_) => warning_from("ask-end-game"),
        Question::Restart => warning_from("ask-restart"),
        Question::ReplaceUnfinished { unfinished, .. } => Warning {
            title: text!("ask-new-game-title"),
            detail: text!("ask-new-game-detail", play = wording::describe_unfinished(unfinished)),
            confirm: text!("ask-new-game-confirm"),
        },
        Question::Assist(assist) if is_a_level => {
            let key = if *assist == Assist::Hint { "ask-hint" } else { "ask-undo" };
            Warning { detail: text!("ask-assist-in-level-detail"), ..warning_from(key) }
        }
        Question::Assist(Assist::Hint) => warning_from("ask-hint"),
        Question::Assist(_) => warning_from("ask-undo"),
        Question::PauseRankedPlay => warning_from("ask-pause"),
        Question::PutAwayRankedPlay(_) => warning_from("ask-put-away"),
        Question::ForfeitMatch(_) => warning_from("ask-forfeit"),
        Question::StopHosting(_) => warning_from("ask-stop-hosting"),
        Question::UnlinkDevice(_) => warning_from("ask-unlink"),
        Question::Action { warning, .. } | Question::Unrank(warning) => warning.clone(),
    }
}

/// Reads the messages `KEY-title`, `KEY-detail` and `KEY-confirm`.
fn warning_from(key: &str) -> Warning {
    Warning {
        title: text!(&format!("{key}-title")),
        detail: text!(&format!("{key}-detail")),
        confirm: text!(&format!("{key}-confirm")),
    }
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Confirm => client.confirm_question(),
        Message::Cancel => client.cancel_question(),
    }
}
