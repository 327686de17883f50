// From light to what the display shows.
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
out vec4 result;

// Smears the picture toward its centre, parts its colours, and slips a few bands sideways.
vec3 warped() {
    float band = hash(vec2(floor(uv.y * 26.0), floor(time * 30.0)));
    vec2 from_centre = uv - 0.5 + vec2(step(0.82, band) * (band - 0.91) * warp * 0.5, 0.0);
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 6; ++tap) {
        float along = (tap + hash(gl_FragCoord.xy)) / 6.0;
        sum += texture(picture, 0.5 + from_centre * (1.0 - 0.16 * warp * along)).rgb * vec3(2.0 * along, 1.0, 2.0 - 2.0 * along);
    }
    return sum / 6.0;
}

// Keeps the hue of bright light, and only then lets it pale.
vec3 tone_mapped(vec3 light) {
    float peak = max(max(light.r, light.g), max(light.b, 1e-5));
    float shown = peak < 0.6 ? peak : 1.0 - 0.16 / (peak - 0.2);
    return mix(light * shown / peak, vec3(shown), 1.0 - 1.0 / (1.0 + 0.07 * (peak - shown)));
}

void main() {
    vec3 light = warp > 0.0 ? warped() : texture(picture, uv).rgb;
    light += texture(bloom, uv).rgb * bloom_share;
    float edge = smoothstep(0.3, 0.78, length(uv - 0.5));
    light = light * (1.0 - 0.25 * edge) + border * edge * edge;
    vec3 shown = pow(tone_mapped(max(light, 0.0)), vec3(1.0 / 2.2));
    result = vec4(shown + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
#endif
