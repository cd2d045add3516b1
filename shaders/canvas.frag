// Starts a floor's canvas: the venue's art, dyed with the stadium's colour, under the stadium's print.

in vec2 uv;

uniform sampler2D picture, overlay;
uniform vec3 dye;
uniform float level; // 0 while the print has yet to arrive

out vec4 result;

void main() {
    vec4 art = textureLod(picture, uv, 0.0), ink = level * textureLod(overlay, uv, 0.0);
    // A pale dye takes on the venue's own tint, and a strong one, which a player has chosen, overpowers it.
    float strength = 1.0 - min(min(dye.r, dye.g), dye.b) / max(max(dye.r, dye.g), max(dye.b, 1e-3));
    art.rgb = mix(art.rgb, vec3(dot(art.rgb, vec3(0.3, 0.5, 0.2))), art.a * smoothstep(0.36, 0.6, strength));
    vec3 colour = mix(art.rgb * mix(vec3(1.0), dye, art.a), ink.rgb, ink.a);
    // The mould leaves a fine grain, and ink is a little duller than the bare plastic.
    float grain = fract(sin(dot(gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.547) - 0.5;
    result = vec4(colour * (1.0 + 0.05 * grain), 0.94 + 0.12 * grain - 0.2 * ink.a);
}
