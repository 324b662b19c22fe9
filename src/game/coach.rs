//! Which of the first steps' lessons to show: one at a time, when it is first needed.

use bevy::prelude::*;

use super::{Happened, Hero, Session, StageChanged};
use crate::content::{Cue, Id, Lesson, Potion, Step};
use crate::profile::Outcome;
use crate::sim::{Bargain, Bullet, Event, Monster, Pickup, Prize, Sim};

/// Long enough to read, and to see it ticked off.
const LEAST_SECONDS: f32 = 2.5;
const TICKED_SECONDS: f32 = 0.8;
/// The gauge and the sand ask nothing of the player, so their lessons are over once they have been read.
const READING_SECONDS: f32 = 4.0;
/// One that the player does not take up waits for another stage.
const MOST_SECONDS: f32 = 9.0;

/// Runs the tutorial: it watches the stage, and picks the one lesson to show.
#[derive(Resource, Default)]
pub struct Coach {
    pub showing: Option<Id<Lesson>>,
    /// There is a character, and she has not skipped the first steps.
    pub is_teaching: bool,
    pub age: f32,
    /// Its age when the player did as it says.
    pub done_at: Option<f32>,
    put_off: Vec<Id<Lesson>>,
}

fn has_come(cue: Cue, sim: &Sim) -> bool {
    let (her, content) = (sim.player(), &sim.setup().content);
    let within = |tiles: f32, at: Vec2| at.distance(her.body.at) < tiles;
    let is_fighting = || sim.all::<Monster>().any(|monster| monster.is_alive() && within(9.0, monster.body.at));
    match cue {
        Cue::Start => true,
        Cue::Monster => is_fighting(),
        Cue::Bullet => {
            sim.all::<Bullet>().any(|bullet| bullet.live && bullet.is_hostile() && within(6.0, bullet.body.at))
        }
        Cue::Piece => sim.all::<Pickup>().any(|pickup| pickup.prize == Some(Prize::Piece)),
        Cue::Exit => sim.quest().exit_is_open(),
        Cue::Skill => her.loadout.skills[0].is_some_and(|known| her.mana >= content.skills[known.skill].mana),
        Cue::Wounded => her.hp < her.build.stats.hp * 0.6 && her.can_drink(Potion::Health),
        Cue::Dazed => sim.all::<Monster>().any(|monster| monster.dazed > 0),
        Cue::Summon => her.loadout.summon.is_some() && is_fighting(),
        Cue::Soul => her.loadout.soul.is_some() && is_fighting(),
        Cue::Dash => her.build.can_dash,
        Cue::Warp => her.build.can_warp,
        // By the character's second stage, the first things are behind her.
        Cue::Gauge => sim.gauge().tilt.abs() > 0.5 && sim.setup().stage.number > 1,
        Cue::Sand => sim.clock().sand > 0 && sim.outcome().is_none(),
        Cue::Bargain => sim
            .all::<Bargain>()
            .any(|bargain| bargain.taken.is_none() && bargain.price(her) > 0 && within(6.0, bargain.at)),
    }
}

fn step_of(event: Event, sim: &Sim) -> Option<Step> {
    Some(match event {
        Event::Struck { .. } => Step::Hit,
        Event::Flapped => Step::Flap,
        Event::PieceTaken { .. } => Step::Piece,
        Event::Ended(Outcome::Cleared) => Step::Exit,
        Event::Cast { .. } => Step::Cast,
        Event::Drank { .. } => Step::Drink,
        Event::Captured { .. } => Step::Capture,
        Event::Summoned { .. } => Step::Summon,
        Event::SoulCast => Step::Soul,
        Event::Dashed => Step::Dash,
        Event::Warped { .. } => Step::Warp,
        Event::Surged(_) => Step::Surge,
        Event::Overtime => Step::Overtime,
        // A free chest teaches nothing about prices.
        Event::Bargained { at, .. } if sim.all::<Bargain>().any(|it| it.at == at && it.price(sim.player()) > 0) => {
            Step::Bargain
        }
        _ => return None,
    })
}

pub fn coach(
    time: Res<Time>,
    (session, hero): (Option<Res<Session>>, Option<ResMut<Hero>>),
    (mut happened, mut changed): (MessageReader<Happened>, MessageReader<StageChanged>),
    mut coach: ResMut<Coach>,
) {
    let step = |(seat, event)| step_of(event, &session.as_ref().filter(|_| seat == 0)?.sim);
    let mut steps: Vec<Step> = Happened::read(&mut happened).filter_map(step).collect();
    let playing = session.zip(hero).filter(|(session, hero)| {
        session.is_played_by_hand() && session.range.is_none() && !hero.character.guide.skipped
    });
    let (Some((session, mut hero)), 0) = (playing, changed.read().count()) else {
        *coach = Coach::default();
        return;
    };
    let (sim, content) = (&session.sim, &session.sim.setup().content);
    let lessons = &content.first_steps.lessons;
    steps.extend(
        (sim.player().body.at.distance(crate::map::centre_of(sim.setup().layout.start)) > 2.0).then_some(Step::Walk),
    );
    let to_read =
        coach.showing.map(|shown| lessons[shown].until).filter(|step| matches!(step, Step::Surge | Step::Overtime));
    let is_only_read = to_read.is_some();
    steps.extend(to_read.filter(|_| coach.age > READING_SECONDS));
    for id in lessons.ids().filter(|&id| steps.contains(&lessons[id].until)) {
        let is_shown = coach.showing == Some(id);
        // These can happen to the player without her knowing why.
        let needs_telling = matches!(lessons[id].until, Step::Piece | Step::Exit | Step::Surge | Step::Overtime);
        if hero.character.guide.needs(id, content) && (is_shown || !needs_telling) {
            hero.learn(lessons.name(id));
            coach.done_at = is_shown.then_some(coach.age).or(coach.done_at);
        }
    }

    coach.is_teaching = true;
    coach.age += time.delta_secs();
    let is_due = |&id: &Id<Lesson>| {
        hero.character.guide.needs(id, content) && !coach.put_off.contains(&id) && has_come(lessons[id].when, sim)
    };
    let wanted = lessons.ids().find(is_due);
    let stays = match (coach.showing, coach.done_at) {
        (None, _) => false,
        (_, Some(then)) => coach.age < LEAST_SECONDS.max(then + TICKED_SECONDS),
        (Some(shown), None) if coach.age > MOST_SECONDS && sim.clock().started => {
            coach.put_off.push(shown);
            coach.showing = None;
            return;
        }
        (shown, None) => coach.age < LEAST_SECONDS || wanted == shown || is_only_read,
    };
    if !stays {
        (coach.showing, coach.age, coach.done_at) = (wanted, 0.0, None);
    }
}
