//! What the window asks of the program that runs in it.

use accesskit::{ActionRequest, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use huebox_core::Millis;
use huebox_core::ports::Frame;
use huebox_core::ports::frame::Area;
use huebox_core::ports::input::Input;
use winit::raw_window_handle::HasDisplayHandle;

use super::proxy::WindowProxy;

/// A program that runs in the window. Every method is called on the window's thread.
pub trait Program {
    /// Is called once, just before the window opens.
    fn start(&mut self, window: WindowProxy, display: Box<dyn HasDisplayHandle>);

    /// Handles one thing that the player did, or that happened to the window.
    fn input(&mut self, input: Input);

    /// Shows an input method's unfinished text, in place of the last. An empty text means that there is none.
    ///
    /// `caret` is a byte offset into the text, if a caret is to be shown. The finished text does not come here: it
    /// comes once, as [`Input::Typed`] characters.
    fn compose(&mut self, _text: &str, _caret: Option<usize>) {}

    /// Catches up with the present, and says what the program needs next. It is called before each sleep.
    fn update(&mut self) -> Needs;

    /// Returns the picture to show.
    fn frame(&mut self) -> Frame;

    /// Returns the whole of what a screen reader is to see, with its bounds in pixels.
    ///
    /// It is called only while a screen reader is listening: when that begins, and then soon after each frame.
    fn accessibility_tree(&mut self) -> TreeUpdate {
        let root = NodeId(0);
        let nodes = vec![(root, Node::new(Role::Window))];
        TreeUpdate { nodes, tree: Some(TreeInfo::new(root)), tree_id: TreeId::ROOT, focus: root }
    }

    /// Does what a screen reader asks, such as pressing a button.
    fn accessibility_action(&mut self, _request: ActionRequest) {}

    /// Is called once, when the window has gone. The process may end as soon as this returns, as after Cmd+Q.
    fn close(&mut self);
}

/// What a program needs of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    /// Whether the picture has changed since the last frame.
    pub redraw: bool,
    /// How soon to update again if no input comes.
    pub update_after: Option<Millis>,
    pub full_screen: bool,
    /// Where the caret is, in pixels, while a text field has the keyboard. An input method may run only then.
    pub text_caret: Option<Area>,
}
