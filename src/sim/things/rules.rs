//! Watching for a layout's rules to come due, and doing to the stage what they say.

use bevy::prelude::{Res, ResMut, Resource, World};

use super::Fixture;
use crate::content::{Condition, StageAction};
use crate::profile::Outcome;
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Clock, Event, Life, Monster, Players, Quest, StageSetup};

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let rules = setup.layout.fittings.sets.iter().flat_map(|set| set.rules.clone());
    world.insert_resource(RuleStates(rules.map(|index| RuleState { index, held: false, acted: 0 }).collect()));
}

#[derive(Resource)]
pub struct RuleStates(pub Vec<RuleState>);

pub struct RuleState {
    /// Its place among the stage's rules.
    pub index: usize,
    /// Its conditions all held on the last tick.
    held: bool,
    /// How many times.
    pub acted: u32,
}

impl Monster {
    pub(crate) fn is_in_group(&self, group: usize, setup: &StageSetup) -> bool {
        !self.is_boss() && setup.entry(self).group.as_ref() == setup.stage.map.mechanisms.groups.get(group)
    }

    /// One that returns by itself has to be killed only once, or a large group might never be dead all at one time.
    pub(crate) fn counts_as_dead(&self, setup: &StageSetup) -> bool {
        matches!(self.life, Life::Dead { .. } | Life::Fled) && !self.is_called
            || self.has_returned && setup.entry(self).regen.is_some()
    }
}

pub fn watch(
    (setup, clock, quest, players): (Res<StageSetup>, Res<Clock>, Res<Quest>, Players),
    (fixtures, monsters): (Pool<Fixture>, Pool<Monster>),
    mut rules: ResMut<RuleStates>,
    mut queue: ResMut<EffectQueue>,
) {
    if !clock.started || quest.boss_is_entering {
        return;
    }
    let boss = monsters.get(monsters.last());
    let fixture = |index: usize| fixtures.all().iter().find(|fixture| fixture.index == index);
    let holds = |condition: &Condition| match *condition {
        Condition::Thing(index) => fixture(index).is_some_and(|fixture| fixture.is_open),
        Condition::Dead(group) => {
            monsters.all().iter().all(|it| !it.is_in_group(group, &setup) || it.counts_as_dead(&setup))
        }
        Condition::BossDead => quest.boss_is_beaten,
        Condition::Pieces(pieces) => quest.taken >= pieces,
        Condition::Time(time) => clock.played >= time,
        Condition::ClockBelow(time) => clock.left < time,
        Condition::Phase(phase) => quest.boss_has_come && boss.phase + 1 >= phase as usize,
    };
    for state in &mut rules.0 {
        let rule = &setup.stage.map.mechanisms.rules[state.index];
        let held = std::mem::replace(&mut state.held, rule.when.iter().all(holds));
        if state.held && !held && (rule.repeats || state.acted == 0) {
            state.acted += 1;
            // A blast or a shot starts from the thing that set it off, or else from the player.
            let cause =
                rule.when.iter().find_map(|it| if let Condition::Thing(index) = it { fixture(*index) } else { None });
            let player = players.party().nearest(cause.map_or(players[0].body.at, Fixture::centre));
            let at = cause.filter(|fixture| !fixture.is_solid).map_or(player.body.at, Fixture::centre);
            queue.act(rule.then, EffectContext { depth: 1, ..player.context_at(at) });
        }
    }
}

pub fn carry_out(
    (setup, clock): (Res<StageSetup>, Res<Clock>),
    (mut fixtures, mut monsters): (Pool<Fixture>, Pool<Monster>),
    (mut quest, mut queue, mut events): (ResMut<Quest>, ResMut<EffectQueue>, ResMut<Events>),
) {
    for action in queue.on_the_stage.drain(..) {
        match action {
            StageAction::Work { thing, opens, lasts } => {
                let Some(fixture) = fixtures.all_mut().iter_mut().find(|fixture| fixture.index == thing) else {
                    continue;
                };
                if fixture.thing(&setup).can_be_shot() {
                    fixture.set_off(&setup, &clock, &mut events);
                } else if lasts == 0 || fixture.is_open != opens || fixture.left > 0 {
                    // What is already so for good does not get a time.
                    fixture.work(opens, lasts, &clock, &mut events);
                }
            }
            StageAction::Exit { opens } => {
                let was_open = quest.exit_is_open();
                quest.is_exit_held = !opens;
                if quest.exit_is_open() && !was_open {
                    events.say(Event::ExitOpened);
                }
            }
            StageAction::Spawn(group) => monsters.for_each(|_, monster| {
                monster.is_called |=
                    monster.is_in_group(group, &setup) && matches!(monster.life, Life::Waiting | Life::Dead { .. });
            }),
            StageAction::Say(line) => {
                quest.last_line = Some((line, clock.played));
                events.say(Event::Said { line });
            }
            StageAction::Play(sound) => events.say(Event::Played { sound }),
            StageAction::Win => _ = quest.verdict.get_or_insert(Outcome::Cleared),
            StageAction::Lose => _ = quest.verdict.get_or_insert(Outcome::Died),
        }
    }
}
