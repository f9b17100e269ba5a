import { useApp } from "../../lib/config";

export function Footer() {
  const { name, apiVersion } = useApp().config;
  return (
    <footer className="px-4 py-4 text-caption text-muted-foreground md:px-page-x">
      <p className="mx-auto max-w-page truncate">{apiVersion ? `${name} · Version ${apiVersion}` : name}</p>
    </footer>
  );
}
