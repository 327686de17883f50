// The dusk that every shader shares. Colours are linear.
uniform vec3 eye;
uniform vec3 toward_sun;
uniform float ground_height;
uniform float time;
uniform vec4 murk;

const vec3 sun_colour = vec3(1.42, 1.06, 0.72);
const vec3 gold = vec3(1.0, 0.54, 0.063);

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1137, 0.1291, 0.0977));
    q += dot(q, q.yzx + 27.61);
    return fract((q.x + q.y) * q.z);
}

// The sky without anything in it. Fog takes this colour, so far things melt into it.
vec3 air_colour(vec3 ray) {
    float sunward = pow(0.5 + 0.5 * dot(normalize(ray.xy + 1e-5), normalize(toward_sun.xy + 1e-5)), 2.0);
    vec3 horizon = mix(vec3(0.36, 0.15, 0.14), vec3(1.15, 0.42, 0.11), sunward);
    vec3 middle = mix(vec3(0.04, 0.032, 0.14), vec3(0.13, 0.07, 0.19), sunward);
    vec3 above = mix(mix(horizon, middle, 1.0 - exp(-max(ray.z, 0.0) * 6.5)), vec3(0.008, 0.008, 0.045), smoothstep(0.2, 0.95, ray.z));
    return mix(above, vec3(0.028, 0.02, 0.085), 1.0 - exp(min(ray.z, 0.0) * 7.0));
}

#ifdef VERTEX
// One triangle that covers the target, from -1 to 1.
vec2 screen_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
}

// Places this vertex so, and returns where it is in a texture of the whole picture.
vec2 cover_screen() {
    gl_Position = vec4(screen_corner(), 0.0, 1.0);
    return screen_corner() * 0.5 + 0.5;
}
#endif
