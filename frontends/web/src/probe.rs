//! What the tests read of a running game, beyond its mirror in the DOM. None of it changes anything.

use huebox_core::{Cell, Seat};
use wasm_bindgen::prelude::*;

use crate::game::Game;

#[wasm_bindgen]
impl Game {
    /// Returns the name of the screen that is up.
    pub fn screen(&self) -> String {
        format!("{:?}", self.app.screen())
    }

    #[wasm_bindgen(js_name = isCatchingUp)]
    pub fn is_catching_up(&self) -> bool {
        self.app.is_catching_up()
    }

    /// Returns where one of the first seat's cells is drawn, in the canvas's pixels.
    pub fn locate(&self, row: u8, col: u8) -> Option<Vec<f32>> {
        self.app.locate(Seat::FIRST, Cell::new(row, col)).map(Vec::from)
    }

    /// Returns where a point of a room would be drawn, in the canvas's pixels.
    #[wasm_bindgen(js_name = locatePoint)]
    pub fn locate_point(&self, x: i32, y: i32) -> Option<Vec<f32>> {
        self.app.locate_point([x, y]).map(Vec::from)
    }
}
