// The wizard. Without a folder, the site is made beside this checkout, and so outside its git.
import "./build.js";
import { join } from "node:path";
import { ROOT, runHompy } from "./lib/run.js";

const namesFolder = process.argv[2] !== undefined && !process.argv[2].startsWith("-");
process.argv.splice(2, 0, "setup", ...(namesFolder ? [] : [join(ROOT, "..", "my-site")]));
// npm moves to the checkout, but paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await runHompy();
