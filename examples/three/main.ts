// Thousands of units on a navigation mesh with two floors. swarmtick moves them inside the very
// matrices that three.js draws, so no loop over the units runs in a frame.
import { interleaved, load } from "swarmtick";
import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { pillars, upstairs, yard } from "./level.js";
import { camera, canvas, floors, renderer, scene } from "./scene.js";

const COUNT = 3000, RADIUS = 0.25;

const swt = await load();
const mesh = swt.mesh({
    vertices: mergeGeometries([yard, upstairs]).attributes.position,
    // Only the pillars' feet, since a box that came near the upper floor would cut that too.
    obstacles: pillars.map((centre) => ({ centre, halfSize: { x: 1 + RADIUS, y: 1, z: 1 + RADIUS } })),
});
const nav = swt.nav({ mesh, mostAgents: COUNT });

const shape = new THREE.ConeGeometry(RADIUS * 1.2, 1.2, 5, 1, true).translate(0, 0.6, 0);
const units = new THREE.InstancedMesh(shape, new THREE.MeshLambertMaterial({ color: "darkorange" }), COUNT);
units.frustumCulled = false; // its bounds would go stale as they move
scene.add(units);

// The matrices move to swarmtick's memory. Elements 12 to 14 of each are its position.
const matrices = swt.floats(16 * COUNT);
matrices.set(units.instanceMatrix.array);
units.instanceMatrix = new THREE.InstancedBufferAttribute(matrices, 16).setUsage(THREE.DynamicDrawUsage);

export const army = {
    position: interleaved(matrices, { dimensions: 3, offset: 12, stride: 16 }),
    velocity: swt.vectors(COUNT, 3),
    agents: swt.agents(COUNT),
    radius: RADIUS,
    maxSpeed: 8,
};
swt.random(army.position.x, -52, -20, 1, 0, 0);
swt.random(army.position.z, -30, 30, 2, 0, 0);

export function tick(dt: number): void {
    nav.step(army, dt);
    units.instanceMatrix.needsUpdate = true;
}

// A click is an order, unless it ends a drag of the camera.
const raycaster = new THREE.Raycaster(), pressed = new THREE.Vector2();
canvas.addEventListener("pointerdown", ({ x, y }) => pressed.set(x, y));
canvas.addEventListener("click", ({ x, y }) => {
    if (pressed.distanceTo({ x, y }) > 5) return;
    raycaster.setFromCamera(new THREE.Vector2(2 * x / innerWidth - 1, 1 - 2 * y / innerHeight), camera);
    const [hit] = raycaster.intersectObjects(floors);
    if (hit) nav.order(army, { goal: hit.point });
});

const timer = new THREE.Timer(), output = document.querySelector("output")!;
let milliseconds = 0;
renderer.setAnimationLoop(() => {
    const start = performance.now();
    tick(Math.min(timer.update().getDelta(), 1 / 30));
    milliseconds += 0.1 * (performance.now() - start - milliseconds);
    output.value = `${COUNT} units, ${milliseconds.toFixed(1)} ms a tick`;
    renderer.render(scene, camera);
});
