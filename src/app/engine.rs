//! The parts of Bevy that Quartet uses. What is left out is neither downloaded nor started.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::load_internal_asset,
    core_pipeline::{
        blit::BlitPlugin, core_2d::Core2dPlugin, fullscreen_vertex_shader::FULLSCREEN_SHADER_HANDLE,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    diagnostic::{DiagnosticsPlugin, FrameCountPlugin},
    ecs::schedule::ExecutorKind,
    input::InputPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    sprite::SpritePlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    window::WindowResizeConstraints,
    winit::{WakeUp, WinitPlugin},
};
use quartet_core::message;

use crate::{common::locale::Locale, platform::DevicesPlugin};

pub struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(PanicHandlerPlugin)
            // wgpu reports each back end that it tried and did not need.
            .add(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
            // A frame's work is too small to gain from more.
            .add(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
            .add(FrameCountPlugin)
            .add(TimePlugin)
            .add(TransformPlugin)
            .add(DiagnosticsPlugin)
            .add(InputPlugin)
            .add(WindowPlugin { primary_window: Some(window()), ..default() })
            .add(AccessibilityPlugin)
            .add(AssetPlugin::default())
            .add(WinitPlugin::<WakeUp>::default())
            // A pipeline that was compiled meanwhile would find the app asleep, with a part of the picture missing.
            .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            // Captions are rasterised at their size on screen, and filtering would only blur them.
            .add(ImagePlugin::default_nearest())
            .add(flat_pipeline)
            .add(SpritePlugin)
            .add(TextPlugin)
            .add(UiPlugin::default())
            .add(GilrsPlugin)
            .add(DevicesPlugin)
    }
}

fn window() -> Window {
    Window {
        title: Locale::default().translate(&message!("app-name")),
        name: Some("quartet".into()),
        resolution: (1280.0, 720.0).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        canvas: Some("#quartet".into()),
        fit_canvas_to_parent: true,
        // Otherwise a page gets no paste event. `web/page/host.js` keeps the game's keys from the browser.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// In place of `CorePipelinePlugin`, which also brings 3D and a dozen effects.
fn flat_pipeline(app: &mut App) {
    load_internal_asset!(app, FULLSCREEN_SHADER_HANDLE, "../../assets/shaders/whole_screen.wgsl", Shader::from_wgsl);
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
}

/// Handing systems this small to other threads costs more than running them.
pub fn run_on_one_thread(app: &mut App) {
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor_kind(ExecutorKind::SingleThreaded);
        }
    }
}
