//! The accessibility tree, what is announced, and what a screen reader can ask for.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use quartet::{
    common::{locale::Language, preferences::Preferences},
    platform::accessibility::{AccessNode, AccessRequest, AccessRole, AccessTree, Announcement},
    session::commands::GameCommand,
};
use serde_json::json;

use crate::{player::Player, reversi_computer::against};

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn with_reader(mut player: Player) -> Player {
    let hear = |mut announcements: EventReader<Announcement>, mut heard: ResMut<Heard>| {
        heard.0.extend(announcements.read().map(|announcement| announcement.0.clone()));
    };
    player.app.init_resource::<Heard>().add_systems(First, hear);
    player.get::<AccessibilityRequested>().set(true);
    player.wait(300).heard();
    player
}

fn flatten(nodes: &[AccessNode]) -> Vec<&AccessNode> {
    nodes.iter().flat_map(|node| [node].into_iter().chain(flatten(&node.children))).collect()
}

impl Player {
    /// Since the last call.
    fn heard(&mut self) -> Vec<String> {
        std::mem::take(&mut self.frame().frame().app.world_mut().resource_mut::<Heard>().0)
    }

    fn names(&self, role: AccessRole) -> Vec<&str> {
        let nodes = flatten(&self.get::<AccessTree>().nodes);
        nodes.into_iter().filter(|node| node.role == role).map(|node| node.name.as_str()).collect()
    }

    #[track_caller]
    fn node(&self, name: &str) -> AccessNode {
        let nodes = flatten(&self.get::<AccessTree>().nodes);
        let found = nodes.iter().rfind(|node| node.name.starts_with(name));
        (*found.unwrap_or_else(|| panic!("no {name} in {nodes:?}"))).clone()
    }

    fn ask(&mut self, request: AccessRequest) -> &mut Self {
        self.app.world_mut().send_event(request);
        self.wait(300)
    }

    #[track_caller]
    fn press_node(&mut self, name: &str) -> &mut Self {
        self.ask(AccessRequest::Press(self.node(name).id))
    }

    fn type_move(&mut self, text: &str) -> &mut Self {
        self.ask(AccessRequest::SetText(self.node("Type a").id, text.into()))
    }
}

#[test]
fn reversis_squares_say_what_they_hold_and_a_move_says_what_it_flips() {
    let mut player = with_reader(Player::opening("reversi", json!({}), ""));
    let squares = player.names(AccessRole::Cell);
    assert_eq!(squares.len(), 64);
    assert_eq!([0, 19, 27, 28].map(|at| squares[at]), ["a1, empty", "d3, empty, legal", "d4, white", "e4, black"]);
    assert!(player.press_node("d3").heard().contains(&"Black plays d3, and flips d4.".into()));
    let refusal = player.type_move("a1").heard();
    assert!(refusal.len() == 1 && refusal[0] == player.toast(), "{refusal:?}");
    assert_eq!(player.type_move(" C5 ").moves(), "d3c5");
}

#[test]
fn typed_moves_do_not_play_the_computers_side() {
    let mut player = with_reader(against("white", "f5d6"));
    assert_eq!(player.type_move("c3 d3").toast(), "It isn’t your turn.");
}

#[test]
fn hanoi_is_read_played_and_announced_in_the_chosen_language() {
    let mut player = with_reader(Player::opening("hanoi", json!({"discs": 2}), ""));
    let pegs = ["Peg 1, discs 2, 1 from the bottom", "Peg 2, empty", "Peg 3, the goal, empty"];
    assert_eq!(player.names(AccessRole::Cell), pegs);
    assert!(player.press_node("Peg 1").press_node("Peg 2").heard().contains(&"Disc 1 from peg 1 to peg 2".into()));
    player.type_move("1-3").app.world_mut().resource_mut::<Preferences>().language = Some(Language::French);
    player.wait(300).heard();
    let heard = player.keys("2 3").heard();
    assert!(heard[0].starts_with("Disque 1") && heard.contains(&player.result().0), "{heard:?}");
    assert_eq!(player.get::<AccessTree>().language, "fr");
}

#[test]
fn fifteens_tiles_say_which_can_slide() {
    let mut player = with_reader(Player::opening("fifteen", json!({"board": "1 2 3/4 0 5"}), ""));
    let tiles =
        ["1, in place", "2, in place, can slide", "3, in place", "4, in place, can slide", "Gap", "5, can slide"];
    assert_eq!(player.names(AccessRole::Cell), tiles);
    assert_eq!(player.type_move("5").heard()[..2], ["5 slid left", "Solved!"]);
}

#[test]
fn the_focus_is_the_same_in_the_tree_and_in_the_window() {
    let mut player = with_reader(Player::new(GameCommand::Menu));
    let [reversi, blocks] = ["Reversi", "Blocks"].map(|name| player.node(name).id);
    assert_eq!(player.ask(AccessRequest::Focus(Some(reversi))).get::<AccessTree>().focus, Some(reversi));
    assert_eq!(player.keys("Right").frame().get::<AccessTree>().focus, Some(blocks));
    assert_eq!(player.ask(AccessRequest::Focus(Some(reversi))).keys("Enter").game(), Some("reversi"));
}

#[test]
fn nothing_is_published_while_nothing_changes() {
    let mut player = with_reader(Player::opening("reversi", json!({}), ""));
    let changed_at = |player: &Player| player.app.world().resource_ref::<AccessTree>().last_changed();
    let before = changed_at(player.wait(6000));
    player.heard();
    assert_eq!((changed_at(player.point(Vec2::splat(400.0)).wait(2000)), player.heard()), (before, vec![]));
}
