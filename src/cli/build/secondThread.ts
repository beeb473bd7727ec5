import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Tasks } from "../../publish/tasks";
import { DIST } from "../packageRoot";
import type { TaskReply, TaskRequest } from "./taskThread";

/** Runs tasks on a thread that starts with the first one, and that lets the process end when idle. */
export function secondThread(): (Tasks & { stop(): void }) | undefined {
  if (availableParallelism() < 2) return undefined;
  const waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(error: unknown): void }
  >();
  let [worker, nextId]: [Worker | undefined, number] = [undefined, 0];

  function start(): Worker {
    const started = new Worker(join(DIST, "node", "taskThread.js"), {
      execArgv: [],
      // A third of the default, which saves 60 MB and costs no time.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    started.on("message", ([id, outcome]: TaskReply) => {
      if (outcome.status === "fulfilled") waiting.get(id)?.resolve(outcome.value);
      else waiting.get(id)?.reject(outcome.reason);
      waiting.delete(id);
      if (waiting.size === 0) started.unref();
    });
    return started.on("error", (error) => {
      for (const { reject } of waiting.values()) reject(error);
      waiting.clear();
      worker = undefined;
    });
  }

  const remote = <Name extends keyof Tasks>(name: Name) =>
    ((...args: unknown[]) =>
      new Promise((resolve, reject) => {
        worker ??= start();
        worker.ref();
        waiting.set(nextId, { resolve, reject });
        worker.postMessage([nextId++, name, args] satisfies TaskRequest);
      })) as Tasks[Name];
  return {
    paintRoom: remote("paintRoom"),
    drawRoom: remote("drawRoom"),
    subsetFont: remote("subsetFont"),
    drawDiagram: remote("drawDiagram"),
    renderPage: remote("renderPage"),
    /** Frees the thread's memory, which WebAssembly never does. A later task starts another. */
    stop() {
      void worker?.terminate();
      worker = undefined;
    },
  };
}
