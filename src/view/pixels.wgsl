#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var world: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var world_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var sky: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var<uniform> layers: array<vec4<f32>, 2>;

const VIEW: vec2<f32> = vec2(480.0, 270.0);
const WORLD_SIZE: vec2<f32> = VIEW + 2.0;
const SKYLIGHT: vec3<f32> = vec3(0.7, 0.7, 0.8);

fn sky_at(at: vec2<f32>, layer: vec4<f32>) -> vec4<f32> {
    return textureLoad(sky, vec2<i32>(fract((at + layer.xy) / VIEW) * VIEW + layer.zw), 0);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let at = mesh.uv * WORLD_SIZE;
#ifdef EVEN
    let seam = floor(at + 0.5);
    let sharpened = seam + clamp((at - seam) / fwidth(at), vec2(-0.5), vec2(0.5));
    var colour = textureSampleLevel(world, world_sampler, sharpened / WORLD_SIZE, 0.0);
#else
    var colour = textureLoad(world, vec2<i32>(at), 0);
#endif
#ifdef SKY
    let near = sky_at(at, layers[1]);
    colour += vec4(mix(sky_at(at, layers[0]).rgb, near.rgb, near.a) * SKYLIGHT, 1.0) * (1.0 - colour.a);
#endif
    return vec4(colour.rgb, 1.0);
}
