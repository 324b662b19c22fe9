//! What a character owns. Things are kept by id, so one that this data does not know is kept too.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::character::MOST_COUNTED;
use crate::content::{Content, Stat, Ware};
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Inventory(Vec<Stack>);

/// What is in one slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub id: String,
    pub count: u32,
    #[serde(default)]
    pub worn: bool,
}

/// What an [`Inventory`] can be sorted by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Name,
    NameLength,
    Equipped,
    Attack,
    Defence,
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Name, Self::NameLength, Self::Equipped, Self::Attack, Self::Defence];
}

impl Stack {
    pub fn ware(&self, content: &Content) -> Option<Ware> {
        Ware::named(&self.id, content)
    }

    pub fn title(&self, lang: Lang) -> String {
        lang.name("item", &self.id)
    }
}

impl Inventory {
    pub fn stacks(&self) -> &[Stack] {
        &self.0
    }

    pub fn count(&self, id: &str) -> u32 {
        self.0.iter().filter(|stack| stack.id == id).map(|stack| stack.count).sum()
    }

    pub fn slot_of(&self, id: &str) -> Option<usize> {
        self.0.iter().rposition(|stack| stack.id == id)
    }

    pub fn worn(&self, content: &Content) -> Vec<Ware> {
        self.0.iter().filter(|stack| stack.worn).filter_map(|stack| stack.ware(content)).collect()
    }

    fn open_stack(&self, ware: Ware, content: &Content) -> Option<usize> {
        self.0
            .iter()
            .position(|stack| !ware.is_gear() && stack.id == ware.id(content) && stack.count < content.town.stack)
    }

    pub fn has_room_for(&self, ware: Ware, content: &Content) -> bool {
        self.0.len() < content.town.slots || self.open_stack(ware, content).is_some()
    }

    /// Returns its slot. It is never refused, so a potion carried out of a stage is not lost to a full inventory.
    pub fn add(&mut self, ware: Ware, content: &Content) -> usize {
        let heap = self.slot_of(ware.id(content)).filter(|_| !ware.is_gear() && self.0.len() >= content.town.slots);
        let slot = self.open_stack(ware, content).or(heap).unwrap_or_else(|| {
            self.0.push(Stack { id: ware.id(content).to_owned(), count: 0, worn: false });
            self.0.len() - 1
        });
        self.0[slot].count = (self.0[slot].count + 1).min(MOST_COUNTED);
        slot
    }

    pub(super) fn take_one(&mut self, slot: usize) {
        self.0[slot].count -= 1;
        self.0.retain(|stack| stack.count > 0);
    }

    /// Puts on what is in a slot, in place of what it replaces; or takes it off.
    pub(super) fn wear(&mut self, slot: usize, worn: bool, content: &Content) {
        let Some(ware) = self.0[slot].ware(content).filter(|ware| ware.is_gear()) else { return };
        for stack in &mut self.0 {
            stack.worn &= !(worn && stack.ware(content).is_some_and(|other| other.replaces(ware)));
        }
        self.0[slot].worn = worn;
    }

    /// The most comes first, and ties go by name.
    pub(super) fn sort(&mut self, order: Order, lang: Lang, content: &Content) {
        self.0.sort_by_cached_key(|stack| {
            let bonus = |stat| stack.ware(content).map_or(0, |ware| (ware.bonus(stat, content) * 100.0) as i64);
            let rank = match order {
                Order::Name => 0,
                Order::NameLength => stack.title(lang).chars().count() as i64,
                Order::Equipped => stack.worn.into(),
                Order::Attack => bonus(Stat::Attack),
                Order::Defence => bonus(Stat::Defence),
            };
            (Reverse(rank), stack.title(lang).to_lowercase())
        });
    }
}
