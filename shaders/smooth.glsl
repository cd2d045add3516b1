// Without multisampling, a pixel on an edge is averaged along that edge.

float brightness(sampler2D scene, vec2 at) { return sqrt(textureLod(scene, at, 0.0).g); }

vec3 smoothed(sampler2D scene, vec2 at) {
    vec2 texel = 1.0 / vec2(textureSize(scene, 0));
    vec3 middle = textureLod(scene, at, 0.0).rgb;
    float rising = brightness(scene, at + 0.5 * texel) - brightness(scene, at - 0.5 * texel);
    float falling = brightness(scene, at + vec2(0.5, -0.5) * texel) - brightness(scene, at - vec2(0.5, -0.5) * texel);
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = length(along);
    along *= texel * min(0.8 / max(contrast, 1e-4), 9.0);
    return mix(middle, 0.5 * (textureLod(scene, at + along, 0.0).rgb + textureLod(scene, at - along, 0.0).rgb), min(8.0 * contrast, 0.85));
}
