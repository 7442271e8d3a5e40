//! A widget: one node of the tree that a screen builds.

use std::rc::Rc;

use accesskit::Role;
use huebox_core::Millis;
use huebox_core::ports::frame::{Align, Colour};

use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::theme::{Font, Theme, Tint};

const DISABLED_OPACITY: f32 = 0.55;

/// A box, a text or a control, with its children.
///
/// `M` is the message that its controls send, and `'a` is how long the state that its painters read is borrowed.
pub struct Widget<'a, M> {
    // The two big parts are boxed, since each method that builds a widget moves it. That keeps the site's module small.
    pub(super) properties: Box<Properties<'a>>,
    pub(super) content: Content<'a, M>,
    pub(super) style: Box<taffy::Style>,
    pub(super) children: Vec<Self>,
}

/// All of a widget that does not depend on its message.
#[derive(Default)]
pub(super) struct Properties<'a> {
    /// Names it on its screen, in every language and from one frame to the next. Every control has one.
    pub(super) id: Option<String>,
    /// What it is to a screen reader. One with no role is only a box round its children.
    pub(super) role: Option<Role>,
    /// What a screen reader calls it, if that is not the text in it.
    pub(super) name: Option<String>,
    /// Whether it is switched on or picked, if it is something that can be.
    pub(super) is_on: Option<bool>,
    /// Whether a screen reader says it as soon as it appears.
    pub(super) is_announced: bool,
    /// Whether it is the likeliest next step, where the keyboard starts.
    pub(super) is_main: bool,
    /// The id of the button that Enter presses from this text field, if that is not the main one.
    pub(super) enter_presses: Option<&'static str>,
    /// Whether it covers all that comes before it, which then takes no input.
    pub(super) is_modal: bool,
    /// Whether it is painted over the text that comes before it.
    pub(super) is_in_front: bool,
    /// Whether its animations ask for no frames.
    pub(super) is_frozen: bool,
    /// Whether it takes no input, and nor does anything in it.
    pub(super) is_only_for_show: bool,
    pub(super) scrolls: bool,
    /// A place on the screen that it takes, outside its parent's layout.
    pub(super) pinned_at: Option<Rect>,
    pub(super) entrance: Option<Entrance>,
    /// The radius of the corners of its focus ring.
    pub(super) corner: f32,
    /// Paints under its content and its children.
    pub(super) painter: Option<Painter<'a>>,
}

pub(super) type Painter<'a> = Box<dyn Fn(&mut Canvas, Rect, WidgetState) + 'a>;

pub(super) enum Content<'a, M> {
    /// Nothing but its painter and its children.
    Box,
    Text(TextContent),
    /// It can be pressed, and sends this message. It is greyed out while it has none.
    Button(Option<M>),
    Slider(SliderContent<'a, M>),
    Field(FieldContent<'a, M>),
    /// Its one child is built when its own place is known.
    Responsive(Box<dyn FnOnce(Rect) -> Widget<'a, M> + 'a>),
}

pub(super) struct TextContent {
    pub(super) text: String,
    pub(super) font: Font,
    pub(super) ink: Ink,
    pub(super) align: Align,
    pub(super) overflow: TextOverflow,
}

/// What a text does when it is wider than its box.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextOverflow {
    Wrap,
    Shrink,
    Elide,
}

pub(super) struct SliderContent<'a, M> {
    /// Where its knob is, from 0 to 1.
    pub(super) fraction: f32,
    pub(super) on_slide: Box<dyn Fn(f32) -> M + 'a>,
}

pub(super) struct FieldContent<'a, M> {
    pub(super) text: String,
    pub(super) limits: FieldLimits,
    pub(super) on_edit: Box<dyn Fn(String) -> M + 'a>,
}

/// What a text field takes.
#[derive(Clone, Copy)]
pub(super) struct FieldLimits {
    pub(super) longest: usize,
    pub(super) allows: fn(char) -> bool,
    pub(super) is_replaced_by_paste: bool,
}

/// How a widget fades in.
#[derive(Clone, Copy)]
pub(super) struct Entrance {
    pub(super) since: Millis,
    /// How far below its place it starts.
    pub(super) rise: f32,
}

/// How the player is touching a widget, for its painter.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WidgetState {
    /// It goes from 0 to 1 as the mouse comes to rest on the widget.
    pub(super) hover: f32,
    pub(super) is_held: bool,
    pub(super) has_focus: bool,
}

/// A colour for text or an icon, which the theme decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Normal,
    Soft,
    Disabled,
    Accent,
    OnAccent,
    Danger,
    Success,
    /// The same in every theme.
    Fixed(Colour),
}

impl Ink {
    pub fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Normal => theme.ink,
            Self::Soft => theme.soft_ink,
            Self::Disabled => theme.soft_ink.fade(DISABLED_OPACITY),
            Self::Accent => theme.accent,
            Self::OnAccent => theme.on_accent,
            Self::Danger => theme.danger,
            Self::Success => theme.success,
            Self::Fixed(colour) => colour,
        }
    }
}

