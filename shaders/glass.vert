// Clear plastic, seen from either side. It is smooth, so its vertices are enough to light it.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 3) in vec4 inColour;

uniform mat4 transform;

out vec4 colour;

void main() {
    vec3 world = (transform * vec4(inPosition, 1.0)).xyz, facing = normalize(mat3(transform) * inNormal);
    vec3 view = normalize(eye.xyz - world);
    float grazing = 1.0 - abs(dot(facing, view));
    // Upright streaks, as a curved pane shows the hall's lamps.
    vec3 mirrored = reflect(-view, facing);
    float streaks = pow(max(0.5 + 0.5 * sin(5.0 * atan(mirrored.z, mirrored.x + 1e-6) + 1.0), 0.0), 6.0);
    float opacity = inColour.a * (0.12 + 0.9 * streaks + 1.6 * grazing * grazing * grazing);
    colour = finish(0.6 * toLinear(inColour.rgb), min(opacity, 0.8));
    gl_Position = projection * vec4(world, 1.0);
}
