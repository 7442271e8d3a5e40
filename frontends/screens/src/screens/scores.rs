//! Scores: the best plays of a setup, each with its replay, and a chart of the player's results.

use huebox_core::ports::Standing;
use huebox_core::ports::frame::Align;
use huebox_core::{GameId, Hue, Ranking, Setup, words};

use super::page::Page;
use super::{Choice, Controls, World, chart, emblem};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, BODY, CAPTION, CARD_CORNER, GAP, LABEL, NIGHT, PAD, TIGHT, Tint};

const ROWS: usize = 10;

struct Layout {
    page: Page,
    games: Vec<(GameId, Rect)>,
    stepper: Rect,
    table: Rect,
    chart: Rect,
}

impl Layout {
    fn new(world: &World) -> Self {
        let (mut page, count) = (Page::new(world, 960.0, 640.0), GameId::ALL.len());
        let (games, stepper, table);
        if world.screen.is_wide() {
            let mut top = page.body.cut_top(56.0 + GAP).cut_top(56.0);
            table = page.body.cut_left(page.body.size.x * 0.52);
            games = top.cut_left(table.size.x);
            stepper = top.cut_right(top.size.x - PAD).at_most(f32::MAX, 44.0);
            page.body.cut_left(PAD);
        } else {
            games = page.body.cut_top(48.0 + TIGHT).cut_top(48.0);
            stepper = page.body.cut_top(38.0 + TIGHT).cut_top(38.0);
            table = page.body.cut_top(page.body.size.y * 0.68);
            page.body.cut_top(TIGHT);
        }
        Self {
            games: GameId::ALL.iter().copied().zip(games.split(count, 1, TIGHT)).collect(),
            stepper,
            table,
            chart: page.body,
            page,
        }
    }

    fn rows<'a>(&self, world: &'a World) -> impl Iterator<Item = (Rect, &'a Standing)> {
        self.table.inset(TIGHT).split(1, ROWS, 0.0).zip(world.scores.iter().flat_map(|scores| &scores.best))
    }
}

/// A game's tables: each mode with its defaults and then with the other options that were played, and the daily.
fn tables(world: &World, game: GameId) -> Vec<(Setup, bool)> {
    let mut tables = Vec::new();
    for usual in Setup::every_mode().filter(|setup| setup.game() == game && setup.mode().ranking != Ranking::Match) {
        let played = world.overview.bests.iter().map(|best| &best.setup).chain([&world.setup]);
        for setup in
            [&usual].into_iter().chain(played.filter(|setup| setup.game() == game && setup.mode() == usual.mode()))
        {
            tables.extend(Some((setup.clone(), false)).filter(|table| !tables.contains(table)));
        }
    }
    tables.push((world.overview.today.setup(game), true));
    tables
}

/// The table that a game opens on: the one last played, or else any with a score.
pub(super) fn of(world: &World, game: GameId) -> Choice {
    let last = world.overview.last_setup(game);
    let scored =
        world.overview.best(&last).or_else(|| world.overview.bests.iter().find(|best| best.setup.game() == game));
    Choice::Scores { setup: scored.map_or_else(|| Setup::new(game), |best| best.setup.clone()), daily: false }
}

