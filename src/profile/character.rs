//! A character: all that a save holds. docs/saves.md gives the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{
    Guide, Inventory, Journal, Journey, Known, Loadout, MOST_BOUGHT, MOST_XP, SKILL_SLOTS, SkyProgress, Spirit,
    TOP_LEVEL,
};
use crate::content::{Class, Content, Counter, Dungeon, Family, Good, Id, SiteKind, Stats, Ware};
use crate::text::{is_unprintable, tenths};

/// In characters.
pub const LONGEST_NAME: usize = 16;
/// Of wins, expeditions, clears or things in a slot. Play stops counting here, since a save with more is refused.
pub(super) const MOST_COUNTED: u32 = 1_000_000;

/// One saved character and all her progress. She names data by its text ids, so she outlasts changes to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub class: String,
    pub level: u32,
    /// Dungeon clears since the last level.
    pub clears: u32,
    pub gold: u32,
    pub health: u32,
    pub inventory: Inventory,
    /// These last until the end of the run, or of the next one if they were read in town.
    pub skills: Vec<Learnt>,
    /// Runs won, and expeditions earned and not yet used, by dungeon.
    pub wins: BTreeMap<String, u32>,
    pub expeditions: BTreeMap<String, u32>,
    pub seconds_played: u32,
    /// Seeds the next roll of a reward or an expedition, so that loading again does not roll again.
    pub luck: u32,
    pub run: Option<Journey>,
    #[serde(default)]
    pub painter: SkyProgress,
    #[serde(default)]
    pub spirit: Spirit,
    #[serde(default)]
    pub journal: Journal,
    #[serde(default = "Guide::of_older_save")]
    pub guide: Guide,
    /// What defeats should have taken from her, and she had already spent.
    #[serde(default)]
    pub debt: u32,
}

/// A skill and its level, as a save keeps them. [`Known`] is the form that a stage uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learnt {
    pub id: String,
    pub level: u32,
}

impl Character {
    pub fn new(name: &str, luck: u32, content: &Content) -> Self {
        let town = &content.town;
        let mut inventory = Inventory::default();
        for &(ware, worn) in &town.first_wares {
            let slot = inventory.add(ware, content);
            inventory.wear(slot, worn, content);
        }
        let mut character = Self {
            name: Self::tidy_name(name),
            class: content.classes.name(town.first_class).to_owned(),
            level: 1,
            clears: 0,
            gold: town.first_gold,
            health: 0,
            inventory,
            skills: Vec::new(),
            wins: BTreeMap::new(),
            expeditions: BTreeMap::new(),
            seconds_played: 0,
            luck,
            run: None,
            painter: SkyProgress::default(),
            spirit: Spirit::default(),
            journal: Journal::default(),
            guide: Guide::default(),
            debt: 0,
        };
        character.health = character.most_health(content);
        character
    }

    /// A new character who owns and wears just what a loadout has.
    pub fn with_loadout(loadout: &Loadout, luck: u32, content: &Content) -> Self {
        let mut character =
            Self { level: loadout.level, inventory: Inventory::default(), ..Self::new("", luck, content) };
        let weapon = (loadout.weapon != content.weapons.unarmed).then_some(Ware::Weapon(loadout.weapon));
        loadout.spare.into_iter().for_each(|spare| _ = character.inventory.add(Ware::Weapon(spare), content));
        for ware in loadout.armour.map(Ware::Armour).into_iter().chain(weapon) {
            let slot = character.inventory.add(ware, content);
            character.inventory.wear(slot, true, content);
        }
        character.class = content.classes.name(loadout.class).to_owned();
        (character.painter, character.spirit) = (SkyProgress::of(loadout, content), Spirit::of(loadout, content));
        (character.journal, character.guide.skipped) = (Journal::of(loadout, content), loadout.caught.is_some());
        character.follow([0; 2], loadout, content);
        character
    }

    /// One line, with each Hangul syllable in one piece.
    pub fn tidy_name(typed: &str) -> String {
        typed.trim().nfc().filter(|&letter| !is_unprintable(letter)).take(LONGEST_NAME).collect()
    }

    /// False for figures that play cannot reach, which a save edited by hand may have.
    pub fn is_sound(&self) -> bool {
        let stacks = self.inventory.stacks();
        let is_short = |text: &str| text.chars().count() <= 300;
        (1..=TOP_LEVEL).contains(&self.level)
            && [&self.name, &self.class].into_iter().all(|text| is_short(text))
            && stacks.len() <= 100
            && stacks.iter().all(|stack| (1..=MOST_COUNTED).contains(&stack.count) && is_short(&stack.id))
            && self.skills.len() <= SKILL_SLOTS
            && self.run.iter().flat_map(|run| &run.campaign).all(|progress| progress.own_skills.len() <= SKILL_SLOTS)
            && self
                .wins
                .values()
                .chain(self.expeditions.values())
                .chain([&self.clears])
                .all(|&count| count <= MOST_COUNTED)
            && self.wins.len().max(self.expeditions.len()) <= 1000
            && self.run.as_ref().is_none_or(|run| {
                run.times.len() <= 10_000
                    && run.boons.len() <= 1000
                    && run.guest.as_deref().is_none_or(Self::is_sound)
                    && run
                        .route
                        .as_ref()
                        .is_none_or(|route| route.last_skills.len() <= SKILL_SLOTS && route.behind.len() <= 10_000)
                    && run.times.iter().all(|&ticks| ticks <= 10_000_000)
            })
    }

