import type { UiModel } from "../model/schema";
import { FONT_PACKAGES, fontFaces, fontPackagesOf } from "../theme/fonts";
import type { Theme } from "../theme/schema";
import { emitTailwindConfig } from "../theme/tailwind-config";
import { signInUrls } from "./sign-in";
import { templateFiles } from "./template";

export type Files = [path: string, content: string | Uint8Array][];

const LOGO_EXTENSIONS = new Map([
  ["image/svg+xml", "svg"],
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/webp", "webp"],
  ["image/gif", "gif"],
  ["image/avif", "avif"],
  ["image/x-icon", "ico"],
  ["image/vnd.microsoft.icon", "ico"],
]);

const toJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Text for HTML or Markdown: what could be markup in either, or a placeholder to Vite, becomes an entity. */
function escapeMarkup(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[&<>"%`*_[\]\\#]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function logoFileOf({ logo }: Theme): string | undefined {
  const extension = logo && LOGO_EXTENSIONS.get(logo.mediaType);
  return extension && `logo.${extension}`;
}

function brandFiles(theme: Theme, name: string): Files {
  const { primary, onPrimary } = theme.palette[theme.palette.scheme];
  const initial = escapeMarkup(Array.from(name.toWellFormed())[0]?.toUpperCase() ?? "");
  const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
  <rect width="32" height="32" rx="8" fill="${primary}" />
  <text x="16" y="23" text-anchor="middle" font-family="system-ui" font-size="20" font-weight="600" fill="${onPrimary}">${initial}</text>
</svg>
`;
  const faces = fontFaces(theme, "./assets/fonts");
  const rules = [...fontPackagesOf(theme).map((font) => `@import "${font}";\n`), ...faces.map((face) => face.rule)];
  const logoFile = logoFileOf(theme);
  return [
    ["tailwind.config.js", emitTailwindConfig(theme)],
    ["src/fonts.css", rules.join("\n") || "/* @font-face rules go here. */\n"],
    ["src/assets/icon.svg", icon],
    ...faces.map((face): Files[number] => [`src/assets/fonts/${face.name}`, face.bytes]),
    ...(logoFile && theme.logo ? ([[`src/assets/${logoFile}`, theme.logo.bytes]] satisfies Files) : []),
  ];
}

/** The files around the source: the template's own with the app's names put in, and the brand's. */
export function projectFiles(model: UiModel, theme: Theme): Files {
  const { name, packageName, baseRoute, apiBaseUrl = "" } = model.app;
  const template = (path: string) => templateFiles().get(path) ?? "";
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
