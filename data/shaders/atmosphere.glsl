// Gathers how open each place is, and how much sunlit dust lies before it. With SPREAD, it lays those over the picture.
#ifdef VERTEX
out vec2 uv;

void main() {
    uv = cover_screen();
}
#else
in vec2 uv;
uniform sampler2D depths;
uniform mat4 to_ray;
uniform float exposure;
out vec4 result;

// Units ahead of the eye. It is zero for what is held, which has the nearest slice of depth, as in ScenePass.
float depth_at(ivec2 pixel) {
    float stored = texelFetch(depths, clamp(pixel, ivec2(0), textureSize(depths, 0) - 1), 0).r;
    return stored < 0.02 ? 0.0 : 4.0 * 0.98 / max(1.0 - stored, 1e-4);
}

#ifdef SPREAD
uniform sampler2D gathered;

void main() {
    float depth = depth_at(ivec2(gl_FragCoord.xy));
    vec3 sum = vec3(1.0, 0.0, 1.0) * 1e-3;
    // Nine neighbours undo the nine ways in which the taps were turned. Those at another depth hardly count.
    for (int tap = 0; tap < 9; ++tap) {
        ivec2 at = clamp(ivec2(gl_FragCoord.xy) / 2 + ivec2(tap % 3, tap / 3) - 1, ivec2(0), textureSize(gathered, 0) - 1);
        vec3 found = texelFetch(gathered, at, 0).rgb;
        sum += vec3(found.rg, 1.0) * max(1.0 - 7.0 * abs(found.b - depth) / (depth + 1.0), 0.0);
    }
    // Out of doors all the air is lit, and would only be a haze.
    result = vec4(sun_colour * sum.g / sum.b * min(0.006 + 0.3 * (exposure - 1.0), 0.4), sum.r / sum.b);
}

#else
uniform sampler2DArrayShadow shadow_maps;
uniform mat4 to_shadow[2];

vec3 place_at(ivec2 pixel) {
    return (to_ray * vec4((vec2(pixel) + 0.5) / vec2(textureSize(depths, 0)) * 2.0 - 1.0, 1.0, 1.0)).xyz * depth_at(pixel);
}

// Along the surface: toward whichever neighbour is nearer, since the other may be over an edge.
vec3 tangent(ivec2 pixel, ivec2 way, vec3 place) {
    vec3 after = place_at(pixel + way) - place;
    vec3 before = place - place_at(pixel - way);
    return dot(after, after) < dot(before, before) ? after : before;
}

float openness(ivec2 pixel, vec3 place, float depth, float turn) {
    const int taps = 10;
    float reach = 46.0 + 0.11 * depth;
    float rows = float(textureSize(depths, 0).y);
    float pixels = min(reach / depth / length(to_ray[1].xyz) * 0.5, 0.2) * rows;
    vec3 normal = unit(cross(tangent(pixel, ivec2(1, 0), place), tangent(pixel, ivec2(0, 1), place)));
    float hidden = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float out_by = (float(tap) + fract(turn * 4.0)) / float(taps);
        float angle = float(tap) * 2.4 + turn * 6.283;
        vec3 line = place_at(pixel + ivec2(vec2(cos(angle), sin(angle)) * (2.0 + pixels * out_by * sqrt(out_by)))) - place;
        float gap = length(line) + 1e-3;
        hidden += max(dot(line, normal) / gap - 0.12, 0.0) * fade(0.5 * reach, 1.6 * reach, gap);
    }
    return max(1.0 - 3.2 * hidden / float(taps), 0.22);
}

float dust(vec3 place, float offset) {
    const int steps = 10;
    vec3 ray = unit(place);
    float range = min(length(place), 1500.0);
    float lit = 0.0;
    for (int i = 0; i < steps; ++i) {
        vec3 at = (to_shadow[1] * vec4(ray * range * (float(i) + offset) / float(steps), 1.0)).xyz * 0.5 + 0.5;
        lit += texture(shadow_maps, vec4(at.xy, 1.0, at.z));
    }
    float sunward = 0.5 + 0.5 * dot(ray, toward_sun);
    return sqrt(lit / float(steps) * range / 1500.0) * (0.35 + sunward * sunward * sunward);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) * 2;
    ivec2 cell = ivec2(gl_FragCoord.xy) % 3;
    float turn = (float((cell.x * 3 + cell.y) * 4 % 9) + 0.5) / 9.0;
    float depth = depth_at(pixel);
    vec3 place = place_at(pixel);
    float open = mix(1.0, openness(pixel, place, max(depth, 1.0), turn), fade(2500.0, 6000.0, depth));
    float lit = dust(place, turn) * step(depth, 30000.0) * step(murk.a, 0.0);
    result = depth > 0.0 ? vec4(open, lit, depth, 1.0) : vec4(1.0, 0.0, 0.0, 1.0);
}
#endif
#endif
