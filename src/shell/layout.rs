//! Divides the window between the top bar, a warning, the board and the panel.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::EguiContextSettings;

use super::{
    ViewSet,
    flow::Notices,
    geometry::Cut,
    preferences::scale,
    settings::Settings,
    ui::{CurrentPanel, compact_panel_height},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout { zoom: 1.0, ..default() })
        .add_systems(Update, (divide_window, apply_zoom).chain().in_set(ViewSet::Layout));
}

#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Layout {
    /// The window's own pixels in one of these rectangles' units.
    pub zoom: f32,
    pub window: Rect,
    /// Empty unless there is something to warn about.
    pub warning: Rect,
    /// Everything under the warning.
    pub page: Rect,
    pub bar: Rect,
    pub board: Rect,
    pub panel: Rect,
    /// Whether the panel must do with a few rows.
    pub compact: bool,
}

fn divide_window(
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<CurrentPanel>,
    notices: Res<Notices>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    // Nothing is made so large that it would no longer fit.
    let most = (window.size().min_element() / 360.0).min(window.size().max_element() / 640.0).max(1.0);
    let zoom = (f32::from(scale(&settings)) / 100.0).min(most);
    let window = Rect::from_corners(Vec2::ZERO, window.size() / zoom);
    let mut rest = window;
    let warning_height = if window.width() < 720.0 { 72.0 } else { 48.0 };
    let warning = rest.cut_top(if notices.warning().is_some() { warning_height } else { 0.0 });
    let page = rest;

    let upright = page.width() < 600.0 || page.width() < page.height();
    let compact = upright || page.height() < 620.0;
    let margin = if page.size().min_element() < 600.0 { 8.0 } else { 24.0 };
    let bar = rest.cut_top(if compact { 48.0 } else { 56.0 });
    rest = rest.inflate(-margin);

    let compact_height = compact_panel_height(panel.0.as_ref());
    let panel = if upright {
        let strip = rest.cut_bottom(compact_height);
        rest.cut_bottom(margin);
        strip.centred(Vec2::new(strip.width().min(600.0), strip.height()))
    } else {
        let strip = rest.cut_right(if page.width() < 800.0 { 304.0 } else { 336.0 });
        rest.cut_right(margin);
        strip.centred(Vec2::new(strip.width(), strip.height().min(if compact { compact_height } else { 680.0 })))
    };
    *layout = Layout { zoom, window, warning, page, bar, board: rest, panel, compact };
}

fn apply_zoom(layout: Res<Layout>, camera: Single<(&mut Projection, &mut EguiContextSettings)>) {
    let (mut projection, mut egui) = camera.into_inner();
    if egui.scale_factor != layout.zoom
        && let Projection::Orthographic(projection) = &mut *projection
    {
        (projection.scale, egui.scale_factor) = (layout.zoom.recip(), layout.zoom);
    }
}
