import { afterEach, expect, test, vi } from "vitest";
import { allowedUrl } from "./githubRequest";

afterEach(() => void vi.unstubAllEnvs());

const BUCKET = "https://github-production-user-asset-6210df.s3.amazonaws.com/1/a.mp4?key=1";

test.each([
  ["", BUCKET, BUCKET],
  ["", "http://raw.githubusercontent.com/a/b", "https://raw.githubusercontent.com/a/b"],
  ["", "https://github.com.example.com/a", undefined],
  ["", "https://other.s3.amazonaws.com/a", undefined],
  ["", "https://github.com:8443/a", undefined],
  ["", "http://127.0.0.1:9/a", undefined],
  ["http://127.0.0.1:9", BUCKET, "http://127.0.0.1:9/1/a.mp4?key=1"],
  ["http://127.0.0.1:9", "https://api.github.com//example.com", "http://127.0.0.1:9//example.com"],
])("with HOMPY_GITHUB_URL=%s, %s is requested at %s", (api, url, expected) => {
  vi.stubEnv("HOMPY_GITHUB_URL", api);
  expect(allowedUrl(new URL(url))?.href).toBe(expected);
});
