import { Check, Download, Minus } from "lucide-react";
import { useState } from "react";
import { formatBytes, formatDate, formatMoney, formatNumber, isWebUrl, looksLikeDate } from "../../lib/format";
import { humanize, isBlank, isRecord, isScalar, type Option, textOf } from "../../lib/values";
import { Badge, toneOf } from "../ui/badge";
import { Button } from "../ui/button";

export type Format =
  | "text"
  | "longText"
  | "code"
  | "number"
  | "money"
  | "bytes"
  | "boolean"
  | "date"
  | "datetime"
  | "badge"
  | "tags"
  | "url"
  | "email"
  | "image"
  | "color"
  | "count"
  | "nested";

interface ValueProps {
  value: unknown;
  format?: Format;
  options?: Option[];
  /** There is room for all of it, as on a detail page. */
  full?: boolean;
  /** It stands inside a link, so it must not be one. */
  plain?: boolean;
}

/** A row shows a second tag only if the two have no more characters than this. */
const SHORT_TAGS = 18;

export function guessFormat(value: unknown, name = ""): Format {
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number") return /(id|year|number|port|code)$/i.test(name) ? "text" : "number";
  if (looksLikeDate(value)) return "datetime";
  if (isWebUrl(value)) return "url";
  if (typeof value === "string" && /^(status|state)$/i.test(name)) return "badge";
  return Array.isArray(value) && value.every(isScalar) ? "tags" : "text";
}

function None() {
  return (
    <span className="text-muted-foreground">
      <span aria-hidden>—</span>
      <span className="sr-only">None</span>
    </span>
  );
}

function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Tags({ labels, full }: { labels: string[]; full?: boolean }) {
  const shown = full ? labels : labels.slice(0, labels.slice(0, 2).join("").length > SHORT_TAGS ? 1 : 2);
  return (
    <span className={full ? "flex flex-wrap gap-1" : "inline-flex max-w-full items-center gap-1 align-middle"}>
      {shown.map((label, index) => (
        <Badge key={index}>{label}</Badge>
      ))}
      {labels.length > shown.length && (
        <span className="text-caption text-muted-foreground">+{labels.length - shown.length}</span>
      )}
    </span>
  );
}

function Picture({ src, full }: { src: string; full?: boolean }) {
  const [broken, setBroken] = useState<string>();
  if (broken === src) return <Value value={src} format="url" full={full} />;
  const size = full ? "h-[4rem] max-w-full object-contain" : "size-[28px] object-cover";
  return (
    <img
      src={src}
      alt=""
      loading="lazy"
      referrerPolicy="no-referrer"
      onError={() => setBroken(src)}
      className={`inline-block rounded-sm bg-muted ${size}`}
    />
  );
}

/** Any value in words. A format is a hint: data that does not suit it is shown as text. */
export function Value({ value, options, format = guessFormat(value, "id"), full, plain }: ValueProps) {
  const labelOf = (item: unknown) => options?.find((option) => String(option.value) === String(item))?.label;
  const text = labelOf(value) ?? textOf(value);
  if (isBlank(value)) return <None />;
  if (value instanceof File) {
    return <Button icon={Download} onClick={() => save(value)}>{`Download (${formatBytes(value.size)})`}</Button>;
  }
  if (typeof value === "boolean") {
    return (
      <span className={`inline-flex items-center gap-1.5 align-top ${value ? "" : "text-muted-foreground"}`}>
        {value ? <Check /> : <Minus />}
        {value ? "Yes" : "No"}
      </span>
    );
  }
  if (Array.isArray(value)) {
    const labels = value
      .map((item) => labelOf(item) ?? (looksLikeDate(item) ? formatDate(item, true) : textOf(item)))
      .filter(Boolean);
    return format === "count" || labels.length === 0 ? (
      formatNumber(value.length)
    ) : (
      <Tags labels={labels} full={full} />
    );
  }
  if (isRecord(value)) return text || <None />;
  if (format === "number") return <span className="tabular-nums">{labelOf(value) ?? formatNumber(value)}</span>;
  if (format === "money") return <span className="tabular-nums">{formatMoney(value)}</span>;
  if (format === "bytes") return <span className="tabular-nums">{formatBytes(value)}</span>;
  if (format === "code") return <span className="text-muted-foreground tabular-nums in-[a]:text-inherit">{text}</span>;
  if (format === "badge") {
    return (
      <Badge tone={toneOf(text)}>
        {labelOf(value) ?? (/^([a-z_-]+|[A-Z_]{5,})$/.test(text) ? humanize(text) : text)}
      </Badge>
    );
  }
  if (format === "date" || format === "datetime") {
    const date = formatDate(value, format === "datetime");
    return date ? <time dateTime={text}>{date}</time> : <None />;
  }
  if (format === "color" && /^#?([\da-f]{3}){1,2}$/i.test(text)) {
    return (
      <span className="inline-flex items-center gap-2 align-top">
        <span className="size-[14px] rounded-sm border" style={{ background: `#${text.replace("#", "")}` }} />
        {text}
      </span>
    );
  }
  const isPicture = format === "image" && (text.startsWith("data:image/") || isWebUrl(text));
  if (isPicture && !plain) return <Picture src={text} full={full} />;
  const href =
    format === "email" && /^[^\s?]+@[^\s?]+$/.test(text)
      ? `mailto:${text}`
      : format === "url" && isWebUrl(text) && text;
  if (href && !plain) {
    return (
      <a href={href} target="_blank" rel="noreferrer" className="link relative">
        {text.replace(/^https?:\/\//, "")}
      </a>
    );
  }
  return (
    <span
      title={full || text.length < 24 ? undefined : text.slice(0, 400)}
      className={full ? "whitespace-pre-wrap" : undefined}
    >
      {text}
    </span>
  );
}
