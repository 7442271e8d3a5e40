//! Ice and fire on their way from one tray to the rival's.

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::switch::Element;
use huebox_core::{Cell, Millis, Seat};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{arch, ease_both};

use super::elements;
use super::panes::Panes;

const FLIGHT_MS: u64 = 550;
/// How high a flight rises, as a fraction of the board's height.
const RISE: f32 = 0.16;
/// The radius of an element in flight, as a fraction of the board's shorter side.
const RADIUS: f32 = 0.085;
/// Where an element that must wait comes down, as a fraction of the way along the strip with the rival's name.
const WAITING_PLACE: f32 = 0.95;

// Fainter copies trail an element. Each is later, smaller and fainter than the last by these fractions.
const TRAILING_COPIES: u8 = 4;
const TRAIL_DELAY: f32 = 0.04;
const TRAIL_SHRINK: f32 = 0.17;
const TRAIL_FADE: f32 = 0.2;

#[derive(Default)]
pub(super) struct Flights {
    flights: Vec<Flight>,
}

struct Flight {
    element: Element,
    sender: Seat,
    from: Cell,
    /// The rival's cell that it lands on, or `None` if the rival has no room for it yet.
    to: Option<Cell>,
    since: Millis,
}

impl Flights {
    /// Sends off an element that a seat has cleared.
    pub(super) fn launch(&mut self, element: Element, sender: Seat, from: Cell, now: Millis) {
        self.flights.retain(|flight| now < flight.since + Millis(FLIGHT_MS));
        self.flights.push(Flight { element, sender, from, to: None, since: now });
    }

    /// Aims an element that has just been launched at the cell where the rules placed it, and returns when it lands.
    /// One that was launched earlier, and had to wait for room, lands at once.
    pub(super) fn aim(&mut self, element: Element, receiver: Seat, to: Cell, now: Millis) -> Millis {
        for flight in &mut self.flights {
            if flight.since == now && flight.element == element && flight.sender != receiver {
                flight.to = Some(to);
                return now + Millis(FLIGHT_MS);
            }
        }
        now
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, panes: Panes, area: Rect) {
        for flight in &self.flights {
            let progress = canvas.progress(flight.since, FLIGHT_MS);
            if progress < 1.0 {
                flight.draw(canvas, panes, area, progress);
            }
        }
    }
}

impl Flight {
    fn draw(&self, canvas: &mut Canvas, panes: Panes, area: Rect, progress: f32) {
        let start = panes.centre(self.sender, self.from);
        let end = self.destination(panes);
        // The last copy is drawn first, so that the element itself lies on top.
        for copy in (0..=TRAILING_COPIES).rev() {
            let behind = f32::from(copy);
            let progress = progress - behind * TRAIL_DELAY;
            let height = arch(progress) * area.size.y * RISE;
            let centre = start.lerp(end, ease_both(progress)) - vec2(0.0, height);
            let radius = area.size.min_element() * RADIUS * (1.0 - behind * TRAIL_SHRINK);
            canvas.within(Affine2::IDENTITY, 1.0 - behind * TRAIL_FADE, |canvas| {
                elements::draw_emblem(canvas, self.element, centre, radius);
            });
        }
    }

    fn destination(&self, panes: Panes) -> Vec2 {
        let receiver = Seat(1 - self.sender.0);
        match self.to {
            Some(cell) => panes.centre(receiver, cell),
            None => panes.name_strip(receiver.0.into()).at(WAITING_PLACE, 0.5),
        }
    }
}
