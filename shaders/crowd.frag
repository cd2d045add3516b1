noperspective in vec2 uv;
flat in vec3 shirt, skin;

uniform sampler2D picture; // how much there is of shirt, of skin, and of light on the edges; and the outline

out vec4 result;

void main() {
    vec4 figure = texture(picture, uv);
    if (figure.a < 0.35) {
        discard;
    }
#if PER_PIXEL
    vec3 shade = figure.r * shirt + figure.g * skin + figure.b * 0.3 * rimColour * (skin.r + shirt.b);
#else
    // The colours have been tone-mapped already, so their shares are eased to match.
    vec2 share = figure.rg * (1.7 - 0.7 * figure.rg);
    vec3 shade = share.x * shirt + share.y * skin;
#endif
    result = vec4(shade, min(1.0, 1.6 * figure.a));
}
