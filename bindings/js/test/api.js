// The tests of the API, in one process. SWT_SEEDS sets how many seeds the random ones try.
import "./api/module.js";
import "./api/calls.js";
import "./api/memory.js";
import "./api/grids.js";
import "./api/walls.js";
import "./api/routes.js";
import "./api/crowds.js";
import "./api/orders.js";
import "./api/meshes.js";
import "./api/fog.js";
import "./api/readme.js";
