//! Home: a card for each game.

use glam::vec2;
use huebox_core::ports::frame::Align;
use huebox_core::{GameId, Hue, Millis, words};

use super::{Choice, Controls, Screen, World, emblem, scores};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::motion::overshoot;
use crate::ui::theme::{
    BODY, BUTTON_CORNER, BUTTON_HEIGHT, CAPTION, GAP, HEADING, HERO, LABEL, PAD, ROOMY, TIGHT, TITLE,
};
use crate::{Settings, games};

struct Layout {
    brand: Rect,
    switches: Rect,
    links: Rect,
    cards: Vec<Card>,
}

struct Card {
    game: GameId,
    rect: Rect,
    picture: Rect,
    words: Rect,
    resume: Rect,
}

impl Layout {
    fn new(screen: Rect) -> Self {
        let count = GameId::ALL.len();
        let mut page = screen.inset(if screen.is_wide() { ROOMY } else { PAD });
        let (brand, switches, links, cards);
        if screen.is_wide() {
            switches = { page }.cut_top(44.0).cut_right(100.0);
            page = page.at_most(count as f32 * 280.0 + 20.0, 640.0);
            links = page.cut_bottom(BUTTON_HEIGHT + ROOMY).cut_bottom(BUTTON_HEIGHT).at_most(640.0, BUTTON_HEIGHT);
            brand = page.cut_top((page.size.y - 410.0).max(124.0));
            cards = page.split(count, 1, 18.0).collect::<Vec<_>>();
        } else {
            page = page.at_most(560.0, count as f32 * 140.0 + 132.0);
            links = page.cut_bottom(54.0 + GAP).cut_bottom(54.0);
            let mut top = page.cut_top(44.0);
            switches = top.cut_right(100.0);
            brand = top;
            page.cut_top(PAD);
            cards = page.split(1, count, GAP).collect();
        }
        Self {
            brand,
            switches,
            links,
            cards: GameId::ALL.iter().zip(cards).map(|(game, rect)| Card::new(*game, rect)).collect(),
        }
    }
}

impl Card {
    fn new(game: GameId, rect: Rect) -> Self {
        let mut inner = rect.inset(10.0);
        if rect.is_wide() {
            let picture = inner.cut_left(inner.size.y.min(inner.size.x * 0.28));
            inner.cut_left(GAP);
            let resume = { inner }.cut_right(44.0).at_most(44.0, 44.0);
            Self { game, rect, picture, words: inner.at_most(f32::MAX, 88.0), resume }
        } else {
            let picture = inner.cut_top(inner.size.y - 188.0);
            let resume = inner.cut_bottom(44.0);
            Self { game, rect, picture, words: inner.inset_xy(TIGHT, GAP), resume }
        }
    }
}

pub(super) fn controls(world: &World) -> Controls {
    let layout = Layout::new(world.screen);
    let mut controls = Controls::new();
    for Card { game, rect, .. } in &layout.cards {
        controls.push(Control::new(*rect, game.info().title, Style::Card, Choice::Open(*game)));
    }
    for Card { game, rect, resume, .. } in &layout.cards {
        if let Some(waiting) = world.overview.waiting(*game) {
            let style = if rect.is_wide() { Style::Round(Icon::Play) } else { Style::Primary(Icon::Play) };
            let control = Control::new(*resume, "Continue", style, Choice::Continue(waiting.save));
            controls.push(control.named(format!("Continue {}", game.info().title)));
        }
    }
    let last_played = world
        .overview
        .latest
        .iter()
        .max_by_key(|latest| latest.date)
        .map_or(GameId::ALL[0], |latest| latest.setup.game());
    let links = [
        ("Daily", Icon::Calendar, Choice::Show(Screen::Daily)),
        ("Scores", Icon::Trophy, scores::of(world, last_played)),
        ("Code", Icon::Copy, Choice::Show(Screen::Code)),
        ("Online", if world.server.is_some() { Icon::Tick } else { Icon::Globe }, Choice::Show(Screen::Online)),
    ];
    let style = if world.screen.is_wide() { Style::Plain } else { Style::Tab };
    let rects = layout.links.split(links.len(), 1, GAP);
    controls.extend(
        links
            .into_iter()
            .zip(rects)
            .map(|((label, icon, choice), rect)| Control::new(rect, label, style(icon), choice)),
    );
    controls.extend(switches(world, layout.switches));
    controls
}

