// The camera, the lights and the level's looks. Nothing here concerns swarmtick.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { pillars, UPSTAIRS, upstairs, yard } from "./level.js";

export const canvas = document.querySelector("canvas")!;
export const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
renderer.shadowMap.enabled = true;

export const camera = new THREE.PerspectiveCamera(40, 1, 1, 1000);
camera.position.set(-30, 75, 105);
new OrbitControls(camera, canvas).maxPolarAngle = 1.5;

function resize(): void {
    renderer.setPixelRatio(devicePixelRatio);
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
}
addEventListener("resize", resize);
resize();

const sun = new THREE.DirectionalLight("white", 2);
sun.position.set(20, 80, -10);
sun.castShadow = true;
sun.shadow.normalBias = 0.3;
sun.shadow.camera = new THREE.OrthographicCamera(-70, 70, 70, -70, 1, 200);

export const scene = new THREE.Scene().add(sun, new THREE.HemisphereLight("white", "slategray", 1.5));

function solid(geometry: THREE.BufferGeometry, color: string): THREE.Mesh {
    geometry.computeVertexNormals();
    const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, side: THREE.DoubleSide }));
    mesh.castShadow = mesh.receiveShadow = true;
    scene.add(mesh);
    return mesh;
}

export const floors = [solid(yard, "#3d4c63"), solid(upstairs, "#8296b4")];
const pillar = new THREE.BoxGeometry(2, UPSTAIRS, 2).translate(0, UPSTAIRS / 2 - 0.05, 0);
for (const foot of pillars) solid(pillar, "#8296b4").position.copy(foot);
