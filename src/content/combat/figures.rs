//! Effects as a player reads them: "Health +10". The words come from the data, so they never fall behind it.

use crate::content::{Action, Actions, Change, Content, Effect, Moment, Rules, ShotPart, Stat, Trigger, seconds};
use crate::text::{Lang, Phrase, percentage, tenths};

fn signed(number: f32) -> String {
    format!("{:+}", tenths(number))
}

impl Change {
    /// `percent_each` is what adding 1 is worth, for something that is told in percent.
    fn amount(self, percent_each: Option<f32>) -> Option<String> {
        let added = (self.add != 0.0).then(|| match percent_each {
            Some(each) => format!("{}%", signed((self.add * each).round())),
            None => signed(self.add),
        });
        let times = (self.times != 1.0).then(|| format!("{}%", signed(percentage(self.times - 1.0))));
        added.into_iter().chain(times).reduce(|added, times| format!("{added}, {times}"))
    }
}

impl Effect {
    /// How much it changes. `None` for a trigger, and where a number would tell the player nothing.
    pub fn amount(&self, rules: &Rules) -> Option<String> {
        match *self {
            Effect::Trigger(_)
            | Effect::Stat(Stat::Dash | Stat::Warp | Stat::Grounded | Stat::Darkness | Stat::Wind, _)
            | Effect::Shot(ShotPart::Homing, _) => None,
            Effect::Stat(Stat::WalkSpeed, change) => change.amount(Some(100.0 / rules.player.walk_tiles_per_s)),
            Effect::Stat(Stat::Critical | Stat::StaminaRefill | Stat::Elites, change) => change.amount(Some(1.0)),
            Effect::Stat(stat, change) => change.amount((stat as usize >= Stat::DrawTime as usize).then_some(100.0)),
            Effect::Shot(_, change) => change.amount(None),
            Effect::ScaledStat(stat, change, _) => Effect::Stat(stat, change).amount(rules),
            Effect::ScaledShot(part, change, _) => Effect::Shot(part, change).amount(rules),
        }
    }

    /// What it changes and by how much. For a trigger: how often, if not every time, and then what it does.
    pub fn figures(&self, content: &Content, lang: Lang) -> Vec<String> {
        let mut lines = self.figures_of_one_step(content, lang);
        lines.extend(self.scale().and_then(|scale| lang.about("figure-per", scale.name())));
        lines
    }

    fn figures_of_one_step(&self, content: &Content, lang: Lang) -> Vec<String> {
        let name = match *self {
            Effect::Stat(stat, _) | Effect::ScaledStat(stat, ..) => lang.about("figure", stat.name()),
            Effect::Shot(part, _) | Effect::ScaledShot(part, ..) => lang.about("figure-shot", part.name()),
            Effect::Trigger(trigger) => {
                return trigger.figures(content, lang).iter().map(|line| lang.say(line)).collect();
            }
        };
        Vec::from_iter(name.zip(self.amount(&content.rules)).map(|(name, amount)| format!("{name} {amount}")))
    }
}

impl Trigger {
    fn figures(self, content: &Content, lang: Lang) -> Vec<Phrase> {
        let every = if self.on == Moment::Second { "figure-every-seconds" } else { "figure-every" };
        let every = (self.every > 1).then(|| Phrase::new(every).with("count", self.every));
        let chance = (self.chance < 1.0).then(|| Phrase::new("figure-chance").with("percent", percentage(self.chance)));
        every.into_iter().chain(chance).chain(figures_of(self.actions, content, lang)).collect()
    }
}

fn figures_of(actions: Actions, content: &Content, lang: Lang) -> Vec<Phrase> {
    let mut lines = Vec::new();
    let lasting = |key, ticks| Phrase::new(key).with("seconds", tenths(seconds(ticks)));
    for &action in &content.vocabulary.actions[actions] {
        lines.extend(match action {
            Action::Heal(amount) => Some(Phrase::new("figure-heals").with("amount", tenths(amount))),
            Action::Mana(amount) => Some(Phrase::new("figure-gives-mana").with("amount", tenths(amount))),
            Action::Gold(amount) => Some(Phrase::new("figure-gives-gold").with("amount", amount)),
            Action::Time { seconds } => Some(Phrase::new("figure-gives-time").with("seconds", tenths(seconds))),
            Action::Damage(times) => Some(Phrase::new("figure-strikes").with("percent", percentage(times))),
            Action::Burn { lasts, .. } => Some(lasting("figure-burns", lasts)),
            Action::Chill { slowed, frozen } => {
                Some(lasting("figure-chills", frozen).with("slowed", tenths(seconds(slowed))))
            }
            Action::ClearBullets { radius } => Some(Phrase::new("figure-clears").with("tiles", tenths(radius))),
            Action::Chain { jumps, .. } => Some(Phrase::new("figure-leaps").with("count", jumps)),
            Action::Shoot(shot) => {
                Some(Phrase::new("figure-shoots").with("count", shot.count).with("percent", percentage(shot.damage)))
            }
            Action::Backlash(shot) => Some(Phrase::new("figure-backlash").with("count", shot.count)),
            Action::Boost { what, times, lasts } => lang.about("figure", what.name()).map(|name| {
                lasting("figure-boosts", lasts).with("name", name).with("percent", signed(percentage(times - 1.0)))
            }),
            Action::Shield(lasts) => Some(lasting("figure-shields", lasts)),
            Action::Spend { price, .. } => Some(lasting("figure-spends", price)),
            Action::Sand { seconds } => Some(Phrase::new("figure-gives-sand").with("seconds", tenths(seconds))),
            Action::Reverse(lasts) => Some(lasting("figure-reverses", lasts)),
            Action::Gift(count) => Some(Phrase::new("figure-gift").with("count", count)),
            Action::Guard(count) => Some(Phrase::new("figure-guards").with("count", count)),
            Action::Push { .. } | Action::Area { .. } | Action::Deflect { .. } | Action::Ambush | Action::Stage(_) => {
                None
            }
        });
        if let Action::Area { then, .. }
        | Action::Deflect { then, .. }
        | Action::Chain { then, .. }
        | Action::Spend { then: Some(then), .. } = action
        {
            lines.extend(figures_of(then, content, lang));
        }
    }
    lines
}
