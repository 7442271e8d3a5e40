//! Help: a game's rules, and its lessons. Each frontend adds its own controls to the rules.

use huebox_core::GameId;
use huebox_text::text;

use super::controls::Offer;
use crate::client::Client;
use crate::games;
use crate::lesson::Lesson;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    TakeLesson(&'static Lesson),
}

/// One rule or special thing, which a picture shows.
pub struct Rule {
    /// Its game's name and its own, which its picture has too.
    pub name: String,
    pub title: String,
    pub about: String,
}

pub fn rules(game: GameId) -> Vec<Rule> {
    let names = games::profile(game).rule_names().iter().map(|rule| format!("{game}-{rule}"));
    names
        .map(|name| Rule { title: text!(&format!("rule-{name}")), about: text!(&format!("rule-{name}-about")), name })
        .collect()
}

/// Returns a button for each of a game's lessons. None can be taken during a match, which it would give up.
pub fn lessons(client: &Client, game: GameId) -> Vec<Offer<Message>> {
    let mut offers = Vec::new();
    for lesson in games::profile(game).lessons() {
        let offer = Offer::labelled(format!("lesson-{}", lesson.name), lesson.title(), Message::TakeLesson(lesson));
        offers.push(offer.enabled_if(client.joined_match().is_none()));
    }
    offers
}

pub(super) fn update(client: &mut Client, message: Message) {
    match message {
        Message::Back => client.back(),
        Message::TakeLesson(lesson) => client.take_lesson(lesson),
    }
}
