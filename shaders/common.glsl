// Light and tone, shared by every shader.

layout(std140) uniform View {
    mat4 projection;
    mat4 shadowProjection;
    vec4 eye;           // w is the radius of the stage
    vec4 keyDirection;
    vec3 keyColour;
    float poolEdge;     // the share of the light that is left at the edge of the stage
    vec3 rimDirection;
    float lightCount;   // of the point lights that are on
    vec3 rimColour;
    float shadowTaps;   // as a uniform, so that the loop over them is not unrolled and can end early
    vec3 skyColour;
    vec4 groundColour;
    vec4 haze;          // w is its depth
    float time, excitement, flashes, dimming;
    vec4 lightPositions[MAX_LIGHTS]; // w is one over the square of the radius
    vec4 lightColours[MAX_LIGHTS];
};

uniform sampler2D environment;

const float pi = 3.14159265;

// The light of an sRGB colour.
vec3 toLinear(vec3 colour) { return pow(max(colour, 0.0), vec3(2.2)); }

// A filmic curve: a toe, a steep middle and a shoulder, then the display's gamma as a square root.
vec3 toneMap(vec3 light) {
    vec3 lifted = light * (light + 0.03);
    return sqrt(clamp(1.02 * lifted / (lifted + 0.27 * light + 0.085), 0.0, 1.0));
}

// The colour that a scene shader outputs. Without an HDR target, tone mapping is done here.
vec4 finish(vec3 light, float opacity) {
#if HDR
    return vec4(light * opacity, opacity);
#else
    return vec4(toneMap(light) * opacity, opacity);
#endif
}

// The environment is an equal-area disc, and its mipmaps stand in for rough reflections.
vec3 reflection(vec3 direction, float roughness) {
    vec2 uv = 0.5 + 0.49 * direction.xz * inversesqrt(2.0 * direction.y + 2.001);
    return textureLod(environment, uv, 8.0 * roughness * sqrt(max(roughness, 0.0))).rgb * ENVIRONMENT_RANGE;
}

// GGX with Kelemen's visibility, times the cosine. Roughness is widened a
// little, since the lamps are not points.
float highlight(vec3 normal, vec3 view, vec3 light, float roughness) {
    vec3 halfway = normalize(view + light);
    float alpha = roughness * roughness + 0.03, facing = max(dot(normal, halfway), 0.0);
    float spread = alpha / (facing * facing * (alpha * alpha - 1.0) + 1.0), edge = dot(light, halfway);
    return spread * spread / (4.0 * pi * max(edge * edge, 0.15)) * max(dot(normal, light), 0.0);
}

// The light that the point lights shed on a surface. They wrap round it a little, since each stands for many sparks.
vec3 pointLights(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < int(lightCount); i++) {
        vec3 towards = lightPositions[i].xyz - position;
        float distance2 = dot(towards, towards), facing = max(dot(normal, towards), 0.0) * inversesqrt(distance2 + 1e-6);
        sum += lightColours[i].rgb * ((0.2 + facing) / (1.0 + lightPositions[i].w * distance2));
    }
    return sum;
}

// The lamps are aimed at the middle of the stage, and their light falls away towards its edge.
float pool(vec3 position) { return mix(1.0, poolEdge, smoothstep(0.12 * eye.w, eye.w, length(position.xz))); }

// The lighting at a point, apart from the colour of the surface. A surface of
// colour c reflects c * tinted + white. The key light is kept apart, so that it can be shadowed.
struct Light {
    vec3 tinted, white;
    vec3 keyTinted, keyWhite;
};

