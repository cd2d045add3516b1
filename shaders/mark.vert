// A stroke on a floor's canvas: one instance of a strip of four corners.

layout(location = 0) in vec2 inFrom;
layout(location = 1) in vec2 inTo;
layout(location = 2) in float inWidth;
layout(location = 3) in vec4 inColour;

uniform float level; // the size of a texel

out float across;
out vec4 colour;

void main() {
    // A stroke that is finer than the texels is drawn wider and fainter, so that it does not break up.
    float width = max(inWidth, 1.5 * level);
    vec2 along = normalize(inTo - inFrom + 1e-9);
    across = float(gl_VertexID & 1) * 2.0 - 1.0;
    colour = vec4(inColour.rgb, 1.0) * (inColour.a * inWidth / width);
    gl_Position = vec4(mix(inFrom, inTo, float(gl_VertexID >> 1)) + vec2(-along.y, along.x) * across * width, 0.0, 1.0);
}
