// Sparks, smoke, and the marks that lie on surfaces. At low quality it has only one family of forms: see SparkPass.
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
const int fire = 5;
const int wave = 6;
const int star = 7;
const int spike = 8;
const int shard = 9;
const int glyph = 10;
const int smoke = 11;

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
#ifdef RINGS
    if (form == hoop) {
        float edge = smoothstep(0.9 - pixel, 0.97, range) + 0.1 * smoothstep(0.6, 1.0, range);
        return vec4(light.rgb, cover) * min(edge, 1.0) * inside;
    }
    if (form == orb) {
        vec3 lit = mix(light.rgb, vec3(peak), fade(0.25, 0.42 + pixel, range));
        return vec4(lit * fade(0.7, 0.76 + pixel, range), light.a) * inside;
    }
#endif
#ifdef SHELLS
    if (form == shell) {
        vec2 at = within - vec2(length_and_seed.x / 2.0, 0.0) + out_from * range * range * range * 0.45;
        vec2 grid = at * 2.1;
        float gap = min(zigzag(grid.x), min(zigzag(grid.x * 0.5 + grid.y * 0.866), zigzag(grid.x * 0.5 - grid.y * 0.866)));
        float lattice = fade(0.015, 0.02 + pixel * 2.1, gap) * (0.03 + 0.6 * range * range * range * range);
        // Some facets catch the light, and more of them toward the edge.
        vec3 facet = floor(vec3(grid.x, grid.x * 0.5 + grid.y * 0.866, grid.x * 0.5 - grid.y * 0.866));
        lattice += smoothstep(0.5, 1.0, hash(facet.xy + facet.z * 7.0 + 40.0)) * 0.25 * pow(range, 6.0);
        float edge = smoothstep(0.93 - pixel, 0.98, range) * 0.8 + 0.12 * smoothstep(0.75, 1.0, range);
        float crack = cracks(at, range, share, pixel) * step(0.01, share);
        return mix(vec4(light.rgb, cover) * min(lattice + edge, 1.0), vec4(vec3(min(peak, 1.5)), cover), crack) * inside;
    }
#endif
    float filled = fade(share, share + pixel + 1e-3, range);
    return vec4(light.rgb, cover) * (0.1 + filled * (0.16 + 0.5 * smoothstep(share - 0.12, share + 1e-3, range))) * inside;
}

vec2 turned(vec2 at, float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * at;
}

// From 0 in a crease to 1 on top of a lump. The lumps roll outward and upward as it ages.
float lumps(vec2 at, float age, float seed) {
#ifdef LOW
    vec2 ripple = abs(fract(at * 1.1 + at.yx * vec2(0.5, -0.5) + seed * vec2(0.37, 0.61) - age) - 0.5);
    ripple = mix(ripple, abs(fract(at * 1.9 - at.yx * vec2(0.9, -0.9) + seed * 0.23) - 0.5), 0.35);
    return 1.05 - 1.45 * length(ripple);
#else
    at = at * (1.0 + 0.35 * dot(at, at)) * (1.9 - 0.6 * age) + vec2(seed * 3.1 - age * 1.3, seed);
    at += 0.35 * noise(at * 2.0);
    return 0.18 + abs(noise(at) - 0.5) * 1.15 + abs(noise(at * 2.3 + 9.0) - 0.5) * 0.6 + noise(at * 6.0) * 0.12;
#endif
}

// A lumpy ball that is eaten away as it ages. Fire burns longest in its middle, and leaves soot where it has gone out.
vec4 cloud(bool burns, vec2 at, float age, float seed, float pixel) {
    float range = length(at);
    float lump = lumps(at, age, seed);
    float body = (1.0 - range) * 1.5 + (lump - 0.95) * (0.75 + 0.5 * age) - 0.3 * age * age;
    float inside = smoothstep(0.0, 0.07 + pixel + (burns ? 0.5 * age * age : 0.3 + 0.3 * age), body) * fade(0.92, 1.0, range);
    float daylight = 0.45 + 0.75 * lump + 0.4 * at.x;
    if (!burns) {
        return vec4(light.rgb * daylight, light.a) * inside;
    }
    float peak = max(light.r, max(light.g, light.b));
    vec3 hue = light.rgb / max(peak, 1e-4);
    float heat = 0.2 + 0.8 * min(body, 0.9) + 0.62 * lump - 3.6 * age + 1.5 * age * age;
    vec3 flame = hue * sqrt(hue) * 0.13 * smoothstep(0.0, 0.16, heat) + hue * 0.2 * smoothstep(0.2, 0.36, heat) +
                 pow(hue + 0.004, vec3(0.3, 0.3, 0.6)) * (0.3 * smoothstep(0.46, 0.62, heat) + 1.3 * smoothstep(0.75, 1.15, heat));
    return vec4(flame * peak + vec3(0.045, 0.038, 0.052) * daylight * light.a, light.a) * inside;
}

