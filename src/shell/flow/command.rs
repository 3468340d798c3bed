//! Everything that a key, a button or the command line can ask of the shell.

use bevy::prelude::*;
use quartet_core::{message, record::Record};

use super::{Card, Input, Loading, Notices, Queue, Saves, Stage, loading, tables};
use crate::shell::{
    game::{Cause, Choice, GameId, Games, Slot},
    platform::Exchange,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Menu,
    /// Picks a game up where it was, ready for the first key.
    Enter(GameId),
    /// The same, but a real-time game comes back paused.
    Switch(GameId),
    Start(GameId, Choice),
    /// Swaps the game on the screen with the one that it replaced.
    BringBack,

    /// Hands an input to the board.
    Play(Input),
    Undo,
    Redo,
    Focus(bool),

    ShowCard(Card),
    CloseCard,
    DismissWarning,

    Copy,
    Paste,
    ChooseFile,
    /// Opens the first record of a file or a paste.
    Read(Vec<u8>),
    Open(GameId, Record),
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

    pub(super) fn execute(self, world: &mut World) {
        // A save is always looked at before anything can take its place.
        if let Self::Enter(game) | Self::Switch(game) | Self::Start(game, _) | Self::Open(game, _) | Self::Resume(game) =
            self
            && !world.resource::<Saves>().has_looked_at(game)
        {
            world.resource_mut::<Queue>().commands.push_front(self);
            return loading::resume(world, game);
        }
        match self {
            Self::Menu => {
                tables::leave(world);
                let games = world.resource::<Games>().kinds;
                world.resource_mut::<Queue>().commands.extend(games.iter().map(|game| Self::Resume(game.id)));
            }
            Self::Enter(game) => tables::enter(world, game),
            Self::Switch(game) => tables::switch(world, game),
            Self::Start(game, choice) => tables::start(world, game, choice),
            Self::BringBack => tables::bring_back(world),

            Self::Play(input) => play(world, input),
            Self::Undo => tables::undo(world),
            Self::Redo => tables::redo(world),
            Self::Focus(focused) => focus(world, focused),

            Self::ShowCard(card) => show_card(world, card),
            Self::CloseCard => close_card(world),
            Self::DismissWarning => {
                let warnings = &mut world.resource_mut::<Notices>().warnings;
                warnings.drain(..warnings.len().min(1));
            }

            Self::Copy => copy(world),
            Self::Paste => paste(world),
            Self::ChooseFile => world.resource::<Exchange>().choose_file(),
            Self::Read(bytes) => loading::read(world, &bytes),
            Self::Open(game, record) => loading::open(world, game, record),
            Self::Resume(_) => {}
            Self::CancelLoading => loading::cancel(world),
        }
    }
}

fn play(world: &mut World, input: Input) {
    let mut stage = world.resource_mut::<Stage>();
    stage.unfocused &= !input.is_press();
    let stage = *stage;
    if world.resource::<Loading>().is_busy() || !stage.shows_board() {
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
    if world.resource::<Stage>().card != Some(Card::Pause) && tables::runs_by_itself(world) {
        world.resource_mut::<Stage>().card = Some(Card::Pause);
    } else {
        tables::carry_on(world);
    }
}

fn copy(world: &mut World) {
    // The record of a real-time game is whole only between ticks.
    tables::finish_tick(world);
    if let Some(record) = tables::with_table(world, |table, _| table.record()) {
        let outcome = world.resource::<Exchange>().copy(record.to_json());
        world.resource_mut::<Notices>().say(outcome.err().unwrap_or(message!("copied")));
    }
}

fn paste(world: &mut World) {
    match world.resource::<Exchange>().paste() {
        Some(Ok(bytes)) => loading::read(world, &bytes),
        Some(Err(problem)) => world.resource_mut::<Notices>().say(problem),
        None => {}
    }
}
