import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const fromRoot = (...parts: string[]): string => join(import.meta.dirname, "../../..", ...parts);

export interface WorkspacePackage {
  folder: string;
  name: string;
  private?: boolean;
  dependencies?: Record<string, string>;
}

/** The packages that make up the product: all but the tooling. */
export const productPackages = (): WorkspacePackage[] =>
  ["packages", "apps"]
    .flatMap((group) => readdirSync(fromRoot(group)).map((name) => fromRoot(group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));

export const publishedPackages = (): WorkspacePackage[] => productPackages().filter((each) => !each.private);

/** Runs a program and returns its standard output. If it fails, the error holds all that it said. */
export function capture(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: Infinity,
    });
  } catch (error) {
    if (error instanceof Error && "stdout" in error) throw new Error(`${error.message}\n${error.stdout ?? ""}`);
    throw error;
  }
}

/** Packs a package as it would be published, and returns the tarball's path. */
export const pack = ({ folder }: Pick<WorkspacePackage, "folder">, destination: string): string =>
  JSON.parse(capture(folder, "pnpm", "pack", "--json", "--pack-destination", destination)).filename;
