//! `Synergies` in `levelup.json`, and what a boon needs in order to be of any use.

use crate::content::reader::{Fields, Names, Node};
use crate::content::{Boon, Content, Effect, Firing, Gear, Id, Look, Table, Vocabulary, Weapons};
use crate::text::{Lang, Phrase};

/// A tally has a bit for each.
pub const MOST_SYNERGIES: usize = u128::BITS as usize;

/// What two boons, or a boon and a weapon in the hand, do together.
#[derive(Debug)]
#[non_exhaustive]
pub struct Synergy {
    pub of: [Ingredient; 2],
    pub effects: Vec<Effect>,
    /// Takes the place of the weapon's shots' own.
    pub look: Option<Look>,
}

/// Half of a [`Synergy`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ingredient {
    Boon(Id<Boon>),
    Weapon(Id<Gear<Firing>>),
}

named! {
    /// How seldom a boon is offered.
    #[non_exhaustive]
    pub enum Rarity { Common, Rare, Legendary }
}

named! {
    /// A boon that needs one of these is offered only to a player who has it.
    #[non_exhaustive]
    pub enum Need {
        /// Something that burns monsters; that chills them; either.
        Burn,
        Chill,
        Ailment,
        Skill,
        SecondWeapon,
        /// Her weapon fires bullets, and not a ray.
        Bullets,
        /// Its shots do not already pass through everything.
        Stopping,
    }
}

impl Ingredient {
    pub fn icon(self, content: &Content) -> Look {
        match self {
            Self::Boon(id) => content.level_up.boons[id].icon,
            Self::Weapon(id) => content.weapons.all[id].icon,
        }
    }

    pub fn title(self, content: &Content, lang: Lang) -> String {
        match self {
            Self::Boon(id) => content.level_up.boons.title(id, lang),
            Self::Weapon(id) => content.weapons.all.title(id, lang),
        }
    }
}

impl Synergy {
    pub(super) fn read_all(
        fields: &Fields,
        boons: &Table<Boon>,
        weapons: &Weapons,
        vocabulary: &mut Vocabulary,
    ) -> Table<Self> {
        let Some(list) = fields.get("Synergies") else { return Table::new("synergy") };
        let of_boons = boons.aliases().into_iter().map(|(name, id)| (name, Ingredient::Boon(id)));
        let of_weapons = weapons.all.aliases().into_iter().map(|(name, id)| (name, Ingredient::Weapon(id)));
        let names = Names::from_iter(of_boons.chain(of_weapons));
        let ingredient = |node: Node| node.among(&names).unwrap_or(Ingredient::Weapon(weapons.unarmed));
        let all = Table::read_described("synergy", list, |fields| Self {
            of: fields.need("Of").exactly("problem-two-names").map(ingredient),
            effects: vocabulary.effects(fields.need("Effects").one_or_more()),
            look: fields.get("Look").map(|node| vocabulary.look(node)),
        });
        if all.ids().len() > MOST_SYNERGIES {
            list.error(Phrase::new("problem-too-many-entries").with("most", MOST_SYNERGIES));
        }
        all
    }
}
