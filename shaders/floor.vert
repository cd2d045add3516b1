layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;

uniform float level; // the floor's polish

out vec2 uv;
#if PER_PIXEL
out vec3 position, normal;
#else
out vec3 diffuse;
out vec4 gloss; // w is the share of a mirror image that shows
#endif

void main() {
    uv = inUV;
#if PER_PIXEL
    position = inPosition;
    normal = inNormal;
#else
    FloorLight light = lightFloor(inPosition, inNormal, level);
    diffuse = light.ambient + light.key;
    // Mirror images are added after tone mapping here, which makes them look stronger.
    gloss = vec4(light.gloss + light.haze, 0.85 * light.mirror);
#endif
    gl_Position = projection * vec4(inPosition, 1.0);
}
