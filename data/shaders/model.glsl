// A skinned model. With SHADOW it gives only depth, with GHOST only its rim, and with TEXTURED it has pictures.
centroid PASSED vec3 paint;
flat PASSED vec3 glow;
flat PASSED vec3 flash;
flat PASSED vec3 finish; // Metal, roughness, and how much it reflects at all.
flat PASSED vec4 rim;    // And a ghost's opacity, or -1 in an outline.
flat PASSED vec4 around;
PASSED vec2 unmade; // How far within the part that is drawn as light, in units; and its place across the scan lines.
#ifdef TEXTURED
PASSED vec2 uv;
flat PASSED vec4 layers;
flat PASSED vec3 cut_and_depth; // Its opacity, the least that is drawn, and the depth of its normal map.
#endif

#ifdef PER_VERTEX
PASSED vec3 shown;
#endif

#ifdef LIGHTS_HERE
// Lamps that go with the eye, as a film's do, so that no body is lost in the dark and metal always has a gleam.
vec3 studio_light(Surface surface, vec3 tint) {
    vec3 left = unit(vec3(-surface.ray.y, surface.ray.x, 0.0));
    vec3 key = unit(-surface.ray + left * 0.7 + vec3(0.0, 0.0, 0.9));
    surface.rough = max(surface.rough, 0.38);
    return lit_from(surface, key) * tint;
}

// What those lamps look like in a mirror. Metal reads as metal only where it has both light and dark to reflect.
vec3 soft_boxes(Surface surface, vec3 mirrored) {
    float soft = 0.08 + surface.rough * surface.rough;
    float across = dot(mirrored.xy, vec2(-surface.ray.y, surface.ray.x));
    float above = smoothstep(0.35 - soft, 0.55 + soft, mirrored.z);
    float beside = fade(0.1, 0.2 + soft, abs(across + 0.62)) * smoothstep(-0.5, 0.0, mirrored.z);
    return vec3(0.09, 0.07, 0.07) + vec3(0.62, 0.56, 0.5) * above + vec3(0.42, 0.4, 0.44) * beside;
}

vec3 light_on(Surface surface, vec3 plane, vec3 own_light) {
    float grazing = grazing_of(surface);
    float edge = grazing * grazing * grazing;
    // Lacquer keeps its depth only if it reflects a little less than it would.
    surface.mirror *= finish.z * (0.55 + 0.45 * finish.x);
#ifdef HIGH
    float sun_share = sunlit(plane, around.a);
#else
    float sun_share = smoothstep(0.1, 0.9, around.a);
#endif
    vec3 ambient = around.rgb * exposure;
    vec3 mirrored = reflect(surface.ray, surface.normal);
#ifdef LOW
    vec3 seen = mix(ambient * (0.8 + 0.4 * mirrored.z), air_colour(mirrored), 0.6 * smoothstep(0.22, 0.4, around.b));
#else
    vec3 seen = surroundings(surface);
#endif
    // Shade is blue, and would turn ivory and silver to lilac.
    ambient = mix(ambient, vec3(dot(ambient, vec3(0.33))), 0.5);
    seen = seen * (0.35 + 0.65 * smoothstep(-0.5, 0.1, mirrored.z)) + soft_boxes(surface, mirrored) * (0.3 + 0.7 * finish.x);
    vec3 light = surface.diffuse * (ambient * (0.8 + 0.35 * surface.normal.z) + 0.06) + seen * reflectance(surface) * finish.z;
    light += sun_colour * sun_share * min(exposure, 1.4) * lit_from(surface, toward_sun);
    light += studio_light(surface, vec3(0.54, 0.48, 0.41)) + brief_light(surface);
    // A cool light from behind parts a dark body from a dark wall.
    light += (vec3(0.3, 0.36, 0.6) * finish.z * smoothstep(-0.3, 0.6, surface.normal.z) + rim.rgb) * edge * edge * 1.1;
    // A lamp is hottest where it faces the eye, which gives it a shape and a halo.
    float heat = dot(plane, surface.ray) * dot(plane, surface.ray);
    return light + rim.rgb * 0.2 * edge + own_light * (0.55 + 1.9 * heat * heat) + flash;
}

// Through the air; or if this is an outline, its colour instead.
vec3 finished(vec3 light, vec3 ray) {
    float peak = max(max(rim.r, rim.g), max(rim.b, 1e-4));
    return as_stored(rim.a < 0.0 ? rim.rgb / peak * (0.75 + 0.8 * peak) : fogged(light, ray, length(place)));
}
#endif

#ifdef VERTEX
// As in ModelPoint.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 glow_at;
layout(location = 4) in vec4 finish_at;
layout(location = 5) in vec4 limbs;
layout(location = 6) in vec4 weights;
layout(location = 7) in vec2 texel;
layout(location = 8) in vec4 maps_at;
uniform int first_row; // Each instance has six rows of sheen, and then three for each limb.
uniform int rows_each;

mat3x4 limb_at(int first, float limb) {
    int at = first + 6 + 3 * int(limb);
    return mat3x4(row(at), row(at + 1), row(at + 2));
}

