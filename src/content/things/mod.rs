//! The `Things` of a drawn layout, and the `Rules` that work them.

pub(super) mod kinds;
pub(super) mod rules;
pub(super) mod solver;
pub(super) mod tuning;

use bevy::math::IVec2;

use super::reader::{Fields, Node, fold};
use super::{Action, Actions, Content, Detail, Rule, StageAction, Thing, ThingKind};
use crate::map::{Fitting, Layout, Tile, cells_of};
use crate::text::Phrase;
use rules::{EXIT, RuleReader};

/// In one layout, or one drawn room.
pub const MOST_THINGS: usize = 128;
pub const MOST_RULES: usize = 64;
const MOST_BARGAINS: usize = 6;

/// The things and rules of all of a stage's layouts. Each layout's `fittings` say which are its own.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Mechanisms {
    pub things: Vec<Thing>,
    pub rules: Vec<Rule>,
    /// The groups of monsters that the rules name, folded.
    pub groups: Vec<String>,
    /// What the rules say.
    pub lines: Vec<String>,
    /// Their ids go on from those of the shared files.
    actions: Vec<Vec<Action>>,
}

/// The things of one layout, by the names that its locks and rules know them by.
struct Names {
    /// The place of the first among the stage's things.
    first: usize,
    all: Vec<(Option<String>, Option<ThingKind>)>,
}

/// The first so many of a list.
fn some<'a>(fields: &Fields<'a>, key: &'static str, most: usize) -> Vec<Node<'a>> {
    let mut list = fields.list(key);
    if let Some(extra) = list.get(most) {
        extra.error(Phrase::new("problem-too-many").with("limit", most));
    }
    list.truncate(most);
    list
}

impl Names {
    fn of(nodes: &[Node], first: usize) -> Self {
        let mut all: Vec<(Option<String>, _)> = Vec::new();
        for node in nodes {
            let id = node.peek("Id").and_then(|id| Some((id, id.as_text()?)));
            if let Some((node, id)) = id {
                if fold(id) == EXIT {
                    node.error(Phrase::new("problem-id-exit"));
                } else if all.iter().flat_map(|(known, _)| known).any(|known| fold(known) == fold(id)) {
                    node.error(Phrase::new("problem-repeated-id").with("id", id));
                }
            }
            let typed = node.peek("Kind").and_then(Node::as_text).map(fold);
            let kind = ThingKind::NAMES.iter().find(|(name, _)| Some(fold(name)) == typed).map(|(_, kind)| *kind);
            all.push((id.map(|(_, id)| id.to_owned()), kind));
        }
        Self { first, all }
    }

    /// The thing that a value names, which must be of a fitting kind. `also` are other names to suggest.
    fn find(&self, node: Node, fits: impl Fn(ThingKind) -> bool, also: &[&str]) -> Option<usize> {
        let typed = Some(node.text()).filter(|typed| !typed.is_empty())?;
        let Some(index) = self.all.iter().position(|(id, _)| id.as_deref().is_some_and(|id| fold(id) == fold(&typed)))
        else {
            let fitting = self.all.iter().filter(|(_, kind)| kind.is_some_and(&fits)).filter_map(|(id, _)| id.clone());
            let names = Vec::from_iter(fitting.chain(also.iter().map(|&name| name.to_owned())));
            let message =
                if names.is_empty() { Phrase::new("problem-no-such-thing") } else { Node::unknown(&typed, &names) };
            node.error(message.with("typed", typed));
            return None;
        };
        let kind = self.all[index].1?;
        if !fits(kind) {
            let kinds = Vec::from_iter(ThingKind::NAMES.iter().filter(|(_, kind)| fits(*kind)).map(|(name, _)| *name));
            node.error(
                Phrase::new("problem-thing-kind")
                    .with("typed", typed)
                    .with("kind", kind.name())
                    .with("kinds", kinds.join(", ")),
            );
        }
        fits(kind).then_some(self.first + index)
    }

