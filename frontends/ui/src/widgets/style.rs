//! How a widget is sized and how it places its children. These are CSS's flexbox, which taffy works out.

use taffy::prelude::{length, percent};
use taffy::{AlignItems, FlexWrap, JustifyContent, Position, Size};

use super::widget::Widget;

impl<M> Widget<'_, M> {
    pub fn width(mut self, width: f32) -> Self {
        self.style.size.width = length(width);
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.style.size.height = length(height);
        self
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.style.min_size.width = length(width);
        self
    }

    pub fn min_height(mut self, height: f32) -> Self {
        self.style.min_size.height = length(height);
        self
    }

    pub fn max_width(mut self, width: f32) -> Self {
        self.style.max_size.width = length(width);
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.style.max_size.height = length(height);
        self
    }

    /// Makes it as wide as its parent allows, up to a width, and centres it there.
    pub fn width_up_to(mut self, width: f32) -> Self {
        self.style.size.width = percent(1.0);
        self.style.align_self = Some(AlignItems::CENTER);
        self.max_width(width)
    }

    /// Has it take the spare room along its parent's row or column, on top of what its content needs.
    pub fn grow(mut self) -> Self {
        self.style.flex_grow = 1.0;
        self
    }

    /// Gives it part of its parent's row or column, whatever its content needs. Equal weights make equal sizes.
    pub fn flex(mut self, weight: f32) -> Self {
        self.style.flex_grow = weight;
        self.style.flex_basis = length(0.0);
        self
    }

    /// Lets it be lower than it asks for, when its parent's column has too little room.
    pub fn shrink_to(mut self, least_height: f32) -> Self {
        self.style.flex_shrink = 1.0;
        self.min_height(least_height)
    }

    /// Lays it over the whole of its parent, outside the row or column.
    pub fn covering_parent(mut self) -> Self {
        self.style.position = Position::Absolute;
        self.style.inset = taffy::Rect::length(0.0);
        self
    }

    pub fn padding(self, padding: f32) -> Self {
        self.padding_xy(padding, padding)
    }

    pub fn padding_xy(mut self, x: f32, y: f32) -> Self {
        self.style.padding = taffy::Rect { left: length(x), right: length(x), top: length(y), bottom: length(y) };
        self
    }

    /// Leaves room above it, on top of its parent's gap.
    pub fn space_above(mut self, space: f32) -> Self {
        self.style.margin.top = length(space);
        self
    }

    /// Sets the room between its children.
    pub fn gap(mut self, gap: f32) -> Self {
        self.style.gap = Size::length(gap);
        self
    }

    /// Centres its children across its row or column, where they would otherwise be stretched.
    pub fn centre_across(mut self) -> Self {
        self.style.align_items = AlignItems::CENTER;
        self
    }

    /// Centres its children along its row or column. If they do not fit, they start at its start.
    pub fn centre_along(mut self) -> Self {
        self.style.justify_content = JustifyContent::SAFE_CENTER;
        self
    }

    /// Puts its children at the end of its row or column.
    pub fn pack_at_end(mut self) -> Self {
        self.style.justify_content = JustifyContent::END;
        self
    }

    /// Lets its row go on below when it is full.
    pub fn wrapping(mut self) -> Self {
        self.style.flex_wrap = FlexWrap::Wrap;
        self
    }
}
