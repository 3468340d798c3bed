//! The colours and the typeface, for Bevy and egui alike.

use bevy::color::Color;
pub use bevy_egui::egui::Color32 as Paint;

pub const GROUND: Paint = rgb(0x14161f);
pub const PANEL: Paint = rgb(0x1d202c);
pub const RAISED: Paint = rgb(0x2a2e3f);
pub const LINE: Paint = rgb(0x3a4056);
pub const TEXT: Paint = rgb(0xeceef5);
pub const MUTED: Paint = rgb(0x9aa1b8);
pub const FAINT: Paint = rgb(0x5a6382);
pub const WARNING: Paint = rgb(0xf2b441);
pub const MISTAKE: Paint = rgb(0xf2645a);

pub const FONT_PLAIN: &[u8] = include_bytes!("../../assets/fonts/Mplus1-Medium.otf");
pub const FONT_BOLD: &[u8] = include_bytes!("../../assets/fonts/Mplus1-ExtraBold.otf");
/// The font's line is taller above its letters than below, so centred text is raised by this much of its size.
pub const FONT_RISE: f32 = 0.07;

/// The least height of anything to be tapped.
pub const TAP: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// From one row of buttons to the next.
pub const ROW: f32 = TAP + GAP;

pub const fn rgb(hex: u32) -> Paint {
    Paint::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn mix(from: Paint, to: Paint, amount: f32) -> Paint {
    from.lerp_to_gamma(to, amount.clamp(0.0, 1.0))
}

pub fn to_bevy(paint: Paint) -> Color {
    let [red, green, blue, alpha] = paint.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
