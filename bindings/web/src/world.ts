import { type Hit, HitStatus, type Ray, ResultCode, WorldMethods, cai_hit, cai_ray } from "./api.js";
import { Call, type Signature } from "./call.js";
import type { Instance } from "./instance.js";

/** Finds the nearest surface along a ray, or returns nothing. The status is `Surface` unless given. */
export type Raycast = (ray: Ray) => Partial<Hit> | null | undefined;

/** The library refused a call, which changed nothing. The message names the cause. */
export class CreatureAIError extends Error {
  override readonly name = "CreatureAIError";

  constructor(
    readonly code: ResultCode,
    message: string,
  ) {
    super(message);
  }
}

const SURFACE = { status: HitStatus.Surface };
const UNAVAILABLE = { status: HitStatus.Unavailable };

/** Make one with `Library.createWorld`, and end it with `destroy`. */
export class World extends WorldMethods {
  readonly #instance: Instance;
  readonly #onDestroy: () => void;
  #pointer: number;
  #thrown: { error: unknown } | undefined;

  /** @internal */
  constructor(instance: Instance, pointer: number, onDestroy: () => void) {
    super();
    this.#instance = instance;
    this.#pointer = pointer;
    this.#onDestroy = onDestroy;
  }

  /** Frees the world and all in it. The garbage collector does not. */
  destroy(): void {
    this.#check(this.#instance.exports.cai_world_destroy(this.#pointer));
    this.#pointer = 0;
    this.#onDestroy();
  }

  /**
   * An exception must not unwind through C. Creatures wait for the rest of the call, which then throws it.
   * @internal
   */
  answer(cast: Raycast, ray: number, hit: number): void {
    const instance = this.#instance;
    if (!this.#thrown) {
      try {
        const found = cast(cai_ray.read(instance.view, ray));
        if (found) {
          cai_hit.write(instance.view, hit, SURFACE, "hit");
          cai_hit.write(instance.view, hit, found, "hit");
        }
        return;
      } catch (error) {
        this.#thrown = { error };
      }
    }
    cai_hit.write(instance.view, hit, UNAVAILABLE, "hit");
  }

  /** @internal */
  protected override call(signature: Signature, given: Record<string, unknown>): unknown {
    if (this.#pointer === 0) throw new CreatureAIError(ResultCode.ErrorHandle, "the world was destroyed");
    return this.#instance.borrow((allocate) => {
      for (;;) {
        const call = new Call(this.#instance, this.#pointer, signature, allocate, given);
        const result = call.run();
        if (signature.returnsValue) return result;
        if (call.outgrew()) continue;
        this.#check(result);
        return call.results();
      }
    });
  }

  #check(result: ResultCode): void {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    if (result === ResultCode.Ok) return;
    const instance = this.#instance;
    throw new CreatureAIError(result, instance.text(instance.exports.cai_world_get_error(this.#pointer)));
  }
}
