import type { UiModel } from "../model/schema";
import { escapeMarkup, faviconOf, logoFileOf, templateOf } from "../targets/project";
import { signInUrls } from "../targets/sign-in";
import { FONT_PACKAGES, fontFaces, fontPackagesOf } from "../theme/fonts";
import type { Theme } from "../theme/schema";
import { emitTailwindConfig } from "../theme/tailwind-config";

export type Files = [path: string, content: string | Uint8Array][];

const toJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function brandFiles(theme: Theme, name: string): Files {
  const faces = fontFaces(theme, "./assets/fonts");
  const rules = [...fontPackagesOf(theme).map((font) => `@import "${font}";\n`), ...faces.map((face) => face.rule)];
  const logoFile = logoFileOf(theme);
  return [
    ["tailwind.config.js", emitTailwindConfig(theme)],
    ["src/fonts.css", rules.join("\n") || "/* @font-face rules go here. */\n"],
    ["src/assets/icon.svg", faviconOf(theme, name)],
    ...faces.map((face): Files[number] => [`src/assets/fonts/${face.name}`, face.bytes]),
    ...(logoFile && theme.logo ? ([[`src/assets/${logoFile}`, theme.logo.bytes]] satisfies Files) : []),
  ];
}

/** The files around the source: the template's own with the app's names put in, and the brand's. */
export function projectFiles(model: UiModel, theme: Theme): Files {
  const { name, packageName, baseRoute, apiBaseUrl = "" } = model.app;
  const template = (path: string) => templateOf("react").get(path) ?? "";
  const manifest = JSON.parse(template("package.json"));
  for (const font of FONT_PACKAGES.values())
    if (!fontPackagesOf(theme).includes(font)) delete manifest.dependencies[font];
  return [
    ["package.json", toJson({ ...manifest, name: packageName })],
    ["README.md", template("README.md").replace(/^# .*/, () => `# ${escapeMarkup(name)}`)],
    ["index.html", template("index.html").replace(/<title>.*<\/title>/, () => `<title>${escapeMarkup(name)}</title>`)],
    // Not a file of the template, because npm leaves files of this name out of a package.
    [".gitignore", "node_modules/\ndist/\n.env\n"],
    [
      "server/defaults.json",
      toJson({ basePath: baseRoute.replace(/\/$/, ""), apiBaseUrl, signInUrls: signInUrls(model) }),
    ],
    ...brandFiles(theme, name),
  ];
}
