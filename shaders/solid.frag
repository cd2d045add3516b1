in vec2 uv, around;
in vec3 position, normal, material;
in vec3 colour;

uniform sampler2D picture;
uniform mat4 transform;
uniform vec4 glow; // w is the opacity

out vec4 result;

void main() {
    vec3 facing = normalize(normal);
    vec3 base = colour * texture(picture, uv).rgb;
#ifdef SCENERY
    Light light = gather(position, facing, material, true);
    float lit = unshadowed(position, facing, 0.0016);
    result = finish(base * (light.tinted + lit * light.keyTinted) + light.white + lit * light.keyWhite, 1.0);
#else
    // Metal is turned on a lathe. Its faces are slightly dished, and its fine
    // grooves fade out before they are small enough to shimmer.
    vec3 outward = normalize(mat3(transform) * vec3(around.x, 0.0, around.y) + 1e-9), axis = normalize(transform[1].xyz);
    float radius = length(around), level = abs(dot(facing, axis)), groove = 17000.0 * radius;
    float brushing = sin(groove) * sin(0.37 * groove) * (1.0 - smoothstep(1.0, 2.5, fwidth(groove)));
    facing = normalize(facing + outward * level * (0.1 * sin(520.0 * radius) + 0.035 * material.x * brushing));

    Light light = gather(position, facing, material, false);
    float lit = unshadowed(position, normalize(normal), 0.0005);
    vec3 sheen = grooveSheen(cross(axis, outward), position) * material.x * level * (0.7 + 0.2 * brushing);
    vec3 shade = base * (light.tinted + lit * (light.keyTinted + sheen)) + light.white + lit * light.keyWhite;
    result = finish(shade + edgeGlow(glow.rgb, position, facing), glow.w);
#endif
}
