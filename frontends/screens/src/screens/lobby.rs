//! A match: who is in it, the countdown, and the standings.

use huebox_core::ports::frame::Align;
use huebox_core::ports::{Entrant, Lobby, Stage};
use huebox_core::{Millis, words};

use super::page::Page;
use super::scores::{medal, short_name};
use super::{Choice, Controls, World};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CAPTION, CARD_CORNER, GAP, HERO, LABEL, PAD, TIGHT, TITLE, Tint};

/// The height of a race's standings, above the play.
pub(super) const STANDINGS: f32 = 40.0;

/// The page, and its banner, its list and its button.
fn layout(world: &World) -> (Page, [Rect; 3]) {
    let mut page = Page::new(world, 520.0, 600.0);
    let (banner, button) = (page.body.cut_top(100.0), page.body.cut_bottom(56.0));
    let list = page.body.inset_xy(0.0, GAP);
    (page, [banner, list, button])
}

/// The match, if the open play is one of a race's.
pub(super) fn race(world: &World) -> Option<&Lobby> {
    let (lobby, _) = world.lobby.as_ref()?;
    (lobby.setup.mode().races && world.table.as_ref()?.snapshot.in_match()).then_some(lobby)
}

pub(super) fn controls(world: &World) -> Controls {
    let (page, [banner, _, button]) = layout(world);
    let mut controls = vec![page.back()];
    let Some((lobby, _)) = &world.lobby else { return controls };
    let you = lobby.entrants.iter().find(|entrant| entrant.is_you).cloned().unwrap_or_default();
    if lobby.stage == Stage::Gathering {
        let copy = Choice::Copy { what: "match code", text: lobby.code.clone() };
        controls.push(Control::new(
            banner.inset(PAD).cut_right(44.0).fit(1.0),
            "Copy the code",
            Style::Round(Icon::Copy),
            copy,
        ));
    }
    let (text, style, choice) = match lobby.stage {
        Stage::Playing if you.outcome.is_some_and(|outcome| outcome.status.is_over()) => {
            ("Others are still playing", Style::Plain(Icon::Flag), None)
        }
        Stage::Playing => ("Back to the game", Style::Primary(Icon::Play), lobby.play.map(Choice::Continue)),
        _ if you.is_ready => ("Not ready", Style::Plain(Icon::Pause), Some(Choice::Ready(false))),
        Stage::Finished => ("Rematch", Style::Primary(Icon::Again), Some(Choice::Ready(true))),
        _ => ("Ready", Style::Primary(Icon::Tick), Some(Choice::Ready(true))),
    };
    controls.push(Control::new(button, text, style, choice).named("Ready".to_owned()));
    controls
}

