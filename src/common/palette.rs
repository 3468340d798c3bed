//! The colours and the measures, for Bevy and egui alike.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};

/// Text on a piece or on an accent, in every theme.
pub const INK: Color32 = rgb(0x14161f);
pub const MENU_ACCENT: Color32 = rgb(0xb4bcdc);

/// The least height of anything to be tapped.
pub const TAP: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// From one row of buttons to the next.
pub const ROW: f32 = TAP + GAP;
/// No label is drawn smaller.
pub const SMALLEST_TEXT: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Palette {
    pub theme: Theme,
    /// Whether pieces have colours that stay apart for the colour-blind.
    pub has_safe_colours: bool,
    /// The inside of a well.
    pub depths: Color32,
    pub ground: Color32,
    pub panel: Color32,
    pub raised: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub faint: Color32,
    pub warning: Color32,
    pub mistake: Color32,
}

impl Palette {
    pub fn new(theme: Theme, has_safe_colours: bool) -> Self {
        let pick = |dark, light, contrast| rgb([dark, light, contrast][theme as usize]);
        Self {
            theme,
            has_safe_colours,
            depths: pick(0x0e1016, 0xfbfbfd, 0x000000),
            ground: pick(0x14161f, 0xe9ebf2, 0x000000),
            panel: pick(0x1d202c, 0xfafafc, 0x16161a),
            raised: pick(0x2a2e3f, 0xdde0eb, 0x3a3a44),
            line: pick(0x3a4056, 0xbfc4d6, 0x6e6e7a),
            text: pick(0xeceef5, 0x191c28, 0xffffff),
            muted: pick(0x9aa1b8, 0x555c74, 0xe6e6ec),
            faint: pick(0x5a6382, 0x8d94ab, 0xa6a6b2),
            warning: pick(0xf2b441, 0x945c00, 0xffd54a),
            mistake: pick(0xf2645a, 0xc9352b, 0xff8a80),
        }
    }

    /// An accent as words or thin lines on the theme's own ground.
    pub fn legible(&self, accent: Color32) -> Color32 {
        match self.theme {
            Theme::Dark => accent,
            Theme::Light => mix(accent, Color32::BLACK, 0.45),
            Theme::Contrast => mix(accent, Color32::WHITE, 0.35),
        }
    }
}

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn mix(from: Color32, to: Color32, amount: f32) -> Color32 {
    from.lerp_to_gamma(to, amount.clamp(0.0, 1.0))
}

pub fn to_bevy(color: Color32) -> Color {
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
