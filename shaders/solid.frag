in vec2 uv;
in vec3 position, normal, material;
in vec4 colour;

uniform sampler2D picture;
uniform vec4 glow; // w is the opacity

out vec4 result;

void main() {
    vec3 facing = normalize(normal);
#ifdef SCENERY
    vec3 base = colour.rgb * texture(picture, uv).rgb;
    Light light = gather(position, facing, material, true);
    float lit = unshadowed(position, facing, 0.0022);
    result = finish(base * (light.tinted + lit * light.keyTinted) + light.white + lit * light.keyWhite, 1.0);
#else
    Light light = gather(position, facing, material, false);
    float lit = unshadowed(position, facing, 0.0005);
    vec3 shade = colour.rgb * (light.tinted + lit * light.keyTinted) + light.white + lit * light.keyWhite;
    result = finish(shade + edgeGlow(glow.rgb, position, facing), glow.w);
#endif
}
