// The mirror image of a fast top on the low preset. It is faint, so its rings need only be coloured at its vertices.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;

uniform sampler2D picture; // the blur's
uniform mat4 transform;
uniform vec4 glow; // w is the opacity
uniform vec4 paint;

out vec4 colour;

vec4 band(float index) { return textureLod(picture, vec2(0.5, (index + inUV.y) / (2.0 * BLUR_LEVELS)), 1.0); }

void main() {
    vec3 world = (transform * vec4(inPosition, 1.0)).xyz, facing = normalize(mat3(transform) * inNormal);
    vec4 smeared = band(2.0);
    vec3 base = repaint(smeared.rgb * smeared.rgb, band(3.0).rgb, paint);
    vec3 light = groundColour.rgb + keyColour * (0.1 + 0.25 * max(dot(facing, normalize(eye.xyz - world)), 0.0));
    colour = finish(base * light + glow.rgb, smeared.a * glow.w);
    gl_Position = projection * vec4(world, 1.0);
}
