// A stadium's fittings on the low preset, which are lit and textured at their vertices.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColour;
layout(location = 4) in vec3 inMaterial;

uniform sampler2D picture;
uniform mat4 transform;

out vec4 colour;

void main() {
    vec3 world = (transform * vec4(inPosition, 1.0)).xyz, facing = normalize(mat3(transform) * inNormal);
    vec3 base = toLinear(inColour.rgb) * textureLod(picture, inUV, 0.0).rgb;
    Light light = gather(world, facing, inMaterial, true);
    colour = finish(base * (light.tinted + light.keyTinted) + light.white + light.keyWhite, 1.0);
    gl_Position = projection * vec4(world, 1.0);
}
