// Smooths the part of a finished scene that a quad covers, by blending each pixel on an edge with its neighbours along it.

uniform sampler2D picture;
uniform vec2 placing; // the size of a pixel, as a share of the screen

out vec4 result;

void main() {
    // The four pixels that are shaded together each look outward, so that between them they see the slope over sixteen.
    vec2 uv = gl_FragCoord.xy * placing, outward = 2.0 * fract(0.5 * gl_FragCoord.xy) - 1.0;
    float brightness = dot(textureLod(picture, uv + outward * placing, 0.0).rg, vec2(0.35, 0.65));
    vec2 along = vec2(-dFdy(brightness), dFdx(brightness));
    float contrast = length(along);
    along *= placing * (1.2 / max(contrast, 1e-4));
    result = vec4(0.5 * (textureLod(picture, uv + along, 0.0).rgb + textureLod(picture, uv - along, 0.0).rgb), 1.0) * min(6.0 * contrast, 0.68);
}
