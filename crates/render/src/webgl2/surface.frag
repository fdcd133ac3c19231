// What the surface does to the light: its slope, its caustics and its glint, packed for water.frag.
#define TIME u_values[0].z
#define HAS_EFFECTS (u_values[0].w > 0.0)
#define CAUSTICS u_values[1].a
uniform sampler2D u_caustics, u_slopes;
in vec2 v_uv;
out vec4 color;

const vec2 TO_SUN = vec2(-0.6, -0.8);

// The slow heave of water that nothing has touched.
vec2 swell(vec2 point) {
  return 0.075 * sin(point.yx * vec2(0.061, 0.047) + point * 0.027 + TIME * vec2(1.05, -0.83));
}

// Two nets drift across each other, and are brightest where they meet.
float caustics(vec2 point) {
  float one = texture(u_caustics, point / 290.0 + TIME * vec2(0.011, 0.007)).r;
  float other = texture(u_caustics, mat2(0.8, 0.6, -0.6, 0.8) * point / 215.0 - TIME * vec2(0.013, 0.004)).r;
  return CAUSTICS * (0.3 * (one + other) + 1.3 * one * other);
}

void main() {
  vec2 ripple = texture(u_slopes, v_uv).rg * (255.0 / 127.0) - 128.0 / 127.0;
  vec2 slope = ripple;
  float light = 0.0;
  // A slope mirrors more of the sky whichever way it faces, which draws the whole of each ring.
  float glint = 0.2 * dot(ripple, TO_SUN) + 0.3 * dot(ripple, ripple);
  if (HAS_EFFECTS) {
    vec2 point = v_uv * SCENE_SIZE;
    slope += swell(point);
    light = caustics(point + slope * 42.0);
    glint += 0.5 * smoothstep(0.45, 0.9, dot(slope, TO_SUN));
  }
  color = vec4(slope, light, glint) / SURFACE_SPAN + SURFACE_ZERO;
}
