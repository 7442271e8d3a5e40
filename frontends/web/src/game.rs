//! The game as the page's scripts hold it: making it, updating it, drawing it, and giving it files.

use huebox_client::{Client, ScreenKind, Settings, TransferProgress};
use huebox_core::ports::frame::Colour;
use huebox_core::ports::{Entropy, Renderer};
use huebox_core::{Service, art};
use huebox_render_wgpu::CanvasRenderer;
use huebox_screens::App;
use huebox_store_browser::BrowserQueue;
use huebox_text::text;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::destination::PendingDestination;
use crate::host::Host;
use crate::kept;
use crate::page::{self, Page};
use crate::sound::PageSpeaker;
use crate::system::{BrowserClock, BrowserEntropy};

const DATABASE: &str = "huebox";

#[wasm_bindgen]
pub struct Game {
    pub(crate) app: App,
    host: Host,
    destination: PendingDestination,
    store: BrowserQueue,
}

/// The graphics of one canvas.
#[wasm_bindgen]
pub struct Graphics(CanvasRenderer);

/// What the game needs of the page next.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Needs {
    pub redraw: bool,
    /// In how many milliseconds to update again, if nothing else happens.
    #[wasm_bindgen(js_name = updateAfter)]
    pub update_after: Option<f64>,
    #[wasm_bindgen(js_name = fullScreen)]
    pub full_screen: bool,
    /// How many steps back from home the player is.
    pub depth: usize,
    /// Whether the page could be reloaded with nothing lost and nothing interrupted.
    #[wasm_bindgen(js_name = isAtRest)]
    pub is_at_rest: bool,
}

#[wasm_bindgen]
impl Graphics {
    pub async fn open(canvas: HtmlCanvasElement) -> Result<Graphics, JsError> {
        Ok(Self(CanvasRenderer::new(canvas).await?))
    }

    #[wasm_bindgen(getter = largestSide)]
    pub fn largest_side(&self) -> u32 {
        self.0.largest_side()
    }
}

#[wasm_bindgen]
impl Game {
    /// Starts at home. `address` is the page's, without any `#`.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, address: String, is_hosted_by_server: bool) -> Self {
        let waker = page::attach(&page);
        let clock = BrowserClock::start();
        let store = BrowserQueue::new(DATABASE, BrowserEntropy.seed().0);
        let arcade = Service::with_store_queue(clock, BrowserEntropy, store.clone());

        let kept_settings = kept::settings();
        let are_settings_damaged = kept_settings.is_err();
        let mut settings = kept_settings.unwrap_or_default();
        // A page can fill the screen only when the player asks.
        settings.full_screen = false;
        let mut client = Client::new(arcade, clock, settings);
        client.run_on_site(address, is_hosted_by_server);
        client.wake_with(waker);
        if are_settings_damaged {
            client.warn(text!("browser-settings-damaged"));
        }
        Self {
            app: App::new(client, PageSpeaker::new(page.clone())),
            host: Host::new(page),
            destination: PendingDestination::new(),
            store,
        }
    }

    /// Catches up with the present.
    pub fn update(&mut self) -> Needs {
        self.app.update();
        self.destination.update(self.app.client_mut(), &self.store);
        self.host.serve(self.app.client_mut());
        // Either may have told the client something that must be drawn.
        let needs = self.app.update();
        let depth = self.app.depth();
        Needs {
            redraw: needs.redraw,
            update_after: needs.update_after.map(|wait| wait.0 as f64),
            full_screen: self.app.client().settings().full_screen,
            depth,
            is_at_rest: self.app.client().is_at_rest()
                && !self.destination.is_under_way()
                && self.store.has_stored_all(),
        }
    }

    pub fn draw(&mut self, graphics: &mut Graphics) -> Result<(), JsError> {
        graphics.0.draw(&self.app.frame())?;
        if graphics.0.is_unfinished() {
            self.app.redraw_now();
        }
        Ok(())
    }

    /// Returns the theme's paper, card, ink and accent, as CSS writes colours.
    pub fn colours(&self) -> Vec<String> {
        let theme = self.app.theme();
        [theme.paper, theme.card, theme.ink, theme.accent].map(css_colour).into()
    }

    /// Takes a pack of pictures, and returns whether it is one.
    #[wasm_bindgen(js_name = addArt)]
    pub fn add_art(&mut self, pack: &[u8]) -> bool {
        self.app.redraw_now();
        art::add_pack(pack)
    }

    /// Tells the player of something that the page could not do, by the key of its message.
    pub fn warn(&mut self, key: &str) {
        self.app.client_mut().warn(text!(key));
    }

    #[wasm_bindgen(js_name = copyFailed)]
    pub fn copy_failed(&mut self, copied: &str) {
        self.app.client_mut().warn(text!("clipboard-cannot-copy", code = copied));
    }

    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, address: &str) {
        self.destination.follow(address);
    }

    /// Takes a file that was picked or dropped. It is a file of plays on the screen for those, and elsewhere a log.
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file(&mut self, bytes: Vec<u8>) {
        let client = self.app.client_mut();
        if !client.is_on(ScreenKind::Transfer) {
            client.open_dropped_log(&bytes);
            return;
        }
        match String::from_utf8(bytes) {
            Ok(plays) if art::is_whole() => client.take_plays_file(plays),
            Ok(_) => client.tell(text!("art-is-coming")),
            Err(_) => client.report_transfer(TransferProgress::Failed(text!("file-is-not-utf8"))),
        }
    }

    /// Takes over the settings that another tab has changed.
    #[wasm_bindgen(js_name = reloadSettings)]
    pub fn reload_settings(&mut self) {
        if let Ok(kept_settings) = kept::settings() {
            self.app.client_mut().adopt_settings(kept_settings);
        }
    }

    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.change_settings(|settings| settings.full_screen = is_full_screen);
    }

    /// Follows the system when it changes its mind. In between, the player's own choice holds.
    #[wasm_bindgen(js_name = setSystemReducesMotion)]
    pub fn set_system_reduces_motion(&mut self, is_reduced: bool) {
        if kept::note_system_motion(is_reduced) {
            self.change_settings(|settings| settings.reduced_motion = is_reduced);
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.client_mut().change_settings(change);
    }
}

fn css_colour(Colour([red, green, blue, _]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
