import path from "node:path";

/**
 * The path of a file that ships with Launchloom, such as a template, a font or a migration.
 * Bundles move code around, so the bootstrap names the root; without it, the working folder is the root.
 */
export function packagePath(...segments: string[]): string {
  return path.join(/* turbopackIgnore: true */ process.env.LAUNCHLOOM_ROOT ?? process.cwd(), ...segments);
}
