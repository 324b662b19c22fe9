//! Painting: systems stamp sprites and lights for this frame, and pooled entities show them.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::{hue, z};
use crate::map::{Grid, cell_of};

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
}

/// The sprites and lights to show on this frame, in immediate mode.
#[derive(Resource, Default)]
pub struct Canvas {
    pub painting: Painting,
    entities: Vec<Entity>,
}

/// All that is painted on one frame.
#[derive(Default)]
pub struct Painting {
    stamps: Vec<Stamp>,
    pub lights: Vec<Light>,
}

impl Painting {
    pub fn copy(&mut self, other: &Self) {
        self.stamps.clone_from(&other.stamps);
        self.lights.clone_from(&other.lights);
    }
}

#[derive(Clone, Copy)]
pub struct Light {
    pub at: Vec2,
    pub radius: f32,
    pub colour: Color,
    pub strength: f32,
    pub casts_shadows: bool,
}

/// One sprite on the [`Canvas`], for one frame.
#[derive(Clone)]
pub struct Stamp {
    frame: Frame,
    transform: Transform,
    colour: Color,
}

impl Stamp {
    pub fn tint(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    pub fn fade(&mut self, alpha: f32) -> &mut Self {
        self.colour.set_alpha(alpha.clamp(0.0, 1.0));
        self
    }

    /// A negative factor mirrors.
    pub fn scale(&mut self, factor: Vec2) -> &mut Self {
        self.transform.scale *= factor.extend(1.0);
        self
    }

    pub fn size(&mut self, size: Vec2) -> &mut Self {
        self.scale(size / self.frame.rect.size())
    }

    pub fn point(&mut self, direction: Vec2) -> &mut Self {
        self.transform.rotation = Quat::from_rotation_z(direction.to_angle());
        self
    }
}

impl Canvas {
    pub fn stamp(&mut self, frame: Frame, at: Vec2, z: f32) -> &mut Stamp {
        // Of two at one height, the later is in front, on every frame.
        let z = z + self.painting.stamps.len() as f32 * 4e-6;
        self.painting.stamps.push_mut(Stamp {
            frame,
            transform: Transform::from_translation(at.extend(z)),
            colour: Color::WHITE,
        })
    }

    /// Shows the last stamp faintly through the wall top that overhangs it, if one does. `at` is in tiles.
    pub fn show_through(&mut self, walls: &Grid, at: Vec2) {
        let hidden = [-0.5, 0.5].iter().any(|&side| walls.is_wall(cell_of(at + Vec2::new(side, -1.0))));
        if let Some(mut ghost) = self.painting.stamps.last().filter(|_| hidden).cloned() {
            ghost.transform.translation.z = z::OVERHANG + 1.5;
            ghost.fade(0.5);
            self.painting.stamps.push(ghost);
        }
    }

    /// An outline of one pixel, for what is stamped next in the same place. `silhouette` is that in white.
    pub fn rim(&mut self, silhouette: Frame, at: Vec2, scale: Vec2, z: f32, colour: Color) {
        self.wide_rim(&silhouette, at, scale, z, colour, 1);
    }

    /// Like [`Self::rim`], of so many pixels.
    pub fn wide_rim(&mut self, silhouette: &Frame, at: Vec2, scale: Vec2, z: f32, colour: Color, pixels: u8) {
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            for turned in 0..pixels {
                let offset = side * f32::from(pixels - turned) + side.perp() * f32::from(turned);
                self.stamp(silhouette.clone(), at + offset, z).scale(scale).tint(colour);
            }
        }
    }

    pub fn line(&mut self, art: &Art, from: Vec2, to: Vec2, width: f32, z: f32) -> &mut Stamp {
        self.stamp(art.pixel.clone(), from.midpoint(to), z).size(Vec2::new(from.distance(to), width)).point(to - from)
    }

    pub fn shadow(&mut self, art: &Art, feet: Vec2, width: f32) {
        self.stamp(art.disc.clone(), feet, z::SHADOW).size(Vec2::new(width, width * 0.4)).tint(hue::NIGHT).fade(0.65);
    }

    pub fn glow(&mut self, art: &Art, at: Vec2, radius: f32, colour: Color, z: f32) -> &mut Stamp {
        self.stamp(art.glow.clone(), at, z).size(Vec2::splat(radius * 2.0)).tint(colour)
    }

    /// Lights the floor and walls round a place.
    pub fn light(&mut self, at: Vec2, radius: f32, colour: Color, strength: f32) {
        self.painting.lights.push(Light { at, radius, colour, strength, casts_shadows: false });
    }

    /// Like [`Self::light`], for one that walls and props stop.
    pub fn lamp(&mut self, at: Vec2, radius: f32, colour: Color, strength: f32) {
        self.painting.lights.push(Light { at, radius, colour, strength, casts_shadows: true });
    }
}

pub fn flush(
    mut commands: Commands,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let Canvas { painting: Painting { stamps, lights }, entities } = &mut *canvas;
    lights.clear();
    let used = stamps.len();
    for (index, Stamp { frame, mut transform, colour }) in stamps.drain(..).enumerate() {
        // With its corner on a whole pixel, none of its own is lost or doubled.
        let half = frame.rect.half_size() * transform.scale.truncate().abs();
        if transform.rotation == Quat::IDENTITY {
            let corner = (transform.translation.truncate() - half + 0.01).round();
            transform.translation = (corner + half).extend(transform.translation.z);
        }
        let colour = art.palette.colour(colour);
        let sprite = Sprite { image: frame.image, rect: Some(frame.rect), color: colour, ..default() };
        match entities.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
            Some((mut old_sprite, mut old_transform, mut visibility)) => {
                (*old_sprite, *old_transform) = (sprite, transform);
                visibility.set_if_neq(Visibility::Inherited);
            }
            None => entities.push(commands.spawn((sprite, transform, bevy::camera::visibility::NoFrustumCulling)).id()),
        }
    }
    for &entity in &entities[used..] {
        if let Ok((.., mut visibility)) = sprites.get_mut(entity) {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
}
