//! GPU particles. One effect, steered by properties, serves every burst through a ring of emitters.

use bevy::ecs::error::{FallbackErrorHandler, match_severity};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::RenderDevice;
use bevy_hanabi::prelude::*;

use super::z;
use crate::profile::Settings;

/// An emitter fires one burst a frame, so this is also the most bursts that a frame shows.
const EMITTERS: u32 = 8;
/// No more than so many are thrown from one spot in that time, or they would hide what she is hitting.
const CROWD: u32 = 36;
const CROWD_PIXELS: f32 = 32.0;
const CROWD_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Particles>();
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(WhereSupported);
    }
}

/// Hanabi, but with its rendering left out on a GPU that has no compute shaders. There are then no emitters.
struct WhereSupported;

impl Plugin for WhereSupported {
    fn build(&self, app: &mut App) {
        HanabiPlugin.build(app);
    }

    fn finish(&self, app: &mut App) {
        let limits = app.world().get_resource::<RenderDevice>().map(RenderDevice::limits);
        if limits.is_some_and(|limits| {
            limits.max_compute_workgroup_size_x > 0 && limits.max_storage_buffers_per_shader_stage >= 8
        }) {
            HanabiPlugin.finish(app);
            app.add_systems(Startup, spawn_emitters);
        } else if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            // One private system of its rendering is already in place, and misses its resources on every frame.
            render_app.insert_resource(FallbackErrorHandler(|error, context| {
                if !context.name().starts_with("bevy_hanabi") {
                    match_severity(error, context)
                }
            }));
        }
    }
}

/// Speeds are in pixels of art a second.
#[derive(Clone, Copy)]
pub struct Burst {
    pub at: Vec2,
    pub colour: Color,
    pub count: u32,
    /// In a random direction.
    pub speed: f32,
    /// Shared by all.
    pub push: Vec2,
    /// How far from `at` they start.
    pub spread: f32,
    pub size: f32,
    pub seconds: f32,
}

impl Burst {
    pub fn sparks(at: Vec2, colour: Color) -> Self {
        Self { at, colour, count: 6, speed: 90.0, push: Vec2::ZERO, spread: 1.0, size: 1.5, seconds: 0.35 }
    }

    pub fn shower(at: Vec2, colour: Color, count: u32) -> Self {
        Self { count, speed: 170.0, spread: 4.0, size: 2.2, seconds: 0.8, ..Self::sparks(at, colour) }
    }

    /// A few slow specks that drift upward.
    pub fn motes(at: Vec2, colour: Color, spread: f32) -> Self {
        Self { count: 3, speed: 14.0, push: Vec2::Y * 42.0, spread, seconds: 1.0, ..Self::sparks(at, colour) }
    }
}

#[derive(Resource, Default)]
pub struct Particles {
    waiting: Vec<Burst>,
    emitters: Vec<Entity>,
    /// Where each of the latest bursts was, its count, and when.
    recent: Vec<(Vec2, u32, f32)>,
}

impl Particles {
    pub fn add(&mut self, burst: Burst) {
        self.waiting.push(burst);
    }

    /// True once in each `period` seconds. `offset` keeps sources from firing on the same frame.
    pub fn is_due(time: &Time, period: f32, offset: f32) -> bool {
        let beat = |seconds: f32| (seconds / period + offset) as i64;
        beat(time.elapsed_secs()) != beat(time.elapsed_secs() - time.delta_secs())
    }
}

fn spawn_emitters(mut commands: Commands, mut effects: ResMut<Assets<EffectAsset>>, mut particles: ResMut<Particles>) {
    let effect = effects.add(effect());
    for seed in 0..EMITTERS {
        let emitter = ParticleEffect {
            prng_seed: Some(seed.wrapping_mul(0x9e37_79b9) + 1),
            ..ParticleEffect::new(effect.clone())
        };
        particles.emitters.push(commands.spawn((emitter, EffectProperties::default())).id());
    }
}

