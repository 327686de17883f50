#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform mat4 to_clip;
uniform mat4 to_world; // When it fills the screen, from a place on the screen to a ray.
uniform bool fills_screen;
out vec3 sight;

void main() {
    vec4 corner = vec4(screen_corner(), 1.0, 1.0);
    sight = fills_screen ? (to_world * corner).xyz : (to_world * vec4(position, 1.0)).xyz - eye;
    gl_Position = fills_screen ? corner : to_clip * vec4(position, 1.0);
}
#else
in vec3 sight;
out vec4 result;

float stars(vec3 ray) {
    vec2 chart = ray.xy / (1.0 + ray.z) * 110.0;
    vec2 cell = floor(chart);
    float near = distance(chart - cell, 0.25 + 0.5 * vec2(hash(cell + 17.0), hash(cell + 43.0)));
    return step(0.965, hash(cell)) * smoothstep(0.16, 0.0, near) * smoothstep(0.15, 0.6, ray.z) * hash(cell + 5.0);
}

// A pyramid on the horizon, `turn` degrees round from the sun. The great one has a ring of light behind its cap.
vec3 with_pyramid(vec3 sky, vec3 ray, float turn, float height, float ring) {
    float bearing = atan(toward_sun.y, toward_sun.x) + radians(turn);
    vec2 ahead = vec2(cos(bearing), sin(bearing));
    float depth = dot(ray.xy, ahead);
    vec2 at = vec2(dot(ray.xy, vec2(ahead.y, -ahead.x)), ray.z) / max(depth, 0.05) / height;
    float pixel = min(fwidth(at.x) + fwidth(at.y), 0.05);
    float below = 1.0 - at.y;
    float inside = smoothstep(0.0, pixel, below * 1.15 - abs(at.x)) * step(0.05, depth);

    float from_ring = abs(distance(at, vec2(0.0, 0.92)) - 0.36);
    sky += gold * ring * step(0.05, depth) * (1.0 - inside) * (2.2 * smoothstep(0.006 + pixel, 0.006, from_ring) + 0.2 * exp(-from_ring * 22.0));

    float lit = smoothstep(-pixel, pixel, (at.x - 0.3 * below) * sign(sin(radians(turn))));
    vec3 stone = mix(vec3(0.022, 0.018, 0.07), vec3(0.22, 0.1, 0.1), lit) * (0.93 + 0.07 * step(0.25, fract(at.y * 22.0)));
    stone = mix(stone, gold * (0.9 + lit), smoothstep(0.86, 0.86 + pixel, at.y) * ring);
    return mix(sky, stone, inside * smoothstep(-0.04, 0.45, at.y) * 0.92);
}

void main() {
    vec3 ray = normalize(sight);
    float from_sun = distance(ray, toward_sun);
    vec3 sky = air_colour(ray) + vec3(0.9, 0.9, 1.2) * stars(ray);
    sky += sun_colour * (5.0 * smoothstep(0.052, 0.048, from_sun) + 0.3 * exp(-from_sun * 6.0));
    sky = with_pyramid(sky, ray, -130.0, 0.15, 0.0);
    sky = with_pyramid(sky, ray, -55.0, 0.2, 0.0);
    sky = with_pyramid(sky, ray, 100.0, 0.17, 0.0);
    sky = with_pyramid(sky, ray, -90.0, 0.44, 1.0);
    result = vec4(murk.a > 0.0 ? mix(sky, murk.rgb, 0.8) : sky, 1.0);
}
#endif
