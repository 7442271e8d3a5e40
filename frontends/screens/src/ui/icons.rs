//! The icons on buttons, each a line drawing in a square of 24.

use std::sync::{Arc, LazyLock};

use glam::{Affine2, Vec2};
use huebox_core::ports::frame::{Colour, Drawing};

use super::canvas::Canvas;
use super::sketch::Sketch;
use super::theme::WHITE;

macro_rules! icons {
    ($($name:ident $data:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Icon { $($name,)+ }

        const DATA: &[&str] = &[$($data,)+];
    };
}

icons! {
    Back "M14.5 5.5 8 12l6.5 6.5"
    Next "M9.5 5.5 16 12l-6.5 6.5"
    Play "M8 5.5v13L18.5 12z"
    Pause "M8.5 6v12M15.5 6v12"
    Hint "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10.5 20.5h3"
    Undo "M8.5 5.5 4.5 9.5l4 4M5 9.5h9.5a4.8 4.8 0 0 1 0 9.6H10"
    Redo "M15.5 5.5l4 4-4 4M19 9.5H9.5a4.8 4.8 0 0 0 0 9.6H14"
    Again "M18.5 8A7.5 7.5 0 1 0 19.4 13.5M19.5 3.8v4.7h-4.7"
    Home "M5 11 12 4.5 19 11v8.5h-4.7v-5H9.7v5H5z"
    Save "M12 4v10.5M7.8 10.5l4.2 4.2 4.2-4.2M5 16.5v3h14v-3"
    Flag "M6 20.5V4.5h12l-3 4.2 3 4.3H6"
    Sun "M8.2 12a3.8 3.8 0 1 0 7.6 0 3.8 3.8 0 1 0-7.6 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1"
    Moon "M10 4.3A8 8 0 1 0 19.7 14 7 7 0 0 1 10 4.3z"
    Sound "M4 9.5h3.3L12 5.5v13l-4.7-4H4zM15.5 9.3q2 2.7 0 5.4M18.3 6.5q4.2 5.5 0 11"
    Muted "M4 9.5h3.3L12 5.5v13l-4.7-4H4zM16 9.5l5 5M21 9.5l-5 5"
    Skip "M5.5 6l6 6-6 6M12.5 6l6 6-6 6"
    Map "M4 7l5.3-2.5 5.4 2.5L20 4.5V17l-5.3 2.5-5.4-2.5L4 19.5zM9.3 4.5V17M14.7 7v12.5"
    Book "M12 7C9.5 5 6.5 4.8 4 5.5V18c2.5-.7 5.5-.5 8 1.5 2.5-2 5.5-2.2 8-1.5V5.5C17.5 4.8 14.5 5 12 7zM12 7v12.5"
    Lock "M6.5 11h11v8.5h-11zM8.7 11V8a3.3 3.3 0 0 1 6.6 0v3"
    Search "M4.5 10.5a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5"
    Plus "M12 6v12M6 12h12"
    Minus "M6 12h12"
    Tick "M5.5 12.5 10 17l8.5-9.5"
}

static DRAWINGS: LazyLock<Vec<Arc<Drawing>>> =
    LazyLock::new(|| DATA.iter().map(|data| Sketch::default().stroke(WHITE, 2.1, data).done()).collect());

impl Canvas {
    pub(crate) fn icon(&mut self, icon: Icon, centre: Vec2, side: f32, colour: Colour) {
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(side / 24.0), 0.0, centre - side / 2.0);
        self.drawing(&DRAWINGS[icon as usize], transform, colour);
    }
}
