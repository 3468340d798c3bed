//! The picture that the tiles can show: a generated landscape, or the player's own file.

use base64::{Engine, engine::general_purpose::STANDARD};
use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;
use image::ImageFormat::{Jpeg, Png, WebP};
use quartet_core::{limits, message};

use super::{
    components::Board,
    settings::{Colouring, FifteenSettings},
};
use crate::{
    common::{
        notices::Notices,
        palette::{mix, rgb},
        schedule::ViewSet,
    },
    platform::{DecodedPicture, FileIo, Storage},
    session::commands::OfferFile,
};

/// The player's own picture, as a JPEG file in base64.
const FILE: &str = "fifteen-picture.txt";
const OWN_SIDE: u32 = 1024;
const LANDSCAPE_SIDE: u32 = 512;

pub fn plugin(app: &mut App) {
    app.init_resource::<Picture>().add_observer(open).add_systems(Update, keep_picture.in_set(ViewSet::Coach));
}

/// A square picture, with its side in pixels.
#[derive(Resource, Default)]
pub struct Picture(pub Option<(Handle<Image>, f32)>);

fn open(
    mut offer: Trigger<OfferFile>,
    boards: Query<(), With<Board>>,
    file_io: Res<FileIo>,
    mut notices: ResMut<Notices>,
) {
    let is_picture = matches!(image::guess_format(&offer.bytes), Ok(Png | Jpeg | WebP));
    if is_picture && offer.bytes.len() <= limits::FILE_BYTES && boards.contains(offer.target()) {
        file_io.decode_picture(&offer.bytes, OWN_SIDE);
        notices.toast(message!("fifteen-picture-opening"));
        offer.is_taken = true;
    }
}

fn keep_picture(
    (file_io, storage): (Res<FileIo>, Res<Storage>),
    mut is_restoring: Local<bool>,
    mut picture: ResMut<Picture>,
    mut images: ResMut<Assets<Image>>,
    mut settings: ResMut<FifteenSettings>,
    mut notices: ResMut<Notices>,
) {
    let (pixels, side) = match file_io.take_picture() {
        Some(decoded) if std::mem::take(&mut *is_restoring) => {
            decoded.map_or_else(|_| (landscape(), LANDSCAPE_SIDE), |decoded| (decoded.pixels, OWN_SIDE))
        }
        Some(Ok(DecodedPicture { pixels, jpeg })) => {
            storage.write(FILE, STANDARD.encode(jpeg));
            (settings.colouring, notices.toast) = (Colouring::Picture, None);
            (pixels, OWN_SIDE)
        }
        Some(Err(problem)) => return notices.toast(problem),
        None if picture.0.is_some() || *is_restoring || settings.colouring != Colouring::Picture => return,
        None => match storage.read(FILE).ok().flatten().and_then(|text| STANDARD.decode(text).ok()) {
            Some(jpeg) => {
                *is_restoring = true;
                return file_io.decode_picture(&jpeg, OWN_SIDE);
            }
            None => (landscape(), LANDSCAPE_SIDE),
        },
    };
    let size = Extent3d { width: side, height: side, ..default() };
    let image =
        Image::new(size, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
    picture.0 = Some((images.add(Image { sampler: ImageSampler::linear(), ..image }), side as f32));
}

/// A sunset over hills. Rings round the sun and stripes on the fields give every tile something of its own.
fn landscape() -> Vec<u8> {
    const SUN: Vec2 = Vec2::new(0.64, 0.36);
    /// From the back: the height, the waves' size and number, and the colours at the left and at the right.
    const HILLS: [(f32, f32, f32, Color32, Color32); 4] = [
        (0.52, 0.09, 9.0, rgb(0x6b4c9a), rgb(0xc0608a)),
        (0.63, 0.06, 6.5, rgb(0x2f5d8c), rgb(0x5b4a8f)),
        (0.76, 0.05, 4.5, rgb(0x1f8a70), rgb(0x2b6f8a)),
        (0.89, 0.05, 3.2, rgb(0x9ccf5a), rgb(0x2f9e5b)),
    ];
    let side = LANDSCAPE_SIDE as f32;
    let ridge = |x: f32, &(height, size, waves, ..): &(f32, f32, f32, Color32, Color32)| {
        height + size * (0.7 * (x * waves + height * 20.0).sin() + 0.3 * (x * waves * 2.3).cos())
    };
    let ridges: Vec<[f32; 4]> =
        (0..LANDSCAPE_SIDE).map(|x| HILLS.each_ref().map(|hill| ridge(x as f32 / side, hill))).collect();
    let color = |x: u32, y: u32| {
        let point = Vec2::new(x as f32, y as f32) / side;
        let from_sun = point.distance(SUN);
        let sky = mix(rgb(0xffc46b), rgb(0x2b3f8f), (from_sun * 11.0).floor() / 8.0);
        let sky = mix(mix(sky, rgb(0xf0717a), point.y * 0.8), rgb(0xfff3c4), (0.11 - from_sun) * side);
        HILLS.iter().zip(ridges[x as usize]).filter(|&(_, top)| point.y > top).fold(sky, |behind, (hill, top)| {
            let stripe = ((point.y - top) * 28.0).floor() * 0.05;
            mix(behind, mix(mix(hill.3, hill.4, point.x), Color32::BLACK, stripe), (point.y - top) * side)
        })
    };
    (0..LANDSCAPE_SIDE).flat_map(|y| (0..LANDSCAPE_SIDE).flat_map(move |x| color(x, y).to_array())).collect()
}
