import { cached, nounKey, plural } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import { splitCall } from "./verbs";

/** A literal has no parameters. Otherwise `text` is the segment with the names taken out, as `{}.{}`. */
export interface Segment {
  text: string;
  params: string[];
}

const FORMAT_SUFFIX = /([./]json|\.?\{(_?format|mediaTypeExtension)\})$/;
const FILE_EXTENSION =
  /\.(xml|csv|txt|html?|ya?ml|pdf|ics|gpg|png|jpe?g|svg|zip|gz|atom|rss|php|aspx?|do|io|com|org|net|dev|\d+)$/i;
export const VERSION_PARAMETER = /^(api[-_]?)?version$/i;

const MANY_VERSIONS = 4;

const literal = (text: string): Segment => ({ text, params: [] });

function parseSegment(text: string, index: number, count: number): Segment[] {
  // `/books/{id}:archive` and OData's `/Books({id})` each pack two segments into one.
  const packed = /^(.+):([A-Za-z]\w*)$/.exec(text) ?? /^([\w.]+)\((.*\{.*)\)$/.exec(text);
  if (packed) return packed.slice(1).flatMap((part) => parseSegment(part, index, count));
  const params = [...text.matchAll(/\{([^{}]+)\}/g)].map(([, name = ""]) => name);
  if (params.length === 1 && index < 2 && index < count - 1 && VERSION_PARAMETER.test(params[0] ?? ""))
    return [literal("v1")];
  if (params.length > 0) return [{ text: text.replace(/\{[^{}]+\}/g, "{}"), params }];
  return index === count - 1 && !FILE_EXTENSION.test(text)
    ? text.split(".").filter(Boolean).map(literal)
    : [literal(text)];
}

export const segmentsOf = cached((path): Segment[] => {
  const parts = path.replace(/\?.*$/, "").replace(/\/+$/, "").replace(FORMAT_SUFFIX, "").split(/[/#]/).filter(Boolean);
  return parts.flatMap((part, index) => parseSegment(part, index, parts.length));
});

const isVersion = (segment: Segment | undefined) => /^v\d+$/.test(segment?.text ?? "");

/** Where each operation has a version of its own, `/v6/builds` and `/v13/builds/{id}` are one resource. */
function joinVersions(located: Map<Endpoint, Segment[]>): void {
  const versioned = [...located].filter(([, [first]]) => isVersion(first));
  if (new Set(versioned.map(([, [first]]) => first?.text)).size < MANY_VERSIONS) return;
  for (const [endpoint, [, ...rest]] of versioned) located.set(endpoint, [literal("v1"), ...rest]);
}

/**
 * Gives RPC names the shape of paths: `/GetUser` becomes `/users/read`, and `/User/Delete/{id}` becomes
 * `/User/{id}/delete`. It takes two such calls on a noun, one of which reads, since `addFollowers` alone is an action.
 */
export function withCallsAsPaths(endpoints: Endpoint[]): Map<Endpoint, Segment[]> {
  const located = new Map(endpoints.map((endpoint) => [endpoint, segmentsOf(endpoint.path)]));
  joinVersions(located);
  const calls = [...located].flatMap(([endpoint, segments]) => {
    const at = segments.findLastIndex(({ params }) => params.length === 0);
    const call = splitCall(segments[at]?.text ?? "");
    if (!call) return [];
    const before = segments.slice(0, at);
    const isOwnNoun = !call.noun || nounKey(call.noun) === nounKey(before.at(-1)?.text ?? "");
    const base = isOwnNoun ? before : [...before, literal(plural(call.noun))];
    return [
      {
        endpoint,
        role: call.role,
        base,
        after: segments.slice(at + 1),
        isPlain: !call.noun && at === segments.length - 1,
      },
    ];
  });
  const families = Map.groupBy(calls, ({ base }) => base.map(({ text }) => text).join("/"));
  for (const family of families.values()) {
    const roles = new Set(family.map(({ role }) => role));
    if (roles.size < 2 || !(roles.has("list") || roles.has("read"))) continue;
    for (const { endpoint, role, base, after, isPlain } of family) {
      if (!isPlain && (role !== "list" || after.length === 0))
        located.set(endpoint, [...base, ...after, literal(role)]);
    }
  }
  return located;
}
