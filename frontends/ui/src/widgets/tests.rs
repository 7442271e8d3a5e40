//! Lays out small trees, and works them with a pointer and the keyboard.

use glam::{Vec2, vec2};
use huebox_client::menus::{Offer, TextEntry};
use huebox_core::ports::input::{Key, Modifiers, Phase, Pointer};
use huebox_core::{Dir, Millis};

use super::*;
use crate::geometry::Rect;
use crate::theme::BODY;

const SCREEN: Rect = Rect { min: Vec2::ZERO, size: vec2(300.0, 200.0) };

fn numbered_button(number: u32) -> Widget<'static, u32> {
    button(Offer::labelled(format!("button-{number}"), number.to_string(), number), ButtonStyle::Text).height(50.0)
}

/// Ten buttons of 50 units in a list that shows four.
fn long_list(interaction: &Interaction) -> Tree<'static, u32> {
    lay_out(scrolling("list").children((0..10).map(numbered_button)), SCREEN, interaction)
}

fn stroke(interaction: &mut Interaction, from: Vec2, to: Vec2) -> Option<u32> {
    interaction.pointer(&long_list(interaction), Pointer::Finger(1), Phase::Down, from, Millis::ZERO);
    interaction.pointer(&long_list(interaction), Pointer::Finger(1), Phase::Move, to, Millis::ZERO);
    interaction.pointer(&long_list(interaction), Pointer::Finger(1), Phase::Up, to, Millis::ZERO)
}

#[test]
fn a_paragraph_pushes_what_follows_down_by_its_measured_lines() {
    let top_after = |words: &str| {
        let page = column().child(paragraph(words, BODY)).child(numbered_button(0));
        lay_out(page, SCREEN, &Interaction::default()).rect_of("button-0").unwrap().min.y
    };
    // A line of 15 units is 19.5 high.
    assert_eq!(top_after("Short."), 20.0);
    assert_eq!(top_after(&"Several words. ".repeat(4)), 39.0);
}

#[test]
fn a_drag_scrolls_a_list_and_presses_nothing() {
    let mut interaction = Interaction::default();
    assert_eq!(stroke(&mut interaction, vec2(100.0, 175.0), vec2(100.0, 25.0)), None);
    assert_eq!(stroke(&mut interaction, vec2(100.0, 25.0), vec2(100.0, 27.0)), Some(3));
}

#[test]
fn the_wheel_stops_at_the_end_of_a_list() {
    let mut interaction = Interaction::default();
    assert!(interaction.wheel(&long_list(&interaction), vec2(100.0, 100.0), -100.0));
    assert_eq!(long_list(&interaction).rect_of("button-9").unwrap().max().y, 200.0);
}

#[test]
fn the_keyboard_scrolls_its_focus_into_sight() {
    let mut interaction = Interaction::default();
    for _ in 0..8 {
        interaction.key(&long_list(&interaction), Key::Arrow(Dir::Down));
    }
    let tree = long_list(&interaction);
    assert!(SCREEN.contains(tree.rect_of("button-7").unwrap().at(0.5, 1.0)));
    assert_eq!(interaction.key(&tree, Key::Enter).message, Some(7));
}

#[test]
fn a_modal_widget_keeps_input_from_what_it_covers() {
    let page = column().child(numbered_button(0)).child(column().modal().child(numbered_button(1)));
    let mut interaction = Interaction::default();
    let tree = lay_out(page, SCREEN, &interaction);
    interaction.pointer(&tree, Pointer::Mouse, Phase::Down, vec2(10.0, 10.0), Millis::ZERO);
    assert_eq!(interaction.pointer(&tree, Pointer::Mouse, Phase::Up, vec2(10.0, 10.0), Millis::ZERO), None);
    assert_eq!(interaction.key(&tree, Key::Enter).message, Some(1));
}

/// A field of at most twelve characters, which has the keyboard.
#[derive(Default)]
struct Typist {
    text: String,
    interaction: Interaction,
}

impl Typist {
    fn with_text(text: &str) -> Self {
        let mut typist = Self::default();
        typist.interaction.ensure_focus(&typist.tree());
        typist.write(text);
        typist
    }

