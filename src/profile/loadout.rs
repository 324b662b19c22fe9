//! What the player enters a stage with.

use super::Leg;

use crate::content::{
    Beast, Boon, Charm, Class, Content, Curse, Dungeon, Effect, Family, Firing, Gear, Id, LAST_RUN, Skill, Soul, Stat,
    Stats, Table, Ticks, Upgrade, Vow,
};
use crate::map::{Stream, dice};

pub const SKILL_SLOTS: usize = 3;
pub const TOP_LEVEL: u32 = 999;
pub const MOST_XP: u32 = 10_000_000;

/// All that a stage is told of the character and the run, as ids into the loaded data.
#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub dungeon: Id<Dungeon>,
    pub class: Id<Class>,
    pub level: u32,
    pub vow: Id<Vow>,
    pub hard_planets: bool,
    pub curses: Vec<Id<Curse>>,
    /// The level of each of the gallery's upgrades, of the shrine's, and of each weapon, in their orders.
    pub upgrades: Vec<u32>,
    pub offerings: Vec<u32>,
    pub forged: Vec<u32>,
    pub weapon: Id<Gear<Firing>>,
    pub armour: Option<Id<Gear>>,
    /// With its level, from 1.
    pub soul: Option<(Id<Soul>, u32)>,
    pub charms: Vec<Id<Charm>>,
    /// `None` until the player has learnt to capture.
    pub caught: Option<Vec<Id<Beast>>>,
    pub summon: Option<Id<Beast>>,
    pub skills: [Option<Known>; SKILL_SLOTS],
    /// These four are of the run so far. A boon is here once for each time that it was taken.
    pub boons: Vec<Id<Boon>>,
    pub xp: u32,
    pub cleared: u32,
    pub revived: u32,
    /// By [`crate::content::Potion`].
    pub potions: [u32; 2],
    /// A share of the most that the player can have.
    pub health: f64,
    /// The seconds kept from this run's exits.
    pub sand: Ticks,
    /// Boons that were paid for, and so used up no XP level.
    pub bought_boons: u32,
    /// New offers bought since a boon was last picked.
    pub new_offers: u32,
    /// `weapon` came from a bargain, and is the character's only for this run.
    pub weapon_is_lent: bool,
    /// The clock's pace in percent, which the Gentle clock setting lowers.
    pub gentle_clock: u32,
    /// The weapon on her back.
    pub spare: Option<Id<Gear<Firing>>>,
    /// Boons that were given, and so used up no XP level; and the family that a door has promised the next offer is of.
    pub gifts: u32,
    pub promised: Option<Family>,
    /// Which of the character's runs this is. Entries that are `FromRun` a later one are not met with.
    pub run: u32,
    /// Set in a run that takes the routes. Once she is through a door, it is the stage beyond.
    pub leg: Option<Leg>,
}

/// A skill in one of the player's slots, with its level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    pub skill: Id<Skill>,
    /// From 1.
    pub level: u32,
}

impl Loadout {
    pub fn fresh(content: &Content) -> Self {
        Self {
            dungeon: Id::default(),
            class: content.town.first_class,
            level: 1,
            vow: Id::default(),
            hard_planets: false,
            curses: Vec::new(),
            upgrades: vec![0; content.gallery.upgrades.ids().len()],
            offerings: vec![0; content.shrine.upgrades.ids().len()],
            forged: vec![0; content.weapons.all.ids().len()],
            weapon: content.weapons.usual,
            armour: Some(content.items.usual_armour),
            soul: None,
            charms: Vec::new(),
            caught: None,
            summon: None,
            skills: [None; SKILL_SLOTS],
            boons: Vec::new(),
            xp: 0,
            cleared: 0,
            revived: 0,
            potions: [0; 2],
            health: 1.0,
            sand: 0,
            bought_boons: 0,
            new_offers: 0,
            weapon_is_lent: false,
            gentle_clock: 100,
            spare: None,
            gifts: 0,
            promised: None,
            run: LAST_RUN,
            leg: None,
        }
    }

    /// The same for everyone on one day: a class, a weapon and a soul that the seed picks.
    pub fn daily(seed: u64, content: &Content) -> Self {
        use rand::seq::IteratorRandom;
        let fresh = Self::fresh(content);
        let dice = &mut dice(seed, Stream::Daily);
        let weapon = content.weapons.all.ids().filter(|&weapon| weapon != content.weapons.unarmed).choose(dice);
        Self {
            class: content.classes.ids().choose(dice).unwrap_or(fresh.class),
            weapon: weapon.unwrap_or(fresh.weapon),
            soul: content.souls.ids().choose(dice).map(|soul| (soul, 1)),
            potions: [content.rules.player.most_potions.min(2), 0],
            ..fresh
        }
    }

