//! Result: how the play ended, and what to do next, on a panel over the board.

use huebox_client::OpenPlay;
use huebox_client::menus::result::{self, Comparison, Message};
use huebox_client::menus::{level, merit};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Millis, Outcome};
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{self, Counter, overshoot};
use huebox_ui::theme::{self, CAPTION, GAP, HEADING, HERO, LABEL, NIGHT, PAD, ROOMY, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, empty, grid, heading, label, paragraph, row};

use super::inputs::Inputs;
use super::{page, result_parts};

/// In a wide window the panel has two halves: how it ended, and then why and what to do next.
const WIDE_PANEL: f32 = 820.0;
const WIDE_HALF: f32 = 400.0;
const COUNT_UP_MS: u64 = 900;
const BADGE_HEIGHT: f32 = 30.0;
const BADGE_POP_MS: u64 = 250;
/// More small buttons than fit in one row go in rows of three.
const MOST_IN_ONE_ROW: usize = 4;
const SMALL_BUTTONS_IN_A_ROW: usize = 3;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(play) = inputs.client.shown_play() else {
        return empty();
    };
    let snapshot = &play.snapshot;
    let verdict = result::shown_verdict(inputs.client, play);
    let measure = result::measure(play.outcome(), &snapshot.setup);
    let summary = text!("result-summary", headline = &verdict.headline, result = measure, detail = &verdict.detail);
    let lines = [level::next_star_line(snapshot), merit::medal_line(snapshot)].into_iter().flatten();
    let challenge = merit::challenge_line(inputs.client, snapshot);

    let upright_width = (inputs.window.size.x - 4.0 * PAD).min(page::DIALOG_WIDTH - 2.0 * ROOMY);
    let width = if inputs.is_wide() { WIDE_HALF } else { upright_width };
    let ending = column()
        .child(result_parts::illustration(inputs, snapshot, width))
        .child(heading(verdict.headline, HEADING).on_several_lines().centred().space_above(TIGHT / 2.0))
        .child(counted_result(inputs, play))
        .children(comparison(inputs, snapshot))
        .children(challenge.map(|words| paragraph(words, LABEL).id("challenge").centred()))
        .children(lines.map(|words| paragraph(words, CAPTION).ink(Ink::Accent).centred()));
    // In a match, the detail is the reason for the result.
    let detail = if snapshot.in_match() {
        paragraph(verdict.detail, LABEL)
    } else {
        paragraph(verdict.detail, CAPTION).ink(Ink::Soft)
    };
    let next = column()
        .gap(TIGHT)
        .child(detail.centred())
        .children(result_parts::makeup(inputs, play))
        .children(result_parts::new_badges(play))
        .child(main_buttons(inputs, snapshot))
        .child(small_buttons(play));

    if inputs.is_wide() {
        let halves = row().gap(ROOMY).centre_across().child(ending.width(WIDE_HALF)).child(next.flex(1.0));
        page::dialog(inputs, "result", summary, WIDE_PANEL, column().child(halves))
    } else {
        page::dialog(inputs, "result", summary, page::DIALOG_WIDTH, column().child(ending).child(next))
    }
}

/// Makes the large figure, whose score counts up from nothing as the panel appears.
fn counted_result<'a>(inputs: Inputs<'a>, play: &OpenPlay) -> Widget<'a, Message> {
    let since = inputs.client.screen_since();
    let mut counter = Counter::default();
    counter.count_to(play.outcome().score, since);
    let score = counter.value(motion::progress(inputs.now, since, COUNT_UP_MS));
    let counted = result::measure(&Outcome { score, ..*play.outcome() }, &play.snapshot.setup);
    let whole = result::measure(play.outcome(), &play.snapshot.setup);
    label(counted, HERO).centred().named(whole).painted(move |canvas, _| {
        // Asking how far the count has come is what keeps frames coming until it is done.
        canvas.progress(since, COUNT_UP_MS);
    })
}

fn comparison<'a>(inputs: Inputs<'_>, snapshot: &Snapshot) -> Option<Widget<'a, Message>> {
    let line = match result::comparison(inputs.client, snapshot)? {
        Comparison::Record(words) => record_badge(words, inputs.client.screen_since()),
        Comparison::NotRanked(words) => label(words, CAPTION).ink(Ink::Soft),
        Comparison::EarlierBest(words) => label(words, CAPTION).ink(Ink::Accent),
    };
    Some(row().centre_along().child(line))
}

fn record_badge<'a>(words: String, since: Millis) -> Widget<'a, Message> {
    let badge = row()
        .height(BADGE_HEIGHT)
        .centre_across()
        .padding_xy(2.0 * GAP, 0.0)
        .child(label(words, LABEL).ink(Ink::Fixed(NIGHT)));
    badge.painted(move |canvas, rect| {
        let grown = overshoot(canvas.progress(since, BADGE_POP_MS));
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
            Message::WatchRival(_) => Icon::Eye,
            _ if inputs.client.round().is_some() => Icon::Trophy,
            _ if snapshot.is_watched => Icon::Tick,
            _ if snapshot.is_daily => Icon::Calendar,
            _ => Icon::Map,
        };
        let style = if is_first { ButtonStyle::Main(icon) } else { ButtonStyle::Plain(icon) };
        buttons.push(button(offer, style));
    }
    // A rival's name may be long, and needs the whole width.
    if inputs.client.round().is_some() { column().gap(TIGHT).children(buttons) } else { page::equal_row(buttons) }
}

fn small_buttons<'a>(play: &OpenPlay) -> Widget<'a, Message> {
    let snapshot = &play.snapshot;
    let mut buttons = Vec::new();
    for offer in result::shown_other_offers(play) {
        let icon = match offer.message {
            Message::PlayAgain | Message::Try(_) | Message::SameDeal => Icon::Again,
            Message::Watch | Message::WatchRival(_) => Icon::Eye,
            Message::Share => Icon::Share,
            Message::More => Icon::More,
            Message::SaveLog => Icon::Save,
            Message::Back | Message::Level(_) if snapshot.setup.level().is_some() => Icon::Map,
            Message::Back | Message::Level(_) => Icon::Back,
            Message::Home => Icon::Home,
        };
        buttons.push(button(offer, ButtonStyle::Tab(icon)));
    }
    let columns = if buttons.len() > MOST_IN_ONE_ROW { SMALL_BUTTONS_IN_A_ROW } else { buttons.len() };
    grid(buttons, columns, TIGHT)
}
