//! Scores: the best plays of one table, each with its replay, and a chart of the player's results.

use huebox_client::ScoresState;
use huebox_client::menus::Pick;
use huebox_client::menus::scores::{self, Message, ScoreRow};
use huebox_core::GameId;
use huebox_text::catalogue;
use huebox_ui::canvas::Primitive;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, LABEL, PAD, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{Ink, Widget, card, column, icon, label, option_control, paragraph, picture, region, row};

use super::chart::chart;
use super::emblem::emblem;
use super::inputs::Inputs;
use super::medal::medal;
use super::page;

const WIDTH: f32 = 960.0;
const HEIGHT: f32 = 640.0;
const UPRIGHT_HEIGHT: f32 = 800.0;
const TAB_HEIGHT: f32 = 52.0;
const LOWEST_ROW: f32 = 34.0;
const TALLEST_ROW: f32 = 47.0;
const LOWEST_TABLE: f32 = 140.0;
const LOWEST_CHART: f32 = 170.0;
const DATE_WIDTH: f32 = 92.0;
/// An upright window narrower than this has no room for the dates.
const LEAST_WIDTH_FOR_DATES: f32 = 400.0;
const PLAY_ICON_SIDE: f32 = 18.0;
const PICKED_TAB_OUTLINE: f32 = 3.0;
const DIVIDER_OPACITY: f32 = 0.5;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &'a ScoresState) -> Widget<'a, Message> {
    let client = inputs.client;
    let game_title = catalogue::game_title(state.table.setup.game());
    let header = page::header(inputs, Message::Back, scores::title(client), game_title);
    let tabs = GameId::ALL.iter().zip(scores::games(client, state)).map(|(game, pick)| game_tab(*game, pick));
    let tabs = row().wrapping().gap(TIGHT).children(tabs);
    let table_chooser = option_control(scores::table_stepper(client, state));
    let table = table(inputs, state).grow();
    let chart = chart(state).grow().min_height(LOWEST_CHART);

    let content = column().gap(GAP).child(header);
    if inputs.is_wide() {
        let left = column().flex(1.0).gap(GAP).child(tabs).child(table);
        let right = column().flex(1.0).gap(GAP).child(table_chooser.min_height(TAB_HEIGHT)).child(chart);
        let body = row().grow().gap(PAD).child(left).child(right);
        page::page(inputs, WIDTH, HEIGHT, content.child(body))
    } else {
        let content = content.gap(TIGHT).child(tabs).child(table_chooser).child(table).child(chart);
        page::page(inputs, WIDTH, UPRIGHT_HEIGHT, content)
    }
}

fn game_tab<'a>(game: GameId, pick: Pick<Message>) -> Widget<'a, Message> {
    let mut tab = region(pick.offer).picked(pick.is_picked).flex(1.0).min_width(TOUCH_TARGET).height(TAB_HEIGHT);
    tab = tab.child(emblem(game).grow());
    if pick.is_picked {
        let outline = picture(|canvas, rect| {
            canvas.add(Primitive::rect(rect, GAP, canvas.theme.accent).outline(PICKED_TAB_OUTLINE))
        });
        tab = tab.child(outline.covering_parent());
    }
    tab
}

fn table<'a>(inputs: Inputs<'_>, state: &ScoresState) -> Widget<'a, Message> {
    let table = card().min_height(LOWEST_TABLE);
    if let Some(advice) = scores::advice_if_empty(inputs.client, state) {
        return table.padding(2.0 * PAD).centre_along().child(paragraph(advice, BODY).ink(Ink::Soft).centred());
    }
    let has_dates = inputs.window.size.x >= LEAST_WIDTH_FOR_DATES;
    let mut table = table.padding(TIGHT);
    for score in scores::rows(state) {
        let date = has_dates.then(|| label(&score.date, CAPTION).ink(Ink::Soft).right_aligned().width(DATE_WIDTH));
        table = table.child(score_row(score, date));
    }
    table
}

fn score_row<'a>(score: ScoreRow, date: Option<Widget<'a, Message>>) -> Widget<'a, Message> {
    let mut line = row()
        .grow()
        .padding_xy(TIGHT, 0.0)
        .gap(TIGHT)
        .centre_across()
        .child(medal(score.place))
        .child(label(score.name, BODY).elided().flex(1.0))
        .child(label(score.result, LABEL))
        .children(date)
        .child(icon(Icon::Play, PLAY_ICON_SIDE, Ink::Accent));
    if score.place > 1 {
        line = line.painted(|canvas, rect| canvas.divider(rect.inset_xy(TIGHT, 0.0), DIVIDER_OPACITY));
    }
    region(score.watch).grow().min_height(LOWEST_ROW).max_height(TALLEST_ROW).child(line)
}
