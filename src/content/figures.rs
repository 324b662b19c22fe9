//! Effects as a player reads them: "Health +10". The words come from the data, so they never fall behind it.

use super::{Change, Effect, Rules, ShotPart, Stat};
use crate::text::{Lang, Phrase};

/// To one decimal place, with its sign.
fn signed(number: f32) -> String {
    format!("{:+}", (number * 10.0).round() / 10.0)
}

impl Change {
    /// `percent_each` is what adding 1 is worth, for something that is told in percent.
    fn amount(self, percent_each: Option<f32>) -> Option<String> {
        let added = (self.add != 0.0).then(|| match percent_each {
            Some(each) => format!("{}%", signed((self.add * each).round())),
            None => signed(self.add),
        });
        let times = (self.times != 1.0).then(|| format!("{}%", signed(((self.times - 1.0) * 100.0).round())));
        added.into_iter().chain(times).reduce(|added, times| format!("{added}, {times}"))
    }
}

impl Effect {
    /// How much it changes. `None` for a trigger, and where a number would tell her nothing.
    pub fn amount(&self, rules: &Rules) -> Option<String> {
        match *self {
            Effect::Trigger(_) | Effect::Stat(Stat::Dash | Stat::Warp, _) | Effect::Shot(ShotPart::Homing, _) => None,
            Effect::Stat(Stat::WalkSpeed, change) => change.amount(Some(100.0 / rules.player.walk_tiles_per_s)),
            Effect::Stat(Stat::Critical | Stat::StaminaRefill, change) => change.amount(Some(1.0)),
            Effect::Stat(stat, change) => change.amount((stat as usize >= Stat::DrawTime as usize).then_some(100.0)),
            Effect::Shot(_, change) => change.amount(None),
        }
    }

    /// What it changes and by how much, or how often it goes off if that is not every time.
    pub fn figure(&self, rules: &Rules, lang: Lang) -> Option<String> {
        let name = match *self {
            Effect::Stat(stat, _) => lang.about("figure", stat.name())?,
            Effect::Shot(part, _) => lang.about("figure-shot", part.name())?,
            Effect::Trigger(trigger) if trigger.chance < 1.0 => {
                return Some(lang.say(&Phrase::new("figure-chance").with("percent", (trigger.chance * 100.0).round())));
            }
            Effect::Trigger(_) => return None,
        };
        Some(format!("{name} {}", self.amount(rules)?))
    }
}
