//! What a result shows besides its words: its picture with a medal or stars, its parts, and the badges that it earned.

use glam::Vec2;
use huebox_client::OpenPlay;
use huebox_client::games::ladder_rival;
use huebox_client::menus::{badges, merit};
use huebox_core::ports::Snapshot;
use huebox_core::{Hue, Millis, Status};
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{ease_out, overshoot};
use huebox_ui::theme::{self, BUTTON_CORNER, CAPTION, LABEL, TIGHT, Tint};
use huebox_ui::widgets::{Ink, Role, Widget, column, label, paragraph, picture, row};

use super::inputs::Inputs;
use super::{ladder, medals, page};
use crate::stars;

const PICTURE_ASPECT: f32 = 2.5;
/// The medal, the stars or the rival's face hang over the picture's lower edge, by this fraction of their height.
const OVERHANG: f32 = 0.52;
const MEDAL_SIDE: f32 = 80.0;
const STARS_HEIGHT: f32 = 58.0;
const MEDAL_POPS_AFTER: Millis = Millis(500);
const MEDAL_POP_MS: u64 = 380;
const BARS_GROW_MS: u64 = 600;
const BADGE_SIDE: f32 = 44.0;
const MOST_BADGES_SHOWN: usize = 4;
const BADGE_TINT: f32 = 0.18;

/// Makes the picture at the top, for a panel whose content has a width.
pub(super) fn illustration<'a, M: 'a>(inputs: Inputs<'a>, snapshot: &Snapshot, width: f32) -> Widget<'a, M> {
    let scene = match inputs.board.and_then(|board| board.result_picture(snapshot)) {
        Some(paint) => picture(paint),
        None => {
            page::art(format!("results/{}-{}", snapshot.setup.game(), if went_well(snapshot) { "won" } else { "lost" }))
        }
    };
    let award = award(snapshot, inputs.client.screen_since());
    let award = award.map(|(award, height)| award.height(height).space_above(-height * (1.0 - OVERHANG)));
    column().child(scene.height(width / PICTURE_ASPECT)).children(award)
}

/// Returns whether a play was won or has a medal. One with help has none, and did well if it would have had one.
fn went_well(snapshot: &Snapshot) -> bool {
    let outcome = &snapshot.outcomes[0];
    let is_worth_a_medal = snapshot.setup.medal_marks().is_some_and(|marks| marks.earned(outcome).is_some());
    outcome.status == Status::Won || is_worth_a_medal || snapshot.is_shared()
}

/// Returns a level's stars, a rival's face or the medal, with its height.
fn award<'a, M: 'a>(snapshot: &Snapshot, since: Millis) -> Option<(Widget<'a, M>, f32)> {
    if let Some(earned) = snapshot.stars() {
        return Some((stars::popping(earned, STARS_HEIGHT, since), STARS_HEIGHT));
    }
    if let Some(rival) = ladder_rival(snapshot) {
        return Some((page::art(ladder::face(rival, snapshot.outcomes[0].status == Status::Won)), MEDAL_SIDE));
    }
    let medal = snapshot.medal()?;
    let pop = picture(move |canvas, rect| {
        let growth = overshoot(canvas.progress(since + MEDAL_POPS_AFTER, MEDAL_POP_MS));
        if growth > 0.0 {
            medals::paint(canvas, Rect::around(rect.centre(), Vec2::splat(MEDAL_SIDE * growth)), medal, true);
        }
    });
    Some((pop.id(format!("medal-{}", medal.name())).described_as(Role::Image, merit::medal_title(medal)), MEDAL_SIDE))
}

/// Makes a bar for each part that the result is made up of. The bars grow as the panel appears.
pub(super) fn makeup<'a, M: 'a>(inputs: Inputs<'_>, play: &OpenPlay) -> Option<Widget<'a, M>> {
    let parts = merit::parts(play);
    if parts.is_empty() {
        return None;
    }
    let since = inputs.client.screen_since();
    let mut rows = column().id("makeup").gap(TIGHT / 2.0);
    for (part, hue) in parts.into_iter().zip([Hue::Blue, Hue::Orange, Hue::Violet, Hue::Green, Hue::Yellow]) {
        let hue = if part.is_loss { Hue::Red } else { hue };
        let line = row()
            .gap(TIGHT)
            .padding_xy(TIGHT, TIGHT / 2.0)
            .centre_across()
            .child(picture(move |canvas, rect| canvas.gem(hue, rect.centre(), TIGHT * 0.8)).square(2.0 * TIGHT))
            .child(label(part.label, CAPTION).flex(1.0))
            .child(label(part.amount, LABEL));
        rows = rows.child(line.painted(move |canvas, mut rect| {
            let growth = ease_out(canvas.progress(since, BARS_GROW_MS));
            canvas.add(Primitive::rect(rect, TIGHT, canvas.theme.well));
            let filled = rect.cut_left(rect.size.x * part.fraction * growth);
            canvas.add(Primitive::rect(filled, TIGHT, canvas.theme.card.mix(theme::hue(hue), 2.0 * BADGE_TINT)));
        }));
    }
    Some(rows)
}

pub(super) fn new_badges<'a, M: 'a>(play: &OpenPlay) -> Option<Widget<'a, M>> {
    let words = match play.new_badges[..] {
        [] => return None,
        [only] => text!("new-badge", badge = badges::title_of(only)),
        _ => text!("new-badges", count = play.new_badges.len()),
    };
    let shown = play.new_badges.iter().take(MOST_BADGES_SHOWN);
    let strip = row()
        .id("new-badges")
        .padding_xy(TIGHT, TIGHT / 4.0)
        .gap(TIGHT / 2.0)
        .centre_along()
        .centre_across()
        .children(shown.map(|badge| page::art(format!("badges/{badge}")).square(BADGE_SIDE)))
        .child(paragraph(words, LABEL).ink(Ink::Normal).announced());
    Some(strip.painted(|canvas, rect| {
        canvas.add(Primitive::rect(rect, BUTTON_CORNER, canvas.theme.card.mix(theme::hue(Hue::Yellow), BADGE_TINT)));
    }))
}
