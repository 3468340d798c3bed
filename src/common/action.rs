//! An event of any type, kept until its turn comes. Buttons and keys carry these.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::prelude::*;

#[derive(Clone, Debug)]
pub struct Action {
    event: Arc<dyn AnyEvent>,
    /// Without one, it is for the session on the screen.
    pub session: Option<Entity>,
}

trait AnyEvent: Any + Debug + Send + Sync {
    fn trigger(&self, commands: &mut Commands, target: Option<Entity>);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E: Event + Clone + Debug + PartialEq> AnyEvent for E {
    fn trigger(&self, commands: &mut Commands, target: Option<Entity>) {
        commands.trigger_targets(self.clone(), Vec::from_iter(target));
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E: Event + Clone + Debug + PartialEq> From<E> for Action {
    fn from(event: E) -> Self {
        Self { event: Arc::new(event), session: None }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.session == other.session && self.event.equals(&*other.event)
    }
}

impl Action {
    pub fn for_session(session: Entity, event: impl Into<Self>) -> Self {
        Self { session: Some(session), ..event.into() }
    }

    pub fn event<E: Event>(&self) -> Option<&E> {
        (&*self.event as &dyn Any).downcast_ref()
    }

    pub fn trigger(&self, commands: &mut Commands, active: Option<Entity>) {
        self.event.trigger(commands, self.session.or(active));
    }
}
