// Works the playground in Chromium by mouse, keys and touch, and takes pictures.
// Usage: node browser.js CHROMIUM URL PICTURE_FOLDER FACTORY_HASH
import assert from "node:assert/strict";
import { join } from "node:path";
import { type BrowserContextOptions, type Page, chromium } from "playwright-core";
import type * as Main from "../playground/main.js";
import type { Point } from "../playground/scene.js";

declare global {
  var playground: typeof Main;
}

const [executablePath, url, pictures, factoryHash] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const problems: string[] = [];

/** The page is left paused, so that time passes only by `play`. */
async function visit(options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.goto(url);
  await page.evaluate("import('./main.js').then((main) => { globalThis.playground = main; })");
  await page.waitForFunction(() => playground.panel.scene.state.ticks > 0);
  await page.keyboard.press("Space");
  return page;
}

const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));
const stateOf = (page: Page) => page.evaluate(() => playground.panel.scene.state);
const tilesOf = (page: Page) => page.evaluate(() => playground.panel.scene.level.colours);
const canvasOf = (page: Page) => page.evaluate(() => playground.view.canvas.toDataURL());

async function play(page: Page, ticks: number): Promise<void> {
  await page.evaluate((count) => Array.from({ length: count }, playground.tick).length, ticks);
  await nextFrame(page);
}

async function choose(page: Page, name: string): Promise<void> {
  await page.focus("#scene");
  await page.dispatchEvent("#scene", "pointerdown");
  await page.selectOption("#scene", name);
  await page.waitForFunction((wanted) => playground.panel.scene.script.name === wanted, name);
  await page.evaluate(() => document.getElementById("restart")?.click());
  await nextFrame(page);
}

function pixelOf(page: Page, point: Point): Promise<{ x: number; y: number }> {
  return page.evaluate(({ x, z }) => {
    const { left, top, scale } = playground.view;
    return { x: left + x * scale, y: top + z * scale };
  }, point);
}

async function changedTiles(page: Page, before: number[]): Promise<number> {
  return (await tilesOf(page)).filter((colour, index) => colour !== before[index]).length;
}

async function playerOf(page: Page): Promise<Point> {
  const { player } = await stateOf(page);
  assert.ok(player);
  return player;
}

const photograph = (page: Page, name: string) => page.screenshot({ path: join(pictures, `${name}.png`) });

async function everySceneRuns(page: Page): Promise<void> {
  const names = await page.locator("#scene option").allTextContents();
  assert.ok(names.includes("factory"));
  for (const name of names) {
    await choose(page, name);
    await play(page, 300);
    assert.ok((await stateOf(page)).looks.length > 0, name);
    await photograph(page, name);
    if (name !== "factory") continue;
    const hash = await page.evaluate(() => playground.panel.scene.world.getHash().toString(16));
    assert.equal(hash, factoryHash, "the sandbox's own hash");
  }
}

// These work in the square of the horde's town, where nobody but the player starts.
const WALL_START = { x: 25.5, z: 15.5 };
const WALL_END = { x: 30.5, z: 15.5 };
const WALL_TILES = 6;
const GOAL = { x: 20.5, z: 20.5 };

async function expectGoal(page: Page, wanted: Point): Promise<void> {
  const { goal } = await stateOf(page);
  assert.ok(goal && Math.hypot(goal.x - wanted.x, goal.z - wanted.z) < 0.3, "sent to the point");
}

async function mouseWorks(page: Page): Promise<void> {
  await choose(page, "horde");
  const tiles = await tilesOf(page);
  const [start, end, goal] = await Promise.all([WALL_START, WALL_END, GOAL].map((at) => pixelOf(page, at)));
  const drag = async (button: "left" | "right") => {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down({ button });
    await page.mouse.move(end.x, end.y);
    await page.mouse.up({ button });
  };
  await drag("right");
  assert.equal(await changedTiles(page, tiles), WALL_TILES);
  await page.click("#erase");
  await drag("left");
  assert.equal(await changedTiles(page, tiles), 0);
  await drag("right");
  await page.click("#send");
  await page.mouse.click(goal.x, goal.y);
  await expectGoal(page, GOAL);

  await page.locator("#radius").fill("0.25");
  const radius = await page.evaluate(() => {
    const { world, state } = playground.panel.scene;
    return world.speciesGetDesc(state.species).radius;
  });
  assert.equal(radius, 0.25);
  await play(page, 240);
}

async function layersShow(page: Page): Promise<void> {
  for (const key of ["r", "m"]) {
    await page.keyboard.press(key);
    await play(page, 1);
    const shown = await canvasOf(page);
    await photograph(page, key === "r" ? "rays" : "map");
    await page.keyboard.press(key);
    await nextFrame(page);
    assert.ok((await canvasOf(page)) !== shown, `the key ${key} draws nothing`);
  }
}

async function keysWork(page: Page): Promise<void> {
  await choose(page, "horde");
  const tiles = await tilesOf(page);
  const start = await playerOf(page);
  await page.keyboard.down("ArrowLeft");
  await play(page, 30);
  await page.keyboard.up("ArrowLeft");
  await play(page, 10);
  assert.ok(Math.abs((await playerOf(page)).x - (start.x - 1.25)) < 0.01, "half a second's walk");
  for (const key of ["k", "k", "3", "Enter", "j", "j", "1", "Enter"]) await page.keyboard.press(key);
  assert.equal(await changedTiles(page, tiles), 1);
  await expectGoal(page, { x: 22.5, z: 20.5 });

  await choose(page, "factory");
  const { on } = (await stateOf(page)).switches[0];
  await page.locator("#switches input").first().press("Space");
  assert.equal((await stateOf(page)).switches[0].on, !on);
}

async function touchWorks(page: Page): Promise<void> {
  await choose(page, "horde");
  const tiles = await tilesOf(page);
  const session = await page.context().newCDPSession(page);
  const touch = async (type: "touchStart" | "touchMove" | "touchEnd", at?: Point) => {
    const touchPoints = at ? [await pixelOf(page, at)] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await nextFrame(page);
  };
  await page.tap("#wall");
  await touch("touchStart", WALL_START);
  await touch("touchMove", WALL_END);
  await touch("touchEnd");
  assert.equal(await changedTiles(page, tiles), WALL_TILES);
  await page.tap("#steer");
  await touch("touchStart", GOAL);
  await play(page, 60);
  await touch("touchEnd");
  assert.ok((await playerOf(page)).x < 24, "steered towards the finger");
  await page.tap("#send");
  await touch("touchStart", GOAL);
  await touch("touchEnd");
  await expectGoal(page, GOAL);
  await page.tap("#zoom-in");
  await play(page, 120);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "fits a phone");
  await photograph(page, "phone");
}

try {
  const desktop = await visit({ viewport: { width: 1280, height: 720 } });
  for (const test of [everySceneRuns, mouseWorks, layersShow, keysWork]) await test(desktop);
  await desktop.close();
  await touchWorks(await visit({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true }));
  assert.deepEqual(problems, []);
} finally {
  await browser.close();
}
