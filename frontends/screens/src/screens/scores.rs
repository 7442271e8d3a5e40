//! Scores: a podium of one table's best plays and shelves of the rest, and a chart of the player's latest.

use huebox_client::ScoresState;
use huebox_client::menus::scores::{self, Message, ScoreRow};
use huebox_core::GameId;
use huebox_text::catalogue;
use huebox_ui::theme::{BODY, GAP, PAD, TIGHT};
use huebox_ui::widgets::{Ink, Widget, card, column, option_control, paragraph, pick, row, scrolling};

use super::chart::chart;
use super::emblem::game_tabs;
use super::inputs::Inputs;
use super::{medals, page, podium, shelves};

const WIDTH: f32 = 1000.0;
const WIDTH_OF_PODIUM_ALONE: f32 = 600.0;
const HEIGHT: f32 = 660.0;
const EMPTY_PODIUM_HEIGHT: f32 = 170.0;
const CHART_HEIGHT: f32 = 170.0;
const MARK_MEDAL: f32 = 34.0;
/// This many trophies stand on a shelf.
const WIDE_SHELF: usize = 4;
const UPRIGHT_SHELF: usize = 3;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &'a ScoresState) -> Widget<'a, Message> {
    let client = inputs.client;
    let game_title = catalogue::game_title(state.table.setup.game());
    let header = page::header(inputs, Message::Back, scores::title(client), game_title);
    let tabs = game_tabs(GameId::ALL.iter().copied().zip(scores::games(client, state)));

    let mut first_rows = scores::rows(state);
    let other_rows = first_rows.split_off(podium::PLACES.min(first_rows.len()));
    let stand = podium_card(inputs, state, first_rows);
    let list = (!other_rows.is_empty()).then(|| list(inputs, other_rows));
    let chart = chart(state);

    let content = column().gap(GAP).child(header);
    if !inputs.is_wide() {
        let chart = chart.map(|chart| chart.height(CHART_HEIGHT));
        let content = content.gap(TIGHT).child(tabs).child(stand).children(chart).children(list);
        return page::page(inputs, WIDTH, page::FIT_CONTENT, content);
    }
    let left = column().flex(1.0).gap(GAP).child(tabs).child(stand.grow());
    let has_more = list.is_some() || chart.is_some();
    let chart = chart.map(|chart| if list.is_some() { chart.height(CHART_HEIGHT) } else { chart.grow() });
    let right = has_more.then(|| column().flex(1.0).gap(GAP).children(list.map(|list| list.flex(1.0))).children(chart));
    let body = row().grow().gap(PAD).child(left).children(right);
    page::page(inputs, if has_more { WIDTH } else { WIDTH_OF_PODIUM_ALONE }, HEIGHT, content.child(body))
}

/// Makes the table's name between the buttons that turn to the others, over its podium and its medals' marks.
fn podium_card<'a>(inputs: Inputs<'_>, state: &ScoresState, first_rows: Vec<ScoreRow>) -> Widget<'a, Message> {
    let middle = match scores::advice_if_empty(inputs.client, state) {
        Some(advice) => column()
            .gap(TIGHT)
            .child(page::art("menus/podium").height(EMPTY_PODIUM_HEIGHT))
            .child(paragraph(advice, BODY).ink(Ink::Soft).centred()),
        None => column().grow().centre_along().gap(GAP).child(podium::bunting()).child(podium::view(first_rows)),
    };
    let best = state.scores.as_ref().and_then(|scores| scores.best.first()).map(|best| &best.outcome);
    let sources = scores::sources(inputs.client, state);
    let sources = (!sources.is_empty()).then(|| page::equal_row(sources.into_iter().map(pick)).gap(TIGHT));
    card()
        .padding(GAP)
        .gap(GAP)
        .children(sources)
        .child(option_control(scores::table_stepper(inputs.client, state)))
        .child(column().grow().centre_along().child(middle))
        .children(medals::marks(&state.table.setup, best, MARK_MEDAL))
}

/// Makes the places after the podium's. In a wide window they scroll by themselves, and otherwise with the page.
fn list<'a>(inputs: Inputs<'_>, rows: Vec<ScoreRow>) -> Widget<'a, Message> {
    if inputs.is_wide() {
        let shelves = shelves::view(rows, WIDE_SHELF);
        card().child(scrolling("places").covering_parent().padding(GAP).child(shelves))
    } else {
        card().padding(GAP).child(shelves::view(rows, UPRIGHT_SHELF))
    }
}
