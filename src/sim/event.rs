//! What the rules report. Whoever listens decides how it looks and sounds.

use bevy::prelude::{Resource, Vec2};

use super::{Goods, Pole};
use crate::content::{Beast, Id, Item, Look, Pattern, Potion, Skill, Sound, Stall, Synergy};
use crate::profile::Outcome;

/// The outbox of the rules, for the view, the sound and the HUD to read; and the most that it holds.
#[derive(Resource)]
pub struct Events(pub Vec<Event>, pub(super) usize);

impl Events {
    pub fn say(&mut self, event: Event) {
        if self.0.len() < self.1 || matches!(event, Event::Ended(_)) {
            self.0.truncate(self.1 - 1);
            self.0.push(event);
        }
    }

    /// For what one player does or suffers.
    pub fn say_of(&mut self, seat: usize, event: Event) {
        if seat > 0 {
            self.say(Event::OfSeat(seat));
        }
        self.say(event);
    }
}

/// Each event with the seat of the player whom it concerns. What concerns no one in particular has the first's.
pub fn with_seats(events: impl IntoIterator<Item = Event>) -> impl Iterator<Item = (usize, Event)> {
    let mut next_seat = 0;
    events.into_iter().filter_map(move |event| match event {
        Event::OfSeat(seat) => {
            next_seat = seat;
            None
        }
        _ => Some((std::mem::take(&mut next_seat), event)),
    })
}

/// A `monster` is a slot of the monster pool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Started,
    Fired,
    Flapped,
    Landed,
    Dashed,
    Warped {
        from: Vec2,
        to: Vec2,
    },
    Fell,
    /// Ground began to break.
    Cracked {
        at: Vec2,
    },
    StrokeBegan,
    StarLeftHalfDrawn {
        at: Vec2,
    },
    StarDrawn {
        at: Vec2,
    },
    /// Said now and then while a cultist drains a star.
    Drained,
    GuardianLost,
    /// An action was asked for and could not start.
    Refused,
    Cast {
        skill: Id<Skill>,
    },
    SoulCast,
    Summoned {
        at: Vec2,
    },
    Surged(Pole),
    GainedLevel,
    Revived,
    Drank {
        potion: Potion,
    },
    Healed {
        amount: f32,
    },
    Hurt {
        damage: f32,
        towards: Vec2,
        by_boss: bool,
    },
    NearMiss {
        at: Vec2,
    },
    Struck {
        monster: usize,
        at: Vec2,
        towards: Vec2,
        damage: f32,
        blow: Blow,
    },
    Blocked {
        at: Vec2,
        towards: Vec2,
    },
    Froze {
        at: Vec2,
    },
    Killed {
        monster: usize,
        at: Vec2,
        towards: Vec2,
    },
    /// The monster just killed can be captured, until it has `Expired`.
    Dazed {
        at: Vec2,
    },
    Expired {
        monster: usize,
        at: Vec2,
    },
    Captured {
        at: Vec2,
        beast: Id<Beast>,
        is_new: bool,
    },
    ComboRose {
        multiplier: u32,
    },
    Arrived {
        at: Vec2,
    },
    Fled {
        at: Vec2,
    },
    WoundUp {
        monster: usize,
    },
    Attacked {
        pattern: Id<Pattern>,
        at: Vec2,
    },
    Blinked {
        from: Vec2,
        to: Vec2,
    },
    BulletEnded {
        at: Vec2,
        hostile: bool,
        on_wall: bool,
    },
    Burst {
        at: Vec2,
        radius: f32,
        look: Option<Look>,
        sound: Option<Id<Sound>>,
    },
    Arced {
        from: Vec2,
        to: Vec2,
    },
    BossComing,
    BossLanded,
    BossEnraged,
    ChestOpened {
        at: Vec2,
    },
    PieceDropped {
        at: Vec2,
    },
    PieceTaken {
        at: Vec2,
    },
    PickedUp {
        item: Id<Item>,
        at: Vec2,
    },
    GainedTime {
        seconds: f32,
        at: Vec2,
    },
    /// By a hit, a thief or a payment. `at` is where the seconds went.
    LostTime {
        seconds: f32,
        at: Vec2,
    },
    /// A grain that a hit knocked out.
    Snatched {
        seconds: f32,
        at: Vec2,
    },
    GainedSand {
        seconds: f32,
        at: Vec2,
    },
    /// The clock reached zero, and sand took over.
    Overtime,
    Bargained {
        at: Vec2,
        goods: Goods,
    },
    Ambushed {
        at: Vec2,
    },
    Robbed {
        at: Vec2,
    },
    ThiefCaught {
        at: Vec2,
    },
    ThiefEscaped {
        at: Vec2,
    },
    Learned {
        skill: Id<Skill>,
        level: u32,
    },
    ExitOpened,
    Ended(Outcome),
    /// A thing, by its place among the stage's, has opened, started, been pressed, taken or broken; or the reverse.
    Worked {
        thing: usize,
        at: Vec2,
        opens: bool,
    },
    FuseLit {
        at: Vec2,
    },
    SpikesRose {
        at: Vec2,
    },
    Teleported {
        from: Vec2,
        to: Vec2,
    },
    /// By its place among the stage's lines.
    Said {
        line: usize,
    },
    /// By a rule.
    Played {
        sound: Id<Sound>,
    },
    Swapped,
    /// By an action, and not by a chest.
    AmbushCalled,
    /// A weapon that charges is at full.
    Charged,
    Ray {
        from: Vec2,
        to: Vec2,
        radius: f32,
        look: Look,
    },
    /// For the first time in this stage.
    MadeSynergy(Id<Synergy>),
    Dealt {
        at: Vec2,
        stall: Id<Stall>,
        is_lucky: bool,
    },
    Sprang {
        at: Vec2,
    },
    /// The player has been put back where she was.
    Rewound {
        from: Vec2,
        to: Vec2,
    },
    /// The boss and all that it cannot do without are dead.
    BossBeaten {
        at: Vec2,
    },
    /// The next event is of this player, and not of the first. [`with_seats`] reads these.
    OfSeat(usize),
    /// She has fallen, and another fights on.
    Downed,
    Raised,
}

/// The kind of a hit on a monster, which sets how its damage number looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blow {
    Plain,
    Critical,
    OverTime,
    Soul,
}