    /// Of everything that the player has.
    pub fn effects(&self, content: &Content) -> Vec<Effect> {
        self.effects_in(Vec::new(), content)
    }

    /// Like [`Self::effects`], in the memory of an earlier list.
    pub fn effects_in(&self, mut all: Vec<Effect>, content: &Content) -> Vec<Effect> {
        let player = &content.rules.player;
        all.clear();
        let mut add = |effects: &[Effect], times: u32| (0..times).for_each(|_| all.extend_from_slice(effects));
        add(&player.traits, 1);
        add(&content.classes[self.class].effects, 1);
        add(&player.per_level, self.level - 1);
        add(&player.per_stage_cleared, self.cleared);
        let upgrades: [(&Table<Upgrade>, _); 2] =
            [(&content.gallery.upgrades, &self.upgrades), (&content.shrine.upgrades, &self.offerings)];
        for (table, levels) in upgrades {
            table.ids().zip(levels).for_each(|(id, &level)| add(&table[id].effects, level));
        }
        add(&content.weapons.all[self.weapon].effects, 1);
        add(&content.weapons.forge_effects, self.forged[self.weapon.index() as usize]);
        self.armour.into_iter().for_each(|armour| add(&content.items.armours[armour].effects, 1));
        for known in self.skills.iter().flatten() {
            let skill = &content.skills[known.skill];
            add(&skill.mastery, (known.level >= skill.top_level()).into());
        }
        self.soul.into_iter().for_each(|(soul, level)| add(&content.souls[soul].effects, level));
        self.charms.iter().for_each(|&charm| add(&content.gumiho.charms[charm].effects, 1));
        self.curses.iter().for_each(|&curse| add(&content.curses[curse].effects, 1));
        self.boons.iter().for_each(|&boon| add(&content.level_up.boons[boon].effects, 1));
        self.synergies(content).for_each(|id| add(&content.level_up.synergies[id].effects, 1));
        if let Some(leg) = self.leg {
            add(&content.rules.routes.per_stage_cleared, self.cleared);
            add(&content.rules.routes.per_lap, leg.lap);
            leg.twist.into_iter().for_each(|twist| add(&content.rules.twists[twist].effects, 1));
        }
        let caught = self.caught.as_ref().map_or(0, Vec::len) as u32;
        content.bestiary.rewards.iter().for_each(|reward| add(&reward.effects, (caught >= reward.caught).into()));
        all
    }

    pub fn stats(&self, content: &Content) -> Stats {
        Self::stats_under(&self.effects(content), content)
    }

    pub fn stats_under(effects: &[Effect], content: &Content) -> Stats {
        let base = content.rules.player.stats;
        Stats {
            hp: Stat::Hp.under(effects, base.hp).max(1.0),
            mp: Stat::Mp.under(effects, base.mp),
            attack: Stat::Attack.under(effects, base.attack),
            defence: Stat::Defence.under(effects, base.defence),
            agility: Stat::Agility.under(effects, base.agility).min(100.0),
        }
    }

    /// Takes a weapon in hand. The one that she held goes on her back if there is room, and is otherwise left.
    pub fn take_up(&mut self, weapon: Id<Gear<Firing>>, content: &Content) {
        let has_room = self.spare.is_none_or(|spare| spare == weapon);
        if content.weapons.carries_two && has_room && weapon != self.weapon {
            self.spare = Some(self.weapon).filter(|&held| held != content.weapons.unarmed);
        }
        self.weapon = weapon;
    }

    /// Those that she may find: open to her, not already hers, and near the better of hers in attack.
    pub(crate) fn weapons_to_find<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Gear<Firing>>> + 'a {
        let weapons = &content.weapons;
        let attack = |weapon| Stat::Attack.under(&weapons.all[weapon].effects, 0.0);
        let best = self.spare.map_or(0.0, attack).max(attack(self.weapon));
        let step = content.rules.bargains.as_ref().map_or(0.0, |bargains| bargains.weapon_step);
        // With two to carry, one that is a little weaker is still worth having.
        let least = if weapons.carries_two { -step } else { 0.0 };
        weapons.all.ids().filter(move |&weapon| {
            ![Some(self.weapon), self.spare, Some(weapons.unarmed), Some(weapons.usual)].contains(&Some(weapon))
                && weapons.all[weapon].kind.first_run <= self.run
                && (least..=step).contains(&(attack(weapon) - best))
        })
    }

    /// What the player's vow and her curses multiply score and shards by.
    pub fn bonus(&self, content: &Content) -> f32 {
        let curses: f32 = self.curses.iter().map(|&curse| content.curses[curse].bonus).sum();
        content.rules.vows[self.vow].bonus * (1.0 + curses)
    }
}
