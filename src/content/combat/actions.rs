//! Actions: what a skill, an item, a shot or a trigger does, once.

use crate::content::reader::{Fields, Node};
use crate::content::{Id, Look, Shot, Sound, StageAction, Ticks, Vocabulary};

/// The id of a list of actions in the [`Vocabulary`], so that it can be copied and nested.
pub type Actions = Id<Vec<Action>>;

/// One thing that is done once, as an entry of a `Then` list in the data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Heal(f32),
    Mana(f32),
    Time {
        seconds: f32,
    },
    Gold(u32),
    /// A multiple of the player's attack.
    Damage(f32),
    /// So much damage at each pulse.
    Burn {
        damage: f32,
        lasts: Ticks,
    },
    /// Slows, then freezes.
    Chill {
        slowed: Ticks,
        frozen: Ticks,
    },
    Push {
        tiles_per_s: f32,
    },
    ClearBullets {
        radius: f32,
    },
    Area {
        radius: f32,
        then: Actions,
        look: Option<Look>,
        sound: Option<Id<Sound>>,
    },
    Chain {
        jumps: u32,
        reach: f32,
        then: Actions,
    },
    Shoot(Shot),
    /// The monster fires this at the player.
    Backlash(Shot),
    Boost {
        what: Boosted,
        times: f32,
        lasts: Ticks,
    },
    /// Nothing can hit the player for so long.
    Shield(Ticks),
    /// Pays from the clock, if that leaves a second on it, and only then goes on.
    Spend {
        price: Ticks,
        then: Option<Actions>,
    },
    /// Adds to the hourglass.
    Sand {
        seconds: f32,
    },
    /// Clears the hostile bullets round a point so far ahead, and does `then` at each, back the way that it came.
    Deflect {
        radius: f32,
        ahead: f32,
        then: Actions,
    },
    /// The clock runs backward for so long.
    Reverse(Ticks),
    /// So many more boons are picked when the stage ends.
    Gift(u32),
    /// Monsters ring the player, as from a chest.
    Ambush,
    /// Hits that are taken for the player in this stage.
    Guard(u32),
    /// Only a layout's rules have these.
    Stage(StageAction),
}

named! {
    /// What can be raised for a while.
    pub enum Boosted { Attack, FireRate, WalkSpeed }
}

impl Action {
    /// The actions that it leads to.
    pub fn then(&self) -> Option<Actions> {
        match *self {
            Self::Area { then, .. } | Self::Chain { then, .. } | Self::Deflect { then, .. } => Some(then),
            Self::Spend { then, .. } | Self::Shoot(Shot { then, .. }) => then,
            _ => None,
        }
    }
}

impl ActionReader for Vocabulary {
    fn vocabulary(&self) -> &Vocabulary {
        self
    }

    fn keep(&mut self, actions: Vec<Action>) -> Actions {
        self.actions.push(String::new(), actions)
    }
}

/// Reads lists of actions, and keeps them: the shared files' in the [`Vocabulary`], and a layout's with its stage.
pub(in crate::content) trait ActionReader: Sized {
    /// What may follow `Do` here, besides what may anywhere.
    const MORE_VERBS: &[&str] = &[];

    fn vocabulary(&self) -> &Vocabulary;

    fn keep(&mut self, actions: Vec<Action>) -> Actions;

    /// One of those, which may stand for several.
    fn other_actions(&mut self, _verb: &str, _fields: &Fields) -> Vec<Action> {
        Vec::new()
    }

    fn read_actions(&mut self, list: Node) -> Actions {
        let actions =
            list.one_or_more().into_iter().flat_map(|node| node.object(|fields| self.action(fields))).collect();
        self.keep(actions)
    }

    fn action(&mut self, fields: &Fields) -> Vec<Action> {
        const VERBS: [&str; 22] = [
            "Heal",
            "Mana",
            "Time",
            "Gold",
            "Damage",
            "Burn",
            "Chill",
            "Push",
            "ClearBullets",
            "Area",
            "Chain",
            "Shoot",
            "Backlash",
            "Boost",
            "Shield",
            "Spend",
            "Sand",
            "Deflect",
            "Reverse",
            "Gift",
            "Ambush",
            "Guard",
        ];
        let amount = |most: f32| fields.need("Amount").number(0.0..=most);
        let lasting = |key| fields.need(key).seconds(0.0..=30.0);
        let radius = || fields.need("Radius").number(0.1..=30.0);
        let verbs = Vec::from_iter(VERBS.iter().chain(Self::MORE_VERBS).map(|&verb| (verb, verb)));
        let Some(verb) = fields.need("Do").one_of(&verbs) else { return Vec::new() };
        let action = match verb {
            "Heal" => Action::Heal(amount(10_000.0)),
            "Mana" => Action::Mana(amount(10_000.0)),
            "Time" => Action::Time { seconds: fields.need("Seconds").number(0.0..=60.0) },
            "Gold" => Action::Gold(fields.need("Amount").whole(0..=10_000)),
            "Damage" => Action::Damage(amount(100.0)),
            "Burn" => Action::Burn { damage: amount(100.0), lasts: lasting("Seconds") },
            "Chill" => Action::Chill { slowed: lasting("Slowed"), frozen: lasting("Frozen") },
            "Push" => Action::Push { tiles_per_s: amount(40.0) },
            "ClearBullets" => Action::ClearBullets { radius: radius() },
            "Area" => Action::Area {
                radius: radius(),
                then: self.read_actions(fields.need("Then")),
                look: fields.get("Look").map(|node| self.vocabulary().look(node)),
                sound: self.vocabulary().sound(fields),
            },
            "Chain" => Action::Chain {
                jumps: fields.need("Jumps").whole(1..=10),
                reach: radius(),
                then: self.read_actions(fields.need("Then")),
            },
            "Boost" => Action::Boost {
                what: fields.need("Raises").choice(Boosted::NAMES),
                times: fields.need("Times").number(1.0..=3.0),
                lasts: lasting("Seconds"),
            },
            "Shield" => Action::Shield(lasting("Seconds")),
            "Spend" => Action::Spend {
                price: fields.need("Seconds").seconds(0.05..=60.0),
                then: fields.get("Then").map(|node| self.read_actions(node)),
            },
            "Sand" => Action::Sand { seconds: fields.need("Seconds").number(0.0..=60.0) },
            "Deflect" => Action::Deflect {
                radius: radius(),
                ahead: fields.number_or("Ahead", 0.0..=10.0, 0.0),
                then: self.read_actions(fields.need("Then")),
            },
            "Reverse" => Action::Reverse(lasting("Seconds")),
            "Gift" => Action::Gift(fields.need("Amount").whole(1..=3)),
            "Ambush" => Action::Ambush,
            "Guard" => Action::Guard(fields.need("Amount").whole(1..=2)),
            "Backlash" => Action::Backlash(Shot::read(fields, self)),
            "Shoot" => Action::Shoot(Shot::read(fields, self)),
            verb => return self.other_actions(verb, fields),
        };
        vec![action]
    }
}
