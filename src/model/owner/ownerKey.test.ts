import fc from "fast-check";
import { expect, test } from "vitest";
import { runHompy } from "../../../test/hompy";
import { keyProblem } from "./ownerKey";

test("hompy key prints a new key each time, which is strong", () => {
  const keys = [1, 2].map(() => runHompy(["key"]).stdout);
  expect(keys[0]).toMatch(/^[\da-f]{48}\n$/);
  expect([keys[0] === keys[1], keyProblem(keys[0].trim())]).toEqual([false, undefined]);
});

test("random keys from other tools are taken too", () => {
  const bytes = fc.noBias(fc.uint8Array({ minLength: 24, maxLength: 64 }));
  fc.assert(
    fc.property(bytes, fc.constantFrom("hex", "base64", "base64url"), (random, encoding) => {
      expect(keyProblem(Buffer.from(random).toString(encoding))).toBeUndefined();
    }),
    { seed: 2004, numRuns: 500 },
  );
});

test.each([
  ["x7Kp2mQv9Lr4", "under 32"],
  ["a".repeat(64), "repeats"],
  ["Password1!".repeat(5), "repeats"],
  ["1234567890123456789012345678901234567890", "runs in order"],
  ["abcdefghijklmnopqrstuvwxyz0123456789", "runs in order"],
  ["qwertyuiopasdfghjklzxcvbnm987654321", "runs in order"],
  ["열쇠".repeat(20), "ASCII"],
])("%s is refused", (key, reason) => {
  expect(keyProblem(key)).toContain(reason);
});
