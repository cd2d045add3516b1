layout(location = 0) in vec3 inPosition;

uniform mat4 transform;

void main() { gl_Position = shadowProjection * transform * vec4(inPosition, 1.0); }
