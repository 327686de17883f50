#ifdef VERTEX
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 ink_at;
uniform vec2 canvas_size;
out vec2 uv;
out vec4 ink;

void main() {
    uv = texel;
    ink = vec4(pow(recoloured(pow(max(ink_at.rgb, 0.0), vec3(2.2))), vec3(1.0 / 2.2)), ink_at.a);
    gl_Position = vec4((position / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
in vec2 uv;
in vec4 ink;
uniform sampler2D atlas;
out vec4 result;

void main() {
    float inward = texture(atlas, uv).r;
    vec2 footprint = fwidth(uv);
    float pixel = footprint.x * float(textureSize(atlas, 0).x) * 0.025 + 1e-4;
#ifdef LOW
    float cover = smoothstep(0.49 - 1.6 * pixel, 0.49 + 1.6 * pixel, inward);
#else
    // Four samples keep the thin strokes of small letters.
    float cover = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 within = (vec2(tap & 1, tap >> 1) - 0.5) * 0.5 * footprint;
        cover += smoothstep(0.5 - pixel, 0.5 + pixel, textureLod(atlas, uv + within, 0.0).r) / 4.0;
    }
#endif
    cover = uv.x < -0.5 ? 1.0 : cover;
    // Light letters get a dark halo, to be read against sunlit stone.
    float halo = uv.x < -0.5 ? 0.0 : smoothstep(0.05, 0.5, inward) * 0.55 * step(0.5, max(ink.r, ink.g));
    result = vec4(ink.rgb * cover, max(cover, halo)) * ink.a;
}
#endif
