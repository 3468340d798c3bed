//! The theme's text, boxes and buttons, painted by egui.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, PrimaryEguiContext,
    egui::{self, FontId, Galley, StrokeKind, epaint::AlphaFromCoverage, text::LayoutJob},
};
use quartet_core::Message;

use super::hotspots::{Hotspot, Hotspots};
use crate::shell::{
    drawing::Drawing,
    flow::{Command, Pointer},
    fonts,
    geometry::Cut,
    strings::words,
    theme::{self, GAP, INK, Paint, legible, mix},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, take_context);
}

#[derive(Resource)]
struct Context(egui::Context);

fn take_context(mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>, mut commands: Commands) {
    let context = context.get_mut().clone();
    // egui thickens light text by default, and Bevy's linear blending thickens it again.
    context.all_styles_mut(|style| style.visuals.text_alpha_from_coverage = AlphaFromCoverage::Gamma(1.2));
    commands.insert_resource(Context(context));
}

#[derive(Clone, Copy)]
pub struct Type {
    size: f32,
    bold: bool,
    paint: Paint,
    centred: bool,
}

impl Type {
    pub const fn plain(size: f32, paint: Paint) -> Self {
        Self { size, bold: false, paint, centred: false }
    }

    pub const fn bold(size: f32, paint: Paint) -> Self {
        Self { bold: true, ..Self::plain(size, paint) }
    }

    pub const fn centred(self) -> Self {
        Self { centred: true, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The button that `Enter` presses, in a game's accent.
    Default(Paint),
    /// In a game's accent too, but `Enter` is left for the board.
    Accent(Paint),
    /// A switch that is on.
    Chosen(Paint),
    Plain,
    /// On a raised box.
    Light,
    /// Of no use just now.
    Idle,
    /// Words alone.
    Link,
}

impl Look {
    pub fn usable(is_usable: bool) -> Self {
        if is_usable { Self::Plain } else { Self::Idle }
    }
}

#[derive(SystemParam)]
pub struct Pen<'w> {
    context: Res<'w, Context>,
    pointer: Res<'w, Pointer>,
    pub hotspots: ResMut<'w, Hotspots>,
}

fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(rect.min.to_array().into(), rect.max.to_array().into())
}

