// The level's faces. With SHADOW it gives only depth, with PROBE its light and its distance, and with CUT only
// what is opaque.
PASSED vec2 uv;
PASSED vec2 lightmap_uv;
flat PASSED vec4 chart;
flat PASSED vec4 look; // Glow, gloss, metal and the material's layer.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 texel;
layout(location = 3) in vec4 look_and_mover;
layout(location = 4) in vec2 lightmap_at;
layout(location = 5) in vec4 chart_at;

void main() {
    vec4 mover = row(int(look_and_mover.w));
    place = (position - eye + mover.xyz) * mover.w;
    facing = normal;
    look = vec4(look_and_mover.xyz, texel.z);
    chart = chart_at;
    uv = texel.xy;
    lightmap_uv = lightmap_at;
    gl_Position = to_clip * vec4(place, 1.0);
}

#elif defined(SHADOW)
void main() {}

#else
uniform sampler2DArray colours;
uniform sampler2DArray finishes;
uniform sampler2D lightmap;
uniform float baked;

#ifdef HIGH
// Where the eye's ray meets the pattern's relief, which lies beneath the face.
vec2 sunken(vec3 plane, vec3 ray) {
    const int steps = 8;
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    vec2 travel = ray * texture_axes(plane, uv) * 0.034 / max(-dot(ray, plane), 0.4) * fade(300.0, 900.0, length(place));
    float depth = 0.0;
    float gap = 1.0 - textureGrad(finishes, vec3(uv, look.w), across, down).w;
    for (int i = 0; i < steps; ++i) {
        depth += 0.3 * gap;
        gap = 1.0 - textureGrad(finishes, vec3(uv + travel * depth, look.w), across, down).w - depth;
    }
    return uv + travel * depth;
}

// How much more light the room gives to that side of a bump than to the face, so that relief shows with no sun.
float raked(vec3 plane, vec3 normal) {
    vec3 tilted = unit(plane + 4.0 * (normal - plane));
    float even = dot(textureLod(probe, plane, probe_levels - 1.6).rgb, vec3(1.0));
    float side = dot(textureLod(probe, tilted, probe_levels - 1.6).rgb, vec3(1.0));
    return clamp((side + 0.02) / (even + 0.02), 0.55, 1.25);
}
#endif

void main() {
    vec3 plane = unit(facing);
    vec3 ray = unit(place);
#ifdef HIGH
    // The place leaps at each edge of the relief, so the face's own slope must choose the mipmap.
    vec3 texel = vec3(sunken(plane, ray), look.w);
    vec4 albedo = textureGrad(colours, texel, dFdx(uv), dFdy(uv));
    vec4 relief = textureGrad(finishes, texel, dFdx(uv), dFdy(uv));
#else
    vec4 albedo = texture(colours, vec3(uv, look.w));
    vec4 relief = texture(finishes, vec3(uv, look.w));
#endif
    albedo.rgb = recoloured(albedo.rgb * albedo.rgb);
#if defined(LOW) || defined(PROBE)
    // With no map of finishes, the brighter paint is the part that glows.
    float glow = look.x * albedo.r;
    Surface surface = Surface(plane, ray, albedo.rgb, vec3(0.0), 1.0);
#else
    float glow = look.x * relief.z;
    // Feet and hands polish stone in patches, and stains run across its joints. Trim and pictures stay clean.
    vec2 spread = (place + eye).xy + (place + eye).z * plane.yx * 0.9;
    float wear = noise(spread / 310.0) * 0.6 + noise(spread / 83.0 + (place.z + eye.z) / 170.0) * 0.4;
    albedo.rgb *= mix(0.84 + 0.3 * wear, 1.0, relief.z);
    Surface surface = surface_of(albedo.rgb, 0.75 * look.z * relief.z, 0.9 - 0.8 * min(sqrt(look.y) * (0.65 + 0.7 * wear), 1.0),
                                 embossed(plane, uv, (relief.xy - 0.502) * 4.0), ray);
#endif

    vec4 lumel = textureLod(lightmap, clamp(lightmap_uv, chart.xy, chart.zw), 0.0);
    vec3 plain = (shade_colour * 0.4 + vec3(0.145, 0.122, 0.132)) * (1.0 + 0.25 * plane.z + 0.2 * dot(plane.xy, sunset));
    vec3 ambient = mix(plain, 2.0 * lumel.rgb * lumel.rgb, baked) * (1.0 + 0.8 * dot(surface.normal - plane, vec3(0.5 * sunset, 0.8)));
    // A dim room is lit by the blue of the sky's glow, which would turn sandstone to mud if it were only made brighter.
    ambient *= mix(vec3(1.0), vec3(1.15, 1.0, 0.8), min(exposure - 1.0, 1.0)) * exposure;

#ifdef HIGH
    ambient *= raked(plane, surface.normal) * (0.1 + 1.0 * relief.w);
#endif
#ifndef LOW
    glow *= 1.0 + 0.6 * smoothstep(0.5, 1.5, glow); // A lamp outshines the display, and so has a halo.
#endif

    float sun_share = mix(1.0, lumel.a, baked);
#ifdef HIGH
    // The bake stops the threads of sun that a shadow map lets through at the foot of a wall.
    sun_share = sunlit(plane, sun_share) * smoothstep(0.0, 0.04, sun_share);
#else
    sun_share = smoothstep(0.1, 0.9, sun_share);
#endif
    vec3 sun = sun_colour * sun_share * clamp(dot(plane, toward_sun) * 12.0, 0.0, 1.0) * min(exposure, 1.4);

    vec3 light = surface.diffuse * ambient + albedo.rgb * glow + brief_light(surface);
#if defined(LOW) || defined(PROBE)
    light += surface.diffuse * sun * max(dot(plane, toward_sun), 0.0);
#else
    light += sun * lit_from(surface, toward_sun) + surroundings(surface) * reflectance(surface);
#endif
    float range = length(place);
    result = vec4(as_stored(fogged(light, ray, range)), 1.0);
#if defined(CUT)
    if (albedo.a < 0.9) {
        discard;
    }
#elif defined(PROBE)
    result.a = min(range, farthest);
#else
    result *= albedo.a;
#endif
}
#endif