fn ranked(lobby: &Lobby) -> Vec<&Entrant> {
    let mut entrants: Vec<&Entrant> = lobby.entrants.iter().collect();
    entrants.sort_by_key(|entrant| entrant.place.unwrap_or(u8::MAX));
    entrants
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, (page, [banner, list, _])) = (canvas.theme, layout(world));
    let Some((lobby, heard)) = &world.lobby else { return };
    page.draw(canvas, lobby.setup.game().info().title, &words::variant(&lobby.setup));
    let left = lobby.time_left.map(|left| left - (canvas.now - *heard));
    left.into_iter()
        .filter(|left| *left > Millis::ZERO)
        .for_each(|left| canvas.redraw_in(Millis((left.0 - 1) % 1000 + 1)));
    let left = left.unwrap_or_default() + Millis(999);
    let you = lobby.entrants.iter().find(|entrant| entrant.is_you).and_then(|you| you.place);
    let (caption, headline, style) = match lobby.stage {
        Stage::Gathering => ("Friends join with this code".to_owned(), lobby.code.clone(), TITLE),
        Stage::CountingDown => (String::new(), (left.0 / 1000).max(1).to_string(), HERO),
        Stage::Playing => ("The match ends within".to_owned(), words::clock(left), TITLE),
        Stage::Finished if you == Some(1) => (format!("Match {}", lobby.code), "You win".to_owned(), TITLE),
        Stage::Finished => {
            (format!("Match {}", lobby.code), format!("You came {}", words::place(you.unwrap_or(1).into())), TITLE)
        }
    };
    canvas.card(banner, CARD_CORNER, 3.0, theme.card.mix(theme.accent, 0.08));
    let mut inner = banner.inset(GAP);
    if !caption.is_empty() {
        canvas.centred(caption, inner.cut_top(24.0), CAPTION, theme.soft_ink);
    }
    canvas.centred(headline, inner, style, theme.accent);

    canvas.card(list, CARD_CORNER, 3.0, theme.card);
    let mut rows = list.inset_xy(PAD, TIGHT).split(1, lobby.entrants.len().max(5), 0.0);
    for (entrant, mut row) in ranked(lobby).into_iter().zip(&mut rows) {
        let badge = row.cut_left(40.0).cut_left(28.0);
        match entrant.place {
            Some(place) => medal(canvas, place.into(), badge),
            None if entrant.is_ready => canvas.icon(Icon::Tick, badge.centre(), 22.0, theme.success),
            None => canvas.add(Figure::circle(badge.centre(), 7.0, theme.soft_ink).outline(1.5)),
        }
        let state = match lobby.stage {
            _ if entrant.has_left => "left",
            _ if entrant.is_ready => "ready",
            Stage::Playing if entrant.outcome.is_some_and(|outcome| !outcome.status.is_over()) => "playing",
            _ => "",
        };
        if let Some(result) = words::standing(entrant, lobby) {
            canvas.text(result, row.cut_right(84.0), LABEL, theme.ink, Align::Right);
        }
        canvas.text(state, row.cut_right(52.0), CAPTION, theme.soft_ink, Align::Right);
        let (style, colour) = if entrant.is_you { (LABEL, theme.accent) } else { (BODY, theme.ink) };
        canvas.text(short_name(&entrant.name, row), row, style, colour, Align::Left);
    }
    if let Some(row) = rows.next().filter(|_| lobby.entrants.iter().filter(|entrant| !entrant.has_left).count() < 2) {
        canvas.centred("Waiting for somebody to join…", row, BODY, theme.soft_ink);
    }
}

/// As many leaders as fit above the play, and always the player.
pub(super) fn draw_standings(canvas: &mut Canvas, world: &World) {
    let Some(lobby) = race(world) else { return };
    let (theme, strip) = (canvas.theme, { world.screen }.cut_top(STANDINGS + 4.0).cut_bottom(34.0).inset_xy(GAP, 0.0));
    let (mut entrants, fit) = (ranked(lobby), ((strip.size.x / 160.0) as usize).max(1));
    if let Some(you) = entrants.iter().position(|entrant| entrant.is_you).filter(|you| *you >= fit) {
        entrants.swap(you, fit - 1);
    }
    entrants.truncate(fit);
    let chips = strip.at_most(entrants.len() as f32 * 230.0, f32::MAX).split(entrants.len(), 1, TIGHT);
    for (entrant, mut chip) in entrants.into_iter().zip(chips) {
        canvas.card(chip, 17.0, 2.0, theme.card);
        if entrant.is_you {
            canvas.add(Figure::rect(chip, 17.0, theme.accent).outline(2.0));
        }
        medal(canvas, entrant.place.unwrap_or(1).into(), chip.cut_left(34.0));
        chip.cut_right(GAP);
        let result = words::standing(entrant, lobby).unwrap_or_default();
        canvas.text(&result, chip.cut_right(8.5 * result.len() as f32 + 4.0), CAPTION, theme.ink, Align::Right);
        canvas.text(short_name(&entrant.name, chip), chip, CAPTION, theme.soft_ink, Align::Left);
    }
}
