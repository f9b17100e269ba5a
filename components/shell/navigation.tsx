import {
  Activity,
  AppWindow,
  FileCode,
  House,
  Images,
  KeyRound,
  Megaphone,
  MessageSquare,
  Palette,
  Plug,
  Settings,
} from "lucide-react";
import { NavLink } from "./nav-link";

const PROJECT_PAGES = [
  { path: "", label: "Overview", Icon: House },
  { path: "/chat", label: "Chat", Icon: MessageSquare },
  { path: "/brand", label: "Brand", Icon: Palette },
  { path: "/references", label: "References", Icon: Images },
  { path: "/apps", label: "Apps", Icon: AppWindow },
  { path: "/campaigns", label: "Campaigns", Icon: Megaphone },
  { path: "/intents", label: "Intents", Icon: FileCode },
  { path: "/settings", label: "Settings", Icon: Settings },
];

const ACCOUNT_PAGES = [
  { path: "/connect", label: "Connect an agent", Icon: Plug },
  { path: "/activity", label: "Activity", Icon: Activity },
  { path: "/tokens", label: "Access tokens", Icon: KeyRound },
];

function Links({ base, pages }: { base: string; pages: typeof PROJECT_PAGES }) {
  return (
    <ul className="space-y-0.5">
      {pages.map(({ path, label, Icon }) => (
        <li key={path}>
          <NavLink href={base + path} exact={path === ""}>
            <Icon />
            {label}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

export function Navigation({ projectId }: { projectId: string }) {
  return (
    <nav aria-label="Main" className="flex flex-1 flex-col justify-between gap-6">
      <Links base={`/p/${projectId}`} pages={PROJECT_PAGES} />
      <Links base="/settings" pages={ACCOUNT_PAGES} />
    </nav>
  );
}