    fn tree(&self) -> Tree<'static, String> {
        let entry = TextEntry {
            id: "field",
            label: "Name".to_owned(),
            text: self.text.clone(),
            longest: 12,
            allows: |letter| !letter.is_control(),
            is_replaced_by_paste: false,
            on_edit: |text| text,
        };
        lay_out(column().child(text_field(entry)), SCREEN, &self.interaction)
    }

    fn write(&mut self, letters: &str) {
        for letter in letters.chars() {
            if let Some(text) = self.interaction.type_letter(&self.tree(), letter) {
                self.text = text;
            }
        }
    }

    /// Returns what was copied.
    fn press(&mut self, key: Key, modifiers: Modifiers) -> Option<String> {
        self.interaction.set_modifiers(modifiers);
        let response = self.interaction.key(&self.tree(), key);
        if let Some(text) = response.message {
            self.text = text;
        }
        response.copied
    }
}

const PLAIN: Modifiers = Modifiers { shift: false, by_word: false };
const SHIFT: Modifiers = Modifiers { shift: true, by_word: false };
const CONTROL: Modifiers = Modifiers { shift: false, by_word: true };

#[test]
fn letters_go_in_at_the_caret() {
    let mut typist = Typist::with_text("Ana");
    typist.press(Key::Arrow(Dir::Left), PLAIN);
    typist.write("n");
    assert_eq!(typist.text, "Anna");

    typist.press(Key::Home, PLAIN);
    typist.press(Key::Delete, PLAIN);
    typist.write("Ha");
    typist.press(Key::End, PLAIN);
    typist.write("h");
    assert_eq!(typist.text, "Hannah");
}

#[test]
fn a_selection_is_cut_or_typed_over() {
    let mut typist = Typist::with_text("Ana Maria");
    typist.press(Key::Arrow(Dir::Left), CONTROL);
    typist.press(Key::End, SHIFT);
    assert_eq!(typist.press(Key::Cut, CONTROL).as_deref(), Some("Maria"));
    assert_eq!(typist.text, "Ana ");

    typist.press(Key::SelectAll, CONTROL);
    typist.write("Bo");
    assert_eq!(typist.text, "Bo");
}

#[test]
fn a_letter_and_its_accent_are_deleted_together() {
    let mut typist = Typist::with_text("Zoe\u{308}");
    typist.press(Key::Backspace, PLAIN);
    assert_eq!(typist.text, "Zo");
}

#[test]
fn keys_in_an_empty_field_do_nothing() {
    let mut typist = Typist::with_text("");
    for key in
        [Key::Backspace, Key::Delete, Key::Home, Key::End, Key::Arrow(Dir::Left), Key::Arrow(Dir::Right), Key::Cut]
    {
        for modifiers in [PLAIN, SHIFT, CONTROL] {
            assert_eq!(typist.press(key, modifiers), None);
        }
    }
    assert_eq!(typist.text, "");
}

#[test]
fn a_paste_keeps_to_the_fields_limits_and_spares_what_follows_the_caret() {
    let mut typist = Typist::with_text("end");
    typist.press(Key::Home, PLAIN);
    let pasted = typist.interaction.paste(&typist.tree(), " one\ttwo three four\n");
    assert_eq!(pasted.as_deref(), Some("onetwo thend"));
}

#[test]
fn a_click_puts_the_caret_between_letters() {
    let mut typist = Typist::with_text("WWWW");
    // A W is about 16 units wide, and the text starts 16 from the edge.
    let after_two = vec2(16.0 + 32.0, 20.0);
    typist.interaction.pointer(&typist.tree(), Pointer::Mouse, Phase::Down, after_two, Millis::ZERO);
    typist.write("-");
    assert_eq!(typist.text, "WW-WW");
}

#[test]
fn an_input_methods_text_moves_the_caret_and_counts_only_once_committed() {
    let mut typist = Typist::with_text("A");
    let caret_before = typist.interaction.caret_rect(&typist.tree()).unwrap();
    typist.interaction.compose("ni", Some(2));
    assert!(typist.interaction.caret_rect(&typist.tree()).unwrap().min.x > caret_before.min.x + 10.0);
    assert_eq!(typist.text, "A");

    typist.write("ñ");
    assert_eq!(typist.text, "Añ");
}

#[test]
fn a_widget_covers_its_own_parent_and_no_more() {
    let parent = column().id("parent").square(80.0).child(empty().id("cover").covering_parent());
    let tree: Tree<'_, ()> = lay_out(column().padding(10.0).child(parent), SCREEN, &Interaction::default());
    assert_eq!(tree.rect_of("cover"), Some(Rect::new(10.0, 10.0, 80.0, 80.0)));
}
