//! Describes a tree to a screen reader through AccessKit, and carries out what the screen reader asks.

use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{
    Action, ActionData, ActionRequest, Live, NodeId, Role, TextPosition, TextSelection, Toggled, TreeId, TreeInfo,
    TreeUpdate,
};

use super::focus::starting_control;
use super::interaction::Interaction;
use super::text_editor::TextEditor;
use super::tree::{Node, Tree};
use super::widget::Content;
use crate::geometry::Rect;

const WINDOW: NodeId = NodeId(0);

/// Collects AccessKit's nodes from a tree.
struct Description<'t, 'a, M> {
    tree: &'t Tree<'a, M>,
    interaction: &'t Interaction,
    /// Pixels in a unit.
    scale: f32,
    nodes: Vec<(NodeId, accesskit::Node)>,
}

impl<M> Tree<'_, M> {
    /// Returns the whole tree as AccessKit takes it, in pixels.
    ///
    /// The screen reader's focus is the keyboard's. If that is on no control, it is on the widget `resting_focus`, or
    /// else on the control that Enter would press.
    pub fn describe(
        &self,
        title: &str,
        scale: f32,
        interaction: &Interaction,
        resting_focus: Option<&str>,
    ) -> TreeUpdate {
        let mut description = Description { tree: self, interaction, scale, nodes: Vec::new() };
        let mut children = Vec::new();
        description.collect(0, WINDOW, &mut children);
        let mut window = accesskit::Node::new(Role::Window);
        window.set_label(title);
        window.set_children(children);
        let mut nodes = description.nodes;
        nodes.push((WINDOW, window));

        let resting = resting_focus.and_then(|id| self.find(id));
        let focused = interaction.focused(self).or(resting).or(starting_control(self));
        let is_described = |focus: &NodeId| nodes.iter().any(|(id, _)| id == focus);
        let focus = focused.and_then(Node::id).map(node_id).filter(is_described);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus: focus.unwrap_or(WINDOW) }
    }

    /// Returns the id of the widget that a screen reader's request is about.
    pub fn target_of(&self, request: &ActionRequest) -> Option<&str> {
        self.reachable().filter_map(Node::id).find(|id| node_id(id) == request.target_node)
    }
}

impl Interaction {
    /// Carries out a screen reader's request, and returns the message that comes of it.
    pub fn accessibility_action<M: Clone>(&mut self, tree: &Tree<'_, M>, request: &ActionRequest) -> Option<M> {
        let id = tree.target_of(request)?;
        let target = tree.find(id)?;
        match (request.action, &target.content, &request.data) {
            (Action::Click, Content::Button(message), _) => return message.clone(),
            (Action::SetValue, Content::Slider(slider), Some(ActionData::NumericValue(percent))) => {
                let fraction = (*percent / 100.0).clamp(0.0, 1.0) as f32;
                return Some((slider.on_slide)(fraction));
            }
            (Action::SetValue, Content::Field(field), Some(ActionData::Value(text))) => {
                let text = TextEditor::default().insert("", text, field.limits);
                self.editor = TextEditor::at_end_of(&text);
                return Some((field.on_edit)(text));
            }
            (Action::Focus | Action::Click, _, _) => self.focus_on(tree, id),
            (Action::ScrollIntoView, _, _) => self.scroll_into_sight(tree, id),
            _ => {}
        }
        None
    }
}

impl<M> Description<'_, '_, M> {
    /// Describes a widget and all that is in it. A widget with no role is passed over, so that its children join the
    /// `siblings` under the nearest widget that has one.
    fn collect(&mut self, index: usize, parent: NodeId, siblings: &mut Vec<NodeId>) {
        let widget = &self.tree.nodes[index];
        let is_blank = matches!(&widget.content, Content::Text(text) if text.text.is_empty());
        let is_covered = index < self.tree.first_reachable();
        let Some(role) = widget.properties.role.filter(|_| !is_blank && !is_covered) else {
            for &child in &widget.children {
                self.collect(child, parent, siblings);
            }
            return;
        };

        let id = match widget.id() {
            Some(id) => node_id(id),
            None => node_id((parent.0, siblings.len())),
        };
        let mut node = describe_widget(widget, role, self.scale);
        if matches!(widget.content, Content::Button(_)) {
            // A button is read as one thing, and a button that lies on it is read after it.
            siblings.push(id);
            let mut words = Vec::new();
            self.collect_in_button(index, &mut words, parent, siblings);
            words.retain(|text| !text.is_empty() && Some(text) != widget.properties.name.as_ref());
            if !words.is_empty() {
                node.set_description(words.join(" "));
            }
        } else if let Content::Field(field) = &widget.content {
            let has_focus = widget.id() == self.interaction.focus();
            self.add_letters(&mut node, id, &field.text, has_focus);
            siblings.push(id);
        } else if role == Role::Label {
            // A label's name stands for all that is in it.
            siblings.push(id);
        } else {
            let mut children = Vec::new();
            for &child in &widget.children {
                self.collect(child, id, &mut children);
            }
            node.set_children(children);
            siblings.push(id);
        }
        self.nodes.push((id, node));
    }

