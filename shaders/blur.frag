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

    // Bevels flash at every slope as they pass, so they act as grooves. The
    // pattern that is left by the longest blur shimmers through them.
    vec3 motion = normalize(mat3(transform) * vec3(around.y, 0.0, -around.x) + 1e-9);
    float shimmer = 0.5 + 0.5 * sin(2.0 * pi * turn + 2300.0 * length(around));
    shade = shade * (0.66 + 0.26 * shimmer) + grooveSheen(motion, position) * mix(0.02 + 0.4 * base, 0.8 * base, material.x);

    result = finish(shade + edgeGlow(glow.rgb, position, facing), colour.a * glow.w);
}
