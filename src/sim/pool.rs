//! Entities that are made once and reused. They are reached by slot, so nothing depends on their ids.
//!
//! A pool is spawned in one go and never gains or loses a component, so it is one table, whose rows are its slots.

use std::ops::Range;

use bevy::ecs::component::Mutable;
use bevy::ecs::query::ContiguousQueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The entities of the pool of `T`, in slot order.
#[derive(Resource)]
pub struct Slots<T: Component> {
    pub entities: Vec<Entity>,
    table: QueryState<&'static T>,
}

pub fn spawn<T: Component>(world: &mut World, members: impl IntoIterator<Item = T>) {
    let entities = world.spawn_batch(members).collect();
    let table = world.query();
    world.insert_resource(Slots::<T> { entities, table });
}

pub fn all<T: Component>(world: &World) -> &[T] {
    rows(world.resource::<Slots<T>>().table.query_manual(world)).unwrap_or_default()
}

pub fn slot_mut<T: Component<Mutability = Mutable>>(world: &mut World, slot: usize) -> Option<&mut T> {
    let entity = *world.resource::<Slots<T>>().entities.get(slot)?;
    world.get_mut::<T>(entity).map(|part| part.into_inner())
}

fn rows<'w, 's, D: ContiguousQueryData>(query: Query<'w, 's, D>) -> Option<D::Contiguous<'w, 's>> {
    query.contiguous_iter_inner().ok()?.next()
}

/// A system's mutable access to the pool of `T`, by slot.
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

    pub fn all(&self) -> &[T] {
        rows(self.members.as_readonly()).unwrap_or_default()
    }

    pub fn all_mut(&mut self) -> &mut [T] {
        let rows = rows(self.members.reborrow());
        rows.map(|rows| bevy::ecs::change_detection::ContiguousMut::bypass_change_detection_split(rows).0)
            .unwrap_or_default()
    }

    pub fn get(&self, slot: usize) -> &T {
        &self.all()[slot]
    }

    pub fn get_mut(&mut self, slot: usize) -> &mut T {
        &mut self.all_mut()[slot]
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &T)> {
        self.all().iter().enumerate()
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(usize, &mut T)) {
        self.all_mut().iter_mut().enumerate().for_each(|(slot, member)| visit(slot, member));
    }
}
