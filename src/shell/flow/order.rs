//! A command that only one game understands.

use std::{fmt::Debug, sync::Arc};

use bevy::prelude::*;

use quartet_core::Message;

use super::Command;

pub trait Order: Debug + Send + Sync + 'static {
    /// The game may have left the screen since the order was given. A refusal is told to the player.
    fn carry_out(&self, world: &mut World) -> Result<(), Message>;
}

#[derive(Clone, Debug)]
pub struct AnyOrder(pub(super) Arc<dyn Order>);

impl PartialEq for AnyOrder {
    fn eq(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}

impl<O: Order> From<O> for Command {
    fn from(order: O) -> Self {
        Self::Order(AnyOrder(Arc::new(order)))
    }
}
