//! What the window asks of the bot.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};

use super::{NODES, Plan, Verdict, judge, plan};
use crate::{
    blocks::Outlook,
    thinking::{Mind, Question},
};

#[derive(Serialize, Deserialize)]
pub struct Suggest(pub Outlook);

impl Question for Suggest {
    const NAME: &str = "blocks-suggest";
    type Answer = Option<Plan>;

    fn think(self, _: Mind<Self::Answer>) -> Self::Answer {
        plan(&self.0, NODES)
    }
}

/// A verdict on each placement, in order.
#[derive(Serialize, Deserialize)]
pub struct Judge(pub Vec<(Outlook, Plan)>);

impl Question for Judge {
    const NAME: &str = "blocks-judge";
    type Answer = Vec<Option<Verdict>>;

    fn think(self, mind: Mind<Self::Answer>) -> Self::Answer {
        let wanted = self.0.iter().take_while(|_| !mind.cancelled.load(Ordering::Relaxed));
        wanted.map(|(outlook, played)| judge(outlook, *played)).collect()
    }
}
