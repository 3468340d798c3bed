//! Everything that a key, a button or the command line can ask of the shell.

use bevy::prelude::*;
use quartet_core::{
    Message,
    daily::Day,
    record::{Object, Record},
};

use super::{
    AnyOrder, Card, Input, Keystroke, Loading, Notices, Queue, Saves, Shelf, Stage, loading, sharing, shelf, study,
    switching, tables,
};
use crate::shell::{
    game::{Cause, Choice, GameId, Games, Slot},
    platform::Exchange,
    results,
    settings::{Settings, read_settings},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Menu,
    /// Picks a game up where it was, ready for the first key.
    Enter(GameId),
    /// The same, but a real-time game comes back paused.
    Switch(GameId),
    /// The same, with a card in front of it.
    Visit(GameId, Card),
    /// The options stay open, if they are.
    Start(GameId, Choice),
    /// Starts a daily challenge, from its set-up.
    Challenge(GameId, Day, Object),
    /// Swaps the game on the screen with the one that it replaced.
    BringBack,

    /// Hands an input to the board.
    Play(Input),
    /// The same for a press of `Shift`, once it has turned out not to be part of `?` or `Shift+Tab`.
    PlayUnlessModifier(Keystroke),
    Undo,
    Redo,
    /// Takes a study to where the game stood after so many moves.
    Seek(usize),
    Focus(bool),
    Order(AnyOrder),
    /// Changes a setting.
    Set(&'static str, serde_json::Value),
    /// Keeps an input from whatever would take it next.
    Nothing,
    /// A button that is a scale: a click does the nearest of these, each of which lies from 0 to 1 along it.
    Along(Vec<(f32, Command)>),

    ShowCard(Card),
    CloseCard,
    Warn(Message),
    DismissWarning,

    /// Each with the number of an export. The first is the record.
    Copy(usize),
    Save(usize),
    CopyText(String),
    Paste,
    ChooseFile,
    /// Opens the record in a file or a paste, or lists them if it holds several.
    Read(Vec<u8>),
    /// Opens the game at this place in that list.
    Choose(usize),
    TurnPages(isize),
    Open(GameId, Record),
    /// Takes up an imported game in progress, unless one has been begun here.
    Adopt(GameId, Record),
    /// Loads a game's save, without showing it.
    Resume(GameId),
    CancelLoading,
}

impl Command {
    /// What a game's card on the menu does.
    pub fn from_menu(slot: &Slot) -> Self {
        match &slot.table {
            Some(table) if table.progress().over => Self::Start(slot.kind.id, Choice::Again),
            _ => Self::Enter(slot.kind.id),
        }
    }

    pub const SHARE: Self = Self::ShowCard(Card::Share(0));

    pub(super) fn execute(self, world: &mut World) {
        // A save is always looked at before anything can take its place.
        if let Self::Enter(game)
        | Self::Switch(game)
        | Self::Visit(game, _)
        | Self::Start(game, _)
        | Self::Challenge(game, ..)
        | Self::Open(game, _)
        | Self::Adopt(game, _)
        | Self::Resume(game) = self
            && !world.resource::<Saves>().has_looked_at(game)
        {
            world.resource_mut::<Queue>().commands.push_front(self);
            return loading::resume(world, game);
        }
        match self {
            Self::Menu => {
                switching::leave(world);
                let games = world.resource::<Games>().kinds;
                world.resource_mut::<Queue>().commands.extend(games.iter().map(|game| Self::Resume(game.id)));
            }
            Self::Enter(game) => switching::enter(world, game),
            Self::Switch(game) => switching::switch(world, game),
            Self::Visit(game, card) => {
                switching::switch(world, game);
                show_card(world, card);
            }
            Self::Start(game, choice) => switching::start(world, game, choice),
            Self::Challenge(game, day, setup) => switching::start_challenge(world, game, day, setup),
            Self::BringBack => switching::bring_back(world),

            Self::Play(input) => play(world, input),
            Self::PlayUnlessModifier(stroke) => world.resource_mut::<Queue>().undecided_shift = Some(stroke),
            Self::Undo => tables::undo(world),
            Self::Redo => tables::redo(world),
            Self::Seek(moves) => study::seek(world, moves),
            Self::Focus(focused) => focus(world, focused),
            Self::Set(name, value) => world.resource_mut::<Settings>().set(name, value),
            Self::Order(order) => {
                order.0.carry_out(world).unwrap_or_else(|why_not| world.resource_mut::<Notices>().say(why_not))
            }

            Self::ShowCard(card) => show_card(world, card),
            Self::CloseCard => close_card(world),
            Self::Warn(warning) => world.resource_mut::<Notices>().warnings.push(warning),
            Self::DismissWarning => {
                let warnings = &mut world.resource_mut::<Notices>().warnings;
                warnings.drain(..warnings.len().min(1));
            }

            Self::Copy(export) => sharing::copy(world, export),
            Self::Save(export) => sharing::save(world, export),
            Self::CopyText(text) => sharing::copy_text(world, text),
            Self::Paste => paste(world),
            Self::ChooseFile => world.resource::<Exchange>().choose_file(),
            Self::Read(bytes) => shelf::read(world, &bytes),
            Self::Choose(place) => shelf::choose(world, place),
            Self::TurnPages(pages) => world.resource_mut::<Shelf>().turn_pages(pages),
            Self::Open(game, record) => loading::open(world, game, record),
            Self::Adopt(game, record) => loading::adopt(world, game, record),
            Self::Resume(_) | Self::Along(_) | Self::Nothing => {}
            Self::CancelLoading => loading::cancel(world),
        }
    }
}

fn play(world: &mut World, input: Input) {
    let mut stage = world.resource_mut::<Stage>();
    stage.unfocused &= !input.is_press();
    let stage = *stage;
    // The clock stands still without the focus, so hovering must move nothing then.
    let is_stray = stage.unfocused && matches!(input, Input::PointerMoved(_));
    if world.resource::<Loading>().is_busy() || !stage.shows_board() || is_stray {
        return;
    }
    if stage.waiting {
        if !input.is_press() {
            return;
        }
        tables::carry_on(world);
    }
    tables::step(world, Cause::Input(input));
}

fn focus(world: &mut World, focused: bool) {
    world.resource_mut::<Stage>().unfocused = !focused;
    if focused {
        world.run_system_cached(read_settings).expect("its resources are there");
        world.run_system_cached(results::refresh).expect("its resources are there");
        loading::catch_up(world);
    } else if world.resource::<Stage>().is_playing() && tables::runs_by_itself(world) {
        show_card(world, Card::Pause);
    } else {
        tables::interrupt(world);
    }
}

fn show_card(world: &mut World, card: Card) {
    tables::interrupt(world);
    world.resource_mut::<Stage>().card = Some(card);
    world.resource_mut::<Notices>().move_on();
}

fn close_card(world: &mut World) {
    // Closing the help must not drop the player straight into a falling piece.
    let is_deliberate = matches!(world.resource::<Stage>().card, Some(Card::Pause | Card::Options(_)));
    if !is_deliberate && tables::runs_by_itself(world) {
        world.resource_mut::<Stage>().card = Some(Card::Pause);
    } else {
        tables::carry_on(world);
    }
}

fn paste(world: &mut World) {
    match world.resource::<Exchange>().paste() {
        Some(Ok(bytes)) => shelf::read(world, &bytes),
        Some(Err(problem)) => world.resource_mut::<Notices>().say(problem),
        None => {}
    }
}
