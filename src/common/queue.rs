//! What waits for the next tick.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    action::Action,
    input::{Input, KeySource},
};

#[derive(Resource, Default)]
pub struct InputQueue {
    /// These have been decided on already, so they go before any input.
    pub actions: VecDeque<Action>,
    /// Keys and clicks, in the order made. What each means is decided when its turn comes.
    pub inputs: VecDeque<Input>,
    /// The keys that are down, by the inputs that have had their turn, in the order pressed.
    keys_down: Vec<KeySource>,
}

impl InputQueue {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.actions.push_back(action.into());
    }

    /// Puts an action before all the others.
    pub fn push_next(&mut self, action: impl Into<Action>) {
        self.actions.push_front(action.into());
    }

    pub fn keys_down(&self) -> &[KeySource] {
        &self.keys_down
    }

    pub fn remove_input(&mut self, index: usize) {
        match self.inputs.remove(index) {
            Some(Input::KeyDown(stroke)) if !stroke.command && !self.keys_down.contains(&stroke.source) => {
                self.keys_down.push(stroke.source);
            }
            Some(Input::KeyUp(source)) => self.keys_down.retain(|&down| down != source),
            Some(Input::Focus(false)) => self.keys_down.clear(),
            _ => {}
        }
    }

    pub fn waiting(&self) -> usize {
        self.actions.len() + self.inputs.len()
    }
}
