//! Badges: a picture of every badge, and the player's lifetime figures.

use huebox_client::menus::badges::{self, BadgeCard, LifetimeFigure};
use huebox_client::menus::{Message, merit};
use huebox_core::GameId;
use huebox_text::{catalogue, text};
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{Ink, Role, Widget, card, column, grid, label, paragraph, picture, row};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::{medals, page};

const WIDTH: f32 = 1120.0;
const WIDE_COLUMNS: usize = 7;
const UPRIGHT_COLUMNS: usize = 3;
const WIDE_BADGE: f32 = 92.0;
const UPRIGHT_BADGE: f32 = 72.0;
const MEDAL_SIDE: f32 = 40.0;
const EMBLEM_SIDE: f32 = 40.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let client = inputs.client;
    let (columns, side) = if inputs.is_wide() { (WIDE_COLUMNS, WIDE_BADGE) } else { (UPRIGHT_COLUMNS, UPRIGHT_BADGE) };
    let badges = badges::cards(client).into_iter().map(|badge| badge_cell(badge, side)).collect();
    let case = card().padding(if inputs.is_wide() { PAD } else { TIGHT }).child(grid(badges, columns, GAP));

    let figures: Vec<_> = badges::figures(client).into_iter().map(figure).collect();
    let medals = page::equal_row(medal_counts(inputs)).gap(0.0);
    let games: Vec<_> = GameId::ALL.iter().map(|game| game_line(inputs, *game)).collect();
    let content =
        column().gap(GAP).child(page::header(inputs, Message::Back, text!("badges"), badges::subtitle(client)));
    let summary = card().padding(GAP).gap(GAP);
    let content = if inputs.is_wide() {
        let top = row().gap(PAD).centre_across().child(page::equal_row(figures).flex(2.0)).child(medals.flex(1.0));
        content.child(case).child(summary.child(top).child(grid(games, GameId::ALL.len(), TIGHT)))
    } else {
        let summary = summary.child(grid(figures, UPRIGHT_COLUMNS, TIGHT)).child(medals);
        content.child(case).child(summary).child(card().padding(GAP).gap(TIGHT).children(games))
    };
    page::page(inputs, WIDTH, page::FIT_CONTENT, content)
}

fn figure<'a>(figure: LifetimeFigure) -> Widget<'a, Message> {
    column()
        .id(format!("lifetime-{}", figure.name))
        .child(label(figure.value, HEADING).ink(Ink::Accent).centred())
        .child(paragraph(figure.label, CAPTION).ink(Ink::Soft).centred())
}

fn medal_counts<'a>(inputs: Inputs<'_>) -> Vec<Widget<'a, Message>> {
    let mut counts = Vec::new();
    for (medal, count) in badges::medal_counts(inputs.client) {
        let name = text!("lifetime-medals", medal = merit::medal_title(medal), count = count);
        let line = row().gap(TIGHT / 2.0).centre_along().centre_across().described_as(Role::Image, name);
        counts.push(
            line.child(medals::medal(medal, count > 0, MEDAL_SIDE)).child(label(huebox_text::number(count), LABEL)),
        );
    }
    counts
}

fn game_line<'a>(inputs: Inputs<'_>, game: GameId) -> Widget<'a, Message> {
    let words = column()
        .flex(1.0)
        .child(label(catalogue::game_title(game), LABEL))
        .child(label(badges::game_line(inputs.client, game), CAPTION).ink(Ink::Soft));
    row().gap(TIGHT).centre_across().child(emblem(game).square(EMBLEM_SIDE)).child(words)
}

fn badge_cell<'a>(badge: BadgeCard, side: f32) -> Widget<'a, Message> {
    let BadgeCard { name, title, about, is_earned, progress } = badge;
    let key = if is_earned { "badge-is-earned" } else { "badge-is-not-earned" };
    let reached = progress.as_ref().map(|progress| progress.words.clone()).unwrap_or_default();
    let spoken = text!(key, title = &title, about = &about, progress = reached);
    let pin = picture(move |canvas, rect| {
        let name = format!("badges/{name}");
        if is_earned {
            canvas.art(&name, rect, &[]);
        } else {
            canvas.unearned_art(&name, rect);
        }
    });
    let mut cell = column()
        .id(format!("badge-{name}"))
        .described_as(Role::Image, spoken)
        .gap(TIGHT / 4.0)
        .child(pin.height(side))
        .child(paragraph(title, LABEL).ink(if is_earned { Ink::Normal } else { Ink::Soft }).centred())
        .child(paragraph(about, CAPTION).ink(Ink::Soft).centred());
    if let Some(progress) = progress.filter(|progress| progress.fraction > 0.0) {
        cell = cell.child(page::bar(progress.fraction, Ink::Accent).width_up_to(side).space_above(TIGHT / 2.0));
        cell = cell.child(label(progress.words, CAPTION).ink(Ink::Accent).centred());
    }
    cell
}
