//! Damage numbers and "+0.5 s" labels, from a pool.

use bevy::prelude::*;

use super::{Parts, clock};
use crate::game::{Game, Happened};
use crate::sim::{Blow, Event, Monster};
use crate::text::{Phrase, tenths};
use crate::ui::theme;
use crate::ui::widgets::{Label, Parent, pin};
use crate::view::{Lens, ease_out, hue, wave};

const RISE_PIXELS: f32 = 40.0;
const RISE_SECONDS: f32 = 0.5;
const FADE_SECONDS: f32 = 0.2;
const JOINS_SECONDS: f32 = 0.3;
const JOINS_TILES: f32 = 8.0;
/// Damage to one target adds up in one number, until it has paused for so long or that number has stood for so long.
const ADDS_SECONDS: f32 = 0.55;
const STANDS_SECONDS: f32 = 2.0;
const SETTLED_SECONDS: f32 = 0.15;
/// In tiles: the size of a number, and where one may start from what it tells of.
const APART: Vec2 = Vec2::new(1.3, 0.9);
const PLACES: [Vec2; 6] = [
    Vec2::new(0.0, 1.0),
    Vec2::new(-1.6, 0.7),
    Vec2::new(1.6, 0.7),
    Vec2::new(-0.8, 2.0),
    Vec2::new(0.8, 2.0),
    Vec2::new(0.0, -0.1),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Damage,
    Critical,
    Heal,
    OverTime,
    /// Of the soul's skill, and in its colour.
    Soul,
    /// Dealt by a boss.
    Boss,
    /// Dealt by any other monster.
    Wound,
    /// These fly to the clock, out of it, and to the hourglass.
    Time,
    LostTime,
    Sand,
}

impl Kind {
    /// Size, colour, and how many can show at once.
    fn style(self) -> (f32, Color, usize) {
        match self {
            Kind::Damage => (32.0, Color::WHITE, 10),
            Kind::Critical => (48.0, Color::srgb_u8(0xec, 0xab, 0x11), 3),
            Kind::Heal => (24.0, Color::srgb_u8(0x08, 0xb2, 0x3b), 2),
            Kind::OverTime => (24.0, Color::srgb_u8(0x47, 0xf6, 0x41), 5),
            Kind::Soul => (36.0, Color::WHITE, 6),
            Kind::Boss => (48.0, Color::srgb_u8(0xda, 0x24, 0x24), 2),
            Kind::Wound => (32.0, theme::DANGER, 2),
            Kind::Time => (28.0, hue::CYAN, 6),
            Kind::LostTime => (36.0, theme::DANGER, 3),
            Kind::Sand => (30.0, hue::SAND, 2),
        }
    }

    fn is_time(self) -> bool {
        matches!(self, Kind::Time | Kind::LostTime | Kind::Sand)
    }
}

/// A pooled label that floats over the stage, such as a damage number.
#[derive(Component)]
pub struct Number {
    kind: Kind,
    /// In tiles: where it began, and what it tells of.
    at: Vec2,
    source: Vec2,
    age: f32,
    colour: Color,
    /// The damage or the seconds that it stands for, and the monster's slot or the player's seat.
    amount: f32,
    target: Option<usize>,
    /// Seconds since its first part.
    stood: f32,
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    for kind in [
        Kind::OverTime,
        Kind::Damage,
        Kind::Time,
        Kind::LostTime,
        Kind::Sand,
        Kind::Heal,
        Kind::Soul,
        Kind::Critical,
        Kind::Wound,
        Kind::Boss,
    ] {
        let (size, colour, count) = kind.style();
        let setup = parts.sim.setup();
        let colour = setup
            .loadout
            .soul
            .filter(|_| kind == Kind::Soul)
            .map_or(colour, |(soul, _)| hue::of(setup.content.souls[soul].colour));
        for _ in 0..count {
            let node = Node { left: px(0), top: px(0), ..pin() };
            let number = Number {
                kind,
                at: Vec2::ZERO,
                source: Vec2::ZERO,
                age: f32::INFINITY,
                colour,
                amount: 0.0,
                target: None,
                stood: 0.0,
            };
            let mut pin = hud.spawn((node, number, Visibility::Hidden));
            if matches!(kind, Kind::Critical | Kind::Soul) {
                let halo = Node { position_type: PositionType::Absolute, width: px(170), height: px(130), ..default() };
                pin.with_child((halo, ImageNode::new(parts.art.glow.image.clone()).with_mode(NodeImageMode::Stretch)));
            }
            // Laid out unseen, this has its glyphs ready before the first hit.
            pin.with_child(parts.font.label("+-0123456789.", size, colour, theme::INK));
        }
    }
}

