layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;

uniform float level; // the floor's polish

out vec2 uv;
#if PER_PIXEL
out vec3 position, normal;
out vec3 ambient, key, sheen;
#else
noperspective out vec3 gain, gloss; // on the screen, after tone mapping
#endif

void main() {
    FloorLight light = lightFloor(inPosition, inNormal);
    uv = inUV;
#if PER_PIXEL
    position = inPosition;
    normal = inNormal;
    ambient = light.ambient;
    key = light.key;
    sheen = light.haze;
#else
    // The tone curve is applied here, to black plastic and to plastic of a middling colour, and each pixel goes between them.
    const float middling = 0.36;
    vec3 skin = 0.9 * floorGloss(inPosition, inNormal, level).rgb + light.haze;
    gloss = toneMap(skin);
    gain = (toneMap(middling * middling * (light.ambient + light.key) + skin) - gloss) / (middling * (middling + 0.3));
#endif
    gl_Position = projection * vec4(inPosition, 1.0);
}
