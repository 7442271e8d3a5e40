//! Help: a game's rules and controls, and its lessons.

use huebox_core::Hue;
use huebox_core::ports::frame::Align;

use super::page::Page;
use super::{Choice, Controls, World};
use crate::games;
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, BUTTON_HEIGHT, CARD_CORNER, GAP, LABEL, PAD};

const ON_AN_UPRIGHT_PAGE: usize = 3;

/// The page, the topics that it shows, the lessons' buttons, and where an upright page is turned.
fn layout(world: &World) -> (Page, Vec<(usize, Rect)>, Rect, Option<Rect>) {
    let mut page = Page::new(world, 900.0, 580.0);
    let lessons = page.body.cut_bottom(BUTTON_HEIGHT + GAP).cut_bottom(BUTTON_HEIGHT);
    if world.screen.is_wide() {
        let topics = page.body.split(2, 3, GAP).enumerate().collect();
        return (page, topics, lessons.at_most(480.0, BUTTON_HEIGHT), None);
    }
    let turn = page.body.cut_bottom(BUTTON_HEIGHT + GAP).cut_bottom(BUTTON_HEIGHT);
    let topics = (world.page * ON_AN_UPRIGHT_PAGE..).zip(page.body.split(1, ON_AN_UPRIGHT_PAGE, GAP)).collect();
    (page, topics, lessons, Some(turn))
}

fn topics(world: &World) -> Vec<(&'static str, &'static str)> {
    let (game, face) = (world.setup.game(), games::face(world.setup.game()));
    game.info().help.iter().copied().chain([("Mouse and touch", face.pointer), ("Keyboard", face.keys)]).collect()
}

pub(super) fn controls(world: &World) -> Controls {
    let ((page, _, buttons, turn), game) = (layout(world), world.setup.game());
    let next = (world.page + 1) % topics(world).len().div_ceil(ON_AN_UPRIGHT_PAGE);
    let mut controls = vec![page.back()];
    let label = if next == 0 { "First page" } else { "Next page" };
    controls.extend(turn.map(|rect| {
        Control::new(rect, label, Style::Plain(Icon::Next), Choice::Page(next)).named("Turn the page".to_owned())
    }));
    let lessons = games::face(game).lessons;
    for (lesson, rect) in lessons.iter().zip(buttons.split(lessons.len(), 1, GAP)) {
        let choice = world.lobby.is_none().then_some(Choice::Learn(game, lesson));
        let text = if lessons.len() > 1 && turn.is_none() {
            format!("Lesson: {}", lesson.title)
        } else {
            lesson.title.to_owned()
        };
        controls.push(Control::new(rect, text, Style::Primary(Icon::Book), choice));
    }
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, (page, places, ..), topics) = (canvas.theme, layout(world), topics(world));
    page.draw(canvas, world.setup.game().info().title, "How to play");
    for ((heading, text), (index, rect)) in places.into_iter().filter_map(|place| Some((topics.get(place.0)?, place))) {
        canvas.card(rect, CARD_CORNER, 3.0, theme.card);
        let mut inner = rect.inset_xy(PAD, GAP).at_most(f32::MAX, 116.0);
        let mut top = inner.cut_top(26.0);
        canvas.gem(Hue::ALL[index % 8], top.cut_left(28.0).at(0.35, 0.5), 9.0);
        canvas.text(*heading, top, LABEL, theme.ink, Align::Left);
        canvas.paragraph(*text, inner, BODY, theme.soft_ink, Align::Left);
    }
}
