// Copies an HDR scene to the window, with bloom, tone mapping, a vignette and, if it needs it, edge smoothing.

in vec2 uv;

uniform sampler2D picture;
uniform sampler2D bloom;
uniform float level; // the share of the bloom that is added

out vec4 result;

void main() {
#ifdef SMOOTH_EDGES
    vec3 colour = smoothed(picture, uv);
#else
    vec3 colour = textureLod(picture, uv, 0.0).rgb;
#endif
    colour = toneMap(colour + level * textureLod(bloom, uv, 0.0).rgb);
    // Noise of half a step hides banding in the dark.
    colour += (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
    vec2 off = uv - 0.5;
    result = vec4(colour * (1.0 - 0.4 * dot(off, off)), 1.0);
}
