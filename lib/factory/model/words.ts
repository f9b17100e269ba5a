import pluralize from "pluralize";

/** By their lower case. A closing "s" makes a plural: `ids` is IDs. */
const SPELLINGS = new Map(
  `ACL AI API ASN AWS CDN CI CIDR CORS CPU CSRF CSS CSV DAG DB DCIM DHCP DNS FAQ FQDN GID GPG GPU GUID GitHub GitLab HTML
  HTTP HTTPS IAM IBAN ID IP IPAM IPsec IPv4 IPv6 ISBN ISO JSON JWT LAN LDAP MAC MCP MFA MMS MTU OAuth OAuth2 OIDC OS OTP
  OpenAPI PDF QR RSS SAML SCIM SEO SHA SID SIP SKU SMS SMTP SQL SSH SSID SSL SSO SVG TCP TLS TOTP TTL UDP UI UID URI URL
  UTC UUID VAT VLAN VM VPC VPN VRF XML YAML`
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word]),
);
const WORD = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\d*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
const CACHE_LIMIT = 50_000;

/** A large document repeats the same few thousand names many times over. */
export function cached<T>(compute: (text: string) => T): (text: string) => T {
  const cache = new Map<string, T>();
  return (text) => {
    let value = cache.get(text);
    if (value === undefined) {
      if (cache.size > CACHE_LIMIT) cache.clear();
      cache.set(text, (value = compute(text)));
    }
    return value;
  };
}

export const wordsOf = cached((text): readonly string[] => (text.match(WORD) ?? []).map((word) => word.toLowerCase()));

/** `firstName`, `first-name` and `FIRST_NAME` all give `first_name`. */
export const snake = cached((text) => wordsOf(text).join("_"));

/** The same for names that differ only in case or punctuation. */
export const squash = cached((text) => wordsOf(text).join(""));

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const humanise = cached((text) => {
  const words = wordsOf(text).map((word) => {
    const one = word.endsWith("s") && SPELLINGS.get(word.slice(0, -1));
    return SPELLINGS.get(word) ?? (one ? `${one}s` : word);
  });
  return capitalise(words.join(" ").replace(/\bo auth/, "OAuth")) || text;
});

/** A label for use inside a sentence; an acronym keeps its capitals. */
export const inSentence = (label: string): string =>
  /^\p{Lu}\p{Ll}+(?!\p{L})/u.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;

function inflect(change: (word: string) => string): (text: string) => string {
  return cached((text) =>
    text.replace(/[A-Za-z]{2,}$/, (word) => {
      if (/^[A-Z]+s?$/.test(word)) return change(word.toLowerCase()).endsWith("s") ? word : word.replace(/s$/, "");
      return /(data|media)$/i.test(word) ? word : change(word);
    }),
  );
}

export const singular = inflect((word) => pluralize.singular(word));
export const plural = inflect((word) => pluralize.plural(word));

export const isPlural = cached((text) => {
  const last = wordsOf(text).at(-1) ?? "";
  return singular(last) !== last;
});

/** The same for `PetType`, `pet_types` and `pettypes`. */
export const nounKey = cached((text) => singular(snake(text)).replaceAll("_", ""));

/** Letters outside ASCII lose their accents, or become their code points. */
const asciiWords = (text: string): string[] =>
  wordsOf(text)
    .map((word) =>
      /^[a-z0-9]+$/.test(word)
        ? word
        : word
            .normalize("NFKD")
            .replace(/\p{M}/gu, "")
            .replace(/[^a-z0-9]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`),
    )
    .filter(Boolean);

const NAME_LIMIT = 80;

const dashed = cached((text) => asciiWords(text).join("-").slice(0, NAME_LIMIT).replace(/-$/, ""));
const humped = cached((name) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()));

export function kebab(text: string, fallback: string): string {
  const name = dashed(text);
  return /^[a-z]/.test(name) ? name : name ? `${fallback}-${name}` : fallback;
}

export function camel(text: string, fallback: string): string {
  return humped(kebab(text, fallback));
}

/** Hands out names that differ even where case is ignored, as some file systems do. */
export function uniqueNames(separator: string, reserved: Iterable<string> = []): (wanted: string) => string {
  const uses = new Map<string, number>([...reserved].map((name) => [name.toLowerCase(), 1]));
  return (wanted) => {
    let count = uses.get(wanted.toLowerCase()) ?? 0;
    let name = wanted;
    while (uses.has(name.toLowerCase())) name = `${wanted}${separator}${++count}`;
    uses.set(name.toLowerCase(), 1).set(wanted.toLowerCase(), Math.max(count, 1));
    return name;
  };
}
