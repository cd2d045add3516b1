in float across;
in vec4 colour;

out vec4 result;

void main() { result = colour * smoothstep(1.0, 0.0, abs(across)); }
