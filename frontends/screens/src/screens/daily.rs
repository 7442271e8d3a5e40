//! The day's puzzle in each game, with its streak.

use huebox_core::ports::Daily;
use huebox_core::ports::frame::Align;
use huebox_core::{Hue, words};

use super::page::Page;
use super::{Choice, Controls, World, emblem};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CAPTION, CARD_CORNER, GAP, HEADING, LABEL, TIGHT, Tint};

/// Each puzzle, with its card and the place of its buttons.
fn layout(world: &World) -> (Page, Vec<(&Daily, Rect, Rect)>) {
    let (page, dailies) = (Page::new(world, 680.0, 580.0), &world.overview.dailies);
    let buttons = |card: Rect| {
        card.inset(GAP).cut_right(if world.screen.is_wide() { 180.0 } else { 44.0 }).at_most(f32::MAX, 44.0)
    };
    let cards = { page.body }.cut_top(560.0).split(1, dailies.len(), GAP);
    (page, dailies.iter().zip(cards).map(|(daily, card)| (daily, card, buttons(card))).collect())
}

pub(super) fn controls(world: &World) -> Controls {
    let (page, cards) = layout(world);
    let mut controls = vec![page.back()];
    for (daily, _, mut buttons) in cards {
        let game = daily.setup.game();
        let (text, icon) = if daily.result.is_some() { ("Again", Icon::Again) } else { ("Play", Icon::Play) };
        let style = match (world.screen.is_wide(), &daily.result) {
            (false, _) => Style::Round(icon),
            (true, Some(_)) => Style::Plain(icon),
            (true, None) => Style::Primary(icon),
        };
        if world.screen.is_wide() {
            let scores = Choice::Scores { setup: daily.setup.clone(), daily: true };
            let rect = buttons.cut_left(44.0 + GAP).cut_left(44.0);
            controls.push(Control::new(
                rect,
                format!("Scores of {}", game.info().title),
                Style::Round(Icon::Trophy),
                scores,
            ));
        }
        controls.push(
            Control::new(buttons, text, style, Choice::Daily(game)).named(format!("Daily {}", game.info().title)),
        );
    }
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, (page, cards)) = (canvas.theme, layout(world));
    page.draw(canvas, "Daily puzzles", &format!("{} · new at midnight UTC", words::date(world.overview.today.start())));
    for (daily, card, buttons) in cards {
        canvas.card(card, CARD_CORNER, 3.0, theme.card);
        let mut inner = card.inset(10.0);
        inner.cut_right(buttons.size.x + GAP);
        emblem(canvas, daily.setup.game(), inner.cut_left(inner.size.y.min(card.size.x * 0.2)).fit(1.0));
        inner.cut_left(GAP);
        let mut inner = inner.at_most(f32::MAX, 68.0);
        canvas.text(
            daily.setup.game().info().title,
            inner.cut_top(28.0),
            if card.size.x > 400.0 { HEADING } else { LABEL },
            theme.ink,
            Align::Left,
        );
        let (line, colour) = match &daily.result {
            Some(result) => {
                (format!("Done: {}", words::result(&result.outcome, daily.setup.mode().ranking)), theme.success)
            }
            None => (daily.setup.mode().title.to_owned(), theme.soft_ink),
        };
        canvas.text(line, inner.cut_top(19.0), CAPTION, colour, Align::Left);
        let flame = if daily.streak > 0 { theme::hue(Hue::Orange) } else { theme.soft_ink.fade(0.6) };
        canvas.icon(Icon::Flame, inner.cut_left(12.0 + TIGHT).at(0.35, 0.5), 17.0, flame);
        let streak = if daily.streak > 0 {
            format!("{} in a row", words::count(daily.streak, "day"))
        } else {
            "No streak yet".to_owned()
        };
        canvas.text(streak, inner, CAPTION, if daily.streak > 0 { theme.ink } else { theme.soft_ink }, Align::Left);
    }
}
