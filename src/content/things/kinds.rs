//! One entry of a layout's `Things`.

use bevy::math::{IRect, IVec2, Vec2};

use super::Names;
use crate::content::reader::{Fields, Node};
use crate::content::stages::layouts::pair;
use crate::content::{Boon, Content, Firing, Gear, Id, Item, Pattern, Stall, Ticks, Tuning, ticks};
use crate::map::{Grid, Layout, cells_of};
use crate::text::Phrase;

const WIDEST: u32 = 64;
pub(super) const MOST_IN_A_CHEST: usize = 12;

named! {
    /// What a [`Thing`] is: its `Kind`.
    pub enum ThingKind {
        Gate, Switch, Key, Lock, Spikes, Turret, Barrel, CrackedWall, Conveyor, Teleporter, Sign, Chest, Bargain, Prop, Zone, Cog, Spring, Lamp,
    }
}

/// Something that a designer has put in a layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Thing {
    pub id: Option<String>,
    pub kind: ThingKind,
    /// In its layout or its room. `max` is past its last cell.
    pub area: IRect,
    /// As the stage begins. For a trap, a conveyor or a teleporter, that is at work.
    pub is_open: bool,
    pub tuning: Tuning,
    pub detail: Detail,
}

/// What only one kind of [`Thing`] has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Detail {
    None,
    /// A switch that is shot, and not stepped on.
    Target,
    /// The place of its key among the stage's things.
    Lock(usize),
    /// With no direction, it aims at the player.
    Turret(Id<Pattern>, Option<Vec2>),
    Conveyor(Vec2),
    /// 1 if it turns anticlockwise, and otherwise -1.
    Cog(f32),
    /// Its other end.
    Teleporter(IVec2),
    Sign(String),
    Chest {
        items: Vec<Id<Item>>,
        has_piece: bool,
    },
    /// With its price. A chest that holds a weapon is one that costs nothing.
    Bargain(Offer, Ticks),
    /// A prop that blocks nothing.
    Scenery,
}

/// What a placed bargain sells.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Offer {
    Boon(Id<Boon>),
    Weapon(Id<Gear<Firing>>),
    /// A share of the most that the player can have.
    Health(f32),
    Stall(Id<Stall>),
}

impl ThingKind {
    pub(crate) const DIRECTIONS: [(&str, Vec2); 4] =
        [("Right", Vec2::X), ("Left", Vec2::NEG_X), ("Up", Vec2::Y), ("Down", Vec2::NEG_Y)];

    pub(crate) fn has_size(self) -> bool {
        matches!(
            self,
            Self::Gate | Self::Lock | Self::Spikes | Self::CrackedWall | Self::Conveyor | Self::Prop | Self::Zone
        )
    }

    /// It has an `Open` key, and a rule can shut it.
    pub(crate) fn can_shut(self) -> bool {
        matches!(self, Self::Gate | Self::Spikes | Self::Turret | Self::Conveyor | Self::Teleporter | Self::Cog)
    }

    /// To open a barrel or a wall is to break it.
    pub(crate) fn can_open(self) -> bool {
        self.can_shut() || matches!(self, Self::Lock | Self::Barrel | Self::CrackedWall)
    }
}

impl Thing {
    /// Whether it blocks the way while it is open, or while it is not.
    pub fn is_solid(&self, is_open: bool) -> bool {
        match (self.kind, &self.detail) {
            (ThingKind::Gate | ThingKind::Lock | ThingKind::Barrel | ThingKind::CrackedWall, _) => !is_open,
            (ThingKind::Prop, Detail::None) | (_, Detail::Target) => true,
            _ => false,
        }
    }

    pub fn can_be_shot(&self) -> bool {
        matches!(self.kind, ThingKind::Barrel | ThingKind::CrackedWall) || matches!(self.detail, Detail::Target)
    }

    /// Its area, and a teleporter's other end.
    pub fn areas(&self) -> impl Iterator<Item = IRect> + use<> {
        let other =
            if let Detail::Teleporter(end) = self.detail { Some(IRect { min: end, max: end + 1 }) } else { None };
        [self.area].into_iter().chain(other)
    }

    pub(super) fn read(fields: &Fields, kind: ThingKind, names: &Names, content: &Content) -> Self {
        let corner = pair(fields.need("Position"));
        let size = kind.has_size().then(|| fields.get("Size")).flatten();
        let size = size.map_or(IVec2::ONE, |node| {
            IVec2::from(node.exactly("problem-pair").map(|side| side.whole(1..=WIDEST) as i32))
        });
        let detail = Detail::read(fields, kind, names, content);
        let mut usual = content.rules.things[kind as usize];
        if matches!(detail, Detail::Target) {
            usual.look = content.vocabulary.thing_look("target");
        }
        Self {
            id: fields.get("Id").map(Node::text),
            kind,
            area: IRect { min: corner, max: corner + size },
            is_open: kind.can_shut() && fields.get("Open").map_or(kind != ThingKind::Gate, Node::flag),
            tuning: usual.amended(kind, fields, &content.vocabulary),
            detail,
        }
    }

