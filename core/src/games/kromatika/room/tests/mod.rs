//! Tests of the rooms.

mod drawn_rooms;
mod helpers;
mod picking;
mod reacting;
mod scattered_rooms;
mod scoring;
