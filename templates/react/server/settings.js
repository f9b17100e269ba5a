import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Settings
 * @property {string} basePath Where the app is served: "" or a path such as "/admin".
 * @property {string} apiBaseUrl The API's address, with no closing slash. Empty when it is not known.
 * @property {string[]} signInUrls The OAuth endpoints that the proxy may reach. They may be relative to the API.
 */

/**
 * defaults.json, with API_BASE_URL from the environment or from .env.
 * @returns {Settings}
 */
export function readSettings() {
  const envFile = fileURLToPath(new URL("../.env", import.meta.url));
  if (existsSync(envFile)) process.loadEnvFile(envFile);
  const defaults = JSON.parse(readFileSync(new URL("defaults.json", import.meta.url), "utf8"));
  const apiBaseUrl = (process.env.API_BASE_URL || defaults.apiBaseUrl).trim().replace(/\/+$/, "");
  if (apiBaseUrl && !(/^https?:\/\//i.test(apiBaseUrl) && URL.canParse(apiBaseUrl))) {
    console.error(`API_BASE_URL is "${apiBaseUrl}". Set it to a full address, such as http://localhost:8080/api/v1.`);
    process.exit(2);
  }
  return { ...defaults, apiBaseUrl };
}
