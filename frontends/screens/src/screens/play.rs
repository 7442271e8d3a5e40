//! Play: the board, with its figures and buttons in columns beside it or in bars over and under it.

use glam::{Vec2, vec2};
use huebox_client::OpenPlay;
use huebox_client::menus::{self, play};
use huebox_text::{catalogue, text};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, LABEL, PAD, ROOMY, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Role, Widget, card, column, empty, heading, icon, label, paragraph, picture, responsive, row,
    spacer,
};

use super::inputs::{Inputs, Message};
use super::{
    figures, lesson_card, level_banner, notice, page, play_buttons, race_strip, replay_bar, spoken_cells, time_bar,
};
use crate::boards::{Board, Signs};

/// The id of the widget that the board is drawn in.
pub(crate) const BOARD_ID: &str = "board";

const NARROWEST_COLUMN: f32 = 168.0;
const WIDEST_COLUMN: f32 = 184.0;
/// Columns are used if they leave the board within this much of the full height, which is about what bars would take.
const HEIGHT_OF_BARS: f32 = 150.0;
/// The height of the left column's titles and its note on ranking, with their gaps.
const HEIGHT_BESIDE_FIGURES: f32 = 104.0;
/// The top bar of an upright window has room for the goal's picture beside this many figures.
const MOST_FIGURES_BESIDE_A_PICTURE: usize = 3;
const BAR_HEIGHT: f32 = 56.0;
/// The height of the line of advice under a board in a wide window.
const ADVICE_HEIGHT: f32 = 24.0;
/// The width of the figures in the bar of a wide window.
const FIGURES_WIDTH: f32 = 480.0;
/// How far under the board the middle of a remark is.
const REMARK_DROP: f32 = 26.0;
const COLUMN_BUTTON: Vec2 = vec2(84.0, 68.0);
// The time's bar lies in the gap over the board, which is wider between columns than under a bar of figures.
const TIME_BAR_OVER_COLUMNS: f32 = 16.0;
const TIME_BAR_UNDER_BARS: f32 = 10.0;
const OCCASION_ICON: f32 = 20.0;

/// The play on the screen, with its board.
#[derive(Clone, Copy)]
struct Shown<'a> {
    inputs: Inputs<'a>,
    play: &'a OpenPlay,
    board: &'a dyn Board,
}

pub(crate) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let (Some(play), Some(board)) = (inputs.client.shown_play(), inputs.board) else {
        return empty();
    };
    let shown = Shown { inputs, play, board };
    let lesson = lesson_card::view(inputs).map(|card| card.map(menus::Message::Play).map(Message::Client));
    let replay = replay_bar::view(inputs).map(|bar| bar.map(menus::Message::Watch).map(Message::Client));
    column()
        .children(lesson)
        .children(occasion(inputs))
        .children(level_banner::view(inputs))
        .children(race_strip::view(inputs))
        .child(responsive(move |room| shown.arrange(room)).grow())
        .children(replay)
        .children(spoken_cells::narration(inputs))
}