pub fn launch(
    settings: Res<crate::profile::Settings>,
    game: Res<Game>,
    session: If<Res<crate::game::Session>>,
    mut happened: MessageReader<Happened>,
    mut numbers: Query<(&mut Number, &Children)>,
    mut labels: Query<&mut Label>,
    mut launched: Local<usize>,
) {
    let in_seconds = |key, seconds: f32| game.lang.say(&Phrase::new(key).with("seconds", tenths(seconds)));
    for (seat, event) in Happened::read(&mut happened) {
        let Some(her) = session.sim.players().iter().nth(seat).map(|player| player.body.at) else { continue };
        let (kind, at, target, mut amount) = match event {
            Event::Struck { monster, at, damage, blow, .. } => {
                let kind = match blow {
                    Blow::Plain => Kind::Damage,
                    Blow::Critical => Kind::Critical,
                    Blow::OverTime => Kind::OverTime,
                    Blow::Soul => Kind::Soul,
                };
                // Over its head, where it hides none of it.
                let radius = session.sim.all::<Monster>().nth(monster).map_or(0.0, |monster| monster.body.radius);
                (kind, at + Vec2::Y * (radius - 0.4) * 1.3, Some(monster), damage)
            }
            Event::Healed { amount } => (Kind::Heal, her, Some(seat), amount),
            Event::Hurt { damage, by_boss, .. } => {
                (if by_boss { Kind::Boss } else { Kind::Wound }, her, Some(seat), damage)
            }
            Event::GainedTime { seconds, at } | Event::Snatched { seconds, at } => (Kind::Time, at, None, seconds),
            Event::LostTime { seconds, at } => (Kind::LostTime, at, None, seconds),
            Event::GainedSand { seconds, at } => (Kind::Sand, at, None, seconds),
            _ => continue,
        };
        if amount < 0.05 || !kind.is_time() && !settings.damage_numbers {
            continue;
        }
        let mut joined = None;
        for (mut other, _) in numbers.iter_mut().filter(|(other, _)| other.takes_in(kind, target, at)) {
            amount += other.amount;
            joined = Some((other.at - other.source, other.stood));
            other.age = f32::INFINITY;
        }
        // The first place round it that is free, so that two numbers never read as one, and none hides the player.
        let is_free = |offset: &Vec2| {
            let shown = numbers.iter().filter(|(other, _)| other.age < RISE_SECONDS && !other.kind.is_time());
            let mut taken = shown.map(|(other, _)| other.at).chain([her - Vec2::Y * 0.3, her + Vec2::Y * 0.1]);
            taken.all(|other| (other - at - offset).abs().cmpge(APART).any())
        };
        *launched += 1;
        let mut offsets = joined.map(|(offset, _)| offset).into_iter().chain(PLACES);
        let offset = offsets.find(is_free).unwrap_or(PLACES[*launched % PLACES.len()]);
        let oldest =
            numbers.iter_mut().filter(|(number, _)| number.kind == kind).max_by(|a, b| a.0.age.total_cmp(&b.0.age));
        let Some((mut number, children)) = oldest else { continue };
        // One that grows stays where it has risen to.
        let (age, stood) = joined.map_or((0.0, 0.0), |(_, stood)| (SETTLED_SECONDS, stood));
        *number = Number { at: at + offset, source: at, age, amount, target, stood, ..*number };
        if let Some(mut label) = children.last().and_then(|&child| labels.get_mut(child).ok()) {
            label.words = match kind {
                Kind::Time | Kind::Sand => in_seconds("hud-gained", amount),
                Kind::LostTime => in_seconds("hud-lost", amount),
                Kind::Heal => format!("+{amount:.0}"),
                _ => format!("{amount:.0}"),
            };
        }
    }
}

impl Number {
    fn takes_in(&self, kind: Kind, target: Option<usize>, at: Vec2) -> bool {
        let is_fresh = if kind.is_time() {
            self.age < JOINS_SECONDS && self.source.distance(at) < JOINS_TILES
        } else {
            self.age < ADDS_SECONDS
        };
        self.kind == kind && self.target == target && is_fresh && self.stood < STANDS_SECONDS
    }
}

pub fn animate(
    (time, lens): (Res<Time>, Res<Lens>),
    mut numbers: Query<(&mut Number, &mut UiTransform, &mut Visibility, &Children)>,
    mut parts: Query<AnyOf<(&mut Label, &mut ImageNode)>>,
) {
    for (mut number, mut transform, mut visibility, children) in &mut numbers {
        let age = number.age;
        let start = lens.on_interface(number.at);
        (number.age, number.stood) = (age + time.delta_secs(), number.stood + time.delta_secs());
        let lasts = if number.kind.is_time() { 0.65 } else { RISE_SECONDS } + FADE_SECONDS;
        visibility.set_if_neq(if age < lasts { Visibility::Inherited } else { Visibility::Hidden });
        if age >= lasts {
            continue;
        }
        let risen = start - Vec2::Y * RISE_PIXELS * ease_out(age / RISE_SECONDS);
        let shake = |pixels: f32| Vec2::new(wave(age, 19.0), wave(age, 27.0)) * pixels * (1.0 - age / 0.35).max(0.0);
        let flown = EaseFunction::CubicInOut.sample_clamped((age - 0.2) / 0.6);
        let top = Vec2::X * lens.interface().x / 2.0;
        let (place, scale) = match number.kind {
            Kind::Critical => (risen + shake(7.0), 1.0 + 0.5 * (1.0 - (age / 0.1 - 1.0).abs()).max(0.0)),
            Kind::Boss => (risen + shake(4.0), 1.0),
            // It leaves at once, since it starts by the player, where it would hide bullets.
            Kind::Time => (risen.lerp(top + clock::PLACE + Vec2::Y * 20.0, flown.max(age / 0.85)), 1.0),
            Kind::Sand => (risen.lerp(top + clock::SAND_PLACE, flown), 1.0),
            Kind::LostTime => {
                ((top + clock::PLACE + Vec2::new(-150.0, 10.0)).lerp(start - Vec2::Y * 70.0, flown), 1.3 - 0.4 * flown)
            }
            _ => (risen, 1.0),
        };
        *transform = UiTransform { translation: Val2::px(place.x, place.y), scale: Vec2::splat(scale), ..default() };
        let colour = number.colour.with_alpha(((lasts - age) / FADE_SECONDS).min(1.0));
        for child in children {
            match parts.get_mut(*child) {
                Ok((Some(mut label), _)) => label.colour = colour,
                Ok((_, Some(mut halo))) => halo.color = colour.with_alpha(colour.alpha() * 0.6),
                _ => {}
            }
        }
    }
}
