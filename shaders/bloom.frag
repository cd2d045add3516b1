// One step of the bloom's pyramid, down or up: four bilinear taps round the pixel.

in vec2 uv;

uniform sampler2D picture;
uniform float level; // the light below which nothing blooms

out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 light = 0.25 * (
        texture(picture, uv + texel).rgb + texture(picture, uv - texel).rgb +
        texture(picture, uv + vec2(texel.x, -texel.y)).rgb + texture(picture, uv - vec2(texel.x, -texel.y)).rgb);
    float brightest = max(max(light.r, light.g), max(light.b, 1e-4));
    result = vec4(light * (clamp(brightest - level, 0.0, 6.0) / brightest), 0.0);
}
