//! The colours and the measures, for Bevy and egui alike.

use bevy::color::Color;
pub use bevy_egui::egui::Color32 as Paint;

use super::preferences::{Theme, current};

/// Text on a piece or on an accent, in every theme.
pub const INK: Paint = rgb(0x14161f);

pub const MENU_ACCENT: Paint = rgb(0xb4bcdc);

macro_rules! colours {
    ($($name:ident: $dark:literal $light:literal $contrast:literal,)*) => {$(
        pub fn $name() -> Paint {
            rgb(match current().theme {
                Theme::Dark => $dark,
                Theme::Light => $light,
                Theme::Contrast => $contrast,
            })
        }
    )*};
}

// Dark, light and high contrast.
colours! {
    depths: 0x0e1016 0xfbfbfd 0x000000,
    ground: 0x14161f 0xe9ebf2 0x000000,
    panel: 0x1d202c 0xfafafc 0x16161a,
    raised: 0x2a2e3f 0xdde0eb 0x3a3a44,
    line: 0x3a4056 0xbfc4d6 0x6e6e7a,
    text: 0xeceef5 0x191c28 0xffffff,
    muted: 0x9aa1b8 0x555c74 0xe6e6ec,
    faint: 0x5a6382 0x8d94ab 0xa6a6b2,
    warning: 0xf2b441 0x945c00 0xffd54a,
    mistake: 0xf2645a 0xc9352b 0xff8a80,
}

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

/// An accent as words or thin lines on the theme's own ground.
pub fn legible(accent: Paint) -> Paint {
    match current().theme {
        Theme::Dark => accent,
        Theme::Light => mix(accent, Paint::BLACK, 0.45),
        Theme::Contrast => mix(accent, Paint::WHITE, 0.35),
    }
}

pub fn to_bevy(paint: Paint) -> Color {
    let [red, green, blue, alpha] = paint.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
