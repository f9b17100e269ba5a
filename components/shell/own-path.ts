const HERE = "http://this.invalid";

/** `address` as a path on this site, or the home page if it would lead anywhere else. */
export function ownPath(address: string | null): string {
  const url = URL.parse(address ?? "/", HERE);
  // "/.//host" resolves to "//host", which a browser reads as another site.
  return url?.origin === HERE && !url.pathname.startsWith("//") ? url.pathname + url.search : "/";
}
