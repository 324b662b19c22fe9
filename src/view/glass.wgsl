#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

struct Glass {
    centre: vec2<f32>,
    half_size: vec2<f32>,
    corner: f32,
    blur: f32,
    taps: f32,
    padding: f32,
}

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(2) var<uniform> glass: Glass;

// The cosine and sine of the golden angle.
const TURN: vec2<f32> = vec2(-0.7373689, 0.6754903);

@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let pixel = in.position.xy;
    let beyond = max(abs(pixel - glass.centre) - glass.half_size + glass.corner, vec2(0.0));
    var sum = textureLoad(scene, vec2<i32>(pixel), 0);
    if length(beyond) > glass.corner {
        return sum;
    }
    // A spiral of taps, turned a little for each pixel so that its gaps become fine grain.
    let last = vec2<f32>(textureDimensions(scene)) - 1.0;
    let start = 6.2831853 * fract(dot(pixel, vec2(0.7548777, 0.5698403)));
    var way = vec2(cos(start), sin(start));
    var total = 1.0;
    for (var tap = 0; tap < i32(glass.taps); tap++) {
        let area = (f32(tap) + 0.5) / glass.taps;
        let weight = 1.0 - 0.85 * area;
        sum += weight * textureLoad(scene, vec2<i32>(clamp(pixel + way * sqrt(area) * 2.0 * glass.blur, vec2(0.0), last)), 0);
        total += weight;
        way = vec2(way.x * TURN.x - way.y * TURN.y, way.x * TURN.y + way.y * TURN.x);
    }
    return sum / total;
}
