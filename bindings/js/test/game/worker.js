import { play } from "./play.js";

play().then(postMessage, (error) => postMessage(String(error)));
