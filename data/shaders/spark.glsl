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

const int hoop = 1; // As in SparkForm.
const int orb = 2;
const int shell = 3;

// From 0 to 0.5: how far `x` is from the nearest whole number.
float zigzag(float x) {
    return abs(fract(x + 0.5) - 0.5);
}

// Jagged lines that run in from the edge, and lengthen and multiply with `damage`. The body stays in sight.
float cracks(vec2 at, float range, float damage, float pixel) {
    float turn = atan(at.y, at.x + 1e-5) * 2.069;
    float lane = hash(vec2(mod(floor(turn + 0.5), 13.0), 5.0));
    float depth = 1.0 - range;
    float reach = damage * 1.45 - 0.8 * lane;
    float width = 0.014 * (reach - depth) - pixel * 0.3;
    float bend = (zigzag(depth * (1.0 + 2.0 * lane) + lane * 37.0) - 0.25) * 1.2;
    float fork = abs(fract(turn + 0.5) - 0.5 - bend);
    return fade(width, width + pixel, min(fork, abs(fork - 0.9 * max(0.3 - depth, 0.0)) + 0.02) * range * 0.48) * step(depth, reach);
}

// The light of a form with hard edges, and how much it hides.
vec4 formed(int form, float share, vec2 out_from, float pixel) {
    float range = length(out_from);
    float inside = fade(1.0 - pixel, 1.0, range);
    float peak = max(light.r, max(light.g, light.b));
    float cover = min(peak * 0.7, 1.0);
    if (form == hoop) {
        float edge = smoothstep(0.9 - pixel, 0.97, range) + 0.1 * smoothstep(0.6, 1.0, range);
        return vec4(light.rgb, cover) * min(edge, 1.0) * inside;
    }
    if (form == orb) {
        vec3 lit = mix(light.rgb, vec3(peak), fade(0.25, 0.42 + pixel, range));
        return vec4(lit * fade(0.7, 0.76 + pixel, range), light.a) * inside;
    }
    if (form == shell) {
        vec2 at = within - vec2(length_and_seed.x / 2.0, 0.0) + out_from * range * range * range * 0.45;
        vec2 grid = at * 2.1;
        float gap = min(zigzag(grid.x), min(zigzag(grid.x * 0.5 + grid.y * 0.866), zigzag(grid.x * 0.5 - grid.y * 0.866)));
        float lattice = fade(0.015, 0.02 + pixel * 2.1, gap) * (0.06 + 0.4 * range * range * range);
        float edge = smoothstep(0.93 - pixel, 0.98, range) * 0.8 + 0.16 * smoothstep(0.55, 1.0, range);
        float crack = cracks(at, range, share, pixel) * step(0.01, share);
        return mix(vec4(light.rgb, cover) * min(lattice + edge, 1.0), vec4(vec3(min(peak, 1.5)), cover), crack) * inside;
    }
    float filled = fade(share, share + pixel + 1e-3, range);
    return vec4(light.rgb, cover) * (0.1 + filled * (0.16 + 0.5 * smoothstep(share - 0.12, share + 1e-3, range))) * inside;
}

void main() {
    vec2 out_from = vec2(within.x - clamp(within.x, 0.0, length_and_seed.x), within.y);
    float core = max(1.0 - length(out_from), 0.0);
    float seed = length_and_seed.y;
    float pixel = clamp(length(fwidth(within)) * 0.6, 1e-3, 0.25);
    if (seed < 0.0) {
        int form = int(-seed / 2.0);
        vec4 shown = formed(form, -seed - 2.0 * float(form), out_from, pixel);
#ifdef LOW
        shown.rgb = developed(shown.rgb / max(shown.a, 0.05)) * max(shown.a, 0.05);
#endif
        result = shown;
        return;
    }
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
