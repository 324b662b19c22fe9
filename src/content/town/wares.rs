//! Anything that an inventory can hold, whichever file defines it.

use crate::content::{Action, Content, Firing, Gear, Id, Item, Items, Look, Skill, Stat, Weapons};

/// A kind of thing that an inventory can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ware {
    Item(Id<Item>),
    Weapon(Id<Gear<Firing>>),
    Armour(Id<Gear>),
}

impl Ware {
    pub fn named(id: &str, content: &Content) -> Option<Self> {
        let weapon = || content.weapons.all.find(id).map(Ware::Weapon);
        let armour = || content.items.armours.find(id).map(Ware::Armour);
        content.items.all.find(id).map(Ware::Item).or_else(weapon).or_else(armour)
    }

    pub(in crate::content) fn aliases(items: &Items, weapons: &Weapons) -> Vec<(String, Self)> {
        let loose = items.all.aliases().into_iter().map(|(name, id)| (name, Ware::Item(id)));
        let held = weapons.all.aliases().into_iter().map(|(name, id)| (name, Ware::Weapon(id)));
        loose
            .chain(held)
            .chain(items.armours.aliases().into_iter().map(|(name, id)| (name, Ware::Armour(id))))
            .collect()
    }

    pub fn id(self, content: &Content) -> &str {
        match self {
            Ware::Item(id) => content.items.all.name(id),
            Ware::Weapon(id) => content.weapons.all.name(id),
            Ware::Armour(id) => content.items.armours.name(id),
        }
    }

    pub fn icon(self, content: &Content) -> Look {
        match self {
            Ware::Item(id) => content.items.all[id].look,
            Ware::Weapon(id) => content.weapons.all[id].icon,
            Ware::Armour(id) => content.items.armours[id].icon,
        }
    }

    pub fn is_gear(self) -> bool {
        !matches!(self, Ware::Item(_))
    }

    /// Whether wearing one takes off the other.
    pub fn replaces(self, other: Self) -> bool {
        matches!((self, other), (Ware::Weapon(_), Ware::Weapon(_)) | (Ware::Armour(_), Ware::Armour(_)))
    }

    /// What wearing it adds to a stat of a new character.
    pub fn bonus(self, stat: Stat, content: &Content) -> f32 {
        let effects = match self {
            Ware::Item(_) => return 0.0,
            Ware::Weapon(id) => &content.weapons.all[id].effects,
            Ware::Armour(id) => &content.items.armours[id].effects,
        };
        let base = content.rules.player.stats.as_array().get(stat as usize).copied().unwrap_or(0.0);
        stat.under(effects, base) - base
    }

    pub fn teaches(self, content: &Content) -> Option<Id<Skill>> {
        if let Ware::Item(id) = self { content.items.all[id].teaches } else { None }
    }

    /// The health and the MP that using it gives.
    pub fn restores(self, content: &Content) -> (f32, f32) {
        let actions = if let Ware::Item(id) = self { content.items.all[id].actions } else { None };
        let actions = actions.iter().flat_map(|&actions| &content.vocabulary.actions[actions]);
        actions.fold((0.0, 0.0), |(health, mana), action| match action {
            Action::Heal(amount) => (health + amount, mana),
            Action::Mana(amount) => (health, mana + amount),
            _ => (health, mana),
        })
    }
}
