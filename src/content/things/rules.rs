//! One entry of a layout's `Rules`: when, and what is then done.

use super::{Mechanisms, Names};
use crate::content::reader::{Fields, Node, fold};
use crate::content::{Action, ActionReader, Actions, Content, Id, Sound, ThingKind, Ticks, Vocabulary};
use crate::text::Phrase;

/// What `Dead` calls the boss, and `Thing` the exit.
pub const BOSS: &str = "boss";
pub const EXIT: &str = "exit";
const MOST_ACTIONS: usize = 32;

/// It acts at the moment that all of its conditions come to hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rule {
    pub when: Vec<Condition>,
    pub then: Actions,
    /// It acts each time that they do, and not only the first.
    pub repeats: bool,
}

/// A key of a [`Rule`]'s `When`. Things and groups are named by their places in the [`Mechanisms`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Condition {
    /// It is pressed, entered, held, open or broken, as its kind has it.
    Thing(usize),
    Dead(usize),
    BossDead,
    Pieces(u32),
    Time(Ticks),
    ClockBelow(Ticks),
    /// The boss has reached this one, counted from 1.
    Phase(u32),
}

/// An [`Action`] on the stage itself. Things, groups and lines are named by their places in the [`Mechanisms`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum StageAction {
    /// With no time, it stays so.
    Work {
        thing: usize,
        opens: bool,
        lasts: Ticks,
    },
    /// Lets the exit open once all else that it asks for is done, or holds it shut.
    Exit {
        opens: bool,
    },
    Spawn(usize),
    Say(usize),
    Play(Id<Sound>),
    Win,
    Lose,
}

impl Condition {
    /// The keys that name things, each with the kinds that it may name.
    pub(crate) const OF_THINGS: [(&str, &[ThingKind]); 5] = [
        ("Pressed", &[ThingKind::Switch]),
        ("Entered", &[ThingKind::Zone]),
        ("Holds", &[ThingKind::Key]),
        ("Opened", &[ThingKind::Gate, ThingKind::Lock, ThingKind::Chest, ThingKind::Bargain]),
        ("Broken", &[ThingKind::Barrel, ThingKind::CrackedWall]),
    ];
}

/// Reads the rules of one layout.
pub(super) struct RuleReader<'a> {
    pub content: &'a Content,
    pub names: &'a Names,
    pub mechanisms: &'a mut Mechanisms,
}

impl RuleReader<'_> {
    pub fn read(&mut self, fields: &Fields) -> Rule {
        let when = fields.need("When").object(|fields| self.conditions(fields));
        let list = fields.need("Then");
        let then = self.read_actions(list);
        let actions = self.mechanisms.actions(then, self.content).to_vec();
        if actions.len() > MOST_ACTIONS {
            list.error(Phrase::new("problem-too-many").with("limit", MOST_ACTIONS));
        }
        let needs_monster = |action: &Action| {
            matches!(
                action,
                Action::Damage(_)
                    | Action::Burn { .. }
                    | Action::Chill { .. }
                    | Action::Push { .. }
                    | Action::Backlash(_)
            )
        };
        if actions.iter().any(needs_monster) {
            list.warn(Phrase::new("problem-needs-monster"));
        }
        // A timed door can be tried again: its switch comes up as it shuts.
        let time_of =
            |action: &Action| if let Action::Stage(StageAction::Work { lasts, .. }) = action { *lasts } else { 0 };
        let time = actions.iter().map(time_of).max().unwrap_or(0);
        for condition in &when {
            if let &Condition::Thing(index) = condition
                && let Some(switch) = self.mechanisms.things.get_mut(index)
                && switch.kind == ThingKind::Switch
                && switch.tuning.lasts == 0
            {
                switch.tuning.lasts = time;
            }
        }
        Rule { when, then, repeats: fields.get("Repeats").map_or(time > 0, Node::flag) }
    }

    fn conditions(&mut self, fields: &Fields) -> Vec<Condition> {
        let each = |key| fields.get(key).map(Node::one_or_more).unwrap_or_default();
        let (mut when, mut is_asked) = (Vec::new(), false);
        for (key, kinds) in Condition::OF_THINGS {
            is_asked |= fields.get(key).is_some();
            let named =
                each(key).into_iter().filter_map(|node| self.names.find(node, |kind| kinds.contains(&kind), &[]));
            when.extend(named.map(Condition::Thing));
        }
        for node in each("Dead") {
            when.push(if fold(&node.text()) == BOSS { Condition::BossDead } else { Condition::Dead(self.group(node)) });
        }
        when.extend(fields.get("Pieces").map(|node| Condition::Pieces(node.whole(1..=9))));
        when.extend(fields.get("Time").map(|node| Condition::Time(node.seconds(0.0..=600.0))));
        when.extend(fields.get("ClockBelow").map(|node| Condition::ClockBelow(node.seconds(0.5..=600.0))));
        when.extend(fields.get("Phase").map(|node| Condition::Phase(node.whole(1..=99))));
        if when.is_empty() && !is_asked {
            fields.node.error(Phrase::new("problem-when"));
        }
        when
    }

    fn work(&self, node: Node, opens: bool, lasts: Ticks) -> Option<StageAction> {
        if node.as_text().is_some_and(|name| fold(name) == EXIT) {
            return Some(StageAction::Exit { opens });
        }
        let thing = self.names.find(node, if opens { ThingKind::can_open } else { ThingKind::can_shut }, &[EXIT])?;
        let goes_back = self.mechanisms.things.get(thing).is_some_and(|thing| thing.kind.can_shut());
        Some(StageAction::Work { thing, opens, lasts: if goes_back { lasts } else { 0 } })
    }

    /// Whether any monster is in it is checked once the monster file has been read.
    fn group(&mut self, node: Node) -> usize {
        let (name, groups) = (fold(&node.text()), &mut self.mechanisms.groups);
        groups.iter().position(|known| *known == name).unwrap_or_else(|| {
            groups.push(name);
            groups.len() - 1
        })
    }
}

impl ActionReader for RuleReader<'_> {
    const MORE_VERBS: &'static [&'static str] = &["Open", "Shut", "Spawn", "Say", "Play", "Win", "Lose"];

    fn vocabulary(&self) -> &Vocabulary {
        &self.content.vocabulary
    }

    fn keep(&mut self, actions: Vec<Action>) -> Actions {
        self.mechanisms.actions.push(actions);
        Id::at(self.content.vocabulary.actions.ids().len() + self.mechanisms.actions.len() - 1)
    }

    fn other_actions(&mut self, verb: &str, fields: &Fields) -> Vec<Action> {
        let action = match verb {
            "Spawn" => StageAction::Spawn(self.group(fields.need("Group"))),
            "Say" => {
                self.mechanisms.lines.push(fields.need("Text").text());
                StageAction::Say(self.mechanisms.lines.len() - 1)
            }
            "Play" => StageAction::Play(self.content.vocabulary.sounds.pick(fields.need("Sound"))),
            "Win" => StageAction::Win,
            "Lose" => StageAction::Lose,
            _ => {
                let (things, opens) = (fields.need("Thing").one_or_more(), verb == "Open");
                let lasts = fields.seconds_or_zero("Seconds", 0.0..=600.0);
                let actions = Vec::from_iter(things.into_iter().filter_map(|node| self.work(node, opens, lasts)));
                if actions.iter().any(|action| !matches!(action, StageAction::Work { lasts: 1.., .. })) && lasts > 0 {
                    fields.warn_if_set("Seconds", "problem-stays-open");
                }
                return actions.into_iter().map(Action::Stage).collect();
            }
        };
        vec![Action::Stage(action)]
    }
}
