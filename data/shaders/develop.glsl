// From light to what the display shows. With TUNNEL it draws the hack's, and needs glyph.glsl. CALM leaves out all
// that moves the picture.
#ifdef VERTEX
out vec2 uv;

void main() {
    uv = cover_screen();
}
#else
in vec2 uv;
uniform sampler2D picture;
uniform sampler2D bloom;
uniform float bloom_share;
uniform vec3 border;
uniform float warp;
uniform vec4 rays; // Their light, and how fast they stream.
uniform vec4 tunnel; // Its light, and how far along it the eye is.
uniform float stark;
uniform vec4 tears[6]; // A middle, then radii. One with no radius ends the list.
uniform float time;
uniform bool is_painting; // Its colours are already as they are to be shown.
out vec4 result;

const int taps = 6;

bool smears() {
#if defined(LOW) && defined(TUNNEL)
    return false; // There is time for only the tunnel.
#else
    return warp > 0.0;
#endif
}

// Smears the picture toward its centre, parts its colours, and slips a few bands sideways.
vec3 warped() {
    float band = hash(vec2(floor(uv.y * 26.0), floor(time * 30.0)));
    vec2 from_centre = uv - 0.5 + vec2(step(0.82, band) * (band - 0.91) * warp * 0.15, 0.0);
    // The middle stays sharp, so that the player can still aim.
    float smear = 0.2 * warp * smoothstep(0.05, 0.45, length(uv - 0.5));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < (smears() ? taps : 0); ++tap) {
        float along = (float(tap) + hash(gl_FragCoord.xy)) / float(taps);
        sum += textureLod(picture, 0.5 + from_centre * (1.0 - smear * along), 0.0).rgb * vec3(2.0 * along, 1.0, 2.0 - 2.0 * along);
    }
    return sum / float(taps);
}

// How far sideways this band of the picture slips.
float slip_at(vec2 at) {
    float slip = 0.0;
    for (int i = 0; i < 6 && tears[i].w > 0.0; ++i) {
        vec2 within = (at - tears[i].xy) / tears[i].zw;
        float band = hash(vec2(floor(within.y * 7.0) + 20.0, floor(time * 12.0) + float(i) * 31.0));
        slip += step(length(within), 1.0) * step(0.55, band) * (band - 0.775) * 1.6 * tears[i].z;
    }
    return slip;
}

// From 0 to 1, in a 4 by 4 pattern that spreads its steps evenly.
float ordered_dither(ivec2 pixel) {
    ivec2 bits = ivec2(pixel.x ^ pixel.y, pixel.y);
    return (float((bits.x & 1) * 8 + (bits.y & 1) * 4 + (bits.x & 2) + (bits.y & 2) / 2) + 0.5) / 16.0;
}

// Spikes of light along a frame, which leave the middle of the picture clear.
vec3 rays_at(vec2 at) {
    vec2 from_centre = abs(at - 0.5) * 2.0;
    vec2 squared = from_centre * from_centre;
    float outward = sqrt(sqrt(dot(squared, squared)));
    float spoke = atan(at.y - 0.5, at.x - 0.49999) * 17.5;
    float reach = fract(hash(vec2(floor(spoke) + 60.0, 3.0)) * 7.0 + time * rays.a * (0.6 + hash(vec2(floor(spoke) + 60.0, 9.0))));
    float spike = smoothstep(0.0, 0.03, outward - 1.07 + 0.2 * sin(reach * 3.1416) - abs(fract(spoke) - 0.5) * 1.3);
    float frame = smoothstep(0.9, 1.3, outward);
    return recoloured(rays.rgb) * (spike * 0.6 + frame * frame * 0.7);
}

