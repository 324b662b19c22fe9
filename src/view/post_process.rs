//! Passes over the whole picture: bloom, and the blur behind a glass panel.

use bevy::asset::uuid_handle;
use bevy::camera::Hdr;
use bevy::core_pipeline::fullscreen_material::{FullscreenMaterial, FullscreenMaterialPlugin};
use bevy::core_pipeline::tonemapping::tonemapping;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::{ScheduleConfigs, ScheduleLabel};
use bevy::ecs::system::BoxedSystem;
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::extract_component::ExtractComponent;
use bevy::render::render_resource::ShaderType;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::shader::ShaderRef;

use crate::game::Phase;
use crate::profile::Settings;

const SHADER: Handle<Shader> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be02");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("glass.wgsl"), "glass.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(FullscreenMaterialPlugin::<Glass>::default())
        .init_resource::<Renderer>()
        .add_systems(Startup, learn_renderer)
        .add_systems(Update, follow_low_graphics.run_if(resource_changed::<Settings>).in_set(Phase::View));
}

/// Whether the graphics adapter is a GPU or software, which sets the default for low graphics.
#[derive(Resource, Default)]
pub struct Renderer {
    is_software: bool,
}

impl Renderer {
    pub fn is_low(&self, settings: &Settings) -> bool {
        settings.low_graphics.unwrap_or(self.is_software)
    }
}

fn learn_renderer(adapter: If<Res<RenderAdapterInfo>>, mut renderer: ResMut<Renderer>) {
    // Bevy does not export the type of this field.
    renderer.is_software = format!("{:?}", adapter.device_type) == "Cpu";
}

fn follow_low_graphics(
    mut commands: Commands,
    settings: Res<Settings>,
    renderer: Res<Renderer>,
    camera: Single<Entity, With<super::WorldCamera>>,
) {
    if renderer.is_low(&settings) {
        commands.entity(*camera).remove::<(Bloom, Hdr)>();
    } else {
        let prefilter = BloomPrefilter { threshold: 0.55, threshold_softness: 0.4 };
        commands.entity(*camera).insert(Bloom {
            intensity: 0.14,
            prefilter,
            composite_mode: BloomCompositeMode::Additive,
            ..Bloom::NATURAL
        });
    }
}

/// On the camera, this blurs the scene within a rounded rectangle. All of it is in the window's physical pixels.
#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, Default)]
pub struct Glass {
    pub centre: Vec2,
    pub half_size: Vec2,
    pub corner: f32,
    /// The standard deviation.
    pub blur: f32,
    /// How many pixels are averaged for each one.
    pub taps: f32,
    pub padding: f32,
}

impl FullscreenMaterial for Glass {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn schedule() -> impl ScheduleLabel + Clone {
        Core2d
    }

    fn schedule_configs(system: ScheduleConfigs<BoxedSystem>) -> ScheduleConfigs<BoxedSystem> {
        system.in_set(Core2dSystems::PostProcess).after(tonemapping)
    }
}
