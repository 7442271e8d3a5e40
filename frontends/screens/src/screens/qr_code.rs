//! A link's QR code. It is black on white in every theme, which is what cameras read best.

use glam::vec2;
use huebox_client::QrCode;
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{NIGHT, TIGHT, WHITE};
use huebox_ui::widgets::{Role, Widget, picture};

/// Each run of squares reaches this far over its neighbours, so that no light seam shows between two rows.
const OVERLAP: f32 = 0.3;

pub(super) fn view<'a, M: 'a>(link: String, side: f32) -> Widget<'a, M> {
    let code = picture(move |canvas, rect| {
        if let Some(code) = QrCode::of(&link) {
            paint(canvas, rect.fit(1.0), &code);
        }
    });
    code.id("qr-code").described_as(Role::Image, text!("qr-code")).square(side)
}

fn paint(canvas: &mut Canvas, rect: Rect, code: &QrCode) {
    canvas.add(Primitive::rect(rect, TIGHT, WHITE));
    let pitch = rect.size.x / code.side() as f32;
    for row in 0..code.side() {
        let mut run_start = None;
        // The border is light, so every run has ended by the last column.
        for column in 0..code.side() {
            if code.is_dark(column, row) {
                run_start.get_or_insert(column);
            } else if let Some(start) = run_start.take() {
                let min = rect.min + vec2(start as f32, row as f32) * pitch;
                let run = Rect { min, size: vec2((column - start) as f32, 1.0) * pitch };
                canvas.add(Primitive::rect(run.inset(-OVERLAP), 0.0, NIGHT));
            }
        }
    }
}
