//! A monster file as it was understood, for `check --json`.

use serde_json::{Value, json};

use crate::content::{Content, Entry, MonsterFile, Place, SpawnWhen, TICKS_PER_SECOND, Ticks};

impl MonsterFile {
    /// The file as understood, with its defaults filled in.
    pub fn to_json(&self, stage: u32, content: &Content) -> Value {
        let monsters: Vec<Value> = self.entries.iter().map(|entry| entry.to_json(content)).collect();
        json!({ "Stage": stage, "NumberOfMonsters": [self.count.start(), self.count.end()], "Monsters": monsters })
    }
}

impl Entry {
    fn to_json(&self, content: &Content) -> Value {
        let in_seconds = |ticks: Ticks| number(f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        let item = |&(item, chance): &_| json!({ "Name": content.items.all.name(item), "Percentage": number(chance) });
        let phase = &self.phases[0];
        let place = match &self.place {
            Place::Anywhere => json!([0, 0]),
            Place::Cell(cell) => json!([cell.x, cell.y]),
            Place::Marker(name) => json!(name),
        };
        let when = match self.when {
            _ if self.boss => Value::Null,
            SpawnWhen::Start => json!({ "Time": 0 }),
            SpawnWhen::Time(ticks) => json!({ "Time": in_seconds(ticks) }),
            SpawnWhen::Pieces(pieces) => json!({ "Pieces": pieces }),
            SpawnWhen::Rule => json!("rule"),
        };
        let mut json = json!({
            "Name": self.name,
            "Id": self.id,
            "Params": self.stats.as_array().map(|stat| number(f64::from(stat))),
            "RegenTime": self.regen.map_or(json!("never"), in_seconds),
            "Position": place,
            "DeathEffect": self.death as u8,
            "Image": self.image,
            "Items": self.items.iter().map(item).collect::<Vec<_>>(),
            "Behaviour": content.enemies.behaviours.name(phase.behaviour),
            "Pattern": phase.patterns.iter().map(|&pattern| content.patterns.name(pattern)).collect::<Vec<_>>(),
            "Boss": self.boss,
            "Count": self.count,
            "SpawnWhen": when,
        });
        // Left out while they are as the first release had them.
        if let Some(group) = &self.group {
            json["Group"] = json!(group);
        }
        if self.holds_post {
            json["HoldsPost"] = json!(true);
        }
        json
    }
}

/// A number as a designer would type it: `5`, not `5.0`.
fn number(value: f64) -> Value {
    let value = (value * 1e6).round() / 1e6;
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}
