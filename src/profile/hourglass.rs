//! What sand buys between stages, and the record of how the clock went.

use serde::{Deserialize, Serialize};

use super::{Answer, Character, Loadout};
use crate::content::{Content, TICKS_PER_SECOND, Ticks, seconds};

/// Of boons or new offers in one run. No play comes near it, but a save can be edited.
pub(crate) const MOST_BOUGHT: u32 = 1000;

/// Something that sand buys.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Purchase {
    /// One more pick.
    Boon,
    /// Other boons to pick from.
    NewOffer,
    Health,
}

impl Purchase {
    /// `None` if the rules have no hourglass.
    pub fn price(self, loadout: &Loadout, content: &Content) -> Option<Ticks> {
        content.rules.hourglass.as_ref().map(|hourglass| match self {
            Purchase::Boon => hourglass.boon_price + hourglass.boon_price_rise * loadout.bought_boons,
            Purchase::NewOffer => hourglass.offer_price,
            Purchase::Health => hourglass.health_price,
        })
    }
}

impl Loadout {
    /// Why this cannot be bought, if it cannot.
    pub(crate) fn obstacle_to(&self, purchase: Purchase, content: &Content) -> Option<Answer> {
        let left = content.level_up.boons.ids().filter(|&boon| self.may_be_offered(boon, content)).count();
        let owed = self.boons_owed(content) as usize;
        match purchase {
            Purchase::Boon if left <= owed => Some(Answer::CannotDoThat),
            Purchase::NewOffer if owed == 0 || left <= content.level_up.choices => Some(Answer::CannotDoThat),
            Purchase::Health if self.health >= 1.0 => Some(Answer::FullHealth),
            _ => purchase.price(self, content).is_none_or(|price| price > self.sand).then_some(Answer::NotEnoughSand),
        }
    }

    pub fn buy(&mut self, purchase: Purchase, content: &Content) -> Answer {
        if let Some(refusal) = self.obstacle_to(purchase, content) {
            return refusal;
        }
        self.sand -= purchase.price(self, content).unwrap_or(0);
        match purchase {
            Purchase::Boon => self.bought_boons += 1,
            Purchase::NewOffer => self.new_offers += 1,
            Purchase::Health => {
                self.health = (self.health + content.rules.hourglass.as_ref().map_or(0.0, |rules| rules.heals)).min(1.0)
            }
        }
        Answer::Poured
    }
}

impl Character {
    pub(super) fn buy_with_sand(&mut self, purchase: Purchase, content: &Content) -> Answer {
        let mut loadout = self.loadout(content);
        let Some(run) = self.run.as_mut().filter(|run| !run.entered) else { return Answer::CannotDoThat };
        let answer = loadout.buy(purchase, content);
        if !answer.is_refusal() {
            (run.sand, run.bought_boons, run.new_offers) = (loadout.sand, loadout.bought_boons, loadout.new_offers);
            self.health = (loadout.health * f64::from(self.most_health(content))).round() as u32;
        }
        answer
    }
}

/// One stage's clock after each second, in tenths. Below zero, it is the sand that was keeping it going.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub struct ClockTrace(pub Vec<i16>);

impl ClockTrace {
    /// To be told of every tick.
    pub(crate) fn note(&mut self, played: Ticks, left: Ticks, sand: Ticks) {
        let tenths = if left > 0 { seconds(left) * 10.0 } else { seconds(sand) * -10.0 };
        self.0.truncate(played.div_ceil(TICKS_PER_SECOND) as usize);
        self.0.push(tenths.round() as i16);
    }
}

// As text, so that a save does not take a line for each second.
impl From<String> for ClockTrace {
    fn from(text: String) -> Self {
        Self(text.split(' ').filter_map(|number| number.parse().ok()).collect())
    }
}

impl From<ClockTrace> for String {
    fn from(trace: ClockTrace) -> Self {
        Vec::from_iter(trace.0.iter().map(i16::to_string)).join(" ")
    }
}