/// Makes the pill that says that the play is a daily puzzle, or has a result to beat.
fn occasion(inputs: Inputs<'_>) -> Option<Widget<'_, Message>> {
    let words = play::occasion(inputs.client)?;
    let symbol = if inputs.client.snapshot()?.is_daily { Icon::Calendar } else { Icon::Flag };
    let line = row().gap(TIGHT).centre_across().child(icon(symbol, OCCASION_ICON, Ink::Accent));
    let pill = page::pill(line.child(label(words, LABEL).id("occasion").ink(Ink::Accent)));
    Some(row().centre_along().space_above(TIGHT).child(pill))
}

impl<'a> Shown<'a> {
    /// Lays the play out in `room`: with columns if the board can be nearly as high as that, and otherwise with bars.
    fn arrange(self, room: Rect) -> Widget<'a, Message> {
        let between_columns = room.inset_xy(NARROWEST_COLUMN + 2.0 * ROOMY, ROOMY + TIGHT);
        if let Some(aspect) = self.board.aspect(room) {
            let area = between_columns.fit(aspect);
            if room.is_wide() && area.size.y > room.size.y - HEIGHT_OF_BARS {
                return self.with_columns(room, area);
            }
        }
        self.with_bars(room)
    }

    /// Puts the board in `area`, with the figures to its left and the buttons to its right.
    fn with_columns(self, room: Rect, area: Rect) -> Widget<'a, Message> {
        let client = self.inputs.client;
        let setup = &self.play.snapshot.setup;
        let signs = self.signs();
        let inks = signs.inks();
        let titles = column()
            .padding(GAP)
            .child(heading(catalogue::game_title(setup.game()), HEADING).on_several_lines().ink(inks.value).centred())
            .child(label(catalogue::mode_title(setup.game(), setup.mode()), BODY).ink(inks.label).centred())
            .children(play::ranking_note(client).map(|words| paragraph(words, CAPTION).ink(inks.label).centred()))
            .painted(move |canvas, rect| signs.paint(canvas, rect));
        let figures = self.board.figures(self.inputs.moment());
        let time_bar = time_bar::view(&figures, area, TIME_BAR_OVER_COLUMNS);
        let chain = figures::for_column(signs, figures, self.board.goal_picture(), area.size.y - HEIGHT_BESIDE_FIGURES);
        let left = column().child(titles).child(chain);
        let buttons = play_buttons::widgets(self.inputs, ButtonStyle::Tab);
        let buttons = buttons.into_iter().map(|button| button.width(COLUMN_BUTTON.x).height(COLUMN_BUTTON.y));
        let advice = self.caption().map(|words| card().padding(GAP).child(paragraph(words, BODY)));
        let right = column().gap(GAP).children(buttons).child(spacer()).children(advice);

        let width = (area.min.x - room.min.x - 2.0 * ROOMY).min(WIDEST_COLUMN);
        let left_rect = Rect::new(area.min.x - ROOMY - width, area.min.y, width, area.size.y);
        let right_rect = Rect::new(area.max().x + ROOMY, area.min.y, width, area.size.y);
        column()
            .child(self.board_at(area))
            .children(time_bar)
            .child(left.in_front().pinned_at(left_rect))
            .child(right.pinned_at(right_rect))
            .children(self.remark(room, area))
    }

    /// Puts the board between two bars, which hold the figures, the buttons and the advice.
    fn with_bars(self, room: Rect) -> Widget<'a, Message> {
        let mut other_buttons = play_buttons::widgets(self.inputs, ButtonStyle::Round);
        let pause_or_back = other_buttons.remove(0);
        let buttons_width = other_buttons.len() as f32 * (TOUCH_TARGET + TIGHT);
        let other_buttons = row().width(buttons_width).gap(TIGHT).pack_at_end().centre_across().children(other_buttons);
        let signs = self.signs();
        let shown_figures = self.board.figures(self.inputs.moment());
        let figures = shown_figures.clone();
        let has_room_for_picture = room.is_wide() || figures.len() <= MOST_FIGURES_BESIDE_A_PICTURE;
        let mut figures = row()
            .height(BAR_HEIGHT)
            .gap(TIGHT)
            .children(figures.into_iter().map(|figure| figures::small(signs, figure)));
        let advice = self.caption().map(|words| page::pill(paragraph(words, CAPTION)));
        let caption = row().flex(1.0).centre_across().children(advice);

        let mut top = row().height(BAR_HEIGHT).gap(TIGHT).centre_across();
        let mut bottom = row().padding_xy(TIGHT / 2.0, 0.0);
        let goal_picture = self.board.goal_picture().map(|paint| figures::small_picture(signs, paint));
        if has_room_for_picture {
            figures = figures.children(goal_picture);
        } else {
            bottom = bottom.gap(TIGHT).children(goal_picture);
        }
        let bottom_height = if room.is_wide() { ADVICE_HEIGHT } else { BAR_HEIGHT };
        if room.is_wide() {
            top = top
                .child(row().flex(1.0).child(pause_or_back))
                .child(figures.width(FIGURES_WIDTH))
                .child(row().flex(1.0).pack_at_end().child(other_buttons));
            bottom = bottom.child(caption.centre_along());
        } else {
            top = top.child(pause_or_back).child(figures.flex(1.0));
            bottom = bottom.child(caption).child(other_buttons);
        }

        // The board comes first in the tree, so that the bars and any remark are painted over what spills from it.
        let mut between_bars = room.inset(GAP);
        between_bars.cut_top(BAR_HEIGHT + PAD);
        between_bars.cut_bottom(bottom_height + TIGHT);
        let area = self.board.aspect(room).map_or(between_bars, |aspect| between_bars.fit(aspect));
        column()
            .padding(GAP)
            .child(self.board_at(area))
            .children(time_bar::view(&shown_figures, area, TIME_BAR_UNDER_BARS))
            .child(top.in_front())
            .child(spacer())
            .child(bottom.height(bottom_height))
            .children(self.remark(room, area))
    }

    fn board_at(self, area: Rect) -> Widget<'a, Message> {
        let moment = self.inputs.moment();
        let name = text!("board", game = catalogue::game_title(self.play.snapshot.setup.game()));
        let mut board = picture(move |canvas, rect| self.board.draw(canvas, rect, moment.play_time))
            .id(BOARD_ID)
            .described_as(Role::Canvas, name)
            .pinned_at(area)
            .children(spoken_cells::grids(self.inputs, area));
        if let Some(mut widgets) = self.board.widgets(area, moment) {
            if self.play.snapshot.is_watched {
                widgets = widgets.only_for_show();
            }
            board = board.child(widgets.map(Message::Board).in_front().pinned_at(area));
        }
        board
    }

    fn signs(self) -> Signs {
        self.inputs.signs(self.play.snapshot.setup.game())
    }

    fn caption(self) -> Option<String> {
        let advice = if self.inputs.shows_advice { self.board.advice() } else { String::new() };
        Some(play::caption(self.inputs.client, advice)).filter(|words| !words.is_empty())
    }

    fn remark(self, room: Rect, area: Rect) -> Option<Widget<'a, Message>> {
        let remark = self.play.remark.as_ref()?;
        let y = (area.max().y + REMARK_DROP).min(room.max().y - REMARK_DROP);
        notice::timed(self.inputs, "remark", remark, vec2(area.centre().x, y))
    }
}
