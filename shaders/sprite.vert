layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUV;
layout(location = 2) in vec4 inColour;

out vec2 uv;
out vec4 colour;

void main() {
    uv = inUV;
    colour = inColour;
#if !HDR
    // Blending happens after tone mapping here, so the colour and opacity are adjusted to match the HDR presets.
    float brightest = max(max(colour.r, colour.g), max(colour.b, 1e-5));
    colour = vec4(pow(colour.rgb / brightest, vec3(0.7)) * min(1.1 * pow(brightest, 0.75), 2.0), colour.a * (0.55 + 0.45 * colour.a));
#endif
    gl_Position = projection * vec4(inPosition, 1.0);
}
