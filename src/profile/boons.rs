//! Which boons a player is offered, and the synergies that hers make.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Loadout;
use crate::content::{Action, Actions, Boon, Content, Effect, Family, Id, Ingredient, Need, Synergy};
use crate::map::{Stream, dice};

/// A shot that passes through so many monsters stops at none.
const PIERCES_ALL: u32 = 10;

impl Loadout {
    pub fn times_taken(&self, boon: Id<Boon>) -> u32 {
        self.boons.iter().filter(|&&taken| taken == boon).count() as u32
    }

    pub fn boons_owed(&self, content: &Content) -> u32 {
        (content.level_up.progress(self.xp).0 + self.bought_boons + self.gifts).saturating_sub(self.boons.len() as u32)
    }

    /// Empty if none is owed. The run's seed decides, so leaving and coming back changes nothing.
    pub fn boons_on_offer(&self, seed: u64, content: &Content) -> Vec<Id<Boon>> {
        let level_up = &content.level_up;
        let dice = &mut dice(seed ^ ((self.boons.len() as u64) << 40), Stream::Boons);
        let mut deck: Vec<_> = level_up.boons.ids().collect();
        deck.shuffle(dice);
        if let Some(chances) = level_up.rarities {
            deck.sort_by_cached_key(|&boon| !dice.random_bool(chances[level_up.boons[boon].rarity as usize]));
        }
        deck.retain(|&boon| self.may_be_offered(boon, content));
        let is_promised = |&boon: &Id<Boon>| self.promised.is_some() && level_up.boons[boon].family == self.promised;
        if deck.iter().any(is_promised) {
            deck.retain(is_promised);
        }
        if deck.is_empty() || self.boons_owed(content) == 0 {
            return Vec::new();
        }
        // A new offer is the next cards of the same deck, so it repeats none until they run out.
        let passed = self.new_offers as usize * level_up.choices % deck.len();
        let favoured = self.leading_family(content);
        let is_of_family = |&&boon: &&Id<Boon>| {
            level_up.boons[boon]
                .family
                .is_some_and(|own| level_up.offers_family && favoured.is_none_or(|family| family == own))
        };
        let of_family = deck.iter().filter(is_of_family).cycle().nth(self.new_offers as usize).copied();
        deck.rotate_left(passed);
        deck.truncate(level_up.choices);
        if let Some(boon) = of_family.filter(|_| !deck.iter().any(|boon| is_of_family(&boon))) {
            let place = dice.random_range(0..deck.len());
            deck[place] = boon;
        }
        deck
    }

    /// Adds one that was picked from an offer.
    pub(crate) fn pick_boon(&mut self, boon: Id<Boon>) {
        self.boons.push(boon);
        (self.new_offers, self.promised) = (0, None);
    }

    /// It is open to her, she has room for it, and her build has a use for it.
    pub fn may_be_offered(&self, id: Id<Boon>, content: &Content) -> bool {
        let boon = &content.level_up.boons[id];
        boon.first_run <= self.run
            && self.may_take(id, content)
            && boon.needs.is_none_or(|need| self.meets(need, content))
    }

    fn meets(&self, need: Need, content: &Content) -> bool {
        let shot = content.weapons.all[self.weapon].kind.shot;
        let burns = || self.ever_does(|action| matches!(action, Action::Burn { .. }), content);
        let chills = || self.ever_does(|action| matches!(action, Action::Chill { .. }), content);
        match need {
            Need::Burn => burns(),
            Need::Chill => chills(),
            Need::Ailment => burns() || chills(),
            Need::Skill => self.skills.iter().any(Option::is_some),
            Need::SecondWeapon => self.spare.is_some(),
            Need::Bullets => !shot.flight.is_ray,
            Need::Stopping => shot.pierce < PIERCES_ALL,
        }
    }

    /// By her weapon, a skill, her soul or any trigger.
    fn ever_does(&self, is_it: fn(&Action) -> bool, content: &Content) -> bool {
        fn within(list: Actions, is_it: fn(&Action) -> bool, content: &Content) -> bool {
            let does =
                |action: &Action| is_it(action) || action.then().is_some_and(|then| within(then, is_it, content));
            content.vocabulary.actions[list].iter().any(does)
        }
        let of_effect = |effect| if let Effect::Trigger(trigger) = effect { Some(trigger.actions) } else { None };
        let skills = self.skills.iter().flatten().map(|known| content.skills[known.skill].actions);
        (self.effects(content).into_iter().filter_map(of_effect))
            .chain(skills)
            .chain(self.soul.map(|(soul, _)| content.souls[soul].actions))
            .chain(content.weapons.all[self.weapon].kind.shot.then)
            .any(|list| within(list, is_it, content))
    }

    pub fn has(&self, ingredient: Ingredient) -> bool {
        match ingredient {
            Ingredient::Boon(boon) => self.boons.contains(&boon),
            Ingredient::Weapon(weapon) => self.weapon == weapon,
        }
    }

    pub fn synergies<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Synergy>> + 'a {
        let all = &content.level_up.synergies;
        all.ids().filter(move |&id| all[id].of.iter().all(|&half| self.has(half)))
    }

    /// A synergy that she lacks only this for. A weapon on her back counts as hers.
    pub fn would_complete(&self, with: Ingredient, content: &Content) -> Option<Id<Synergy>> {
        let all = &content.level_up.synergies;
        let is_hers = |half| self.has(half) || self.spare.is_some_and(|spare| half == Ingredient::Weapon(spare));
        let completes = |&id: &Id<Synergy>| {
            let [one, other] = all[id].of;
            one == with && is_hers(other) || other == with && is_hers(one)
        };
        all.ids().find(completes).filter(|_| !is_hers(with))
    }

    pub(crate) fn may_take(&self, boon: Id<Boon>, content: &Content) -> bool {
        self.times_taken(boon) < content.level_up.boons[boon].most
    }

    /// The one that the player has most boons of. Between equals, the one added to last.
    pub(crate) fn leading_family(&self, content: &Content) -> Option<Family> {
        let families = || self.boons.iter().filter_map(|&boon| content.level_up.boons[boon].family);
        families().max_by_key(|&family| families().filter(|&other| other == family).count())
    }
}
