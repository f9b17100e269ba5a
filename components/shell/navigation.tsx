import { AppWindow, House, Images, KeyRound, Megaphone, Palette, Settings } from "lucide-react";
import { NavLink } from "./nav-link";

const PROJECT_PAGES = [
  { path: "", label: "Overview", Icon: House },
  { path: "/brand", label: "Brand", Icon: Palette },
  { path: "/references", label: "References", Icon: Images },
  { path: "/apps", label: "Apps", Icon: AppWindow },
  { path: "/campaigns", label: "Campaigns", Icon: Megaphone },
  { path: "/settings", label: "Settings", Icon: Settings },
];

export function Navigation({ projectId }: { projectId: string }) {
  return (
    <nav aria-label="Main" className="flex flex-1 flex-col justify-between gap-6">
      <ul className="space-y-0.5">
        {PROJECT_PAGES.map(({ path, label, Icon }) => (
          <li key={path}>
            <NavLink href={`/p/${projectId}${path}`} exact={path === ""}>
              <Icon />
              {label}
            </NavLink>
          </li>
        ))}
      </ul>
      <NavLink href="/settings/tokens">
        <KeyRound />
        Access tokens
      </NavLink>
    </nav>
  );
}
