//! Entities that are made once and reused. They are reached by slot, so nothing depends on ids or query order.

use std::marker::PhantomData;
use std::ops::Range;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[derive(Resource)]
pub struct Slots<T: Component> {
    pub entities: Vec<Entity>,
    of: PhantomData<T>,
}

pub fn spawn<T: Component>(world: &mut World, members: impl IntoIterator<Item = T>) {
    let entities = members.into_iter().map(|member| world.spawn(member).id()).collect();
    world.insert_resource(Slots::<T> { entities, of: PhantomData });
}

#[derive(SystemParam)]
pub struct Pool<'w, 's, T: Component<Mutability = Mutable>> {
    slots: Res<'w, Slots<T>>,
    members: Query<'w, 's, &'static mut T>,
}

impl<T: Component<Mutability = Mutable>> Pool<'_, '_, T> {
    pub fn slots(&self) -> Range<usize> {
        0..self.slots.entities.len()
    }

    pub fn last(&self) -> usize {
        self.slots.entities.len() - 1
    }

    pub fn get(&self, slot: usize) -> &T {
        self.members.get(self.slots.entities[slot]).expect("pooled entities are never despawned")
    }

    pub fn get_mut(&mut self, slot: usize) -> &mut T {
        self.members.get_mut(self.slots.entities[slot]).expect("pooled entities are never despawned").into_inner()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.slots().map(|slot| (slot, self.get(slot)))
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(usize, &mut T)) {
        for slot in self.slots() {
            visit(slot, self.get_mut(slot));
        }
    }
}