#ifdef TUNNEL
// Registers of glyphs round the walls of a shaft, which rush out of the middle of the picture and leave it clear.
// Returns their light, and how much the wall hides.
vec4 tunnel_at(vec2 at) {
    const float columns = 22.0;
    vec2 size = vec2(textureSize(picture, 0));
    vec2 from_centre = (at - 0.5) * vec2(size.x / size.y, 1.0);
    float range = length(from_centre) + 1e-4;
    float angle = atan(from_centre.y, from_centre.x + 1e-5);
    // In these coordinates a cell is square at any depth.
    vec2 wall = vec2(angle, log(range)) * (columns / 6.2832);
    wall.y -= tunnel.a * 7.5;
    float register_at = floor(wall.y);
    wall.x += (mod(register_at, 2.0) - 0.5) * (tunnel.a * 2.2 + 0.5);
    vec2 cell = vec2(mod(floor(wall.x), columns), register_at + 40.0);
    vec2 within = (fract(wall) - 0.5) * 2.0;
    float pixel = columns / (3.1416 * range * size.y);
    float gap = from_glyph(within * 1.3, hash(cell));
    float chance = hash(cell + 17.0);
    float lit = 0.07 + 1.7 * chance * chance * chance * chance + 0.25 * range;
    float light = (fade(0.04, 0.05 + pixel * 1.3, gap) + 0.1 * fade(0.0, 0.3, gap)) * lit;
    light += smoothstep(0.965 - pixel, 0.975, abs(within.y)) * step(0.25, chance) * 0.3;
    // Streaks run down the shaft faster than its walls.
    float lane = angle * 22.0;
    float streak = fract(log(range) * 0.55 - tunnel.a * 3.5 + hash(vec2(floor(lane) + 70.0, 2.0)) * 9.0);
    float streaks = fade(0.0, 0.16, abs(fract(lane) - 0.5)) * smoothstep(0.72, 1.0, streak);
    light += streaks * 0.9;
    float peak = max(tunnel.r, max(tunnel.g, tunnel.b));
    // The opening widens as the tunnel fades, so the eye seems to come out of its end.
    float mouth = 0.2 + 0.46 * fade(0.0, 1.2, peak);
    vec3 lapis = vec3(0.001, 0.006, 0.022) * (0.5 + chance);
    vec3 shown = recoloured(tunnel.rgb) * light + (lapis + 0.25 * max(light - 0.8, 0.0)) * peak;
    return vec4(shown, min(peak, 0.96)) * smoothstep(mouth, mouth + 0.17, range);
}
#endif

void main() {
#ifdef RETRO
    ivec2 pixel = ivec2(uv * vec2(textureSize(picture, 0)));
    vec2 at = (vec2(pixel) + 0.5) / vec2(textureSize(picture, 0));
#else
    vec2 at = uv;
#endif
    vec3 light = finite(textureLod(picture, at, 0.0).rgb);
#ifndef CALM
    float slip = slip_at(at);
    if (slip != 0.0) {
        light = vec3(textureLod(picture, at + vec2(slip, 0.0), 0.0).r, textureLod(picture, at + vec2(slip * 0.6, 0.0), 0.0).gb);
    }
    if (smears()) {
        light = warped();
    }
#endif
    float edge = smoothstep(0.3, 0.78, length(at - 0.5));
    vec3 framing = recoloured(border) * edge * edge;
#ifndef CALM
    if (rays.rgb != vec3(0.0)) {
        framing += rays_at(at);
    }
#endif
#ifdef TUNNEL
    vec4 wall = tunnel_at(at);
    light *= 1.0 - wall.a;
    framing += wall.rgb;
#endif
#ifdef LOW
    vec3 shown = min(sqrt(light * light + framing), 1.0);
#else
    light += textureLod(bloom, at, 0.0).rgb * bloom_share;
    vec3 shown = developed(light * (1.04 - 0.25 * edge) + framing);
    shown = is_painting ? textureLod(picture, at, 0.0).rgb : shown;
#endif
    shown = mix(shown, vec3(smoothstep(0.35, 1.15, dot(shown, vec3(0.4, 0.45, 0.15)))), stark);
#ifdef RETRO
    shown = floor(shown * 9.0 + ordered_dither(pixel)) / 9.0;
#elif !defined(LOW)
    shown += (hash(gl_FragCoord.xy) - 0.5) / 255.0;
#endif
    result = vec4(shown, 1.0);
}
#endif
