//! Keys for fingers, beside the well.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet_core::blocks::Key;

use super::board_layout::{ACCENT, BoardLayout};
use crate::common::{
    drawing::canvas::Canvas,
    input::Device,
    palette::{GAP, INK, TAP},
};

impl BoardLayout {
    /// Laid out like the arrows where there is room, or else under the thumbs.
    pub fn pads(&self) -> Vec<(Key, Rect)> {
        use Key::*;
        let (walls, (_, bottom), is_modern) = (self.walls(), self.side_span(), self.rules.is_modern);
        let width = self.side_room().min(if self.is_wide() { 56.0 } else { 72.0 });
        let free_height = (bottom - self.next_box().max.y) / 3.0 - GAP;
        let height = if is_modern { free_height.clamp(TAP, 56.0).floor() } else { width };
        let pad = |left: f32, above: u8| {
            let corner = Vec2::new(left, bottom - f32::from(above) * (height + GAP));
            Rect::from_corners(corner, corner + Vec2::new(width, -height))
        };
        let arrow = |column: u8, above| pad(walls.max.x + 2.0 * GAP + f32::from(column) * (width + GAP), above);
        let (left, right) = (|above| pad(walls.min.x - GAP - width, above), |above| pad(walls.max.x + GAP, above));
        match (self.is_wide(), is_modern) {
            (true, false) => {
                vec![(Left, arrow(0, 0)), (Right, arrow(2, 0)), (Soft, arrow(1, 0)), (Clockwise, arrow(1, 1))]
            }
            (false, false) => vec![(Left, left(1)), (Right, right(1)), (Soft, left(0)), (Clockwise, right(0))],
            (true, true) => vec![
                (Anticlockwise, arrow(0, 2)),
                (Clockwise, arrow(1, 2)),
                (Half, arrow(2, 2)),
                (Left, arrow(0, 1)),
                (Soft, arrow(1, 1)),
                (Right, arrow(2, 1)),
                (Hard, arrow(0, 0).union(arrow(2, 0))),
            ],
            (false, true) => {
                let half = Some((Half, left(3))).filter(|(_, pad)| pad.min.y > self.hold_box().max.y);
                let turns = [(Anticlockwise, left(2)), (Clockwise, right(2))];
                let moves = [(Left, left(1)), (Right, right(1)), (Soft, left(0)), (Hard, right(0))];
                moves.into_iter().chain(turns).chain(half).collect()
            }
        }
    }

    /// The hold box is a pad too, and the only one that shows for a mouse.
    pub fn key_at(&self, point: Vec2, device: Device) -> Option<Key> {
        let hold = self.rules.is_modern.then(|| (Key::Hold, self.hold_box()));
        let pads = self.pads().into_iter().filter(|_| device == Device::Finger);
        pads.chain(hold).find(|(_, rect)| rect.contains(point)).map(|(key, _)| key)
    }

    pub(super) fn draw_pads(&self, canvas: &mut Canvas, is_down: impl Fn(Key) -> bool) {
        let (palette, device) = (canvas.palette, canvas.locale.device);
        for (key, rect) in self.pads().into_iter().filter(|_| device == Device::Finger) {
            let (fill, ink) = if is_down(key) { (ACCENT, INK) } else { (palette.panel, palette.text) };
            canvas.fill(rect, 10.0, fill);
            let centre = rect.center();
            let mut chevron = |tip: Vec2, direction: Vec2| canvas.chevron(tip, direction * 6.0, 2.5, ink);
            match key {
                Key::Left => chevron(centre - Vec2::X * 3.0, Vec2::NEG_X),
                Key::Right => chevron(centre + Vec2::X * 3.0, Vec2::X),
                Key::Soft => chevron(centre + Vec2::Y * 3.0, Vec2::Y),
                Key::Hard => [-1.0, 7.0].into_iter().for_each(|down| chevron(centre + Vec2::Y * down, Vec2::Y)),
                Key::Half => canvas.caption("180", centre, 14.0, ink),
                _ => draw_turning_arrow(canvas, centre, if key == Key::Clockwise { 1.0 } else { -1.0 }, ink),
            }
        }
    }
}

/// With a `sense` of -1 it is mirrored.
fn draw_turning_arrow(canvas: &mut Canvas, centre: Vec2, sense: f32, ink: Color32) {
    let on_circle = |step: u8| centre + Vec2::from_angle(0.5 + f32::from(step) * 0.42) * Vec2::new(sense, 1.0) * 7.5;
    for step in 0..12 {
        canvas.line(on_circle(step), on_circle(step + 1), 2.5, ink);
    }
    let heading = (on_circle(13) - on_circle(11)).normalize();
    canvas.chevron(on_circle(12) + heading * 2.0, heading * 3.5, 2.5, ink);
}
