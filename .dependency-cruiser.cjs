const DOMAINS = "projects|brand|references|factory|campaigns|intents|chat|utilities|activity";
const PUBLIC_FILES = "(index|core|schemas)\\.ts$";

/** @param {string} name @param {string} comment @param {object} from @param {object} to */
const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    forbid("no-cycles", "Imports run one way.", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("no-unresolved", "An import must lead somewhere.", {}, { couldNotResolve: true }),
    forbid("lib-has-no-ui", "lib never imports app or components.", { path: "^lib/" }, { path: "^(app|components)/" }),
    forbid(
      "components-below-app",
      "Pages import components, never the reverse.",
      { path: "^components/" },
      { path: "^app/" },
    ),
    forbid(
      "platform-is-lowest",
      "The platform knows no domain.",
      { path: "^lib/platform/" },
      { path: "^lib/", pathNot: "^lib/platform/" },
    ),
    forbid(
      "domains-below-surfaces",
      "A domain knows nothing of the router, the job list or a surface.",
      { path: `^lib/(${DOMAINS}|auth)/` },
      { path: "^lib/(surfaces/|router\\.ts|jobs\\.ts)" },
    ),
    forbid(
      "lists-below-surfaces",
      "The router and the job list know no surface.",
      { path: "^lib/(router|jobs)\\.ts" },
      { path: "^lib/surfaces/" },
    ),
    forbid(
      "domain-order",
      "Among domains, only brand and projects are imported.",
      { path: `^lib/(${DOMAINS})/` },
      { path: `^lib/(${DOMAINS}|auth)/`, pathNot: "^lib/($1|brand|projects)/" },
    ),
    forbid("projects-is-lowest", "Brand stands on projects.", { path: "^lib/projects/" }, { path: "^lib/brand/" }),
    forbid(
      "domain-entrances",
      "Another domain is entered through index.ts, core.ts or schemas.ts.",
      { path: `^lib/(${DOMAINS}|auth)/` },
      { path: `^lib/(${DOMAINS})/`, pathNot: ["^lib/$1/", `^lib/[^/]+/${PUBLIC_FILES}`] },
    ),
    forbid(
      "next-at-the-edge",
      "In lib, only auth and surfaces import Next.js.",
      { path: "^lib/", pathNot: "^lib/(auth|surfaces)/" },
      { path: "node_modules/(next|next-auth)/" },
    ),
    forbid(
      "pure-cores",
      "A core runs with no server: nothing under it reaches the database, the network or Next.js.",
      { path: "^lib/[^/]+/(core|schemas)\\.ts$" },
      { path: "^lib/platform/(database|files|queue|http|outbound|models)/|node_modules/(next|pg)/", reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules|/generated/" },
    exclude: { path: "\\.test\\.tsx?$" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
