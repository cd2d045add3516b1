// What the pieces of a venue share. Every rate here is a whole number of turns in drawlist.MoodPeriod.

#ifdef BARE
#define BUILT
#endif

uniform vec2 placing; // the scale, and the lift along y

// The values of drawlist.Motion.
const int flicker = 1, chase = 2, flow = 3, blink = 4;

vec3 placed(vec3 position) { return position * placing.x + vec3(0.0, placing.y, 0.0); }

// A wave from -1 to 1, at a rate in turns a second.
float wave(float rate, float phase) { return sin(2.0 * pi * fract(rate * time + phase)); }

// The share of its light that a point keeps behind a menu. The stage keeps it all.
float undimmed(vec3 world) {
    float away = length(world) / eye.w;
    return (1.0 - dimming * smoothstep(0.68, 1.2, away)) * (1.0 - 0.6 * dimming * smoothstep(2.2, 4.5, away));
}

// The light that is left where a venue has been dimmed away: that of the menus' own ground.
const vec3 ink = vec3(0.0046, 0.007, 0.016);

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
    float casing = eye.w - 0.02, wall = casing - 0.084, deck = placing.y + 0.004;
    float kept = length(world.xz) > casing - 0.001 ? casing : wall; // the radius that must stay in view

    // Seen from above, the line from the eye through the point passes the middle at one distance, and enters that circle at another.
    vec2 line = world.xz - eye.xz;
    float away = length(line) + 1e-5, passing = -dot(eye.xz, line) / away;
    float miss2 = max(dot(eye.xz, eye.xz) - passing * passing, 0.0);
    float entering = max(passing - sqrt(max(kept * kept - miss2, 0.0)), 0.3 * passing);

    float sight = deck + max(0.0, eye.y - deck) * max(0.0, 1.0 - away / max(entering, 1e-5));
    float inTheWay = (1.0 - smoothstep(0.9 * kept, 1.06 * kept, sqrt(max(miss2, 0.0)))) * smoothstep(0.1 * wall, 0.45 * wall, passing - away);
    return vec3(world.x, mix(world.y, min(world.y, sight), inTheWay), world.z);
}
