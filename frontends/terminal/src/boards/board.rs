//! What each game's board does for the terminal. A board knows nothing of the screens that show it.

use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::Millis;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::page::Page;

/// Makes a game's board from a snapshot, or returns `None` if the snapshot is of another game.
///
/// Whatever the snapshot's events were, the board starts at rest.
pub(crate) type NewBoard = fn(&Snapshot, Start) -> Option<Box<dyn Board>>;

/// How a board comes to be made.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    /// The client's time.
    pub(crate) now: Millis,
    /// Whether the board acts out its deal. It does not when the play has only jumped, as when a replay is wound.
    pub(crate) deals_itself_out: bool,
}

/// A key, or something that the mouse did with its left button or its wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Key(Key),
    Press(Position),
    /// The mouse moved with its button down. This and `Release` may come with no `Press` before them.
    Drag(Position),
    Release(Position),
    WheelUp(Position),
    WheelDown(Position),
}

/// The moment at which a board is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    /// The client's time, which animations go by.
    pub(crate) now: Millis,
    /// The time of play.
    pub(crate) play_time: Millis,
}

/// Shows one play, and turns keys and clicks into actions, which it puts in the outbox with any remark.
///
/// At 80×24 it is given 80×22 cells, 80×21 in the replay viewer, and 80×20 in a lesson.
pub(crate) trait Board {
    /// Takes in the play's next snapshot, with the events that led to it.
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox);

    /// Learns that its oldest unanswered action will not be made.
    fn action_dropped(&mut self) {}

    /// Goes on with whatever was waiting behind an action, such as the next swap. It follows each `action_dropped`.
    fn carry_on(&mut self, _now: Millis, _outbox: &mut Outbox) {}

    /// Moves on whatever waits for the clock, such as a page that comes up by itself.
    fn tick(&mut self, _now: Millis) {}

    /// Takes an input. None comes unless the player may move, nor while the board has a page up.
    ///
    /// The keys on the bottom line, such as Escape, P and those of its own buttons, are shortcuts. They do not come
    /// while their button is enabled.
    fn input(&mut self, input: Input, now: Millis, outbox: &mut Outbox);

    /// Carries out what the player chose with one of its buttons, or on its page.
    fn choose(&mut self, _choice: &GameChoice, _now: Millis, _outbox: &mut Outbox) {}

    /// Draws it, and keeps where it drew things for the next click. Returns how soon it or its page will look
    /// different with no new snapshot. The clocks among its figures are redrawn without that.
    fn draw(&mut self, buffer: &mut Buffer, area: Rect, moment: Moment) -> Option<Millis>;

    /// Returns the figures for the top line, where there is room for about 50 characters.
    fn figures(&self, moment: Moment) -> Vec<Figure>;

    /// Says in a few words how to play, for the bottom line. It is left out if the keys leave no room for it.
    fn advice(&self) -> String;

    /// Returns its own buttons for the bottom line. They work while its page is up, too.
    fn buttons(&self) -> Vec<GameButton> {
        Vec::new()
    }

    /// Returns a page that lies over it and has the keyboard. The items hold `Choice::Board`.
    ///
    /// In a replay the page is only shown, so a watched play should have none that waits for the player.
    fn page(&self, _now: Millis) -> Option<Page> {
        None
    }

    /// Returns the client's time at which it will have shown all that has happened, which the result waits for. It is
    /// `None` while it cannot tell, as when it waits for the rules, or for the player in a story's ending.
    fn settles_at(&self, _now: Millis) -> Option<Millis> {
        Some(Millis::ZERO)
    }
}
