in vec2 uv;
in vec3 light;
#ifdef BUILT
in vec3 veil;
#endif
#ifdef OVERLAY
in float opacity;
#endif
#if defined(BUILT) && PER_PIXEL
in vec3 position, normal;
in vec2 gloss; // its strength and its roughness
#endif

uniform sampler2D picture; // the square root of the colour

out vec4 result;

void main() {
#ifdef BARE
    vec4 texel = vec4(1.0);
#else
    vec4 texel = texture(picture, uv);
#endif
#if PER_PIXEL || defined(BARE)
    vec3 shade = light * texel.rgb * texel.rgb;
#else
    vec3 shade = light * texel.rgb * min(texel.rgb + 0.5, 1.0);
#endif
#if defined(BUILT) && PER_PIXEL
    vec3 facing = normalize(normal), view = normalize(eye.xyz - position);
    float grazing = 1.0 - max(dot(facing, view), 0.0);
    // The texture's joints and grooves are dark, and reflect little.
    float strength = gloss.x * (0.1 + 0.5 * grazing * grazing * grazing) * min(1.0, 0.15 + 1.7 * texel.g);
    shade += strength * reflection(reflect(-view, facing), gloss.y);
#endif
#ifdef BUILT
    shade += veil;
#endif
#ifdef OVERLAY
    result = vec4(shade, opacity) * texel.a;
#else
    result = vec4(shade, 1.0);
#endif
}
