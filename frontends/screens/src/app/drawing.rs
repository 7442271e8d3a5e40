//! Draws the app's frame.

use huebox_core::ports::Frame;
use huebox_ui::canvas::Canvas;
use huebox_ui::theme::Theme;

use super::state::App;
use crate::screens::BOARD_ID;

impl App {
    pub fn theme(&self) -> &'static Theme {
        Theme::of(self.source.client.settings(), self.system_is_dark)
    }

    /// Lays out and paints what the window shows now. It also notes where the board is, and when to draw again.
    pub fn frame(&mut self) -> Frame {
        let settings = self.source.client.settings();
        let theme = self.theme();
        let mut canvas = Canvas::new(theme, self.source.client.now());
        canvas.is_calm = settings.reduced_motion;
        canvas.shows_keys = self.source.uses_keyboard;

        let tree = self.source.tree(&self.interaction);
        tree.paint(&mut canvas, &self.interaction);
        self.effects.draw(&mut canvas);
        if let Some(area) = tree.rect_of(BOARD_ID) {
            self.board_area = area;
        }

        let (layers, redraw_at) = canvas.finish();
        self.redraw_at = redraw_at;
        Frame { size: self.size_in_pixels, scale: self.scale, background: theme.paper, layers }
    }
}
