// Scenery on the low preset. It covers most of the screen, so it is lit at its vertices.

in vec2 uv;
in vec3 tinted, white;

uniform sampler2D picture;

out vec4 result;

void main() {
    result = finish(tinted * texture(picture, uv).rgb + white, 1.0);
}
