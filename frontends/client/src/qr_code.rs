//! A link as a QR code, for a phone's camera.

use qrcodegen::QrCodeEcc;

/// A reader needs this many light squares all round a code.
const QUIET_BORDER: i32 = 4;

pub struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// Returns the code for a link, unless that is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        // A screen is not smudged, so the least correction will do, and gives the largest squares.
        qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok().map(Self)
    }

    /// Returns how many squares it has along each side, with its border.
    pub fn side(&self) -> i32 {
        self.0.size() + 2 * QUIET_BORDER
    }

    pub fn is_dark(&self, column: i32, row: i32) -> bool {
        self.0.get_module(column - QUIET_BORDER, row - QUIET_BORDER)
    }
}
