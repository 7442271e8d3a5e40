//! What the window needs of a game: a picture for menus, and a board that shows a play and takes gestures.

use glam::Vec2;
use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, Setup};
use huebox_ui::canvas::Canvas;
use huebox_ui::effects::Effects;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{self, Counter};
use huebox_ui::sound::Sounds;
use huebox_ui::widgets::Widget;

use super::signs::Signs;

/// How the window shows one game.
pub(crate) struct GameLook {
    /// Draws the game's small picture, in a square of [`GameLook::PICTURE_SIDE`].
    pub(crate) picture: fn(&mut Canvas),
    /// Returns the name of the backdrop that a setup is played in front of, under `core/art/backdrops`.
    pub(crate) backdrop: fn(&Setup) -> String,
    /// What its figures are written on.
    pub(crate) signs: Signs,
    /// Makes a board that is dealt out from a time on. It returns `None` for a snapshot of another game.
    pub(crate) new_board: fn(&Snapshot, Millis) -> Option<Box<dyn Board>>,
}

impl GameLook {
    pub(crate) const PICTURE_SIDE: f32 = 100.0;
}

/// Paints a picture in a rectangle.
pub(crate) type Painter<'a> = Box<dyn Fn(&mut Canvas, Rect) + 'a>;

/// Shows one play, and turns the player's gestures into actions. It only asks, and the rules answer.
pub(crate) trait Board {
    /// Takes in a new view, and the events that led to it.
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>);

    /// Learns that its oldest unanswered action will not be made. The player has already been told why.
    fn action_dropped(&mut self, cx: &mut Context<'_>);

    /// Follows a pointer that is on no widget, and returns whether the picture has changed.
    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool;

    fn key(&mut self, key: Key, cx: &mut Context<'_>);

    /// Returns whether W, A, S and D are directions on it.
    fn steers(&self) -> bool {
        false
    }

    /// Returns whether a key acts again while it is held. One that makes a move must not.
    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Arrow(_))
    }

    /// Follows the wheel, or a pinch on a trackpad.
    fn zoom(&mut self, _at: Vec2, _factor: f32, _cx: &mut Context<'_>) {}

    /// Moves on whatever waits for an animation.
    fn tick(&mut self, _cx: &mut Context<'_>) {}

    /// Draws the board, under its widgets. `time` is the time of play.
    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis);

    /// Draws the board at rest, for a level's card or a setup's options. It is scaled, and has no widgets.
    fn draw_preview(&self, canvas: &mut Canvas, area: Rect) {
        self.draw(canvas, area, Millis::ZERO);
    }

    /// Returns a small picture of what the player is aiming at, which stands with the figures.
    fn goal_picture(&self) -> Option<Painter<'_>> {
        None
    }

    /// Returns the panels, labels and controls that lie on the board. The widget is given the whole of `area`.
    fn widgets(&self, _area: Rect, _moment: Moment) -> Option<Widget<'_, GameChoice>> {
        None
    }

    /// Returns the figures that stand beside it.
    fn figures(&self, moment: Moment) -> Vec<Figure>;

    /// Returns how well or how wildly the play is going just now, from 0 to 1. The music follows it.
    fn excitement(&self) -> f32 {
        0.0
    }

    /// Returns whether it shows a duel, which has music of its own.
    fn is_a_duel(&self) -> bool {
        false
    }

    /// Returns whether it waits for the player to think, so that one who is idle may be nudged.
    fn is_waiting_for_a_move(&self) -> bool {
        !self.is_asking()
    }

    /// Returns its own buttons, which follow Pause, each with its icon.
    fn buttons(&self) -> Vec<(GameButton, Icon)> {
        Vec::new()
    }

    /// Carries out what one of its buttons or widgets stands for.
    fn choose(&mut self, _choice: &GameChoice, _cx: &mut Context<'_>) {}

    /// Returns whether it waits for one of its widgets, so that the keyboard is theirs.
    fn is_asking(&self) -> bool {
        false
    }

    /// Returns what Escape stands for, while it has a panel that Escape closes.
    fn escape_choice(&self) -> Option<GameChoice> {
        None
    }

    /// Passes over whatever waits for a player and is not in the log, such as a cut scene, since this is a replay.
    fn skip_interlude(&mut self, _cx: &mut Context<'_>) {}

    /// Says how to play, in a sentence or two.
    fn advice(&self) -> String;

    /// Returns the ratio of width to height that it wants on a screen. With `None` it takes all the room there is.
    fn aspect(&self, _screen: Rect) -> Option<f32> {
        Some(1.0)
    }

    /// Returns when it will have shown all that has happened, or `None` if it cannot tell yet. The result waits for it.
    fn settles_at(&self) -> Option<Millis>;

    /// Returns a picture that takes the place of the game's own on the result.
    fn result_picture(&self, _snapshot: &Snapshot) -> Option<fn(&mut Canvas, Rect)> {
        None
    }

    /// Returns the cell that the keyboard is on, for a screen reader.
    fn cursor(&self) -> Option<(Seat, Cell)> {
        None
    }

    /// Returns the cells that the player has picked for a move that is not yet made, for a screen reader.
    fn selection(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// Returns the centre of a seat's cell.
    fn locate(&self, seat: Seat, cell: Cell, area: Rect) -> Vec2;

    /// Returns where a point of its scene is drawn, if it has a scene that pans and zooms.
    fn locate_point(&self, _point: [i32; 2], _area: Rect) -> Option<Vec2> {
        None
    }
}

/// What a board may know of its surroundings, and do to them.
pub(crate) struct Context<'a> {
    pub(crate) now: Millis,
    /// Where the board is on the screen.
    pub(crate) area: Rect,
    /// Whether the player has asked for reduced motion.
    pub(crate) is_calm: bool,
    pub(crate) effects: &'a mut Effects,
    pub(crate) sounds: &'a mut Sounds,
    pub(crate) outbox: Outbox,
}

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// The time that animations go by.
    pub(crate) now: Millis,
    pub(crate) play_time: Millis,
    /// Whether the player has asked for reduced motion.
    pub(crate) is_calm: bool,
}

impl Moment {
    /// Returns the number that a counter shows. The board's `draw` keeps frames coming meanwhile, by [`Canvas::count`].
    pub(crate) fn count(self, counter: Counter) -> u64 {
        if self.is_calm {
            counter.to
        } else {
            counter.value(motion::progress(self.now, counter.since, Counter::DURATION))
        }
    }
}
