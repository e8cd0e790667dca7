// How the island and the units look. Both are drawn from formulas, so they are sharp at any zoom.

/** `origin` is the pixel of the level's corner, `axis` that of its x axis, and `scale` the pixels to a tile. */
const VIEW = /* glsl */ `
uniform vec2 pixels, origin, axis;
uniform float scale;
vec2 toScreen(vec2 v) { return v.x * axis + v.y * vec2(-axis.y, axis.x); }
vec2 toLevel(vec2 v) { return vec2(dot(v, axis), dot(v, vec2(-axis.y, axis.x))); }
`;

export const GROUND = {
    vertex: /* glsl */ `${VIEW}
out vec2 at;
void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1); // One triangle covers the window.
    at = toLevel(corner * pixels - origin) / scale;
    gl_Position = vec4((2.0 * corner - 1.0) * vec2(1, -1), 0, 1);
}`,
    fragment: /* glsl */ `${VIEW}
uniform sampler2D land;   // How far inland, how lush, and how far from a road.
uniform sampler2D solids; // Wall and tree.
uniform sampler2D fog;
uniform vec2 size;
uniform float hasFog;
in vec2 at;
out vec4 colour;

const vec3 DEEP = vec3(8, 19, 31) / 255.0, SHALLOW = vec3(20, 66, 92) / 255.0, SAND = vec3(104, 106, 88) / 255.0;
const vec3 GRASS = vec3(36, 62, 60) / 255.0, LUSH = vec3(46, 78, 64) / 255.0, ROAD = vec3(72, 84, 78) / 255.0;
const vec3 STONE = vec3(222, 212, 190) / 255.0, LEAF = vec3(58, 128, 96) / 255.0;

// 1 where d is positive, with an edge a pixel wide.
float inside(float d) { return clamp(d * scale + 0.5, 0.0, 1.0); }

void main() {
    vec2 uv = at / size, shadow = toLevel(vec2(0.5, 0.8));
    vec3 here = texture(land, uv).rgb;
    float inland = here.r + 0.6 - length(at - clamp(at, vec2(0), size));

    float shoal = exp(min(inland, 0.0) * 0.2), wave = inside(0.07 - abs(fract(inland / 2.5) - 0.5) * 2.5);
    vec3 sea = mix(DEEP, SHALLOW, shoal) + 0.09 * wave * shoal;
    vec3 earth = mix(mix(GRASS, LUSH, here.g), ROAD, 0.6 * inside(1.6 - here.b));
    earth = mix(earth, SAND, 0.8 * inside(1.3 + here.g - inland));
    vec2 grid = 0.5 - abs(fract(at) - 0.5);
    earth += 0.025 * smoothstep(8.0, 24.0, scale) * inside(0.02 - min(grid.x, grid.y));
    vec3 paint = mix(sea, earth, inside(inland));

    // Filtering rounds the corners of tiles, which joins a staircase of them into one wall.
    vec2 solid = texture(solids, uv).rg, behind = texture(solids, (at - shadow) / size).rg;
    paint *= 1.0 - 0.5 * smoothstep(0.2, 0.7, behind.r + behind.g);
    float top = inside(texture(solids, (at + 0.45 * shadow) / size).r - 0.5);
    paint = mix(paint, STONE * mix(0.58, 1.0, top), inside(solid.r - 0.5));
    vec2 crown = 1.4 * sin(2.3 * at + 1.5 * sin(1.7 * at.yx));
    paint = mix(paint, LEAF * (0.78 + 0.11 * dot(crown, -shadow)), inside(solid.g - 0.45 + 0.08 * crown.x * crown.y));

    // Only the face of a wall or a wood is ever seen, so its light is spread over the top.
    float sight = texture(fog, uv).r;
    if (solid.r + solid.g > 0.4)
        for (int i = 0; i < 4; i++)
            sight = max(sight, textureLod(fog, (at + 4.0 * vec2(i & 1, i >> 1) - 2.0) / size, 0.0).r);
    sight = mix(1.0, sight, hasFog);
    vec3 unseen = mix(DEEP, vec3(0.62, 0.8, 1.1) * dot(paint, vec3(0.33)), 0.55);
    colour = vec4(mix(mix(unseen, paint, sight * sight * 0.8 + sight * 0.2), sea, 0.7 * inside(-inland)), 1);
}`,
};

export const UNITS = {
    vertex: /* glsl */ `${VIEW}
layout(location = 0) in vec4 from;
layout(location = 1) in vec4 to;
layout(location = 2) in vec3 look; // Army, selected and hidden.
uniform vec3 armies[5];
uniform float share, radius, hasFog, hasSelection;
flat out vec3 tint;
flat out vec2 facing;
flat out float reach, selected;

void main() {
    vec4 pose = mix(from, to, share);
    vec2 pixel = origin + toScreen(pose.xy) * scale;
    selected = look.y;
    tint = armies[int(look.x)];
    tint = selected > 0.0 ? mix(tint, vec3(1), 0.45) : tint * (1.0 - 0.3 * hasSelection);
    facing = normalize(toScreen(pose.zw) + vec2(1e-6, 0));
    reach = max(1.1 * radius * scale, 0.8);
    gl_PointSize = 2.0 * reach + 1.0;
    // One that is hidden lies beyond the far plane.
    gl_Position = vec4((2.0 * pixel / pixels - 1.0) * vec2(1, -1), 2.0 * look.z * hasFog, 1);
}`,
    fragment: /* glsl */ `
flat in vec3 tint;
flat in vec2 facing;
flat in float reach, selected;
out vec4 colour;

float inside(float d) { return clamp(d * reach + 0.5, 0.0, 1.0); }

// From afar a dot. From near, a soldier: shoulders, a helmet, and a shield in front.
void main() {
    vec2 p = (gl_PointCoord - 0.5) * (2.0 + 1.0 / reach);
    vec2 q = vec2(dot(p, facing), dot(p, vec2(-facing.y, facing.x)));
    float r = length(p), disc = inside(1.0 - r);
    vec4 near = vec4(0.55 * selected * tint, 0.4 + 0.15 * selected) * disc;
    near = mix(near, vec4(0.72 * tint, 1), inside(0.4 - length(vec2(q.x + 0.15, max(abs(q.y) - 0.5, 0.0)))));
    near = mix(near, vec4(tint, 1), inside(min(0.13 - abs(r - 0.78), q.x - 0.48)));
    near = mix(near, vec4(mix(tint, vec3(1), 0.4), 1), inside(0.4 - length(q + vec2(0.08, 0))));
    colour = mix(vec4(tint, 1) * disc, near, smoothstep(2.5, 5.0, reach));
}`,
};
