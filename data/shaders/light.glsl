// What level.glsl and model.glsl share: their rows of data, and how light meets a surface.
#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif

#ifdef GHOST
#undef HIGH // No shadow falls on a ghost.
#endif

PASSED vec3 place;
centroid PASSED vec3 facing;

#ifdef VERTEX
uniform sampler2D rows;
uniform mat4 to_clip;

// They lie 1024 to a line, as in RowTexture.
vec4 row(int index) {
    return texelFetch(rows, ivec2(index & 1023, index >> 10), 0);
}
#elif !defined(SHADOW)
out vec4 result;
#endif

// With PER_VERTEX, light is worked out at the corners of triangles, which in software is several times as fast.
#if !defined(SHADOW) && defined(VERTEX) == defined(PER_VERTEX)
#define LIGHTS_HERE
uniform float exposure;
uniform int light_count;
uniform vec4 lights[16];

struct Surface {
    vec3 normal;
    vec3 ray;     // From the eye.
    vec3 diffuse; // The share of light that it scatters,
    vec3 mirror;  // and that it reflects when it is seen square on.
    float rough;
};

Surface surface_of(vec3 colour, float metal, float rough, vec3 normal, vec3 ray) {
    return Surface(normal, ray, colour * (1.0 - metal), mix(vec3(0.04), colour, metal), rough);
}

// From 0 when it is seen square on to 1 at its edge.
float grazing_of(Surface surface) {
    return 1.0 - clamp(-dot(surface.ray, surface.normal), 0.0, 1.0);
}

// What it gives back of a light in that direction. The highlight is GGX, with Kelemen's term for masking.
vec3 lit_from(Surface surface, vec3 toward) {
    vec3 halfway = unit(toward - surface.ray);
    float spread = max(surface.rough * surface.rough, 0.03);
    spread *= spread;
    float aligned = dot(surface.normal, halfway);
    float lobe = aligned * aligned * (spread - 1.0) + 1.0;
    float square_on = dot(toward, halfway);
    float highlight = min(spread / (lobe * lobe * 4.0 * max(square_on * square_on, 0.1)), 40.0);
    return (surface.diffuse + surface.mirror * highlight) * max(dot(surface.normal, toward), 0.0);
}

// The share of its surroundings that it reflects: Schlick's Fresnel, which roughness weakens.
vec3 reflectance(Surface surface) {
    float grazing = grazing_of(surface);
    float edge = grazing * grazing;
    float smoothness = 1.0 - surface.rough;
    return mix(surface.mirror, max(vec3(smoothness * smoothness), surface.mirror), edge * edge * grazing);
}

#if !defined(LOW) && !defined(PROBE)
uniform samplerCube probe;
uniform float probe_levels;

// The probe is at the eye and not here, so a reflected ray is followed to where it meets what the probe saw.
vec3 surroundings(Surface surface) {
    vec3 mirrored = reflect(surface.ray, surface.normal);
    float blur = max(probe_levels - 1.3 - 6.0 * (1.0 - surface.rough) * (1.0 - surface.rough), 0.0);
    vec3 toward = mirrored;
#ifdef HIGH
    const int tries = 3;
#else
    const int tries = 1;
#endif
    float along = dot(place, mirrored);
    for (int i = 0; i < tries; ++i) {
        float range = textureLod(probe, toward, 0.0).a;
        toward = place + mirrored * max(sqrt(max(along * along + range * range - dot(place, place), 0.0)) - along, 0.2 * length(place));
    }
    return finite(textureLod(probe, toward, blur).rgb);
}
#endif

#ifdef HIGH
uniform sampler2DArrayShadow shadow_maps;
uniform mat4 to_shadow[2];
uniform vec2 shadow_texels; // Units that a texel covers in each map.

// Sharp near the eye, and `far` beyond the maps.
float sunlit(vec3 normal, float far) {
    vec3 near = (to_shadow[0] * vec4(place, 1.0)).xyz;
    int level = max(abs(near.x), abs(near.y)) < 0.97 ? 0 : 1;
    vec3 at = (to_shadow[level] * vec4(place + (normal * 2.2 + toward_sun) * shadow_texels[level], 1.0)).xyz;
    float sum = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = (vec2(tap & 1, tap >> 1) - 0.5) / vec2(textureSize(shadow_maps, 0).xy);
        sum += texture(shadow_maps, vec4(at.xy * 0.5 + 0.5 + offset, level, at.z * 0.5 + 0.5));
    }
    return mix(sum / 4.0, far, float(level) * smoothstep(0.8, 0.97, max(abs(at.x), abs(at.y))));
}
#endif

// Of muzzles, blasts and fire.
vec3 brief_light(Surface surface) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < light_count; ++i) {
        vec3 line = lights[2 * i].xyz - place;
        float gap = length(line) + 1e-3;
        float near = max(1.0 - gap * lights[2 * i].w, 0.0);
#if defined(LOW) || defined(PROBE)
        vec3 given = (surface.diffuse + surface.mirror) * max(0.25 + 0.75 * dot(surface.normal, line) / gap, 0.0);
#else
        vec3 given = 0.75 * lit_from(surface, line / gap) + 0.2 * (surface.diffuse + surface.mirror);
#endif
        sum += recoloured(lights[2 * i + 1].rgb) * near * near * given;
    }
    return sum;
}

#ifndef VERTEX
// The ways across and down a texture, found from how it lies on the screen.
mat2x3 texture_axes(vec3 normal, vec2 uv) {
    vec3 across = cross(dFdy(place), normal);
    vec3 down = cross(normal, dFdx(place));
    return mat2x3(unit(across * dFdx(uv).x + down * dFdy(uv).x), unit(across * dFdx(uv).y + down * dFdy(uv).y));
}

// Tilts the normal by a slope in that texture.
vec3 embossed(vec3 normal, vec2 uv, vec2 slope) {
    return unit(normal - texture_axes(normal, uv) * slope);
}
#endif

vec3 fogged(vec3 light, vec3 ray, float range) {
    float depth = smoothstep(0.0, 700.0, ground_height - place.z - eye.z) * min(range / 500.0, 1.0);
    light = mix(light, air_colour(ray), max(range / max(range + weather.z, 1e-3), 0.95 * depth));
    float murkiness = murk.a * (range + 100.0);
    return mix(light, murk.rgb, murkiness / (1.0 + murkiness));
}
#endif
