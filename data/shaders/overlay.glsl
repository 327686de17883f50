#ifdef VERTEX
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 ink_at;
uniform vec2 canvas_size;
out vec2 uv;
out vec4 ink;

void main() {
    uv = texel;
    ink = ink_at;
    gl_Position = vec4((position / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
in vec2 uv;
in vec4 ink;
uniform sampler2D atlas;
out vec4 result;

void main() {
    float inward = texture(atlas, uv).r;
    float pixel = fwidth(inward) * 0.6 + 1e-4;
    float cover = uv.x < 0.0 ? 1.0 : smoothstep(0.5 - pixel, 0.5 + pixel, inward);
    // Light letters get a dark halo, to be read against sunlit stone.
    float halo = uv.x < 0.0 ? 0.0 : smoothstep(0.05, 0.5, inward) * 0.55 * step(0.5, max(ink.r, ink.g));
    result = vec4(ink.rgb * cover, max(cover, halo)) * ink.a;
}
#endif
