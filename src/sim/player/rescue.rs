//! Falling while another fights on, being raised for seconds of the clock, and leaving the game.

use bevy::prelude::{Res, ResMut};

use crate::content::seconds;
use crate::sim::bullets::BulletPools;
use crate::sim::event::Events;
use crate::sim::{Button, Clock, Event, Footing, Party, Player, Players, StageSetup, Standing};

/// In tiles round a player who is raised.
const CLEARS_RADIUS: f32 = 4.0;

impl Clock {
    pub fn can_raise(&self, setup: &StageSetup) -> bool {
        self.left >= setup.rules().co_op.raise_price + setup.rules().co_op.raise_spares
    }
}

impl Player {
    /// Whoever is up, and near enough to raise her.
    pub fn rescuer<'a>(&self, party: Party<'a>, setup: &StageSetup) -> Option<&'a Player> {
        party.up().find(|other| other.body.at.distance(self.body.at) < setup.rules().co_op.raise_reach)
    }

    fn step_out(&mut self, standing: Standing) {
        (self.standing, self.raising, self.drawing, self.offer, self.blow) = (standing, 0, None, None, None);
        (self.airborne, self.dashing, self.slipping, self.falling, self.charge) = (0, 0, 0, 0, 0.0);
        self.summon.left = 0;
    }
}

/// The last who is up stays so, for the quest to find that the stage is lost.
pub fn fall_or_leave(mut players: Players, mut events: ResMut<Events>) {
    for seat in 0..players.party().seats() {
        let player = &players[seat];
        let has_company = players.party().up().any(|other| other.seat != seat && other.hp > 0.0);
        if seat > 0 && player.is_present() && player.command.has(Button::Leave) {
            events.say_of(seat, Event::Fled { at: player.body.at });
            players[seat].step_out(Standing::Gone);
            players[0].standing = Standing::Up;
        } else if player.is_up() && player.hp <= 0.0 && has_company {
            events.say_of(seat, Event::Downed);
            players[seat].step_out(Standing::Down);
        }
    }
}

pub fn raise(
    (setup, footing): (Res<StageSetup>, Res<Footing>),
    mut players: Players,
    (mut clock, mut pools, mut events): (ResMut<Clock>, ResMut<BulletPools>, ResMut<Events>),
) {
    let rules = &setup.rules().co_op;
    for seat in 0..players.party().seats() {
        if players[seat].standing != Standing::Down {
            continue;
        }
        let rescuer = players[seat].rescuer(players.party(), &setup).filter(|_| clock.can_raise(&setup));
        let rescuer = rescuer.filter(|other| other.hp > 0.0).map(|other| (other.body.at, other.safe));
        let fallen = &mut players[seat];
        fallen.raising = if rescuer.is_some() { fallen.raising + 1 } else { fallen.raising.saturating_sub(1) };
        let Some((beside, safe)) = rescuer.filter(|_| fallen.raising >= rules.raise_lasts) else { continue };
        // A ghost floats, and she must not rise over nothing.
        let Some(at) = [fallen.body.at, beside].into_iter().find(|&at| footing.bears(at, &setup)) else { continue };
        fallen.put_at(at);
        (fallen.standing, fallen.raising, fallen.safe) = (Standing::Up, 0, safe);
        fallen.hp = (fallen.build.stats.hp * rules.raised_health).round().max(1.0);
        fallen.invulnerable = 2 * setup.rules().player.invulnerable;
        pools.clear_hostile(at, CLEARS_RADIUS);
        events.say(Event::LostTime { seconds: seconds(clock.lose(rules.raise_price)), at });
        events.say_of(seat, Event::Raised);
    }
}
