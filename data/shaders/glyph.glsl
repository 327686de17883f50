// Eight hieroglyphs, as distances from their strokes. Each fits within -1 to 1, with Y up.
#ifndef VERTEX
float from_stroke(vec2 at, vec2 start, vec2 end) {
    vec2 line = end - start;
    return length(at - start - line * clamp(dot(at - start, line) / dot(line, line), 0.0, 1.0));
}

// Every glyph is an oval and two strokes, mirrored, so that all cost the same few operations and none needs a branch.
// They are the ankh, the eye, the djed pillar, the sun on the horizon, the ka, the scarab, water and the pyramid.
const vec4 glyph_ovals[8] = vec4[8](vec4(0.0, 0.46, 0.24, 0.34), vec4(0.0, 0.15, 0.2, 0.2), vec4(0.33, 0.5, 0.05, 0.26),
                                    vec4(0.0, 0.2, 0.36, 0.36), vec4(0.55, 0.62, 0.1, 0.14), vec4(0.0, -0.12, 0.3, 0.46),
                                    vec4(0.0, 0.55, 0.14, 0.14), vec4(0.0, -0.22, 0.13, 0.13));
const vec4 glyph_firsts[8] = vec4[8](vec4(0.0, 0.06, 0.5, 0.06), vec4(0.0, 0.52, 0.78, 0.15), vec4(0.0, 0.76, 0.0, -0.76),
                                     vec4(0.0, -0.55, 0.72, -0.55), vec4(0.55, 0.45, 0.55, -0.5), vec4(0.2, 0.28, 0.52, 0.74),
                                     vec4(0.0, -0.45, 0.36, 0.0), vec4(0.0, 0.7, 0.72, -0.6));
const vec4 glyph_seconds[8] = vec4[8](vec4(0.0, 0.06, 0.0, -0.8), vec4(0.0, -0.22, 0.78, 0.15), vec4(0.0, 0.5, 0.52, 0.5),
                                      vec4(0.72, -0.55, 0.72, -0.05), vec4(0.0, -0.5, 0.55, -0.5), vec4(0.3, -0.2, 0.64, -0.66),
                                      vec4(0.36, 0.0, 0.74, -0.45), vec4(0.0, -0.6, 0.72, -0.6));

// `which` is from 0 to 1.
float from_glyph(vec2 at, float which) {
    int index = int(which * 7.999);
    vec4 oval = glyph_ovals[index];
    vec4 first = glyph_firsts[index];
    vec4 second = glyph_seconds[index];
    at.x = abs(at.x);
    float from_oval = abs(length((at - oval.xy) / oval.zw) - 1.0) * min(oval.z, oval.w);
    return min(from_oval, min(from_stroke(at, first.xy, first.zw), from_stroke(at, second.xy, second.zw)));
}
#endif
