// A piece of a venue, whose light was worked out when it was built.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec2 inUV;
layout(location = 3) in vec4 inColour; // a is the phase of its motion
layout(location = 4) in vec4 inLook;   // gloss, roughness, brightness and motion

out vec2 uv;
out vec3 light;
#ifdef BUILT
out vec3 veil;
#endif
#ifdef OVERLAY
out float opacity;
#endif
#if defined(BUILT) && PER_PIXEL
out vec3 position, normal;
out vec2 gloss;
#endif

void main() {
    vec3 world = placed(inPosition);
    uv = inUV;
    light = radiance(inColour, inLook, world);

    int motion = int(255.0 * inLook.w + 0.5);
    float phase = inColour.a;
    if (motion == flicker) {
        light *= 1.0 + flashes * (0.12 * wave(0.35, phase) + 0.07 * wave(1.15, 3.0 * phase)) + 0.35 * excitement;
    } else if (motion == chase) {
        float crest = 0.5 + 0.5 * mix(wave(0.2, phase), wave(1.0, 2.0 * phase), excitement);
        light *= mix(0.75, 0.35 + crest * crest, flashes) * (1.0 + 0.9 * excitement);
    } else if (motion == flow) {
        uv.x += fract(0.025 * time);
    } else if (motion == blink) {
        light *= mix(0.6, smoothstep(-0.2, 0.6, wave(0.4, phase)), flashes);
    }

#ifdef OVERLAY
    light *= 1.0 - 0.8 * haziness(world);
    opacity = inLook.x;
    vec3 back = normalize(eye.xyz - world), right = normalize(vec3(back.z, 0.0, -back.x) + 1e-6);
    world = duck(world) + placing.x * (right * inNormal.x + cross(back, right) * inNormal.y + back * abs(inNormal.x));
#endif
#ifdef BUILT
    float hazy = haziness(world);
    veil = mix(ink, haze.rgb * hazy, undimmed(world));
    light *= (1.0 - hazy) * (1.0 + 1.5 * pointLights(world, inNormal));
    world = duck(world);
#if PER_PIXEL
    position = world;
    normal = inNormal;
    gloss = vec2(inLook.x * undimmed(world) * (1.0 - hazy) * (1.0 - hazy), inLook.y);
#endif
#endif

#if !PER_PIXEL
    // The tone curve is applied here, to a black texel and to a middling one, and each pixel goes between and beyond them.
#ifdef BARE
    const float middling = 1.0;
#else
    const float middling = 0.7;
#endif
#ifdef BUILT
    light = (toneMap(middling * middling * light + veil) - toneMap(veil)) / middling;
    veil = toneMap(veil);
#else
    light = toneMap(middling * middling * light) / middling;
#endif
#endif
    gl_Position = projection * vec4(world, 1.0);
}
