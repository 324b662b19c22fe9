//! A character's standing in the sky: star memories and what they bought, her vow, and her counted name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spirit::{by_name, level_in};
use super::{Answer, Character, LONGEST_NAME, Loadout};
use crate::content::{Content, Id, Upgrade, Vow};
use crate::text::shortened;

/// A character's star memories, gallery upgrades, and choices of vow and planets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkyProgress {
    pub memories: u32,
    /// Levels, by id.
    pub upgrades: BTreeMap<String, u32>,
    /// As last chosen at the gate. An id that is not known is the first vow.
    pub vow: String,
    pub hard_planets: bool,
    pub times_cast_out: u32,
}

impl SkyProgress {
    pub(super) fn of(loadout: &Loadout, content: &Content) -> Self {
        Self {
            upgrades: by_name(&content.gallery.upgrades, &loadout.upgrades),
            vow: content.rules.vows.name(loadout.vow).to_owned(),
            hard_planets: loadout.hard_planets,
            ..Self::default()
        }
    }

    pub(super) fn equip(&self, loadout: &mut Loadout, content: &Content) {
        loadout.upgrades = content.gallery.upgrades.ids().map(|id| self.level(id, content)).collect();
        (loadout.vow, loadout.hard_planets) = (self.vow(content), self.hard_planets);
    }

    pub fn vow(&self, content: &Content) -> Id<Vow> {
        content.rules.vows.find(&self.vow).unwrap_or_default()
    }

    pub fn level(&self, upgrade: Id<Upgrade>, content: &Content) -> u32 {
        let upgrades = &content.gallery.upgrades;
        level_in(&self.upgrades, upgrades, upgrade, upgrades[upgrade].costs.len())
    }

    /// Of its next level, if it has one.
    pub fn cost(&self, upgrade: Id<Upgrade>, content: &Content) -> Option<u32> {
        content.gallery.upgrades[upgrade].costs.get(self.level(upgrade, content) as usize).copied()
    }

    /// What a reset would give back.
    pub fn refund(&self, content: &Content) -> u32 {
        let upgrades = &content.gallery.upgrades;
        upgrades
            .ids()
            .filter(|&id| !upgrades[id].stays)
            .flat_map(|id| &upgrades[id].costs[..self.level(id, content) as usize])
            .sum()
    }
}

impl Character {
    /// The character's name as it is shown, which counts the times that she has been cast out.
    pub fn title(&self) -> String {
        let name = shortened(&self.name, LONGEST_NAME);
        match self.painter.times_cast_out {
            0 => name,
            times => format!("{name} {times}"),
        }
    }

    /// In this run. `None` if the character's vow sets no limit.
    pub fn retries_left(&self, content: &Content) -> Option<u32> {
        Some(
            content.rules.vows[self.vow(content)]
                .retries?
                .saturating_sub(self.run.as_ref().map_or(0, |run| run.retries)),
        )
    }

    pub(super) fn improve(&mut self, upgrade: Id<Upgrade>, content: &Content) -> Answer {
        let Some(cost) = self.painter.cost(upgrade, content) else { return Answer::TopLevel };
        let Some(left) = self.painter.memories.checked_sub(cost) else { return Answer::NotEnoughMemories };
        let (level, most) = (self.painter.level(upgrade, content), self.most_health(content));
        self.painter.upgrades.insert(content.gallery.upgrades.name(upgrade).to_owned(), level + 1);
        self.painter.memories = left;
        self.health = self.health.saturating_add(self.most_health(content).saturating_sub(most));
        Answer::Improved
    }

    pub(super) fn reset_gallery(&mut self, content: &Content) -> Answer {
        let refund = self.painter.refund(content);
        let most = self.most_health(content);
        let upgrades = &content.gallery.upgrades;
        if refund == 0 {
            return Answer::NothingToRefund;
        }
        self.painter.upgrades.retain(|id, _| upgrades.find(id).is_none_or(|id| upgrades[id].stays));
        self.painter.memories = self.painter.memories.saturating_add(refund);
        // What the upgrade added goes with it, or buying it again and again would heal the character.
        self.health = self.health.saturating_sub(most.saturating_sub(self.most_health(content))).max(1);
        Answer::Refunded
    }
}