    /// Her class, her gear and all that she has bought for good.
    fn own_loadout(&self, content: &Content) -> Loadout {
        let mut loadout =
            Loadout { level: self.level, weapon: content.weapons.unarmed, armour: None, ..Loadout::fresh(content) };
        (loadout.class, loadout.run) = (self.class_id(content), self.run_number(content));
        self.painter.equip(&mut loadout, content);
        self.spirit.equip(&mut loadout, content);
        self.bring_beasts(&mut loadout, content);
        for ware in self.inventory.worn(content) {
            match ware {
                Ware::Weapon(weapon) => loadout.weapon = weapon,
                Ware::Armour(armour) => loadout.armour = Some(armour),
                Ware::Item(_) => {}
            }
        }
        // Until the run has changed that, the dearest of the others in her bag is on her back.
        let owned = content.town.goods.iter().chain(&content.town.arms).filter_map(|good| match good.ware {
            Ware::Weapon(weapon) if weapon != loadout.weapon && self.has_weapon(weapon, content) => {
                Some((good.price, weapon))
            }
            _ => None,
        });
        let spare = owned.max_by_key(|(price, _)| *price).map(|(_, weapon)| weapon);
        Loadout { spare: spare.filter(|_| content.weapons.carries_two), ..loadout }
    }

    /// What the character would enter a stage with.
    pub fn loadout(&self, content: &Content) -> Loadout {
        let mut loadout = self.kit(content).unwrap_or_else(|| self.own_loadout(content));
        if let Some(run) = &self.run {
            run.host_terms.iter().for_each(|terms| terms.impose(&mut loadout, content));
            for boon in run.boons.iter().filter_map(|name| content.level_up.boons.find(name)) {
                if loadout.may_take(boon, content) {
                    loadout.boons.push(boon);
                }
            }
            let earlier = run.route.as_ref().map_or(0, |route| route.cleared_before.min(1000));
            loadout.cleared = (run.times.len() as u32 + earlier).min(10_000);
            loadout.leg = run.route.as_ref().and_then(|route| route.leg(run.stage, content));
            loadout.gifts = run.gifts.min(MOST_BOUGHT);
            let promised = Family::NAMES.iter().find(|(name, _)| Some(*name) == run.promised.as_deref());
            loadout.promised = promised.map(|(_, family)| *family);
            (loadout.xp, loadout.revived) = (run.xp.min(MOST_XP), run.revived.min(9));
            loadout.sand = run.sand.min(content.rules.hourglass.as_ref().map_or(0, |hourglass| hourglass.most));
            (loadout.bought_boons, loadout.new_offers) =
                (run.bought_boons.min(MOST_BOUGHT), run.new_offers.min(MOST_BOUGHT));
        }
        loadout.dungeon =
            self.run.as_ref().and_then(|run| content.rules.dungeons.find(&run.dungeon)).unwrap_or_default();
        if let Some(lent) = self.run.as_ref().and_then(|run| content.weapons.all.find(run.lent_weapon.as_ref()?)) {
            (loadout.weapon, loadout.weapon_is_lent) = (lent, true);
        }
        let found = self.run.as_ref().and_then(|run| content.weapons.all.find(run.spare_weapon.as_ref()?));
        loadout.spare = found.or(loadout.spare).filter(|&spare| spare != loadout.weapon && content.weapons.carries_two);
        for (slot, learnt) in loadout.skills.iter_mut().zip(&self.skills) {
            *slot = content
                .skills
                .find(&learnt.id)
                .map(|skill| Known { skill, level: learnt.level.clamp(1, content.skills[skill].top_level()) });
        }
        loadout.potions = content
            .items
            .potions
            .map(|potion| self.inventory.count(content.items.all.name(potion)).min(content.rules.player.most_potions));
        loadout.health = (f64::from(self.health) / f64::from(loadout.stats(content).hp)).min(1.0);
        loadout
    }

