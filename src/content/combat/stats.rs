//! The five stats that everyone has.

use crate::content::reader::Node;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub hp: f32,
    pub mp: f32,
    pub attack: f32,
    pub defence: f32,
    pub agility: f32,
}

impl Stats {
    /// `None` for all zeros, which asks for the usual stats.
    pub fn read_template(node: Node) -> Option<Self> {
        let parts = node.exactly::<5>("problem-params");
        let [hp, mp, attack, defence, agility] = parts;
        let stats = Self {
            hp: hp.number(0.0..=100_000.0),
            mp: mp.number(0.0..=10_000.0),
            attack: attack.number(0.0..=1000.0),
            defence: defence.number(0.0..=1000.0),
            agility: agility.number(0.0..=100.0),
        };
        if stats == Self::default() {
            return None;
        }
        if hp.as_number().is_some_and(|hp| (0.0..1.0).contains(&hp)) {
            hp.error(crate::text::Phrase::new("problem-no-health"));
        }
        Some(stats)
    }

    pub fn read(node: Node) -> Self {
        Self::read_template(node).unwrap_or_else(|| {
            node.error(crate::text::Phrase::new("problem-no-health"));
            Self::default()
        })
    }

    pub fn as_array(self) -> [f32; 5] {
        [self.hp, self.mp, self.attack, self.defence, self.agility]
    }
}
