// The field, in pixels.
export const WIDTH = 1280, HEIGHT = 720, TILE = 10;
export const COLUMNS = WIDTH / TILE, ROWS = HEIGHT / TILE;

/** Where each army starts. */
export const CAMPS = [{ x: 180, y: 140 }, { x: 1100, y: 140 }, { x: 1100, y: 580 }, { x: 180, y: 580 }];

export const TOWERS = [
    { x: 510, y: 360 }, { x: 770, y: 360 }, { x: 640, y: 215 }, { x: 640, y: 505 },
    { x: 950, y: 330 }, { x: 330, y: 390 },
];

/** @type {import("swarmtick").Box[]} */
export const BOXES = [
    [440, 0, 460, 90], [440, 170, 460, 260], [820, 0, 840, 90], [820, 170, 840, 260],
    [440, 630, 460, 720], [440, 460, 460, 550], [820, 630, 840, 720], [820, 460, 840, 550],
    [150, 350, 250, 370], [1030, 350, 1130, 370], [600, 330, 680, 390],
    [570, 110, 600, 140], [680, 110, 710, 140], [570, 580, 600, 610], [680, 580, 710, 610],
].map(([minX, minY, maxX, maxY]) => ({ minX, minY, maxX, maxY }));
