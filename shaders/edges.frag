// Smooths the part of a finished scene that a quad covers.

uniform sampler2D picture;
uniform vec2 placing; // the size of a pixel, as a share of the screen

out vec4 result;

void main() { result = vec4(smoothed(picture, gl_FragCoord.xy * placing), 1.0); }