impl<'a, M: 'a> Widget<'a, M> {
    pub(super) fn new(content: Content<'a, M>) -> Self {
        Self { properties: Box::default(), content, style: usual_style(), children: Vec::new() }
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Adds any number of children. An `Option` adds one or none.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn id(mut self, id: impl Into<String>) -> Self {
        self.properties.id = Some(id.into());
        self
    }

    /// Says what it is to a screen reader, and what that calls it.
    pub fn described_as(mut self, role: Role, name: String) -> Self {
        self.properties.role = Some(role);
        self.named(name)
    }

    /// Says what a screen reader calls it, in place of the text in it.
    pub fn named(mut self, name: String) -> Self {
        self.properties.name = Some(name);
        self
    }

    /// Has a screen reader say it as soon as it appears.
    pub fn announced(mut self) -> Self {
        self.properties.is_announced = true;
        self
    }

    /// Makes it one of several choices, picked or not.
    pub fn picked(mut self, is_picked: bool) -> Self {
        self.properties.role = Some(Role::RadioButton);
        self.properties.is_on = Some(is_picked);
        self
    }

    /// Has Enter in this text field press the button with an id, and do nothing while there is none.
    pub fn enter_presses(mut self, id: &'static str) -> Self {
        self.properties.enter_presses = Some(id);
        self
    }

    /// Makes it the control on which the keyboard starts.
    pub fn main(mut self) -> Self {
        self.properties.is_main = true;
        self
    }

    /// Has it cover all that comes before it in the tree, which then takes no input. What comes after it still does, so
    /// a board's panel leaves the buttons beside the board free.
    pub fn modal(mut self) -> Self {
        self.properties.is_modal = true;
        self.in_front()
    }

    /// Keeps all input from it and from what is in it, as in a play that is only being watched.
    pub fn only_for_show(mut self) -> Self {
        self.properties.is_only_for_show = true;
        self
    }

    /// Paints it over the text that comes before it, which is otherwise on top of all shapes.
    pub fn in_front(mut self) -> Self {
        self.properties.is_in_front = true;
        self
    }

    /// Keeps whatever moves in it from asking for frames.
    pub fn frozen(mut self) -> Self {
        self.properties.is_frozen = true;
        self
    }

    /// Has it fade in from a time, rising into its place by some distance.
    pub fn entering(mut self, since: Millis, rise: f32) -> Self {
        self.properties.entrance = Some(Entrance { since, rise });
        self
    }

    /// Gives it a place on the screen, outside its parent's layout. That suits a control on a part of a picture.
    pub fn pinned_at(mut self, rect: Rect) -> Self {
        self.properties.pinned_at = Some(rect);
        self
    }

    /// Paints under its content and its children.
    pub fn painted(self, paint: impl Fn(&mut Canvas, Rect) + 'a) -> Self {
        self.painted_by_state(move |canvas, rect, _| paint(canvas, rect))
    }

    pub(super) fn painted_by_state(mut self, paint: impl Fn(&mut Canvas, Rect, WidgetState) + 'a) -> Self {
        self.properties.painter = Some(Box::new(paint));
        self
    }

    /// Wraps every message of this tree in another, so that it can be a part of a bigger one.
    pub fn map<N: 'a>(self, wrap: impl Fn(M) -> N + 'a) -> Widget<'a, N> {
        self.map_shared(Rc::new(wrap))
    }

    fn map_shared<N: 'a>(self, wrap: Rc<dyn Fn(M) -> N + 'a>) -> Widget<'a, N> {
        let children = self.children.into_iter().map(|child| child.map_shared(Rc::clone(&wrap))).collect();
        let content = match self.content {
            Content::Box => Content::Box,
            Content::Text(text) => Content::Text(text),
            Content::Button(message) => Content::Button(message.map(&*wrap)),
            Content::Slider(SliderContent { fraction, on_slide }) => Content::Slider(SliderContent {
                fraction,
                on_slide: Box::new(move |fraction| wrap(on_slide(fraction))),
            }),
            Content::Field(FieldContent { text, limits, on_edit }) => {
                Content::Field(FieldContent { text, limits, on_edit: Box::new(move |text| wrap(on_edit(text))) })
            }
            Content::Responsive(build) => Content::Responsive(Box::new(move |rect| build(rect).map_shared(wrap))),
        };
        Widget { properties: self.properties, content, style: self.style, children }
    }
}

fn usual_style() -> Box<taffy::Style> {
    Box::new(taffy::Style {
        // This makes a widget the box that a child `covering_parent` covers.
        position: taffy::Position::Relative,
        flex_direction: taffy::FlexDirection::Column,
        flex_shrink: 0.0,
        ..Default::default()
    })
}
