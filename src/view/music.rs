//! Which tune plays, and fading from one to the next.

use bevy::prelude::*;
use rodio::Player;

use super::sound::{Sounds, loudness};
use crate::game::{Screen, Session, TownWalk};
use crate::profile::{Dial, Settings};

const MUSIC_GAIN: f32 = 0.65;
/// What is left of the music under a warning, and the seconds that it takes to come back.
const DUCKED: f32 = 0.4;
const DUCK_SECONDS: f32 = 0.8;

/// A tune that is playing, and how far it has faded in or out.
pub struct Tune {
    name: String,
    level: f32,
    player: Player,
}

pub fn choose_music(
    time: Res<Time<Real>>,
    stage_time: Res<Time<Virtual>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut sounds: ResMut<Sounds>,
    session: Option<Res<Session>>,
    town_walk: Option<Res<TownWalk>>,
) {
    let (wanted, level) = match &session {
        _ if settings.percent(Dial::Music) == 0 || *screen.get() == Screen::Editor => (String::new(), 0.0),
        Some(session) if session.range.is_some() => ("music_town".to_owned(), 1.0),
        None => (
            town_walk
                .map_or("music_title", |town_walk| if town_walk.at_camp { "music_camp" } else { "music_town" })
                .to_owned(),
            1.0,
        ),
        Some(session) => {
            let sim = &session.sim;
            let hushed = session.over_for.is_some() || stage_time.is_paused() && *screen.get() != Screen::Settings;
            let boss_fight = sim.quest().boss_has_come && !sim.quest().exit_is_open();
            let (map, known) = (&sim.setup().stage.map, &sim.setup().content.vocabulary.sounds);
            let of_theme = || known.find(&format!("music_{}", map.theme));
            let own = if boss_fight { map.boss_music } else { map.music.or_else(of_theme) };
            (own.map_or("music_boss", |own| known.name(own)).to_owned(), if hushed { 0.25 } else { 1.0 })
        }
    };
    // The tune hurries in the last seconds, and drags once sand has taken over.
    let pace = match session.as_ref().filter(|session| session.over_for.is_none()).map(|session| session.sim.clock()) {
        Some(clock) if clock.is_in_overtime() => 0.8,
        Some(clock) if clock.is_in_last_seconds() => 1.12,
        _ => 1.0,
    };
    let recovered = sounds.warned_at.map_or(1.0, |then| (time.elapsed_secs() - then) / DUCK_SECONDS);
    let gain = MUSIC_GAIN
        * loudness(&settings, Dial::Music)
        * DUCKED.lerp(1.0, EaseFunction::CubicIn.sample_clamped(recovered));
    if let Some(mixer) = sounds.mixer.as_ref().filter(|_| sounds.tunes.iter().all(|tune| tune.name != wanted)) {
        let player = sounds.clip(&wanted).and_then(|clip| mixer.looped(clip));
        sounds.tunes.extend(player.map(|player| Tune { name: wanted.clone(), level: 0.3, player }));
    }
    sounds.tunes.retain_mut(|tune| {
        let target = if tune.name == wanted { level } else { 0.0 };
        tune.level.smooth_nudge(&target, 6.0, time.delta_secs());
        tune.player.set_speed(pace);
        tune.player.set_volume(tune.level * gain);
        target > 0.0 || tune.level >= 0.01
    });
}
