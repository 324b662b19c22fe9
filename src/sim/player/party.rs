//! Everyone who plays the stage. Rules reach the players only through here, so each is written once for any number.
//!
//! A player's `seat` is her place in the order of joining, from 0.

use std::iter::once;
use std::ops::{Index, IndexMut};

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Resource, Vec2, World};

use crate::sim::Player;

pub const MOST_PLAYERS: usize = 2;

/// Every player but the first, who is a resource of her own.
#[derive(Resource)]
pub struct Partners(pub Vec<Player>);

pub fn has_partners(partners: Res<Partners>) -> bool {
    !partners.0.is_empty()
}

/// Whether a player is in the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Standing {
    Up,
    /// She drifts as a ghost until she is raised. The last to fall loses the stage instead.
    Down,
    /// She has left the game.
    Gone,
}

/// A look at all the players. At least one of them is always up.
#[derive(Clone, Copy)]
pub struct Party<'a> {
    first: &'a Player,
    partners: &'a [Player],
}

impl<'a> Party<'a> {
    pub(in crate::sim) fn of(world: &'a World) -> Self {
        Self { first: world.resource(), partners: &world.resource::<Partners>().0 }
    }

    pub fn first(self) -> &'a Player {
        self.first
    }

    pub fn seat(self, seat: usize) -> &'a Player {
        seat.checked_sub(1).map_or(self.first, |index| &self.partners[index])
    }

    /// How many began the stage.
    pub fn seats(self) -> usize {
        1 + self.partners.len()
    }

    pub fn iter(self) -> impl Iterator<Item = &'a Player> + Clone {
        once(self.first).chain(self.partners)
    }

    pub fn present(self) -> impl Iterator<Item = &'a Player> + Clone {
        self.iter().filter(|player| player.is_present())
    }

    pub fn up(self) -> impl Iterator<Item = &'a Player> + Clone {
        self.iter().filter(|player| player.is_up())
    }

    pub fn is_co_op(self) -> bool {
        self.partners.iter().any(Player::is_present)
    }

    /// Of those who are up.
    #[inline]
    pub fn nearest(self, to: Vec2) -> &'a Player {
        let away = |player: &Player| if player.is_up() { player.body.at.distance_squared(to) } else { f32::INFINITY };
        self.partners.iter().fold(self.first, |best, other| if away(other) < away(best) { other } else { best })
    }

    /// The point between those who are up.
    pub fn centre(self) -> Vec2 {
        self.up().map(|player| player.body.at).reduce(Vec2::midpoint).unwrap_or(self.first.body.at)
    }

    /// For what a build does to the whole stage, such as the pace of the clock.
    pub fn mean(self, of: impl Fn(&Player) -> f32) -> f32 {
        self.present().map(of).sum::<f32>() / self.present().count() as f32
    }

    /// One of the rules' `CoOp` multipliers, as it holds for so many players.
    pub fn scaled(self, for_two: f32) -> f32 {
        1.0 + (for_two - 1.0) * (self.present().count() - 1) as f32
    }
}

/// A system's mutable access to all the players.
#[derive(SystemParam)]
pub struct Players<'w> {
    first: ResMut<'w, Player>,
    partners: ResMut<'w, Partners>,
}

impl Players<'_> {
    #[inline]
    pub fn party(&self) -> Party<'_> {
        Party { first: &self.first, partners: &self.partners.0 }
    }

    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        once(&mut *self.first).chain(&mut self.partners.0)
    }

    #[inline]
    pub fn present_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.iter_mut().filter(|player| player.is_present())
    }

    #[inline]
    pub fn up_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.iter_mut().filter(|player| player.is_up())
    }
}

impl Index<usize> for Players<'_> {
    type Output = Player;

    #[inline]
    fn index(&self, seat: usize) -> &Player {
        self.party().seat(seat)
    }
}

impl IndexMut<usize> for Players<'_> {
    #[inline]
    fn index_mut(&mut self, seat: usize) -> &mut Player {
        match seat.checked_sub(1) {
            None => &mut self.first,
            Some(index) => &mut self.partners.0[index],
        }
    }
}
