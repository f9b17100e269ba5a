// Python is needed only to test and check the HTMX target. The product itself runs none.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { installFromConda } from "./conda.mjs";
import { installFromDebian } from "./debian.mjs";
import { BootstrapError, say, succeeds, userCache } from "./shell.mjs";

const LIBRARIES = ["fastapi", "httpx", "jinja2", "multipart", "uvicorn"];
const CHECKERS = ["ruff=0.16.9", "ty=0.0.28"];
const TEMPLATE = "templates/htmx";
const [pythonHome, checkersHome] = [path.join(userCache, "python"), path.join(userCache, "python-checkers")];

/** @param {string} program @param {string[]} args */
const runsQuietly = (program, args) => succeeds(program, args, { stdio: "ignore", shell: false });

/** A Python that has the libraries of a generated app: `LAUNCHLOOM_PYTHON`, the system's, or the one that we fetched. */
export function findPython() {
  const named = process.env.LAUNCHLOOM_PYTHON;
  const check = `import sys, importlib.util as u; sys.exit(sys.version_info < (3, 10) or not all(map(u.find_spec, sys.argv[1:])))`;
  return (named ? [named] : ["/usr/bin/python3", "python3", path.join(pythonHome, "bin", "python")]).find((python) =>
    runsQuietly(python, ["-c", check, ...LIBRARIES]),
  );
}

/** Finds such a Python, or installs the system's packages, or failing that conda-forge's. */
export async function ensurePython() {
  if (findPython()) return;
  const needs = `Python 3.10 or later with ${TEMPLATE}/requirements.txt`;
  if (process.env.LAUNCHLOOM_PYTHON) throw new BootstrapError(`LAUNCHLOOM_PYTHON does not name a ${needs}.`);
  say("Installing Python, FastAPI and Jinja2 for the tests.");
  if (installFromDebian(["tzdata", ...LIBRARIES.map((name) => `python3-${name}`)]) && findPython()) return;
  const packages = LIBRARIES.map((name) => (name === "multipart" ? "python-multipart" : name));
  await installFromConda(pythonHome, ["python", ...packages], findPython);
  if (!findPython()) throw new BootstrapError(`Install ${needs}, and name it in LAUNCHLOOM_PYTHON.`);
}

/** The program of Ruff or ty: the one that we fetched, one on the PATH, or else conda-forge's. @param {"ruff" | "ty"} name */
export async function pythonChecker(name) {
  const find = () =>
    [path.join(checkersHome, "bin", name), name].find((program) => runsQuietly(program, ["--version"]));
  if (!find()) await installFromConda(checkersHome, CHECKERS, find);
  const program = find();
  if (!program) throw new BootstrapError(`${name} checks ${TEMPLATE}. Put it or micromamba on the PATH.`);
  return program;
}

/** Runs Ruff or ty on the template. @param {"ruff" | "ty"} name @param {string[]} args */
export async function checkTemplate(name, args) {
  const options = name === "ruff" ? ["--no-cache"] : await searchPaths();
  if (!succeeds(await pythonChecker(name), [...args, ...options], { cwd: TEMPLATE, stdio: "inherit", shell: false }))
    throw new BootstrapError(`${name} ${args.join(" ")} failed in ${TEMPLATE}.`);
}

/** ty does not find Debian's dist-packages unaided. */
async function searchPaths() {
  await ensurePython();
  const script =
    "import fastapi, pathlib, sys; print(sys.executable, pathlib.Path(fastapi.__file__).parents[1], sep='\\n')";
  const [python = "", libraries = ""] = execFileSync(findPython() ?? "", ["-c", script], { encoding: "utf8" }).split(
    /\r?\n/,
  );
  return ["--python", python, "--extra-search-path", libraries, "--python-version", "3.10"];
}
