//! Result: how the play ended, and what to do next, on a panel over the board.

use huebox_client::OpenPlay;
use huebox_client::games::ladder_rival;
use huebox_client::menus::level;
use huebox_client::menus::result::{self, Comparison, Message};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Millis, Outcome, Status};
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
use super::{ladder, page, stars};

const EMBLEM_HEIGHT: f32 = 130.0;
const OWN_PICTURE_HEIGHT: f32 = 150.0;
const STARS_HEIGHT: f32 = 84.0;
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
    let next_star = level::next_star_line(snapshot).map(|words| paragraph(words, BODY).ink(Ink::Accent).centred());

    let content = column()
        .child(illustration(inputs, snapshot))
        .child(heading(verdict.headline, HEADING).on_several_lines().centred().space_above(GAP))
        .child(counted_result(inputs, play))
        .children(comparison(inputs, snapshot))
        .child(paragraph(verdict.detail, BODY).ink(Ink::Soft).centred().space_above(TIGHT))
        .children(next_star)
        .child(main_buttons(inputs, snapshot).space_above(PAD))
        .child(small_buttons(snapshot).space_above(GAP));
    page::dialog(inputs, "result", summary, content)
}

/// Makes the picture at the top: a level's stars, a rival's face, the board's own picture, or else the game's.
fn illustration<'a>(inputs: Inputs<'a>, snapshot: &Snapshot) -> Widget<'a, Message> {
    if let Some(earned) = snapshot.stars() {
        return stars::popping(earned, STARS_HEIGHT, inputs.client.screen_since());
    }
    if let Some(rival) = ladder_rival(snapshot) {
        let face = ladder::face(rival, snapshot.outcomes[0].status == Status::Won);
        return picture(move |canvas, rect| canvas.art(&face, rect, &[])).height(EMBLEM_HEIGHT);
    }
    match inputs.board.and_then(|board| board.result_picture(snapshot)) {
        Some(paint) => picture(paint).height(OWN_PICTURE_HEIGHT),
        None => emblem(snapshot.setup.game()).height(EMBLEM_HEIGHT),
    }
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

fn comparison<'a>(inputs: Inputs<'_>, snapshot: &Snapshot) -> Option<Widget<'a, Message>> {
    let line = match result::comparison(inputs.client, snapshot)? {
        Comparison::Record(words) => record_badge(words, inputs.client.screen_since()),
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

fn main_buttons<'a>(inputs: Inputs<'_>, snapshot: &Snapshot) -> Widget<'a, Message> {
    let mut buttons = Vec::new();
    for offer in result::main_offers(inputs.client, snapshot) {
        let is_first = buttons.is_empty();
        let icon = match offer.message {
            Message::Try(_) | Message::Level(_) => Icon::Next,
            Message::PlayAgain if is_first => Icon::Play,
            Message::PlayAgain => Icon::Again,
            _ if snapshot.is_watched => Icon::Tick,
            _ if snapshot.in_match() => Icon::Trophy,
            _ if snapshot.is_daily => Icon::Calendar,
            _ => Icon::Map,
        };
        let style = if is_first { ButtonStyle::Main(icon) } else { ButtonStyle::Plain(icon) };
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
            Message::Back | Message::Level(_) if snapshot.setup.level().is_some() => Icon::Map,
            Message::Back | Message::Level(_) => Icon::Back,
            Message::Home => Icon::Home,
        };
        buttons.push(button(offer, ButtonStyle::Tab(icon)));
    }
    grid(buttons, SMALL_BUTTONS_IN_A_ROW, TIGHT)
}
