import { AppError } from "@/lib/platform/errors";

const LIKELY_PLAIN_HTTP = /^(?:[^.]+|[\d.]+|.*\.(?:localhost|local|test|internal))$/;

/** The URLs that a typed address may mean, likeliest first. With no scheme, both are tried. */
export function candidateUrls(address: string): [URL, ...URL[]] {
  const typed = address.trim().replace(/^[<"']|[>"']$/g, "");
  const hasScheme = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i.test(typed);
  const withScheme = (scheme: string) => URL.parse(`${scheme}://${typed.replace(/^\/\//, "")}`);
  const secure = hasScheme ? URL.parse(typed) : /^(?:\.|\/(?!\/))/.test(typed) ? null : withScheme("https");
  if (!secure || !/^https?:$/.test(secure.protocol)) {
    throw new AppError("VALIDATION_ERROR", `"${typed.slice(0, 200)}" is not the address of a web page.`, {
      suggestions: [
        "Give an address such as example.com or https://example.com/pricing.",
        "To capture a local file, serve its folder over HTTP.",
      ],
    });
  }
  if (secure.username || secure.password) {
    throw new AppError(
      "VALIDATION_ERROR",
      "The address holds a user name or password, which would be stored with it.",
      {
        suggestions: ["Give the address of a page that opens without signing in."],
      },
    );
  }
  const plain = hasScheme ? null : withScheme("http");
  if (!plain) return [secure];
  const prefersPlain = !/:8?443(?:\/|$)/.test(typed) && (secure.port !== "" || LIKELY_PLAIN_HTTP.test(secure.hostname));
  return prefersPlain ? [plain, secure] : [secure, plain];
}
