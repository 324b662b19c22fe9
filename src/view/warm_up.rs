//! Makes ready what would stall a frame in the middle of play: a stage's pipelines, which are drawn once unseen behind
//! the title, and the textures that every fight comes to need.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

use super::art::{Art, Tint};
use super::ground::Ground;
use super::light::LightMap;
use super::tiles::{self, MapPart};
use super::{Glass, tiling};
use crate::game::{Game, Phase, Screen, Session};
use crate::map::{Grid, Layout, Tile};

/// After the title has been drawn, so that it does not wait for this.
const FRAMES: std::ops::RangeInclusive<u32> = 6..=10;
const BEHIND_THE_TITLE: f32 = -50.0;

pub fn plugin(app: &mut App) {
    let is_due = |frame: Res<FrameCount>, ground: Ground| FRAMES.contains(&frame.0) && ground.get().is_none();
    app.add_systems(Update, warm_up.run_if(is_due.and_then(not(in_state(Screen::Editor)))).after(Phase::View));
    app.add_systems(Update, ask_for_effects.run_if(resource_exists::<Session>).in_set(Phase::View));
}

fn ask_for_effects(art: Res<Art>) {
    for sheet in ["Blast", "Effects", "Shots"].map(|name| art.sheet(name)) {
        art.texture(sheet, Tint::Plain);
        // Their sparks and lights take their colours from these.
        art.data(sheet).pixels();
    }
}

fn warm_up(
    mut commands: Commands,
    (frame, game, art): (Res<FrameCount>, Res<Game>, Res<Art>),
    camera: Single<Entity, With<IsDefaultUiCamera>>,
    light: Single<(&mut Transform, &mut Visibility), With<LightMap>>,
    scraps: Query<Entity, With<MapPart>>,
) {
    let (mut place, mut visibility) = light.into_inner();
    (place.translation.z, *visibility) = (BEHIND_THE_TITLE, Visibility::Inherited);
    if frame.0 == *FRAMES.end() {
        return scraps.iter().for_each(|scrap| commands.entity(scrap).despawn());
    }
    let Some(stage) = game.library.stages.values().next().filter(|_| frame.0 == *FRAMES.start()) else { return };
    // A pane with no size, which the menus then take away.
    commands.entity(*camera).insert_if_new(Glass { blur: 1.0, ..default() });
    let layout = Layout::bare(Grid::filled(IVec2::ONE, Tile::Floor), [IVec2::ZERO; 3]);
    for layer in tiling::layers(&layout, &stage.map.theme, art.sheets()).into_iter().take(1) {
        tiles::spawn(
            &mut commands,
            &art,
            IVec2::ONE,
            tiling::TileLayer { offset: Vec3::Z * BEHIND_THE_TITLE, ..layer },
        );
    }
}
