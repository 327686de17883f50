#ifdef VERTEX
out vec2 uv;

void main() {
    uv = cover_screen();
}
#else
in vec2 uv;
uniform sampler2D source;
uniform float threshold;
out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; ++tap) {
        sum += finite(texture(source, uv + texel * (vec2(tap & 1, tap >> 1) * 2.0 - 1.0)).rgb) / 4.0;
    }
    float peak = max(sum.r, max(sum.g, sum.b));
    result = vec4(sum * clamp(peak - threshold, 0.0, 6.0) / max(peak, 1e-4), 1.0);
}
#endif
