// The game that loading.js has each tool deliver. It plays in the page and in a worker.
import { play } from "./play.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const inWorker = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("The worker failed"));
});
Object.assign(globalThis, { play, played: Promise.all([play(), inWorker]) });
