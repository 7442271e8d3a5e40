//! Does the closing work even when a library ends the process, as Xlib does when its server has gone.
//!
//! C's `exit` drops the calling thread's thread-locals, so one of those holds the program.

use std::cell::RefCell;
use std::rc::Rc;

use huebox_core::ports::Frame;
use huebox_core::ports::input::Input;
use huebox_render_wgpu::{HasDisplayHandle, Program, Remote, Wake};

thread_local! {
    static UNCLOSED: Unclosed = const { Unclosed(RefCell::new(None)) };
}

struct Unclosed(RefCell<Option<Rc<RefCell<dyn Program>>>>);

impl Drop for Unclosed {
    fn drop(&mut self) {
        // A program that is in the middle of something cannot be closed.
        if let Some(program) = self.0.take()
            && let Ok(mut program) = program.try_borrow_mut()
        {
            program.close();
        }
    }
}

/// A program that is closed at exit, if it has not been by then.
pub(crate) struct ClosedAtExit(Rc<RefCell<dyn Program>>);

impl ClosedAtExit {
    pub(crate) fn new(program: impl Program + 'static) -> Self {
        let program: Rc<RefCell<dyn Program>> = Rc::new(RefCell::new(program));
        UNCLOSED.with(|unclosed| unclosed.0.replace(Some(Rc::clone(&program))));
        Self(program)
    }
}

impl Program for ClosedAtExit {
    fn start(&mut self, remote: Remote, display: Box<dyn HasDisplayHandle>) {
        self.0.borrow_mut().start(remote, display);
    }

    fn input(&mut self, input: Input) {
        self.0.borrow_mut().input(input);
    }

    fn update(&mut self) -> Wake {
        self.0.borrow_mut().update()
    }

    fn frame(&mut self) -> Frame {
        self.0.borrow_mut().frame()
    }

    fn close(&mut self) {
        UNCLOSED.with(|unclosed| unclosed.0.take());
        self.0.borrow_mut().close();
    }
}
