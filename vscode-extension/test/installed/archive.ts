import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after } from "node:test";
import { version } from "../../package.json";

/** Unpacks the command-line archive beside a copy of the examples, in a folder that goes when the tests end. */
export function unpack(): { home: string; bin: string; env: NodeJS.ProcessEnv } {
  const home = mkdtempSync(path.join(tmpdir(), "glslflow é "));
  after(() => {
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  execFileSync("tar", ["-xzf", `../server/target/glslflow-${version}.tar.gz`, "-C", home]);
  const bin = `${home}/${readdirSync(home).join()}/bin`;
  cpSync("../examples", `${home}/examples`, { recursive: true });
  const folders = { XDG_CACHE_HOME: `${home}/cache`, XDG_STATE_HOME: home, XDG_DATA_HOME: home };
  return { home, bin, env: { ...process.env, ...folders, PATH: `${bin}:${process.env.PATH ?? ""}` } };
}