pub(super) fn controls(world: &World) -> Controls {
    let (layout, shown) = (Layout::new(world), world.listed.0.game());
    let mut controls = vec![layout.page.back()];
    controls.extend(
        layout.games.iter().map(|(game, rect)| Control::new(*rect, game.info().title, Style::Region, of(world, *game))),
    );
    let (tables, mut stepper) = (tables(world, shown), layout.stepper);
    let place = tables.iter().position(|table| *table == world.listed).unwrap_or(0);
    let step = |by: usize| {
        tables.get((place + by) % tables.len()).cloned().map(|(setup, daily)| Choice::Scores { setup, daily })
    };
    controls.push(Control::new(
        stepper.cut_left(stepper.size.y),
        "Previous table",
        Style::Round(Icon::Back),
        step(tables.len() - 1),
    ));
    controls.push(Control::new(stepper.cut_right(stepper.size.y), "Next table", Style::Round(Icon::Next), step(1)));
    for (place, (rect, standing)) in (1..).zip(layout.rows(world)) {
        controls.push(Control::new(
            rect,
            format!("Watch {}", words::place(place)),
            Style::Region,
            Choice::Watch(Some(standing.save)),
        ));
    }
    controls
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, layout, (setup, is_daily)) = (canvas.theme, Layout::new(world), &world.listed);
    let title = if world.server.is_some() { "Leaderboards" } else { "Scores" };
    layout.page.draw(canvas, title, setup.game().info().title);
    for (game, rect) in &layout.games {
        emblem(canvas, *game, *rect);
        if *game == setup.game() {
            canvas.add(Figure::rect(*rect, 12.0, theme.accent).outline(3.0));
        }
    }
    let name = if *is_daily { "Today's puzzle".to_owned() } else { words::variant(setup) };
    let style = if name.len() > 24 { CAPTION } else { LABEL };
    canvas.paragraph(
        name,
        layout.stepper.inset_xy(layout.stepper.size.y + TIGHT, 0.0),
        style,
        theme.ink,
        Align::Centre,
    );
    [layout.table, layout.chart].into_iter().for_each(|rect| canvas.card(rect, CARD_CORNER, 3.0, theme.card));
    let Some(scores) = &world.scores else { return };
    if scores.best.is_empty() {
        let advice = match setup.mode().ranking {
            Ranking::Match => "This mode has wins and losses, and no table.",
            _ if world.server.is_some() && !is_daily => {
                "No scores yet. Finish a play without a hint or a pause. Races and daily puzzles are ranked apart."
            }
            _ => "No scores yet. Finish a play without a hint or an undo, and it will be here.",
        };
        canvas.paragraph(advice, layout.table.inset(2.0 * PAD), BODY, theme.soft_ink, Align::Centre);
    }
    (1..).zip(layout.rows(world)).for_each(|(place, (rect, standing))| draw_row(canvas, place, standing, rect));
    chart::draw(canvas, layout.chart.inset_xy(PAD, GAP), &scores.recent, setup.mode().ranking);
}

fn draw_row(canvas: &mut Canvas, place: usize, standing: &Standing, rect: Rect) {
    let (theme, mut rect) = (canvas.theme, rect.inset_xy(TIGHT, 0.0));
    if place > 1 {
        canvas.add(Figure::line(rect.at(0.0, 0.0), rect.at(1.0, 0.0), 1.0, theme.line.fade(0.5)));
    }
    medal(canvas, place, rect.cut_left(36.0).cut_left(28.0));
    canvas.icon(Icon::Play, rect.cut_right(30.0).at(0.65, 0.5), 18.0, theme.accent);
    if rect.size.x > 300.0 {
        canvas.text(words::date(standing.date), rect.cut_right(100.0), CAPTION, theme.soft_ink, Align::Right);
    }
    canvas.text(
        words::result(&standing.outcome, standing.setup.mode().ranking),
        rect.cut_right(90.0),
        LABEL,
        theme.ink,
        Align::Right,
    );
    canvas.text(short_name(&standing.name, rect), rect, BODY, theme.ink, Align::Left);
}

/// A place's number, on gold, silver or bronze for the first three.
pub(super) fn medal(canvas: &mut Canvas, place: usize, rect: Rect) {
    let metals = [theme::hue(Hue::Yellow), theme::rgb(0xcfd2dc), theme::hue(Hue::Orange).lighter(0.35)];
    let metal = metals.get(place.wrapping_sub(1));
    metal.into_iter().for_each(|metal| canvas.add(Figure::circle(rect.centre(), 12.0, *metal)));
    canvas.centred(place.to_string(), rect, CAPTION, if metal.is_some() { NIGHT } else { canvas.theme.soft_ink });
}

/// A name, cut to about what fits.
pub(super) fn short_name(name: &str, rect: Rect) -> String {
    let (name, most) = (words::name(name), (rect.size.x / 10.0) as usize);
    if name.chars().count() <= most { name } else { name.chars().take(most.saturating_sub(1)).chain(['…']).collect() }
}
