// The level or, with MODEL, a model. With SHADOW it gives only depth.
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
flat PASSED vec2 glow_and_gloss;
#ifdef MODEL
flat PASSED vec3 paint;
flat PASSED vec4 rim; // And a ghost's opacity, or 1 more than the width of an outline.
flat PASSED vec3 flash;
flat PASSED vec4 around;
#else
PASSED vec2 uv;
PASSED vec2 lightmap_uv;
flat PASSED vec4 chart;
flat PASSED float layer;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 colour_or_texel;
layout(location = 3) in vec3 glow_gloss_and_part;
layout(location = 4) in vec2 lightmap_at;
layout(location = 5) in vec4 chart_at;
uniform sampler2D rows; // For each model: four of sheen, then three for each limb. For the level: its movers.
uniform int first_row;
uniform int rows_each;
uniform mat4 to_clip;

// They lie 1024 to a line, as in RowTexture.
vec4 row(int index) {
    return texelFetch(rows, ivec2(index & 1023, index >> 10), 0);
}

void main() {
    int part = int(glow_gloss_and_part.z);
    glow_and_gloss = glow_gloss_and_part.xy;
#ifdef MODEL
    int first = first_row + gl_InstanceID * rows_each;
    bool is_hull = glow_and_gloss.x < 0.0;
    rim = row(first);
#ifdef SHADOW
    rim.a = 1.0;
#endif
    if (is_hull && rim.a <= 1.0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    int limb = first + 4 + 3 * part;
    mat3x4 to_place = mat3x4(row(limb), row(limb + 1), row(limb + 2));
    place = vec4(position, 1.0) * to_place;
    facing = vec4(normal, 0.0) * to_place;
    if (is_hull) {
        // It swells across the line of sight, and steps back along it so that it shows only round the whole body.
        vec3 ray = unit(place);
        float width = (rim.a - 1.0) * 0.001 * min(length(place), 1200.0 + 0.4 * length(place));
        place += unit(facing - ray * dot(facing, ray)) * width + ray * (9.0 + width);
    }
    vec4 livery = row(first + 3);
    paint = recoloured(mix(colour_or_texel, livery.rgb, max(livery.a * step(1.0, glow_and_gloss.x), -livery.a)));
    rim.rgb = recoloured(rim.rgb);
    vec4 flash_and_glow = row(first + 1);
    flash = recoloured(flash_and_glow.rgb);
    glow_and_gloss *= vec2(is_hull ? 1.0 : flash_and_glow.a, 1.0 + min(livery.a, 0.0));
    around = row(first + 2);
#else
    vec4 mover = row(part);
    place = (position - eye + mover.xyz) * mover.w;
    facing = normal;
    chart = chart_at;
    uv = colour_or_texel.xy;
    layer = colour_or_texel.z;
    lightmap_uv = lightmap_at;
#endif
    gl_Position = to_clip * vec4(place, 1.0);
}

#elif defined(SHADOW)
void main() {}

#else
uniform sampler2DArray colours;
uniform sampler2DArray finishes;
uniform sampler2D lightmap;
uniform float baked;
uniform float exposure;
uniform int light_count;
uniform vec4 lights[16];
out vec4 result;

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

vec3 brief_light(vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < light_count; ++i) {
        vec3 line = lights[2 * i].xyz - place;
        float gap = length(line) + 1e-3;
        float near = max(1.0 - gap * lights[2 * i].w, 0.0);
        sum += recoloured(lights[2 * i + 1].rgb) * near * near * max(0.25 + 0.75 * dot(normal, line) / gap, 0.0);
    }
    return sum;
}

#ifndef MODEL
// Tilts the normal by a slope in the texture, whose axes are found from how it lies on the screen.
vec3 embossed(vec3 normal, vec2 slope) {
    vec3 across = cross(dFdy(place), normal);
    vec3 down = cross(normal, dFdx(place));
    vec3 u = across * dFdx(uv).x + down * dFdy(uv).x;
    vec3 v = across * dFdx(uv).y + down * dFdy(uv).y;
    return unit(normal - (u * slope.x + v * slope.y) * inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30)));
}
#endif

vec3 fogged(vec3 light, vec3 ray, float range) {
    float depth = smoothstep(0.0, 700.0, ground_height - place.z - eye.z) * min(range / 500.0, 1.0);
    light = mix(light, air_colour(ray), max(range / max(range + weather.z, 1e-3), 0.95 * depth));
    float murkiness = murk.a * (range + 100.0);
    return mix(light, murk.rgb, murkiness / (1.0 + murkiness));
}

