//! The player's choices of look and controls.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::common::settings::Settings;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FifteenSettings {
    #[serde(rename = "fifteen.colouring")]
    pub colouring: Colouring,
    /// Whether the gap follows the pointer without a click.
    #[serde(rename = "fifteen.hover")]
    pub hovers: bool,
    /// Whether the arrows move the gap, and not a tile.
    #[serde(rename = "fifteen.inverted")]
    pub inverts_arrows: bool,
}

impl Settings for FifteenSettings {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    /// A fringe is a row and a column that are solved together, from the top left.
    #[default]
    Fringes,
    Rows,
    Picture,
}
