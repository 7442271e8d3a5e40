//! What the terminal keeps beside the client: the board, the focus, and where things were drawn.

use huebox_client::{Client, ScreenKind};
use huebox_core::Millis;
use ratatui::layout::Rect;

use crate::boards::Board;
use crate::choice::Target;
use crate::page::{FocusHistory, Page};
use crate::pages;

/// Shows a client in character cells, and gives it the keys and the clicks. It needs no real terminal.
pub struct App {
    pub(super) client: Client,
    pub(super) colours: Colours,
    /// The board of the play that the client shows.
    pub(super) board: Option<Box<dyn Board>>,
    /// Whether the board had a page up at the last update.
    pub(super) had_board_page: bool,
    /// Whether the player's last press went to the board itself, and not to a page or a button.
    pub(super) was_using_board: bool,
    pub(super) focus_history: FocusHistory,
    /// The places that can be clicked, in the order that they were drawn.
    pub(super) targets: Vec<Target>,
    /// The client's time at which the screen must next be drawn.
    pub(super) redraw_at: Option<Millis>,
    pub(super) has_quit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    Used,
    /// Everything is in the terminal's own colours, as `NO_COLOR` asks.
    Unused,
}

impl App {
    pub fn new(client: Client, colours: Colours) -> Self {
        Self {
            client,
            colours,
            board: None,
            had_board_page: false,
            was_using_board: false,
            focus_history: FocusHistory::default(),
            targets: Vec::new(),
            redraw_at: Some(Millis::ZERO),
            has_quit: false,
        }
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.client
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Returns the ids of the items on the page that is up, from the top.
    pub fn item_ids(&self) -> Vec<String> {
        match self.page() {
            Some(page) => page.items.into_iter().map(|item| item.id).collect(),
            None => Vec::new(),
        }
    }

    /// Returns the id of the item that has the keyboard.
    pub fn focused_id(&mut self) -> Option<String> {
        let page = self.page()?;
        let item = self.focus_history.visit(&page).item(&page)?;
        Some(item.id.clone())
    }

    /// Returns where the item or the button with an id was last drawn.
    pub fn place_of(&self, id: &str) -> Option<Rect> {
        let target = self.targets.iter().find(|target| target.id == id)?;
        Some(target.rect)
    }

    /// Returns the page that has the keyboard: the client's, or else the board's.
    pub(super) fn page(&self) -> Option<Page> {
        pages::page(&self.client).or_else(|| self.board_page())
    }

    /// Returns the board's own page, if the play screen is up.
    pub(super) fn board_page(&self) -> Option<Page> {
        if !self.client.is_on(ScreenKind::Play) {
            return None;
        }
        self.board.as_ref()?.page(self.client.now())
    }

    pub(super) fn redraw_now(&mut self) {
        self.redraw_at = Some(Millis::ZERO);
    }

    /// Has the screen drawn again at a time, unless that is due sooner.
    pub(super) fn redraw_by(&mut self, time: Millis) {
        self.redraw_at = Some(self.redraw_at.map_or(time, |due| due.min(time)));
    }
}
