import { useState } from "react";
import { Link } from "react-router";
import { useApp } from "../../lib/config";

export function Logo() {
  const { name, logo } = useApp().config;
  // A wide logo spells a name already, and leaves no room for another.
  const [isWordmark, setIsWordmark] = useState(false);
  return (
    <Link to="/" title={name} className="flex min-w-0 items-center gap-2 rounded-sm">
      {logo ? (
        <img
          src={logo}
          alt=""
          onLoad={({ currentTarget: image }) => setIsWordmark(image.naturalWidth > image.naturalHeight * 2.5)}
          className="h-[28px] max-w-[10rem] shrink-0 rounded-sm bg-logo object-contain p-0.5"
        />
      ) : (
        <span
          aria-hidden
          className="grid size-[28px] shrink-0 place-items-center rounded-control bg-primary font-semibold text-on-primary"
        >
          {Array.from(name)[0]?.toUpperCase()}
        </span>
      )}
      <span className={isWordmark ? "sr-only" : "truncate font-heading font-semibold"}>{name}</span>
    </Link>
  );
}
