// How the surface's slope, light and glint are held in four bytes: the range of each, and the byte for none.
const vec4 SURFACE_SPAN = vec4(2, 2, 2, 1.5);
const vec4 SURFACE_ZERO = vec4(128, 128, 0, 51) / 255.0;