void main() {
#if defined(MODEL) && !defined(GHOST)
    if (glow_and_gloss.x < 0.0) {
        float peak = max(max(rim.r, rim.g), max(rim.b, 1e-4));
        result = vec4(as_stored(rim.rgb / peak * (1.7 + 0.6 * peak)), 1.0);
        return;
    }
#endif
    vec3 plane = unit(facing);
    float range = length(place);
    vec3 ray = unit(place);
    vec3 normal = plane;
    vec2 finish = glow_and_gloss;
#ifdef MODEL
    vec4 albedo = vec4(paint, 1.0);
    vec3 ambient = around.rgb * (0.95 + 0.45 * normal.z);
    float sun_share = around.a;
#else
    vec4 albedo = texture(colours, vec3(uv, layer));
    albedo.rgb = recoloured(albedo.rgb * albedo.rgb);
#ifdef LOW
    finish.x *= albedo.r; // With no map of finishes, the brighter paint is the part that glows.
#else
    vec4 relief = texture(finishes, vec3(uv, layer));
    normal = embossed(plane, (relief.xy - 0.502) * 4.0);
    finish *= relief.zw;
#endif
    vec4 lumel = textureLod(lightmap, clamp(lightmap_uv, chart.xy, chart.zw), 0.0);
    vec3 plain = (shade_colour * 0.4 + vec3(0.145, 0.122, 0.132)) * (1.0 + 0.25 * plane.z + 0.2 * dot(plane.xy, sunset));
    vec3 ambient = mix(plain, 2.0 * lumel.rgb * lumel.rgb, baked) * (1.0 + 0.8 * dot(normal - plane, vec3(0.5 * sunset, 0.8)));
    float sun_share = mix(1.0, lumel.a, baked);
#endif

#if defined(HIGH) && defined(MODEL)
    sun_share = sunlit(plane, sun_share);
#elif defined(HIGH)
    // The bake stops the threads of sun that a shadow map lets through at the foot of a wall.
    sun_share = sunlit(plane, sun_share) * smoothstep(0.0, 0.04, sun_share);
#else
    sun_share = smoothstep(0.1, 0.9, sun_share);
#endif
    float openness = smoothstep(0.22, 0.4, ambient.b);
    vec3 sun = sun_colour * sun_share * clamp(dot(plane, toward_sun) * 12.0, 0.0, 1.0) * min(exposure, 1.4);
#ifdef MODEL
    // Light from the eye, so that no body is lost in the dark; and darker edges, so that none is lost against a wall.
    float square_on = -dot(ray, normal);
    ambient = ambient * exposure * 0.8 + vec3(0.2, 0.17, 0.17) * (0.3 + 0.7 * square_on);
    albedo.rgb *= 0.55 + 0.4 * smoothstep(0.1, 0.7, square_on);
#else
    // A dim room is lit by the blue of the sky's glow, which would turn sandstone to mud if it were only made brighter.
    ambient *= mix(vec3(1.0), vec3(1.15, 1.0, 0.8), min(exposure - 1.0, 1.0)) * exposure;
#endif
    vec3 light = albedo.rgb * (ambient + sun * max(dot(normal, toward_sun), 0.0) + brief_light(normal) + finish.x);

    float grazing = 1.0 - clamp(dot(-ray, normal), 0.0, 1.0);
    grazing *= grazing * grazing;
#if !defined(LOW) || defined(MODEL)
    vec3 mirrored = reflect(ray, normal);
    vec3 surroundings = mix(ambient, air_colour(mirrored), 0.8 * openness);
    light += (sun * pow(max(dot(mirrored, toward_sun), 0.0), 24.0) + surroundings * 0.7) * finish.y * mix(albedo.rgb + 0.06, vec3(0.6), grazing);
#endif
#ifdef GHOST
    result = vec4(as_stored(rim.rgb * (0.1 + 0.25 * max(normal.z, 0.0) + 1.7 * sqrt(grazing))), 0.86) * rim.a;
#else
#ifdef MODEL
    light += rim.rgb * (0.04 + grazing) + flash;
#endif
    result = vec4(as_stored(fogged(light, ray, range)), 1.0) * albedo.a;
#endif
}
#endif
