//! Pixels of one size: the world is drawn into a picture as small as the art, which is then enlarged to the window.
//!
//! The world's camera moves by whole pixels, and the window's by the rest. The sky moves at its own pace, so it is laid
//! behind the world in the enlarging, where it need not keep to the world's pixels.

use bevy::asset::uuid_handle;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::Core2d;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_resource::TextureFormat;

use super::art::{Art, Tint};
use super::camera::{Lens, VIEW};
use super::ground::Ground;
use super::post_process::Renderer;
use super::tiling::backdrop_of;
use super::window_pass::{self, Enlarging, Framing, WindowPass};
use super::{TILE, hue};
use crate::game::Screen;
use crate::map::centre_of;
use crate::profile::Settings;

/// The picture of the world, which the interface may show too.
pub const WORLD: Handle<Image> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be04");

/// Each layer of the sky, how much it follows the camera, and how fast the wind takes it.
const SKY_LAYERS: [(&str, f32, f32); 2] = [("far", 0.08, 0.0), ("near", 0.35, 5.0)];

pub fn plugin(app: &mut App) {
    app.add_plugins(window_pass::plugin).init_resource::<Renderer>().add_systems(Startup, spawn);
}

/// Marks the camera that draws the world. The window's is the [`IsDefaultUiCamera`].
#[derive(Component)]
pub struct WorldCamera;

fn blank_world(size: Vec2) -> Image {
    // Linear, so that blending does not convert each pixel from sRGB and back.
    let world = Image::new_target_texture(size.x as u32, size.y as u32, TextureFormat::Rgba16Float, None);
    Image { sampler: ImageSampler::linear(), ..world }
}

fn projection(size: Vec2) -> Projection {
    let scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() })
}

fn spawn(mut commands: Commands, lens: Res<Lens>, mut images: ResMut<Assets<Image>>) {
    let _ = images.insert(&WORLD, blank_world(lens.picture()));
    let showing = |size: Vec2| (Camera2d, projection(size), Msaa::Off);
    commands.spawn((showing(VIEW), IsDefaultUiCamera, RenderLayers::none()));
    commands.spawn((
        showing(lens.picture()),
        Camera { order: -1, ..default() },
        RenderTarget::from(WORLD),
        WorldCamera,
    ));
}

pub fn place_cameras(
    mut commands: Commands,
    (time, screen, settings, renderer): (Res<Time>, Res<State<Screen>>, Res<Settings>, Res<Renderer>),
    (lens, art, ground): (Res<Lens>, Res<Art>, Ground),
    mut images: ResMut<Assets<Image>>,
    window: Single<(Entity, &mut Transform, &mut CameraRenderGraph), With<IsDefaultUiCamera>>,
    world: Single<(&mut Transform, &mut Camera, &mut Projection), (With<WorldCamera>, Without<IsDefaultUiCamera>)>,
) {
    let ((window, mut place, mut passes), (mut eye, mut camera, mut shown)) = (window.into_inner(), world.into_inner());
    if images.get(&WORLD).is_some_and(|world| world.size_f32() != lens.picture()) {
        let _ = images.insert(&WORLD, blank_world(lens.picture()));
        *shown = projection(lens.picture());
    }
    let whole = lens.centre.round();
    (place.translation, eye.translation) = (lens.centre.extend(0.0), whole.extend(0.0));
    camera.is_active = *screen.get() != Screen::Editor;
    if !camera.is_active {
        // The editor's toolkit draws in Bevy's own passes.
        passes.set(Core2d);
        commands.entity(window).remove::<Enlarging>();
        return;
    }
    passes.set(WindowPass);

    let flip = Vec2::new(1.0, -1.0);
    let sky = ground.get().and_then(|(layout, theme)| Some((backdrop_of(layout, theme, art.sheets())?, layout.boss)));
    camera.clear_color = if sky.is_some() { Color::NONE } else { hue::NIGHT }.into();
    let [far, near] = SKY_LAYERS.map(|(row, parallax, wind)| {
        let Some((sheet, middle)) = sky else { return Vec4::ZERO };
        let moved = (lens.centre - centre_of(middle) * TILE) * parallax + Vec2::X * wind * time.elapsed_secs();
        let moved = ((moved + whole - lens.centre) * flip).rem_euclid(VIEW);
        let corner = art.frame(art.pose(sheet, row), 0.0).rect.min;
        Vec4::new(moved.x, moved.y, corner.x, corner.y)
    });
    let scale = lens.view() / lens.frame.size().max(UVec2::ONE).as_vec2();
    let offset = (lens.picture() - lens.view()) / 2.0 + (lens.centre - whole) * flip - lens.frame.min.as_vec2() * scale;
    commands.entity(window).insert(Enlarging {
        framing: Framing { far, near, offset, scale, ..default() },
        sky: sky.map(|(sheet, _)| art.texture(sheet, Tint::Plain)),
        is_even: !renderer.is_low(&settings) || lens.widening > 0.0,
    });
}
