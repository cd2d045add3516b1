// The light on a stadium's floor: moulded plastic under a glossy skin. Plastic of colour c and gloss g sends the eye
// c * (ambient + key) + g * floorGloss + haze.

// The light that changes slowly over the floor, and so is worked out at its vertices. The key light is kept apart, so that
// it can be shadowed.
struct FloorLight {
    vec3 ambient, key, haze;
};

FloorLight lightFloor(vec3 position, vec3 normal) {
    vec3 view = normalize(eye.xyz - position);
    float lit = pool(position);
    return FloorLight(
        lit * (skyColour + rimColour * (max(dot(normal, rimDirection), 0.0) / pi)) + pointLights(position, normal),
        lit * keyColour * (max(dot(normal, keyDirection.xyz), 0.0) / pi),
        0.016 * lit * (keyColour * highlight(normal, view, keyDirection.xyz, 0.42) + rimColour * highlight(normal, view, rimDirection, 0.42)));
}

// What the skin reflects of the lamps and the point lights. w is the share of a mirror image that shows.
vec4 floorGloss(vec3 position, vec3 normal, float polish) {
    vec3 view = normalize(eye.xyz - position), mirrored = reflect(-view, normal);
    float grazing = 1.0 - max(dot(normal, view), 0.0);
    float fresnel = polish * (0.045 + 0.26 * grazing * grazing * grazing);

    // A point light is seen in the skin as a soft spot.
    vec3 spots = vec3(0.0);
    for (int i = 0; i < int(lightCount); i++) {
        vec3 towards = lightPositions[i].xyz - position;
        float along = max(dot(towards, mirrored), 0.0), miss = (dot(towards, towards) - along * along) * lightPositions[i].w;
        spots += lightColours[i].rgb / (1.0 + 90.0 * miss * miss + 14.0 * miss);
    }
#if PER_PIXEL
    vec3 surroundings = reflection(mirrored, 0.08);
#else
    // Sharp reflections would crawl between the vertices, so they are blurred and the brightest are cut.
    vec3 surroundings = min(reflection(mirrored, 0.35), 0.7);
#endif
    return vec4(fresnel * (surroundings + 2.5 * spots), polish * (0.085 + 0.3 * grazing * grazing));
}
