in vec2 uv;
in vec4 colour;

uniform sampler2D picture;

out vec4 result;

void main() { result = colour * texture(picture, uv).a; }
