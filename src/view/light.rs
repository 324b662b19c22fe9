//! A small light map, computed each frame and multiplied over the floor and walls. Actors and bullets stay unlit.

use bevy::asset::uuid_handle;
use bevy::image::ImageSampler;
use bevy::math::FloatPow;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::art::picture;
use super::camera::Lens;
use super::canvas::Canvas;
use super::ground::Ground;
use super::z;

const SHADER: Handle<Shader> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be01");
const TEXEL: f32 = 8.0;
const TEXELS: IVec2 = IVec2::new(64, 38);
const SKYLIGHT: Vec3 = Vec3::new(0.76, 0.76, 0.84);
const AMBIENT: Vec3 = Vec3::new(0.44, 0.48, 0.66);

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("light.wgsl"), "light.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Lighting>::default()).add_systems(Startup, spawn);
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Lighting {
    #[texture(0)]
    #[sampler(1)]
    map: Handle<Image>,
}

impl Material2d for Lighting {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// The scene times twice the map, so that a light can brighten as well as dim.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let color = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::Src,
            operation: BlendOperation::Add,
        };
        for target in descriptor.fragment.iter_mut().flat_map(|fragment| fragment.targets.iter_mut().flatten()) {
            target.blend = Some(BlendState { color, alpha: BlendComponent::OVER });
        }
        Ok(())
    }
}

#[derive(Component)]
pub struct LightMap(Handle<Image>);

fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Lighting>>,
) {
    let mut image = picture(TEXELS.as_uvec2(), vec![255; TEXELS.element_product() as usize * 4]);
    (image.texture_descriptor.format, image.sampler) = (TextureFormat::Rgba8Unorm, ImageSampler::linear());
    let map = images.add(image);
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_size(TEXELS.as_vec2() * TEXEL))),
        MeshMaterial2d(materials.add(Lighting { map: map.clone() })),
        LightMap(map),
    ));
}

pub fn shine(
    ground: Ground,
    lens: Res<Lens>,
    canvas: Res<Canvas>,
    scenery: Res<super::scenery::Scenery>,
    mut images: ResMut<Assets<Image>>,
    quad: Single<(&LightMap, &mut Transform, &mut Visibility)>,
    mut levels: Local<Vec<Vec3>>,
) {
    let (map, mut transform, mut visibility) = quad.into_inner();
    visibility.set_if_neq(if ground.get().is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(mut image) = ground.get().and_then(|_| images.get_mut(&map.0)) else { return };
    let centre = (lens.centre / TEXEL).round() * TEXEL;
    transform.translation = centre.extend(z::LIGHT);

    levels.clear();
    levels.resize(TEXELS.element_product() as usize, if scenery.backdrop.is_some() { SKYLIGHT } else { AMBIENT });
    for &(at, radius, colour) in &canvas.lights {
        let at = (at - centre) / TEXEL * Vec2::new(1.0, -1.0) + TEXELS.as_vec2() / 2.0 - 0.5;
        let radius = radius / TEXEL;
        let low = (at - radius).as_ivec2().max(IVec2::ZERO);
        let high = ((at + radius).as_ivec2() + 1).min(TEXELS - 1);
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let nearness = (1.0 - Vec2::new(x as f32, y as f32).distance_squared(at) / radius.squared()).max(0.0);
                levels[(y * TEXELS.x + x) as usize] +=
                    colour * nearness.cubed() * if scenery.backdrop.is_some() { 0.55 } else { 1.0 };
            }
        }
    }
    for (texel, level) in image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)).zip(levels.iter()) {
        texel[..3].copy_from_slice(&(*level * 127.5).to_array().map(|channel| channel as u8));
    }
}
