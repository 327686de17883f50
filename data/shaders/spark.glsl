#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 shape_at;
layout(location = 2) in vec4 colour;
uniform mat4 to_clip;
out vec3 shape;
flat out vec4 light;

void main() {
    shape = shape_at;
    light = colour;
    gl_Position = to_clip * vec4(position, 1.0);
}
#else
in vec3 shape;
flat in vec4 light;
out vec4 result;

void main() {
    float core = max(1.0 - length(vec2(shape.x - clamp(shape.x, 0.0, shape.z), shape.y)), 0.0);
    // It hides a little of what is behind, so that it keeps its hue against sunlit stone.
    float cover = min(max(light.r, max(light.g, light.b)) * 0.3, 1.0);
    result = vec4(light.rgb, max(cover, light.a)) * core * core;
}
#endif
