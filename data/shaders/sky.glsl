// Behind everything; or with FACES, on the level's sky faces; or with CHART, all of it on a disc for the low preset.
const float chart_radius = 1.5; // In a stereographic chart, where the horizon is at 1.

#ifdef VERTEX
layout(location = 0) in vec3 position;
uniform mat4 to_clip;
uniform mat4 to_ray; // From a place on the screen.
out vec3 sight;

void main() {
    gl_Position = vec4(screen_corner(), 1.0, 1.0);
#if defined(FACES)
    sight = position - eye;
    gl_Position = to_clip * vec4(sight, 1.0);
#elif defined(CHART)
    sight = vec3(screen_corner() * chart_radius, 0.0);
#else
    sight = (to_ray * gl_Position).xyz;
#endif
}
#else
#ifdef LOW
uniform sampler2D sky_chart;
#endif
in vec3 sight;
out vec4 result;

float stars(vec3 ray) {
    vec2 chart = ray.xy / (1.0 + abs(ray.z)) * 110.0;
    vec2 cell = floor(chart);
    float near = distance(chart - cell, 0.25 + 0.5 * vec2(hash(cell + 17.0), hash(cell + 43.0)));
    return step(0.965, hash(cell)) * fade(0.0, 0.16, near) * smoothstep(0.15, 0.6, ray.z) * hash(cell + 5.0);
}

// A pyramid on the horizon, `turn` degrees round from the sun. The great one has a ring of light behind its cap.
vec3 with_pyramid(vec3 sky, vec3 ray, float turn, float height, float ring) {
    vec2 ahead = sunset * cos(radians(turn)) + vec2(-sunset.y, sunset.x) * sin(radians(turn));
    float depth = dot(ray.xy, ahead);
    vec2 at = vec2(dot(ray.xy, vec2(ahead.y, -ahead.x)), ray.z) / max(depth, 0.05) / max(height * weather.w, 1e-4);
    float pixel = clamp(fwidth(at.x) + fwidth(at.y), 1e-5, 0.05);
    float below = 1.0 - at.y;
    float inside = smoothstep(0.0, pixel, below * 1.15 - abs(at.x)) * step(0.05, depth);

    float from_ring = abs(distance(at, vec2(0.0, 0.92)) - 0.36);
    sky += gold * ring * step(0.05, depth) * (1.0 - inside) * (2.2 * fade(0.006, 0.006 + pixel, from_ring) + 0.2 * exp(-from_ring * 22.0));

    float lit = smoothstep(-pixel, pixel, (at.x - 0.3 * below) * sign(sin(radians(turn))));
    vec3 stone = (shade_colour * 0.17 + 0.006 + lit * sun_colour * vec3(0.11, 0.06, 0.035)) * (0.93 + 0.07 * step(0.25, fract(at.y * 22.0)));
    stone = mix(stone, gold * (0.9 + lit), smoothstep(0.86, 0.86 + pixel, at.y) * ring);
    return mix(sky, stone, inside * smoothstep(-0.04, 0.45, at.y) * 0.92);
}

// Long streaks, lit from beneath on the side of the sunset.
vec3 with_clouds(vec3 sky, vec3 ray) {
    vec2 at = mat2(sunset.x, -sunset.y, sunset.y, sunset.x) * ray.xy / (max(ray.z, 0.0) + 0.16) * vec2(0.9, 2.4) + 40.0;
    float density = noise(at) * 0.58 + noise(at * vec2(2.1, 2.9)) * 0.27 + noise(at * vec2(5.0, 7.0)) * 0.15;
    density += (weather.x - 0.5) * 0.6;
    float cover = smoothstep(0.52, 0.8, density) * smoothstep(0.0, 0.1, ray.z) * fade(0.25, 0.8, ray.z);
    vec3 lit = air_colour(vec3(ray.xy, ray.z * 0.18)) * vec3(1.15, 1.15, 0.6);
    return mix(sky, mix(lit, zenith_colour * 0.65 + 0.04 * horizon_colour, smoothstep(0.64, 0.82, density)), cover * 0.8);
}

vec3 sky_along(vec3 ray) {
    float from_sun = distance(ray, toward_sun);
    vec3 sky = with_clouds(air_colour(ray) + vec3(0.9, 0.9, 1.2) * stars(ray) * weather.y, ray);
    sky += sun_colour * (4.0 * fade(0.048, 0.052, from_sun) + 0.22 * exp(-from_sun * 6.0));
    if (weather.w == 0.0) {
        return sky;
    }
    sky = with_pyramid(sky, ray, -130.0, 0.15, 0.0);
    sky = with_pyramid(sky, ray, -55.0, 0.2, 0.0);
    sky = with_pyramid(sky, ray, 100.0, 0.17, 0.0);
    return with_pyramid(sky, ray, -90.0, 0.44, 1.0);
}

void main() {
#ifdef CHART
    result = vec4(developed(sky_along(vec3(2.0 * sight.xy, 1.0 - dot(sight, sight)) / (1.0 + dot(sight, sight)))), 1.0);
#else
    vec3 ray = unit(sight);
#ifdef LOW
    vec2 at = ray.xy / max(1.0 + ray.z, length(ray.xy) / chart_radius + 1e-5);
    vec3 sky = textureLod(sky_chart, at / chart_radius * 0.5 + 0.5, 0.0).rgb;
    result = vec4(murk.a > 0.0 ? mix(sky, sqrt(murk.rgb), 0.8) : sky, 1.0);
#else
    result = vec4(murk.a > 0.0 ? mix(sky_along(ray), murk.rgb, 0.8) : sky_along(ray), 1.0);
#endif
#ifdef PROBE
    result.a = farthest;
#endif
#endif
}
#endif
