//! The picture of a map that brings its own tile art from Tiled or LDtk.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::art::picture;
use super::tiles::MapPart;
use super::z;
use crate::content::MapArt;

/// It lies over the theme's floor, which shows where it has no tile.
pub fn spawn(commands: &mut Commands, art: &MapArt, images: &mut Assets<Image>) {
    let whole = art.draw();
    let mut image = picture(whole.dimensions().into(), whole.into_raw());
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    let place = Transform::from_xyz(0.0, 0.0, z::PATCH + 0.5);
    commands.spawn((MapPart, Sprite::from_image(images.add(image)), Anchor::BOTTOM_LEFT, place));
}
