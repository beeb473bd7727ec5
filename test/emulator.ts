import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "./programs";
import { freePort } from "./standIns";

const JAR = "platform/cloud-firestore-emulator/cloud-firestore-emulator.jar";
const MAIN_CLASS = "com.google.cloud.datastore.emulator.firestore.CloudFirestore";
/** It lives for seconds, too short for the optimising compiler to pay off. */
const JVM_FLAGS = ["-Duser.language=en", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

function findEmulator() {
  const gcloud = process.env.HOMPY_FIRESTORE_JAR ? undefined : findProgram("gcloud");
  const jar =
    process.env.HOMPY_FIRESTORE_JAR || (gcloud && join(realpathSync(gcloud), "../..", JAR));
  const java = findProgram("java");
  if (jar && java && existsSync(jar)) return { jar, java };
  process.stderr.write("\nSKIPPED: the tests that need Google's Firestore emulator.\n");
  return undefined;
}

export const emulatorProgram = findEmulator();

const toValue = (value) =>
  typeof value === "number"
    ? { integerValue: `${value}` }
    : typeof value === "string"
      ? { stringValue: value }
      : value;
export const toFields = (record) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, toValue(value)]));

/** Google's emulator, under the rules that Hompy ships. */
export async function startEmulator() {
  const port = await freePort();
  const { java, jar } = emulatorProgram;
  const options = ["--host", "127.0.0.1", "--port", `${port}`, "--rules", "firestore.rules"];
  const child = spawn(java, [...JVM_FLAGS, "-cp", jar, MAIN_CLASS, ...options]);
  const exited = once(child, "exit");
  await new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.includes("is now running")) resolve(undefined);
      });
    }
    exited.then(() => reject(new Error(`The emulator ended:\n${output}`)));
  });
  const endpoint = `http://127.0.0.1:${port}`;
  let projects = 0;

  return {
    /** A project of its own, whose counter has these fields or is missing. */
    async project(fields) {
      const projectId = `demo-${++projects}`;
      const documents = `${endpoint}/v1/projects/${projectId}/databases/(default)/documents`;
      // The emulator lets "owner" past the rules.
      const asOwner = (init) =>
        fetch(`${documents}/visitors/counter`, {
          ...init,
          headers: { authorization: "Bearer owner" },
        });
      if (fields)
        await asOwner({ method: "PATCH", body: JSON.stringify({ fields: toFields(fields) }) });
      return {
        counter: { projectId, endpoint },
        documents,
        async stored() {
          const { fields = {} } = await (await asOwner()).json();
          const plain = ({ stringValue, integerValue, doubleValue }) =>
            stringValue ?? Number(integerValue ?? doubleValue);
          return Object.fromEntries(
            Object.entries(fields).map(([key, value]) => [key, plain(value)]),
          );
        },
      };
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** The emulator's clock is this machine's. A test that must stay within one UTC day waits for it. */
export async function utcDays() {
  const DAY_MS = 86_400_000;
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < 30_000) await new Promise((resolve) => setTimeout(resolve, left + 100));
  const [yesterday, today, tomorrow] = [-1, 0, 1].map((days) =>
    new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10),
  );
  return { yesterday, today, tomorrow };
}
