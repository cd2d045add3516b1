// For whatever is coloured at its vertices.

in vec4 colour;

out vec4 result;

void main() { result = colour; }
