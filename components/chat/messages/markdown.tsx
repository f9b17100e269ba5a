import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { cn } from "@/components/ui/cn";
import { CodeBlock } from "./code-block";
import { splitBlocks } from "./split-blocks";
import "./markdown.css";

function Link({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href) return children;
  // The title shows where a link really goes, whatever its words claim.
  return (
    <a
      href={href}
      title={href}
      target={href.startsWith("#") ? undefined : "_blank"}
      rel="noopener noreferrer"
      className="link"
    >
      {children}
    </a>
  );
}

function isOwnFile(src: string): boolean {
  const url = URL.parse(src, window.location.origin);
  return url?.origin === window.location.origin && url.pathname.startsWith("/api/files/");
}

const Heading = ({ children }: { children?: ReactNode }) => (
  <h3 className="pt-1 text-base font-semibold">{children}</h3>
);

// Raw HTML is shown as text, and react-markdown empties any URL whose scheme could run a script.
const COMPONENTS: Components = {
  a: Link,
  h1: Heading,
  h2: Heading,
  h3: Heading,
  // Loading an outside image would hand its host whatever a misled model had put in the address.
  img: ({ src, alt }) =>
    typeof src === "string" && isOwnFile(src) ? (
      <img src={src} alt={alt} className="max-h-80 rounded-lg border" />
    ) : (
      <Link href={typeof src === "string" ? src : undefined}>{alt ? `Image: ${alt}` : "Image"}</Link>
    ),
  input: ({ checked }) => <input type="checkbox" aria-label={checked ? "Done" : "To do"} checked={checked} disabled />,
  pre({ node }) {
    const code = node?.children[0]?.type === "element" ? node.children[0] : undefined;
    const text = code?.children[0]?.type === "text" ? code.children[0].value : "";
    const language = /language-([\w+#-]+)/.exec(String(code?.properties.className))?.[1] ?? "";
    return <CodeBlock text={text.replace(/\n$/, "")} language={language} />;
  },
  code: ({ children }) => <code className="rounded-sm bg-muted px-1 py-0.5 text-xs">{children}</code>,
  table: ({ children }) => (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must reach it to scroll it
    <div tabIndex={0} className="overflow-x-auto rounded-lg border">
      <table className="w-full text-left wrap-normal [&_:is(th,td)]:px-3 [&_:is(th,td)]:py-1.5 [&_td]:border-t [&_th]:bg-sidebar [&_th]:font-medium">
        {children}
      </table>
    </div>
  ),
};
const PLUGINS = [remarkGfm];

const Block = memo(function Block({ text }: { text: string }) {
  return (
    <ReactMarkdown remarkPlugins={PLUGINS} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
});

export function Markdown({ text, isStreaming }: { text: string; isStreaming: boolean }) {
  return (
    <div
      dir="auto"
      className={cn("chat-prose flex flex-col gap-3 leading-6 wrap-anywhere", isStreaming && "chat-cursor")}
    >
      {(isStreaming ? splitBlocks(text) : [text]).map((block, index) => (
        <Block key={index} text={block} />
      ))}
    </div>
  );
}
