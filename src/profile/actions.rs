//! Shopping, resting and handling the inventory. Every attempt gets its answer, and a refusal changes nothing.

use super::{Character, Learnt, Order, Purchase, SKILL_SLOTS};
use crate::content::{Beast, Charm, Class, Content, Curse, Firing, Gear, Good, Id, Skill, Soul, Upgrade, Vow, Ware};
use crate::text::Lang;

/// A number is a slot of the inventory, or for `Buy` a place among the goods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CharacterAction {
    Buy(usize),
    Sell(usize),
    Equip(usize),
    Unequip(usize),
    Use(usize),
    /// Reads a scroll, giving up the skill in another slot for it.
    Relearn {
        slot: usize,
        forget: usize,
    },
    Drop(usize),
    Sort(Order, Lang),
    Rest,
    Improve(Id<Upgrade>),
    ResetGallery,
    /// These five are chosen in town, and hold for a whole run.
    Swear(Id<Vow>),
    HardPlanets(bool),
    Bear(Id<Curse>, bool),
    TakeSoul(Option<Id<Soul>>),
    Become(Id<Class>),
    Summon(Id<Beast>),
    /// By its place among those on offer.
    TakeBoon(usize),
    /// By its place among the blacksmith's.
    BuyArms(usize),
    Forge(Id<Gear<Firing>>),
    Offer(Id<Upgrade>),
    BuySoul(Id<Soul>),
    RaiseSoul(Id<Soul>),
    BuyCharm(Id<Charm>),
    /// Between stages.
    BuyWithSand(Purchase),
    /// By its place in the camp's stock.
    BuyAtCamp(usize),
}

/// What came of a [`CharacterAction`]: what was done, or why it was refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Bought,
    Sold(u32),
    Equipped,
    Unequipped,
    Drank,
    Learnt,
    Dropped,
    Sorted,
    Rested,
    Improved,
    Refunded,
    Chosen,
    Offered,
    Forged,
    Cursed,
    Blessed,
    Became,
    Befriended,
    /// Sand was paid.
    Poured,
    /// From here on, refusals.
    TopLevel,
    NotEnoughShards,
    NotHers,
    NotCaught,
    Locked,
    NotEnoughMemories,
    NothingToRefund,
    AlreadyOwned,
    NotEnoughGold,
    NotOnSale,
    NoRoom,
    NotWanted,
    FullHealth,
    OnlyInAStage,
    NotInAStage,
    NotReady,
    Mastered,
    SkillsFull,
    CannotDoThat,
    NotEnoughSand,
}

impl Answer {
    pub fn is_refusal(self) -> bool {
        use Answer::*;
        !matches!(
            self,
            Bought
                | Sold(_)
                | Equipped
                | Unequipped
                | Drank
                | Learnt
                | Dropped
                | Sorted
                | Rested
                | Improved
                | Refunded
                | Chosen
                | Offered
                | Forged
                | Cursed
                | Blessed
                | Became
                | Befriended
                | Poured
        )
    }

    pub fn message(self) -> &'static str {
        match self {
            Answer::Bought => "answer-bought",
            Answer::Sold(_) => "answer-sold",
            Answer::Equipped => "answer-equipped",
            Answer::Unequipped => "answer-unequipped",
            Answer::Drank => "answer-drank",
            Answer::Learnt => "answer-learnt",
            Answer::Dropped => "answer-dropped",
            Answer::Sorted => "answer-sorted",
            Answer::Rested => "answer-rested",
            Answer::Improved => "answer-improved",
            Answer::Refunded => "answer-refunded",
            Answer::Chosen | Answer::Cursed | Answer::Blessed => "answer-chosen",
            Answer::Poured => "answer-poured",
            Answer::NotEnoughSand => "answer-not-enough-sand",
            Answer::Became => "answer-became",
            Answer::Befriended => "answer-befriended",
            Answer::Offered => "answer-offered",
            Answer::Forged => "answer-forged",
            Answer::NotEnoughShards => "answer-not-enough-shards",
            Answer::NotHers => "answer-not-hers",
            Answer::NotCaught => "answer-not-caught",
            Answer::Locked => "answer-locked",
            Answer::TopLevel => "answer-top-level",
            Answer::NotEnoughMemories => "answer-not-enough-memories",
            Answer::NothingToRefund => "answer-nothing-to-refund",
            Answer::AlreadyOwned => "answer-already-owned",
            Answer::NotEnoughGold => "answer-not-enough-gold",
            Answer::NotOnSale => "answer-not-on-sale",
            Answer::NoRoom => "answer-no-room",
            Answer::NotWanted => "answer-not-wanted",
            Answer::FullHealth => "answer-full-health",
            Answer::OnlyInAStage => "answer-only-in-a-stage",
            Answer::NotInAStage => "answer-not-in-a-stage",
            Answer::NotReady => "answer-not-ready",
            Answer::Mastered => "answer-mastered",
            Answer::SkillsFull => "answer-skills-full",
            Answer::CannotDoThat => "answer-cannot",
        }
    }
}