impl Pen<'_> {
    fn painter(&self) -> egui::Painter {
        self.context.0.layer_painter(egui::LayerId::background())
    }

    pub fn fill(&self, rect: Rect, radius: f32, paint: Paint) {
        self.painter().rect_filled(to_egui(rect), radius, paint);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, paint: Paint) {
        self.painter().rect_stroke(to_egui(rect), radius, (width, paint), StrokeKind::Inside);
    }

    pub fn stroke(&self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        self.painter().line_segment([from.to_array().into(), to.to_array().into()], (width, paint));
    }

    /// Fills the area between a line and a height, without soft edges, so that neighbouring areas join.
    pub fn shade_to_level(&self, from: Vec2, to: Vec2, level: f32, paint: Paint) {
        let (rise, fall) = (from.y - level, to.y - level);
        let crossing = if rise * fall < 0.0 { from.lerp(to, rise / (rise - fall)) } else { to };
        let mut mesh = egui::Mesh::default();
        for corner in [from, from.with_y(level), crossing, to, to.with_y(level)] {
            mesh.colored_vertex(corner.to_array().into(), paint);
        }
        mesh.indices = if crossing == to { vec![0, 1, 3, 1, 3, 4] } else { vec![0, 1, 2, 2, 3, 4] };
        self.painter().add(mesh);
    }

    /// `progress` is from 0 to 1.
    pub fn progress_bar(&self, mut bar: Rect, progress: f32, paint: Paint) {
        self.fill(bar, 4.0, theme::line());
        self.fill(bar.cut_left((bar.width() * progress).max(GAP)), 4.0, paint);
    }

    /// A drawing made of upright slabs.
    pub fn drawing(&self, drawing: &Drawing) {
        for slab in &drawing.slabs {
            match slab.stroke {
                0.0 => self.fill(slab.rect, slab.radius, slab.paint),
                width => self.outline(slab.rect, slab.radius, width, slab.paint),
            }
        }
        for caption in drawing.captions.iter().filter(|caption| caption.size >= 7.0) {
            let rect = Rect::from_center_size(caption.centre, Vec2::splat(caption.size * 4.0));
            self.line(&caption.text, Type::bold(caption.size.round(), caption.paint).centred(), rect);
        }
    }

    fn shape(&self, text: &str, style: Type, width: f32) -> Arc<Galley> {
        let mut job =
            LayoutJob::simple(text.to_owned(), FontId::new(style.size, fonts::family(style.bold)), style.paint, width);
        job.halign = if style.centred { egui::Align::Center } else { egui::Align::Min };
        self.context.0.fonts(|fonts| fonts.layout_job(job))
    }

    /// The room that a text takes when it is wrapped at `width`.
    pub fn measure(&self, text: &str, style: Type, width: f32) -> Vec2 {
        let size = self.shape(text, style, width).size();
        Vec2::new(size.x, size.y).ceil()
    }

    /// One line, made smaller if it would not fit.
    pub fn line(&self, text: &str, style: Type, rect: Rect) {
        self.fitted(text, style, rect, f32::INFINITY, |size| size.x <= rect.width());
    }

    /// Wrapped text, made smaller if it would not fit.
    pub fn paragraph(&self, text: &str, style: Type, rect: Rect) {
        self.fitted(text, style, rect, rect.width(), |size| size.y <= rect.height());
    }

    fn fitted(&self, text: &str, mut style: Type, rect: Rect, wrap: f32, fits: impl Fn(Vec2) -> bool) {
        const SMALLEST: f32 = 8.0;
        while style.size > SMALLEST && !fits(self.measure(text, style, wrap)) {
            style.size -= 1.0;
        }
        let galley = self.shape(text, style, wrap);
        let x = if style.centred { rect.center().x } else { rect.min.x };
        let y = rect.center().y - galley.size().y / 2.0 - style.size * fonts::RISE;
        self.painter().galley(egui::pos2(x, y), galley, style.paint);
    }

    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.0.is_some_and(|point| rect.contains(point))
    }

    /// Makes an area a button, and returns how much to light it up.
    pub fn hotspot(&mut self, rect: Rect, command: Command, default: bool) -> f32 {
        self.hotspots.add(Hotspot { rect, command, default });
        match self.hotspots.pressed() {
            Some(pressed) if pressed == rect && self.is_hovered(rect) => 1.0,
            None if self.is_hovered(rect) => 0.5,
            _ => 0.0,
        }
    }

    pub fn focus_ring(&self, rect: Rect, radius: f32) {
        if self.hotspots.focus() == Some(rect) {
            self.outline(rect, radius, 2.0, theme::text());
        }
    }

    pub fn button(&mut self, rect: Rect, label: &Message, look: Look, command: Command) {
        let light = self.hotspot(rect, command, matches!(look, Look::Default(_)));
        self.button_face(rect, label, look, light);
    }

    pub fn button_face(&self, rect: Rect, label: &Message, look: Look, light: f32) {
        let lit = |paint| mix(paint, theme::text(), 0.14 * light);
        let (fill, style) = match look {
            Look::Default(accent) | Look::Accent(accent) => (lit(accent), Type::bold(15.0, INK)),
            Look::Chosen(accent) => (lit(mix(theme::raised(), accent, 0.15)), Type::bold(15.0, legible(accent))),
            Look::Plain => (lit(theme::raised()), Type::bold(15.0, theme::text())),
            Look::Light => (lit(theme::line()), Type::bold(15.0, theme::text())),
            Look::Idle => (mix(theme::raised(), theme::panel(), 0.5), Type::bold(15.0, theme::faint())),
            Look::Link => (Paint::TRANSPARENT, Type::plain(15.0, mix(theme::muted(), theme::text(), 2.0 * light))),
        };
        self.fill(rect, 10.0, fill);
        if let Look::Chosen(accent) = look {
            self.outline(rect, 10.0, 1.5, legible(accent));
        }
        self.line(&words(label), style.centred(), rect.inflate(-6.0));
        self.focus_ring(rect, 10.0);
    }

    /// Buttons of equal width.
    pub fn buttons(&mut self, row: Rect, buttons: impl IntoIterator<Item = (Message, Look, Command)>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        for (rect, (label, look, command)) in row.columns(buttons.len(), GAP).zip(buttons) {
            self.button(rect, &label, look, command);
        }
    }
}
