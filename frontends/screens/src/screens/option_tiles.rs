//! A game's options, each as a picture on one of the game's signs.

use huebox_client::menus::setup::Message;
use huebox_client::menus::{Offer, OptionRow, OptionValue};
use huebox_core::{GameId, Hue, Setup, Value};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, LABEL, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, label, option_around, paragraph, picture, picture_pick, toggle_card};

use super::page;
use crate::boards::Signs;

/// A gem's radius is this fraction of its place's side.
const GEM_RADIUS: f32 = 0.42;
const GEMS_IN_A_ROW: u32 = 3;

/// Makes one option, whose picture has a height. A press on its tile flips a switch, and arrows step anything else.
pub(super) fn tile<'a>(
    name: &str,
    option: OptionRow<Message>,
    chosen: &Setup,
    signs: Signs,
    height: f32,
) -> Widget<'a, Message> {
    let inks = signs.inks();
    let picture = picture_of(chosen.game(), name, chosen.get(name)).height(height);
    let words = column()
        .space_above(TIGHT / 2.0)
        .child(label(&option.title, CAPTION).ink(inks.label).centred())
        .child(label(option.value.words(), LABEL).ink(inks.value).centred());
    let sign = column().centre_along().padding(TIGHT).painted(move |canvas, rect| signs.paint(canvas, rect));
    if matches!(option.value, OptionValue::Toggle { .. }) {
        return toggle_card(option, sign.child(picture).child(words));
    }
    sign.child(option_around(option, |_| picture)).child(words)
}

/// Makes a picture card for each way to play the story, whose two options each have two values. It is `None` for any
/// other mode.
pub(super) fn story_cards<'a>(chosen: &Setup, height: f32) -> Option<Vec<Widget<'a, Message>>> {
    /// Each has an option, one of its values, and a picture.
    const WAYS: [(&str, &str, &str); 4] = [
        ("relaxed", "false", "badges/match3-timed"),
        ("relaxed", "true", "menus/snail"),
        ("duels", "boss", "modes/kromatika-duel"),
        ("duels", "turns", "modes/kromatika-duel-turns"),
    ];

    chosen.get("duels")?;
    let mut cards = Vec::new();
    for (option, value, art) in WAYS {
        let changed = chosen.clone().with(option, value).ok()?;
        let is_picked = changed == *chosen;
        let title = text!(&format!("story-way-{option}-{value}"));
        let words = paragraph(&title, LABEL).ink(if is_picked { Ink::Accent } else { Ink::Normal }).centred();
        let content = column().padding(TIGHT).gap(TIGHT / 2.0).child(page::art(art).height(height)).child(words);
        let offer = Offer::labelled(format!("option-{option}-{value}"), title, Message::Change(changed));
        cards.push(picture_pick(offer, is_picked, content));
    }
    Some(cards)
}

/// Returns what an option is about: as many gems as its number where that can be counted, or else a piece of art.
fn picture_of<'a>(game: GameId, option: &str, value: Option<Value>) -> Widget<'a, Message> {
    let art = match (option, value) {
        ("size", _) if game == GameId::Clench => "badges/clench-network",
        ("size", Some(Value::Number(side))) => return gems(side, side * side),
        ("colours" | "length", Some(Value::Number(count))) => return gems(GEMS_IN_A_ROW, count),
        ("elements", _) => "modes/switch-elements",
        ("speed", _) => "badges/clench-express",
        ("traffic", _) => "badges/clench-survivor",
        ("land", _) => "modes/kromatika-story",
        ("room", _) => "modes/kromatika-room",
        ("relaxed", _) => "menus/snail",
        ("first", _) => "modes/kromatika-duel-turns",
        ("boss", _) => "badges/kromatika-duellist",
        ("colour", _) => "badges/kromatika-story",
        ("specials", _) => "badges/prismatic",
        ("stuck", _) => "modes/match3-moves",
        ("goal", _) => "badges/match3-target",
        _ => "menus/custom",
    };
    page::art(art)
}

fn gems<'a>(in_a_row: u32, count: u32) -> Widget<'a, Message> {
    picture(move |canvas, rect| paint_gems(canvas, rect, in_a_row as usize, count as usize))
}

fn paint_gems(canvas: &mut Canvas, rect: Rect, in_a_row: usize, count: usize) {
    let rows = count.div_ceil(in_a_row);
    let places = rect.fit(in_a_row as f32 / rows as f32).split(in_a_row, rows, 0.0);
    for (place, hue) in places.zip(Hue::ALL.into_iter().cycle()).take(count) {
        canvas.gem(hue, place.centre(), place.size.x * GEM_RADIUS);
    }
}