    /// Reports it if it has no floor to stand on, or is in the way of something. `solid` has what is solid so far.
    pub(super) fn check_place(&self, node: Node, layout: &Layout, places: &[IVec2], solid: &mut Grid<bool>) {
        let may_hover = matches!(self.kind, ThingKind::Gate | ThingKind::Conveyor | ThingKind::Zone)
            || matches!(self.detail, Detail::Scenery);
        for area in self.areas() {
            let mut cells = cells_of(area).filter(|&cell| layout.walls.is_floor(cell));
            let (key, cell) = if cells.clone().next().is_none() {
                ("problem-thing-in-wall", area.min)
            } else if let Some(cell) = cells.clone().find(|&cell| !may_hover && layout.is_void(cell)) {
                ("problem-thing-over-void", cell)
            } else if let Some(cell) = cells.clone().find(|cell| self.is_solid(false) && places.contains(cell)) {
                ("problem-thing-on-place", cell)
            } else if !(self.is_solid(false) || matches!(self.detail, Detail::Teleporter(_))) {
                continue;
            } else if let Some(cell) = cells.clone().find(|&cell| solid.get(cell) == Some(true)) {
                ("problem-things-overlap", cell)
            } else {
                cells.by_ref().for_each(|cell| solid.set(cell, true));
                continue;
            };
            node.error(Phrase::new(key).with("kind", self.kind.name()).with("x", cell.x).with("y", cell.y));
        }
    }
}

impl Detail {
    fn read(fields: &Fields, kind: ThingKind, names: &Names, content: &Content) -> Self {
        match kind {
            ThingKind::Switch
                if fields.get("By").is_some_and(|node| node.choice(&[("Step", false), ("Shot", true)])) =>
            {
                Self::Target
            }
            ThingKind::Lock => Self::Lock(names.key_for(fields)),
            ThingKind::Turret => {
                let pattern = fields.get("Pattern").map(|node| turret_pattern(node, content));
                Self::Turret(pattern.unwrap_or_default(), fields.get("Direction").map(direction))
            }
            ThingKind::Conveyor => Self::Conveyor(fields.need("Direction").choice(&ThingKind::DIRECTIONS)),
            ThingKind::Cog => Self::Cog(if fields.flag("Clockwise") { -1.0 } else { 1.0 }),
            ThingKind::Teleporter => Self::Teleporter(pair(fields.need("To"))),
            ThingKind::Sign => Self::Sign(fields.need("Text").text()),
            ThingKind::Chest => Self::chest(fields, content),
            ThingKind::Bargain => Self::bargain(fields, content),
            ThingKind::Prop if fields.get("Solid").is_some_and(|node| !node.flag()) => Self::Scenery,
            _ => Self::None,
        }
    }

    fn chest(fields: &Fields, content: &Content) -> Self {
        let (listed, has_piece) =
            (fields.get("Items").map(Node::one_or_more).unwrap_or_default(), fields.flag("Piece"));
        if let Some(extra) = listed.get(MOST_IN_A_CHEST) {
            extra.error(Phrase::new("problem-too-many").with("limit", MOST_IN_A_CHEST));
        }
        let items = Vec::from_iter(listed.into_iter().map(|node| content.items.all.pick(node)));
        let Some(weapon) = fields.get("Weapon") else { return Self::Chest { items, has_piece } };
        if has_piece || !items.is_empty() {
            weapon.error(Phrase::new("problem-weapon-alone"));
        }
        Self::Bargain(Offer::Weapon(content.weapons.all.pick(weapon)), 0)
    }

    fn bargain(fields: &Fields, content: &Content) -> Self {
        if let Some(stall) = fields.get("Stall") {
            let stall = stall.among(content.rules.stalls.known_as());
            return Self::Bargain(stall.map_or(Offer::Health(0.0), Offer::Stall), 0);
        }
        let usual = content.rules.bargains.as_ref();
        let (offer, price) = match ["Boon", "Weapon", "Heals"].map(|key| fields.get(key)) {
            [Some(boon), None, None] => {
                (Offer::Boon(content.level_up.boons.pick(boon)), usual.map(|it| it.altar_price))
            }
            [None, Some(weapon), None] => {
                (Offer::Weapon(content.weapons.all.pick(weapon)), usual.map(|it| it.weapon_price))
            }
            [None, None, Some(share)] => (Offer::Health(share.share() as f32), usual.map(|it| it.spring_price)),
            _ => {
                fields.node.error(Phrase::new("problem-bargain-goods"));
                (Offer::Health(0.0), None)
            }
        };
        Self::Bargain(offer, fields.get("Price").map(|node| node.seconds(0.0..=60.0)).or(price).unwrap_or(ticks(5.0)))
    }
}

/// One of the four words, or degrees anticlockwise from the right.
fn direction(node: Node) -> Vec2 {
    match node.as_number() {
        Some(_) => Vec2::from_angle(node.radians(-360.0..=360.0)),
        None => node.choice(&ThingKind::DIRECTIONS),
    }
}

fn turret_pattern(node: Node, content: &Content) -> Id<Pattern> {
    let id = content.patterns.pick(node);
    if content.patterns[id].volleys.is_empty() && content.patterns[id].beam.is_none() {
        node.warn(Phrase::new("problem-turret-pattern"));
    }
    id
}
