export * from "./api.js";
export { Library, type WorldOptions, load } from "./library.js";
export { CreatureAIError, type Raycast, World } from "./world.js";
