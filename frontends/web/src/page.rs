//! What the game asks of the page's scripts. None of these calls back into the game before it returns.

use std::cell::RefCell;
use std::sync::Arc;
use std::task::{Wake, Waker};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  wake(): void;
  crash(cause: string): void;
  playNote(samples: Float32Array, gain: number, delaySeconds: number): void;
  playMusic(theme: number, tension: number, volume: number): void;
  stopMusic(): void;
  copy(text: string): void;
  paste(): void;
  download(name: string, text: string): void;
  pickFileOfPlays(): void;
  askToKeepStorage(): void;
}
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    #[derive(Clone)]
    pub type Page;

    /// Has the game updated soon.
    #[wasm_bindgen(method)]
    fn wake(this: &Page);

    /// Says that the game cannot go on.
    #[wasm_bindgen(method)]
    fn crash(this: &Page, cause: &str);

    #[wasm_bindgen(method, js_name = playNote)]
    pub fn play_note(this: &Page, samples: &[f32], gain: f32, delay_seconds: f64);

    /// Plays a theme, by its place in the list of themes.
    #[wasm_bindgen(method, js_name = playMusic)]
    pub fn play_music(this: &Page, theme: usize, tension: u8, volume: u8);

    #[wasm_bindgen(method, js_name = stopMusic)]
    pub fn stop_music(this: &Page);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    pub fn paste(this: &Page);

    #[wasm_bindgen(method)]
    pub fn download(this: &Page, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = pickFileOfPlays)]
    pub fn pick_file_of_plays(this: &Page);

    /// Asks the browser not to clear the site's storage when it is short of room.
    #[wasm_bindgen(method, js_name = askToKeepStorage)]
    pub fn ask_to_keep_storage(this: &Page);
}

thread_local! {
    /// A waker and a panic hook must be `Send`, which no JavaScript value is, so they find the page here.
    static PAGE_TO_TELL: RefCell<Option<Page>> = const { RefCell::new(None) };
}

struct PageWaker;

impl Wake for PageWaker {
    fn wake(self: Arc<Self>) {
        if let Some(page) = PAGE_TO_TELL.with_borrow(Clone::clone) {
            page.wake();
        }
    }
}

/// Has the page told of any panic, and returns a waker that wakes it.
pub(crate) fn attach(page: &Page) -> Waker {
    PAGE_TO_TELL.set(Some(page.clone()));
    std::panic::set_hook(Box::new(|panic| {
        if let Some(page) = PAGE_TO_TELL.with_borrow(Clone::clone) {
            page.crash(&panic.to_string());
        }
    }));
    Waker::from(Arc::new(PageWaker))
}
