// Finds a Java that can run the server, and says how to start the server on it.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";

const OLDEST = 17;
const EXECUTABLE = process.platform === "win32" ? "java.exe" : "java";

/** Its message tells the user what to do. */
export class JavaProblem extends Error {
  constructor(
    message: string,
    readonly setting: "glslflow.java.home" | "glslflow.java.options",
  ) {
    super(message);
  }
}

/** The Java whose folder or program the setting names; else the first usable of the bundle, JAVA_HOME and PATH. */
export async function findJava(setting: string, server: string, env: NodeJS.ProcessEnv): Promise<string> {
  const named = setting.trim().replace(/^~(?=[\\/])/, homedir());
  const folders = named
    ? [path.join(named, "bin"), named, path.join(named, "Contents", "Home", "bin")]
    : [
        path.join(server, "runtime", "bin"),
        path.join(env.JAVA_HOME ?? "", "bin"),
        ...(env.PATH ?? "").split(path.delimiter),
      ];
  if (/^javaw?(\.exe)?$/i.test(path.basename(named))) {
    folders.push(path.dirname(named));
  }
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
  const absent = path.isAbsolute(named) ? `there is none at ${named}` : `${named} is not an absolute path`;
  throw new JavaProblem(
    named
      ? `${needs}, but ${tooOld || absent}. Correct or clear the setting glslflow.java.home.`
      : `${needs}, but ${tooOld || "none was found"}. Install one, such as Eclipse Temurin, or name its folder in the setting glslflow.java.home.`,
    "glslflow.java.home",
  );
}

/** The setting's options, once Java has accepted them. A server that they stop would only look like a crash. */
export async function checkOptions(java: string, server: string, setting: unknown): Promise<string[]> {
  const refuse = (reason: string) =>
    new JavaProblem(`Correct the setting glslflow.java.options. ${reason}`, "glslflow.java.options");
  if (!Array.isArray(setting) || !setting.every((option) => typeof option === "string")) {
    throw refuse('It must be a list, such as ["-Xmx1g"].');
  }
  const options = setting.filter(Boolean);
  if (options.length) {
    // The server's own flags have Java ignore an unknown -XX option, so the user's are also tried alone.
    for (const flags of [[], flagFiles(server, "lsp")]) {
      await promisify(execFile)(java, [...flags, ...options, "-version"], { cwd: server, timeout: 30_000 }).catch(
        (error: unknown) => {
          const { stdout = "", stderr = "" } = error as { stdout?: string; stderr?: string };
          const lines = `${stdout}${stderr}`.split(/\r?\n/).filter((line) => line && !line.startsWith("Picked up"));
          throw refuse(`Java says: ${lines.slice(0, 2).join(". ")}`);
        },
      );
    }
  }
  return options;
}

function flagFiles(server: string, purpose: "lsp" | "run"): string[] {
  return ["common", purpose].map((name) => `@${path.join(server, "lib", `${name}.flags`)}`);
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
  const jar = path.join(server, "lib", "glslflow.jar");
  return [...flagFiles(server, "lsp"), sharing(java, jar, cache), ...options, "-jar", jar, "lsp"];
}

/** For the commands that run shaders, each in a process of its own. */
export function runnerArguments(server: string, options: readonly string[], command: "preview" | "debug"): string[] {
  return [...flagFiles(server, "run"), ...options, "-jar", path.join(server, "lib", "glslflow.jar"), command];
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
