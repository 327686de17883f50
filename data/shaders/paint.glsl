// Flat paint; or with PLASTER, the wall's grain, by which all the paint is multiplied.
uniform vec2 half_size; // Of the picture, in units.
uniform vec2 middle;

#ifdef VERTEX
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 texel_at;
layout(location = 2) in vec4 colour;
out vec3 texel;
out vec4 ink;

void main() {
#ifdef PLASTER
    texel = vec3((middle + (cover_screen() * 2.0 - 1.0) * half_size) / 1100.0, 0.0);
#else
    texel = texel_at;
    ink = vec4(pow(recoloured(pow(max(colour.rgb, 0.0), vec3(2.2))), vec3(1.0 / 2.2)), colour.a);
    gl_Position = vec4(position / half_size, 0.0, 1.0);
#endif
}
#else
in vec3 texel;
in vec4 ink;
out vec4 result;

#ifdef PLASTER
uniform sampler2D grain;

void main() {
    result = vec4(textureLod(grain, fract(texel.xy), 0.0).rgb, 1.0);
}
#else
uniform sampler2DArray colours;

void main() {
    vec4 pattern = texture(colours, texel);
    pattern.rgb = sqrt(recoloured(pattern.rgb * pattern.rgb));
    vec4 paint = texel.z < 0.0 ? ink : ink * pattern;
    result = vec4(paint.rgb, 1.0) * paint.a;
}
#endif
#endif
