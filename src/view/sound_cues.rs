//! How each event sounds.

use bevy::prelude::*;

use super::Sounds;
use crate::content::{Id, Sound, TICKS_PER_SECOND, ThingKind};
use crate::game::{Answered, Coach, Happened, Hero, Screen, Session};
use crate::map::{Ground, cell_of};
use crate::profile::{Answer, Outcome};
use crate::sim::{Blow, Event, Fixture, Monster, Player, Pole, Sim};

const SPIKES_HEARD_TILES: f32 = 6.0;

pub fn hear(
    session: If<Res<Session>>,
    mut happened: MessageReader<Happened>,
    mut sounds: ResMut<Sounds>,
    (mut last_second, mut was_on_birds, mut was_ebbing): (Local<u32>, Local<bool>, Local<Option<bool>>),
) {
    let sim = &session.sim;
    // A bot's slips are not the player's.
    let heard = Happened::read(&mut happened)
        .filter(|&(seat, event)| seat == 0 || event != Event::Refused || session.is_person(seat));
    for name in heard.filter_map(|(seat, event)| sound_of(event, sim.players().iter().nth(seat)?, sim)) {
        sounds.play(name);
        match name {
            "boss_land" => sounds.play("boss_roar"),
            "player_die" | "time_up" | "supernova" => sounds.play("defeat"),
            _ => {}
        }
    }
    let is_on_birds = sim.setup().layout.ground.get(cell_of(sim.player().body.at)) == Some(Ground::Crumbling);
    if !std::mem::replace(&mut *was_on_birds, is_on_birds) && is_on_birds && sim.setup().stage.map.magpies.is_some() {
        sounds.play("magpies");
    }
    let (clock, here) = (sim.clock(), sim.player().body.at);
    let tide = sim
        .all::<Fixture>()
        .find(|it| it.is_open && it.covers(here))
        .map(|it| it.tide(clock.played, sim.setup()) < 0.0);
    if std::mem::replace(&mut *was_ebbing, tide).zip(tide).is_some_and(|(was, is)| was != is) {
        sounds.play("tide");
    }
    let second = clock.shown(sim.setup()) / TICKS_PER_SECOND;
    if second < std::mem::replace(&mut *last_second, second) && clock.started {
        if clock.is_in_overtime() {
            sounds.play("sand_hiss");
        }
        if clock.is_low() {
            sounds.play(if clock.is_in_last_seconds() { "last_seconds" } else { "tick" });
        }
        if sim.players().up().any(Player::is_near_death) {
            sounds.play("heartbeat");
        }
    }
}

pub fn hear_town(
    screen: Res<State<Screen>>,
    hero: Option<Res<Hero>>,
    coach: Res<Coach>,
    mut was_done: Local<bool>,
    mut answers: MessageReader<Answered>,
    mut sounds: ResMut<Sounds>,
) {
    for Answered(answer) in answers.read() {
        sounds.play(match answer {
            Answer::Bought => "buy",
            Answer::Improved => "star_done",
            Answer::Refunded => "sell",
            Answer::Chosen => continue,
            Answer::Blessed => "boon",
            Answer::Forged => "forge",
            Answer::Offered => "shrine",
            Answer::Cursed => "curse",
            Answer::Became | Answer::Befriended => "summon",
            Answer::Sold(_) => "sell",
            Answer::Equipped | Answer::Unequipped | Answer::Sorted => "equip",
            Answer::Drank => "drink",
            Answer::Learnt => "skill_learn",
            Answer::Dropped => "drop",
            Answer::Poured => "bargain",
            Answer::Rested => "rest",
            _ => "denied",
        });
    }
    if !std::mem::replace(&mut *was_done, coach.done_at.is_some()) && *was_done {
        sounds.play("lesson");
    }
    match (screen.get(), hero.as_ref().and_then(|hero| hero.report.as_ref())) {
        _ if !screen.is_changed() => {}
        (Screen::Boons, _) => sounds.play("level_up"),
        (Screen::Smithy | Screen::Shrine | Screen::Gumiho | Screen::Bestiary, _) => sounds.play("talk"),
        (Screen::Status | Screen::Shop | Screen::Inn | Screen::Gate | Screen::Gallery, _) => sounds.play("talk"),
        (Screen::Ending, _) => sounds.play("victory"),
        (Screen::Expedition, _) => sounds.play("dice"),
        (Screen::Report, Some(report)) if report.level[1] > report.level[0] => sounds.play("level_up"),
        (Screen::Report, Some(report)) if report.cleared => sounds.play("sell"),
        _ => {}
    }
}

