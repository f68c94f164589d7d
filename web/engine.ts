// The engine, compiled to WebAssembly, and the requests that bridge.c answers.

/** In the order of `emobet_view`. */
export const VIEWS = ["bench", "story", "player"] as const;
export type View = (typeof VIEWS)[number];

export interface Line {
  text: string;
  direction: string | null;
  tags: string[];
}

export interface Entry extends Omit<Line, "text"> {
  kind: string;
  /** Null if the view hides it. */
  text: string | null;
  who: string | null;
  name: string | null;
  hasWhy: boolean;
}

export type Stop =
  | { kind: "choice"; options: Line[] }
  | { kind: "ask"; isNumber: boolean; value: string }
  | { kind: "end"; ending: string | null }
  | { kind: "fault" };

export interface Measure {
  name: string;
  value: number;
}

export interface Mind {
  mood: string;
  strength: string | null;
  pleasure: number;
  arousal: number;
  dominance: number;
  liking: number;
  emotions: Measure[];
  memories: Measure[];
}

export interface Person {
  who: string;
  name: string;
  /** Null unless they are here. */
  seems: string | null;
  stands: string;
  deeds: string;
  /** Only on the test bed. */
  mind: Mind | null;
}

export interface Screen {
  view: number;
  stop: Stop;
  clock: string | null;
  /** The number of the first of `entries`. */
  first: number;
  entries: Entry[];
  turnStart: number;
  people: Person[];
  canUndo: boolean;
}

/** Whether the player has got past the opening, perhaps before a load. */
export function hasMoved(screen: Screen): boolean {
  return screen.canUndo || screen.turnStart > 0;
}

/** As study/sitting.h describes it. */
export interface Step {
  step: "consent" | "page" | "play" | "question" | "end";
  text?: string;
  part?: number;
  parts?: number;
  number?: number;
  count?: number;
  optional?: boolean;
  scale?: [number, number];
  low?: string;
  high?: string;
  options?: string[];
  outcome?: "finished" | "declined" | "withdrawn";
  code?: string;
}

export interface Sitting {
  step: Step;
  /** During a play, with the entries that are new. */
  screen: Screen | null;
  /** What to add to it. */
  log: string;
}

export type Start = { seed: string } | { save: string };
export type Move = { option: number } | { typed: string };

/** Each call's request, and its result. */
interface Calls {
  files: [{ files: Record<string, string> }, null];
  open: [{ path: string; table: string | null }, null];
  begin: [Start, null];
  move: [Move, null];
  undo: [object, null];
  view: [{ view: number }, null];
  show: [{ first: number }, Screen];
  why: [{ entry: number }, string];
  save: [object, string];
  sit: [{ plan: string; participant: number; started: string; log: string | null }, Sitting];
  answer: [{ input: string; ms: number }, Sitting];
  withdraw: [{ ms: number }, Sitting];
}

export type Reply<Result> = { problems: string[] } & ({ ok: true; result: Result } | { ok: false });

interface Exports {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _bridge_call(request: number): number;
}

/** Emscripten's loader, which the page has in a script of its own. */
declare function createEngine(settings: { wasmBinary: ArrayBuffer }): Promise<Exports>;

export class Engine {
  private constructor(private readonly wasm: Exports) {}

  /** `packed` is the engine, in gzip and then base64. */
  static async load(packed: string, files: Record<string, string>): Promise<Engine> {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const wasmBinary = await new Response(unpacked).arrayBuffer();
    const engine = new Engine(await createEngine({ wasmBinary }));

    engine.must("files", { files });
    return engine;
  }

  try<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Reply<Calls[Name][1]> {
    const bytes = new TextEncoder().encode(JSON.stringify({ call, ...request }) + "\0");
    const pointer = this.wasm._malloc(bytes.length);

    this.wasm.HEAPU8.set(bytes, pointer);
    const start = this.wasm._bridge_call(pointer);
    // The call may have grown the memory, which makes a new array of it.
    const memory = this.wasm.HEAPU8;
    const reply = new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));

    this.wasm._free(pointer);
    return JSON.parse(reply) as Reply<Calls[Name][1]>;
  }

  /** For a call that nothing the player does can make fail. */
  must<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Calls[Name][1] {
    const reply = this.try(call, request);

    if (!reply.ok) throw new Error(reply.problems.join("\n") || `the engine refused '${call}'`);
    return reply.result;
  }
}
