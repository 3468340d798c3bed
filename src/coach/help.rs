//! Whether a coach may help, and the mark that its help leaves in the record.

use bevy::{ecs::system::SystemParam, prelude::*};
use quartet_core::{Message, message};

use crate::{
    common::{notices::Notices, screen::DialogCommand},
    session::{
        commands::SessionCommand,
        components::{AnalysisOf, Meta, Policy, Progress},
    },
};

/// Why a session's coach has nothing to say.
#[derive(Component)]
pub struct NoCoach(pub Message);

#[derive(SystemParam)]
pub struct Help<'w, 's> {
    sessions: Query<'w, 's, (&'static Progress, &'static Policy, Option<&'static NoCoach>, Has<AnalysisOf>)>,
    pub notices: ResMut<'w, Notices>,
    pub commands: Commands<'w, 's>,
}

impl Help<'_, '_> {
    /// For help with the next move. Returns whether it may be given. If not, the player is told why.
    pub fn ask(&mut self, session: Entity) -> bool {
        let refusal = match self.sessions.get(session) {
            Err(_) => return false,
            Ok((progress, ..)) if progress.over => message!("move-after-end"),
            Ok((_, _, Some(NoCoach(why)), _)) => why.clone(),
            Ok(_) => return self.ask_to_look_back(session),
        };
        self.notices.toast(refusal);
        false
    }

    /// The same for a review. A look at a finished game is no help with it.
    pub fn ask_to_look_back(&mut self, session: Entity) -> bool {
        let Ok((progress, policy, _, is_analysis)) = self.sessions.get(session) else {
            return false;
        };
        if !progress.over && !policy.can_get_help {
            self.notices.toast(message!("help-not-allowed"));
            return false;
        }
        if !progress.over && !is_analysis {
            self.commands.trigger_targets(SessionCommand::SetMeta(Meta::HELPED, true.into()), session);
        }
        // The buttons stay within reach of a paused player, who is then playing again.
        self.commands.trigger(DialogCommand::Unpause);
        true
    }
}
