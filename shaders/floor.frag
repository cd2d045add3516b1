// A stadium's floor. Its alpha is the share of the mirror images beneath it that is added.

in vec2 uv;
#if PER_PIXEL
in vec3 position, normal;
in vec3 ambient, key, sheen;
#else
noperspective in vec3 gain, gloss;
#endif

uniform sampler2D picture; // the canvas: the square root of the colour, and the gloss
uniform float level;       // the floor's polish

out vec4 result;

void main() {
    vec4 canvas = texture(picture, uv);
#if PER_PIXEL
    vec3 colour = canvas.rgb * canvas.rgb;
    vec3 facing = normalize(normal);
    vec4 gloss = floorGloss(position, facing, level);
    float lit = unshadowed(position, facing, 0.0022);
    // A scuff takes light from the sharp reflection, and scatters it in the broad one.
    vec3 skin = mix(0.55, 1.0, lit) * canvas.a * gloss.rgb + lit * (2.6 - 1.6 * canvas.a) * sheen;
    result = vec4(finish(colour * (ambient + lit * key) + skin, 1.0).rgb, canvas.a * gloss.w);
#else
    result = vec4(canvas.rgb * min(canvas.rgb + 0.3, 0.72) * gain + gloss, COARSE_MIRROR * level);
#endif
}
