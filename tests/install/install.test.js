// Tests each installation method from an empty directory. Run it by `cargo xtask test install`.
// `cargo install --git` installs the last commit.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { waitForApp } from "../support/page.js";
import { ROOT, createTempDirectory } from "../support/paths.js";
import { launchBrowser, serveSite } from "../support/site.js";

const DIST = join(ROOT, "target/dist");
const findDistFile = (ending) => join(DIST, readdirSync(DIST).find((name) => name.endsWith(ending)));

const browser = await launchBrowser();
after(() => browser.close());

function runProgram(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

function spawnProgram(t, program, args, env) {
  const child = spawn(program, args, { cwd: createTempDirectory(), env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => child.kill());
  return child;
}

const readFirstLine = async (child) => String(await once(child.stdout, "data")).trim();

function installWithCargo(...args) {
  const root = createTempDirectory();
  runProgram(root, "cargo", "install", "--debug", "--root", root, ...args);
  return join(root, "bin");
}

function assertExportsMazeAndBooklet(bin) {
  const directory = createTempDirectory();
  runProgram(directory, join(bin, "quadrille"), "maze", "-o", "maze.png");
  runProgram(directory, join(bin, "quadrille"), "maze", "book", "--count", "4", "-o", "book.pdf");
  assert.equal(readFileSync(join(directory, "maze.png")).readUInt32BE(16), 410);
  assert.match(runProgram(directory, "pdfinfo", "book.pdf"), /Pages: +[3-9]/);
}

async function assertOpensGames(t, bin) {
  const DISPLAY = `:${await readFirstLine(spawnProgram(t, "Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]))}`;
  for (const [game, title] of [["maze", "Maze"], ["slide", "Sliding"], ["blocks", "Falling"], ["duel", "Snake"]]) {
    const env = { DISPLAY, HOME: createTempDirectory(), XDG_DATA_HOME: createTempDirectory(), LC_ALL: "en_GB.UTF-8" };
    const window = spawnProgram(t, join(bin, "quadrille-desktop"), [game], env);
    execFileSync("xdotool", ["search", "--sync", "--name", title], { env: { ...process.env, DISPLAY }, timeout: 60_000 });
    window.kill();
    assert.deepEqual(await once(window, "exit"), [0, null]);
  }
}

test("cargo install --git installs both programs", async (t) => {
  const installFromGit = (name) => installWithCargo("--locked", "--git", pathToFileURL(ROOT).href, name);
  const bin = installFromGit("quadrille");
  assertExportsMazeAndBooklet(bin);
  assert.throws(() => runProgram(bin, "./quadrille", "--language", "en", "serve"), /cargo xtask serve/);
  await assertOpensGames(t, installFromGit("quadrille-desktop"));
});

test("each crate builds from its package, and the command installs from those packages", () => {
  const [packages, directory] = [join(process.env.CARGO_TARGET_DIR, "package"), createTempDirectory()];
  rmSync(packages, { recursive: true, force: true });
  // Cargo's verification unpacks each version only once, and so would build against an earlier run's code.
  runProgram(ROOT, "cargo", "package", "--workspace", "--exclude", "xtask", "--allow-dirty", "--no-verify");
  // With the packages' fixed dates, Cargo would treat an earlier run's builds as up to date.
  for (const name of readdirSync(packages).filter((name) => name.endsWith(".crate"))) runProgram(directory, "tar", "-xzmf", join(packages, name));
  const crates = Object.fromEntries(readdirSync(directory).map((name) => [name.replace(/-[\d.]+$/, ""), name]));
  const patches = Object.entries(crates).map(([name, path]) => `${name}.path = "${path}"`);
  const workspace = ["[workspace]", 'resolver = "3"', 'members = ["quadrille*"]', "[patch.crates-io]", ...patches];
  writeFileSync(join(directory, "Cargo.toml"), workspace.join("\n"));
  copyFileSync(join(ROOT, "Cargo.lock"), join(directory, "Cargo.lock"));

  // One at a time, so that no crate relies on a feature that another enables.
  for (const name of Object.keys(crates)) runProgram(directory, "cargo", "build", "--package", name);
  assertExportsMazeAndBooklet(installWithCargo("--locked", "--path", join(directory, crates.quadrille)));
});

test("the archive holds both programs with their manuals, and serves the page by itself", async (t) => {
  const directory = createTempDirectory();
  runProgram(directory, "tar", "-xzf", findDistFile(".tar.gz"), "--strip-components=1");
  const shared = ["man/man1/quadrille.1", "bash-completion/completions/quadrille", "applications/quadrille.desktop", "icons/hicolor/scalable/apps/quadrille.svg"];
  assert.deepEqual(shared.filter((path) => !existsSync(join(directory, "share", path))), []);
  assertExportsMazeAndBooklet(join(directory, "bin"));
  await assertOpensGames(t, join(directory, "bin"));

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = spawnProgram(t, join(directory, "bin/quadrille"), ["serve", "--json", "--no-open", "--port", port]);
  const page = await browser.newPage();
  await page.goto(`${JSON.parse(await readFirstLine(server)).addresses[0]}#maze`);
  await waitForApp(page);
  assert.match(page.url(), /#maze\?size=20x20/);
});

test("the npm tarball works in a new Node project and in a Vite one, with its types", async (t) => {
  const project = createTempDirectory();
  const runTool = (name, ...args) => runProgram(project, join(ROOT, "node_modules/.bin", name), ...args);
  const source = `import init, { Maze, Cell } from "quadrille";
    await init();
    const maze = new Maze(40, 21);
    console.log(maze.width + " " + maze.height + " " + (maze.get_cell(1, 0) === Cell.Start));`;
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  writeFileSync(join(project, "main.js"), source);
  runProgram(project, "npm", "install", findDistFile(".tgz"));
  assert.equal(runProgram(project, "node", "main.js"), "41 21 true\n");

  writeFileSync(join(project, "typed.ts"), `${source}\n// @ts-expect-error\nmaze.get_cell("one", 0);`);
  runTool("tsc", "--noEmit", "--strict", "--target", "esnext", "--module", "nodenext", "typed.ts");

  writeFileSync(join(project, "index.html"), '<script type="module" src="./main.js"></script>');
  runTool("vite", "build", "--base", "./");
  const host = await serveSite(join(project, "dist"));
  t.after(host.close);
  const page = await browser.newPage();
  const logged = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(host.url);
  assert.equal((await logged).text(), "41 21 true");
});
