//! Play: the board, with its figures and buttons in columns beside it or in bars over and under it.

use glam::vec2;
use huebox_client::OpenPlay;
use huebox_client::menus::{self, play};
use huebox_text::{catalogue, text};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, ROOMY, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Role, Widget, column, empty, heading, label, paragraph, picture, responsive, row, spacer,
};

use super::inputs::{Inputs, Message};
use super::{figures, lesson_card, level_banner, notice, play_buttons, race_strip, replay_bar, spoken_cells};
use crate::boards::Board;

/// The id of the widget that the board is drawn in.
pub(crate) const BOARD_ID: &str = "board";

const NARROWEST_COLUMN: f32 = 168.0;
const WIDEST_COLUMN: f32 = 208.0;
/// Columns are used if they leave the board within this much of the full height, which is about what bars would take.
const HEIGHT_OF_BARS: f32 = 150.0;
/// The height of the left column's titles and its note on ranking, with their gaps.
const HEIGHT_BESIDE_FIGURES: f32 = 100.0;
/// The top bar of an upright window has room for the goal's picture beside this many figures.
const MOST_FIGURES_BESIDE_A_PICTURE: usize = 3;
const BAR_HEIGHT: f32 = 56.0;
/// The height of the line of advice under a board in a wide window.
const ADVICE_HEIGHT: f32 = 22.0;
/// The width of the figures in the bar of a wide window.
const FIGURES_WIDTH: f32 = 480.0;
/// How far under the board the middle of a remark is.
const REMARK_DROP: f32 = 26.0;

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
        .children(level_banner::view(inputs))
        .children(race_strip::view(inputs))
        .child(responsive(move |room| shown.arrange(room)).grow())
        .children(replay)
        .children(spoken_cells::narration(inputs))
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
        let titles = column()
            .child(heading(catalogue::game_title(setup.game()), HEADING))
            .child(label(catalogue::mode_title(setup.game(), setup.mode()), BODY).ink(Ink::Soft));
        let ranking_note = play::ranking_note(client).map(|words| paragraph(words, CAPTION).ink(Ink::Soft).centred());
        let cards = figures::for_column(
            self.board.figures(self.inputs.moment()),
            self.board.goal_picture(),
            area.size.y - HEIGHT_BESIDE_FIGURES,
        );
        let left = column().gap(GAP).child(titles).child(cards).children(ranking_note);
        let right = column()
            .gap(GAP)
            .children(play_buttons::widgets(self.inputs, ButtonStyle::Plain))
            .child(spacer())
            .child(paragraph(self.caption(), BODY).ink(Ink::Soft));

        let width = (area.min.x - room.min.x - 2.0 * ROOMY).min(WIDEST_COLUMN);
        let left_rect = Rect::new(area.min.x - ROOMY - width, area.min.y, width, area.size.y);
        let right_rect = Rect::new(area.max().x + ROOMY, area.min.y, width, area.size.y);
        column()
            .child(self.board_at(area))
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
        let figures = self.board.figures(self.inputs.moment());
        let has_room_for_picture = room.is_wide() || figures.len() <= MOST_FIGURES_BESIDE_A_PICTURE;
        let mut figures = row().height(BAR_HEIGHT).gap(TIGHT).children(figures.into_iter().map(figures::small));
        let caption = paragraph(self.caption(), CAPTION).ink(Ink::Soft).flex(1.0);

        let mut top = row().height(BAR_HEIGHT).gap(TIGHT).centre_across();
        let mut bottom = row().padding_xy(TIGHT / 2.0, 0.0);
        let goal_picture = self.board.goal_picture().map(figures::small_picture);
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
            bottom = bottom.child(caption.centred());
        } else {
            top = top.child(pause_or_back).child(figures.flex(1.0));
            bottom = bottom.child(caption).child(other_buttons);
        }

        // The board comes first in the tree, so that the bars and any remark are painted over what spills from it.
        let mut between_bars = room.inset(GAP);
        between_bars.cut_top(BAR_HEIGHT + GAP);
        between_bars.cut_bottom(bottom_height + TIGHT);
        let area = self.board.aspect(room).map_or(between_bars, |aspect| between_bars.fit(aspect));
        column()
            .padding(GAP)
            .child(self.board_at(area))
            .child(top.in_front())
            .child(spacer())
            .child(bottom.height(bottom_height))
            .children(self.remark(room, area))
    }

    fn board_at(self, area: Rect) -> Widget<'a, Message> {
        let moment = self.inputs.moment();
        let name = text!("board", game = catalogue::game_title(self.play.snapshot.setup.game()));
        let mut board = picture(move |canvas, rect| self.board.draw(canvas, rect, moment.time))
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

    fn caption(self) -> String {
        play::caption(self.inputs.client, self.board.advice())
    }

    fn remark(self, room: Rect, area: Rect) -> Option<Widget<'a, Message>> {
        let remark = self.play.remark.as_ref()?;
        let y = (area.max().y + REMARK_DROP).min(room.max().y - REMARK_DROP);
        notice::timed(self.inputs, "remark", remark, vec2(area.centre().x, y))
    }
}