impl CharacterAction {
    /// The slot of the inventory that it works on.
    pub fn slot(self) -> Option<usize> {
        match self {
            CharacterAction::Sell(slot)
            | CharacterAction::Equip(slot)
            | CharacterAction::Unequip(slot)
            | CharacterAction::Use(slot)
            | CharacterAction::Relearn { slot, .. }
            | CharacterAction::Drop(slot) => Some(slot),
            _ => None,
        }
    }
}

fn either(attempt: Result<Answer, Answer>) -> Answer {
    attempt.unwrap_or_else(|refusal| refusal)
}

impl Character {
    pub fn attempt(&mut self, action: CharacterAction, content: &Content) -> Answer {
        let stack = action.slot().and_then(|slot| self.inventory.stacks().get(slot));
        match (action, stack.and_then(|stack| stack.ware(content))) {
            (CharacterAction::Buy(index), _) => {
                content.town.goods.get(index).map_or(Answer::CannotDoThat, |good| self.buy(good, content))
            }
            (CharacterAction::BuyArms(index), _) => {
                content.town.arms.get(index).map_or(Answer::CannotDoThat, |good| self.buy(good, content))
            }
            (CharacterAction::Forge(weapon), _) => either(self.forge(weapon, content)),
            (CharacterAction::Offer(upgrade), _) => either(self.spirit.offer(upgrade, content)),
            (CharacterAction::BuySoul(soul), _) if self.run.is_none() => either(self.spirit.buy_soul(soul, content)),
            (CharacterAction::RaiseSoul(soul), _) => either(self.spirit.raise_soul(soul, content)),
            (CharacterAction::BuyCharm(charm), _) => either(self.spirit.buy_charm(charm, content)),
            (CharacterAction::TakeSoul(soul), _) if self.run.is_none() => self.spirit.take_soul(soul, content),
            (CharacterAction::Bear(curse, borne), _) if self.run.is_none() => self.spirit.bear(curse, borne, content),
            (CharacterAction::Become(class), _) if self.run.is_none() => self.change_class(class, content),
            (CharacterAction::Summon(beast), _) => self.journal.choose_summon(beast, content),
            (CharacterAction::BuyWithSand(purchase), _) => self.buy_with_sand(purchase, content),
            (CharacterAction::BuyAtCamp(index), _) => self.buy_at_camp(index, content),
            (CharacterAction::TakeBoon(index), _) => self.take_boon(index, content),

            (CharacterAction::Rest, _) => self.rest(content),
            (CharacterAction::Improve(upgrade), _) => self.improve(upgrade, content),
            (CharacterAction::ResetGallery, _) => self.reset_gallery(content),
            (CharacterAction::Swear(vow), _) if self.run.is_none() => {
                self.painter.vow = content.rules.vows.name(vow).to_owned();
                Answer::Chosen
            }
            (CharacterAction::HardPlanets(hard), _) if self.run.is_none() => {
                self.painter.hard_planets = hard;
                Answer::Chosen
            }
            (CharacterAction::Sort(order, lang), _) => {
                self.inventory.sort(order, lang, content);
                Answer::Sorted
            }
            _ if stack.is_none() => Answer::CannotDoThat,
            (CharacterAction::Drop(slot), _) => {
                self.inventory.take_one(slot);
                Answer::Dropped
            }
            (CharacterAction::Sell(slot), ware) => {
                let Some(gold) = ware.and_then(|ware| content.town.offer_for(ware)) else { return Answer::NotWanted };
                self.inventory.take_one(slot);
                self.gold = self.gold.saturating_add(gold);
                Answer::Sold(gold)
            }
            (CharacterAction::Equip(slot), Some(ware)) if ware.is_gear() => {
                let mut held = self.loadout(content);
                self.inventory.wear(slot, true, content);
                if let (Ware::Weapon(weapon), Some(run)) = (ware, &mut self.run) {
                    held.take_up(weapon, content);
                    (run.lent_weapon, run.spare_weapon) =
                        (None, held.spare.map(|spare| content.weapons.all.name(spare).to_owned()));
                }
                Answer::Equipped
            }
            (CharacterAction::Unequip(slot), Some(ware)) if ware.is_gear() => {
                self.inventory.wear(slot, false, content);
                Answer::Unequipped
            }
            (CharacterAction::Use(slot), Some(ware)) if !ware.is_gear() => self.consume(slot, ware, None, content),
            (CharacterAction::Relearn { slot, forget }, Some(ware)) if !ware.is_gear() => {
                self.consume(slot, ware, Some(forget), content)
            }
            _ => Answer::CannotDoThat,
        }
    }

