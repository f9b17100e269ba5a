import type { Finding } from "./finding";

const STYLE_SHEET = "static/app.css";
const MARKER = /^(group|peer)(\/[\w-]+)?$/;

/** A `class` attribute, or such an argument of a macro. */
const CLASS_LIST = /\bclass="([^"]*)"/g;

function classesIn(list: string): string[] {
  // Within Jinja, a string that is compared is no class.
  const strings = (code: string) =>
    Array.from(code.matchAll(/([=!]= )?'([^']*)'/g), ([, compared, words]) => (compared ? "" : words)).join(" ");
  return list.replace(/\{\{.*?\}\}/g, (code) => ` ${strings(code)} `).match(/\S+/g) ?? [];
}

/** Every class that a template uses has a rule in the style sheet that Tailwind compiled from the generated config. */
export function checkClasses(files: Map<string, string>): Finding[] {
  const selectors = (files.get(STYLE_SHEET) ?? "").match(/\.(?:\\.|[\w-])+/g) ?? [];
  const known = new Set(selectors.map((selector) => selector.slice(1).replaceAll("\\", "")));
  const findings: Finding[] = [];
  for (const [path, text] of files) {
    if (!path.endsWith(".html") || !text.includes("class=")) continue;
    // In a page, `{{ }}` and `{% %}` hold the document's own words, which may speak of classes.
    const markup = path.startsWith("templates/pages/") ? text.replace(/^ *(\{[{%]|["'\w]).*/gm, "") : text;
    for (const name of [...markup.matchAll(CLASS_LIST)].flatMap(([, list = ""]) => classesIn(list))) {
      if (known.has(name) || MARKER.test(name)) continue;
      known.add(name);
      findings.push({
        check: "classes",
        subject: path,
        problem: `The class ${name} is not in ${STYLE_SHEET}, which is compiled from the Tailwind config.`,
        fix: "Add the token that it needs, or use a class that the config has.",
      });
    }
  }
  return findings;
}
