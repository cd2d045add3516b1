// A spectator: a cut-out that faces the eye. The picture has a row of figures for each pose: sitting, clapping and cheering.

layout(location = 0) in vec3 inFoot;
layout(location = 1) in vec3 inCorner; // to the right, up, and the figure's temper
layout(location = 2) in vec2 inUV;     // in the row of sitting figures
layout(location = 3) in vec4 inColour; // of the shirt; a is the figure's own phase
layout(location = 4) in vec4 inLook;   // x is the light on the figure, and y the shade of its skin

noperspective out vec2 uv; // a figure faces the eye, so it has next to no depth
flat out vec3 shirt, skin;

const float figures = 8.0, poses = 3.0;

void main() {
    vec3 foot = placed(inFoot);
    float phase = inColour.a, temper = inCorner.z;

    // Each has a temper at which they clap and then leap up. When all is calm, a wave goes round now and then.
    float passing = smoothstep(0.93, 1.0, wave(0.125, atan(foot.z, foot.x) / (2.0 * pi))) * smoothstep(0.3, 0.5, wave(0.025, 0.0));
    float roused = max(excitement, 0.9 * passing) - 0.62 * temper;
    float standing = smoothstep(0.18, 0.34, roused);
    float pose = roused > 0.26 ? 2.0 : roused > 0.0 && wave(2.0, phase) > -0.3 ? 1.0 : 0.0;
    // The quad is trimmed to the pose, since most of a sitting figure's cell is empty.
    vec2 trim = pose < 2.0 ? vec2(0.7, 0.78) : vec2(1.0);
    vec2 corner = inCorner.xy * trim;
    float height = placing.x * corner.y, size = 2.0 * placing.x * abs(inCorner.x);
    float rise = size * (0.02 * wave(0.3, phase) + standing * (0.16 + 0.16 * abs(wave(0.9, phase))));
    float sway = (0.04 + 0.12 * standing) * height * wave(0.45, 3.0 * phase);

    vec3 back = normalize(eye.xyz - foot), right = normalize(vec3(back.z, 0.0, -back.x) + 1e-6);
    vec3 up = normalize(mix(vec3(0.0, 1.0, 0.0), cross(back, right), 0.7));
    // One who would be in the way, or loom over the eye, shrinks from sight.
    vec3 head = foot + vec3(0.0, 1.2 * size + rise, 0.0);
    float seen = (1.0 - smoothstep(0.2 * size, 0.5 * size, head.y - duck(head).y)) * smoothstep(6.0 * size, 8.0 * size, distance(eye.xyz, foot));
    vec3 world = foot + seen * (right * (placing.x * corner.x + sway) + up * (height + rise) + back * 0.3 * size);

    uv = inUV + vec2(-0.5 * sign(corner.x) * (1.0 - trim.x) / figures, (pose + sign(corner.y) * (1.0 - trim.y)) / poses);
    float lit = 1.0 + 0.5 * excitement;
    shirt = lit * radiance(inColour, inLook, foot);
    vec3 tone = mix(vec3(0.16, 0.07, 0.04), vec3(0.85, 0.52, 0.38), inLook.y);
    skin = lit * radiance(vec4(sqrt(max(tone, 0.0)), 0.0), vec4(0.0, 0.0, inLook.x / sqrt(MAX_RADIANCE), 0.0), foot);
#if !PER_PIXEL
    shirt = toneMap(shirt);
    skin = toneMap(skin);
#endif
    gl_Position = projection * vec4(world, 1.0);
}
