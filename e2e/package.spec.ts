import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { folderWith, sampleWith } from "../test/folders";
import { runHompy } from "../test/hompy";
import { serveFiles } from "./support/fileServer";
import { expect, open, STILL, test } from "./support/fixtures";

const npm = (command, cwd) => execSync(`npm ${command}`, { cwd, encoding: "utf8", stdio: "pipe" });

/** Tests reach no registry, so the packages that are not dev dependencies are laid out first. */
function copyRuntimePackages(folder) {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (path && !dev && existsSync(path)) cpSync(path, join(folder, path), { recursive: true });
  }
  // Links their commands, without which npm would fetch them again.
  npm("rebuild --offline --ignore-scripts", folder);
}

const binIn = (folder) => realpathSync(join(folder, "node_modules/hompy/bin/hompy.js"));

test.use(STILL);

test("a folder from init installs its own copy of Hompy, which can start another", () => {
  test.slow();
  const folder = folderWith();
  runHompy(["init", folder, "--workflow"]);
  copyRuntimePackages(folder);
  npm(`install --offline --no-audit --cache "${folderWith()}"`, folder);
  // The Pages workflow's own command, since npx takes some flags for itself.
  const [command] = /npx .*/.exec(
    readFileSync(join(folder, ".github/workflows/pages.yml"), "utf8"),
  );
  const env = { ...process.env, SITE_URL: "https://example.com/me", npm_config_offline: "true" };
  execSync(command, { cwd: folder, env, stdio: "pipe" });
  const page = readFileSync(join(folder, "out/portfolio/index.html"), "utf8");
  expect([page.includes("Example Prize"), page.includes('src="/me/static/')]).toEqual([true, true]);
  const schema = /\$schema=(\S+)/.exec(readFileSync(join(folder, "hompy.yaml"), "utf8"))[1];
  expect(JSON.parse(readFileSync(join(folder, schema), "utf8")).title).toBe("Hompy settings");
  expect(runHompy(["init", folderWith()], { bin: binIn(folder) }).status).toBe(0);
});

test("the packed package serves and builds a site outside the checkout", async ({
  page,
  start,
}) => {
  test.slow();
  const packed = folderWith();
  npm(`pack --ignore-scripts --pack-destination "${packed}"`, ".");
  const tarball = join(packed, readdirSync(packed)[0]);
  const folder = sampleWith({ "package.json": { private: true }, "notes.txt": "private" });
  copyRuntimePackages(folder);
  npm(`install --offline --no-audit --cache "${folderWith()}" "${tarball}"`, folder);
  expect(existsSync(join(folder, "node_modules/react"))).toBe(false);
  expect(npm("exec --offline -- hompy --version", folder)).toMatch(/^\d+\.\d+\.\d+/);
  const installed = { bin: binIn(folder), cwd: folder };

  const { url } = await start(".", installed);
  await open(page, `${url}/portfolio`);
  await expect(page.getByText("Today 1 | Total 1")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Today 2 | Total 2")).toBeVisible();
  expect((await fetch(`${url}/notes.txt`)).status).toBe(404);

  const build = runHompy(["build", "--out", "public"], installed);
  expect(build).toMatchObject({ status: 0, stderr: "" });
  expect(build.stdout).toContain("The visit counter needs a server");
  const files = await serveFiles(join(folder, "public"));
  await open(page, `${files.url}/portfolio/project`);
  await expect(page.getByRole("link", { name: "View on GitHub" })).toHaveCount(12);
  await expect(page.getByText(/Total|Recently Visited/)).toHaveCount(0);
  await page.getByRole("link", { name: "Close" }).click();
  await expect(page).toHaveTitle("Sam Sample's 2000s Home Page");
  expect(await (await fetch(`${files.url}/resume.pdf`)).text()).toMatch(/^%PDF-/);
  await page.close();
  await files.close();
});
