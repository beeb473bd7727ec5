// The entry point of the thread that `secondThread` starts.
import { parentPort } from "node:worker_threads";
import { TASKS, type Tasks } from "../../publish/tasks";

export type TaskRequest = [id: number, name: keyof Tasks, args: unknown[]];
export type TaskReply = [id: number, outcome: PromiseSettledResult<unknown>];

parentPort?.on("message", async ([id, name, args]: TaskRequest) => {
  const [outcome] = await Promise.allSettled([Reflect.apply(TASKS[name], undefined, args)]);
  parentPort?.postMessage([id, outcome] satisfies TaskReply);
});
