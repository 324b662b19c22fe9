//! What low graphics does without, and the pane of glass that blurs the scene behind a menu.

use bevy::camera::Hdr;
use bevy::post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter};
use bevy::prelude::*;
use bevy::render::extract_component::ExtractComponent;
use bevy::render::render_resource::ShaderType;
use bevy::render::renderer::RenderAdapterInfo;

use crate::game::Phase;
use crate::profile::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Renderer>()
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

/// On the window's camera, this blurs the scene within a rounded rectangle. All of it is in the window's physical pixels.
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
