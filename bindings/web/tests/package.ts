// Checks the package as a user has it, and then prints the outcome of the game in tests/bindings/door.c.
import assert from "node:assert/strict";
import { CreatureAIError, EventType, Gait, type Hit, Kind, type Ray, type Raycast } from "creatureai";
import { ResultCode, RouteStatus, load } from "creatureai";

const MEMBERS = 12;
const FRAMES = 1200;
const WALKING_FRAMES = 600;
// By wall and axis (x, then z): the least and the greatest.
const WALLS = [
  [[-0.25, 0.25], [-50, -0.75]],
  [[-0.25, 0.25], [0.75, 50]],
];

const library = await load();
const at = (x: number, z: number) => ({ x, y: 0, z });
const playerAt = (frame: number) => at(Math.min(frame, WALKING_FRAMES) / 32 - 4, 0);

function cast({ origin, direction, length }: Ray): Partial<Hit> | undefined {
  const from = [origin.x, origin.z];
  const way = [direction.x, direction.z];
  let nearest: Pick<Hit, "distance" | "normal"> | undefined;
  for (const wall of WALLS) {
    for (const axis of [0, 1]) {
      const distance = (wall[axis][Number(way[axis] < 0)] - from[axis]) / way[axis];
      const across = from[1 - axis] + way[1 - axis] * distance;
      const meets = distance >= 0 && across >= wall[1 - axis][0] && across <= wall[1 - axis][1];
      if (meets && distance <= length && distance < (nearest?.distance ?? Infinity)) {
        nearest = { distance: Math.fround(distance), normal: at(1 - axis, axis) };
      }
    }
  }
  return nearest;
}

function openDoorGame(raycast: Raycast = cast) {
  const world = library.createWorld({ flat: true, raycast });
  const player = world.actorCreate({ position: playerAt(0) });
  const herd = world.herdCreate({ target: player });
  for (let i = 0; i < MEMBERS; i++) {
    world.creatureCreate({ herd, position: at(-6 - Math.floor(i / 4), (i % 4) - 1.5) });
  }
  const play = (first: number, last: number) => {
    for (let frame = first; frame <= last; frame++) {
      world.actorMove(player, playerAt(frame));
      world.tick(1 / 60);
    }
  };
  return { world, herd, play };
}

function refusalsNameTheCause(): void {
  assert.throws(() => library.createWorld({ raycast: cast, stepRate: 1 }), /step_rate/);
  const { world, herd } = openDoorGame();
  const hash = world.getHash();
  assert.throws(() => world.speciesCreate({ radius: -1 }), CreatureAIError);
  // @ts-expect-error A herd is no creature.
  assert.throws(() => world.creatureStop(herd), { code: ResultCode.ErrorHandle });
  // @ts-expect-error The setting is misspelt.
  assert.throws(() => world.speciesCreate({ walkspeed: 1 }), /desc has no setting "walkspeed"/);
  // @ts-expect-error A vector has three fields.
  assert.throws(() => world.creatureCreate({ position: { x: 1, y: 2 } }), /desc.position.z is undefined/);
  assert.throws(() => world.creatureCreate({ layers: 0.5 }), /desc.layers is 0.5/);
  assert.throws(() => world.actorsMove([1, 2], [at(0, 0)]), /positions has 1 elements/);
  assert.throws(() => world.restore(new Uint8Array(99)), { code: ResultCode.ErrorCorrupt });
  assert.equal(world.getHash(), hash);
  world.destroy();
  world.destroy();
  assert.throws(() => world.tick(0), /destroyed/);
}

function callbacksMayThrow(): void {
  let mischief: (() => void) | undefined = () => assert.fail("from the host");
  const { world, herd, play } = openDoorGame(() => void mischief?.());
  assert.throws(() => play(1, 60), /from the host/);
  mischief = () => world.destroy();
  assert.throws(() => play(1, 60), { code: ResultCode.ErrorInCallback });
  mischief = undefined;
  play(1, 300);
  assert.ok(world.herdGetStatus(herd).speed > 0);
  world.destroy();
}

function snapshotsRollBack(): void {
  const { world, play } = openDoorGame();
  play(1, 200);
  const snapshot = world.save();
  play(201, 300);
  const hash = world.getHash();
  world.restore(snapshot);
  play(201, 300);
  assert.equal(world.getHash(), hash);
  world.destroy();
}

function valuesGoThereAndBack(): void {
  let sweeps = 0;
  const world = library.createWorld({ flat: true, raycast: cast, shapeCast: () => void sweeps++ });
  const species = world.speciesCreate({ radius: 0.25 });
  world.speciesSetDesc(species, { walkSpeed: 3 });
  const expected = { ...world.defaultSpeciesDesc(), radius: 0.25, walkSpeed: 3 };
  assert.deepEqual(world.speciesGetDesc(species), expected);
  const userData = 2n ** 64n - 1n;
  const creature = world.creatureCreate({ species, userData, position: at(5, 0) });
  world.setDesc({ recordRays: true });
  world.creatureGoTo(creature, at(6, 0), Gait.Run);
  const events = Array.from({ length: 180 }, () => (world.tick(1 / 60), world.getEvents())).flat();
  const arrival = events.find(({ type }) => type === EventType.Arrived);
  assert.deepEqual([arrival?.creature, arrival?.userData], [creature, userData]);
  assert.ok(sweeps > 0);
  assert.equal(world.getKind(creature), Kind.Creature);
  assert.equal(world.herdPreviewPattern({}, 7).length, 7);
  world.destroy();
}

function listsOutgrowTheMemory(): void {
  const { world } = openDoorGame();
  const { info, points } = world.routeFind(at(-3, 4), at(3, 4));
  assert.ok(info.status === RouteStatus.Complete && info.length > 8 && points.length > 2);
  const made = Array.from({ length: 5000 }, (_, i) => world.creatureCreate({ position: at(i, 60) }));
  assert.equal(world.getPoses().length, MEMBERS + made.length);
  assert.equal(world.creaturesGetPoses(made).at(-1)?.position.x, made.length - 1);
  world.destroy();
}

refusalsNameTheCause();
callbacksMayThrow();
snapshotsRollBack();
valuesGoThereAndBack();
listsOutgrowTheMemory();

const { world, play } = openDoorGame();
play(1, FRAMES);
const through = world.getPoses().filter(({ position }) => position.x > 0).length;
console.log(`${through} through the door, hash ${world.getHash().toString(16).padStart(16, "0")}`);
