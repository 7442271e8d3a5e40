//! The icons on buttons, each a line drawing that is written as SVG path data.

use std::sync::{Arc, LazyLock};

use glam::{Affine2, Vec2};
use huebox_core::ports::frame::{Colour, Drawing};

use crate::canvas::Canvas;
use crate::sketch::Sketch;
use crate::theme::WHITE;

/// The side of the square that each icon is drawn in.
const ICON_SIDE: f32 = 24.0;
const LINE_WIDTH: f32 = 2.1;

/// Makes `Icon` and `PATHS` from one list of names and path data, so that the two are always in the same order.
macro_rules! icons {
    ($($name:ident $data:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Icon { $($name,)+ }

        const PATHS: &[&str] = &[$($data,)+];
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
    Sun "M8.2 12a3.8 3.8 0 1 0 7.6 0 3.8 3.8 0 1 0-7.6 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1"
    Moon "M10 4.3A8 8 0 1 0 19.7 14 7 7 0 0 1 10 4.3z"
    Home "M5 11 12 4.5 19 11v8.5h-4.7v-5H9.7v5H5z"
    Save "M12 4v10.5M7.8 10.5l4.2 4.2 4.2-4.2M5 16.5v3h14v-3"
    Flag "M6 20.5V4.5h12l-3 4.2 3 4.3H6"
    Sliders "M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8M12.5 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6.5 16.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
    Help "M8 8.8a4 4 0 1 1 6.2 3.3C12.8 13 12 13.7 12 15.2M12 19.2v.1"
    Trophy "M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4c0 3 1.3 4.7 3.7 5M16.5 6.5H20c0 3-1.3 4.7-3.7 5M12 14.5v5M8.5 19.5h7"
    Calendar "M4.5 6.5h15v13h-15zM4.5 11h15M8.5 4v4M15.5 4v4"
    Copy "M9 9h10.5v10.5H9zM5.5 15h-1V4.5H15v1"
    Globe "M3.8 12a8.2 8.2 0 1 0 16.4 0 8.2 8.2 0 1 0-16.4 0M4 12h16M12 3.8c-4.7 4.7-4.7 11.7 0 16.4 4.7-4.7 4.7-11.7 0-16.4"
    Eye "M2.8 12C7 4.3 17 4.3 21.2 12 17 19.7 7 19.7 2.8 12zM9.6 12a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0"
    Flame "M12 3.5c.5 4 6 6 6 11a6 6 0 0 1-12 0c0-2.3 1-3.8 2.3-5 .4 1.3 1 2 1.7 2.3C9.7 8.5 10.3 5.5 12 3.5z"
    Pointer "M6.5 4.5v14l4-3.5 2.7 5.5 2.6-1.3-2.6-5.2h5.3z"
    StepBack "M6.5 6v12M17.5 6v12L10 12z"
    StepOn "M17.5 6v12M6.5 6v12L14 12z"
    Sound "M4 9.5h3.3L12 5.5v13l-4.7-4H4zM15.5 9.3q2 2.7 0 5.4M18.3 6.5q4.2 5.5 0 11"
    Muted "M4 9.5h3.3L12 5.5v13l-4.7-4H4zM16 9.5l5 5M21 9.5l-5 5"
    Skip "M5.5 6l6 6-6 6M12.5 6l6 6-6 6"
    Map "M4 7l5.3-2.5 5.4 2.5L20 4.5V17l-5.3 2.5-5.4-2.5L4 19.5zM9.3 4.5V17M14.7 7v12.5"
    Grid "M5 5h5.5v5.5H5zM13.5 5H19v5.5h-5.5zM5 13.5h5.5V19H5zM13.5 13.5H19V19h-5.5z"
    Spring "M3 12h2.5l2-5 3 10 3-10 3 10 2-5H21"
    Book "M12 7C9.5 5 6.5 4.8 4 5.5V18c2.5-.7 5.5-.5 8 1.5 2.5-2 5.5-2.2 8-1.5V5.5C17.5 4.8 14.5 5 12 7zM12 7v12.5"
    Lock "M6.5 11h11v8.5h-11zM8.7 11V8a3.3 3.3 0 0 1 6.6 0v3"
    Search "M4.5 10.5a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5"
    Plus "M12 6v12M6 12h12"
    Minus "M6 12h12"
    More "M4.7 12a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0M11.2 12a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0M17.7 12a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0"
    Rosette "M6.5 9.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0M9 14.3 7.8 21l4.2-2.3 4.2 2.3-1.2-6.7"
    Keyboard "M3.5 7h17v10h-17zM7 10.5v.1M10.3 10.5v.1M13.7 10.5v.1M17 10.5v.1M8 13.8h8"
    Share "M12 14.5V4M7.8 8 12 3.8 16.2 8M5 13v6.5h14V13"
    Clock "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2"
    ClockOff "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12M4 20 20 4"
    Drawer "M3.5 11h17v8.5h-17zM3.5 11 7 5h10l3.5 6M10 15.2h4"
    Tick "M5.5 12.5 10 17l8.5-9.5"
}

/// The icons in the order of [`Icon`]. They are white, so that a tint gives them any colour.
static DRAWINGS: LazyLock<Vec<Arc<Drawing>>> =
    LazyLock::new(|| PATHS.iter().map(|path| Sketch::default().stroke(WHITE, LINE_WIDTH, path).done()).collect());

impl Canvas {
    /// Draws an icon in a square round a point.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, side: f32, colour: Colour) {
        let scale = Vec2::splat(side / ICON_SIDE);
        let top_left = centre - side / 2.0;
        let transform = Affine2::from_scale_angle_translation(scale, 0.0, top_left);
        self.drawing(&DRAWINGS[icon as usize], transform, colour);
    }
}
