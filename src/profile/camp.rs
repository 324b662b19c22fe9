//! What the pedlar has at a camp besides the shop's goods. It differs at each, and lasts for the run.

use rand::seq::SliceRandom;

use super::{Answer, Character};
use crate::content::{Content, Ingredient};
use crate::map::{Stream, dice};

/// A weapon or a boon on sale at a camp.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CampGood {
    pub what: Ingredient,
    pub price: u32,
}

impl Character {
    /// Empty in the village. The run's seed decides, and what she has bought here is not replaced.
    pub fn camp_stock(&self, content: &Content) -> Vec<CampGood> {
        let loadout = self.loadout(content);
        let (Some(rules), Some(run)) = (&content.rules.routes.camp, &self.run) else { return Vec::new() };
        let Some(route) = &run.route else { return Vec::new() };
        let dice = &mut dice(loadout.seed_of_lap(run.seed) ^ u64::from(run.stage) << 40, Stream::Stalls);
        let (mut weapons, mut boons) =
            (Vec::from_iter(content.weapons.all.ids()), Vec::from_iter(content.level_up.boons.ids()));
        weapons.shuffle(dice);
        boons.shuffle(dice);
        weapons.retain(|&weapon| loadout.weapons_to_find(content).any(|other| other == weapon));
        boons.retain(|&boon| loadout.may_be_offered(boon, content));
        let weapons =
            weapons.into_iter().map(|id| CampGood { what: Ingredient::Weapon(id), price: rules.weapon_price });
        let boons = boons.into_iter().map(|id| CampGood { what: Ingredient::Boon(id), price: rules.boon_price });
        let unless = |is_bought: bool, count: usize| if is_bought { 0 } else { count };
        (weapons.take(unless(route.has_bought_weapon, rules.weapons)))
            .chain(boons.take(unless(route.has_bought_boon, rules.boons)))
            .collect()
    }

    pub(super) fn buy_at_camp(&mut self, index: usize, content: &Content) -> Answer {
        let is_between_stages = self.run.as_ref().is_some_and(|run| !run.entered);
        let Some(good) = self.camp_stock(content).get(index).copied().filter(|_| is_between_stages) else {
            return Answer::CannotDoThat;
        };
        let Some(change) = self.gold.checked_sub(good.price) else { return Answer::NotEnoughGold };
        let (mut loadout, most) = (self.loadout(content), self.most_health(content));
        let Some(run) = &mut self.run else { return Answer::CannotDoThat };
        let route = run.route.get_or_insert_default();
        match good.what {
            Ingredient::Weapon(weapon) => {
                loadout.take_up(weapon, content);
                let name = |weapon| content.weapons.all.name(weapon).to_owned();
                (run.lent_weapon, run.spare_weapon) = (Some(name(weapon)), loadout.spare.map(name));
                route.has_bought_weapon = true;
            }
            Ingredient::Boon(boon) => {
                run.boons.push(content.level_up.boons.name(boon).to_owned());
                (run.gifts, route.has_bought_boon) = (loadout.gifts + 1, true);
            }
        }
        self.gold = change;
        self.health = self.health.saturating_add(self.most_health(content).saturating_sub(most));
        Answer::Bought
    }
}
