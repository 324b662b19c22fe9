//! What the player enters a stage with.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::content::{
    Beast, Boon, Charm, Class, Content, Curse, Dungeon, Effect, Family, Firing, Gear, Id, Skill, Soul, Stat, Stats,
    Table, Ticks, Upgrade, Vow,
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

    /// What the player's vow and her curses multiply score and shards by.
    pub fn bonus(&self, content: &Content) -> f32 {
        let curses: f32 = self.curses.iter().map(|&curse| content.curses[curse].bonus).sum();
        content.rules.vows[self.vow].bonus * (1.0 + curses)
    }

    pub fn times_taken(&self, boon: Id<Boon>) -> u32 {
        self.boons.iter().filter(|&&taken| taken == boon).count() as u32
    }

    pub fn boons_owed(&self, content: &Content) -> u32 {
        (content.level_up.progress(self.xp).0 + self.bought_boons).saturating_sub(self.boons.len() as u32)
    }

    /// Empty if none is owed. The run's seed decides, so leaving and coming back changes nothing.
    pub fn boons_on_offer(&self, seed: u64, content: &Content) -> Vec<Id<Boon>> {
        let level_up = &content.level_up;
        let dice = &mut dice(seed ^ ((self.boons.len() as u64) << 40), Stream::Boons);
        let mut deck: Vec<_> = level_up.boons.ids().collect();
        deck.shuffle(dice);
        deck.retain(|&boon| self.may_take(boon, content));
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

    pub(crate) fn may_take(&self, boon: Id<Boon>, content: &Content) -> bool {
        self.times_taken(boon) < content.level_up.boons[boon].most
    }

    /// The one that the player has most boons of. Between equals, the one added to last.
    pub(crate) fn leading_family(&self, content: &Content) -> Option<Family> {
        let families = || self.boons.iter().filter_map(|&boon| content.level_up.boons[boon].family);
        families().max_by_key(|&family| families().filter(|&other| other == family).count())
    }
}
