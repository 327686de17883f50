#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 texture_at;
layout(location = 3) in vec3 colour;
layout(location = 4) in float glow;
layout(location = 5) in float gloss;
uniform mat4 to_clip;
uniform mat4 to_world;
out vec3 place;
centroid out vec3 facing;
out vec2 uv;
flat out float layer;
flat out vec3 paint;
flat out vec2 glow_and_gloss;

void main() {
    place = (to_world * vec4(position, 1.0)).xyz;
    facing = mat3(to_world) * normal;
    uv = texture_at.xy;
    layer = texture_at.z;
    paint = colour;
    glow_and_gloss = vec2(glow, gloss);
    gl_Position = to_clip * vec4(position, 1.0);
}
#else
in vec3 place;
centroid in vec3 facing;
in vec2 uv;
flat in float layer;
flat in vec3 paint;
flat in vec2 glow_and_gloss;
uniform sampler2DArray colours;
uniform sampler2DArray finishes;
uniform sampler2DArrayShadow shadow_maps;
uniform mat4 to_shadow[3];
uniform vec3 shadow_texels; // Units that a texel covers in each map.
uniform int light_count;
uniform vec4 light_places[16];
uniform vec4 light_colours[16];
uniform vec3 rim;
uniform vec3 flash;
uniform float glow_factor;
uniform bool is_ghost;
uniform float ghost_opacity;
out vec4 result;

float sunlit(vec3 normal) {
    for (int level = 0; level < 3; ++level) {
        vec3 at = (to_shadow[level] * vec4(place + (normal * 2.2 + toward_sun) * shadow_texels[level], 1.0)).xyz;
        if (max(abs(at.x), abs(at.y)) < 0.98) {
            at = at * 0.5 + 0.5;
            float sum = 0.0;
            for (int tap = 0; tap < 4; ++tap) {
                vec2 offset = (vec2(tap & 1, tap >> 1) - 0.5) / vec2(textureSize(shadow_maps, 0).xy);
                sum += texture(shadow_maps, vec4(at.xy + offset, level, at.z));
            }
            return sum / 4.0;
        }
    }
    return 1.0;
}

// Indigo from the sky, a warm bounce from below, and a glow from the sunset side that tells one wall from the next.
vec3 ambient(vec3 normal) {
    vec3 sky = mix(vec3(0.075, 0.07, 0.22), vec3(0.115, 0.15, 0.56), 0.5 + 0.5 * normal.z);
    return sky + vec3(0.10, 0.06, 0.05) * (0.5 + 0.5 * dot(normal.xy, normalize(toward_sun.xy + 1e-5)));
}

vec3 lamplight(vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < light_count; ++i) {
        vec3 line = light_places[i].xyz - place;
        float near = max(1.0 - length(line) / light_places[i].w, 0.0);
        sum += light_colours[i].rgb * near * near * max(0.25 + 0.75 * dot(normal, normalize(line)), 0.0);
    }
    // A room full of lamps levels off rather than burning out.
    return sum / (1.0 + 0.85 * max(sum.r, max(sum.g, sum.b)));
}

// Tilts the normal by a slope in the texture, whose axes are found from how it lies on the screen.
vec3 embossed(vec3 normal, vec2 slope) {
    vec3 across = cross(dFdy(place), normal);
    vec3 down = cross(normal, dFdx(place));
    vec3 u = across * dFdx(uv).x + down * dFdy(uv).x;
    vec3 v = across * dFdx(uv).y + down * dFdy(uv).y;
    return normalize(normal - (u * slope.x + v * slope.y) * inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30)));
}

vec3 fogged(vec3 light, vec3 ray, float range, float opacity) {
    float depth = smoothstep(0.0, 700.0, ground_height - place.z) * smoothstep(0.0, 500.0, range);
    light = mix(light, air_colour(ray) * opacity, max(1.0 - exp(-range / 22000.0), 0.92 * depth));
    return mix(light, murk.rgb * opacity, 1.0 - exp(-murk.a * (range + 100.0)));
}

void main() {
    vec3 plane = normalize(facing);
    vec4 texel = texture(colours, vec3(uv, layer));
    vec4 finish = texture(finishes, vec3(uv, layer));
    bool textured = layer >= 0.0;
    vec3 normal = embossed(plane, textured ? (finish.xy - 0.502) * 4.0 : vec2(0.0));
    vec4 albedo = textured ? texel : vec4(paint, 1.0);
    vec2 surface = textured ? glow_and_gloss * finish.zw : glow_and_gloss;

    float range = distance(place, eye);
    vec3 ray = (place - eye) / range;
    vec3 sun = sun_colour * sunlit(plane) * smoothstep(0.0, 0.08, dot(plane, toward_sun));
    // A faint light from the eye gives depth to rooms that neither the sun nor a lamp reaches.
    vec3 fill = vec3(0.16, 0.13, 0.12) * (0.3 + 0.7 * max(dot(-ray, normal), 0.0)) / (1.0 + range / 350.0);
    vec3 light = albedo.rgb * (ambient(normal) + fill + sun * max(dot(normal, toward_sun), 0.0) + lamplight(normal));

    float grazing = pow(1.0 - clamp(dot(-ray, normal), 0.0, 1.0), 3.0);
    vec3 mirrored = reflect(ray, normal);
    vec3 glint = sun * pow(max(dot(mirrored, toward_sun), 0.0), 24.0) + air_colour(mirrored) * 0.6;
    light += glint * surface.y * mix(albedo.rgb + 0.08, vec3(0.6), grazing);
    light += albedo.rgb * surface.x * glow_factor + rim * (0.04 + grazing) + flash;
    result = vec4(fogged(light * albedo.a, ray, range, albedo.a), albedo.a);
    if (is_ghost) {
        result = vec4(rim * (0.1 + 0.25 * max(normal.z, 0.0) + 1.7 * sqrt(grazing)), 0.86) * ghost_opacity;
    }
}
#endif
