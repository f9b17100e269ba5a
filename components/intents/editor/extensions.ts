import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { dart } from "@codemirror/legacy-modes/mode/clike";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MAX_HANGING_INDENT = 16;

const color = (name: string) => `var(--color-${name})`;

const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.propertyName, tags.bool, tags.atom], color: color("accent") },
  { tag: [tags.string, tags.number], color: color("success") },
  { tag: [tags.typeName, tags.standard(tags.variableName), tags.labelName], color: color("warning") },
  { tag: [tags.comment, tags.meta, tags.separator], color: color("muted-foreground") },
]);

const underline = (tone: string) => ({
  backgroundImage: "none",
  paddingBottom: 0,
  textDecoration: `underline wavy ${color(tone)} 1px`,
  textUnderlineOffset: "3px",
});

// The dashboard's colours hold both themes, so one editor theme serves.
const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "12px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "20px" },
  ".cm-content": { padding: "8px 0", caretColor: color("foreground") },
  ".cm-gutters": { background: color("card"), color: color("muted-foreground"), border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px", paddingRight: "6px" },
  ".cm-tooltip": { background: color("popover"), border: `1px solid ${color("border")}`, maxWidth: "22rem" },
  ".cm-panels": { background: color("muted"), color: color("foreground"), borderColor: color("border") },
  ".cm-button, .cm-textfield": {
    background: color("card"),
    border: `1px solid ${color("input")}`,
    borderRadius: "4px",
    fontSize: "12px",
  },
  ".cm-searchMatch": { background: color("warning-soft"), outline: `1px solid ${color("warning")}` },
  ".cm-lintRange-error": underline("danger"),
  ".cm-lintRange-warning": underline("warning"),
});

/** A wrapped line goes on under its own start, since indentation is YAML's structure. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const width = Math.min(text.length - text.trimStart().length + 2, MAX_HANGING_INDENT);
      const style = `padding-left: ${width + 1}ch; text-indent: -${width}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/**
 * Dictation and phone keyboards can insert several lines at once. Left to the browser, that rebuilds the editor's
 * elements, and in a scrolled file two lines far from the cursor are joined.
 */
const multilineInput = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || data === "\n" || !data.includes("\n")) return false;
    if (!view.state.readOnly)
      view.dispatch(view.state.replaceSelection(data), { userEvent: "input.paste", scrollIntoView: true });
    return true;
  },
});

/** Tab is left unbound, so that it moves the focus on. */
export function extensionsFor(path: string, readOnly: boolean): Extension {
  return [
    theme,
    lineNumbers(),
    syntaxHighlighting(highlighting),
    path.endsWith(".dart") ? StreamLanguage.define(dart) : [yaml(), EditorView.lineWrapping, hangingIndent],
    history(),
    indentOnInput(),
    multilineInput,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ "aria-label": path, tabindex: "0" }),
    EditorView.cspNonce.of(document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? ""),
  ];
}
