// What the pieces of a venue share. Every rate here is a whole number of turns in drawlist.MoodPeriod.

uniform vec2 placing; // the scale, and the lift along y

// The values of drawlist.Motion.
const int flicker = 1, chase = 2, flow = 3, blink = 4;

vec3 placed(vec3 position) { return position * placing.x + vec3(0.0, placing.y, 0.0); }

// A wave from -1 to 1, at a rate in turns a second.
float wave(float rate, float phase) { return sin(2.0 * pi * fract(rate * time + phase)); }

// The share of its light that a point keeps behind a menu. The stage keeps it all.
float undimmed(vec3 world) { return 1.0 - dimming * smoothstep(0.68 * eye.w, 1.2 * eye.w, length(world)); }

// The share of a point's light that the haze replaces.
float haziness(vec3 world) {
    float depth = haze.w > 0.0 ? clamp((length(world) - eye.w) / (placing.x * haze.w), 0.0, 1.0) : 0.0;
    return depth * (0.5 + depth * (1.5 - depth));
}

// The light that leaves a vertex; see drawlist.Baked.Pack.
vec3 radiance(vec4 colour, vec4 look, vec3 world) {
    vec3 root = colour.rgb * look.z;
    return MAX_RADIANCE * root * root * undimmed(world);
}

// Lowers a point that would stand between the eye and the stadium, to just under the line of sight. What stands on the
// deck must leave the bowl in view, and what stands beyond it the pockets too.
vec3 duck(vec3 world) {
    float away = length(eye.xz), casing = eye.w - 0.02, wall = casing - 0.084, deck = placing.y + 0.004;
    vec2 towards = eye.xz / max(away, 1e-4);
    float along = dot(world.xz, towards), aside = length(world.xz - along * towards);
    float edge = min(length(world.xz) > casing - 0.001 ? casing : 0.7 * wall, 0.75 * away);
    float sight = deck + max(0.0, eye.y - deck) * max(0.0, along - edge) / max(away - edge, 1e-4);
    float inTheWay = smoothstep(2.2 * wall, 1.2 * wall, aside) * smoothstep(0.2 * wall, 0.7 * wall, along) * step(0.8 * wall, away);
    return vec3(world.x, mix(world.y, min(world.y, sight), inTheWay), world.z);
}
