// Sparks, smoke, and the marks that lie on surfaces.
#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 shape_at;
layout(location = 2) in vec4 colour;
uniform mat4 to_clip;
out vec2 within;
flat out vec2 length_and_seed;
flat out vec4 light;

void main() {
    within = shape_at.xy;
    length_and_seed = shape_at.zw;
    light = vec4(recoloured(colour.rgb), colour.a);
    gl_Position = to_clip * vec4(position - eye, 1.0);
}
#else
in vec2 within;
flat in vec2 length_and_seed;
flat in vec4 light;
out vec4 result;

void main() {
    vec2 out_from = vec2(within.x - clamp(within.x, 0.0, length_and_seed.x), within.y);
    float core = max(1.0 - length(out_from), 0.0);
    float seed = length_and_seed.y;
#ifdef LOW
    float billow = 0.5;
#else
    float billow = noise(out_from * 2.3 + seed) * 0.65 + noise(out_from * 5.5 - seed) * 0.35;
#endif
    float shade = seed != 0.0 ? 0.45 + 1.1 * billow : 1.0;
    float strength = seed != 0.0 ? smoothstep(0.1, 0.42, core * (0.35 + 1.3 * billow)) : core * core;
    // It hides a little of what is behind, so that it keeps its hue against sunlit stone.
    float cover = max(min(max(light.r, max(light.g, light.b)) * 0.3, 1.0), light.a) * strength;
#ifdef LOW
    result = vec4(developed(light.rgb * shade * sqrt(strength)) * sqrt(strength), cover);
#else
    result = vec4(as_stored(light.rgb * shade * strength), cover);
#endif
}
#endif
