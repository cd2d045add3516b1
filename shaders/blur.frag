// A fast top: the shape that it sweeps, coloured with a picture of its parts that is smeared round the axis.

in vec2 uv, around;
in vec3 position, normal;

uniform sampler2D picture;
uniform mat4 transform;
uniform vec4 glow; // w is the opacity
uniform vec4 paint;
uniform float level; // how smeared it is, from 0 to 1; negative if the mesh turns clockwise

out vec4 result;

vec4 band(vec2 place, float index, float detail) {
    return textureLod(picture, vec2(place.x, (index + place.y) / (2.0 * BLUR_LEVELS)), detail);
}

// Glints that race round the top, each in a lane of its own, with a tail behind it. along is in turns.
float streaks(float along, float row) {
    float lane = 26.0 * row, seed = fract(437.585 * sin(floor(lane)));
    float tail = fract(along + seed), across = 1.0 - abs(2.0 * fract(lane) - 1.0);
    tail *= tail;
    return tail * tail * min(14.0 * (1.0 - tail), 1.0) * mix(across * across, 0.33, min(fwidth(lane), 1.0));
}

void main() {
    // The ghost of the blades turns with the mesh. The emblem is turned back, so that it stands still, and the streaks
    // are turned on, so that they run three times as fast.
    float turn = atan(-around.y, around.x + 1e-9) / (2.0 * pi);
    float phase = sign(determinant(mat3(transform))) * atan(-transform[0].z, transform[0].x) / (2.0 * pi);
    float emblem = step(EMBLEM_ROW, uv.y);
    float detail = min(log2(max(0.7 * BLUR_ROWS * fwidth(uv.y), 1.0)), 2.0);
    vec2 place = vec2(turn + emblem * phase, min(uv.y, 1.0 - 2.0 / BLUR_ROWS));
    float smeared = level < 0.0 ? 4.0 : 2.0, amount = abs(level);
    vec4 colour = mix(band(place, 0.0, detail), band(place, smeared, detail), amount);
    vec3 material = band(place, smeared + 1.0, detail).rgb;
    vec3 base = repaint(colour.rgb * colour.rgb, material, paint), facing = normalize(normal);

    // A blade has bevels at every slope, so in a blur its metal is never a dark mirror.
    float metal = material.x;
    Light light = gather(position, facing, vec3(0.6 * metal, material.y + 0.08, 0.6 * material.z), false);
    vec3 shade = base * (light.tinted + light.keyTinted) + 0.4 * (light.white + min(light.keyWhite, 1.0));

    // Those bevels also flash as they pass, so they act as grooves.
    vec3 motion = normalize(mat3(transform) * vec3(around.y, 0.0, -around.x) + 1e-9);
    vec3 sheen = grooveSheen(motion, position), gleam = mix(0.05 + 0.7 * base, base, metal);
    float streak = amount * streaks(sign(level) * (turn - 2.0 * phase), uv.y);
    shade += 0.14 * base + (1.0 - emblem) * gleam * (sheen * (0.4 + 3.0 * streak) + 1.5 * streak);

    result = finish(shade + edgeGlow(glow.rgb, position, facing), max(colour.a, 0.5 * streak) * glow.w);
}
