//! Help: a game's rules and controls, and its lessons.

use huebox_client::menus::help::{self, Message};
use huebox_core::{GameId, Hue};
use huebox_text::catalogue::{self, HelpTopic};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, GAP, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, grid, heading, paragraph, picture, row};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 900.0;
const HEIGHT: f32 = 520.0;
const LESSONS_WIDTH: f32 = 520.0;
const GEM_RADIUS: f32 = 9.0;

pub(super) fn view(inputs: Inputs<'_>, game: GameId) -> Widget<'_, Message> {
    let mut topics = catalogue::help_topics(game);
    topics.push(HelpTopic { heading: text!("help-pointer-heading"), body: text!(&format!("{game}-help-pointer")) });
    topics.push(HelpTopic { heading: text!("help-keys-heading"), body: text!(&format!("{game}-help-keys")) });
    let hues = Hue::ALL.into_iter().cycle();
    let cards = topics.into_iter().zip(hues).map(|(topic, hue)| topic_card(topic, hue)).collect();

    let header = page::header(inputs, Message::Back, catalogue::game_title(game), text!("help-subtitle"));
    let content = column().gap(GAP).child(header);
    // An upright page scrolls, and the lessons come first there so that they are seen.
    let content = if inputs.is_wide() {
        content.child(grid(cards, 2, GAP).grow()).child(lesson_buttons(inputs, game))
    } else {
        content.child(lesson_buttons(inputs, game)).child(grid(cards, 1, GAP))
    };
    page::page(inputs, WIDTH, HEIGHT, content)
}

fn topic_card<'a>(topic: HelpTopic, hue: Hue) -> Widget<'a, Message> {
    let gem = picture(move |canvas, rect| canvas.gem(hue, rect.centre(), GEM_RADIUS)).square(2.0 * GEM_RADIUS);
    card()
        .padding(PAD)
        .gap(TIGHT)
        .child(row().gap(TIGHT).centre_across().child(gem).child(heading(topic.heading, LABEL)))
        .child(paragraph(topic.body, BODY).ink(Ink::Soft))
}

fn lesson_buttons(inputs: Inputs<'_>, game: GameId) -> Widget<'_, Message> {
    let lessons = help::lessons(inputs.client, game);
    let are_several = lessons.len() > 1;
    let mut buttons = Vec::new();
    for mut offer in lessons {
        // Where there are several, each title is a topic, and does not say by itself that it is a lesson.
        if are_several && inputs.is_wide() {
            offer.label = text!("lesson-named", title = offer.label);
        }
        buttons.push(button(offer, ButtonStyle::Main(Icon::Book)));
    }
    page::equal_row(buttons).width_up_to(LESSONS_WIDTH)
}
