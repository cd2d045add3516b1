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
    vec3 hue = pow(max(colour.rgb / brightest, 0.0), vec3(0.7));
    colour = vec4(hue * min(1.1 * pow(abs(brightest), 0.75), 2.0), colour.a * (0.55 + 0.45 * colour.a));
#endif
    gl_Position = projection * vec4(inPosition, 1.0);
}
