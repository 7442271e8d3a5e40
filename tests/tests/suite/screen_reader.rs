//! What a screen reader is given of the menus, and what it can do with them.

use accesskit::{Action, ActionData, ActionRequest, Live, Role, TreeId};
use huebox_client::ScreenKind;
use huebox_core::Skill;
use huebox_tests::{Player, gallery, setup};

use crate::spoken::{accesskit_id, node_with_id};
use crate::window::{LONG_FRAME, PAR_23_SEED, WIDE, start};

/// Does to the widget with an id what a screen reader would, such as clicking it or setting its value.
fn request(player: &mut Player, id: &str, action: Action, data: Option<ActionData>) {
    let target_node = accesskit_id(&player.app.accessibility_tree(), id);
    player.app.accessibility_action(&ActionRequest { action, target_tree: TreeId::ROOT, target_node, data });
    player.wait(0);
}

/// AccessKit panics on a tree in which a node is missing, is there twice, or has no parent.
#[test]
fn on_every_screen_the_tree_is_whole_and_every_control_has_a_name() {
    let mut controls_checked = 0;
    gallery::tour("", |screen, player| {
        let tree = player.app.accessibility_tree();
        let mut ids: Vec<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
        let mut children: Vec<_> = tree.nodes.iter().flat_map(|(_, node)| node.children()).copied().collect();
        children.push(tree.tree.as_ref().unwrap().root);
        ids.sort();
        children.sort();
        assert_eq!(ids, children, "{screen}");
        assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "{screen} has two widgets with one id");
        assert!(ids.contains(&tree.focus), "{screen}");

        for (id, _) in player.app.controls() {
            let name = node_with_id(&tree, &id).label();
            assert!(name.is_some_and(|name| !name.is_empty()), "{id} on {screen} has no name");
            controls_checked += 1;
        }
    });
    assert!(controls_checked > 500);
}

#[test]
fn a_screen_reader_sets_up_a_game_and_fills_in_a_name() {
    let mut player = Player::new(WIDE);
    request(&mut player, "settings", Action::Click, None);
    request(&mut player, "your-name", Action::SetValue, Some(ActionData::Value("Ana".into())));
    assert_eq!(player.app.client().settings().name, "Ana");
    request(&mut player, "your-name", Action::Focus, None);
    let tree = player.app.accessibility_tree();
    let field = node_with_id(&tree, "your-name");
    assert_eq!(field.value(), Some("Ana"));
    assert_eq!(field.text_selection().unwrap().focus.character_index, 3);

    for id in ["back", "game-match3", "mode-moves"] {
        request(&mut player, id, Action::Click, None);
    }
    let tree = player.app.accessibility_tree();
    assert_eq!(node_with_id(&tree, "mode-moves").toggled(), Some(accesskit::Toggled::True));
    for id in ["custom", "option-size-next"] {
        request(&mut player, id, Action::Click, None);
    }
    let tree = player.app.accessibility_tree();
    assert_eq!(node_with_id(&tree, "option-size-next").label(), Some("Board size: 9, next"));
    request(&mut player, "play", Action::Click, None);
    assert_eq!(player.snapshot().setup, setup("match3 moves size=9"));
}

#[test]
fn a_cell_that_is_picked_for_a_move_says_so() {
    for words in ["klink zen", "match3 endless"] {
        let mut player = start(words);
        player.wait(2000);
        request(&mut player, "cell-0-1-2", Action::Click, None);
        let tree = player.app.accessibility_tree();
        let name = node_with_id(&tree, "cell-0-1-2").label().unwrap();
        assert!(name.starts_with("Selected: ") && name.ends_with("(row 2, column 3)"), "{name}");
        assert!(!node_with_id(&tree, "cell-0-1-1").label().unwrap().starts_with("Selected"));
    }
}

#[test]
fn a_result_is_announced_and_hides_the_board_under_it() {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    assert_eq!(player.screen(), ScreenKind::Result);

    let tree = player.app.accessibility_tree();
    let dialog = node_with_id(&tree, "result");
    assert!(dialog.label().unwrap().starts_with("Perfect. 1,000. 23 moves"), "{dialog:?}");
    assert_eq!(dialog.live(), Some(Live::Polite));
    assert_eq!(node_with_id(&tree, "play-again").live(), Some(Live::Off));
    assert_eq!(tree.focus, accesskit_id(&tree, "play-again"));
    assert!(tree.nodes.iter().all(|(_, node)| node.role() != Role::GridCell));
}
