//! The small things that are kept in the browser's Web Storage: settings, tokens and this tab's bookmark.

use huebox_client::{Bookmark, Settings};
use web_sys::Storage;

const SETTINGS: &str = "huebox-settings";
const DAMAGED_SETTINGS: &str = "huebox-settings-damaged";
const SYSTEM_REDUCED_MOTION: &str = "huebox-system-reduced-motion";
const BOOKMARK: &str = "huebox-bookmark";

/// The settings were there and could not be read. They have been set aside.
pub(crate) struct Damaged;

pub(crate) fn settings() -> Result<Settings, Damaged> {
    let Some(json) = read(lasting(), SETTINGS) else {
        return Ok(Settings::default());
    };
    serde_json::from_str(&json).map_err(|_| {
        write(lasting(), DAMAGED_SETTINGS, &json);
        write(lasting(), SETTINGS, "{}");
        Damaged
    })
}

/// Returns whether the browser has taken them.
pub(crate) fn keep_settings(settings: &Settings) -> bool {
    serde_json::to_string(settings).is_ok_and(|json| write(lasting(), SETTINGS, &json))
}

/// Notes whether the system asks for reduced motion, and returns whether that differs from when it was last noted.
pub(crate) fn note_system_motion(is_reduced: bool) -> bool {
    let was_reduced = read(lasting(), SYSTEM_REDUCED_MOTION).is_some_and(|noted| noted == "true");
    write(lasting(), SYSTEM_REDUCED_MOTION, &is_reduced.to_string());
    was_reduced != is_reduced
}

pub(crate) fn token(server: &str) -> Option<String> {
    read(lasting(), &token_key(server))
}

/// Returns whether the browser has taken it. The token that it replaces is kept too, as the only key to that player.
pub(crate) fn keep_token(server: &str, new_token: &str) -> bool {
    if let Some(old_token) = token(server) {
        write(lasting(), &format!("{} replaced {}", token_key(server), web_sys::js_sys::Date::now()), &old_token);
    }
    write(lasting(), &token_key(server), new_token)
}

pub(crate) fn bookmark() -> Option<Bookmark> {
    serde_json::from_str(&read(of_this_tab(), BOOKMARK)?).ok()
}

/// Keeps a bookmark if the browser allows. Without one, a reload leads home, where the play can be continued.
pub(crate) fn keep_bookmark(bookmark: &Bookmark) {
    if let Ok(json) = serde_json::to_string(bookmark) {
        write(of_this_tab(), BOOKMARK, &json);
    }
}

fn token_key(server: &str) -> String {
    format!("huebox-token {server}")
}

fn lasting() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn of_this_tab() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

fn read(storage: Option<Storage>, key: &str) -> Option<String> {
    storage?.get_item(key).ok()?
}

fn write(storage: Option<Storage>, key: &str, value: &str) -> bool {
    storage.is_some_and(|storage| storage.set_item(key, value).is_ok())
}
