//! A position as a picture for print or a post, in SVG or PNG.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use serde::{Deserialize, Serialize};

use super::{Position, Side, Square, Symmetry};
use crate::job::{Job, JobContext};

const PITCH: f32 = 72.0;
const BORDER: f32 = 32.0;
const SIDE: usize = (8.0 * PITCH + 2.0 * BORDER) as usize;

type Color = [u8; 3];
const FRAME: Color = [0x16, 0x50, 0x3b];
const FELT: Color = [0x26, 0x80, 0x5f];
const BLACK: Color = [0x18, 0x1a, 0x21];
const WHITE: Color = [0xf4, 0xf1, 0xea];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub position: Position,
    /// The discs that show their number, in the order of play.
    pub numbered: Vec<Square>,
    pub view: Symmetry,
}

enum Shape {
    Square { side: f32 },
    Circle { radius: f32 },
    Text { text: String, size: f32 },
}

/// What stands beside a row or above a column of the turned board: a letter or a digit.
pub fn edge_label(view: Symmetry, index: i32, is_column: bool) -> String {
    let shown = |along, across| {
        let place = if is_column { Square::at(along, across) } else { Square::at(across, along) };
        view.inverse().square(place.expect("a square")).to_string()
    };
    let (first, second) = (shown(index, 0), shown(index, 1));
    first.chars().zip(second.chars()).filter(|(a, b)| a == b).map(|(shared, _)| shared).collect()
}

impl Diagram {
    /// From the bottom up, each with its middle.
    fn shapes(&self) -> Vec<([f32; 2], Color, Shape)> {
        let along = |index: i32| BORDER + (index as f32 + 0.5) * PITCH;
        let mut shapes = vec![([SIDE as f32 / 2.0; 2], FRAME, Shape::Square { side: SIDE as f32 })];
        for index in 0..8 {
            let label = |is_column| Shape::Text { text: edge_label(self.view, index, is_column), size: 18.0 };
            shapes.extend([
                ([along(index), BORDER / 2.0], WHITE, label(true)),
                ([BORDER / 2.0, along(index)], WHITE, label(false)),
            ]);
        }
        for square in Square::all() {
            let middle = [self.view.square(square).column(), self.view.square(square).row()].map(along);
            shapes.push((middle, FELT, Shape::Square { side: PITCH - 2.0 }));
            if let Some(side) = self.position.disc(square) {
                let (disc, ink) = if side == Side::Black { (BLACK, WHITE) } else { (WHITE, BLACK) };
                shapes.push((middle, disc, Shape::Circle { radius: 0.42 * PITCH }));
                let number = self.numbered.iter().position(|&other| other == square);
                shapes.extend(
                    number.map(|place| (middle, ink, Shape::Text { text: (place + 1).to_string(), size: 28.0 })),
                );
            }
        }
        shapes
    }

    pub fn svg(&self) -> String {
        let element = |([x, y], [red, green, blue], shape): ([f32; 2], Color, Shape)| {
            let fill = format!("fill=\"#{red:02x}{green:02x}{blue:02x}\"");
            match shape {
                Shape::Square { side } => {
                    format!(
                        "<rect x=\"{}\" y=\"{}\" width=\"{side}\" height=\"{side}\" {fill}/>\n",
                        x - side / 2.0,
                        y - side / 2.0
                    )
                }
                Shape::Circle { radius } => format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\" {fill}/>\n"),
                Shape::Text { text, size } => {
                    format!(
                        "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size}\" {fill}>{text}</text>\n",
                        baseline(y, size)
                    )
                }
            }
        };
        let style = "font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\"";
        let elements: String = self.shapes().into_iter().map(element).collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{SIDE}\" height=\"{SIDE}\" viewBox=\"0 0 {SIDE} {SIDE}\" {style}>\n{elements}</svg>\n"
        )
    }

    pub fn png(&self) -> Vec<u8> {
        let mut pixels = vec![FRAME; SIDE * SIDE];
        for (middle, color, shape) in self.shapes() {
            rasterise(middle, shape, |x, y, coverage| {
                let mix = |(under, over): (&mut u8, u8)| {
                    *under = (f32::from(*under) * (1.0 - coverage) + f32::from(over) * coverage).round() as u8
                };
                pixels[y * SIDE + x].iter_mut().zip(color).for_each(mix);
            });
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()))
            .expect("a file in memory");
        file
    }
}

fn baseline(middle: f32, size: f32) -> f32 {
    middle + 0.35 * size
}

/// `paint` gets each pixel that the shape touches, with how much of it is covered.
fn rasterise([x, y]: [f32; 2], shape: Shape, mut paint: impl FnMut(usize, usize, f32)) {
    let mut fill = |reach: f32, distance: fn(f32, f32) -> f32| {
        let span = |middle: f32| (middle - reach) as usize..((middle + reach).ceil() as usize).min(SIDE);
        for (column, row) in span(y).flat_map(|row| span(x).map(move |column| (column, row))) {
            paint(column, row, (reach + 0.5 - distance(column as f32 + 0.5 - x, row as f32 + 0.5 - y)).clamp(0.0, 1.0));
        }
    };
    match shape {
        Shape::Square { side } => fill(side / 2.0, |x, y| x.abs().max(y.abs())),
        Shape::Circle { radius } => fill(radius, f32::hypot),
        Shape::Text { text, size } => {
            let font = FontRef::try_from_slice(include_bytes!("../../../../assets/fonts/Mplus1-ExtraBold.otf"))
                .expect("a font");
            let font = font.as_scaled(size * font.height_unscaled() / font.units_per_em().expect("a font's units"));
            let advance = |character| font.h_advance(font.glyph_id(character));
            let mut left = x - text.chars().map(advance).sum::<f32>() / 2.0;
            for character in text.chars() {
                let glyph =
                    font.glyph_id(character).with_scale_and_position(font.scale, point(left, baseline(y, size)));
                if let Some(outline) = font.outline_glyph(glyph) {
                    let corner = outline.px_bounds().min;
                    outline.draw(|x, y, coverage| {
                        paint(corner.x as usize + x as usize, corner.y as usize + y as usize, coverage.min(1.0))
                    });
                }
                left += advance(character);
            }
        }
    }
}

/// Draws it as PNG.
impl Job for Diagram {
    const NAME: &str = "reversi-diagram";
    type Output = Vec<u8>;

    fn run(self, _: JobContext<Vec<u8>>) -> Vec<u8> {
        self.png()
    }
}