    /// A lock's `Key`, which may be left out if the layout has only one.
    fn key_for(&self, lock: &Fields) -> usize {
        let keys = Vec::from_iter((0..self.all.len()).filter(|&index| self.all[index].1 == Some(ThingKind::Key)));
        match (lock.get("Key"), &keys[..]) {
            (Some(node), _) => self.find(node, |kind| kind == ThingKind::Key, &[]).unwrap_or(self.first),
            (None, [only]) => self.first + only,
            (None, _) => {
                lock.node.error(Phrase::new("problem-lock-key").with("count", keys.len()));
                self.first
            }
        }
    }
}

impl Mechanisms {
    /// A list of the shared files', or of these rules'.
    pub fn actions<'a>(&'a self, id: Actions, content: &'a Content) -> &'a [Action] {
        let shared = &content.vocabulary.actions;
        (id.index() as usize).checked_sub(shared.ids().len()).map_or_else(|| &shared[id], |own| &self.actions[own])
    }

    /// All that a list may come to do to the stage, however deep in other actions it is.
    pub fn stage_actions(&self, id: Actions, content: &Content) -> Vec<StageAction> {
        let within = |action: &Action| match *action {
            Action::Stage(action) => vec![action],
            _ => action.then().map(|then| self.stage_actions(then, content)).unwrap_or_default(),
        };
        self.actions(id, content).iter().flat_map(within).collect()
    }

    /// Whether the exit waits for one of these rules: one opens it, or one wins a stage that asks for nothing else.
    pub(crate) fn hold_the_exit<'a>(
        &self,
        rules: impl Iterator<Item = &'a Rule>,
        asks_nothing: bool,
        content: &Content,
    ) -> bool {
        let holds = |action| action == StageAction::Exit { opens: true } || asks_nothing && action == StageAction::Win;
        rules.flat_map(|rule| self.stage_actions(rule.then, content)).any(holds)
    }

    /// Reads a layout's things and rules, and notes them in its fittings. `places` must be left clear.
    pub(super) fn read(&mut self, fields: &Fields, layout: &mut Layout, places: &[IVec2], content: &Content) {
        let (things, rules) = (some(fields, "Things", MOST_THINGS), some(fields, "Rules", MOST_RULES));
        if things.is_empty() && rules.is_empty() {
            return;
        }
        let (names, first_rule) = (Names::of(&things, self.things.len()), self.rules.len());
        let (mut solid, mut bargains) = (layout.walls.map(|_| false), 0);
        for &node in &things {
            let thing = node.object(|fields| {
                // With no kind to go by, it stands in as a zone, which is in nobody's way.
                let kind = fields.need("Kind").one_of(ThingKind::NAMES).unwrap_or(ThingKind::Zone);
                Thing::read(fields, kind, &names, content)
            });
            if node.peek("Position").is_some() {
                thing.check_place(node, layout, places, &mut solid);
            }
            bargains += usize::from(matches!(thing.detail, Detail::Bargain(..)));
            if bargains > MOST_BARGAINS && matches!(thing.detail, Detail::Bargain(..)) {
                node.error(Phrase::new("problem-too-many-bargains").with("limit", MOST_BARGAINS));
            }
            let reach = if thing.kind == ThingKind::Cog { thing.tuning.radius as i32 } else { 0 };
            let areas = thing.areas().filter(|_| thing.kind != ThingKind::Zone);
            layout.fittings.taken.extend(areas.map(|area| area.inflate(reach)));
            if let Detail::Teleporter(end) = thing.detail {
                layout.fittings.links.push([thing.area.min, end]);
            }
            self.things.push(thing);
        }
        for node in rules {
            let rule = node.object(|fields| RuleReader { content, names: &names, mechanisms: self }.read(fields));
            self.rules.push(rule);
        }
        let (things, rules) = (names.first..self.things.len(), first_rule..self.rules.len());
        layout.fittings.sets.push(Fitting { things, rules, offset: IVec2::ZERO });
    }

    /// Makes solid what is so as the stage begins. Until then the layout is judged with everything open.
    pub(super) fn raise_barriers(&self, layout: &mut Layout) {
        let things = layout.fittings.sets.iter().flat_map(|set| &self.things[set.things.clone()]);
        for cell in things.filter(|thing| thing.is_solid(thing.is_open)).flat_map(|thing| cells_of(thing.area)) {
            if layout.walls.is_floor(cell) {
                layout.walls.set(cell, Tile::Barrier);
            }
        }
    }
}
