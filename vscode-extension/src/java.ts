// Finds a Java that can run the server, and says how to start the server on it.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import * as path from "node:path";
import { promisify } from "node:util";

const OLDEST = 17;
const EXECUTABLE = process.platform === "win32" ? "java.exe" : "java";

/** Its message tells the user what to do. */
export class MissingJava extends Error {}

/** The first usable Java of: the setting, the runtime bundled in `server`, JAVA_HOME and PATH. */
export async function findJava(setting: string, server: string, env: NodeJS.ProcessEnv): Promise<string> {
  const folders = setting
    ? [path.join(setting, "bin")]
    : [
        path.join(server, "runtime", "bin"),
        path.join(env.JAVA_HOME ?? "", "bin"),
        ...(env.PATH ?? "").split(path.delimiter),
      ];
  let tooOld = "";
  // A relative folder would let whichever project is open supply the program.
  for (const folder of folders.filter((candidate) => path.isAbsolute(candidate))) {
    const java = path.join(folder, EXECUTABLE);
    const version = await versionOf(java);
    if (version >= OLDEST) {
      return java;
    }
    if (version > 0) {
      tooOld ||= `${java} is version ${version}`;
    }
  }
  const needs = `glslflow needs Java ${OLDEST} or later`;
  throw new MissingJava(
    setting
      ? `${needs}, but ${tooOld || `there is none in ${setting}`}. Correct or clear the setting glslflow.java.home.`
      : `${needs}, but ${tooOld || "none was found"}. Install one, such as Eclipse Temurin, or name its folder in the setting glslflow.java.home.`,
  );
}

/** The feature release, or 0 if the program does not run. */
async function versionOf(java: string): Promise<number> {
  if (!existsSync(java)) {
    return 0;
  }
  try {
    const { stderr } = await promisify(execFile)(java, ["-version"], { timeout: 30_000 });
    return Number(/version "(?:1\.)?(\d+)/.exec(stderr)?.[1] ?? 0);
  } catch {
    return 0;
  }
}

export function serverArguments(java: string, server: string, cache: string, options: readonly string[]): string[] {
  const lib = (name: string) => path.join(server, "lib", name);
  const jar = lib("glslflow.jar");
  const flags = [`@${lib("common.flags")}`, `@${lib("lsp.flags")}`];
  return [...flags, sharing(java, jar, cache), ...options, "-jar", jar, "lsp"];
}

/** The class archive's name and its seal are explained in org.glslflow.launch.ClassArchive. */
function sharing(java: string, jar: string, cache: string): string {
  const identity = [jar, java].map((file) => [file, statSync(file).size, statSync(file).mtimeMs]).join();
  const archive = path.join(cache, `lsp-${createHash("sha256").update(identity).digest("hex").slice(0, 12)}`);
  const classes = path.join(archive, "classes");
  return existsSync(classes) && existsSync(path.join(archive, String(statSync(classes).size)))
    ? `-XX:SharedArchiveFile=${classes}`
    : `-Dglslflow.missingArchive=${archive}`;
}

export function serverEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // In the C locale, Java cannot open a file whose name is not ASCII.
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || "C";
  return locale === "C" || locale === "POSIX" ? { ...env, LC_ALL: "C.UTF-8" } : env;
}
