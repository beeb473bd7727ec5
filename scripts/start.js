import "./build.js";
import { runHompy } from "./lib/run.js";

const given = process.argv.slice(2);
const namesFolder = given[0] !== undefined && !given[0].startsWith("-");
process.argv.splice(2, 0, "start", ...(namesFolder ? [] : ["site"]));
if (!namesFolder) console.log("For the working desktop and every other option: npm run deluxe");
await runHompy();
