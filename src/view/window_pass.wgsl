#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

struct Glass {
    centre: vec2<f32>,
    half_size: vec2<f32>,
    corner: f32,
    blur: f32,
    taps: f32,
    padding: f32,
}

struct Framing {
    far: vec4<f32>,
    near: vec4<f32>,
    offset: vec2<f32>,
    scale: vec2<f32>,
    glass: Glass,
}

@group(0) @binding(0) var world: texture_2d<f32>;
@group(0) @binding(1) var world_sampler: sampler;
@group(0) @binding(2) var sky: texture_2d<f32>;
@group(0) @binding(3) var<uniform> framing: Framing;

const VIEW: vec2<f32> = vec2(480.0, 270.0);
const SKYLIGHT: vec3<f32> = vec3(0.45, 0.45, 0.55);
// The cosine and sine of the golden angle.
const TURN: vec2<f32> = vec2(-0.7373689, 0.6754903);

fn world_size() -> vec2<f32> {
    return vec2<f32>(textureDimensions(world));
}

fn sky_at(at: vec2<f32>, layer: vec4<f32>) -> vec4<f32> {
    return textureLoad(sky, vec2<i32>(fract((at + layer.xy) / VIEW) * VIEW + layer.zw), 0);
}

// `at` is in pixels of the world's picture.
fn scene(at: vec2<f32>) -> vec3<f32> {
#ifdef EVEN
    let seam = floor(at + 0.5);
    let sharpened = seam + clamp((at - seam) / framing.scale, vec2(-0.5), vec2(0.5));
    let colour = textureSampleLevel(world, world_sampler, sharpened / world_size(), 0.0);
#else
    let colour = textureLoad(world, vec2<i32>(at), 0);
#endif
#ifdef SKY
    let near = sky_at(at, framing.near);
    return colour.rgb + mix(sky_at(at, framing.far).rgb, near.rgb, near.a) * SKYLIGHT * (max(1.0 - colour.a, 0.0));
#else
    return colour.rgb;
#endif
}

@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let pixel = in.position.xy;
    let at = pixel * framing.scale + framing.offset;
    var sum = vec4(scene(at), 1.0);
#ifdef GLASS
    let glass = framing.glass;
    let beyond = max(abs(pixel - glass.centre) - glass.half_size + glass.corner, vec2(0.0));
    let taps = select(i32(glass.taps), 0, length(beyond) > glass.corner);
    // A spiral of taps, turned a little for each pixel so that its gaps become fine grain.
    let start = 6.2831853 * fract(dot(pixel, vec2(0.7548777, 0.5698403)));
    var way = vec2(cos(start), sin(start));
    for (var tap = 0; tap < taps; tap++) {
        let area = (f32(tap) + 0.5) / glass.taps;
        let there = at + way * sqrt(area) * 2.0 * glass.blur * framing.scale;
        sum += (1.0 - 0.85 * area) * vec4(scene(clamp(there, vec2(0.5), world_size() - 0.5)), 1.0);
        way = vec2(way.x * TURN.x - way.y * TURN.y, way.x * TURN.y + way.y * TURN.x);
    }
    sum /= sum.a;
#endif
    return sum;
}
