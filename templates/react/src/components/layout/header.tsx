import { useQueryClient } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ChevronRight, LogIn, LogOut, Menu, Moon, Sun } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { Link, useLocation } from "react-router";
import { useApp } from "../../lib/config";
import { useTrail } from "../../lib/routing";
import { setCredentials, useSignedIn } from "../../lib/session";
import { useDarkTheme } from "../../lib/theme";
import { Button, ButtonLink } from "../ui/button";
import { useSignInPath } from "../ui/states";
import { Sidebar } from "./sidebar";

function NavigationDrawer() {
  const { key } = useLocation();
  // Remembering where it was opened closes it on any navigation.
  const [openedAt, setOpenedAt] = useState<string>();
  return (
    <Dialog.Root open={openedAt === key} onOpenChange={(open) => setOpenedAt(open ? key : undefined)}>
      <Dialog.Trigger asChild>
        <Button variant="ghost" icon={Menu} aria-label="Open navigation" className="-ml-2 lg:hidden" />
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 animate-fade-in bg-black/50" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-40 w-sidebar animate-slide-in bg-surface shadow-overlay outline-none"
        >
          <Dialog.Title className="sr-only">Navigation</Dialog.Title>
          <Sidebar />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Breadcrumbs() {
  const { name } = useApp().config;
  const found = useTrail();
  const trail = found.length > 0 ? found : [{ label: name, to: "/" }];
  return (
    <nav aria-label="Breadcrumbs" className="min-w-0 flex-1">
      <ol className="flex items-center gap-1.5">
        {trail.map(({ label, to }, index) => {
          const isLast = index === trail.length - 1;
          return (
            <li
              key={to}
              className={clsx("flex min-w-0 items-center gap-1.5", index < trail.length - 2 && "max-md:hidden")}
            >
              <Link
                to={to}
                aria-current={isLast && found.length > 0 ? "page" : undefined}
                className={clsx(
                  "truncate rounded-sm",
                  isLast ? "font-medium" : "text-muted-foreground hover:text-foreground",
                )}
              >
                {label}
              </Link>
              {!isLast && <ChevronRight className="text-muted-foreground" />}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}

function Account() {
  const queryClient = useQueryClient();
  const signInPath = useSignInPath();
  function signOut() {
    setCredentials([]);
    void queryClient.resetQueries();
  }
  return useSignedIn() ? (
    <Button variant="ghost" icon={LogOut} onClick={signOut} className="-mr-3 max-sm:[&>span]:sr-only">
      Sign out
    </Button>
  ) : (
    <ButtonLink variant="ghost" icon={LogIn} to={signInPath} label="Sign in" className="-mr-3" />
  );
}

export function Header() {
  const [dark, toggleTheme] = useDarkTheme();
  return (
    <header className="sticky top-0 z-30 h-header shrink-0 border-b bg-background px-4 md:px-page-x">
      <div className="mx-auto flex h-full max-w-page items-center gap-1">
        <NavigationDrawer />
        <Breadcrumbs />
        <Button
          variant="ghost"
          icon={dark ? Sun : Moon}
          aria-label={dark ? "Use the light theme" : "Use the dark theme"}
          onClick={toggleTheme}
        />
        <Account />
      </div>
    </header>
  );
}
