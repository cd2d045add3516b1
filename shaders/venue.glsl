// What the pieces of a venue share. Every rate here is a whole number of turns in drawlist.MoodPeriod.

uniform vec2 placing; // the scale, and the lift along y

// The values of drawlist.Motion.
const int flicker = 1, chase = 2, flow = 3, blink = 4;

vec3 placed(vec3 position) { return position * placing.x + vec3(0.0, placing.y, 0.0); }

// A wave from -1 to 1, at a rate in turns a second.
float wave(float rate, float phase) { return sin(2.0 * pi * fract(rate * time + phase)); }

// The light that leaves a vertex; see drawlist.Baked.Pack.
vec3 radiance(vec4 colour, vec4 look, vec3 world) {
    vec3 root = colour.rgb * look.z;
    float beyond = smoothstep(0.7 * eye.w, 2.2 * eye.w, length(world));
    return MAX_RADIANCE * root * root * (1.0 - dimming * beyond);
}

// Lowers a point that would stand between the eye and the stadium, to just under the line of sight to the near wall.
vec3 duck(vec3 world) {
    float away = length(eye.xz), wall = eye.w - 0.1, deck = placing.y + 0.004;
    vec2 towards = eye.xz / max(away, 1e-4);
    float along = dot(world.xz, towards), aside = length(world.xz - along * towards);
    if (away <= wall || along <= 0.0) {
        return world;
    }
    float sight = deck + max(0.0, eye.y - deck) * max(0.0, along - 0.6 * wall) / (away - 0.6 * wall);
    float inTheWay = smoothstep(2.2 * wall, 1.1 * wall, aside) * smoothstep(0.2 * wall, 0.7 * wall, along);
    return vec3(world.x, mix(world.y, min(world.y, sight), inTheWay), world.z);
}
