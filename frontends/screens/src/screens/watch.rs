//! The replay viewer's controls, under the play that they work.

use glam::{Vec2, vec2};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Millis, words};

use super::{Choice, Controls, World};
use crate::ui::canvas::{Canvas, Figure};
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{CAPTION, CARD_CORNER, GAP, TIGHT};
use crate::viewer::Transport;

pub(super) fn height(screen: Rect) -> f32 {
    if screen.is_wide() { 76.0 } else { 112.0 }
}

struct Layout {
    bar: Rect,
    timeline: Rect,
    clock: Rect,
    /// Back a step, play, on a step, the speed, the log, and taking over.
    buttons: [Rect; 6],
}

impl Layout {
    fn new(mut screen: Rect) -> Self {
        let is_wide = screen.is_wide();
        let bar = screen
            .cut_bottom(height(screen))
            .inset_xy(GAP, GAP / 2.0)
            .moved(vec2(0.0, -GAP / 2.0))
            .at_most(1000.0, f32::MAX);
        let mut inner = bar.inset(10.0);
        let mut row = inner.cut_bottom(44.0);
        let gap = if is_wide { TIGHT } else { 6.0 };
        let [back, play, on, speed] = [44.0, 44.0, 44.0, 54.0].map(|width| row.cut_left(width + gap).cut_left(width));
        let [take, save] =
            [if is_wide { 140.0 } else { 44.0 }, 44.0].map(|width| row.cut_right(width + gap).cut_right(width));
        let mut timeline = if is_wide { row } else { inner };
        Self {
            bar,
            clock: timeline.cut_right(104.0),
            timeline: timeline.inset_xy(GAP, 0.0),
            buttons: [back, play, on, speed, save, take],
        }
    }
}

/// Where a pointer takes hold of the timeline.
pub(crate) fn timeline(world: &World) -> Rect {
    Layout::new(world.screen).timeline.inset_xy(-GAP, 0.0)
}

pub(crate) fn seek_to(world: &World, at: Vec2) -> Option<Choice> {
    let timeline = Layout::new(world.screen).timeline;
    seek(world, (at.x - timeline.min.x) / timeline.size.x)
}

fn seek(world: &World, share: f32) -> Option<Choice> {
    let length = world.viewer.as_ref()?.reel.length();
    Some(Choice::Transport(Transport::Seek(Millis((length.0 as f64 * f64::from(share.clamp(0.0, 1.0))) as u64))))
}

pub(crate) fn shortcut(world: &World, key: Key) -> Option<Choice> {
    Some(Choice::Transport(match key {
        Key::Space | Key::Enter | Key::Letter('p') => Transport::PlayOrPause,
        Key::Arrow(Dir::Left) => Transport::Step { forward: false },
        Key::Arrow(Dir::Right) => Transport::Step { forward: true },
        Key::Arrow(Dir::Up) => Transport::Faster,
        Key::Arrow(Dir::Down) => Transport::Slower,
        Key::Letter(digit) => return seek(world, digit.to_digit(10)? as f32 / 10.0),
        _ => return None,
    }))
}

pub(super) fn controls(world: &World) -> Controls {
    let Some(viewer) = &world.viewer else { return Controls::new() };
    let [back, play, on, speed, save, take] = Layout::new(world.screen).buttons;
    let round = |rect, label: &str, icon, transport| {
        Control::new(rect, label, Style::Round(icon), Choice::Transport(transport))
    };
    let times = match viewer.speed_in_halves() {
        1 => "½×".to_owned(),
        halves => format!("{}×", halves / 2),
    };
    let style = if world.screen.is_wide() { Style::Plain(Icon::Pointer) } else { Style::Round(Icon::Pointer) };
    vec![
        round(back, "Step back", Icon::StepBack, Transport::Step { forward: false }),
        round(
            play,
            "Play or pause",
            if viewer.is_playing() { Icon::Pause } else { Icon::Play },
            Transport::PlayOrPause,
        ),
        round(on, "Step on", Icon::StepOn, Transport::Step { forward: true }),
        Control::new(speed, times, Style::Pick { picked: false, about: "" }, Choice::Transport(Transport::NextSpeed))
            .named("Speed".to_owned()),
        Control::new(save, "Save log", Style::Round(Icon::Save), Choice::SaveLog),
        Control::new(take, "Take over", style, (!viewer.table.is_over()).then_some(Choice::TakeOver)),
    ]
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let Some(viewer) = &world.viewer else { return };
    let (theme, Layout { bar, timeline, clock, .. }) = (canvas.theme, Layout::new(world.screen));
    let (time, length) = (viewer.time(canvas.now), viewer.reel.length());
    if viewer.is_playing() {
        canvas.keep_moving();
    }
    canvas.card(bar, CARD_CORNER, 4.0, theme.card);
    let knob = timeline.at(time.0 as f32 / length.0.max(1) as f32, 0.5);
    canvas.add(Figure::line(timeline.at(0.0, 0.5), timeline.at(1.0, 0.5), 6.0, theme.line));
    canvas.add(Figure::line(timeline.at(0.0, 0.5), knob, 6.0, theme.accent));
    canvas.add(Figure::circle(knob, 11.0, theme.card));
    canvas.add(Figure::circle(knob, 9.0, theme.accent));
    canvas.centred(format!("{} / {}", words::clock(time), words::clock(length)), clock, CAPTION, theme.soft_ink);
}