    /// Takes on what a stage has done to the character's health, skills, XP, boons, sand and potions.
    /// `belt` is the potions that she had before.
    pub fn follow(&mut self, belt: [u32; 2], now: &Loadout, content: &Content) {
        self.health = ((now.health * f64::from(now.stats(content).hp)).round() as u32).max(1);
        if let Some(run) = &mut self.run {
            (run.xp, run.revived) = (now.xp, now.revived);
            (run.sand, run.bought_boons) = (now.sand, now.bought_boons);
            let absent = run.lent_weapon.take().filter(|name| content.weapons.all.find(name).is_none());
            run.lent_weapon = now.weapon_is_lent.then(|| content.weapons.all.name(now.weapon).to_owned()).or(absent);
            let absent = run.spare_weapon.take().filter(|name| content.weapons.all.find(name).is_none());
            run.spare_weapon = now.spare.map(|spare| content.weapons.all.name(spare).to_owned()).or(absent);
            (run.gifts, run.promised) = (now.gifts, now.promised.map(|family| family.name().to_owned()));
            run.route.iter_mut().zip(now.leg).for_each(|(route, leg)| route.follow(leg, content));
            for &boon in &now.boons {
                let boons = &content.level_up.boons;
                let had = run.boons.iter().filter(|name| boons.find(name) == Some(boon)).count();
                run.boons.extend((had < now.times_taken(boon) as usize).then(|| boons.name(boon).to_owned()));
            }
            self.journal.raise(Counter::MostBoons, run.boons.len() as u32);
        }
        let learnt = |known: &Known| Learnt { id: content.skills.name(known.skill).to_owned(), level: known.level };
        // One from a pack that is gone keeps its slot until another needs it.
        let absent = self.skills.iter().filter(|learnt| content.skills.find(&learnt.id).is_none()).cloned();
        self.skills = now.skills.iter().flatten().map(learnt).chain(absent).take(SKILL_SLOTS).collect();
        for ((potion, had), has) in content.items.potions.into_iter().zip(belt).zip(now.potions) {
            for _ in had..has {
                self.inventory.add(Ware::Item(potion), content);
            }
            for _ in has..had {
                if let Some(slot) = self.inventory.slot_of(content.items.all.name(potion)) {
                    self.inventory.take_one(slot);
                }
            }
        }
    }

    /// A class that this data does not know plays as a new character's.
    pub fn class_id(&self, content: &Content) -> Id<Class> {
        content.classes.find(&self.class).unwrap_or(content.town.first_class)
    }

    pub fn stats(&self, content: &Content) -> Stats {
        self.loadout(content).stats(content)
    }

    pub fn most_health(&self, content: &Content) -> u32 {
        self.stats(content).hp.round() as u32
    }

    /// What a save says, or the most that she can have if it says more.
    pub(crate) fn health_now(&self, content: &Content) -> u32 {
        self.health.min(self.most_health(content))
    }

    /// Attack and defence: each as a whole, and the part of that which is from gear.
    pub(crate) fn rating_parts(&self, content: &Content) -> [[f32; 2]; 2] {
        let bare = Loadout { weapon: content.weapons.unarmed, armour: None, ..self.loadout(content) }.stats(content);
        let whole = self.stats(content);
        [(whole.attack, bare.attack), (whole.defence, bare.defence)]
            .map(|(whole, bare)| [whole, whole - bare].map(tenths))
    }

    /// Attack and defence in short: `12 (+2)` is 12, of which 2 is from gear.
    pub fn ratings(&self, content: &Content) -> [String; 2] {
        let short =
            |[whole, gear]: [f32; 2]| if gear == 0.0 { whole.to_string() } else { format!("{whole} ({gear:+})") };
        self.rating_parts(content).map(short)
    }

    /// Where the character is while she is in no stage.
    pub(crate) fn site(&self, content: &Content) -> SiteKind {
        match &self.run {
            None => SiteKind::Village,
            Some(run) if !run.arena && run.campaign.is_none() && run.stage > content.town.dungeon_ends => {
                SiteKind::SkyCamp
            }
            Some(_) => SiteKind::Camp,
        }
    }

    /// The slot of a scroll that the character carries, and could read now.
    pub(crate) fn unread_scroll(&self, content: &Content) -> Option<usize> {
        let is_scroll =
            |slot: usize| self.inventory.stacks()[slot].ware(content).and_then(|ware| ware.teaches(content));
        (0..self.inventory.stacks().len()).find(|&slot| {
            is_scroll(slot).is_some() && !self.clone().attempt(super::CharacterAction::Use(slot), content).is_refusal()
        })
    }

    pub fn runs_won(&self) -> u32 {
        self.wins.values().sum()
    }

    pub fn has_cleared(&self, dungeon: Id<Dungeon>, content: &Content) -> bool {
        easiest_from(&self.wins, dungeon, content).is_some()
    }

    pub fn has_unlocked(&self, good: &Good, content: &Content) -> bool {
        self.run_number(content) >= good.first_run
            && self.runs_won() >= good.wins
            && good.after.is_none_or(|dungeon| self.has_cleared(dungeon, content))
    }

    /// How many expeditions the character could send to a dungeon: one earned serves there, or anywhere easier.
    pub fn expeditions_to(&self, dungeon: Id<Dungeon>, content: &Content) -> u32 {
        from(dungeon, content).filter_map(|name| self.expeditions.get(name)).sum()
    }
}

/// A dungeon's id, and those of the harder ones.
fn from(dungeon: Id<Dungeon>, content: &Content) -> impl Iterator<Item = &str> {
    let dungeons = &content.rules.dungeons;
    dungeons.ids().skip(dungeon.index() as usize).map(|id| dungeons.name(id))
}

/// The first of those whose count is not zero.
pub(super) fn easiest_from<'a>(
    counts: &BTreeMap<String, u32>,
    dungeon: Id<Dungeon>,
    content: &'a Content,
) -> Option<&'a str> {
    from(dungeon, content).find(|name| counts.get(*name).is_some_and(|&count| count > 0))
}