// material is metal, roughness and emission.
Light gather(vec3 position, vec3 normal, vec3 material, bool scenery) {
    vec3 view = normalize(eye.xyz - position);
    float metal = material.x, roughness = material.y;
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    float fresnel = 0.04 + 0.9 * (1.0 - roughness) * grazing * grazing * grazing * grazing * grazing;

    vec3 sky = mix(groundColour.rgb, skyColour, 0.5 + 0.5 * normal.y);
    vec3 diffuse = sky + rimColour * (max(dot(normal, rimDirection), 0.0) / pi);
    vec3 gloss = reflection(reflect(-view, normal), roughness);
#if PER_PIXEL
    gloss += rimColour * highlight(normal, view, rimDirection, roughness);
#endif
    vec3 keyDiffuse = keyColour * (max(dot(normal, keyDirection.xyz), 0.0) / pi);
    vec3 keyGloss = keyColour * highlight(normal, view, keyDirection.xyz, roughness);

    float lit = scenery ? pool(position) : 1.0;
    float coat = (scenery ? 0.6 * lit * lit : 0.7) * fresnel * (1.0 - metal);
    return Light(
        lit * mix(diffuse, gloss, metal) + pointLights(position, normal) + material.z * MAX_EMISSION, coat * gloss,
        lit * mix(keyDiffuse, min(keyGloss, 4.0) + 0.08 * keyDiffuse, metal), coat * (scenery ? min(keyGloss, 2.5) : keyGloss));
}

#if SHADOW_TAPS > 0
uniform sampler2DShadow shadowMap;

// The ith tap of a golden-angle spiral in the unit disc, from the outside in.
#define TAP(i) (vec2(cos(2.39996 * i), sin(2.39996 * i)) * sqrt(max(1.0 - (i + 0.5) / float(SHADOW_TAPS), 0.0)))
const vec2 taps[8] = vec2[](TAP(0.0), TAP(1.0), TAP(2.0), TAP(3.0), TAP(4.0), TAP(5.0), TAP(6.0), TAP(7.0));

// How much of the key light reaches a point. Most points are far from any shadow's edge, so if the outer taps agree, the rest are skipped.
float unshadowed(vec3 position, vec3 normal, float softness) {
    vec3 place = (shadowProjection * vec4(position + (0.0004 + 0.5 * softness) * normal, 1.0)).xyz * 0.5 + 0.5;
    const int outer = 3;
    float depth = min(place.z - 0.0006, 1.0), spread = softness / (2.0 * eye.w), sum = 0.0;
    for (int i = 0; i < int(shadowTaps); i++) {
        sum += textureLod(shadowMap, vec3(place.xy + spread * taps[i], depth), 0.0);
        if (i == outer - 1 && (sum == 0.0 || sum > float(outer) - 0.001)) {
            return sum / float(outer);
        }
    }
    return sum / shadowTaps;
}
#else
float unshadowed(vec3 position, vec3 normal, float softness) { return 1.0; }
#endif

// A second paint. It covers coloured plastic, and leaves bare metal, black and whatever glows. paint.a is 1 to apply it.
vec3 repaint(vec3 base, vec3 material, vec4 paint) {
    float high = max(max(base.r, base.g), max(base.b, 1e-4)), pale = min(min(base.r, base.g), base.b) / high;
    float covered = smoothstep(0.03, 0.08, high) * (1.0 - smoothstep(0.7, 1.0, material.x)) * (1.0 - smoothstep(0.02, 0.1, material.z));
    return mix(base, high * mix(paint.rgb, vec3(1.0), 0.2 * pale), paint.a * covered);
}

// Rim light: a glow where the surface turns away from the eye.
vec3 edgeGlow(vec3 glow, vec3 position, vec3 normal) {
    return glow * (1.15 - max(dot(normal, normalize(eye.xyz - position)), 0.0));
}

// Grooves that run round the axis, like those of a record, throw a bow tie of
// light wherever the halfway vector is square to them.
vec3 grooveSheen(vec3 groove, vec3 position) {
    vec3 view = normalize(eye.xyz - position);
    float key = dot(groove, normalize(view + keyDirection.xyz)), rim = dot(groove, normalize(view + rimDirection));
    return keyColour * 0.32 * exp(-110.0 * key * key) + rimColour * 0.6 * exp(-70.0 * rim * rim);
}
