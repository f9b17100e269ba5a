export function Crop({ url, label }: { url: string; label: string }) {
  return (
    <a href={url} target="_blank" rel="noreferrer" className="shrink-0 rounded-md">
      <img
        src={url}
        alt={`Crop of ${label}`}
        loading="lazy"
        className="h-12 w-20 rounded-md border bg-muted object-scale-down"
      />
    </a>
  );
}

/** The end of a selector says most, so that is the part shown. */
export function Selector({ selector }: { selector: string }) {
  return (
    <p title={selector} className="truncate font-mono text-xs text-muted-foreground">
      {selector.split(" > ").slice(-2).join(" > ")}
    </p>
  );
}
