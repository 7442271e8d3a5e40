//! Closes the program in good order even when a library ends the process, as Xlib does when its server has gone.
//!
//! C's `exit` drops the calling thread's thread-locals, so one of those holds the program, and closes it when dropped.

use std::cell::RefCell;
use std::rc::Rc;

use accesskit::{ActionRequest, TreeUpdate};
use huebox_core::ports::Frame;
use huebox_core::ports::input::Input;
use huebox_render_wgpu::{HasDisplayHandle, Needs, Program, WindowProxy};

type SharedProgram = Rc<RefCell<dyn Program>>;

thread_local! {
    static EXIT_GUARD: RefCell<ExitGuard> = const { RefCell::new(ExitGuard { unclosed: None }) };
}

/// Closes the program that it holds when it is dropped.
struct ExitGuard {
    unclosed: Option<SharedProgram>,
}

impl Drop for ExitGuard {
    fn drop(&mut self) {
        // A program that is in the middle of a call cannot be closed.
        if let Some(program) = &self.unclosed
            && let Ok(mut program) = program.try_borrow_mut()
        {
            program.close();
        }
    }
}

/// Passes every call on to a program, and closes that at exit if it has not been closed by then.
pub(crate) struct ClosedAtExit {
    program: SharedProgram,
}

impl ClosedAtExit {
    pub(crate) fn new(program: impl Program + 'static) -> Self {
        let program: SharedProgram = Rc::new(RefCell::new(program));
        EXIT_GUARD.with_borrow_mut(|guard| guard.unclosed = Some(Rc::clone(&program)));
        Self { program }
    }
}

// A method that was left to its default here would never reach the program.
#[deny(clippy::missing_trait_methods)]
impl Program for ClosedAtExit {
    fn start(&mut self, window: WindowProxy, display: Box<dyn HasDisplayHandle>) {
        self.program.borrow_mut().start(window, display);
    }

    fn input(&mut self, input: Input) {
        self.program.borrow_mut().input(input);
    }

    fn compose(&mut self, text: &str, caret: Option<usize>) {
        self.program.borrow_mut().compose(text, caret);
    }

    fn update(&mut self) -> Needs {
        self.program.borrow_mut().update()
    }

    fn frame(&mut self) -> Frame {
        self.program.borrow_mut().frame()
    }

    fn accessibility_tree(&mut self) -> TreeUpdate {
        self.program.borrow_mut().accessibility_tree()
    }

    fn accessibility_action(&mut self, request: ActionRequest) {
        self.program.borrow_mut().accessibility_action(request);
    }

    fn close(&mut self) {
        EXIT_GUARD.with_borrow_mut(|guard| guard.unclosed = None);
        self.program.borrow_mut().close();
    }
}
