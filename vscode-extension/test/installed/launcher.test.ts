import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, statSync, symlinkSync, truncateSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { unpack } from "./archive";
import { eventually } from "./workbench";

const { home, bin, env } = unpack();

function expectFinding(launcher: string, more: NodeJS.ProcessEnv = {}): void {
  const options = { cwd: `${home}/examples`, env: { ...env, ...more }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(launcher, ["check", "--format", "json", "sunset.frag"], options);
  assert.equal(status, 0, stderr);
  assert.ok(
    (JSON.parse(stdout) as { code: string }[]).some(({ code }) => code === "dead-assignment"),
    stdout,
  );
}

function classArchive(mode: string): Promise<string> {
  return eventually(() => {
    const folder = readdirSync(`${home}/cache/glslflow`).find((name) => name.startsWith(mode));
    const archive = `${home}/cache/glslflow/${folder ?? mode}/classes`;
    assert.ok(existsSync(archive) && statSync(archive).size > 3_000_000);
    return archive;
  });
}

test("the archive's launcher works through a symlink, in the C locale, with no usable cache", () => {
  symlinkSync(`${bin}/glslflow`, `${home}/link`);
  expectFinding(`${home}/link`, { LC_ALL: "C", XDG_CACHE_HOME: "/dev/null" });
});

test("standard input may be a pipe", () => {
  const { stdout, stderr } = spawnSync("sh", ["-c", "echo 'int  a;' | glslflow format -"], { env, encoding: "utf8" });
  assert.equal(stdout, "int a;\n", stderr);
});

test("a class archive is made on first use, is used, and is replaced when cut short", async () => {
  expectFinding("glslflow");
  const archive = await classArchive("command");
  expectFinding("glslflow", { GLSLFLOW_JAVA_OPTIONS: "-Xshare:on" });
  truncateSync(archive, 3_000_000);
  await eventually(() => {
    expectFinding("glslflow");
    assert.ok(statSync(archive).size > 3_000_000);
  });
});

test("a server that is killed has a class archive next time", async () => {
  const server = spawn("glslflow", ["lsp"], { env });
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
  server.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
  await once(server.stdout, "data");
  server.kill("SIGKILL");
  await classArchive("lsp");
});

test("the checkout's launcher builds when it must, and keeps that off standard output", () => {
  symlinkSync(path.resolve("../glslflow"), `${home}/checkout`);
  expectFinding(`${home}/checkout`, { XDG_CACHE_HOME: "/dev/null" });
});
