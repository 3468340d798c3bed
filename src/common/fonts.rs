//! The typeface, for Bevy and egui alike. Its Japanese glyphs are loaded once they are needed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, PrimaryEguiContext,
    egui::{FontData, FontDefinitions, FontFamily, FontTweak},
};

use super::{locale::Language, schedule::ViewSet};
use crate::platform::japanese_fonts;

/// The plain face and the bold one.
pub const LATIN: [&[u8]; 2] =
    [include_bytes!("../../assets/fonts/Mplus1-Medium.otf"), include_bytes!("../../assets/fonts/Mplus1-ExtraBold.otf")];
/// The font's line is taller above its letters than below, so centred text is raised by this much of its size.
pub const RISE: f32 = 0.07;

pub fn plugin(app: &mut App) {
    app.insert_resource(Fonts { faces: LATIN, has_japanese: false, board: default() }).add_systems(
        Update,
        install.run_if(resource_changed::<Fonts>).after(ViewSet::Prepare).before(ViewSet::Interface),
    );
}

#[derive(Resource)]
pub struct Fonts {
    faces: [&'static [u8]; 2],
    has_japanese: bool,
    /// The bold face, for Bevy.
    pub board: Handle<Font>,
}

impl Fonts {
    /// Returns whether the glyphs of a language are there. If not, they are on their way.
    pub fn load_for(fonts: &mut ResMut<Self>, language: Language) -> bool {
        if language == Language::Japanese && !fonts.has_japanese {
            let Some(faces) = japanese_fonts() else {
                return false;
            };
            (fonts.faces, fonts.has_japanese) = (faces, true);
        }
        true
    }
}

pub fn font_family(is_bold: bool) -> FontFamily {
    if is_bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

fn install(
    mut fonts: ResMut<Fonts>,
    mut assets: ResMut<Assets<Font>>,
    mut texts: Query<&mut TextFont>,
    mut egui: Single<&mut EguiContext, With<PrimaryEguiContext>>,
) {
    let [plain, bold] = fonts.faces;
    let board = assets.add(Font::try_from_bytes(bold.to_vec()).expect("a valid font"));
    texts.iter_mut().for_each(|mut text| text.font = board.clone());
    fonts.bypass_change_detection().board = board;

    let raised = FontTweak { y_offset_factor: -RISE, ..default() };
    let mut definitions = FontDefinitions::empty();
    for (name, bytes, families) in
        [("plain", plain, vec![font_family(false), FontFamily::Monospace]), ("bold", bold, vec![font_family(true)])]
    {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes).tweak(raised)));
        definitions.families.extend(families.into_iter().map(|family| (family, vec![name.to_owned()])));
    }
    egui.get_mut().set_fonts(definitions);
}
