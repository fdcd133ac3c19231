#define SUN u_values[1].rgb
#define BACKGROUND u_values[2].rgb
uniform sampler2D u_bed, u_shade, u_surface, u_submerged;
in vec2 v_uv;
out vec4 color;

// How far a slope of 1 shifts what is seen through it, in units.
const float BED_SHIFT = 11.0;
const float FISH_SHIFT = 4.5;

// A picture that GL has drawn has its rows from the bottom.
vec4 drawn(sampler2D picture, vec2 uv) {
  return texture(picture, vec2(uv.x, 1.0 - uv.y));
}

void main() {
  vec4 surface = (drawn(u_surface, v_uv) - SURFACE_ZERO) * SURFACE_SPAN;
  vec2 shift = surface.xy / SCENE_SIZE;
  float light = surface.z;
  float glint = surface.w;

  vec4 bed = texture(u_bed, v_uv + shift * BED_SHIFT);
  vec2 fish_uv = v_uv + shift * FISH_SHIFT;
  vec4 fish = drawn(u_submerged, fish_uv);
  vec4 shade = texture(u_shade, fish_uv);

  vec3 lit = SUN * light * max(0.0, 1.0 - 2.2 * shade.a);
  vec3 seen = (bed.rgb + BACKGROUND * (1.0 - bed.a)) * (1.0 + 0.7 * lit) + 0.06 * lit;
  seen = seen * (1.0 - fish.a) + fish.rgb * (1.0 + 0.16 * lit);
  seen = seen * (1.0 - shade.a) + shade.rgb;
  color = vec4(seen + SUN * glint, 1);
}
