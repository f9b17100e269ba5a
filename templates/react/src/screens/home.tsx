import { ArrowRight } from "lucide-react";
import { Link } from "react-router";
import { Page } from "../components/layout";
import { Card } from "../components/ui";
import { type NavigationGroup, type NavigationItem, useApp } from "../lib/config";

const LINKS_ON_A_CARD = 5;

function Tile({ label, to, icon: Icon, description }: NavigationItem) {
  return (
    <Card className="group relative flex items-center gap-3 p-4 transition-colors hover:border-input">
      {Icon && (
        <span className="grid size-control shrink-0 place-items-center rounded-control bg-primary-soft text-primary-text">
          <Icon />
        </span>
      )}
      <div className="min-w-0 flex-1">
        <Link to={to} className="block truncate rounded-sm font-semibold after:absolute after:inset-0">
          {label}
        </Link>
        {description && <p className="truncate text-caption text-muted-foreground">{description}</p>}
      </div>
      <ArrowRight className="text-muted-foreground transition-transform group-hover:translate-x-0.5" />
    </Card>
  );
}

function Section({ label, icon: Icon, items }: NavigationGroup) {
  const links = items.map((item) => (
    <Link
      key={item.to}
      to={item.to}
      className="block truncate rounded-sm px-2 py-1.5 text-muted-foreground hover:bg-muted hover:text-foreground"
    >
      {item.label}
    </Link>
  ));
  const shown = links.length > LINKS_ON_A_CARD + 1 ? LINKS_ON_A_CARD : links.length;
  return (
    <Card className="p-2">
      <h2 className="flex items-center gap-3 p-2 font-semibold">
        {Icon && (
          <span className="grid size-control shrink-0 place-items-center rounded-control bg-primary-soft text-primary-text">
            <Icon />
          </span>
        )}
        <span className="truncate">{label}</span>
      </h2>
      {links.slice(0, shown)}
      {links.length > shown && (
        <details>
          <summary className="link list-none px-2 py-1.5 in-open:hidden">{`${links.length - shown} more`}</summary>
          {links.slice(shown)}
        </details>
      )}
    </Card>
  );
}

export function Home() {
  const { config, navigation } = useApp();
  const loose = navigation.flatMap((group) => (group.label ? [] : group.items));
  const groups = navigation.filter((group) => group.label);
  return (
    <Page title={config.name} description={config.description}>
      <div className="grid grid-cols-cards gap-gutter empty:hidden">
        {loose.map((item) => (
          <Tile key={item.to} {...item} />
        ))}
      </div>
      <div className="grid grid-cols-cards gap-gutter empty:hidden">
        {groups.map((group) => (
          <Section key={group.items[0]?.to} {...group} />
        ))}
      </div>
    </Page>
  );
}
