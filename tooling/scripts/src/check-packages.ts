import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { capture, fromRoot, pack, publishedPackages } from "./workspace.ts";

const tool = (name: string, ...args: string[]) => capture(fromRoot("tooling/scripts"), "pnpm", "exec", name, ...args);

const scratch = mkdtempSync(join(tmpdir(), "tftrace-packages-"));
try {
  for (const each of publishedPackages()) {
    assert.ok(existsSync(join(each.folder, "README.md")), `${each.name} has no README.md`);
    const tarball = pack(each, scratch);
    tool("publint", "run", tarball, "--strict");
    tool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed");
    console.log(`ok ${each.name}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
