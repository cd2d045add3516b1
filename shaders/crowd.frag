in vec2 uv;
in vec3 shirt, skin;

uniform sampler2D picture; // how much there is of shirt, of skin, and of light on the edges; and the outline

out vec4 result;

void main() {
    vec4 figure = texture(picture, uv);
    if (figure.a < 0.35) {
        discard;
    }
    vec3 shade = figure.r * shirt + figure.g * skin + figure.b * 0.3 * rimColour * (skin.r + shirt.b);
    result = vec4(finish(shade, 1.0).rgb, min(1.0, 1.6 * figure.a));
}
