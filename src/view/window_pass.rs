//! The one pass at the window's own size: the world enlarged over its sky, the blur behind glass, and then the interface.
//!
//! Bevy would draw these into a texture of its own and copy that to the window, which doubles a software renderer's work.

use std::collections::HashMap;

use bevy::asset::uuid_handle;
use bevy::core_pipeline::FullscreenShader;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::binding_types::{sampler, texture_2d, uniform_buffer};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ExtractedView, ViewTarget, prepare_view_targets};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::{TransparentUi, UiCameraView};

use super::Glass;
use super::pixels::WORLD;

const SHADER: Handle<Shader> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be03");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("window_pass.wgsl"), "window_pass.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins((ExtractComponentPlugin::<Enlarging>::default(), ExtractComponentPlugin::<Glass>::default()));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Prepared>()
            .add_systems(Render, prepare.after(prepare_view_targets).in_set(RenderSystems::PrepareViews))
            .add_systems(WindowPass, draw);
    }
}

/// The render schedule of a camera that has [`Enlarging`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WindowPass;

/// How the window shows the world on this frame.
#[derive(Component, ExtractComponent, Clone, Default)]
pub struct Enlarging {
    pub framing: Framing,
    pub sky: Option<Handle<Image>>,
    /// Blends the seams between pixels, so that they look equal when the window is no multiple of the view.
    pub is_even: bool,
}

#[derive(ShaderType, Clone, Copy, Default)]
pub struct Framing {
    /// For each layer of the sky: how far it has moved, and where it is in its sheet.
    pub far: Vec4,
    pub near: Vec4,
    /// From the window's pixels to those of the world's picture.
    pub offset: Vec2,
    pub scale: Vec2,
    pub glass: Glass,
}

#[derive(Resource, Default)]
struct Prepared {
    /// A software renderer pays for both sides of a branch, so each case is a shader of its own.
    pipelines: HashMap<(TextureFormat, [bool; 3]), CachedRenderPipelineId>,
    pipeline: Option<CachedRenderPipelineId>,
    framing: UniformBuffer<Framing>,
}

fn layout() -> BindGroupLayoutDescriptor {
    let texture = || texture_2d(TextureSampleType::Float { filterable: true });
    let entries = (texture(), sampler(SamplerBindingType::Filtering), texture(), uniform_buffer::<Framing>(false));
    BindGroupLayoutDescriptor::new("window_pass", &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries))
}

fn prepare(
    window: Single<(&ViewTarget, &Enlarging, Option<&Glass>, &UiCameraView)>,
    mut views: Query<&mut ExtractedView>,
    (cache, fullscreen): (Res<PipelineCache>, Res<FullscreenShader>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    mut prepared: ResMut<Prepared>,
) {
    let (target, enlarging, glass, interface) = *window;
    let Some((format, mut interface)) = target.out_texture_view_format().zip(views.get_mut(interface.0).ok()) else {
        return;
    };
    interface.target_format = format;
    let cases = [enlarging.sky.is_some(), enlarging.is_even, glass.is_some()];
    let pipeline = *prepared.pipelines.entry((format, cases)).or_insert_with(|| {
        let names = ["SKY", "EVEN", "GLASS"].into_iter().zip(cases).filter(|(_, holds)| *holds);
        let shader_defs = names.map(|(name, _)| name.into()).collect();
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            label: Some("window_pass".into()),
            layout: vec![layout()],
            vertex: fullscreen.to_vertex_state(),
            fragment: Some(FragmentState {
                shader: SHADER,
                shader_defs,
                targets: vec![Some(format.into())],
                ..default()
            }),
            ..default()
        })
    });
    prepared.pipeline = Some(pipeline);
    prepared.framing.set(Framing { glass: glass.copied().unwrap_or_default(), ..enlarging.framing });
    prepared.framing.write_buffer(&device, &queue);
}

fn draw(
    world: &World,
    window: ViewQuery<(&ViewTarget, &ExtractedCamera, &Enlarging, &UiCameraView)>,
    (cache, images, prepared): (Res<PipelineCache>, Res<RenderAssets<GpuImage>>, Res<Prepared>),
    (views, phases): (Query<&ExtractedView>, Res<ViewSortedRenderPhases<TransparentUi>>),
    mut context: RenderContext,
) {
    let (target, camera, enlarging, interface) = window.into_inner();
    let Some(attachment) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else { return };
    let bindings = images.get(&WORLD).zip(prepared.framing.binding()).map(|(picture, framing)| {
        let sky = enlarging.sky.as_ref().and_then(|sky| images.get(sky)).unwrap_or(picture);
        let entries =
            BindGroupEntries::sequential((&picture.texture_view, &picture.sampler, &sky.texture_view, framing));
        context.render_device().create_bind_group("window_pass", &cache.get_bind_group_layout(&layout()), &entries)
    });
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("window_pass"),
        color_attachments: &[Some(attachment)],
        ..default()
    });
    camera.viewport.iter().for_each(|viewport| pass.set_camera_viewport(viewport));
    if let Some((pipeline, bindings)) =
        prepared.pipeline.and_then(|id| cache.get_render_pipeline(id)).zip(bindings.as_ref())
    {
        pass.set_render_pipeline(pipeline);
        pass.set_bind_group(0, bindings, &[]);
        pass.draw(0..3, 0..1);
    }
    let phase = views.get(interface.0).ok().and_then(|view| phases.get(&view.retained_view_entity));
    if let Some(Err(error)) = phase.map(|phase| phase.render(&mut pass, world, interface.0)) {
        error!("The interface could not be drawn: {error:?}");
    }
}
