in float across;
in vec4 colour;

out vec4 result;

void main() { result = colour * (1.0 - smoothstep(0.0, 1.0, abs(across))); }