    /// Gives a text field its letters one by one, and its caret, so that a screen reader can follow the editing.
    fn add_letters(&mut self, field: &mut accesskit::Node, field_id: NodeId, text: &str, has_focus: bool) {
        let run_id = node_id((field_id.0, "letters"));
        let mut run = accesskit::Node::new(Role::TextRun);
        run.set_value(text);
        run.set_character_lengths(text.chars().map(|letter| letter.len_utf8() as u8).collect::<Vec<u8>>());
        self.nodes.push((run_id, run));
        field.set_children([run_id]);
        if has_focus {
            let position =
                |offset: usize| TextPosition { node: run_id, character_index: text[..offset].chars().count() };
            let (anchor, caret) = self.interaction.editor.anchor_and_caret(text);
            field.set_text_selection(TextSelection { anchor: position(anchor), focus: position(caret) });
        }
    }

    /// Adds the texts in a button to `words`, and describes any button in it as one more of its `siblings`.
    fn collect_in_button(&mut self, index: usize, words: &mut Vec<String>, parent: NodeId, siblings: &mut Vec<NodeId>) {
        for &child in &self.tree.nodes[index].children {
            match &self.tree.nodes[child].content {
                Content::Button(_) => self.collect(child, parent, siblings),
                Content::Text(text) => words.push(text.text.clone()),
                _ => self.collect_in_button(child, words, parent, siblings),
            }
        }
    }
}

fn describe_widget<M>(widget: &Node<'_, M>, role: Role, scale: f32) -> accesskit::Node {
    let properties = &widget.properties;
    let mut node = accesskit::Node::new(role);
    node.set_bounds(bounds(widget.rect, scale));
    node.add_action(Action::ScrollIntoView);
    if let Some(id) = widget.id() {
        node.set_author_id(id);
    }
    if let Some(name) = &properties.name {
        node.set_label(name.as_str());
    }
    if let Some(is_on) = properties.is_on {
        node.set_toggled(if is_on { Toggled::True } else { Toggled::False });
    }
    // A node inherits this unless it sets it, and then all of a dialog's buttons would be announced with the dialog.
    node.set_live(if properties.is_announced { Live::Polite } else { Live::Off });
    if properties.is_modal {
        node.set_modal();
    }
    if widget.takes_focus() {
        node.add_action(Action::Focus);
    }
    if widget.takes_focus() || role == Role::GridCell {
        node.add_action(Action::Click);
    }
    match &widget.content {
        // AccessKit reads a label's words from its value, and anything else's from its label.
        Content::Text(text) if role == Role::Label => node.set_value(properties.name.as_deref().unwrap_or(&text.text)),
        Content::Text(text) => node.set_label(text.text.as_str()),
        Content::Box if role == Role::Label => node.set_value(properties.name.as_deref().unwrap_or_default()),
        Content::Button(None) => node.set_disabled(),
        Content::Field(field) => {
            node.set_value(field.text.as_str());
            node.add_action(Action::SetValue);
        }
        Content::Slider(slider) => {
            node.set_numeric_value(f64::from(slider.fraction * 100.0).round());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
            node.add_action(Action::SetValue);
        }
        _ => {}
    }
    node
}

fn bounds(rect: Rect, scale: f32) -> accesskit::Rect {
    let min = (rect.min * scale).as_dvec2();
    let max = (rect.max() * scale).as_dvec2();
    accesskit::Rect::new(min.x, min.y, max.x, max.y)
}

/// Returns AccessKit's number for a widget, which is the same in every frame.
fn node_id(identity: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    identity.hash(&mut hasher);
    NodeId(hasher.finish())
}
