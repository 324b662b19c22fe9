//! How a bot spends its gold, by the character actions that the shop's screen offers.

use crate::content::{Content, Effect, Stat, Ware};
use crate::profile::{Answer, Character, CharacterAction};

/// Takes the first boon on offer. Buys and wears the best gear in the shop that it can afford, and health, guardians and leaps
/// at the gallery; then fills its belt with health potions, then reads a scroll.
pub fn shop(character: &mut Character, content: &Content) {
    while character.attempt(CharacterAction::TakeBoon(0), content) == Answer::Blessed {}
    let worth = |ware: Ware| ware.bonus(Stat::Attack, content) + ware.bonus(Stat::Defence, content);
    let mut gear: Vec<Ware> = content.town.goods.iter().map(|good| good.ware).filter(|ware| ware.is_gear()).collect();
    gear.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    let loadout = character.loadout(content);
    let lent = loadout.weapon_is_lent.then_some(Ware::Weapon(loadout.weapon));
    for ware in gear {
        let is_better = character
            .inventory
            .worn(content)
            .into_iter()
            .chain(lent)
            .all(|worn| !worn.replaces(ware) || worth(worn) < worth(ware));
        if let Some(slot) = is_better
            .then(|| character.inventory.slot_of(ware.id(content)).or_else(|| buy(character, ware, content)))
            .flatten()
        {
            character.attempt(CharacterAction::Equip(slot), content);
        }
    }
    let upgrades = &content.gallery.upgrades;
    for upgrade in upgrades.ids().filter(|&id| {
        upgrades[id]
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Stat(Stat::Hp | Stat::Guardians | Stat::Dash | Stat::Warp, _)))
    }) {
        while character.attempt(CharacterAction::Improve(upgrade), content) == Answer::Improved {}
    }
    let potion = Ware::Item(content.items.potions[0]);
    while character.inventory.count(potion.id(content)) < content.rules.player.most_potions
        && buy(character, potion, content).is_some()
    {}
    let scroll = content.town.goods.iter().map(|good| good.ware).find(|ware| ware.teaches(content).is_some());
    if let Some(slot) =
        scroll.filter(|_| character.skills.is_empty()).and_then(|scroll| buy(character, scroll, content))
    {
        character.attempt(CharacterAction::Use(slot), content);
    }
}

/// The slot that it is in, if it was bought.
fn buy(character: &mut Character, ware: Ware, content: &Content) -> Option<usize> {
    let index = content.town.goods.iter().position(|good| good.ware == ware)?;
    (character.attempt(CharacterAction::Buy(index), content) == Answer::Bought)
        .then(|| character.inventory.slot_of(ware.id(content)))?
}
