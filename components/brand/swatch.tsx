export function Swatch({ color }: { color: string }) {
  return (
    <span title={color} className="size-4 shrink-0 rounded-full border border-input" style={{ background: color }} />
  );
}
