//! Each game's face: its picture, its words and its board.

mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

use glam::Vec2;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Action, Cell, GameId, Hue, Millis, Refusal, Seat, Setup, events, words};

use crate::screens::{Choice, Controls};
use crate::ui::canvas::Canvas;
use crate::ui::effects::Effects;
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::sound::Sounds;

pub(crate) struct Face {
    /// Tints its card.
    pub(crate) hue: Hue,
    pub(crate) blurb: &'static str,
    /// How it is played by pointer, and by keyboard.
    pub(crate) pointer: &'static str,
    pub(crate) keys: &'static str,
    pub(crate) lessons: &'static [crate::lesson::Lesson],
    /// Draws its small picture in a square of 100.
    pub(crate) picture: fn(&mut Canvas),
    /// Named sets of options for the setup screen.
    pub(crate) presets: &'static [Preset],
    pub(crate) board: fn(&Snapshot, Millis) -> Option<Box<dyn Board>>,
}

pub(crate) struct Preset {
    pub(crate) name: &'static str,
    pub(crate) options: &'static [(&'static str, &'static str)],
}

impl Preset {
    pub(crate) fn applied_to(&self, setup: &Setup) -> Option<Setup> {
        setup.clone().with_all(self.options.iter().copied()).ok()
    }
}

pub(crate) fn face(game: GameId) -> &'static Face {
    /// In the registry's order.
    const FACES: [&Face; GameId::ALL.len()] =
        [&klink::FACE, &switch::FACE, &clench::FACE, &kromatika::FACE, &match3::FACE];
    FACES[game as usize]
}

/// Shows one play, and turns the player's gestures into actions. It asks, and the rules answer.
pub(crate) trait Board {
    /// Takes in a new view, and the events that led to it.
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>);

    /// The oldest unanswered action was turned down. The table has already said why.
    fn refused(&mut self, cx: &mut Context<'_>);

    /// Gives whether the picture has changed.
    fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool;

    fn key(&mut self, key: Key, cx: &mut Context<'_>);

    /// Whether W, A, S and D are directions on it.
    fn steers(&self) -> bool {
        false
    }

    /// Whether a key acts again while it is held.
    fn repeats(&self, key: Key) -> bool {
        matches!(key, Key::Arrow(_))
    }

    /// The wheel was turned, or a trackpad pinched.
    fn zoom(&mut self, _at: Vec2, _factor: f32, _cx: &mut Context<'_>) {}

    /// Moves on whatever waits for an animation.
    fn tick(&mut self, _cx: &mut Context<'_>) {}

    /// `time` is the time of play.
    fn draw(&self, canvas: &mut Canvas, area: Rect, time: Millis);

    fn stats(&self, canvas: &mut Canvas, time: Millis) -> Vec<Stat>;

    /// Its own buttons, beside Pause. One with no choice is greyed out.
    fn buttons(&self) -> Vec<(&'static str, Icon, Option<Choice>)> {
        Vec::new()
    }

    /// Controls that lie on the board itself.
    fn controls(&self, _area: Rect) -> Controls {
        Vec::new()
    }

    /// Whether it waits for one of those controls, so that the keyboard is theirs.
    fn is_asking(&self) -> bool {
        false
    }

    fn request(&mut self, _request: Request, _cx: &mut Context<'_>) {}

    /// How to play, in a sentence or two.
    fn advice(&self) -> &'static str;

    /// The ratio of width to height that it wants on a screen. `None` takes all the room there is.
    fn aspect(&self, _screen: Rect) -> Option<f32> {
        Some(1.0)
    }

    /// When it will have shown all that has happened, or `None` if it cannot tell yet. The result waits for this.
    fn settles_at(&self) -> Option<Millis>;

    fn verdict(&self, snapshot: &Snapshot) -> Verdict;

    /// Where a seat's cell is drawn.
    fn locate(&self, seat: Seat, cell: Cell, area: Rect) -> Vec2;

    /// Where a point of its scene is drawn, if it has a scene that pans and zooms.
    fn locate_point(&self, _point: [i32; 2], _area: Rect) -> Option<Vec2> {
        None
    }
}

/// What one of a board's own controls asks of it, when that is no action. Each board numbers its own parts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    Open(usize),
    Select(usize),
    Next,
    Close,
}

/// What a board may know of its surroundings, and do to them.
pub(crate) struct Context<'a> {
    pub(crate) now: Millis,
    pub(crate) area: Rect,
    pub(crate) effects: &'a mut Effects,
    pub(crate) sounds: &'a mut Sounds,
    pub(crate) actions: Vec<(Seat, Action)>,
    /// A short remark to show over the board.
    pub(crate) remark: Option<String>,
}

impl Context<'_> {
    pub(crate) fn act(&mut self, action: Action) {
        self.actions.push((Seat::FIRST, action));
    }

    pub(crate) fn say(&mut self, remark: impl Into<String>) {
        self.remark = Some(remark.into());
    }

    pub(crate) fn explain(&mut self, refusal: &Refusal) {
        self.say(words::capitalised(&refusal.to_string()));
        self.sounds.refusal();
    }
}

/// A figure beside the board.
pub(crate) struct Stat {
    pub(crate) label: &'static str,
    pub(crate) value: String,
    /// How full its bar is, if it has one.
    pub(crate) bar: Option<f32>,
    pub(crate) urgent: bool,
}

impl Stat {
    pub(crate) fn new(label: &'static str, value: impl Into<u64>) -> Self {
        Self::worded(label, words::number(value.into()))
    }

    pub(crate) fn worded(label: &'static str, value: String) -> Self {
        Self { label, value, bar: None, urgent: false }
    }

    /// Shows whole seconds, rounded up so that 0:00 means the end.
    pub(crate) fn countdown(canvas: &mut Canvas, left: Millis) -> Self {
        if left > Millis::ZERO {
            canvas.redraw_in(Millis((left.0 - 1) % 1000 + 1));
        }
        Self { urgent: left <= Millis::seconds(10), ..Self::worded("Time left", words::clock(left + Millis(999))) }
    }

    pub(crate) fn stopwatch(canvas: &mut Canvas, time: Millis) -> Self {
        canvas.redraw_in(Millis(1000 - time.0 % 1000));
        Self::worded("Time", words::clock(time))
    }
}

pub(crate) type Illustration = fn(&mut Canvas, Rect);

/// What the result screen says.
#[derive(Default)]
pub(crate) struct Verdict {
    pub(crate) headline: &'static str,
    pub(crate) detail: String,
    /// Takes the place of the game's picture.
    pub(crate) picture: Option<Illustration>,
    /// A setup to try next, with the label of its button.
    pub(crate) suggestion: Option<(String, Setup)>,
}