// How much of a pixel one of the small, sharp forms fills, how much of that is its white heart, and how much it
// hides. It hides more than it fills, which gives it a dark edge against sunlit stone.
vec3 sharp_form(int form, vec2 at, float age, float seed, float pixel) {
    if (form == spike) {
        float along = (within.x + 1.0) / (length_and_seed.x + 2.0);
        float width = min(along * 4.0, (1.0 - along) * 1.33) - abs(within.y);
        return vec3(smoothstep(0.0, 0.3, width), smoothstep(0.15, 0.7, width + 0.25 - 0.5 * along), smoothstep(0.0, 0.14, width));
    }
    if (form == glyph) {
        float gap = from_glyph(at.yx, fract(seed * 0.131));
        return vec3(fade(0.03, 0.07 + pixel * 0.7, gap), 0.25 * fade(0.0, 0.07, gap), fade(0.13, 0.19 + pixel, gap));
    }
    if (form == wave) {
        float range = length(at);
        vec2 way = turned(at, seed) / max(range, 0.1);
        float ragged = zigzag(way.x * 2.3 + way.y * way.y) + zigzag(way.y * 5.1 + way.x * 1.7);
        float depth = (1.0 - range) / ((0.3 - 0.18 * age) * (0.3 + 0.7 * ragged) + pixel);
        float front = fade(1.0 - pixel, 1.0, range) * smoothstep(0.7, 0.75, range);
        float wake = fade(0.2, 0.4, depth) * 0.7 + fade(0.0, 1.0, depth) * 0.3;
        return vec3(wake, 0.0, wake) * front;
    }
    at = turned(at, form == star ? (fract(seed * 0.37) - 0.5) * 0.9 : seed + age * (fract(seed * 0.37) - 0.5) * 16.0);
    if (form == star) {
        vec2 arms = sqrt(abs(at));
        vec2 between = sqrt(abs(vec2(at.x + at.y, at.x - at.y)) * 1.5);
        float gap = min(arms.x + arms.y, between.x + between.y);
        return vec3(fade(0.78, 1.0, gap), fade(0.48, 0.86, gap), fade(0.88, 1.0, gap));
    }
    at.x /= 0.3 + 0.7 * abs(cos(seed * 2.0 + age * 9.0));
    float depth = 0.48 - max(abs(at.x) * 0.866 + at.y * 0.5, -at.y);
    return vec3(0.35 + 0.65 * fade(0.08, 0.1 + pixel, depth), 0.5 * fade(0.04, 0.06 + pixel, depth), 0.85) * smoothstep(0.0, pixel * 2.0, depth);
}

// The forms that particles take.
vec4 aged(int form, vec2 at, float age, float seed, float pixel) {
#if !defined(SHARPS)
    return cloud(form == fire, at, age, seed, pixel);
#elif defined(CLOUDS)
    if (form == fire || form == smoke) {
        return cloud(form == fire, at, age, seed, pixel);
    }
#endif
    vec3 filled = sharp_form(form, at, age, seed, pixel);
    float peak = max(light.r, max(light.g, light.b));
    // Orange pales through yellow toward the heart, and not through pink.
    vec3 hue = pow(light.rgb / max(peak, 1e-4) + 1e-3, vec3(1.0 - 0.9 * filled.y));
    return vec4(hue * peak * filled.x * (form == glyph || form == wave ? 0.7 : 0.6 + 0.7 * filled.y),
                max(min(peak * 0.5, 0.85), light.a) * filled.z);
}

void main() {
    vec2 out_from = vec2(within.x - clamp(within.x, 0.0, length_and_seed.x), within.y);
    float core = max(1.0 - length(out_from), 0.0);
    float seed = length_and_seed.y;
    float pixel = clamp(length(fwidth(within)) * 0.6, 1e-3, 0.25);
#if !defined(LOW)
    bool is_formed = seed < 0.0;
#elif defined(GLOWS)
    const bool is_formed = false;
#else
    const bool is_formed = true;
#endif
    if (is_formed) {
        // As in `code_of`.
        float own_seed = floor(-seed / 32.0);
        float code = -seed - 32.0 * own_seed;
        int form = int(code / 2.0);
        float share = code - 2.0 * float(form);
#if !defined(LOW)
        bool is_aged = form >= fire;
#elif defined(CLOUDS) || defined(SHARPS)
        const bool is_aged = true;
#else
        const bool is_aged = false;
#endif
        vec4 shown = is_aged ? aged(form, out_from, share, own_seed, pixel) : formed(form, share, out_from, pixel);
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
