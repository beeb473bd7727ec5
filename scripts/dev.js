// `hompy dev` from source. The built package supplies only the fonts, the editor and the insights script.
import "./build.js";
import { fail } from "./lib/run.js";

// Imported late, because a fresh clone has no Vite until the line above has run.
const { runnerImport } = await import("vite");
/** @type {{ module: typeof import("./dev/main.ts") }} */
const { module } = await runnerImport("./scripts/dev/main.ts");
await module.main().catch((error) => fail(error.message));
