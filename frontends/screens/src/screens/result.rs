//! Result: how the play ended, and what to do next, on a panel over the board.

use huebox_client::OpenPlay;
use huebox_client::menus::result::{self, Comparison, Message};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Millis, Outcome};
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{self, Counter, overshoot};
use huebox_ui::theme::{self, BODY, CAPTION, GAP, HEADING, HERO, LABEL, NIGHT, PAD, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, column, empty, grid, heading, label, paragraph, picture, row,
};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::page;

const EMBLEM_HEIGHT: f32 = 130.0;
const OWN_PICTURE_HEIGHT: f32 = 150.0;
const COUNT_UP_MILLIS: u64 = 900;
const BADGE_HEIGHT: f32 = 30.0;
const BADGE_POP_MILLIS: u64 = 250;
const SMALL_BUTTONS_IN_A_ROW: usize = 3;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(play) = inputs.client.shown_play() else {
        return empty();
    };
    let snapshot = &play.snapshot;
    let verdict = result::verdict(snapshot);
    let measure = result::measure(play.outcome(), &snapshot.setup);
    let summary = text!("result-summary", headline = &verdict.headline, result = measure, detail = &verdict.detail);
    let illustration = match inputs.board.and_then(|board| board.result_picture(snapshot)) {
        Some(paint) => picture(paint).height(OWN_PICTURE_HEIGHT),
        None => emblem(snapshot.setup.game()).height(EMBLEM_HEIGHT),
    };

    let content = column()
        .child(illustration)
        .child(heading(verdict.headline, HEADING).on_several_lines().centred().space_above(GAP))
        .child(counted_result(inputs, play))
        .children(comparison(snapshot, inputs.client.screen_since()))
        .child(paragraph(verdict.detail, BODY).ink(Ink::Soft).centred().space_above(TIGHT))
        .child(main_buttons(snapshot).space_above(PAD))
        .child(small_buttons(snapshot).space_above(GAP));
    page::dialog(inputs, "result", summary, content)
}

/// Makes the large figure, whose score counts up from nothing as the panel appears.
fn counted_result<'a>(inputs: Inputs<'a>, play: &OpenPlay) -> Widget<'a, Message> {
    let since = inputs.client.screen_since();
    let mut counter = Counter::default();
    counter.count_to(play.outcome().score, since);
    let score = counter.value(motion::progress(inputs.now, since, COUNT_UP_MILLIS));
    let counted = result::measure(&Outcome { score, ..*play.outcome() }, &play.snapshot.setup);
    let whole = result::measure(play.outcome(), &play.snapshot.setup);
    label(counted, HERO).centred().named(whole).painted(move |canvas, _| {
        // Asking how far the count has come is what keeps frames coming until it is done.
        canvas.progress(since, COUNT_UP_MILLIS);
    })
}

fn comparison<'a>(snapshot: &Snapshot, since: Millis) -> Option<Widget<'a, Message>> {
    let line = match result::comparison(snapshot)? {
        Comparison::Record(words) => record_badge(words, since),
        Comparison::NotRanked(words) => label(words, CAPTION).ink(Ink::Soft),
        Comparison::EarlierBest(words) => label(words, CAPTION).ink(Ink::Accent),
    };
    Some(row().height(BADGE_HEIGHT).centre_along().child(line))
}

fn record_badge<'a>(words: String, since: Millis) -> Widget<'a, Message> {
    let badge = row().padding_xy(2.0 * GAP, 0.0).child(label(words, LABEL).ink(Ink::Fixed(NIGHT)));
    badge.painted(move |canvas, rect| {
        let grown = overshoot(canvas.progress(since, BADGE_POP_MILLIS));
        let pill = Rect::around(rect.centre(), rect.size * grown);
        canvas.add(Primitive::rect(pill, BADGE_HEIGHT / 2.0, theme::hue(Hue::Yellow)));
    })
}

fn main_buttons<'a>(snapshot: &Snapshot) -> Widget<'a, Message> {
    let mut buttons = Vec::new();
    for offer in result::main_offers(snapshot) {
        let style = match offer.message {
            Message::Try(_) => ButtonStyle::Plain(Icon::Next),
            Message::PlayAgain => ButtonStyle::Main(Icon::Play),
            _ if snapshot.is_watched => ButtonStyle::Main(Icon::Tick),
            _ if snapshot.in_match() => ButtonStyle::Main(Icon::Trophy),
            _ => ButtonStyle::Main(Icon::Calendar),
        };
        buttons.push(button(offer, style));
    }
    page::equal_row(buttons)
}

fn small_buttons<'a>(snapshot: &Snapshot) -> Widget<'a, Message> {
    let mut buttons = Vec::new();
    for offer in result::other_offers(snapshot) {
        let icon = match offer.message {
            Message::PlayAgain | Message::Try(_) | Message::SameDeal => Icon::Again,
            Message::Watch => Icon::Eye,
            Message::Share => Icon::Copy,
            Message::SaveLog => Icon::Save,
            Message::Back => Icon::Back,
            Message::Home => Icon::Home,
        };
        buttons.push(button(offer, ButtonStyle::Tab(icon)));
    }
    grid(buttons, SMALL_BUTTONS_IN_A_ROW, TIGHT)
}
