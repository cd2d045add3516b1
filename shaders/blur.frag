// A fast top: the shape that it sweeps, coloured with its parts averaged round the axis.

in vec2 uv, around;
in vec3 position, normal;

uniform sampler2D picture;
uniform mat4 transform;
uniform vec4 glow; // w is the opacity
uniform float level;

out vec4 result;

vec4 band(float turn, float index) {
    return textureLod(picture, vec2(turn, (index + uv.y) / (2.0 * BLUR_LEVELS)), 0.0);
}

void main() {
    float turn = atan(-around.y, around.x + 1e-9) / (2.0 * pi);
    float lower = min(floor(level), BLUR_LEVELS - 2.0), between = level - lower;
    vec4 colour = mix(band(turn, 2.0 * lower), band(turn, 2.0 * lower + 2.0), between);
    vec3 material = mix(band(turn, 2.0 * lower + 1.0), band(turn, 2.0 * lower + 3.0), between).rgb;
    vec3 base = colour.rgb * colour.rgb, facing = normalize(normal);

    Light light = gather(position, facing, material, false);
    vec3 shade = base * (light.tinted + light.keyTinted) + light.white + light.keyWhite;

    // Bevels flash at every slope as they pass, like the grooves of a record. That
    // makes a bow tie of light, wherever the halfway vector is square to the motion.
    vec3 motion = normalize(mat3(transform) * vec3(around.y, 0.0, -around.x) + 1e-9);
    vec3 view = normalize(eye.xyz - position);
    float key = dot(motion, normalize(view + keyDirection.xyz)), rim = dot(motion, normalize(view + rimDirection));
    vec3 sheen = keyColour * 0.3 * exp(-90.0 * key * key) + rimColour * 0.5 * exp(-60.0 * rim * rim);
    shade = shade * 0.82 + sheen * mix(0.05 + 0.35 * base, base, material.x);

    result = finish(shade + edgeGlow(glow.rgb, position, facing), colour.a * glow.w);
}
