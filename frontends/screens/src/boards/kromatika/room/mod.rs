//! A room: a panorama that pans and zooms, with the list of things to find under it.

mod buttons;
mod camera;
mod drawing;
mod gestures;
mod glide;
mod layout;
mod list;
mod reactions;
mod scene;
mod stage;

pub(super) use buttons::Zoom;
pub(super) use stage::RoomStage;
