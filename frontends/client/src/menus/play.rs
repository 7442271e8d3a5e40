//! Play: the buttons and the words that stand beside the board.

use huebox_core::log::Assist;
use huebox_text::text;

use super::controls::Offer;
use super::sharing;
use crate::client::Client;

/// Pauses a play, and resumes a paused one.
pub const PAUSE_LETTER: char = 'p';

#[derive(Clone, Debug)]
pub enum Message {
    Pause,
    Assist(Assist),
    /// Copies the invitation to watch, and leaves the play running.
    Invite,
    /// Leaves a play that is only being watched.
    Back,
    EndLesson,
}

/// A button, with the letter that presses it.
#[derive(Clone, Debug)]
pub struct Shortcut {
    pub letter: Option<char>,
    pub offer: Offer<Message>,
}

/// Returns the button Pause, or Back for a play that is only watched.
pub fn pause_or_back(client: &Client) -> Shortcut {
    match client.shown_play() {
        Some(play) if !play.snapshot.is_watched => {
            let offer = Offer::new("pause", Message::Pause).enabled_if(!play.is_over());
            Shortcut { letter: Some(PAUSE_LETTER), offer }
        }
        _ => Shortcut { letter: None, offer: Offer::new("back", Message::Back) },
    }
}

/// Returns the buttons for the hint, the undo and the redo that the play offers.
pub fn assists(client: &Client) -> Vec<Shortcut> {
    let mut shortcuts = Vec::new();
    let Some(play) = client.shown_play() else {
        return shortcuts;
    };
    let snapshot = &play.snapshot;
    if snapshot.is_watched || snapshot.in_match() {
        return shortcuts;
    }
    if snapshot.setup.mode().hints {
        shortcuts.push(assist_shortcut("hint", Assist::Hint, !play.is_over()));
    }
    if snapshot.setup.mode().undo {
        shortcuts.push(assist_shortcut("undo", Assist::Undo, snapshot.can_undo));
        shortcuts.push(assist_shortcut("redo", Assist::Redo, snapshot.can_redo));
    }
    shortcuts
}

/// Returns the button that invites a spectator, in a play that a pause would cost its rank.
pub fn invite(client: &Client) -> Option<Shortcut> {
    let play =
        client.shown_play().filter(|play| sharing::can_be_spectated(&play.snapshot) && !play.snapshot.in_match())?;
    Some(Shortcut { letter: Some('i'), offer: Offer::new("invite", Message::Invite).enabled_if(!play.is_over()) })
}

/// Returns the letter that asks for an assist.
pub(super) fn assist_letter(assist: Assist) -> Option<char> {
    match assist {
        Assist::Hint => Some('h'),
        Assist::Undo => Some('u'),
        Assist::Redo => Some('r'),
        // A server logs a pause as an assist, but no button asks for it as one.
        _ => None,
    }
}

fn assist_shortcut(label_key: &str, assist: Assist, is_enabled: bool) -> Shortcut {
    let offer = Offer::new(label_key, Message::Assist(assist)).enabled_if(is_enabled);
    Shortcut { letter: assist_letter(assist), offer }
}

/// Returns the button that skips the lesson, or that goes on when it is done.
pub fn lesson_button(client: &Client) -> Option<Offer<Message>> {
    let lesson = client.lesson()?;
    let label_key = if !lesson.is_done() {
        "lesson-skip"
    } else if client.has_play_after_lesson() {
        "lesson-go-on"
    } else {
        "done"
    };
    Some(Offer::new(label_key, Message::EndLesson))
}

/// Returns the line under the board: who is being watched, or else the board's own advice. A lesson has its own words.
pub fn caption(client: &Client, board_advice: String) -> String {
    let Some(snapshot) = client.snapshot() else {
        return String::new();
    };
    match &snapshot.hosting {
        Some(hosting) if snapshot.is_watched => {
            let names: Vec<String> = hosting.names.iter().map(|name| huebox_text::player_name(name)).collect();
            match &names[..] {
                _ if !snapshot.running && !snapshot.is_over() => text!("watching-paused", names = names.join(", ")),
                [first, second] => text!("watching-two", first = first, second = second),
                _ => text!("watching", names = names.join(", ")),
            }
        }
        _ if snapshot.is_watched || client.lesson().is_some() => String::new(),
        _ => board_advice,
    }
}

/// Says what sets this play apart while it is played: that it is a daily puzzle, or the result that it must beat.
pub fn occasion(client: &Client) -> Option<String> {
    let snapshot = client.snapshot()?;
    if let Some(day) = snapshot.past_day {
        return Some(text!("play-past-daily", date = huebox_text::date(day.start())));
    }
    if snapshot.is_daily {
        return Some(text!("play-daily"));
    }
    let result = huebox_text::measure(client.to_beat()?, snapshot.setup.mode().ranking);
    Some(text!("challenge-to-beat", result = result))
}

/// Says that the play is no longer ranked, or else what the best result before it was.
pub fn ranking_note(client: &Client) -> Option<String> {
    let snapshot = client.snapshot()?;
    if snapshot.assisted && client.lesson().is_none() && snapshot.setup.level().is_none() {
        return Some(text!("not-ranked"));
    }
    let best = snapshot.best?;
    Some(text!("play-best", result = huebox_text::result(&best, snapshot.setup.mode().ranking)))
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Pause => client.ask_to_pause(),
        Message::Assist(assist) => client.ask_to_assist(assist),
        Message::Invite => sharing::copy_spectator_code(client),
        Message::Back => client.back(),
        Message::EndLesson => client.end_lesson(),
    }
}
