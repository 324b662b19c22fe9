//! What a bot does with its seconds: which bargains it takes, and what it buys with sand.

use super::{Level, Observation};
use crate::content::{Content, Family, Ingredient, Stage, seconds, ticks};
use crate::profile::{Answer, Character, CharacterAction, Purchase};

/// [`Policy::Stalling`] leaves the last piece on the floor until it has played so long, at most.
pub const STALL_SECONDS: f32 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Policy {
    /// Buys nothing
    Thrifty,
    /// Buys what leaves it time, and sand, to spare
    #[default]
    Balanced,
    /// Buys all that it can pay for
    Greedy,
    /// As balanced, but leaves the last piece on the floor to farm while the clock allows
    Stalling,
}

/// How well a bot plays, and what it wants.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    pub level: Level,
    pub policy: Policy,
    /// It picks boons of this family when it can. Otherwise it takes one that makes a synergy, or the first on offer.
    pub family: Option<Family>,
    /// A guest goes along, played by a bot of the same style.
    pub has_partner: bool,
}

impl From<Level> for Style {
    fn from(level: Level) -> Self {
        Self { level, policy: Policy::default(), family: None, has_partner: false }
    }
}

impl Policy {
    /// Whether the better door is worth so many tiles more, and its twist.
    pub(super) fn goes_further(self, tiles: f32, is_twisted: bool, seen: &Observation) -> bool {
        let after = seen.seconds_left + seen.seconds_of_overtime - 1.5 * tiles / seen.walk_tiles_per_s;
        match self {
            Policy::Thrifty => false,
            Policy::Greedy => after > 1.0,
            _ => after > 6.0 && (!is_twisted || seen.health > 0.6),
        }
    }

    /// Whether a bargain so many tiles away is worth its price in seconds.
    pub(super) fn goes_for(self, price: f32, heals: bool, tiles: f32, seen: &Observation) -> bool {
        let after = seen.seconds_left - price - tiles / seen.walk_tiles_per_s;
        match self {
            Policy::Thrifty => false,
            Policy::Greedy => after > 1.5 && (!heals || seen.health < 0.8),
            _ if heals => seen.health < 0.55 && tiles < 18.0 && after + seen.seconds_of_overtime > 8.0,
            _ => !seen.boss_has_come && tiles < 28.0 && after + 3.5 * seen.seconds_of_overtime > 19.0 && after > 5.0,
        }
    }
}

impl Style {
    /// Between stages, for the second seat: picks her boons and shops, and leaves the sand to the host.
    pub fn look_after_partner(self, partner: &mut Character, next: &Stage, content: &Content) {
        Self { policy: Policy::Thrifty, ..self }.spend_sand(partner, next, content);
        super::shop(partner, content);
    }

    /// Picks the boons that the character is owed, and spends her sand with the next stage's clock in mind.
    /// Returns how many of the picks were between different cards.
    pub(super) fn spend_sand(self, character: &mut Character, next: &Stage, content: &Content) -> u32 {
        let reserve = match self.policy {
            Policy::Thrifty => u32::MAX,
            Policy::Greedy => 0,
            _ => ticks(if seconds(next.map.clock) < 20.0 { 8.0 } else { 5.0 }),
        };
        let buy = |character: &mut Character, purchase: Purchase| {
            let loadout = character.loadout(content);
            purchase.price(&loadout, content).is_some_and(|price| price <= loadout.sand.saturating_sub(reserve))
                && !character.attempt(CharacterAction::BuyWithSand(purchase), content).is_refusal()
        };
        let is_hurt = character.loadout(content).health < 0.7;
        while buy(character, Purchase::Boon) {}
        if is_hurt {
            buy(character, Purchase::Health);
        }
        let mut choices = 0;
        loop {
            let (offer, loadout) = (character.boons_on_offer(content), character.loadout(content));
            // As a player would, it takes a card that says that it completes a synergy.
            let hinted =
                offer.iter().position(|&boon| loadout.would_complete(Ingredient::Boon(boon), content).is_some());
            let wanted = offer
                .iter()
                .position(|&boon| self.family.is_none() || content.level_up.boons[boon].family == self.family);
            let wanted = hinted.filter(|_| self.family.is_none()).or(wanted);
            if wanted.is_none() && buy(character, Purchase::NewOffer) {
                continue;
            }
            if character.attempt(CharacterAction::TakeBoon(wanted.unwrap_or(0)), content) != Answer::Blessed {
                return choices;
            }
            choices += u32::from(offer.len() > 1);
        }
    }
}
