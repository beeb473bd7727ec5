import { createServerModuleRunner, type DevEnvironment } from "vite";
import { ESModulesEvaluator } from "vite/module-runner";

/** Like the bundler, and unlike Node, it gives a CommonJS package all of its named exports. */
class InteropEvaluator extends ESModulesEvaluator {
  override async runExternalModule(file: string) {
    const module = await super.runExternalModule(file);
    return { ...module.default, ...module };
  }
}

export type Runner = ReturnType<typeof createRunner>;

/** Runs source files in this process. */
export function createRunner(environment: DevEnvironment) {
  const runner = createServerModuleRunner(environment, {
    hmr: false,
    evaluator: new InteropEvaluator(),
  });
  let lastRefresh = Date.now();
  return {
    import: <Module>(url: string) => runner.import<Module>(url),
    /**
     * Makes the next import run what has changed, and its importers. The runner's own check misses
     * a module that something else has had transformed since the save.
     */
    refresh(): void {
      for (const [id, evaluated] of runner.evaluatedModules.idToModuleMap) {
        const module = environment.moduleGraph.getModuleById(id);
        const changed =
          module && Math.max(module.lastInvalidationTimestamp, module.lastHMRTimestamp);
        if (changed && changed >= lastRefresh) runner.evaluatedModules.invalidateModule(evaluated);
      }
      lastRefresh = Date.now();
    },
  };
}
