in vec2 uv;
in vec4 colour;

uniform sampler2D picture;

out vec4 result;

void main() {
    vec4 ink = colour * texture(picture, uv);
    result = vec4(ink.rgb * ink.a, ink.a);
}
