layout(location = 0) in vec2 inPosition;
layout(location = 1) in vec2 inUV;
layout(location = 2) in vec4 inColour;

uniform mat4 transform;

out vec2 uv;
out vec4 colour;

void main() {
    uv = inUV;
    colour = inColour;
    gl_Position = transform * vec4(inPosition, 0.0, 1.0);
}
