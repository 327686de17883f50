// The air that every shader shares. Colours are linear, and places are relative to the eye.
uniform vec3 eye;
uniform vec3 toward_sun;
uniform vec2 sunset; // The level direction of the sun.
uniform vec3 sun_colour;
uniform vec3 shade_colour;
uniform vec3 sunward_colour;
uniform vec3 horizon_colour;
uniform vec3 zenith_colour;
uniform vec4 weather; // Clouds, stars, the distance of the haze, and the pyramids' size.
uniform float ground_height;
uniform vec4 murk;
uniform vec4 swaps[4];

const vec3 gold = vec3(1.0, 0.54, 0.063);
const float farthest = 8000.0; // The sky's distance, in the probe.

// From 1 at `near` to 0 at `far`. GLSL leaves `smoothstep` undefined unless its edges rise.
float fade(float near, float far, float x) {
    return 1.0 - smoothstep(near, far, x);
}

// GLSL leaves `normalize` undefined for a vector of no length.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

// Black in place of what is not a number or is infinite, and no brighter than a half float holds.
vec3 finite(vec3 light) {
    bool is_finite = all(notEqual(floatBitsToUint(light) & 0x7f800000u, uvec3(0x7f800000u)));
    return is_finite ? clamp(light, 0.0, 6e4) : vec3(0.0);
}

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1137, 0.1291, 0.0977));
    q += dot(q, q.yzx + 27.61);
    return fract((q.x + q.y) * q.z);
}

float noise(vec2 p) {
    vec2 cell = floor(p);
    vec2 within = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), within.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), within.x), within.y);
}

// The sky without anything in it. Fog takes this colour, so far things melt into it.
vec3 air_colour(vec3 ray) {
    float sunward = 0.5 + 0.5 * dot(ray.xy, sunset);
    vec3 horizon = mix(horizon_colour, sunward_colour, sunward * sunward);
    vec3 aloft = zenith_colour * mix(0.52, 1.0, sunward) * (1.0 - 0.6 * abs(ray.z));
    float steep = 1.0 + abs(ray.z) * (ray.z > 0.0 ? 3.2 : 6.0);
    steep *= steep;
    return aloft + horizon / (steep * steep) + zenith_colour * 0.5 / steep;
}

// For players who cannot tell two of the game's colours apart.
vec3 recoloured(vec3 colour) {
#ifdef SWAPS
    float strength = length(colour);
    vec3 hue = colour / (strength + 1e-6);
    for (int i = 0; i < 4; i += 2) {
        float match = smoothstep(0.96, 0.99, dot(hue, unit(swaps[i].rgb)));
        colour = mix(colour, swaps[i + 1].rgb * strength / length(swaps[i].rgb), match);
    }
#endif
    return colour;
}

// From light to what the display shows. It keeps the hue of bright light, and only then lets it pale.
vec3 developed(vec3 light) {
    // As Khronos's Neutral does, it takes back the veil of white that every surface reflects, so that colours stay rich.
    light -= min(0.5 * min(light.r, min(light.g, light.b)), 0.03);
    float peak = max(max(light.r, light.g), max(light.b, 1e-5));
    float shown = peak < 0.6 ? peak : 1.0 - 0.16 / (peak - 0.2);
    return sqrt(max(mix(vec3(shown), light * shown / peak, 1.0 / (1.0 + 0.09 * (peak - shown))), 0.0));
}

// The low preset has no later pass to do that.
vec3 as_stored(vec3 light) {
#ifdef LOW
    return developed(light);
#else
    return min(light, 6e4);
#endif
}

#ifdef VERTEX
// One triangle that covers the target, from -1 to 1.
vec2 screen_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
}

// Places this vertex so, and returns where it is in a texture of the whole picture.
vec2 cover_screen() {
    gl_Position = vec4(screen_corner(), 0.0, 1.0);
    return screen_corner() * 0.5 + 0.5;
}
#endif
