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

use super::art::{Art, picture};
use super::camera::{Lens, WIDEST};
use super::canvas::{Canvas, Light};
use super::ground::Ground;
use super::{TILE, z};
use crate::game::Session;
use crate::map::{Grid, cell_of};

const SHADER: Handle<Shader> = uuid_handle!("6f1f3c0e-5a0b-4b52-9d4e-51a7f3a7be01");
const TEXEL: f32 = 8.0;
const TEXELS: IVec2 = IVec2::new(64, 38);
const SKYLIGHT: Vec3 = Vec3::new(0.48, 0.49, 0.6);
const AMBIENT: Vec3 = Vec3::new(0.36, 0.39, 0.56);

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
        // Where nothing is drawn the sky must show through.
        let alpha = BlendComponent { src_factor: BlendFactor::Zero, dst_factor: BlendFactor::One, ..color };
        for target in descriptor.fragment.iter_mut().flat_map(|fragment| fragment.targets.iter_mut().flatten()) {
            target.blend = Some(BlendState { color, alpha });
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
    (canvas, art): (Res<Canvas>, Res<Art>),
    scenery: Res<super::scenery::Scenery>,
    mut images: ResMut<Assets<Image>>,
    quad: Single<(&LightMap, &mut Transform, &mut Visibility)>,
    session: Option<Res<Session>>,
    mut levels: Local<Vec<Vec3>>,
) {
    let (map, mut transform, mut visibility) = quad.into_inner();
    visibility.set_if_neq(if ground.get().is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some((layout, mut image)) = ground.get().and_then(|(layout, _)| Some((layout, images.get_mut(&map.0)?))) else {
        return;
    };
    let stretch = if lens.can_widen { WIDEST } else { 1.0 };
    let side = TEXEL * stretch;
    let centre = (lens.centre / side).round() * side;
    (transform.translation, transform.scale) = (centre.extend(z::LIGHT), Vec3::new(stretch, stretch, 1.0));

    levels.clear();
    let darkness = session.map_or(0.0, |session| session.sim.darkness());
    let ambient = if scenery.is_sky || scenery.is_painted { SKYLIGHT } else { AMBIENT };
    levels.resize(TEXELS.element_product() as usize, ambient * (1.0 - darkness));
    let flip = Vec2::new(1.0, -1.0);
    let middle = TEXELS.as_vec2() / 2.0 - 0.5;
    for &Light { at: source, radius, colour, strength, casts_shadows } in &canvas.painting.lights {
        let colour = art.palette.colour(colour).to_linear().to_vec3()
            * strength
            * if scenery.is_sky && darkness == 0.0 { 0.6 } else { 1.0 };
        let casts_shadows = casts_shadows && layout.walls.is_floor(cell_of(source / TILE));
        let at = (source - centre) / side * flip + middle;
        let radius = radius / side;
        let low = (at - radius).as_ivec2().max(IVec2::ZERO);
        let high = ((at + radius).as_ivec2() + 1).min(TEXELS - 1);
        for texel in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
            let nearness = 1.0 - texel.as_vec2().distance_squared(at) / radius.squared();
            let place = centre + (texel.as_vec2() - middle) * flip * side;
            if nearness > 0.0 && (!casts_shadows || is_lit(place / TILE, source / TILE, &layout.walls)) {
                levels[(texel.y * TEXELS.x + texel.x) as usize] += colour * nearness.cubed();
            }
        }
    }
    for (texel, level) in image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)).zip(levels.iter()) {
        texel[..3].copy_from_slice(&(*level * 127.5).to_array().map(|channel| channel as u8));
    }
}

/// A wall's face is lit if the floor at its foot is. Both places are in tiles.
fn is_lit(place: Vec2, source: Vec2, walls: &Grid) -> bool {
    let mut beneath = (0..5).map(|halves| place - Vec2::Y * 0.5 * halves as f32);
    beneath.find(|&foot| walls.is_floor(cell_of(foot))).is_some_and(|foot| walls.sees(source, foot))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Tile;

    #[test]
    fn a_pillar_shades_the_floor_behind_it_and_its_face_is_lit_only_from_the_front() {
        let mut walls = Grid::filled(IVec2::splat(12), Tile::Floor);
        walls.set(IVec2::new(5, 5), Tile::Wall);
        let (south, north) = (Vec2::new(5.5, 2.5), Vec2::new(5.5, 9.5));
        let (face, behind, beside) = (Vec2::new(5.25, 5.25), Vec2::new(5.5, 7.5), Vec2::new(8.5, 7.5));
        assert_eq!([face, behind, beside].map(|place| is_lit(place, south, &walls)), [true, false, true]);
        assert_eq!([face, behind, beside].map(|place| is_lit(place, north, &walls)), [false, true, true]);
    }
}