    /// Why the character cannot buy this, if she cannot.
    pub fn obstacle(&self, good: &Good, content: &Content) -> Option<Answer> {
        [
            (good.ware.is_gear() && self.inventory.count(good.ware.id(content)) > 0, Answer::AlreadyOwned),
            (!self.has_unlocked(good, content), Answer::NotOnSale),
            (self.gold < good.price, Answer::NotEnoughGold),
            (!self.inventory.has_room_for(good.ware, content), Answer::NoRoom),
        ]
        .into_iter()
        .find_map(|(holds, answer)| holds.then_some(answer))
    }

    fn buy(&mut self, good: &Good, content: &Content) -> Answer {
        self.obstacle(good, content).unwrap_or_else(|| {
            self.gold -= good.price;
            self.inventory.add(good.ware, content);
            Answer::Bought
        })
    }

    fn change_class(&mut self, class: Id<Class>, content: &Content) -> Answer {
        if self.lock_on(class, content).is_some() {
            return Answer::Locked;
        }
        // The same share of the character's health, rounded down, so that changing back and forth never heals.
        let share = f64::from(self.health) / f64::from(self.most_health(content));
        self.class = content.classes.name(class).to_owned();
        self.health = ((f64::from(self.most_health(content)) * share.min(1.0)) as u32).max(1);
        Answer::Became
    }

    fn rest(&mut self, content: &Content) -> Answer {
        let Some(change) = self.gold.checked_sub(content.town.inn_price) else { return Answer::NotEnoughGold };
        if self.health >= self.most_health(content) {
            return Answer::FullHealth;
        }
        (self.gold, self.health) = (change, self.most_health(content));
        Answer::Rested
    }

    fn consume(&mut self, slot: usize, ware: Ware, forget: Option<usize>, content: &Content) -> Answer {
        let heals = ware.restores(content).0.round() as u32;
        let most = self.most_health(content);
        let answer = match ware.teaches(content) {
            Some(skill) => self.learn(skill, forget, content),
            None if heals == 0 => Answer::OnlyInAStage,
            None if self.health >= most => Answer::FullHealth,
            None => {
                self.health = (self.health + heals).min(most);
                Answer::Drank
            }
        };
        if !answer.is_refusal() {
            self.inventory.take_one(slot);
        }
        answer
    }

    fn learn(&mut self, skill: Id<Skill>, forget: Option<usize>, content: &Content) -> Answer {
        let fresh = Learnt { id: content.skills.name(skill).to_owned(), level: 1 };
        match self.skills.iter().position(|learnt| learnt.id == fresh.id) {
            Some(known) if self.skills[known].level >= content.skills[skill].top_level() => return Answer::Mastered,
            Some(known) => self.skills[known].level += 1,
            None if self.skills.len() < SKILL_SLOTS => self.skills.push(fresh),
            None => match forget.and_then(|slot| self.skills.get_mut(slot)) {
                Some(old) => *old = fresh,
                None => return Answer::SkillsFull,
            },
        }
        Answer::Learnt
    }
}
