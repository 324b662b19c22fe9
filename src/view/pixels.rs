//! Pixels of one size: the world is drawn into a picture as small as the art, which is then enlarged to the window.
//!
//! The world's camera moves by whole pixels, and the window's by the rest. The sky moves at its own pace, so it is laid
//! behind the world in the enlarging, where it need not keep to the world's pixels.

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, RenderTarget, ScalingMode};
use bevy::image::ImageSampler;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dKey, Material2dPlugin};

use super::art::{Art, Tint};
use super::camera::{Lens, VIEW};
use super::ground::Ground;
use super::post_process::Renderer;
use super::tiling::backdrop_of;
use super::{TILE, hue};
use crate::game::Screen;
use crate::map::centre_of;
use crate::profile::Settings;

const SHADER: Handle<Shader> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be03");
/// The picture of the world, which the interface may show too.
pub const WORLD: Handle<Image> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be04");
/// The view, and a pixel all round for the window's camera to slide over.
pub const WORLD_SIZE: Vec2 = Vec2::new(VIEW.x + 2.0, VIEW.y + 2.0);
/// Each layer of the sky, how much it follows the camera, and how fast the wind takes it.
const SKY_LAYERS: [(&str, f32, f32); 2] = [("far", 0.08, 0.0), ("near", 0.35, 5.0)];

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("pixels.wgsl"), "pixels.wgsl");
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Enlarging>::default()).init_resource::<Renderer>().add_systems(Startup, spawn);
}

/// Marks the camera that draws the world. The window's is the [`IsDefaultUiCamera`].
#[derive(Component)]
pub struct WorldCamera;

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
#[bind_group_data(EnlargingKey)]
pub struct Enlarging {
    #[texture(0)]
    #[sampler(1)]
    world: Handle<Image>,
    #[texture(2)]
    sky: Option<Handle<Image>>,
    /// For each layer of the sky: how far it has moved, and where it is in its sheet.
    #[uniform(3)]
    layers: [Vec4; 2],
    /// Blends the seams between pixels, so that they look equal when the window is no multiple of the view.
    is_even: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EnlargingKey {
    has_sky: bool,
    is_even: bool,
}

impl From<&Enlarging> for EnlargingKey {
    fn from(material: &Enlarging) -> Self {
        Self { has_sky: material.sky.is_some(), is_even: material.is_even }
    }
}

impl Material2d for Enlarging {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// A software renderer pays for both sides of a branch, so each case is a shader of its own.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let EnlargingKey { has_sky, is_even } = key.bind_group_data;
        let cases = [("SKY", has_sky), ("EVEN", is_even)].into_iter().filter(|(_, holds)| *holds);
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.extend(cases.map(|(name, _)| name.into()));
        }
        Ok(())
    }
}

fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Enlarging>>,
) {
    let size = WORLD_SIZE.as_uvec2();
    let mut world = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    world.sampler = ImageSampler::linear();
    let _ = images.insert(&WORLD, world);
    let showing = |size: Vec2| {
        let scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
        let projection = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
        (Camera2d, Projection::Orthographic(projection), Msaa::Off)
    };
    let bars = CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::Custom(Color::BLACK) };
    let window = RenderLayers::layer(1);
    commands.spawn((showing(VIEW), Camera { output_mode: bars, ..default() }, IsDefaultUiCamera, window.clone()));
    commands.spawn((showing(WORLD_SIZE), Camera { order: -1, ..default() }, RenderTarget::from(WORLD), WorldCamera));
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::from_size(WORLD_SIZE))),
        MeshMaterial2d(materials.add(Enlarging { world: WORLD, sky: None, layers: default(), is_even: false })),
        window,
    ));
}

pub fn place_cameras(
    (time, screen, settings, renderer): (Res<Time>, Res<State<Screen>>, Res<Settings>, Res<Renderer>),
    (lens, art, ground): (Res<Lens>, Res<Art>, Ground),
    mut materials: ResMut<Assets<Enlarging>>,
    mut window: Single<&mut Transform, (With<Camera>, With<IsDefaultUiCamera>)>,
    world: Single<(&mut Transform, &mut Camera), (With<WorldCamera>, Without<IsDefaultUiCamera>)>,
    picture: Single<(&mut Transform, &mut Visibility, &MeshMaterial2d<Enlarging>), Without<Camera>>,
) {
    let ((mut eye, mut camera), (mut place, mut visibility, material)) = (world.into_inner(), picture.into_inner());
    let whole = lens.centre.round();
    window.translation = lens.centre.extend(0.0);
    (eye.translation, place.translation) = (whole.extend(0.0), whole.extend(0.0));
    camera.is_active = *screen.get() != Screen::Editor;
    visibility.set_if_neq(if camera.is_active { Visibility::Inherited } else { Visibility::Hidden });

    let sky = ground.get().and_then(|(layout, theme)| Some((backdrop_of(layout, theme, art.sheets())?, layout.boss)));
    camera.clear_color = if sky.is_some() { Color::NONE } else { hue::NIGHT }.into();
    let layers = SKY_LAYERS.map(|(row, parallax, wind)| {
        let Some((sheet, middle)) = sky else { return Vec4::ZERO };
        let moved = (lens.centre - centre_of(middle) * TILE) * parallax + Vec2::X * wind * time.elapsed_secs();
        let moved = ((moved + whole - lens.centre) * Vec2::new(1.0, -1.0)).rem_euclid(VIEW);
        let corner = art.frame(art.pose(sheet, row), 0.0).rect.min;
        Vec4::new(moved.x, moved.y, corner.x, corner.y)
    });
    let sky = sky.map(|(sheet, _)| art.texture(sheet, Tint::Plain));
    let wanted = Enlarging { world: WORLD, sky, layers, is_even: !renderer.is_low(&settings) };
    if materials.get(material) != Some(&wanted) {
        let _ = materials.insert(material, wanted);
    }
}
