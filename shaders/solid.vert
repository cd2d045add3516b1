layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColour;
layout(location = 4) in vec3 inMaterial;

uniform mat4 transform;
uniform vec4 paint;

out vec2 uv;
out vec3 position, normal, material, colour;
out vec2 around; // the position in the mesh, seen from above

void main() {
    vec3 world = (transform * vec4(inPosition, 1.0)).xyz, facing = normalize(mat3(transform) * inNormal);
    vec3 base = repaint(toLinear(inColour.rgb), inMaterial, paint);
    uv = inUV;
    position = world;
    normal = facing;
    material = inMaterial;
    colour = base;
    around = inPosition.xz;
    gl_Position = projection * vec4(world, 1.0);
}
