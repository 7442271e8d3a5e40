//! The first three places of a table, on the steps of a podium.

use std::f32::consts::PI;

use glam::Vec2;
use huebox_client::menus::scores::{Message, ScoreRow};
use huebox_core::Hue;
use huebox_core::ports::frame::Form;
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, GAP, HEADING, LABEL, NIGHT, TIGHT, TITLE, Tint};
use huebox_ui::widgets::{Ink, Widget, column, icon, label, picture, region, row};

use super::{medals, page};

pub(super) const PLACES: usize = 3;
/// The places as they stand from left to right, each with its step's height and colour.
const STEPS: [(usize, f32, Hue); PLACES] = [(2, 72.0, Hue::Blue), (1, 100.0, Hue::Yellow), (3, 56.0, Hue::Pink)];
const FIRST_MEDAL: f32 = 76.0;
const OTHER_MEDAL: f32 = 54.0;
const PLAY_ICON_SIDE: f32 = 13.0;
const STEP_TOP_LIGHTNESS: f32 = 0.55;
const STEP_FOOT_LIGHTNESS: f32 = 0.3;
const LID_HEIGHT: f32 = 12.0;
const LID_OVERHANG: f32 = 4.0;

/// Makes the podium. A step that nobody has reached is empty.
pub(super) fn view<'a>(first_rows: Vec<ScoreRow>) -> Widget<'a, Message> {
    let mut rows: Vec<Option<ScoreRow>> = first_rows.into_iter().map(Some).collect();
    let mut podium = row().gap(TIGHT / 2.0);
    for (place, height, hue) in STEPS {
        let score = rows.get_mut(place - 1).and_then(Option::take);
        let step = step(place, score.is_some().then_some(hue)).height(height);
        let stand = match score {
            Some(score) => occupied(score).child(step),
            None => column().child(step),
        };
        podium = podium.child(stand.flex(1.0).pack_at_end());
    }
    podium
}

/// Makes a string of flags, which sags in the middle.
pub(super) fn bunting<'a, M: 'a>() -> Widget<'a, M> {
    const HEIGHT: f32 = 48.0;
    const SAG: f32 = 20.0;
    const FLAGS: u8 = 13;
    const FLAG_RADIUS: f32 = 15.0;
    const STRING_WIDTH: f32 = 2.0;
    const TRIANGLE: Form = Form::Star { points: 3, inner: 0.5 };

    let bunting = picture(|canvas, rect| {
        let on_string = |place: f32| {
            let along = place / f32::from(FLAGS);
            rect.at(along, 0.0) + Vec2::Y * SAG * (along * PI).sin()
        };
        for (place, hue) in (0..FLAGS).map(f32::from).zip(Hue::ALL.into_iter().cycle()) {
            let [from, to] = [place, place + 1.0].map(on_string);
            let centre = from.midpoint(to) + Vec2::Y * FLAG_RADIUS / 2.0;
            let flag = Primitive::new(TRIANGLE, centre, FLAG_RADIUS, STRING_WIDTH, theme::hue(hue));
            canvas.add(flag.turned(PI + (to - from).to_angle()));
            canvas.add(Primitive::line(from, to, STRING_WIDTH, canvas.theme.soft_ink));
        }
    });
    bunting.height(HEIGHT)
}

/// Makes what stands on a step. Pressing it opens the replay.
fn occupied<'a>(score: ScoreRow) -> Widget<'a, Message> {
    let (side, font) = if score.place == 1 { (FIRST_MEDAL, TITLE) } else { (OTHER_MEDAL, HEADING) };
    let award = match score.medal {
        Some(medal) => medals::medal(medal, true, side),
        None => page::art("badges/first-steps").square(side),
    };
    let date = row()
        .centre_along()
        .centre_across()
        .child(icon(Icon::Play, PLAY_ICON_SIDE, Ink::Accent))
        .child(label(score.date, CAPTION).ink(Ink::Soft));
    region(score.watch)
        .child(row().centre_along().child(award))
        .child(label(score.result, font).centred())
        .child(label(score.name, LABEL).elided().centred())
        .child(date)
}

fn step<'a>(place: usize, hue: Option<Hue>) -> Widget<'a, Message> {
    let ink = if hue.is_some() { Ink::Fixed(NIGHT) } else { Ink::Soft };
    let step = column().space_above(TIGHT).centre_along().child(label(place.to_string(), TITLE).ink(ink).centred());
    step.painted(move |canvas, rect| match hue.map(theme::hue) {
        Some(colour) => {
            let block = Primitive::rect(rect.inset_xy(LID_OVERHANG, 0.0), TIGHT, colour.lighter(STEP_TOP_LIGHTNESS));
            canvas.add(block.down_to(colour.lighter(STEP_FOOT_LIGHTNESS)));
            canvas.add(Primitive::rect(Rect { size: rect.size.with_y(LID_HEIGHT), ..rect }, TIGHT, colour));
        }
        None => canvas.add(Primitive::rect(rect, GAP, canvas.theme.well)),
    })
}
