//! Describes the widget tree to the page, which mirrors it in the DOM, and takes what is done to that mirror.

use std::collections::BTreeMap;

use accesskit::{Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;

#[wasm_bindgen(typescript_custom_section)]
const WIDGET: &str = "
export interface Widget {
  key: string;
  id: string | null;
  role: string;
  name: string;
  description: string | null;
  value: string | null;
  isOn: boolean | null;
  isDisabled: boolean;
  isAnnounced: boolean;
  hasFocus: boolean;
  box: [number, number, number, number];
  children: Widget[];
}
";

/// One widget, with all that is in it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Widget<'a> {
    /// AccessKit's number for it, as text, since JavaScript's numbers are too short.
    key: String,
    id: Option<&'a str>,
    /// Its ARIA role, or `text` for plain words.
    role: &'static str,
    name: &'a str,
    description: Option<&'a str>,
    /// A field's text, or a slider's percentage.
    value: Option<String>,
    is_on: Option<bool>,
    is_disabled: bool,
    is_announced: bool,
    has_focus: bool,
    /// Its left, top, width and height, in the canvas's pixels.
    r#box: [f64; 4],
    children: Vec<Widget<'a>>,
}

#[wasm_bindgen]
impl Game {
    /// Returns the outermost widgets, as the JSON of a `Widget[]`.
    pub fn widgets(&self) -> Result<String, JsError> {
        let update = self.app.accessibility_tree();
        let nodes: BTreeMap<NodeId, &Node> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let window = update.tree.as_ref().and_then(|tree| nodes.get(&tree.root));
        let widgets = window.map(|window| children_of(window, &nodes, update.focus)).unwrap_or_default();
        Ok(serde_json::to_string(&widgets)?)
    }

    #[wasm_bindgen(js_name = pressWidget)]
    pub fn press_widget(&mut self, key: &str) {
        self.act_on_widget(key, Action::Click, None);
    }

    #[wasm_bindgen(js_name = focusWidget)]
    pub fn focus_widget(&mut self, key: &str) {
        self.act_on_widget(key, Action::Focus, None);
    }

    #[wasm_bindgen(js_name = setWidgetText)]
    pub fn set_widget_text(&mut self, key: &str, text: &str) {
        self.act_on_widget(key, Action::SetValue, Some(ActionData::Value(text.into())));
    }

    #[wasm_bindgen(js_name = slideWidget)]
    pub fn slide_widget(&mut self, key: &str, percent: f64) {
        self.act_on_widget(key, Action::SetValue, Some(ActionData::NumericValue(percent)));
    }

    fn act_on_widget(&mut self, key: &str, action: Action, data: Option<ActionData>) {
        if let Ok(number) = key.parse() {
            let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(number), data };
            self.app.accessibility_action(&request);
        }
    }
}

fn children_of<'a>(parent: &Node, nodes: &BTreeMap<NodeId, &'a Node>, focus: NodeId) -> Vec<Widget<'a>> {
    let mut widgets = Vec::new();
    for id in parent.children() {
        // A field in the DOM has its own letters.
        let Some(node) = nodes.get(id).filter(|node| node.role() != Role::TextRun) else { continue };
        let bounds = node.bounds().unwrap_or_default();
        let name = if node.role() == Role::Label { node.value() } else { node.label() };
        widgets.push(Widget {
            key: id.0.to_string(),
            id: node.author_id(),
            role: aria_role(node.role()),
            name: name.unwrap_or_default(),
            description: node.description(),
            value: node.numeric_value().map(|number| number.to_string()).or(node.value().map(str::to_owned)),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
            is_disabled: node.is_disabled(),
            is_announced: node.live() == Some(Live::Polite),
            has_focus: *id == focus,
            r#box: [bounds.x0, bounds.y0, bounds.width(), bounds.height()],
            children: children_of(node, nodes, focus),
        });
    }
    widgets
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Button => "button",
        Role::Dialog => "dialog",
        Role::Grid => "grid",
        Role::GridCell => "gridcell",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "text",
        Role::RadioButton => "radio",
        Role::Row => "row",
        Role::Slider => "slider",
        Role::Status => "status",
        Role::Switch => "switch",
        Role::TextInput => "textbox",
        // A screen reader passes every key on to an application, and a board needs them.
        Role::Canvas => "application",
        _ => "group",
    }
}
