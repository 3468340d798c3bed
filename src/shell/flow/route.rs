//! Decides what each key and click means, against the screen as it is when its turn comes.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::{Card, Command, Input, Keystroke, Loading, Notices, PadPress, Queue, Scene, Shelf, Stage};
use crate::shell::{
    game::{Choice, Games, Progress},
    ui::{CurrentPanel, Hotspots},
};

const BOUNCE: Duration = Duration::from_millis(400);

/// The next thing to do, or nothing when the queue is empty or must wait for a frame.
pub fn next_command(world: &mut World, take_presses: bool) -> Option<Command> {
    let loading = world.resource::<Loading>().is_busy();
    if !loading && let Some(command) = world.resource_mut::<Queue>().commands.pop_front() {
        return Some(command);
    }
    loop {
        // While a record loads, keys wait for it. Only what may cancel it goes ahead.
        let inputs = &world.resource::<Queue>().inputs;
        let index = inputs.iter().position(|input| !loading || may_cancel(input))?;
        let input = inputs[index].clone();
        if input.is_press() && !take_presses {
            return None;
        }
        if let Some(command) = decide_shift(&input, world) {
            return Some(command);
        }
        if aims_at_buttons(&input, world) && !world.resource::<Hotspots>().were_drawn_for(Scene::of(world)) {
            return None;
        }
        world.resource_mut::<Queue>().remove_input(index);
        if let Some(command) = route(input, world) {
            return Some(command);
        }
    }
}

/// Plays or drops a press of `Shift` that was held back, if `next` shows which it was meant for.
fn decide_shift(next: &Input, world: &mut World) -> Option<Command> {
    let code = world.resource::<Queue>().undecided_shift.as_ref()?.code;
    let is_play_key = match next {
        Input::KeyUp(released) if *released == code => true,
        Input::KeyUp(_) | Input::PointerMoved(_) => return None,
        _ => matches!(games_own(next, world), Some(Command::Play(_))),
    };
    let stroke = world.resource_mut::<Queue>().undecided_shift.take()?;
    is_play_key.then_some(Command::Play(Input::KeyDown(stroke)))
}

/// Whether holding a key down does it again. Games time their own repeats.
pub fn repeats(stroke: &Keystroke, stage: Stage) -> bool {
    matches!(shortcut(stroke), Some(Command::Undo | Command::Redo))
        || stage.studying && stroke.arrow().is_some()
        || stage.card == Some(Card::Shelf) && !stroke.command && !stroke.confirms() && stroke.key != Key::Escape
}

fn may_cancel(input: &Input) -> bool {
    matches!(input, Input::PointerDown(_) | Input::PointerUp(_) | Input::KeyDown(Keystroke { key: Key::Escape, .. }))
}

fn aims_at_buttons(input: &Input, world: &World) -> bool {
    match input {
        Input::PointerDown(_) => true,
        Input::KeyDown(stroke) if !stroke.command => {
            let off_board = !world.resource::<Stage>().shows_board();
            match stroke.key {
                Key::Tab => true,
                // Space and the arrows are left out at an ending, where a player is still hammering them.
                Key::Enter if shows_result(world) => true,
                Key::Enter => off_board || world.resource::<Hotspots>().has_focus(),
                Key::Space => off_board,
                // A pad has no other way from one button to the next.
                _ => stroke.arrow().is_some() && (off_board || stroke.pad.is_some() && steers_buttons(world)),
            }
        }
        _ => false,
    }
}

fn steers_buttons(world: &World) -> bool {
    world.resource::<Hotspots>().has_focus() || shows_result(world)
}

/// A finished game may show another page than its result. Until its panel is drawn, assume that it does not.
fn shows_result(world: &World) -> bool {
    let has_card = world.resource::<CurrentPanel>().0.as_ref().is_some_and(|panel| panel.ending.is_some());
    world.resource::<Progress>().over && (has_card || !world.resource::<Hotspots>().were_drawn_for(Scene::of(world)))
}