fn sound_of<'a>(event: Event, player: &Player, sim: &'a Sim) -> Option<&'a str> {
    let content = &sim.setup().content;
    let firing = &content.weapons.all[player.loadout.weapon].kind;
    let named = |sound: Option<Id<Sound>>| sound.map(|sound| content.vocabulary.sounds.name(sound));
    Some(match event {
        Event::Started => "go",
        Event::Fired => named(firing.sound)?,
        Event::Flapped => "flap",
        Event::Landed => "land",
        Event::Dashed => "dash",
        Event::Warped { .. } => "warp",
        Event::Worked { thing, opens, .. } => match sim.setup().stage.map.mechanisms.things[thing].kind {
            ThingKind::Gate => {
                if opens {
                    "gate_open"
                } else {
                    "gate_shut"
                }
            }
            ThingKind::Switch => "switch",
            ThingKind::Key => "key",
            ThingKind::Lamp if opens => "lamp_lit",
            ThingKind::Lock => "unlock",
            ThingKind::Barrel => "explosion",
            ThingKind::CrackedWall => "rubble",
            _ => return None,
        },
        Event::FuseLit { .. } => "fuse",
        Event::SpikesRose { at } if at.distance(sim.players().nearest(at).body.at) < SPIKES_HEARD_TILES => "spikes",
        Event::Teleported { .. } => "teleport",
        Event::Said { .. } => "rule_line",
        Event::Fell => "fall",
        Event::Cracked { .. } => "crumble",
        Event::StrokeBegan => "brush",
        Event::StarLeftHalfDrawn { .. } => "star_half",
        Event::StarDrawn { .. } => "star_done",
        Event::Drained => "drain",
        Event::GuardianLost => "guardian",
        Event::Ended(Outcome::Supernova) => "supernova",
        Event::Refused => "denied",
        Event::Cast { skill } => named(content.skills[skill].sound)?,
        Event::SoulCast => named(content.souls[player.loadout.soul?.0].sound)?,
        Event::Summoned { .. } => "summon",
        Event::Dazed { .. } => "dazed",
        Event::Captured { .. } => "capture",
        Event::Surged(Pole::Yin) => "yin",
        Event::Surged(Pole::Yang) => "yang",
        Event::GainedLevel => "xp_level",
        Event::Revived | Event::Raised => "revive",
        Event::Downed => "curse",
        Event::Drank { .. } => "drink",
        Event::Hurt { .. } => "hurt",
        Event::NearMiss { .. } => "graze",
        Event::Struck { blow: Blow::Critical, .. } => "crit",
        Event::Struck { blow: Blow::Plain, .. } => named(firing.feel.impact_sound).unwrap_or("hit"),
        Event::Struck { blow: Blow::Soul, .. } => "hit",
        Event::Blocked { .. } => "block",
        Event::Froze { .. } => "freeze",
        Event::BossBeaten { .. } => "boss_die",
        Event::Killed { monster, .. } if sim.is_boss(monster) && sim.is_boss_fight() => "boss_split",
        Event::Killed { monster, .. } if sim.all::<Monster>().nth(monster)?.follower(sim.setup()).is_some() => {
            "ward_break"
        }
        Event::Swapped => "swap",
        Event::Charged => "charged",
        Event::MadeSynergy(_) => "synergy",
        Event::Sprang { .. } => "boing",
        Event::Rewound { .. } => "rewind",
        Event::Dealt { stall, is_lucky, .. } => named(content.rules.stalls[stall].sounds[usize::from(!is_lucky)])?,
        Event::Killed { .. } => "kill",
        Event::ComboRose { .. } => "combo",
        Event::Arrived { .. } | Event::Fled { .. } => "spawn",
        Event::WoundUp { monster } if sim.is_boss(monster) => "boss_windup",
        Event::WoundUp { .. } => "windup",
        Event::Attacked { pattern, .. } => named(content.patterns[pattern].sound)?,
        Event::Blinked { .. } => "boss_blink",
        Event::BulletEnded { hostile: false, on_wall: true, .. } => "wall",
        Event::Burst { sound, .. } => named(sound)?,
        Event::Played { sound } => named(Some(sound))?,
        Event::BossComing => "boss_warning",
        Event::BossLanded => "boss_land",
        Event::BossEnraged => "boss_roar",
        Event::ChestOpened { .. } => "chest",
        Event::PieceTaken { .. } => "feather",
        Event::PickedUp { item, .. } => named(content.items.all[item].sound)?,
        Event::LostTime { seconds, .. } if seconds >= 0.75 => "time_lost",
        Event::Snatched { .. } | Event::GainedSand { .. } => "grain",
        Event::Overtime => "overtime",
        Event::Bargained { .. } => "bargain",
        Event::Ambushed { .. } | Event::AmbushCalled => "ambush",
        Event::Robbed { .. } | Event::ThiefEscaped { .. } => "steal",
        Event::ThiefCaught { .. } => "repaid",
        Event::Learned { .. } => "skill_learn",
        Event::ExitOpened => "exit_open",
        Event::Ended(Outcome::Cleared) => "victory",
        Event::Ended(Outcome::Died) => "player_die",
        Event::Ended(Outcome::TimedOut) => "time_up",
        _ => return None,
    })
}
