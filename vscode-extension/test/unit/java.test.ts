import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { after, describe, test } from "node:test";
import { checkOptions, findJava, serverArguments } from "../../src/java";

describe("Java", { skip: process.platform === "win32" }, () => {
  const root = mkdtempSync(path.join(tmpdir(), "glslflow java "));
  after(() => {
    rmSync(root, { recursive: true });
  });

  function write(name: string, text: string): string {
    const file = path.join(root, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text, { mode: 0o755 });
    return file;
  }

  const install = (home: string, version: string) =>
    write(`${home}/bin/java`, `#!/bin/sh\necho 'openjdk version "${version}"' >&2`);
  const old = install("old", "1.8.0_402");
  const current = install("current", "21.0.2");
  const bundled = install("server/runtime", "17");
  const [oldHome, currentHome, server] = [`${root}/old`, `${root}/current`, `${root}/server`];

  test("is taken from the setting, the bundle, JAVA_HOME and PATH in turn", async () => {
    assert.equal(await findJava(currentHome, server, {}), current);
    assert.equal(await findJava("", server, { JAVA_HOME: currentHome }), bundled);
    assert.equal(await findJava("", root, { JAVA_HOME: currentHome, PATH: path.dirname(bundled) }), current);
    assert.equal(await findJava("", root, { JAVA_HOME: oldHome, PATH: path.dirname(current) }), current);
  });

  test("may be named by its program or by the folder of that", async () => {
    assert.equal(await findJava(current, server, {}), current);
    assert.equal(await findJava(path.dirname(current), server, {}), current);
    await assert.rejects(findJava("java", server, {}), /java is not an absolute path/);
  });

  test("must accept its options", async () => {
    const picky = write(
      "picky/java",
      '#!/bin/sh\ncase "$*" in *-Xtypo*) echo "Unrecognized: -Xtypo" >&2; exit 1; esac',
    );
    assert.deepEqual(await checkOptions(picky, root, ["-Xmx1g"]), ["-Xmx1g"]);
    await assert.rejects(checkOptions(picky, root, ["-Xtypo"]), /glslflow\.java\.options.*Unrecognized: -Xtypo/);
    await assert.rejects(checkOptions(picky, root, "-Xmx1g"), /must be a list/);
  });

  test("that is missing or old is explained", async () => {
    await assert.rejects(findJava("", root, {}), /needs Java 17 or later, but none was found/);
    await assert.rejects(findJava("", root, { PATH: path.dirname(old) }), /is version 8\. Install/);
    await assert.rejects(findJava(oldHome, server, {}), /is version 8\. Correct or clear/);
  });

  test("is never taken from a relative folder", async () => {
    await assert.rejects(findJava("", root, { PATH: path.relative(".", path.dirname(current)) }));
  });

  test("gets a class archive only if that is whole", () => {
    write("server/lib/glslflow.jar", "jar");
    const sharing = () => serverArguments(current, server, root, [])[2] ?? "";
    const archive = path.basename(sharing());
    write(`${archive}/classes`, "12345");
    write(`${archive}/5`, "");
    assert.match(sharing(), /^-XX:SharedArchiveFile=/);
    write(`${archive}/classes`, "123");
    assert.match(sharing(), /^-Dglslflow\.missingArchive=/);
  });
});
