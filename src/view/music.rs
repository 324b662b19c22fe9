//! Which tune plays, and fading from one to the next.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::sound::{Sounds, loudness};
use crate::game::{Screen, Session, TownWalk};
use crate::profile::{Dial, Settings};

const MUSIC_GAIN: f32 = 0.65;

/// A tune that is playing, and how far it has faded in or out.
#[derive(Component)]
pub struct Music {
    name: String,
    level: f32,
}

pub fn choose_music(
    mut commands: Commands,
    time: Res<Time<Real>>,
    stage_time: Res<Time<Virtual>>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    sounds: Res<Sounds>,
    session: Option<Res<Session>>,
    town_walk: Option<Res<TownWalk>>,
    mut assets: ResMut<Assets<AudioSource>>,
    mut playing: Query<(Entity, &mut Music, Option<&mut AudioSink>)>,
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
    for (entity, mut music, sink) in &mut playing {
        let target = if music.name == wanted { level } else { 0.0 };
        music.level.smooth_nudge(&target, 6.0, time.delta_secs());
        if target == 0.0 && music.level < 0.01 {
            commands.entity(entity).despawn();
        } else if let Some(mut sink) = sink {
            sink.set_speed(pace);
            sink.set_volume(Volume::Linear(music.level * MUSIC_GAIN * loudness(&settings, Dial::Music)));
        }
    }
    let is_due = playing.iter().all(|(_, music, _)| music.name != wanted);
    if is_due && let Some(source) = sounds.source(&wanted) {
        commands.spawn((
            AudioPlayer(assets.add(source)),
            PlaybackSettings::LOOP.with_volume(Volume::SILENT),
            Music { name: wanted, level: 0.3 },
        ));
    }
}
