// Copies an HDR scene to the window, with bloom, tone mapping, a vignette and, if it needs it, edge smoothing.

in vec2 uv;

uniform sampler2D picture;
uniform sampler2D bloom;
uniform float level; // the share of the bloom that is added

out vec4 result;

#ifdef SMOOTH_EDGES
float brightness(vec2 at) { return sqrt(max(textureLod(picture, at, 0.0).g, 0.0)); }

// Without multisampling, a pixel on an edge is averaged along that edge.
vec3 scene() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec3 middle = textureLod(picture, uv, 0.0).rgb;
    float rising = brightness(uv + 0.5 * texel) - brightness(uv - 0.5 * texel);
    float falling = brightness(uv + vec2(0.5, -0.5) * texel) - brightness(uv - vec2(0.5, -0.5) * texel);
    vec2 along = vec2(falling - rising, falling + rising);
    float contrast = length(along);
    along *= texel * min(0.8 / max(contrast, 1e-4), 9.0);
    return mix(middle, 0.5 * (textureLod(picture, uv + along, 0.0).rgb + textureLod(picture, uv - along, 0.0).rgb), min(8.0 * contrast, 0.85));
}
#else
vec3 scene() { return textureLod(picture, uv, 0.0).rgb; }
#endif

void main() {
    vec3 colour = scene();
    colour = toneMap(colour + level * textureLod(bloom, uv, 0.0).rgb);
    // Noise of half a step hides banding in the dark.
    colour += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    vec2 off = uv - 0.5;
    result = vec4(colour * (1.0 - 0.4 * dot(off, off)), 1.0);
}