fn effect() -> EffectAsset {
    let writer = ExprWriter::new();
    let property = |name: &str, value: bevy_hanabi::Value| writer.prop(writer.add_property(name, value));
    let between = |low: f32, high: f32| writer.lit(low).uniform(writer.lit(high));
    let set = |attribute, value: WriterExpr| SetAttributeModifier::new(attribute, value.expr());
    let scattered = || {
        let square = writer.rand(VectorType::VEC3F) * writer.lit(Vec3::new(2.0, 2.0, 0.0))
            - writer.lit(Vec3::new(1.0, 1.0, 0.0));
        square.normalized() * between(0.15, 1.0)
    };
    // Depth: a nearer particle is both larger and faster.
    let depth = || writer.attr(Attribute::F32_0);
    let at_birth = [
        set(Attribute::F32_0, between(0.55, 1.35)),
        set(Attribute::POSITION, scattered() * property("spread", 1.0_f32.into())),
        set(
            Attribute::VELOCITY,
            (scattered() * property("speed", 1.0_f32.into()) + property("push", Vec3::ZERO.into())) * depth(),
        ),
        set(Attribute::SIZE, property("size", 1.0_f32.into()) * depth()),
        set(Attribute::COLOR, property("colour", u32::MAX.into())),
        set(Attribute::AGE, writer.lit(0.0)),
        set(Attribute::LIFETIME, property("seconds", 1.0_f32.into()) * between(0.5, 1.0)),
    ];
    let drag = LinearDragModifier::new(writer.lit(3.5).expr());
    let gradient =
        bevy_hanabi::Gradient::from_keys([(0.0, Vec4::ONE), (0.55, Vec4::ONE), (1.0, Vec4::new(0.7, 0.5, 0.9, 0.0))]);
    let fade = ColorOverLifetimeModifier { gradient, blend: ColorBlendMode::Modulate, mask: ColorBlendMask::RGBA };
    let spawner = SpawnerSettings::once(1.0.into()).with_emit_on_start(false);
    let effect = EffectAsset::new(256, spawner, writer.finish())
        .with_name("burst")
        .with_simulation_condition(SimulationCondition::Always);
    at_birth.into_iter().fold(effect, EffectAsset::init).update(drag).render(fade)
}

pub fn emit(
    time: Res<Time>,
    settings: Res<Settings>,
    art: Res<super::Art>,
    mut particles: ResMut<Particles>,
    mut emitters: Query<(&mut EffectSpawner, &mut EffectProperties, &mut Transform)>,
) {
    // An emitter that is reset while time stands still would fire on every frame until it moves again.
    if time.delta_secs() == 0.0 || !settings.particles {
        return particles.waiting.clear();
    }
    let Particles { waiting, emitters: ring, recent } = &mut *particles;
    waiting.sort_by_key(|burst| std::cmp::Reverse(burst.count));
    let now = time.elapsed_secs();
    recent.retain(|(.., then)| now - then < CROWD_SECONDS);
    let has_room = |burst: &Burst| {
        let crowd: u32 = recent.iter().filter(|(at, ..)| at.distance(burst.at) < CROWD_PIXELS).map(|near| near.1).sum();
        // A large one, such as a boss's end, is not crowded out by sparks.
        let has_room = crowd < CROWD.max(burst.count);
        recent.extend(has_room.then_some((burst.at, burst.count, now)));
        has_room
    };
    for burst in waiting.drain(..).filter(has_room).take(ring.len()) {
        ring.rotate_left(1);
        let Ok((mut spawner, mut properties, mut transform)) = emitters.get_mut(ring[0]) else { continue };
        transform.translation = burst.at.extend(z::PARTICLES);
        for (name, number) in
            [("spread", burst.spread), ("speed", burst.speed), ("size", burst.size), ("seconds", burst.seconds)]
        {
            properties.set(name, number.into());
        }
        properties.set("push", burst.push.extend(0.0).into());
        properties.set("colour", art.palette.colour(burst.colour).to_linear().as_u32().into());
        spawner.settings.set_count((burst.count as f32).into());
        spawner.reset();
    }
}
