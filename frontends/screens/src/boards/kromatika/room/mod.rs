//! A room: a panorama that pans and zooms, with the list of things to find under it.

mod camera;
mod drawing;
mod gestures;
mod layout;
mod list;
mod stage;

pub(super) use list::Zoom;
pub(super) use stage::RoomStage;