fn route(input: Input, world: &mut World) -> Option<Command> {
    // A game's options may be waiting for any key at all.
    if let (Input::KeyDown(_), Some(Card::Options(_))) = (&input, world.resource::<Stage>().card)
        && let Some(command) = games_own(&input, world)
    {
        return Some(command);
    }
    // Shift is a key of its own only to a game that asks for it, and never on the way to `Shift+Tab`.
    if let Input::KeyDown(Keystroke { key: Key::Shift, .. }) = input {
        let is_for_board = world.resource::<Stage>().is_playing() && !world.resource::<Hotspots>().has_focus();
        return is_for_board
            .then(|| games_own(&input, world))?
            .filter(|command| matches!(command, Command::Play(_) | Command::PlayUnlessModifier(_)));
    }
    if let Input::KeyDown(stroke) = &input
        && !stroke.command
        && world.resource::<Stage>().card == Some(Card::Shelf)
        && world.resource_mut::<Shelf>().press(stroke)
    {
        return None;
    }
    let for_buttons = aims_at_buttons(&input, world);
    let in_game = world.resource::<Stage>().game.is_some();
    let shows_board = world.resource::<Stage>().shows_board();
    let just_ended = world.resource::<Notices>().since_ending.is_some_and(|seconds| seconds < BOUNCE.as_secs_f32());
    let now = world.resource::<Time<Real>>().elapsed();
    let Queue { menu_click, .. } = *world.resource();
    let mut hotspots = world.resource_mut::<Hotspots>();
    match &input {
        // Neither a double click on the menu nor a double `Enter` on the last move is meant for what comes next.
        Input::PointerDown(point)
            if menu_click.is_some_and(|(at, time)| at.distance(*point) < 4.0 && now - time < BOUNCE) =>
        {
            None
        }
        Input::KeyDown(stroke) if stroke.key == Key::Enter && just_ended && !hotspots.has_focus() => None,
        Input::Focus(focused) => {
            hotspots.let_go();
            Some(Command::Focus(*focused))
        }
        Input::PointerDown(point) if hotspots.press(*point) => None,
        Input::PointerUp(point) if hotspots.is_pressed() => {
            let command = hotspots.release(*point);
            world.resource_mut::<Queue>().menu_click = (!in_game).then_some((*point, now));
            command
        }
        Input::KeyDown(stroke) if for_buttons => {
            // The arrows and Space are also play keys. Together they must not reach Restart.
            if in_game && stroke.key == Key::Space {
                hotspots.let_go();
            }
            let command = hotspots.navigate(stroke);
            // A pad goes back to the board after a press, since its directions are needed there.
            if command.is_some() && stroke.pad.is_some() && shows_board {
                hotspots.let_go();
            }
            command
        }
        Input::KeyDown(Keystroke { pad: Some(PadPress { button: GamepadButton::East, .. }), .. })
            if hotspots.has_focus() && shows_board =>
        {
            hotspots.let_go();
            None
        }
        Input::KeyDown(stroke) if stroke.command => games_own(&input, world).or_else(|| shortcut(stroke)),
        Input::KeyDown(stroke) => {
            hotspots.let_go();
            Some(games_own(&input, world).or_else(|| shell_key(stroke, world)).unwrap_or(Command::Play(input)))
        }
        _ => Some(games_own(&input, world).unwrap_or(Command::Play(input))),
    }
}

fn games_own(input: &Input, world: &mut World) -> Option<Command> {
    let stage = *world.resource::<Stage>();
    let is_in_front = matches!(stage.card, None | Some(Card::Options(_)));
    let game = stage.game.filter(|_| is_in_front && !world.resource::<Loading>().is_busy())?;
    (world.resource::<Games>().slot(game).kind.command_for)(input, world)
}

fn shortcut(stroke: &Keystroke) -> Option<Command> {
    match stroke.character().filter(|_| stroke.command)? {
        'z' if stroke.shift => Some(Command::Redo),
        'z' => Some(Command::Undo),
        'y' => Some(Command::Redo),
        'c' => Some(Command::Copy(0)),
        // In a browser the page's own paste event brings the text.
        'v' if cfg!(not(target_arch = "wasm32")) => Some(Command::Paste),
        'o' => Some(Command::ChooseFile),
        _ => None,
    }
}

fn shell_key(stroke: &Keystroke, world: &World) -> Option<Command> {
    let stage = world.resource::<Stage>();
    match (&stroke.key, stage.card) {
        (Key::Escape, _) if world.resource::<Loading>().is_busy() => return Some(Command::CancelLoading),
        (Key::Escape, Some(_)) | (Key::F1, Some(Card::Help)) => return Some(Command::CloseCard),
        (Key::Escape, None) => return stage.game.map(|_| Command::ShowCard(Card::Pause)),
        (Key::F1, _) => return Some(Command::ShowCard(Card::Help)),
        (_, Some(card)) if card != Card::Pause => return None,
        _ => {}
    }
    let Some(game) = stage.game else {
        let index = usize::from(stroke.digit()?).checked_sub(1)?;
        return world.resource::<Games>().slots.get(index).map(Command::from_menu);
    };
    // No letter or sign does these, because a slip while typing a move must not end the game.
    match stroke.key {
        Key::F2 => Some(Command::Start(game, Choice::Restart)),
        Key::PageUp => Some(Command::Start(game, Choice::Larger)),
        Key::PageDown => Some(Command::Start(game, Choice::Smaller)),
        _ => None,
    }
}