void main() {
    int first = first_row + gl_InstanceID * rows_each;
    vec2 outline_and_broken = row(first + 5).xy;
    bool is_broken = outline_and_broken.y > 0.0;
    mat3x4 to_place = limb_at(first, is_broken ? max(normal.w * 127.0 + 0.3, 0.0) : limbs.x);
#if !defined(LOW) && !defined(SHADOW)
    if (weights.y > 0.0 && !is_broken) {
        to_place = to_place * weights.x + limb_at(first, limbs.y) * weights.y + limb_at(first, limbs.z) * weights.z +
                   limb_at(first, limbs.w) * weights.w;
    }
#endif
    place = vec4(position, 1.0) * to_place;
    facing = vec4(normal.xyz, 0.0) * to_place;
    vec2 scanned_and_assembled = row(first + 5).zw;
    unmade = scanned_and_assembled.x > 0.0 ? vec2(scanned_and_assembled.x - position.z, position.z * 0.55) : vec2(-99.0, 0.0);
    if (scanned_and_assembled.y > 0.0) {
        float depth = length(place);
        unmade = vec2(depth - scanned_and_assembled.y, depth * 1.3);
        float slice = floor(depth * 0.4);
        place += (vec3(hash(vec2(slice, 1.0)), hash(vec2(slice, 2.0)), hash(vec2(slice, 3.0))) - 0.5) * clamp(unmade.x * 0.12, 0.0, 2.0);
    }
    rim = row(first);
    rim.rgb = recoloured(rim.rgb);
    if (normal.w < -0.5) {
        float outline = outline_and_broken.x;
        if (outline == 0.0) {
            gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
            return;
        }
        // It swells across the line of sight, and steps back along it so that it shows only round the whole body.
        vec3 ray = unit(place);
        float width = outline * 0.001 * min(length(place), 1200.0 + 0.4 * length(place));
        place += unit(facing - ray * dot(facing, ray)) * width + ray * (12.0 + width);
        rim.a = -1.0;
        unmade.x = -99.0;
    }
    vec4 flash_and_glow = row(first + 1);
    vec4 livery = row(first + 3);
    vec4 coat = row(first + 4);
    around = row(first + 2);
    paint = recoloured(mix(colour.rgb * colour.rgb, coat.rgb, coat.a));
    finish = mix(vec3(finish_at.xy, 1.0), vec3(0.0, 1.0, 0.0), coat.a);
    bool is_turquoise = glow_at.r < 0.5 && glow_at.g > 0.95 && glow_at.b > 0.7;
    glow = recoloured(mix(glow_at.rgb * glow_at.rgb, livery.rgb, max(livery.a, is_turquoise ? -livery.a : 0.0))) * 16.0 * glow_at.a * glow_at.a * flash_and_glow.a;
#ifdef TEXTURED
    uv = texel;
    layers = maps_at - 1.0;
    cut_and_depth = vec3(colour.a, finish_at.z, 2.0 * finish_at.w);
#endif
    flash = recoloured(flash_and_glow.rgb);
#ifdef PER_VERTEX
    vec3 sight = unit(place);
    vec3 plane = unit(dot(unit(facing), sight) > 0.4 ? -facing : facing);
    shown = finished(light_on(surface_of(paint, finish.x, max(finish.y, 0.4), plane, sight), plane, glow), sight);
#endif
    gl_Position = to_clip * vec4(place, 1.0);
}

#elif defined(SHADOW)
void main() {}

#else
#ifdef TEXTURED
uniform sampler2DArray maps;

vec4 mapped(float layer, vec4 otherwise) {
    vec4 found = texture(maps, vec3(uv, layer));
    return layer < 0.0 ? otherwise : found;
}
#endif

// Where a hack has reached it, it is lines of light.
vec3 scanned(vec3 light, float edge) {
    vec3 hue = rim.rgb / max(max(rim.r, rim.g), max(rim.b, 1e-4));
    float lines = smoothstep(0.36, 0.45, abs(fract(unmade.y) - 0.5));
    light = mix(light, light * 0.12 + hue * (0.05 + 1.4 * lines + 1.3 * edge), step(0.0, unmade.x));
    return light + (hue * 2.0 + 0.3) * fade(0.0, 0.7, abs(unmade.x));
}

#ifdef PER_VERTEX
void main() {
    result = vec4(min(unmade.x > -1.5 ? scanned(shown, 0.2) : shown, 1.0), 1.0);
}

#else
void main() {
    vec3 ray = unit(place);
    vec3 plane = unit(gl_FrontFacing ? facing : -facing);
#ifdef TEXTURED
    vec4 picture = mapped(layers.x, vec4(1.0));
    vec2 metal_and_rough = finish.xy * mapped(layers.y, vec4(1.0)).bg;
    vec3 bump = mapped(layers.z, vec4(0.5, 0.5, 1.0, 1.0)).xyz * 2.0 - 1.0;
    vec3 shine = mapped(layers.w, vec4(1.0)).rgb;
    Surface surface = surface_of(paint * mix(vec3(1.0), picture.rgb * picture.rgb, finish.z), metal_and_rough.x, metal_and_rough.y,
                                 embossed(plane, uv, vec2(-bump.x, bump.y) * cut_and_depth.z / max(bump.z, 0.2)), ray);
    if (picture.a * cut_and_depth.x < cut_and_depth.y) {
        discard;
    }
#else
    vec3 shine = vec3(1.0);
    Surface surface = surface_of(paint, finish.x, finish.y, plane, ray);
#endif
    float edge = pow(grazing_of(surface), 3.0);
#ifdef GHOST
    result = vec4(as_stored(rim.rgb * (0.1 + 0.25 * max(plane.z, 0.0) + 1.7 * sqrt(edge))), 0.86) * rim.a;
#else
    vec3 light = light_on(surface, plane, glow * shine * shine);
    result = vec4(finished(unmade.x > -1.5 ? scanned(light, edge) : light, ray), 1.0);
#endif
}
#endif
#endif