/// The sound and the settings, side by side.
pub(super) fn switches(world: &World, mut rect: Rect) -> [Control<Choice>; 2] {
    let muted = world.settings.muted;
    let sound = Choice::Settings(Box::new(Settings { muted: !muted, ..world.settings.clone() }));
    [
        Control::new(rect.cut_left(44.0), "Sound", Style::Round(if muted { Icon::Muted } else { Icon::Sound }), sound),
        Control::new(rect.cut_right(44.0), "Settings", Style::Round(Icon::Sliders), Choice::Show(Screen::Settings)),
    ]
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let layout = Layout::new(world.screen);
    brand(canvas, world, layout.brand);
    layout.cards.iter().for_each(|card| draw_card(canvas, world, card));
}

fn brand(canvas: &mut Canvas, world: &World, mut rect: Rect) {
    let ink = canvas.theme.ink;
    if !world.screen.is_wide() {
        let logo = rect.cut_left(48.0).at(0.42, 0.5);
        for (hue, corner) in
            [(Hue::Red, (-1., -1.)), (Hue::Yellow, (1., -1.)), (Hue::Green, (-1., 1.)), (Hue::Blue, (1., 1.))]
        {
            canvas.gem(hue, logo + vec2(corner.0, corner.1) * 9.5, 8.0);
        }
        return canvas.text("Huebox", rect, TITLE, ink, Align::Left);
    }
    canvas.centred("Huebox", rect.cut_top(76.0), HERO, ink);
    let row = rect.cut_top(34.0).at_most(8.0 * 32.0, 34.0);
    for ((index, hue), place) in (0..).zip(Hue::ALL).zip(row.split(8, 1, 0.0)) {
        let grown = overshoot(canvas.progress(world.entered + Millis(index * 25), 250));
        canvas.gem(hue, place.centre(), 10.5 * grown);
    }
}

fn draw_card(canvas: &mut Canvas, world: &World, card: &Card) {
    let theme = canvas.theme;
    let (game, waits) = (card.game, world.overview.waiting(card.game).is_some());
    emblem(canvas, game, card.picture);
    let mut rect = card.words;
    let any_best =
        || world.overview.bests.iter().find(|best| best.setup.game() == game && !best.setup.has_earlier_rules());
    let best = world.overview.best(&world.overview.last_setup(game)).or_else(any_best).map(|best| {
        format!("Best {} · {}", words::result(&best.outcome, best.setup.mode().ranking), best.setup.mode().title)
    });
    if card.rect.is_wide() {
        rect.cut_right(if waits { 50.0 } else { 0.0 });
        canvas.text(game.info().title, rect.cut_top(28.0), HEADING, theme.ink, Align::Left);
        if let Some(best) = best {
            if rect.size.y < 50.0 {
                return canvas.paragraph(best, rect, CAPTION, theme.accent, Align::Left);
            }
            canvas.text(best, rect.cut_bottom(18.0), CAPTION, theme.accent, Align::Left);
        }
        canvas.paragraph(games::face(game).blurb, rect, CAPTION, theme.soft_ink, Align::Left);
    } else {
        canvas.centred(game.info().title, rect.cut_top(34.0), HEADING, theme.ink);
        let line = rect.cut_bottom(22.0);
        canvas.paragraph(games::face(game).blurb, rect, BODY, theme.soft_ink, Align::Centre);
        canvas.centred(best.unwrap_or_default(), line, CAPTION, theme.accent);
        if !waits {
            canvas.add(Figure::rect(card.resume, BUTTON_CORNER, theme.well));
            canvas.centred("Play", card.resume, LABEL, theme.ink);
        }
    }
}
